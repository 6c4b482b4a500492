import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import type { Edit } from "../../commands/install/checkout.ts";
import type { ProvisionResult } from "../../commands/install/provision.ts";
import { vendorFolder } from "../../commands/install/templates.ts";
import { type Colour, paint } from "../terminal.ts";

/** Folds the first line at a terminal, to hang under the end of `first`. Later lines are for copying, and stay whole. */
export function wrap(text: string, first = "", hang: number = first.length): string {
  const [prose = "", ...commands] = text.split("\n");
  const width = Math.max(Math.min(process.stdout.columns || 100, 100) - hang, 20);
  const lines = process.stdout.isTTY ? prose.match(new RegExp(`\\S.{0,${width - 2}}(?=\\s|$)|\\S+`, "g")) : [prose];
  return first + [...(lines ?? []), ...commands.map((line) => paint("cyan", line))].join(`\n${" ".repeat(hang)}`);
}

export function section(heading: string, lines: string[]): string[] {
  return lines.length === 0 ? [] : [[paint("bold", heading), ...lines].join("\n")];
}

export function marked(colour: Colour, mark: string, text: string, width: number): string {
  return wrap(text, `  ${paint(colour, mark.padEnd(width))} `, width + 3);
}

export function kindOf({ before, text }: Edit): "create" | "update" | "remove" {
  return before === undefined ? "create" : text === undefined ? "remove" : "update";
}

const editColours: Record<ReturnType<typeof kindOf>, Colour> = { create: "green", update: "yellow", remove: "red" };

export function editLines(edits: Edit[]): string[] {
  const line = (kind: ReturnType<typeof kindOf>, what: string): string => marked(editColours[kind], kind, what, 6);
  const bundled = edits.filter((edit) => edit.bundled).map(kindOf);
  const kind = new Set(bundled).size === 1 ? bundled[0] : "update";
  const count = `${bundled.length} ${bundled.length === 1 ? "file" : "files"}`;
  return [
    ...edits.filter((edit) => !edit.bundled).map((edit) => line(kindOf(edit), edit.path)),
    ...(bundled.length > 0 && kind ? [line(kind, `${vendorFolder}/ (the action's bundle, ${count})`)] : []),
  ];
}

/** The unified diff of a file that exists and that people read. */
export function patchOf({ path, before, text, bundled }: Edit): string | undefined {
  if (before === undefined || bundled) return undefined;
  const after = text === undefined ? "/dev/null" : `b/${path}`;
  const options = { context: 3, headerOptions: FILE_HEADERS_ONLY };
  return createTwoFilesPatch(`a/${path}`, after, before, text ?? "", undefined, undefined, options).trimEnd();
}

const diffColours: Record<string, Colour> = { "+": "green", "-": "red", "@": "cyan" };

export function diffsOf(edits: Edit[]): string[] {
  const colour = (line: string): string => {
    const tint = diffColours[line.charAt(0)];
    return tint ? paint(tint, line) : line;
  };
  return edits.flatMap((edit) => patchOf(edit)?.split(/\r?\n/).map(colour).join("\n") ?? []);
}

export function editsJson(edits: Edit[]): object[] {
  return edits.map((edit) => ({ path: edit.path, change: kindOf(edit), diff: patchOf(edit) }));
}

const stateColours: Record<ProvisionResult["state"], Colour> = {
  done: "green",
  would: "yellow",
  kept: "dim",
  failed: "red",
};

export function provisionLines(results: ProvisionResult[]): string[] {
  return results.map(({ state, detail }) => marked(stateColours[state], state, detail, 6));
}
