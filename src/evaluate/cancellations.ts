// The comments that cancel a spec or undo that. The record only says where to look for them.
import { readComments, readLastDeletion } from "../github/issues/search.ts";
import { mayHaveLapsed } from "../policy/cancellations.ts";
import type { Comment } from "../policy/change.ts";
import type { Cancellation } from "../policy/facts.ts";
import { includesSpec } from "../policy/kind.ts";
import { type RecordOf, recordIn } from "../policy/records.ts";
import type { SpecId } from "../policy/rows.ts";
import type { Entry } from "../record/approvals.ts";
import { searchFor } from "./merges-naming.ts";
import { byTrustedHuman } from "./people.ts";
import type { Session } from "./session.ts";

export const cancelledHow = "cancelled";
export const undoneHow = "cancel undone";

/** What the approvals pages say of a spec's cancellations, oldest first. */
export async function notedRulings(session: Session, id: SpecId): Promise<Entry[]> {
  const entries = await session.recordFiles().entries();
  if (!entries.known) throw new Error(entries.problem);
  return entries.value.filter(
    ({ how, subject }) =>
      (how === cancelledHow || how === undoneHow) && includesSpec([subject.replace(/^\S+ /, "")], id),
  );
}

export type Ruling = RecordOf<"cancel"> & { number: number; comment: Comment };

/** The latest `kata cancel` or undo for a spec that a trusted human posted. */
export async function lastCancellation(session: Session, id: SpecId): Promise<Ruling | undefined> {
  // Search lags, so without the page the latest ruling could be missed and an earlier one taken for it.
  const [hits, noted] = await Promise.all([searchFor(session, id, "kata cancel"), notedRulings(session, id)]);
  const numbers = [...new Set([...noted.map(({ change }) => change).reverse(), ...hits.map(({ number }) => number)])];
  const found = await Promise.all(
    numbers.slice(0, 20).map(async (number) =>
      (await readComments(session.github, number)).flatMap((comment) => {
        const record = recordIn("cancel", comment);
        return record && includesSpec([record.spec], id) ? [{ ...record, number, comment }] : [];
      }),
    ),
  );
  for (const each of found.flat().sort((a, b) => b.comment.id - a.comment.id)) {
    if (await byTrustedHuman(session, each.comment)) return each;
  }
  return undefined;
}

/** An undo stands beside its cancellation. It may since have been deleted or reworded, or its author lost trust. */
export async function isCancelledBeyondDoubt(session: Session, id: SpecId): Promise<boolean> {
  const ruling = await lastCancellation(session, id);
  if (ruling?.undo !== false) return false;
  const { github } = session;
  const [comments, deletedAt] = await Promise.all([
    readComments(github, ruling.number),
    readLastDeletion(github, ruling.number),
  ]);
  const mayUndo = (comment: Comment): boolean =>
    comment.id > ruling.comment.id &&
    comment.by.kind !== "bot" &&
    (comment.edit !== undefined || recordIn("cancel", comment)?.undo === true);
  return deletedAt < ruling.comment.at && !comments.some(mayUndo);
}

/** The cancellation that the approvals page last shows and GitHub bears out, if the row has lost it. */
export async function lapsedCancellation(session: Session, id: SpecId): Promise<Cancellation | null> {
  const record = await session.record();
  if (record.kind !== "rows" || !mayHaveLapsed(record.rows, id)) return null;
  if ((await notedRulings(session, id)).at(-1)?.how !== cancelledHow) return null;
  return standingCancellation(session, id);
}

export async function standingCancellation(session: Session, id: SpecId): Promise<Cancellation | null> {
  const ruling = await lastCancellation(session, id);
  return ruling?.undo === false ? { id, number: ruling.number, by: ruling.comment.by, at: ruling.comment.at } : null;
}
