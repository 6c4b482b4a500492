import { record, restoreCancellation } from "../../dispatch/record.ts";
import { standingCancellation } from "../../evaluate/cancellations.ts";
import type { Evaluation } from "../../evaluate/evaluation.ts";
import { mergesNaming } from "../../evaluate/merges-naming.ts";
import { assumeRows } from "../../evaluate/rows.ts";
import { readRulings } from "../../evaluate/rulings.ts";
import type { Session } from "../../evaluate/session.ts";
import { readSpecFiles } from "../../github/spec-files.ts";
import { withCancellations } from "../../policy/cancellations.ts";
import { valueOr } from "../../policy/fact.ts";
import type { RecordFact, Specs } from "../../policy/facts.ts";
import { distinctSpecs, hasPhase, includesSpec } from "../../policy/kind.ts";
import { afterMoves, isDue } from "../../policy/moves.ts";
import {
  bySpecKey,
  isTerminal,
  type LiveState,
  type RowMove,
  type Rows,
  type SpecId,
  specKey,
  stateOf,
} from "../../policy/rows.ts";
import type { Entry } from "../../record/approvals.ts";
import { scan, statusFileName } from "../../record/status-layout.ts";
import { settleCommand } from "../../report/records.ts";
import { requireSettings } from "../approve/person.ts";
import type { RowChange } from "./cancel.ts";
import { foldersOf, implementsSpec, judgeMerges, mergesTouching, possibleImplementations } from "./merges.ts";
import { isLive, phaseAheadOfRow, rowsIn, spelling } from "./rows.ts";
import { settlementEntry } from "./rulings.ts";

export interface Leftover {
  id: SpecId;
  problem: string;
  /** What a trusted human runs to accept it. */
  command?: string;
  /** Its files are ahead of its row, so `kata approve --existing` accepts it too. */
  existing?: true;
}

export interface Reconciliation {
  restored: RowChange[];
  left: Leftover[];
}

interface Repair {
  session: Session;
  dryRun: boolean;
  specs: Specs;
  /** By `specKey`, for the specs that have sub-rows: whether all of them are implemented or cancelled. */
  partsClosed: ReadonlyMap<string, boolean>;
}

async function rowsNow({ session }: Repair): Promise<Rows> {
  return rowsIn(await session.record());
}

function keep({ session }: Repair, after: RecordFact): void {
  session.remember({ kind: "rows", rows: rowsIn(after) });
}

async function readParts(session: Session): Promise<Repair["partsClosed"]> {
  const files = await (await session.recordFiles().store.snapshot()).read([statusFileName]);
  const closed = new Map<string, boolean>();
  for (const { key, subRow, state } of valueOr(scan(files.get(statusFileName) ?? ""), undefined)?.rows ?? []) {
    if (subRow) closed.set(key, (closed.get(key) ?? true) && isTerminal(state));
  }
  return closed;
}

async function advance(repair: Repair, wanted: RowMove[], entries: Entry[]): Promise<void> {
  const rows = await rowsNow(repair);
  const moves = wanted.filter((move) => isDue(rows, move));
  if (moves.length === 0) return;
  const pretended = afterMoves({ kind: "rows", rows }, moves);
  keep(repair, repair.dryRun && pretended ? pretended : await repair.session.recordFiles().write(moves, entries));
}

/** Cancellations go first, so that no merge moves a row that should read cancelled. */
async function restoreRulings(repair: Repair): Promise<void> {
  const { session, dryRun } = repair;
  const before = await rowsNow(repair);
  const { claimedCancelled, settlements } = await readRulings(session, (id) => isLive(before, id));
  for (const id of claimedCancelled) {
    const cancellation = await standingCancellation(session, id);
    if (cancellation === null) continue;
    const rows = withCancellations(await rowsNow(repair), { cancellations: new Map([[id, cancellation]]) });
    keep(repair, dryRun ? { kind: "rows", rows } : await restoreCancellation(session, cancellation));
  }
  const moves = settlements.map(({ spec, state }) => ({ id: spec, state }));
  await advance(repair, moves, settlements.map(settlementEntry));
}

