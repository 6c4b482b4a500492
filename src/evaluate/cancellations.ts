// The comments that cancel a spec or undo that. The record only says where to look for them.

import { type Hit, readComments, readLastDeletion } from "../github/issues/search.ts";
import { mayHaveLapsed } from "../policy/cancellations.ts";
import type { Comment } from "../policy/change.ts";
import { eventsOf } from "../policy/change.ts";
import type { Cancellation, Facts } from "../policy/facts.ts";
import { includesSpec } from "../policy/kind.ts";
import { type RecordOf, recordIn } from "../policy/records.ts";
import type { SpecId } from "../policy/rows.ts";
import { specKey } from "../policy/rows.ts";
import { seenOn } from "../policy/seen.ts";
import type { Entry } from "../record/approvals.ts";
import { searchFor } from "./merges-naming.ts";
import { byTrustedHuman } from "./people.ts";
import { cancelledHow, seenHow, undoneHow } from "./rulings.ts";
import type { Session } from "./session.ts";

/** What the approvals pages say of a spec's cancellations, oldest first. */
export async function notedRulings(session: Session, id: SpecId): Promise<Entry[]> {
  const entries = await session.recordFiles().entries();
  if (!entries.known) throw new Error(entries.problem);
  return entries.value.filter(
    ({ how, specs }) => [cancelledHow, undoneHow, seenHow].includes(how) && includesSpec(specs, id),
  );
}

/** Once in a session: a newer cancellation shows in the row and on the page, which are read again before a merge. */
export function searchCancellations(session: Session, id: SpecId): Promise<Hit[]> {
  return session.cached(`cancellations ${id}`, () => searchFor(session, id, "kata cancel"));
}

export type Ruling = RecordOf<"cancel"> & { number: number; comment: Comment };

/** The latest `kata cancel` or undo for a spec that a trusted human posted. */
export async function lastCancellation(
  session: Session,
  id: SpecId,
  alsoOn: number[] = [],
): Promise<Ruling | undefined> {
  // Search lags, so without the page the latest ruling could be missed and an earlier one taken for it.
  const [hits, noted] = await Promise.all([searchCancellations(session, id), notedRulings(session, id)]);
  const places = [...alsoOn, ...noted.map(({ change }) => change).reverse(), ...hits.map(({ number }) => number)];
  const numbers = [...new Set(places)].filter((number) => number > 0);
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

/**
 * The cancellation that a spec's row has lost. It stands until a trusted human's later undo, whatever the wiki says.
 * Unless `search` is set, GitHub is asked only if the approvals page or the change itself shows a sign of one.
 */
export async function lapsedCancellation(
  session: Session,
  facts: Facts,
  id: SpecId,
  { search }: { search: boolean },
): Promise<Cancellation | null> {
  const record = await session.record();
  if (record.kind !== "rows" || !mayHaveLapsed(record.rows, id)) return null;
  const { change } = facts;
  const noted = (await notedRulings(session, id)).filter(({ how }) => how !== undoneHow).map(({ at }) => at);
  const seenAt = Math.max(0, ...noted, seenOn(facts).cancelled?.[specKey(id)] ?? 0);
  const here = eventsOf(change, "comment").some((comment) => recordIn("cancel", comment));
  if (seenAt === 0 && !here && !search) return null;
  const ruling = await lastCancellation(session, id, here ? [change.number] : []);
  if (ruling?.undo === false) return { id, number: ruling.number, by: ruling.comment.by, at: ruling.comment.at };
  const gate = { login: session.app ?? session.repo.viewer, kind: "bot" } as const;
  return seenAt > (ruling?.comment.at ?? 0) ? { id, by: gate, at: seenAt } : null;
}

export async function standingCancellation(session: Session, id: SpecId): Promise<Cancellation | null> {
  const ruling = await lastCancellation(session, id);
  return ruling?.undo === false ? { id, number: ruling.number, by: ruling.comment.by, at: ruling.comment.at } : null;
}
