import { find, revise } from "../../evaluate/evaluate.ts";
import type { Evaluation } from "../../evaluate/evaluation.ts";
import type { Session } from "../../evaluate/session.ts";
import { readMerged } from "../../github/overview.ts";
import type { Case } from "../../policy/case.ts";
import type { Change } from "../../policy/change.ts";
import { known, valueOr } from "../../policy/fact.ts";
import type { Facts, RecordFact } from "../../policy/facts.ts";
import type { Finding, GateId, Reason } from "../../policy/finding.ts";
import { handoverReasons } from "../../policy/handover.ts";
import { day } from "../../policy/heads.ts";
import { findingsOf } from "../../policy/judge.ts";
import { hasPhase } from "../../policy/kind.ts";
import { afterMoves } from "../../policy/moves.ts";
import type { Progress } from "../../policy/requirements.ts";
import { phases, type RowMove } from "../../policy/rows.ts";
import type { Settings } from "../../policy/settings.ts";
import { readTitle } from "../../policy/title.ts";
import { progressLine } from "../../report/approvers.ts";
import { gist } from "../../report/reasons.ts";
import type { Voice } from "../../report/voice.ts";
import { type Pace, walkChanges } from "./history.ts";
import { describeKind } from "./kinds.ts";

/** The most that the gate would have asked of a change, from least to most. */
export const asks = ["nothing", "wait", "handover", "approval", "fix", "unknown"] as const;
export type Ask = (typeof asks)[number];

/** What GitHub no longer shows of a change. */
export type Gap = "push-log" | "checks-expired" | "no-checks";

export interface Replayed {
  number: number;
  title: string;
  mergedAt: string;
  author?: string;
  kind?: string;
  /** It is an agent's change. */
  agent?: boolean;
  ask: Ask;
  /** For `approval`: it had one that would have counted before it merged. */
  approved?: boolean;
  /** For `approval`: how many it took, from whom, and who gave one. */
  requirements: Progress[];
  gates: GateId[];
  reasons: string[];
  gaps: Gap[];
}

export interface Replay {
  /** Newest first. */
  changes: Replayed[];
  /** How many more the rate limit left unread. */
  unread: number;
}

/** How long GitHub keeps checks, unless a repository has chosen otherwise. */
const checkRetention = 90 * day;
const noRows: RecordFact = { kind: "rows", rows: new Map() };

/** The record keeps no past, and before the gate there was none: a phase that had landed is taken as approved. */
function rowsAtTheTime({ specs }: Facts): Facts["record"] {
  const moves = [...specs.keys()].flatMap((id) =>
    phases.filter((phase) => hasPhase(specs, id, phase)).map((phase): RowMove => ({ id, state: `${phase} approved` })),
  );
  return afterMoves(noRows, moves);
}

/** Without this, every change that has outlived its branch's log would count as a stranger's. */
function withAuthorsPush({ pushes, author, head, openedAt }: Change): Change["pushes"] {
  const logged = valueOr(pushes, []).map((push) => ({ ...push, afterGap: undefined }));
  return known([...logged, { by: author, head, at: Math.max(openedAt, logged.at(-1)?.at ?? 0) }]);
}

/** The facts just before the merge, had the gate been there under these settings. */
function beforeMerge(settings: Settings, logLost: boolean): (facts: Facts) => Facts {
  return (facts) => {
    const { change } = facts;
    return {
      ...facts,
      settings: known(settings),
      installedAt: known(null),
      record: readTitle(change.title).type === "retention" ? facts.record : rowsAtTheTime(facts),
      change: {
        ...change,
        pushes: logLost ? withAuthorsPush(change) : change.pushes,
        // Only a direct merge is a signal, and the question is what came before it.
        merge: change.merge && { ...change.merge, direct: false },
      },
    };
  };
}

function worthAsking(findings: Finding[], gaps: Gap[]): Finding[] {
  const checked = findings.some(
    ({ gate, reason }) => gate === "checks" && reason.code !== "young-head" && reason.code !== "checks-missing",
  );
  return findings.filter(({ gate, reason }) => {
    if (gate === "evidence" && checked) return false;
    return reason.code !== "young-head" && !(gaps.includes("checks-expired") && ["evidence", "checks"].includes(gate));
  });
}

function askOf(findings: Finding[], handovers: Reason[]): Ask {
  if (findings.some(({ gate, approved }) => gate === "facts" && !approved)) return "unknown";
  if (findings.some(({ state, approved }) => state === "blocked" && !approved)) return "fix";
  if (findings.some(({ approved }) => approved)) return "approval";
  if (handovers.length > 0) return "handover";
  return findings.length > 0 ? "wait" : "nothing";
}

function gapsIn({ log, change }: Case, now: number): Gap[] {
  const old = now - change.openedAt > checkRetention;
  const checks: Gap[] = change.checks.length > 0 ? [] : [old ? "checks-expired" : "no-checks"];
  return log.state === "whole" ? checks : ["push-log", ...checks];
}

type Weighed = Omit<Replayed, "number" | "title" | "mergedAt">;

async function weigh(session: Session, evaluation: Evaluation, settings: Settings, voice: Voice): Promise<Weighed> {
  const gaps = evaluation.verdict.facts ? gapsIn(evaluation.verdict.facts, session.github.now()) : [];
  // The first judgement reads each named spec's files, which the second needs for its rows.
  const revised = await revise(session, [evaluation], beforeMerge(settings, gaps.includes("push-log")));
  const { verdict } = find(revised, evaluation.glance.number);
  const { facts, stops, head } = verdict;
  const findings = worthAsking(facts ? findingsOf(facts) : stops, gaps);
  const handovers = facts ? handoverReasons(facts) : [];
  const ask = askOf(findings, handovers);
  const reasons = [...findings.map(({ reason }) => reason), ...(ask === "handover" ? handovers : [])];
  const progress = ask === "approval" && progressLine(verdict, voice);
  return {
    author: evaluation.glance.author.login,
    kind: facts && describeKind(facts.kind),
    agent: facts && facts.agent !== undefined,
    ask,
    requirements: ask === "approval" ? verdict.requirements : [],
    approved: ask === "approval" ? !worthAsking(stops, gaps).some(({ approved }) => approved) : undefined,
    gates: [...new Set(findings.map(({ gate }) => gate))],
    reasons: [
      ...reasons.map((reason) => gist(reason, { voice, head, repositoryUrl: session.repo.url, facts })),
      ...(progress ? [progress] : []),
    ],
    gaps,
  };
}

/** What the gate would have asked of the latest merged changes, with the people who are trusted today. */
export async function replay(
  session: Session,
  { settings, last, voice, ...pace }: Pace & { settings: Settings; last: number; voice: Voice },
): Promise<Replay> {
  await session.supposeSettings(settings);
  const [merged, record] = await Promise.all([readMerged(session.repo, { most: last }), session.record()]);
  if (record.kind !== "rows") session.remember(noRows);
  const numbers = merged.map(({ number }) => number).reverse();
  const { read, unread } = await walkChanges(session, numbers, pace, (evaluation) =>
    weigh(session, evaluation, settings, voice),
  );
  const results = new Map(read.map(({ number, result }) => [number, result]));
  const changes = merged.toReversed().flatMap(({ number, title, mergedAt }): Replayed[] => {
    const result = results.get(number);
    if (result === undefined) return [];
    const weighed: Weighed = result.known
      ? result.value
      : { ask: "unknown", requirements: [], gates: [], reasons: [result.problem], gaps: [] };
    return [{ number, title, mergedAt: new Date(mergedAt).toISOString(), ...weighed }];
  });
  return { changes, unread };
}
