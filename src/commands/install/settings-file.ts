import { applyEdits, findNodeAtLocation, parse, parseTree } from "jsonc-parser";
import type { Settings } from "../../policy/settings.ts";

const bom = /^\uFEFF/;

/** The keys that a readable settings file spells out. */
export function keysIn(text: string | undefined): string[] {
  return Object.keys(parse(text?.replace(bom, "") ?? "{}"));
}

/** With formatting, jsonc-parser rewrites the neighbouring line too, and without it a new key gets no line. */
function withKey(text: string, key: string, value: unknown): string {
  const root = parseTree(text);
  const written = Array.isArray(value)
    ? `[${value.map((item) => JSON.stringify(item)).join(", ")}]`
    : JSON.stringify(value);
  const present = root && findNodeAtLocation(root, [key]);
  if (present) return applyEdits(text, [{ offset: present.offset, length: present.length, content: written }]);
  const eol = text.includes("\r\n") ? "\r\n" : "\n";
  const property = `"${key}": ${written}`;
  const last = root?.children?.at(-1);
  if (last === undefined) return text.replace(/\{\s*\}/, () => `{${eol}  ${property}${eol}}`);
  const gap = /\r?\n[ \t]*$/.exec(text.slice(0, last.offset))?.[0] ?? " ";
  return applyEdits(text, [{ offset: last.offset + last.length, length: 0, content: `,${gap}${property}` }]);
}

/** Sets keys in a readable settings file and leaves every other byte. */
export function withSettings(text: string | undefined, values: Partial<Settings>): string {
  const mark = bom.exec(text ?? "")?.[0] ?? "";
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  return mark + given.reduce((edited, [key, value]) => withKey(edited, key, value), text?.replace(bom, "") ?? "{}\n");
}