async function mergesFor(repair: Repair, rows: Rows, id: SpecId): Promise<number[]> {
  const { session, specs, partsClosed } = repair;
  const folders = foldersOf(session, id);
  const { named } = session.repo.layout;
  // Only a change to its folder finishes a named spec, by ticking the last box or by archiving it.
  const mayBeFinished = named && (hasPhase(specs, id, "plan") || !specs.has(specKey(id)));
  const [touching, naming] = await Promise.all([
    mayBeFinished || phaseAheadOfRow(specs, rows, id) ? mergesTouching(session, folders) : [],
    (partsClosed.get(specKey(id)) ?? !named) ? mergesNaming(session, id) : [],
  ]);
  const built = possibleImplementations(naming);
  // A retired spec has no directory whose history would lead to its plan.
  const retired = folders.length === 0 && built.length > 0;
  return [...touching, ...(retired ? naming.map(({ number }) => number) : built)];
}

function leftover(repair: Repair, rows: Rows, merges: Evaluation[], id: SpecId): Leftover[] {
  const { session, specs, partsClosed } = repair;
  const left = (state: LiveState, problem: string): Leftover[] => [{ id, problem, command: settleCommand(id, state) }];
  const ahead = phaseAheadOfRow(specs, rows, id);
  if (ahead !== undefined) {
    const { layout, defaultBranch } = session.repo;
    const problem = `its ${layout.files[ahead].name} is on ${defaultBranch}, but GitHub shows no approval of it.`;
    return [{ id, problem, command: settleCommand(id, `${ahead} approved`), existing: true }];
  }
  const closed = partsClosed.get(specKey(id));
  if (!hasPhase(specs, id, "plan") || closed === false) return [];
  const whole = merges.findLast(
    ({ verdict }) =>
      includesSpec(verdict.facts?.kind.finished ?? [], id) ||
      verdict.facts?.kind.implemented.some((each) => !each.partial && includesSpec([each.id], id)),
  );
  if (whole) {
    return left("plan implemented", `#${whole.glance.number} implements it, but GitHub shows no authority for that.`);
  }
  return closed ? left("plan implemented", "its sub-rows are closed, but no authorised merge implements it.") : [];
}

/** Restores every row that GitHub has evidence for. A row that is implemented or cancelled costs no request. */
export async function reconcile(session: Session, { dryRun }: { dryRun: boolean }): Promise<Reconciliation> {
  requireSettings(session);
  const before = rowsIn(await session.record());
  const [specs, partsClosed] = await Promise.all([
    readSpecFiles(session.github, session.trees, session.repo),
    readParts(session),
  ]);
  const repair = { session, dryRun, specs, partsClosed };
  const idsIn = (rows: Rows): SpecId[] =>
    distinctSpecs([...rows.keys(), ...specs.keys()])
      .map((id) => spelling(session, rows, id) ?? id)
      .sort((a, b) => bySpecKey(specKey(a), specKey(b)));

  await restoreRulings(repair);
  const ruled = await rowsNow(repair);
  const live = idsIn(ruled).filter((id) => isLive(ruled, id));
  const found = await judgeMerges(session, (await Promise.all(live.map((id) => mergesFor(repair, ruled, id)))).flat());
  const merges = await (dryRun ? assumeRows : record)(session, found);
  const finished = live
    .filter((id) => partsClosed.get(specKey(id)))
    .filter((id) => merges.some(({ verdict }) => verdict.authorised && implementsSpec(verdict, id)));
  await advance(
    repair,
    finished.map((id) => ({ id, state: "plan implemented" })),
    [],
  );

  const after = await rowsNow(repair);
  const changes = idsIn(after).map((id) => ({ id, from: stateOf(before, id), to: stateOf(after, id) }));
  const left = idsIn(after).flatMap((id) => {
    const row = after.get(specKey(id));
    if (row?.kind === "damaged") return [{ id, problem: row.problem }];
    return isLive(after, id) ? leftover(repair, after, merges, id) : [];
  });
  return { restored: changes.filter(({ from, to }) => from !== to), left };
}
