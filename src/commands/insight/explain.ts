import { inspect } from "../../evaluate/inspect.ts";
import type { Session } from "../../evaluate/session.ts";
import type { Glance } from "../../github/pulls/glance.ts";
import { type Case, humansOnly } from "../../policy/case.ts";
import type { Actor, Comment } from "../../policy/change.ts";
import { teamRecords } from "../../policy/delegations.ts";
import { known, valueOr } from "../../policy/fact.ts";
import type { Facts } from "../../policy/facts.ts";
import type { Finding, GateId } from "../../policy/finding.ts";
import { findingsOf } from "../../policy/judge.ts";
import { includesSpec, specsOf } from "../../policy/kind.ts";
import { isDue } from "../../policy/moves.ts";
import type { Progress } from "../../policy/requirements.ts";
import { type LiveState, type RowState, type SpecId, specKey, stateOf } from "../../policy/rows.ts";
import type { Settings } from "../../policy/settings.ts";
import type { Flaw, Signal } from "../../policy/signals.ts";
import type { Standing } from "../../policy/trust.ts";
import type { Outcome, Verdict } from "../../policy/verdict.ts";
import { approvers, progressWords } from "../../report/approvers.ts";
import { headline } from "../../report/headline.ts";
import { unblockers } from "../../report/mentions.ts";
import { nextStep } from "../../report/next.ts";
import { type Wording, why } from "../../report/reasons.ts";
import { hints, manner, whyNot } from "../../report/signals.ts";
import { short, some, type Voice } from "../../report/voice.ts";
import { describeKind } from "./kinds.ts";

export interface WhatIf {
  settings?: Settings;
  /** As though this login had just commented `/approve` with the head's full SHA. */
  approveAs?: string;
}

/** A signal, or a record by which the team delegates. */
export interface Weighed {
  by: string;
  how: string;
  at: string;
  pin: string | null;
  counts: boolean;
  flaw?: Flaw;
  why: string;
  supposed?: true;
}

export interface Explanation {
  number: number;
  title: string;
  url: string;
  state: "open" | "closed" | "merged";
  head: string;
  author: { login: string; standing?: Standing };
  kind?: string;
  verdict: Outcome;
  reason: string;
  next?: string;
  waitingOn: string[];
  gates: GateId[];
  stops: { gate: GateId; state: Finding["state"]; code: string; why: string }[];
  /** What would stop it but for its approval. */
  lifted: { gate: GateId; code: string; why: string }[];
  handovers: { code: string; why: string }[];
  /** Empty where it needs no approval. */
  requirements: (Progress & { words: string })[];
  signals: Weighed[];
  delegations: Weighed[];
  hints: string[];
  rows: { id: SpecId; now: RowState | null; next: LiveState | null }[];
  /** The other open changes at the same head, which share its status. */
  twins: number[];
}

function supposing(settings: Settings | undefined, supposed: Actor | undefined): (facts: Facts) => Facts {
  return (facts) => {
    const { change, now } = facts;
    const said = { type: "comment", id: 0, at: now, body: `/approve ${change.head}`, viaApp: false } as const;
    const added: Comment[] = supposed ? [{ ...said, by: supposed }] : [];
    return {
      ...facts,
      refused: undefined,
      settings: settings ? known(settings) : facts.settings,
      change: { ...change, events: [...change.events, ...added] },
    };
  };
}

function standing(signal: Signal, { stops }: Verdict, facts: Case, voice: Voice): Pick<Weighed, "counts" | "why"> {
  const flaw = whyNot(signal, facts, voice);
  if (flaw !== undefined) return { counts: false, why: flaw };
  if (!facts.approvals.includes(signal)) {
    const paths = valueOr(facts.differences.get(signal.pin ?? ""), undefined);
    const since = paths === undefined ? "" : `; since then: ${some(paths.map(voice.code))}`;
    return { counts: false, why: `it is for an earlier head${since}` };
  }
  const unmet = [...new Set(stops.filter(({ takes }) => takes && !signal.namesHead).map(({ gate }) => gate))];
  const covers =
    signal.pin !== facts.change.head
      ? "it was re-verified, as the head changes the same bytes"
      : signal.namesHead
        ? "it names the head"
        : "the head has not moved since";
  return {
    counts: true,
    why: unmet.length > 0 ? `${covers}, but ${some(unmet)} takes one that names the head` : covers,
  };
}

function signalsOn(verdict: Verdict, facts: Case, voice: Voice, supposed: Actor | undefined): Weighed[] {
  // While the settings are unreadable, an admin's repair is the only signal that is read.
  const { repair } = facts;
  const repairs = (signal: Signal): boolean => signal.at === repair?.at && signal.by === repair.by;
  const offered = facts.signals.filter(({ how, by }) => how !== "merge" || by.kind !== "bot");
  return (offered.length === 0 && repair ? [repair] : offered).map((signal) => ({
    by: signal.by.login,
    how: manner(signal, voice),
    at: new Date(signal.at).toISOString(),
    pin: signal.pin ?? null,
    ...(repairs(signal) && !facts.approvals.includes(signal)
      ? { counts: true, why: "an admin may always approve a change to the settings alone" }
      : { flaw: signal.flaw, ...standing(signal, verdict, facts, voice) }),
    supposed: signal.by === supposed || undefined,
  }));
}

