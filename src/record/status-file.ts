import { type Fact, known } from "../policy/fact.ts";
import {
  arc,
  bySpecKey,
  isName,
  isTerminal,
  type Row,
  type RowState,
  type Rows,
  type SpecId,
  specKey,
} from "../policy/rows.ts";
import { endingOf, withLinesAfter } from "./lines.ts";
import { type Layout, type RowLine, scan, statusFileName } from "./status-layout.ts";

export interface RowEdit {
  id: SpecId;
  state: RowState;
}

const introduction =
  "# Status\n\nWhere each spec stands: one row of id, phase and status, separated by tabs. Kata Gates keeps the rows.\n";

export const emptyStatusFile: string = `${introduction}\n\`\`\`\n\`\`\`\n`;

function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(item);
  }
  return groups;
}

function damaged({ id, index }: RowLine, problem: string): Row {
  return { kind: "damaged", id, problem: `${statusFileName} line ${index + 1} ${problem}` };
}

/** Judges all the lines that carry one spec's id. Sub-rows alone make no row. */
function rowOf(lines: readonly RowLine[]): Row | undefined {
  const own = lines.filter((line) => !line.subRow);
  const [first] = own;
  if (!first) return undefined;
  const unreadable = own.find((line) => !line.state);
  if (unreadable || !first.state) {
    const fix = `After the id write one of: ${arc.join(", ")}, or a phase and cancelled.`;
    return damaged(unreadable ?? first, `gives spec ${first.id} an unknown state. ${fix}`);
  }
  const rival = own.find((line) => line.state !== first.state);
  if (rival) {
    const earlier = `line ${first.index + 1} says ${first.state}`;
    return damaged(rival, `repeats spec ${first.id} as ${rival.state}, but ${earlier}. Delete the wrong one.`);
  }
  const open = lines.flatMap(({ subRow, state }) => (subRow && !isTerminal(state) ? [subRow] : []));
  return { kind: "row", id: first.id, state: first.state, line: first.index + 1, openSubRows: [...new Set(open)] };
}

export function readStatusFile(text: string): Fact<Rows> {
  const layout = scan(text);
  if (!layout.known) return layout;
  const rows = new Map<string, Row>();
  for (const [key, lines] of groupBy(layout.value.rows, (line) => line.key)) {
    const row = rowOf(lines);
    if (row) rows.set(key, row);
  }
  return known(rows);
}

function rowText({ id, state }: RowEdit, indent: string): string {
  return `${indent}${id}\t${state.replace(" ", "\t")}`;
}

function appendFence({ lines, fences }: Layout, rows: string[]): string {
  const last = fences.at(-1);
  const ending = endingOf(lines[0] ?? "") || "\n";
  const text = lines.join("") || introduction;
  const closing = last && !last.closed ? [last.indent + last.marker] : [];
  return text + [...(endingOf(text) ? [] : [""]), ...closing, "", "```", ...rows, "```", ""].join(ending);
}

/** Puts each new row below the last line of the nearest lower id, which keeps sub-rows with their spec. */
function insertRows(layout: Layout, additions: readonly RowEdit[]): string {
  const { lines, fences } = layout;
  const added = additions.toSorted((a, b) => bySpecKey(specKey(a.id), specKey(b.id)));
  const rows = layout.rows.toSorted((a, b) => bySpecKey(a.key, b.key));
  const fence = fences.find(({ holds }) => holds === "rows") ?? fences.findLast(({ holds }) => holds === "nothing");
  const top = rows[0] ? { index: rows[0].index - 1, indent: rows[0].indent } : fence;
  if (!top) {
    return appendFence(
      layout,
      added.map((edit) => rowText(edit, "")),
    );
  }

  let lower = 0;
  const placed = added.map((edit) => {
    const key = specKey(edit.id);
    while (bySpecKey(rows[lower]?.key ?? key, key) < 0) lower++;
    const { index, indent } = rows[lower - 1] ?? top;
    return { index, text: rowText(edit, indent) };
  });
  const below = groupBy(placed, ({ index }) => index);
  return lines
    .map((line, index) => {
      const texts = below.get(index)?.map(({ text }) => text);
      return texts ? withLinesAfter(lines, index, texts) : line;
    })
    .join("");
}

/** Sets many rows in one pass; the last edit of an id wins. A damaged file or row is left as it is. */
export function setRows(text: string, edits: readonly RowEdit[]): string {
  const stray = edits.find(({ id }) => !isName(id));
  if (stray)
    throw new Error(`A spec's id is a number or a folder's plain name, and ${JSON.stringify(stray.id)} is not.`);
  const layout = scan(text);
  if (!layout.known) return text;
  const { lines, rows } = layout.value;
  const byKey = groupBy(rows, (line) => line.key);
  const additions: RowEdit[] = [];
  for (const [key, edit] of new Map(edits.map((edit) => [specKey(edit.id), edit]))) {
    const group = byKey.get(key) ?? [];
    const row = rowOf(group);
    if (!row) additions.push(edit);
    if (row?.kind !== "row" || row.state === edit.state) continue;
    // Copies of a row move together, or the write itself would make them disagree.
    for (const { index, id, indent } of group.filter((line) => !line.subRow)) {
      lines[index] = rowText({ id, state: edit.state }, indent) + endingOf(lines[index] ?? "");
    }
  }
  return additions.length > 0 ? insertRows(layout.value, additions) : lines.join("");
}

export function setRow(text: string, id: SpecId, state: RowState): string {
  return setRows(text, [{ id, state }]);
}
