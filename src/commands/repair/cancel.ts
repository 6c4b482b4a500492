import type { Ruling } from "../../evaluate/cancellations.ts";
import { cancelledHow, lastCancellation, undoneHow } from "../../evaluate/cancellations.ts";
import type { Session } from "../../evaluate/session.ts";
import type { Glance } from "../../github/pulls/glance.ts";
import { cancelledState } from "../../policy/cancellations.ts";
import type { RecordFact } from "../../policy/facts.ts";
import {
  arc,
  isCancelled,
  isTerminal,
  type LiveState,
  type RowState,
  type SpecId,
  stateOf,
} from "../../policy/rows.ts";
import { cancelComment } from "../../report/records.ts";
import { requireTrusted } from "../approve/person.ts";
import { Refusal } from "../refusal.ts";
import { findSpec, rowsIn } from "./rows.ts";
import { entryFor, postRuling, unwritten } from "./rulings.ts";

export interface RowChange {
  id: SpecId;
  from?: RowState;
  to?: RowState;
  /** The change or issue that holds the evidence. */
  number?: number;
}

/** Without a record of what the row said, it gets the one state that grants nothing. */
function restoredState({ was }: Ruling): LiveState {
  return arc.find((state) => state === was && !isTerminal(state)) ?? "spec draft";
}

/** Brings a row into line with a cancellation, or with its undoing. */
function writeCancellation(session: Session, id: SpecId, ruling: Ruling): Promise<RecordFact> {
  const revived = (from: RowState | undefined): RowState =>
    from === undefined || isCancelled(from) ? restoredState(ruling) : from;
  const entry = entryFor(ruling, { how: ruling.undo ? undoneHow : cancelledHow, subject: `spec ${id}`, head: "" });
  return session.recordFiles().overwrite(id, ruling.undo ? revived : cancelledState, [entry]);
}

/** The comment goes first: a row without it proves nothing, while `kata reconcile` can restore a row from it. */
export async function cancel(session: Session, open: Glance[], given: SpecId, undo: boolean): Promise<RowChange> {
  await requireTrusted(session);
  const { id, row } = await findSpec(session, given);
  const from = row?.state;
  const implemented = new Refusal(`Spec ${id} is implemented, so it cannot be cancelled. A retention retires it.`);
  if (!undo && from === "plan implemented") throw implemented;
  const last = await lastCancellation(session, id);
  if (undo && !isCancelled(from) && last?.undo !== false) return { id, from, to: from };

  let ruling = last;
  if (ruling?.undo !== undo) {
    const record = { spec: id, undo, was: undo ? last?.was : isCancelled(from) ? undefined : from };
    const placed = await postRuling(session, open, { id, body: cancelComment(record), beside: last?.number });
    ruling = { ...record, ...placed };
  }
  const to = stateOf(rowsIn(await writeCancellation(session, id, ruling), unwritten), id);
  if (!undo && to === "plan implemented") throw implemented;
  return { id, from, to, number: ruling.number };
}
