// The player's own reading of STATUS.md. Sharing the product's would hide the product's mistakes.

export const STATUS_FILE = "STATUS.md";
export const EMPTY_STATUS = "# Status\n\n```text\n```\n";

const FENCE = /^\uFEFF? {0,3}(```|~~~)/;
const ROW = /^\s*(\d+(?:\/\S+)?|[^\s#]\S*(?=\t))\s+(\S+)\s+(\S+)/;

interface Row {
  id: string;
  state: string;
  index: number;
}

function sameId(one: string, other: string): boolean {
  return one.replace(/^0+(?=\d+(\/|$))/, "") === other.replace(/^0+(?=\d+(\/|$))/, "");
}

function scan(lines: string[]): { rows: Row[]; fenceEnd: number | undefined } {
  const rows: Row[] = [];
  const fences: number[] = [];
  for (const [index, line] of lines.entries()) {
    if (FENCE.test(line)) fences.push(index);
    const [, id, phase, status] = ROW.exec(line) ?? [];
    if (id && fences.length % 2 === 1) rows.push({ id, state: `${phase} ${status}`.toLowerCase(), index });
  }
  const lastRow = rows.at(-1)?.index;
  return { rows, fenceEnd: lastRow === undefined ? fences[1] : fences.find((index) => index > lastRow) };
}

/** What the row reads, or null. An id that is repeated with different states reads as all of them. */
export function readRow(status: string, id: string): string | null {
  const states = scan(status.split("\n")).rows.flatMap((row) => (sameId(row.id, id) ? row.state : []));
  return [...new Set(states)].join(", ") || null;
}

export function readRows(status: string): Record<string, string> {
  return Object.fromEntries(scan(status.split("\n")).rows.map(({ id }) => [id, readRow(status, id) ?? ""]));
}

function writeRow(status: string, id: string, state: string | null): string {
  const lines = status.split("\n");
  const { rows, fenceEnd } = scan(lines);
  if (fenceEnd === undefined) throw new Error(`${STATUS_FILE} has no fenced block to hold a row. Use \`files\`.`);
  const present = rows.find((row) => sameId(row.id, id));
  const next = rows.find((row) => Number.parseInt(row.id, 10) > Number.parseInt(id, 10));
  const ending = status.includes("\r\n") ? "\r" : "";
  const line = state === null ? [] : [[present?.id ?? id, ...state.split(/\s+/)].join("\t") + ending];
  return lines.toSpliced((present ?? next)?.index ?? fenceEnd, present ? 1 : 0, ...line).join("\n");
}

/** Sets rows, forwards or backwards, and removes those given as null. */
export function writeRows(status: string, rows: Record<string, string | null>): string {
  return Object.entries(rows).reduce((written, [id, state]) => writeRow(written, id, state), status);
}
