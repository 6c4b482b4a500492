// Every hostile text here says `evil` wherever it tries to act, so whatever acts and says so came from a user.
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";

export const hostile: Record<string, string> = {
  markdown: "[evil](http://evil.invalid) ![evil](x) **evil** _evil_ ~~evil~~ | evil | www.evil.invalid. x",
  html: '<img src=evil onerror="evil"> </details><h1>evil</h1> &lt;b&gt; <!-- evil. x',
  mentions: "@evil @acme/evil #4242 GH-4242 :evil: evil@evil.invalid. x",
  backticks: "`` @evil` <b>evil</b> \\`@evil``. `@evil\\|` x",
  commands: "::error::evil\n::add-mask::evil\r##[error]evil %0A::stop-commands::evil. x",
  controls: "--evil \u001B[2Jevil\u0007 \u202Eevil\u2066 \u2028# evil\n\n> evil\n```evil 😀. x",
  markers: "<!-- kata:gate v1 mentioned=evil at=1 -->\n/approve\n<!-- kata:approve --> $& [[evil]]. x",
};

const parser = unified().use(remarkParse).use(remarkGfm);
const containers = ["root", "paragraph", "table", "tableRow", "tableCell", "blockquote"];
const live = /@(acme\/)?evil|(#|GH-)4242|:evil:|www\.evil|:\/\/evil/;

export const invisible: RegExp = /(?![\t\n\u200B-\u200D])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/u;

function* nodesOf(node, parent?) {
  yield { node, parent };
  for (const child of node.children ?? []) yield* nodesOf(child, node);
}

/** The pieces of a Markdown text in which a user's words do more than show. */
export function actsIn(source: string): string[] {
  const acts = [...nodesOf(parser.parse(source))].flatMap(({ node, parent }) => {
    const text = source.slice(node.position?.start.offset, node.position?.end.offset);
    if (node.type === "text") return live.test(node.value) ? [text] : [];
    if (node.type === "tableRow") return node.children.length === parent.children[0].children.length ? [] : [text];
    const inert = containers.includes(node.type) || node.type === "inlineCode" || node.lang === "mermaid";
    return inert || !text.includes("evil") ? [] : [text];
  });
  const afterMarkers = source.replace(/^(.*\n)<!-- kata:seen v1 \{"panel":\d+\} -->/, "$1").slice(1);
  return [...acts, ...(source.match(invisible) ?? []), ...(afterMarkers.match(/<!--\s*kata:/) ?? [])];
}

/** The lines of a log that the runner would obey, other than the annotations that Kata itself makes. */
export function commandsIn(log: string): string[] {
  return log
    .split(/\r\n?|\n/)
    .filter((line) => /^\s*::(?!(error|warning)::(?!evil))|##\[/.test(line) || invisible.test(line));
}
