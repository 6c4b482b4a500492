// Kata's part of files that belong to other people, as edits of their text. `undefined` stands for no file.
import { findNodeAtLocation, getNodeValue, type Node, type ParseError, parseTree } from "jsonc-parser";
import { fingerprint } from "./context.ts";
import { contract } from "./contract.ts";
import { Invalid } from "./invalid.ts";

export interface HookFile {
  path: string;
  add(text: string | undefined): string;
  remove(text: string): string;
}

const [opening, closing] = ["<!-- kata:contract -->", "<!-- /kata:contract -->"];

function lineEnd(text: string): string {
  return text.includes("\r\n") ? "\r\n" : "\n";
}

function blockIn(text: string): { from: number; to: number } | undefined {
  const loose = text.match(/<!--\s*\/?\s*kata:contract/gi) ?? [];
  if (loose.length === 0) return undefined;
  const [from, to] = [opening, closing].map((mark) => text.search(new RegExp(`(?<=^\uFEFF?)${mark}[ \t]*$`, "m")));
  if (loose.length === 2 && from !== undefined && to !== undefined && from >= 0 && from < to) {
    return { from, to: to + closing.length };
  }
  throw new Invalid(`AGENTS.md must have one ${opening} line and then one ${closing} line, or neither. Mend them.`);
}

