import { readComments, search } from "../github/issues/search.ts";
import type { Comment } from "../policy/change.ts";
import { distinctSpecs } from "../policy/kind.ts";
import type { RecordOf } from "../policy/records.ts";
import { recordIn } from "../policy/records.ts";
import type { SpecId } from "../policy/rows.ts";
import { isName } from "../policy/rows.ts";
import { settledHow } from "../record/approvals.ts";
import { rulingSearches } from "../report/records.ts";
import { byTrustedHuman } from "./people.ts";
import { withQuorum } from "./quorum.ts";
import type { Session } from "./session.ts";

/** A ruling is a trusted human's comment that sets a row: a cancellation, its undoing, or a settlement. */
export interface Placed {
  number: number;
  comment: Comment;
}

export type Settlement = RecordOf<"settle"> & Placed;

export const cancelledHow = "cancelled";
export const undoneHow = "cancel undone";
/** Someone cancelled the row by hand, and the gate saw it. */
export const seenHow = "seen cancelled";

export interface Rulings {
  /** Oldest first, each by a trusted human. */
  given: Settlement[];
  /** Those of them that enough people have joined. */
  settlements: Settlement[];
  /** Specs that someone claims to have cancelled. `lastCancellation` says whether that stands. */
  claimedCancelled: SpecId[];
}

/** What a comment would settle, if its author is trusted. */
export function settlementsIn(place: Placed): Settlement[] {
  const one = recordIn("settle", place.comment);
  if (one) return [{ ...one, ...place }];
  const { commit = "", groups = [] } = recordIn("existing", place.comment) ?? {};
  return groups.flatMap(({ state, specs }) => specs.map((spec) => ({ spec, state, commit, ...place })));
}

/** The rulings on the specs that `matter`. The approvals page and search only say where to look. */
export async function readRulings(session: Session, matters: (id: SpecId) => boolean): Promise<Rulings> {
  const { github } = session;
  const [entries, hits] = await Promise.all([
    session.recordFiles().entries(),
    Promise.all(rulingSearches.map((words) => search(github, words))),
  ]);
  if (!entries.known) throw new Error(entries.problem);
  const noted = entries.value.filter(({ how }) => how === settledHow || how === cancelledHow || how === undoneHow);
  const relevant = noted.filter(({ specs }) => specs.some(matters));
  const unnoted = hits.flat().filter(({ number }) => !noted.some(({ change }) => change === number));
  const numbers = new Set([...relevant.map(({ change }) => change), ...unnoted.map(({ number }) => number)]);
  const read = async (number: number): Promise<Placed[]> =>
    (await readComments(github, number)).map((comment) => ({ number, comment }));
  const placed = (await Promise.all([...numbers].map(read))).flat().sort((a, b) => a.comment.id - b.comment.id);

  const isRelevant = ({ spec }: { spec: string }): boolean => isName(spec) && matters(spec);
  const vouched = placed.map(async (place) => {
    const claimed = settlementsIn(place).filter(isRelevant);
    return claimed.length > 0 && (await byTrustedHuman(session, place.comment)) ? claimed : [];
  });
  const cancels = placed.flatMap(({ comment }) => recordIn("cancel", comment) ?? []).filter(isRelevant);
  const given = (await Promise.all(vouched)).flat();
  return {
    given,
    settlements: await withQuorum(session, given),
    claimedCancelled: distinctSpecs(cancels.map(({ spec }) => spec)),
  };
}
