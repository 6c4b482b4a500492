import { type Fact, known, type Unknown, unknown } from "../policy/fact.ts";
import { arc, namePattern, phases, type RowState, type SpecId, specKey } from "../policy/rows.ts";
import { splitLines } from "./lines.ts";

export const statusFileName: string = "STATUS.md";
const maxMegabytes = 4;
const maxLines = 200_000;

export interface RowLine {
  index: number;
  id: SpecId;
  key: string;
  /** `10/cli` for a sub-row. */
  subRow: string | undefined;
  state: RowState | undefined;
  /** The indent of the fence that holds it. */
  indent: string;
}

export interface Fence {
  /** The index of the line that opens it. */
  index: number;
  marker: string;
  indent: string;
  closed: boolean;
  /** The index of a line of seven equals signs: a conflict marker among rows, an underline anywhere else. */
  divider?: number;
  rows: RowLine[];
  /** `nothing` allows blank lines and `#` comments. Only a fence of `rows` is part of the record. */
  holds: "nothing" | "text" | "rows";
}

export interface Layout {
  lines: string[];
  fences: Fence[];
  rows: RowLine[];
}

const states = new Set<string>([...arc, ...phases.map((phase) => `${phase} cancelled`)]);
const phase = `(?:${phases.join("|")})`;
const status = "(?:draft|approved|implemented|cancelled)";
const leadingId = /^(\d+)(\/\S+)?(?!\w)(.*)$/s;
const leadingName = new RegExp(`^(${namePattern})(/\\S+)?(\\s.*)$`, "su");
const namedState = {
  byTab: new RegExp(`^\\t${phase}\\b`, "i"),
  bySpaces: new RegExp(`^\\s+${phase}\\s+${status}$`, "i"),
};
const meantAsState = new RegExp(`^(?:\\t|\\W+${phase}\\b|\\W+(?:\\w+\\W+)?${status}$)`, "i");
const looseRow = new RegExp(
  `^(?:\\|\\s*)?\\d+(?:/[^\\s|]+)?(?:\\t${phase}\\t|[\\s|]+${phase}[\\s|]+${status}[\\s|]*$)`,
  "i",
);
const conflictMarker = /^(?:<{7}|>{7}|\|{7})(?:\s|$)/;

function openFence(line: string, index: number): Fence | undefined {
  const [, indent = "", marker] = /^\uFEFF?([ \t]*)(`{3,}(?=[^`]*$)|~{3,})/.exec(line) ?? [];
  return marker ? { index, marker, indent, closed: false, rows: [], holds: "nothing" } : undefined;
}

function closes({ marker }: Fence, content: string): boolean {
  return content.startsWith(marker) && /^(?:`+|~+)$/.test(content);
}

/** Any word can start a line of prose, so a name needs its phase after a tab, or a whole state in a fence with no prose. */
function namedRow({ holds }: Fence, content: string): RegExpExecArray | undefined {
  const match = leadingName.exec(content) ?? undefined;
  const rest = match?.[3] ?? "";
  return namedState.byTab.test(rest) || (holds !== "text" && namedState.bySpaces.test(rest)) ? match : undefined;
}

function addLine(fence: Fence, content: string, index: number): void {
  const [, id, unit, rest = ""] = namedRow(fence, content) ?? leadingId.exec(content) ?? [];
  if (content === "=======") fence.divider ??= index;
  const meant = meantAsState.test(rest);
  if (meant || /^exp:\d/i.test(content)) fence.holds = "rows";
  else if (fence.holds === "nothing" && content !== "" && !content.startsWith("#")) fence.holds = "text";
  if (id === undefined || !(meant || /^(?:\s|$)/.test(rest))) return;
  const words = rest.trim().replace(/\s+/g, " ").toLowerCase();
  const state = states.has(words) ? (words as RowState) : undefined;
  fence.rows.push({ index, id, key: specKey(id), subRow: unit && id + unit, state, indent: fence.indent });
}

function conflictAt(index: number): Unknown {
  return unknown(
    `${statusFileName} line ${index + 1} is a conflict marker. Keep the right rows and delete the marker lines.`,
  );
}

/** Finds the fences and rows of `STATUS.md`. As in CommonMark, a fence that is never closed runs to the end. */
export function scan(text: string): Fact<Layout> {
  const tooLarge = `${statusFileName} is too large (the limits are ${maxMegabytes} MB and ${maxLines} lines). Move its prose to another page.`;
  if (text.length > maxMegabytes * 2 ** 20) return unknown(tooLarge);
  if (text.includes("\0")) return unknown(`${statusFileName} holds NUL bytes, as UTF-16 text does. Save it as UTF-8.`);
  const lines = splitLines(text);
  if (lines.length > maxLines) return unknown(tooLarge);

  const fences: Fence[] = [];
  let open: Fence | undefined;
  for (const [index, line] of lines.entries()) {
    const content = line.trim();
    if (conflictMarker.test(content)) return conflictAt(index);
    if (open && closes(open, content)) {
      open.closed = true;
      open = undefined;
    } else if (open) {
      addLine(open, content, index);
    } else if (looseRow.test(content)) {
      return unknown(
        `${statusFileName} line ${index + 1} is a row outside any fence. Put the rows, as id, phase and status, between two lines of three backticks.`,
      );
    } else {
      open = openFence(line, index);
      if (open) fences.push(open);
    }
  }
  const rowFences = fences.filter(({ holds }) => holds === "rows");
  const divider = rowFences.find((fence) => fence.divider !== undefined)?.divider;
  if (divider !== undefined) return conflictAt(divider);
  return known({ lines, fences, rows: rowFences.flatMap((fence) => fence.rows) });
}
