import type { RecordFact } from "../policy/facts.ts";
import { includesSpec } from "../policy/kind.ts";
import { isTerminal, phases, type RowState, type SpecId, specKey, stateOf } from "../policy/rows.ts";
import type { Session } from "./session.ts";
import { lastCancellation } from "./terminal.ts";

export const cancelledHow = "cancelled";
export const undoneHow = "cancel undone";

export function cancelledState(from: RowState | undefined): RowState {
  if (from !== undefined && isTerminal(from)) return from;
  return `${phases.find((phase) => from?.startsWith(phase)) ?? "spec"} cancelled`;
}

/** Those of these specs that the approvals page last shows as cancelled, although their rows say otherwise. */
export async function lapsedCancellations(session: Session, ids: SpecId[]): Promise<SpecId[]> {
  const record = await session.record();
  if (record.kind !== "rows") return [];
  const entries = await session.book().entries();
  if (!entries.known) throw new Error(entries.problem);
  const rulings = entries.value.filter(({ how }) => how === cancelledHow || how === undoneHow);
  return ids.filter((id) => {
    const last = rulings.findLast(({ subject }) => includesSpec(subject.match(/\d+/g) ?? [], id));
    const row = record.rows.get(specKey(id));
    return last?.how === cancelledHow && row?.kind !== "damaged" && !isTerminal(stateOf(record.rows, id));
  });
}

/** Cancels a spec's row again, if a trusted human's comment on GitHub says so. Returns whether it did. */
export async function restoreCancellation(session: Session, id: SpecId, pretend: boolean): Promise<boolean> {
  const ruling = await lastCancellation(session, id);
  const before = await session.record();
  if (ruling?.undo !== false || before.kind !== "rows") return false;
  const { by, at } = ruling.comment;
  const entry = { change: ruling.number, by: by.login, at, how: cancelledHow, subject: `spec ${id}`, head: "" };
  const row = { kind: "row", id, state: cancelledState(stateOf(before.rows, id)), line: 0, openSubRows: [] } as const;
  const after: RecordFact = pretend
    ? { kind: "rows", rows: new Map(before.rows).set(specKey(id), row) }
    : await session.book().overwrite(id, cancelledState, [entry]);
  if (after.kind !== "rows") throw new Error(after.problem);
  session.remember(after);
  return true;
}
