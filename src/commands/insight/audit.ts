import { lastCancellation } from "../../evaluate/cancellations.ts";
import { mergesNaming } from "../../evaluate/merges-naming.ts";
import { readRulings, type Settlement, seenHow } from "../../evaluate/rulings.ts";
import type { Session } from "../../evaluate/session.ts";
import { messageOf } from "../../github/errors.ts";
import { readMerged } from "../../github/overview.ts";
import type { Glance } from "../../github/pulls/glance.ts";
import { distinctSpecs, includesSpec, specsOf } from "../../policy/kind.ts";
import { approvedRows, implementedRows, isDue } from "../../policy/moves.ts";
import { specsNamed } from "../../policy/naming.ts";
import {
  arc,
  bySpecKey,
  isCancelled,
  isTerminal,
  type LiveState,
  type RowMove,
  type RowState,
  type Rows,
  reaches,
  type SpecId,
  specKey,
  stateOf,
} from "../../policy/rows.ts";
import type { Verdict } from "../../policy/verdict.ts";
import type { Entry } from "../../record/approvals.ts";
import { settleCommand } from "../../report/records.ts";
import { foldersOf, mergesTouching } from "../repair/merges.ts";
import { rowsIn } from "../repair/rows.ts";
import { type Assessment, type Audited, auditChange, auditRuling, isRuling } from "./entries.ts";
import { type Pace, walkChanges } from "./history.ts";
import { type AuditedMerge, auditMerge } from "./unapproved.ts";

export type Scope = { change: number } | { spec: SpecId } | { last: number };

export type AuditedRow = { id: SpecId; state: RowState | null } & Assessment;

export interface Audit {
  /** Oldest first. */
  approvals: Audited[];
  /** Those that lack an approval, oldest first. */
  merges: AuditedMerge[];
  rows: AuditedRow[];
  /** What could not be read, and why. */
  problems: string[];
  /** How many more the rate limit left unread. */
  unread: number;
}

interface Inquiry extends Audit {
  session: Session;
  pace: Pace;
  entries: Entry[];
  verdicts: Map<number, Verdict | undefined>;
  /** Of every spec, read once and only if a row needs them. */
  settlements?: Promise<Settlement[]>;
}

export function isDiscrepancy({ finding }: Assessment): boolean {
  return finding === "unfounded" || finding === "missing" || finding === "unapproved";
}

async function examine(inquiry: Inquiry, wanted: number[]): Promise<void> {
  const { session, entries, verdicts } = inquiry;
  const numbers = [...new Set(wanted)].filter((number) => !verdicts.has(number)).sort((a, b) => b - a);
  const recordedOn = (number: number): Entry[] =>
    entries.filter((entry) => entry.change === number && !isRuling(entry));
  const { read, unread } = await walkChanges(session, numbers, inquiry.pace, async (evaluation) => {
    const { verdict, glance } = evaluation;
    const unreadable = verdict.stops.find(({ gate, approved }) => gate === "facts" && !approved)?.reason;
    if (unreadable && "problem" in unreadable) throw new Error(unreadable.problem);
    const approvals = await auditChange(session, evaluation, recordedOn(glance.number));
    return { verdict, approvals, merges: await auditMerge(session, evaluation) };
  });
  inquiry.unread += unread;
  for (const number of numbers) verdicts.set(number, undefined);
  for (const { number, result, absent } of read) {
    if (result.known) {
      verdicts.set(number, result.value.verdict);
      inquiry.approvals.push(...result.value.approvals);
      inquiry.merges.push(...result.value.merges);
    } else if (absent) {
      const nothing: Assessment = { finding: "unfounded", why: "there is no such change" };
      inquiry.approvals.push(...recordedOn(number).map((entry) => ({ ...entry, ...nothing })));
    } else inquiry.problems.push(`#${number} could not be read. ${result.problem}`);
  }
}

/** A draft row claims nothing of its own phase, but vouches for the one before. */
function claimOf(state: RowState | undefined): LiveState | undefined {
  return arc.findLast((step) => !step.endsWith("draft") && reaches(state, step));
}