function delegationsOn(facts: Case): Weighed[] {
  const { change, trust, delegation } = facts;
  const records = (["panel", "retention"] as const).flatMap((how) =>
    teamRecords(change, trust, how).map((post) => ({ ...post, how })),
  );
  return records.map(({ by, at, how, record }) => {
    const chosen = delegation?.how === how && delegation.at === at && delegation.pin === record.head;
    const counts = chosen && record.head === change.head;
    const idle =
      how === "panel"
        ? "only staff-engineer's latest panel approves, if it is clean and the change is one spec's plan alone"
        : "only product-manager's latest record approves, if it says where each retired spec's content survives";
    const barred = facts.untrusted
      ? "the change is untrusted"
      : humansOnly(facts) && "the settings keep this approval for humans";
    return {
      by: `${record.agent} (${by.login})`,
      how,
      at: new Date(at).toISOString(),
      pin: record.head,
      counts,
      why: counts ? "it names the head" : chosen ? `the head is now ${short(change.head)}` : barred || idle,
    };
  });
}

async function rowsOf(session: Session, { facts, rows }: Verdict): Promise<Explanation["rows"]> {
  if (facts?.record === undefined) return [];
  // The session's own copy already holds the rows that the gate would write.
  const record = await session.recordFiles().read();
  if (record.kind !== "rows") return [];
  return specsOf(facts.kind).flatMap((id) => {
    const now = stateOf(record.rows, id) ?? null;
    const next = rows.find((move) => includesSpec([move.id], id) && isDue(record.rows, move))?.state ?? null;
    return now || next || facts.specs.has(specKey(id)) ? [{ id, now, next }] : [];
  });
}

function findings(verdict: Verdict, wording: Wording): Pick<Explanation, "gates" | "stops" | "lifted" | "handovers"> {
  const { stops, handovers, facts, approval } = verdict;
  const worded = ({ gate, reason }: Finding): Explanation["lifted"][number] => ({
    gate,
    code: reason.code,
    why: why(reason, wording),
  });
  const stopping = stops.map((stop) => ({ ...worded(stop), state: stop.state }));
  const left = handovers.map((reason) => ({ code: reason.code, why: why(reason, wording) }));
  const raised = facts && approval ? findingsOf(facts).map(worded) : [];
  return {
    gates: [...new Set(stops.map(({ gate }) => gate))],
    stops: stopping,
    lifted: raised.filter((finding) => ![...stopping, ...left].some((other) => other.why === finding.why)),
    handovers: left,
  };
}

/** The verdict that the gate's next run would reach, and everything that went into it. */
export async function explain(
  session: Session,
  glance: Glance,
  { open, voice, settings, approveAs: login }: WhatIf & { open: Glance[]; voice: Voice },
): Promise<Explanation> {
  const supposed: Actor | undefined = login ? { login, kind: login.endsWith("[bot]") ? "bot" : "user" } : undefined;
  if (settings) await session.supposeSettings(settings);
  const suppose = settings || supposed ? supposing(settings, supposed) : undefined;
  const evaluation = await inspect(session, glance, { assumeRows: true, suppose });

  const { verdict } = evaluation;
  const { facts } = verdict;
  const { number, title, url, head, author } = glance;
  const wording = { voice, head, repositoryUrl: session.repo.url, facts };
  const able = facts ? approvers(facts) : [];
  const [main] = verdict.stops;
  if (facts === undefined && main) throw new Error(`#${number} cannot be judged: ${why(main.reason, wording)}`);
  const state = ({ OPEN: "open", CLOSED: "closed", MERGED: "merged" } as const)[glance.state];
  const twins = open.filter(
    (other) => other.head === head && session.repo.gates(other.base) && other.number !== number,
  );
  return {
    number,
    title,
    url,
    state,
    head,
    author: { login: author.login, standing: facts?.trust(author) },
    kind: facts && describeKind(facts.kind),
    verdict: verdict.outcome,
    reason: headline(verdict, wording),
    next: state === "open" ? nextStep(verdict, wording) : undefined,
    waitingOn: state === "open" ? unblockers(verdict) : [],
    ...findings(verdict, wording),
    requirements: verdict.requirements.map((each) => ({ ...each, words: progressWords(each, able, voice) })),
    signals: facts ? signalsOn(verdict, facts, voice, supposed) : [],
    delegations: facts ? delegationsOn(facts) : [],
    // The flawed signals are all listed above, which leaves the near misses.
    hints: facts && state === "open" && main ? hints({ ...facts, signals: [] }, wording) : [],
    rows: await rowsOf(session, verdict),
    twins: state === "open" && facts ? twins.map((twin) => twin.number) : [],
  };
}
