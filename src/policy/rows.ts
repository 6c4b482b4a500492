export const phases = ["spec", "design", "plan"] as const;
export type Phase = (typeof phases)[number];

/** The arc of a spec, in the only direction that a row moves. */
export const arc = [
  "spec draft",
  "spec approved",
  "design draft",
  "design approved",
  "plan draft",
  "plan approved",
  "plan implemented",
] as const;
export type LiveState = (typeof arc)[number];
export type RowState = LiveState | `${Phase} cancelled`;

/** A spec's id as it is spelt, such as `010` or `001-albums`. Ids compare by `specKey`. */
export type SpecId = string;

export type Row =
  | { kind: "row"; id: SpecId; state: RowState; line: number; openSubRows: readonly string[] }
  | { kind: "damaged"; id: SpecId; problem: string };

/** The rows of `STATUS.md`, by `specKey`. */
export type Rows = ReadonlyMap<string, Row>;

export interface RowMove {
  id: SpecId;
  state: LiveState;
}

export const namePattern: string = String.raw`[\p{L}\p{N}_][\p{L}\p{N}\p{M}_.+-]{0,199}`;
const wholeName = new RegExp(`^${namePattern}$`, "u");

/** Whether it can be a row's id. Such a word is also safe in a command, a table and a search. */
export function isName(word: string): boolean {
  return wholeName.test(word);
}

export function specKey(id: SpecId): string {
  return id.replace(/^0+(?=\d+$)/, "");
}

/** Numbers of any length come first, in their order, and then names. */
export function bySpecKey(a: string, b: string): number {
  const size = (key: string): number => (/^\d+$/.test(key) ? key.length : Number.MAX_SAFE_INTEGER);
  return size(a) - size(b) || Number(a > b) - Number(a < b);
}

export function isCancelled(state: RowState | undefined): boolean {
  return state?.endsWith(" cancelled") ?? false;
}

export function isTerminal(state: RowState | undefined): boolean {
  return state === "plan implemented" || isCancelled(state);
}

/** Whether a row has come at least as far as `goal`. A cancelled or missing row has come nowhere. */
export function reaches(state: RowState | undefined, goal: LiveState): boolean {
  return arc.indexOf(state as LiveState) >= arc.indexOf(goal);
}

export function movesForward(from: RowState | undefined, to: LiveState): boolean {
  return !isCancelled(from) && !reaches(from, to);
}

export function stateOf(rows: Rows, id: SpecId): RowState | undefined {
  const row = rows.get(specKey(id));
  return row?.kind === "row" ? row.state : undefined;
}
