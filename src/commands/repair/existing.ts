// Accepts, in one act, the specs whose files on the default branch are ahead of their rows.
import pLimit from "p-limit";
import { withQuorum } from "../../evaluate/quorum.ts";
import { cancelledHow, readRulings, seenHow, settlementsIn, undoneHow } from "../../evaluate/rulings.ts";
import type { Session } from "../../evaluate/session.ts";
import { openClosedIssue } from "../../github/issues/posts.ts";
import { readSpecFiles } from "../../github/spec-files.ts";
import { type Actor, sameActor } from "../../policy/change.ts";
import { hasPhase, includesSpec } from "../../policy/kind.ts";
import { recordIn } from "../../policy/records.ts";
import { bySpecKey, type RowMove, type Rows, type SpecId, specKey, stateOf } from "../../policy/rows.ts";
import { existingComments } from "../../report/records.ts";
import { atTerminal, postInPerson, requireSettings, requireTrusted } from "../approve/person.ts";
import { Refusal } from "../refusal.ts";
import type { RowChange } from "./cancel.ts";
import { isLive, phaseAheadOfRow, rowsIn, spelling } from "./rows.ts";
import { settlementEntry, unwritten } from "./rulings.ts";
import { ownWork } from "./settle.ts";

export interface Existing {
  person: Actor;
  moves: RowMove[];
  /** The person's own work, which `selfApproval: false` leaves to someone else. */
  own: SpecId[];
}

export interface Acceptance {
  /** The issue that holds the evidence. */
  number: number;
  accepted: RowChange[];
  /** The settings want more approvers or an owner for these. */
  waiting: SpecId[];
}

/** By `specKey`. A cancellation stands even if its row has been lost. */
async function notedAsCancelled(session: Session): Promise<Set<string>> {
  const entries = await session.recordFiles().entries();
  if (!entries.known) throw new Error(entries.problem);
  const cancelled = new Set<string>();
  for (const { how, specs } of entries.value) {
    for (const key of specs.map(specKey)) {
      if (how === cancelledHow || how === seenHow) cancelled.add(key);
      if (how === undoneHow) cancelled.delete(key);
    }
  }
  return cancelled;
}

function hasOpenParts(rows: Rows, key: string): boolean {
  const row = rows.get(key);
  return row?.kind === "row" && row.openSubRows.length > 0;
}

/** A spec with a plan is taken as finished unless it is `underWay`, or old plans would license new work. */
export async function existingSpecs(session: Session, underWay: SpecId[]): Promise<Existing> {
  const person = await requireTrusted(session);
  const { github, trees, repo } = session;
  const rows = rowsIn(await session.record());
  const [specs, cancelled] = await Promise.all([readSpecFiles(github, trees, repo), notedAsCancelled(session)]);
  const stray = underWay.find((id) => !hasPhase(specs, id, "plan"));
  if (stray !== undefined) {
    const file = repo.layout.files.plan.name;
    throw new Refusal(`There is no spec ${stray} with a ${file} on ${repo.defaultBranch}. Check --under-way.`);
  }
  const moves = [...specs.keys()].sort(bySpecKey).flatMap((key): RowMove[] => {
    const phase = phaseAheadOfRow(specs, rows, key);
    if (phase === undefined || !isLive(rows, key) || cancelled.has(key)) return [];
    const isFinished = phase === "plan" && !includesSpec(underWay, key) && !hasOpenParts(rows, key);
    return [{ id: spelling(session, rows, key) ?? key, state: isFinished ? "plan implemented" : `${phase} approved` }];
  });
  if (requireSettings(session).selfApproval) return { person, moves, own: [] };
  const written = await pLimit(4).map(moves, (move) => ownWork(session, person, move, stateOf(rows, move.id)));
  return {
    person,
    moves: moves.filter((_, index) => written[index] === undefined),
    own: moves.filter((_, index) => written[index] !== undefined).map(({ id }) => id),
  };
}

/** The comments go first: a row without them proves nothing, while `kata reconcile` can restore rows from them. */
export async function settleExisting(session: Session, { person, moves }: Existing): Promise<Acceptance> {
  const { github, repo } = session;
  const before = rowsIn(await session.record());
  const wanted = new Map(moves.map(({ id, state }) => [specKey(id), state]));
  const { given } = await readRulings(session, (id) => wanted.has(specKey(id)));
  const alike = given.filter(({ spec, state }) => wanted.get(specKey(spec)) === state);
  const repeated = alike.filter(({ commit, comment }) => commit === repo.tip && sameActor(comment.by, person));
  const posted = new Set(repeated.map(({ spec }) => specKey(spec)));
  const unposted = moves.filter(({ id }) => !posted.has(specKey(id)));
  const number =
    given.findLast(({ comment }) => recordIn("existing", comment))?.number ??
    (await openClosedIssue(github, "Existing specs", "Kata keeps the acceptance of existing specs here."));

  const bodies = unposted.length > 0 ? existingComments(repo.tip, unposted, atTerminal()) : [];
  const fresh = await pLimit(1).map(bodies, async (body) =>
    settlementsIn({ number, comment: await postInPerson(session, number, body) }),
  );
  const mine = [...repeated, ...fresh.flat()];
  const standing = new Set(await withQuorum(session, [...alike, ...fresh.flat()]));
  const due = mine.filter((each) => standing.has(each)).map(({ spec, state }) => ({ id: spec, state }));
  const after = rowsIn(await session.recordFiles().write(due, mine.map(settlementEntry)), unwritten);
  return {
    number,
    accepted: due.map(({ id }) => ({ id, from: stateOf(before, id), to: stateOf(after, id) })),
    waiting: mine.filter((each) => !standing.has(each)).map(({ spec }) => spec),
  };
}
