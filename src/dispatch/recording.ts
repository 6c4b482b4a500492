import { valueOr } from "../policy/fact.ts";
import type { RecordFact } from "../policy/facts.ts";
import { findingsOf } from "../policy/judge.ts";
import { distinctSpecs, specsOf } from "../policy/kind.ts";
import { afterMoves, isDue } from "../policy/moves.ts";
import type { RowMove } from "../policy/rows.ts";
import type { Signal } from "../policy/signals.ts";
import type { Verdict } from "../policy/verdict.ts";
import { type Entry, newEntries } from "../record/approvals.ts";
import { lapsedCancellations, restoreCancellation } from "./cancellations.ts";
import { noteFailure } from "./dossier.ts";
import type { Gathered } from "./gather.ts";
import type { Session } from "./session.ts";

export function recordedAs({ how, label }: Signal): string {
  return label ? `label ${label.name}` : how === "command" ? "comment" : how;
}

/** Every approval that stands on a change, and the carry that brings one to its head. */
export function entriesOf({ facts, number, head, approval, rows }: Verdict, now: number): Entry[] {
  if (facts === undefined) return [];
  const { kind, signals, delegation, repair } = facts;
  const subject = [
    ...kind.phaseWork.map(({ id, highest }) => `${highest} ${id}`),
    ...kind.implemented.map(({ id }) => `implementation ${id}`),
  ].join(", ");
  const entry = (signal: Signal): Entry => ({
    ...{ change: number, subject, at: signal.at, by: signal.by.login, head: signal.pin ?? head },
    how: recordedAs(signal),
  });
  // Merging is an approval only of a change that needed one.
  const needed = (): boolean =>
    rows.length > 0 || findingsOf(facts).some(({ approved, gate }) => approved && gate !== "evidence");
  const given = signals.filter(
    (signal) => signal.flaw === undefined && (!signal.how.endsWith("merge") || (signal === approval && needed())),
  );
  const entries = [...given, ...(repair ? [repair] : [])].map(entry);
  if (delegation !== undefined && delegation === approval) {
    const { agent, by, at, how, pin } = delegation;
    entries.push({ change: number, subject, at, how, by: `${agent} (${by.login})`, head: pin });
  } else if (approval !== undefined && !("agent" in approval) && approval.pin !== head) {
    entries.push({ ...entry(approval), head, at: now, carriedFrom: approval.pin });
  }
  return entries;
}

function usable(record: RecordFact | undefined): record is RecordFact & { kind: "rows" } {
  return record?.kind === "rows";
}

/** The entries that are not on the approvals page yet. A write that adds nothing would still cost two requests. */
async function unlogged(session: Session, dossiers: Gathered[]): Promise<Entry[]> {
  const entries = dossiers.flatMap(({ verdict }) => entriesOf(verdict, session.github.now()));
  if (entries.length === 0 || !session.repo.settings.known) return [];
  const record = await session.record();
  if (record.kind !== "missing") return newEntries(valueOr(await session.book().entries(), []), entries);
  for (const dossier of dossiers) {
    const { number, outcome } = dossier.verdict;
    dossier.unlogged = entries.some(({ change }) => change === number);
    if (dossier.unlogged && outcome === "merged") session.warnings.add(`An approval was not logged. ${record.problem}`);
  }
  return [];
}

export interface Recording {
  /** Judge as though the rows had been written, and write nothing. */
  pretend: boolean;
  /** Those about to merge. Unless they move a row, their entries can wait until they have. */
  hurried?: Gathered[];
}

/** One commit for all of these changes. Whichever of them depend on a row are then judged by what it left. */
async function recordOnce(
  session: Session,
  dossiers: Gathered[],
  { pretend, hurried = [] }: Recording,
): Promise<boolean> {
  const before = dossiers.some(({ verdict }) => verdict.rows.length > 0) ? await session.record() : undefined;
  const due = ({ verdict }: Gathered): RowMove[] =>
    usable(before) && verdict.facts?.record?.kind !== "failed"
      ? verdict.rows.filter((move) => isDue(before.rows, move))
      : [];
  const moves = dossiers.flatMap(due);
  const logging = pretend ? [] : dossiers.filter((dossier) => moves.length > 0 || !hurried.includes(dossier));
  const entries = await unlogged(session, logging);
  if (moves.length + entries.length === 0) return false;

  const after = pretend ? afterMoves(before, moves) : await session.book().write(moves, entries);
  if (usable(after)) {
    session.remember(after);
    session.moved.push(...moves.filter((move) => !isDue(after.rows, move)));
  }
  await Promise.all(
    dossiers.map(async (dossier) => {
      const lostRow = due(dossier).length > 0;
      const lost = lostRow || entries.some(({ change }) => change === dossier.glance.number);
      if (lost && (after?.kind === "failed" || after?.kind === "denied")) noteFailure(session, dossier, after.problem);
      if (usable(after) ? moves.length > 0 && dossier.verdict.facts?.record !== undefined : lostRow) {
        await dossier.rejudge((facts) => ({ ...facts, record: after }));
      }
    }),
  );
  return usable(after) && moves.length > 0;
}

/** A stale writer that pushed a cancelled row back would otherwise let that spec's work through. */
async function keepCancelled(session: Session, dossiers: Gathered[], pretend: boolean): Promise<void> {
  const depending = dossiers.filter(({ verdict }) => usable(verdict.facts?.record));
  const ids = distinctSpecs(depending.flatMap(({ verdict }) => (verdict.facts ? specsOf(verdict.facts.kind) : [])));
  let record: RecordFact | undefined;
  try {
    for (const id of ids.length > 0 ? await lapsedCancellations(session, ids) : []) {
      if (await restoreCancellation(session, id, pretend)) record = await session.record();
    }
  } catch (error) {
    for (const dossier of depending) record = { kind: "failed", problem: noteFailure(session, dossier, error) };
  }
  if (record) await Promise.all(depending.map((dossier) => dossier.rejudge((facts) => ({ ...facts, record }))));
}

/** A row that one change restores can be what lets another's through, so this repeats until nothing moves. */
export async function record(session: Session, dossiers: Gathered[], how: Recording): Promise<void> {
  await keepCancelled(session, dossiers, how.pretend);
  for (let round = 0; round < 4; round += 1) {
    if (!(await recordOnce(session, dossiers, how))) return;
  }
}
