import type { Nodes, Table } from "mdast";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";

const parser = unified().use(remarkParse).use(remarkGfm);

/** Breaks at spaces only, and never inside code, so that a command can still be copied. */
export function wrap(text: string, width: number): string[] {
  return text.split("\n").flatMap((paragraph) => {
    const lines: string[] = [];
    for (const word of paragraph.match(/(?:`[^`]*`|\S)+/g) ?? [""]) {
      const joined = `${lines.at(-1)} ${word}`;
      if (lines.length > 0 && joined.length <= width) lines[lines.length - 1] = joined;
      else lines.push(word);
    }
    return lines;
  });
}

function inline(node: Nodes): string {
  if (node.type === "inlineCode") return `\`${node.value}\``;
  if (node.type === "break") return "\n";
  if (node.type === "html") return /^<br/i.test(node.value) ? "\n" : "";
  if ("children" in node) return node.children.map(inline).join("");
  return "value" in node ? node.value : "";
}

function hang(head: string, lines: string[]): string[] {
  return lines.map((line, index) => (index === 0 ? head : " ".repeat(head.length)) + line);
}

/** The first column stays a column. The rest is prose, which needs the room. */
function table({ children: rows }: Table, width: number): string[] {
  const cells = rows.map((row) => row.children.map(inline));
  const gutter = Math.max(...cells.map(([first = ""]) => first.length)) + 2;
  return cells.flatMap(([first = "", ...rest]) => hang(first.padEnd(gutter), wrap(rest.join("; "), width - gutter)));
}

function blocks(nodes: Nodes[], width: number): string[] {
  let folded = false;
  const shown = nodes.map((node) => {
    if (node.type !== "html") return folded ? [] : block(node, width);
    folded = (folded || node.value.includes("<details")) && !node.value.includes("</details>");
    const summary = /<summary>(.*?)<\/summary>/s.exec(node.value)?.[1];
    return summary === undefined ? [] : [`▸ ${summary}`];
  });
  return shown.filter((lines) => lines.length > 0).flatMap((lines, index) => (index === 0 ? lines : ["", ...lines]));
}

function block(node: Nodes, width: number): string[] {
  if (node.type === "table") return table(node, width);
  if (node.type === "code") return node.value.split("\n").map((line) => `  ${line}`);
  if (node.type === "list") return node.children.flatMap((item) => hang("- ", blocks(item.children, width - 2)));
  if (node.type === "blockquote") return blocks(node.children, width - 2).map((line) => `> ${line}`);
  return wrap(inline(node), width);
}

/** A comment as GitHub first shows it: markers hidden and details folded. */
export function renderMarkdown(markdown: string, width: number): string[] {
  return blocks(parser.parse(markdown).children, width);
}