const ownText = contract.replace(/^#/gm, "##").trim();
/** It tells the untouched text of another version from a person's. */
const sumLine = /^<!-- kata:sum (\w+) -->$/m;
/** The texts that were written without a sum. */
const earlierSums = ["13cfab18ff3c7663", "e9c6117f48ec5600"];

/** The lines of the block that Kata did not write, each with a line end before it. */
function othersLines(text: string, { from, to }: { from: number; to: number }): string {
  const inside = text.slice(from + opening.length, to - closing.length).replaceAll("\r\n", "\n");
  const body = inside.replace(sumLine, "").trim();
  if ([sumLine.exec(inside)?.[1], ...earlierSums].includes(fingerprint(body))) return "";
  const own = ownText.split("\n").filter(Boolean);
  const others = inside
    .replace(sumLine, "")
    .split("\n")
    .filter((line) => {
      const index = own.indexOf(line.trimEnd());
      if (index >= 0) own.splice(index, 1);
      return index < 0;
    });
  const kept = others
    .join("\n")
    .replace(/^\s*\n|\n\s*$/g, "")
    .replace(/\n{3,}/g, "\n\n");
  return kept.trim() && `\n${kept}`.replaceAll("\n", lineEnd(text));
}

/** Moves a person's lines from inside the block to just after it. */
function withBlockCleared(text: string): string {
  const at = blockIn(text);
  return at ? text.slice(0, at.to) + othersLines(text, at) + text.slice(at.to) : text;
}

/** The block comes with one line end before it and one after, and leaves with both. */
const agents: HookFile = {
  path: "AGENTS.md",
  add(before = "") {
    const text = withBlockCleared(before);
    const [at, eol] = [blockIn(text), lineEnd(text)];
    const block = `${opening}\n<!-- kata:sum ${fingerprint(ownText)} -->\n\n${ownText}\n\n${closing}`.replaceAll(
      "\n",
      eol,
    );
    return at ? text.slice(0, at.from) + block + text.slice(at.to) : `${text}${text && eol}${block}${eol}`;
  },
  remove(whole) {
    const text = withBlockCleared(whole);
    const at = blockIn(text);
    if (at === undefined) return text;
    const [before, after] = [text.slice(0, at.from), text.slice(at.to).replace(/^[ \t]*\r?\n/, "")];
    // With text on both sides and no blank line above, that line end is all that keeps two lines apart.
    return before.replace(after === "" ? /\r?\n$/ : /(?<=\n)\r?\n$/, "") + after;
  },
};

function treeOf(path: string, text: string): Node {
  const errors: ParseError[] = [];
  const tree = parseTree(text.replace(/^\uFEFF/, " "), errors, { allowTrailingComma: true });
  const line = text.slice(0, errors[0]?.offset ?? 0).split("\n").length;
  if (errors.length > 0 || tree?.type !== "object") {
    throw new Invalid(`${path} is not a JSON object: see line ${line}. Mend it first.`);
  }
  return tree;
}

/**
 * Makes an item the first of a list or an object. The library's own `modify` would lay out the neighbouring lines
 * afresh, so only its offsets are used.
 */
function prepend(text: string, parent: Node, depth: number, item: (unit: string) => string): string {
  const unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const line = (level: number): string => lineEnd(text) + unit.repeat(level);
  const written = `\n${item(unit)}`.replaceAll("\n", line(depth + 1));
  const at = parent.offset + 1;
  const ending = parent.children?.length ? "," : parent.length === 2 ? line(depth) : "";
  return text.slice(0, at) + written + ending + text.slice(at);
}

/** Takes a value out with its key, its comma and the space before it, and then whatever that leaves empty. */
function cut(text: string, value: Node): string {
  const item = value.parent?.type === "property" ? value.parent : value;
  const { parent } = item;
  if (parent === undefined) return text;
  const siblings = parent.children ?? [];
  const inside =
    text.slice(parent.offset + 1, item.offset) +
    text.slice(item.offset + item.length, parent.offset + parent.length - 1);
  if (siblings.length === 1 && inside.trim() === "") {
    return parent.parent
      ? cut(text, parent)
      : text.slice(0, parent.offset + 1) + text.slice(parent.offset + parent.length - 1);
  }
  const [before, after] = [text.slice(0, item.offset).trimEnd(), text.slice(item.offset + item.length)];
  const comma = /^\s*,/;
  if (comma.test(after))
    return (/\/\/[^\n]*$/.test(before) ? `${before}${lineEnd(text)}` : before) + after.replace(comma, "");
  const previous = siblings[siblings.indexOf(item) - 1];
  const end = previous ? previous.offset + previous.length : before.length;
  return before.slice(0, end) + before.slice(end).replace(comma, "") + after;
}

const commands = { SessionStart: "kata hooks run start", SessionEnd: "kata hooks run end" };

function handlerIn(tree: Node, event: string, command: string): Node | undefined {
  return (findNodeAtLocation(tree, ["hooks", event])?.children ?? [])
    .flatMap((group) => findNodeAtLocation(group, ["hooks"])?.children ?? [])
    .find((handler) => getNodeValue(handler)?.command === command);
}

/** Claude Code and Codex share this format. */
function settings(path: string): HookFile {
  function addHandler(text: string, [event, command]: [string, string]): string {
    const tree = treeOf(path, text);
    const [hooks, groups] = [findNodeAtLocation(tree, ["hooks"]), findNodeAtLocation(tree, ["hooks", event])];
    if ((hooks && hooks.type !== "object") || (groups && groups.type !== "array")) {
      throw new Invalid(`In ${path}, "hooks" must be an object and "${event}" a list. Mend it first.`);
    }
    if (handlerIn(tree, event, command)) return text;
    const group = { hooks: [{ type: "command", command, timeout: event === "SessionEnd" ? 3 : 10 }] };
    if (groups) return prepend(text, groups, 2, (unit) => JSON.stringify(group, null, unit));
    if (hooks) return prepend(text, hooks, 1, (unit) => `"${event}": ${JSON.stringify([group], null, unit)}`);
    return prepend(text, tree, 0, (unit) => `"hooks": ${JSON.stringify({ [event]: [group] }, null, unit)}`);
  }

  function removeHandler(text: string, [event, command]: [string, string]): string {
    const handler = handlerIn(treeOf(path, text), event, command);
    return handler ? removeHandler(cut(text, handler), [event, command]) : text;
  }

  return {
    path,
    add: (text) => Object.entries(commands).reduceRight(addHandler, text?.trim() ? text : "{}\n"),
    remove: (text) => (text.trim() ? Object.entries(commands).reduce(removeHandler, text) : text),
  };
}

export const hookFiles: readonly HookFile[] = [
  settings(".claude/settings.json"),
  settings(".codex/hooks.json"),
  agents,
];