function callingFor({ verdicts }: Inquiry, id: SpecId, fits: (state: LiveState) => boolean): Verdict | undefined {
  return [...verdicts.values()].find((verdict) =>
    verdict?.rows.some((move) => includesSpec([move.id], id) && !move.state.endsWith("draft") && fits(move.state)),
  );
}

/** A void approval leaves its row standing, and GitHub forgets logs and checks. Neither is a fault in the record. */
function lapsed({ approvals, verdicts }: Inquiry, id: SpecId, claim: LiveState): Assessment | undefined {
  const bears = (moves: RowMove[]): boolean =>
    moves.some((move) => includesSpec([move.id], id) && reaches(move.state, claim));
  for (const [number, verdict] of verdicts) {
    if (verdict?.facts === undefined) continue;
    const { facts, stops, outcome } = verdict;
    const given = approvals.filter(({ change, finding }) => change === number && finding !== "unfounded");
    const forgotten = stops.every(({ reason }) =>
      ["log-unreadable", "log-lagging", "no-evidence"].includes(reason.code),
    );
    const implementation = outcome === "merged" && bears(implementedRows(facts));
    const phase = bears(approvedRows(facts));
    if (
      (implementation && forgotten) ||
      ((implementation || phase) && given.some(({ finding }) => finding === "unverifiable"))
    ) {
      return {
        finding: "unverifiable",
        why: `it rests on #${number}, whose push log or checks GitHub no longer shows`,
      };
    }
    if (phase && given.length > 0)
      return { finding: "ended", why: `#${number} was approved, but that no longer holds` };
  }
  return undefined;
}

async function searchHistory(inquiry: Inquiry, id: SpecId): Promise<void> {
  const { session } = inquiry;
  const folders = foldersOf(session, id);
  const [touching, naming] = await Promise.all([mergesTouching(session, folders), mergesNaming(session, id)]);
  await examine(inquiry, [...touching, ...naming.map(({ number }) => number)]);
}

function notedFor({ entries }: Inquiry, id: SpecId): number[] {
  return entries.flatMap((entry) => (!isRuling(entry) && includesSpec(entry.specs, id) ? [entry.change] : []));
}

function proofOf(inquiry: Inquiry, id: SpecId, claim: LiveState): Verdict | undefined {
  return callingFor(inquiry, id, (next) => reaches(next, claim));
}

async function assessRow(inquiry: Inquiry, rows: Rows, id: SpecId, open: Glance[]): Promise<Assessment> {
  const { session } = inquiry;
  const row = rows.get(specKey(id));
  const state = stateOf(rows, id);
  if (row?.kind === "damaged") return { finding: "unfounded", why: row.problem };
  if (isCancelled(state)) {
    const ruling = await lastCancellation(session, id);
    if (ruling?.undo === false)
      return { finding: "confirmed", why: `${ruling.comment.by.login} cancelled it on #${ruling.number}` };
    return {
      finding: "unfounded",
      why: `GitHub shows no trusted human's cancellation; \`kata cancel ${id}\` gives one`,
    };
  }
  const ahead = callingFor(inquiry, id, (next) => isDue(rows, { id, state: next }));
  const closed = ahead?.outcome !== "merged" && !open.some(({ number }) => number === ahead?.number);
  if (ahead && !closed) {
    return {
      finding: "missing",
      why: `it lags behind #${ahead.number}; \`kata reconcile\` or the gate's next run moves it`,
    };
  }
  const claim = claimOf(state);
  if (claim === undefined) return { finding: "confirmed", why: "it claims no approval" };

  const proof = (): Verdict | undefined => proofOf(inquiry, id, claim);
  if (!proof()) {
    inquiry.settlements ??= readRulings(session, () => true).then(({ settlements }) => settlements);
    const settled = (await inquiry.settlements).find(
      ({ spec, state }) => reaches(state, claim) && includesSpec([spec], id),
    );
    if (settled) return { finding: "confirmed", why: `${settled.comment.by.login} accepted it on #${settled.number}` };
    await searchHistory(inquiry, id);
  }
  if (proof()) return { finding: "confirmed", why: `by #${proof()?.number}` };
  if (inquiry.unread + inquiry.problems.length > 0)
    return { finding: "unverifiable", why: "not every change could be read" };
  const fix = `a trusted human corrects the row, or accepts it with \`${settleCommand(id, claim)}\``;
  return lapsed(inquiry, id, claim) ?? { finding: "unfounded", why: `GitHub shows nothing behind it; ${fix}` };
}

