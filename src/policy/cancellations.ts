// A stale writer can push a cancelled row back, which would otherwise let that spec's work through.
import type { Cancellation, Facts } from "./facts.ts";
import { isTerminal, phases, type RowState, type Rows, type SpecId, specKey, stateOf } from "./rows.ts";

export function cancelledState(from: RowState | undefined): RowState {
  if (from !== undefined && isTerminal(from)) return from;
  return `${phases.find((phase) => from?.startsWith(phase)) ?? "spec"} cancelled`;
}

/** Whether the row would have to change to show a cancellation. */
export function mayHaveLapsed(rows: Rows, id: SpecId): boolean {
  return rows.get(specKey(id))?.kind !== "damaged" && !isTerminal(stateOf(rows, id));
}

export function lapsedCancellations(rows: Rows, { cancellations }: Pick<Facts, "cancellations">): Cancellation[] {
  return [...(cancellations?.values() ?? [])].flatMap((each) => (each && mayHaveLapsed(rows, each.id) ? [each] : []));
}

export function withCancellations(rows: Rows, facts: Pick<Facts, "cancellations">): Rows {
  return lapsedCancellations(rows, facts).reduce(
    (earlier: Rows, { id }) =>
      new Map(earlier).set(specKey(id), {
        kind: "row",
        id,
        state: cancelledState(stateOf(rows, id)),
        line: 0,
        openSubRows: [],
      }),
    rows,
  );
}
