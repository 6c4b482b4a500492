// Writes the rows and approvals that verdicts call for.

import { notedRulings } from "../evaluate/cancellations.ts";
import { entriesOf } from "../evaluate/entries.ts";
import { revise } from "../evaluate/evaluate.ts";
import { type Evaluation, noteFailure } from "../evaluate/evaluation.ts";
import { afterRows, dueRows, mostRowRounds, recordFor } from "../evaluate/rows.ts";
import { cancelledHow, seenHow, undoneHow } from "../evaluate/rulings.ts";
import type { Session } from "../evaluate/session.ts";
import { cancelledState, lapsedCancellations } from "../policy/cancellations.ts";
import { valueOr } from "../policy/fact.ts";
import type { Cancellation, RecordFact } from "../policy/facts.ts";
import { isCancelled } from "../policy/rows.ts";
import { about, type Entry, newEntries } from "../record/approvals.ts";

/** The entries that are not on the approvals page yet. A write that adds nothing would still cost two requests. */
async function unlogged(session: Session, evaluations: Evaluation[]): Promise<Entry[]> {
  const entries = evaluations.flatMap(({ verdict }) => entriesOf(verdict, session.github.now()));
  if (entries.length === 0 || !session.repo.settings.known) return [];
  const record = await session.record();
  if (record.kind !== "missing") return newEntries(valueOr(await session.recordFiles().entries(), []), entries);
  const merged = evaluations.filter(({ verdict }) => verdict.outcome === "merged").map(({ glance }) => glance.number);
  if (entries.some(({ change }) => merged.includes(change))) {
    session.warnings.add(`An approval was not logged. ${record.problem}`);
  }
  return [];
}

/** Cancels a spec's row again, in the name of whoever cancelled it. */
export function restoreCancellation(session: Session, { id, number, by, at }: Cancellation): Promise<RecordFact> {
  const entry = {
    change: number ?? 0,
    by: by.login,
    at,
    how: number ? cancelledHow : seenHow,
    ...about({ part: "spec", id }),
    head: "",
  };
  return session.recordFiles().overwrite(id, cancelledState, [entry]);
}

/** The verdicts have taken these rows for cancelled already, so a failure stops nothing more. */
async function keepCancelled(session: Session, given: Evaluation[]): Promise<Evaluation[]> {
  const lapsed = given.flatMap(({ verdict: { facts } }) =>
    facts?.record?.kind === "rows" ? lapsedCancellations(facts.record.rows, facts) : [],
  );
  let evaluations = given;
  for (const cancellation of new Map(lapsed.map((each) => [each.id, each])).values()) {
    const after = await restoreCancellation(session, cancellation);
    if (after.kind === "rows") evaluations = await afterRows(session, evaluations, [], after);
    else session.faults.add(after.problem);
  }
  return evaluations;
}

/** A change whose row could not be written is stopped. One that only lost its entry is judged again by the next run. */
async function afterFailure(
  session: Session,
  evaluations: Evaluation[],
  record: Exclude<RecordFact, { kind: "rows" }>,
  { before, entries }: { before?: RecordFact; entries: Entry[] },
): Promise<Evaluation[]> {
  const lostRow = (evaluation: Evaluation): boolean => dueRows(evaluation, before).length > 0;
  const marked = evaluations.map((evaluation) => {
    const copy = { ...evaluation };
    const lost = lostRow(evaluation) || entries.some(({ change }) => change === evaluation.glance.number);
    if (lost && (record.kind === "failed" || record.kind === "denied")) noteFailure(session, record.problem, copy);
    return copy;
  });
  return revise(session, marked, (facts, evaluation) => (lostRow(evaluation) ? { ...facts, record } : facts));
}

/**
 * One commit for all of these changes, which are then judged by what it left. The entries of those that `canWait` are
 * written only if a row moves anyway.
 */
export async function record(
  session: Session,
  given: Evaluation[],
  canWait: (evaluation: Evaluation) => boolean = () => false,
): Promise<Evaluation[]> {
  let evaluations = await keepCancelled(session, given);
  for (let round = 0; round < mostRowRounds; round += 1) {
    const before = await recordFor(session, evaluations);
    const moves = evaluations.flatMap((evaluation) => dueRows(evaluation, before));
    const entries = await unlogged(session, moves.length > 0 ? evaluations : evaluations.filter((it) => !canWait(it)));
    if (moves.length + entries.length === 0) break;
    const after = await session.recordFiles().write(moves, entries);
    if (after.kind !== "rows") return afterFailure(session, evaluations, after, { before, entries });
    evaluations = await afterRows(session, evaluations, moves, after);
    if (moves.length === 0) break;
  }
  return evaluations;
}

/** Notes each row that was cancelled by hand, so that an older copy of the file does not take that back. */
export async function noteCancellations(session: Session): Promise<void> {
  const state = await session.record();
  if (state.kind !== "rows") return;
  const cancelled = [...state.rows.values()].filter((row) => row.kind === "row" && isCancelled(row.state));
  const last = await Promise.all(cancelled.map(async ({ id }) => (await notedRulings(session, id)).at(-1)?.how));
  const entries = cancelled
    .filter((_, index) => last[index] === undefined || last[index] === undoneHow)
    .map(({ id }) => ({
      change: 0,
      by: session.repo.viewer,
      at: session.github.now(),
      how: seenHow,
      ...about({ part: "spec", id }),
      head: "",
    }));
  const after = entries.length > 0 ? await session.recordFiles().write([], entries) : state;
  if (after.kind !== "rows") session.faults.add(after.problem);
}
