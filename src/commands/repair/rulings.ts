import type { Naming } from "../../evaluate/merges-naming.ts";
import { mergesNaming } from "../../evaluate/merges-naming.ts";
import { type OpenReader, openWhere } from "../../evaluate/neighbours.ts";
import { byTrustedHuman } from "../../evaluate/people.ts";
import type { Session } from "../../evaluate/session.ts";
import { openClosedIssue } from "../../github/issues/posts.ts";
import { readComments, search } from "../../github/issues/search.ts";
import type { Glance } from "../../github/pulls/glance.ts";
import type { Comment } from "../../policy/change.ts";
import { distinctSpecs, includesSpec, specsNamed } from "../../policy/kind.ts";
import { type RecordOf, recordIn } from "../../policy/records.ts";
import type { SpecId } from "../../policy/rows.ts";
import type { Entry } from "../../record/approvals.ts";
import { rulingSearches } from "../../report/records.ts";
import { postInPerson } from "../approve/person.ts";

/** A ruling is a trusted human's comment that sets a row: a cancellation, its undoing, or a settlement. */
export interface Placed {
  number: number;
  comment: Comment;
}

export type Settlement = RecordOf<"settle"> & Placed;

export const settledHow = "settled";
export const unwritten =
  "The comment is posted, but the row could not be written. Put this right and run the command again: ";

/** The open changes among which a ruling on this spec finds its place. */
export function openOn(id: SpecId): OpenReader {
  return openWhere((change) => includesSpec(specsNamed(change), id));
}

/** Only a change about this one spec will do, so that `readRulings` can pass over the places of finished specs. */
async function placeFor(session: Session, open: Glance[], id: SpecId): Promise<number> {
  const fits = (change: Naming): boolean => {
    const named = distinctSpecs(specsNamed(change));
    return named.length === 1 && includesSpec(named, id);
  };
  // GitHub can remove a stranger's change along with their account.
  const own = session.github.connection.repository.toLowerCase();
  const change =
    open.filter(({ headRepository }) => headRepository?.toLowerCase() === own).findLast(fits) ??
    (await mergesNaming(session, id)).find(fits);
  const why = "No pull request is about this spec alone, so Kata keeps decisions about its row here.";
  return change?.number ?? openClosedIssue(session.github, `Decisions on spec ${id}`, why);
}

/** `beside` is where an earlier ruling on the spec stands. */
export async function postRuling(
  session: Session,
  open: Glance[],
  { id, body, beside }: { id: SpecId; body: string; beside?: number },
): Promise<Placed> {
  const number = beside ?? (await placeFor(session, open, id));
  return { number, comment: await postInPerson(session, number, body) };
}

export function entryFor({ number, comment }: Placed, about: Pick<Entry, "how" | "subject" | "head">): Entry {
  return { change: number, by: comment.by.login, at: comment.at, ...about };
}

export function settlementEntry(settlement: Settlement): Entry {
  const { spec, state, commit } = settlement;
  const subject = `${state === "plan implemented" ? "implementation" : state.split(" ")[0]} ${spec}`;
  return entryFor(settlement, { how: settledHow, subject, head: commit });
}

export interface Rulings {
  /** Oldest first, each by a trusted human. */
  settlements: Settlement[];
  /** Specs that someone claims to have cancelled. `lastCancellation` says whether that stands. */
  claimedCancelled: SpecId[];
}

/** The rulings on the specs that `matter`. The approvals page and search only say where to look. */
export async function readRulings(session: Session, matters: (id: SpecId) => boolean): Promise<Rulings> {
  const { github } = session;
  const [entries, hits] = await Promise.all([
    session.recordFiles().entries(),
    Promise.all(rulingSearches.map((words) => search(github, words))),
  ]);
  if (!entries.known) throw new Error(entries.problem);
  const noted = entries.value.filter(({ how }) => how === settledHow || how.includes("cancel"));
  const relevant = noted.filter(({ subject }) => subject.match(/\d+/g)?.some(matters));
  const unnoted = hits.flat().filter(({ number }) => !noted.some(({ change }) => change === number));
  const numbers = new Set([...relevant.map(({ change }) => change), ...unnoted.map(({ number }) => number)]);
  const read = async (number: number): Promise<Placed[]> =>
    (await readComments(github, number)).map((comment) => ({ number, comment }));
  const placed = (await Promise.all([...numbers].map(read))).flat().sort((a, b) => a.comment.id - b.comment.id);

  const isRelevant = ({ spec }: { spec: string }): boolean => /^\d+$/.test(spec) && matters(spec);
  const claimed = placed.flatMap((place) => {
    const record = recordIn("settle", place.comment);
    return record && isRelevant(record) ? [{ ...record, ...place }] : [];
  });
  const trusted = await Promise.all(claimed.map(({ comment }) => byTrustedHuman(session, comment)));
  const cancels = placed.flatMap(({ comment }) => recordIn("cancel", comment) ?? []).filter(isRelevant);
  return {
    settlements: claimed.filter((_, index) => trusted[index]),
    claimedCancelled: distinctSpecs(cancels.map(({ spec }) => spec)),
  };
}
