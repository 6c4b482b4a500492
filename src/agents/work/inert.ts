import type { Nodes } from "mdast";
import remarkParse from "remark-parse";
import { unified } from "unified";

const joint = "\u200B";
/** GitHub finds mentions after it has undone escapes. */
const mention: RegExp = /(?<![a-z\d])(?:@|&#0*64;|&#x0*40;|&commat;)(?=\S)/gi;
/** Markdown can be slow to parse, so a longer text has its code treated like its prose. */
const mostParsed = 8000;

function codeIn(node: Nodes): [number, number][] {
  if ("children" in node) return node.children.flatMap(codeIn);
  const isCode = node.type === "code" || node.type === "inlineCode";
  return isCode ? [[node.position?.start.offset ?? 0, node.position?.end.offset ?? 0]] : [];
}

/** An agent's Markdown, made to mention nobody, hide nothing in an HTML comment, and so hold no marker. */
export function inert(markdown: string): string {
  const text = markdown.replaceAll("<!--", `<!${joint}--`);
  const parsed = text.search(mention) >= 0 && text.length <= mostParsed;
  const code = parsed ? codeIn(unified().use(remarkParse).parse(text)) : [];
  return text.replace(mention, (sign, at: number) =>
    code.some(([start, end]) => start <= at && at < end) ? sign : sign + joint,
  );
}

/** A post as its author wrote it, without the marker. */
export function wordsOf(body: string): string {
  return body
    .replace(/^<!-- kata:.* -->(\r?\n|$)/, "")
    .replace(/(?<=@|<!)\u200B/g, "")
    .replace(/\r\n?/g, "\n")
    .trim();
}