/** The latest changes that are open, merged or in the record. */
async function latest({ session, entries }: Inquiry, open: Glance[], most: number): Promise<number[]> {
  const merged = await readMerged(session.repo, { most });
  const dated = [
    ...entries.map(({ change, at }) => ({ number: change, at })),
    ...merged.map(({ number, mergedAt }) => ({ number, at: mergedAt })),
    ...open.map(({ number, openedAt }) => ({ number, at: openedAt })),
  ];
  return [...new Set(dated.sort((a, b) => b.at - a.at).map(({ number }) => number))].slice(0, most);
}

/** Checks the record against GitHub. The record only says where to look. */
export async function audit(session: Session, open: Glance[], scope: Scope, pace: Pace): Promise<Audit> {
  const [rows, recorded] = [rowsIn(await session.record()), await session.recordFiles().entries()];
  if (!recorded.known) throw new Error(recorded.problem);
  const entries = recorded.value.filter(({ how }) => how !== seenHow);
  const inquiry: Inquiry = {
    session,
    pace,
    entries,
    verdicts: new Map(),
    approvals: [],
    merges: [],
    rows: [],
    problems: [],
    unread: 0,
  };

  let ids: SpecId[];
  let rulings: Entry[];
  if ("spec" in scope) {
    const noted = entries.filter((entry) => includesSpec(entry.specs, scope.spec));
    const naming = open.filter((glance) => includesSpec(specsNamed(glance, session.repo), scope.spec));
    await examine(inquiry, [...noted.map(({ change }) => change), ...naming.map(({ number }) => number)]);
    await searchHistory(inquiry, scope.spec);
    [ids, rulings] = [[scope.spec], noted.filter(isRuling)];
  } else {
    const numbers = "change" in scope ? [scope.change] : await latest(inquiry, open, scope.last);
    await examine(inquiry, numbers);
    const worked = [...inquiry.verdicts.values()].flatMap((verdict) =>
      verdict?.facts ? specsOf(verdict.facts.kind) : [],
    );
    const live =
      "last" in scope ? [...rows.keys()].filter((id) => !isTerminal(stateOf(rows, id)) || rows.size <= scope.last) : [];
    rulings = entries.filter((entry) => isRuling(entry) && numbers.includes(entry.change));
    ids = distinctSpecs([...worked, ...rulings.flatMap(({ specs }) => specs), ...live]).sort((a, b) =>
      bySpecKey(specKey(a), specKey(b)),
    );
  }

  for (const entry of rulings) inquiry.approvals.push(await auditRuling(session, entry));
  const unproven = ids.filter((id) => {
    const claim = claimOf(stateOf(rows, id));
    return claim !== undefined && !proofOf(inquiry, id, claim);
  });
  if (inquiry.unread === 0)
    await examine(
      inquiry,
      unproven.flatMap((id) => notedFor(inquiry, id)),
    );
  for (const id of inquiry.unread > 0 ? [] : ids) {
    const assessment = await assessRow(inquiry, rows, id, open).catch((error): Assessment => {
      inquiry.problems.push(`The history of spec ${id} could not be read. ${messageOf(error)}`);
      return { finding: "unverifiable", why: "its history could not be read" };
    });
    const row = rows.get(specKey(id));
    if (row || isDiscrepancy(assessment))
      inquiry.rows.push({ id: row?.id ?? id, state: stateOf(rows, id) ?? null, ...assessment });
  }
  const inScope = (approval: Audited): boolean =>
    "change" in scope
      ? approval.change === scope.change
      : !("spec" in scope) || approval.subject === "" || includesSpec(approval.specs, scope.spec);
  const approvals = inquiry.approvals.filter(inScope).sort((a, b) => a.at - b.at);
  const merges = inquiry.merges
    .filter(({ change }) => !("change" in scope) || change === scope.change)
    .sort((a, b) => a.at - b.at);
  return { approvals, merges, rows: inquiry.rows, problems: inquiry.problems, unread: inquiry.unread };
}
