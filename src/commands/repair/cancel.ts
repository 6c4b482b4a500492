import type { Ruling } from "../../evaluate/cancellations.ts";
import { lastCancellation, notedRulings } from "../../evaluate/cancellations.ts";
import { cancelledHow, seenHow, undoneHow } from "../../evaluate/rulings.ts";
import type { Session } from "../../evaluate/session.ts";
import { cancelledState } from "../../policy/cancellations.ts";
import type { RecordFact } from "../../policy/facts.ts";
import {
  arc,
  isCancelled,
  isTerminal,
  type LiveState,
  phases,
  type RowState,
  type SpecId,
  stateOf,
} from "../../policy/rows.ts";
import { about } from "../../record/approvals.ts";
import { cancelComment } from "../../report/records.ts";
import { requireTrusted } from "../approve/person.ts";
import { Refusal } from "../refusal.ts";
import { findSpec, phaseFiles, rowsIn } from "./rows.ts";
import { entryFor, postRuling, unwritten } from "./rulings.ts";

export interface RowChange {
  id: SpecId;
  from?: RowState;
  to?: RowState;
  /** The change or issue that holds the evidence. */
  number?: number;
}

/** A row that was cancelled by hand keeps its phase, which is approved if its file is on the default branch. */
async function stateBefore(session: Session, id: SpecId, from: RowState | undefined): Promise<LiveState> {
  const phase = phases.find((each) => from?.startsWith(each)) ?? "spec";
  const landed = (await phaseFiles(session, id)).some((file) => file.phase === phase);
  return `${phase} ${landed ? "approved" : "draft"}`;
}

/** Brings a row into line with a cancellation, or with its undoing. */
function writeCancellation(session: Session, id: SpecId, ruling: Ruling, before: LiveState): Promise<RecordFact> {
  const restored = arc.find((state) => state === ruling.was && !isTerminal(state)) ?? before;
  const revived = (from: RowState | undefined): RowState => (from === undefined || isCancelled(from) ? restored : from);
  const entry = entryFor(ruling, {
    how: ruling.undo ? undoneHow : cancelledHow,
    ...about({ part: "spec", id }),
    head: "",
  });
  return session.recordFiles().overwrite(id, ruling.undo ? revived : cancelledState, [entry]);
}

/** The comment goes first: a row without it proves nothing, while `kata reconcile` can restore a row from it. */
export async function cancel(session: Session, given: SpecId, undo: boolean): Promise<RowChange> {
  await requireTrusted(session);
  const { id, row } = await findSpec(session, given);
  const from = row?.state;
  const implemented = new Refusal(`Spec ${id} is implemented, so it cannot be cancelled. A retention retires it.`);
  if (!undo && from === "plan implemented") throw implemented;
  const last = await lastCancellation(session, id);
  const noted = await notedRulings(session, id);
  const seenSince = noted.some(({ how, at }) => how === seenHow && at > (last?.comment.at ?? 0));
  if (undo && !isCancelled(from) && last?.undo !== false && !seenSince) return { id, from, to: from };

  // An undo that has been carried out does not cover a row that was cancelled again by hand.
  const isSpent = last?.undo && (seenSince || noted.some(({ how, at }) => how === undoneHow && at === last.comment.at));
  let ruling = isSpent ? undefined : last;
  if (ruling?.undo !== undo) {
    const record = { spec: id, undo, was: undo ? ruling?.was : isCancelled(from) ? undefined : from };
    const placed = await postRuling(session, { id, body: cancelComment(record), beside: last?.number });
    ruling = { ...record, ...placed };
  }
  const to = stateOf(
    rowsIn(await writeCancellation(session, id, ruling, await stateBefore(session, id, from)), unwritten),
    id,
  );
  if (!undo && to === "plan implemented") throw implemented;
  return { id, from, to, number: ruling.number };
}
