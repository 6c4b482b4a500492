import type { Nodes, Root } from "mdast";
import remarkParse from "remark-parse";
import { type Processor, unified } from "unified";
import { unquotedLines } from "./comment-mail.ts";

/** Parsing is superlinear in each of these. `nesting` is the width of a line's indent and quote or list markers. */
export const commentLimits: { characters: number; lines: number; markup: number; nesting: number } = {
  characters: 10_000,
  lines: 300,
  markup: 400,
  nesting: 40,
};

/** A comment without its quotes, code blocks, HTML comments and images. */
export interface Prose {
  lines: string[];
  /** It holds inline code, struck text, raw HTML or an escape, any of which can turn a word into a mention of it. */
  spoiled: boolean;
  /** Something that readers can see was dropped. */
  dropped: boolean;
}

/** Marks a line as more than plain words, so that it is neither a command nor a bare phrase. */
export const opaque: string = "\uFFFC";
/** Stands for a piece of code, and reads as one unknown word. */
export const elided: string = "xxx";
const tooDeep: RegExp = new RegExp(`^(?:[ \\t>]|[-+*.)](?=[ \\t])|\\d(?=\\d{0,8}[.)])){${commentLimits.nesting + 1}}`);

let processor: Processor<Root> | undefined;

function withinLimits(source: string): boolean {
  if (source.length > commentLimits.characters) return false;
  const lines = source.split("\n");
  const markup = source.match(/[*_`[\]<>\\]|(?:[-+]|\d[.)])[ \t]/g)?.length ?? 0;
  return lines.length <= commentLimits.lines && markup <= commentLimits.markup && !lines.some((l) => tooDeep.test(l));
}

function asOpaque(text: string): string {
  return text.trim() === "" ? "" : text.replace(/^/gm, opaque);
}

function htmlText(html: string, prose: Prose): string {
  // A browser ends a comment at `<!-->` and `--!>` too, and shows what follows.
  const visible = html.replace(/<!--(?:-?>|.*?--!?>)/gs, "");
  const rest = visible.replace(/<img\b[^<>]*>/gi, "");
  if (rest !== visible) prose.dropped = true;
  const text = rest.replace(/<br ?\/?>/gi, " ");
  // An open tag can reach across paragraphs, so it spoils the whole comment.
  if (/[<`]/.test(text)) prose.spoiled = true;
  return text;
}

function textOf(node: Nodes, source: string, prose: Prose): string {
  const raw = source.slice(node.position?.start.offset, node.position?.end.offset);
  const inner = (separator: string): string =>
    "children" in node ? node.children.map((child) => textOf(child, source, prose)).join(separator) : "";
  switch (node.type) {
    case "root":
    case "listItem":
      return inner("\n");
    case "paragraph":
    case "heading":
    case "emphasis":
    case "strong":
      return inner("");
    case "text":
      if (/\\\/|&#?\w+;|<!--/.test(raw)) prose.spoiled = true;
      return node.value;
    case "break":
    case "thematicBreak":
      return "\n";
    case "html":
      return htmlText(node.value, prose);
    case "inlineCode":
      prose.spoiled = true;
      return elided;
    case "code":
    case "image":
    case "imageReference":
      prose.dropped = true;
      return "";
    case "blockquote":
      prose.dropped = true;
      // GitHub draws a line typed straight under a quote as part of it, yet the words are the writer's own.
      return asOpaque(htmlText(unquotedLines(raw).join("\n"), prose));
    case "list":
      return asOpaque(inner("\n")) || opaque;
    case "link":
    case "linkReference":
      prose.dropped = true;
      return asOpaque(inner(""));
    default:
      return opaque;
  }
}

/** Undefined past a limit. `source` has `\n` line ends. */
export function proseOf(source: string): Prose | undefined {
  if (!withinLimits(source)) return undefined;
  processor ??= unified().use(remarkParse);
  const prose: Prose = { lines: [], spoiled: false, dropped: false };
  const text = textOf(processor.parse(source), source, prose);
  const lines = text.split("\n").map((line) => line.replace(/[ \t\u00A0]+/g, " ").replace(/^ | $/g, ""));
  // CommonMark has no strike-through, so GitHub's is still in the text.
  const struck = /~[^~]+~/.test(text);
  return { lines: lines.filter((line) => line !== ""), spoiled: prose.spoiled || struck, dropped: prose.dropped };
}
