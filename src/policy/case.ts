import { agentOf, directorsOf, isAgentActor } from "./agents.ts";
import { withCancellations } from "./cancellations.ts";
import type { Actor, Change } from "./change.ts";
import { countedResults, type Result } from "./check-results.ts";
import { authorsOf, sameContent } from "./contents.ts";
import { type Delegation, delegationOn } from "./delegations.ts";
import { valueOr } from "./fact.ts";
import type { Facts } from "./facts.ts";
import { headAge, type PushLog, pushLog } from "./heads.ts";
import { type Kind, kindOf } from "./kind.ts";
import { type Layout, layoutOf } from "./layouts.ts";
import { allExempt, isSettingsPath } from "./paths.ts";
import { meets, type Requirement, requirementsOf } from "./requirements.ts";
import type { Rows } from "./rows.ts";
import { defaultSettings, type Settings } from "./settings.ts";
import { type Scene, type Signal, signalsIn } from "./signals.ts";
import { isAdmin, type Trust, trustUnder, writerUnder } from "./trust.ts";

/** The facts, and what every gate would otherwise derive from them. */
export interface Case extends Facts {
  /** The settings, or the defaults while those are unreadable. */
  policy: Settings;
  layout: Layout;
  rows: Rows;
  trust: Trust;
  kind: Kind;
  log: PushLog;
  headAge: number;
  /** What counts of the head's checks and runs. */
  results: Result[];
  isWriter(actor: Actor): boolean;
  /** Whoever opened it, pushed content to it, or directed its agent. */
  authors: Actor[];
  /** Set for an agent's change. */
  agent?: { name?: string };
  /** The setting as it applies to these paths. */
  humanApproval: Settings["humanApproval"];
  /** What it takes to approve it. The count comes first. */
  requirements: Requirement[];
  /** Its author and pushers who are not trusted, whether or not their push changed any content. */
  strangers: Actor[];
  untrusted: boolean;
  signals: Signal[];
  /** The signals that cover the head, directly or by re-verification. */
  approvals: Signal[];
  /** Those meet every requirement. */
  isApproved: boolean;
  delegation?: Delegation;
  /** An admin's head-naming approval of a change that touches only the settings and leaves them readable. */
  repair?: Signal;
}

export function onlySettings(kind: Kind, change: Change): boolean {
  return !change.truncated && kind.paths.length > 0 && kind.paths.every(isSettingsPath);
}

function repairIn(facts: Facts, kind: Kind, scene: Scene): Signal | undefined {
  if (!onlySettings(kind, facts.change) || !facts.proposedSettings?.known) return undefined;
  const policy = valueOr(facts.settings, defaultSettings);
  const trust: Trust = (actor) =>
    isAdmin(actor, facts.roster) && !isAgentActor(actor, policy) ? "human" : "untrusted";
  return signalsIn({ ...scene, trust, selfApproval: true, accepted: [...scene.accepted, "command"] }).findLast(
    (signal) => signal.flaw === undefined && signal.namesHead && signal.pin === facts.change.head,
  );
}

function covers(facts: Facts, { flaw, pin }: Signal): boolean {
  return flaw === undefined && pin !== undefined && sameContent(facts, pin);
}

/** Whether `humanApproval` asks for a human here, whatever kind of change it is. */
export function alwaysNeedsHuman({ humanApproval, agent }: Pick<Case, "humanApproval" | "agent">): boolean {
  return humanApproval === "all" || (humanApproval === "agents" && agent !== undefined);
}

/** No record of the team's can approve it in a human's place. */
export function humansOnly(
  facts: Pick<Case, "humanApproval" | "agent" | "policy" | "kind" | "requirements" | "codeowners">,
): boolean {
  const { policy, kind, requirements, codeowners } = facts;
  const owned = policy.codeOwners && (!codeowners?.known || requirements.some(({ why }) => why === "codeOwners"));
  return alwaysNeedsHuman(facts) || owned || (policy.planApproval === "human" && kind.highestPhase === "plan");
}

export function caseOf(facts: Facts): Case {
  const { change, now, specs } = facts;
  const policy = valueOr(facts.settings, defaultSettings);
  const rows: Rows = facts.record?.kind === "rows" ? withCancellations(facts.record.rows, facts) : new Map();
  const trust = trustUnder(facts.settings, facts.roster);
  const merged = typeof facts.testMerge === "string" ? [] : valueOr(facts.testMerge, []);
  const layout = layoutOf(policy);
  const kind = kindOf({ ...change, files: [...change.files, ...merged] }, { ...facts, layout, rows });
  const log = pushLog(change, trust, now);

  const isWriter = writerUnder(trust, facts.roster);
  const writers = authorsOf(facts);
  const authors = [...writers, ...directorsOf(change, policy)];
  const agent =
    agentOf(change, writers, policy, (login) => trust({ login, kind: "bot" }) === "team") ??
    (log.state === "unreadable" ? {} : undefined);
  const wrote = {
    agent: agent !== undefined || log.state !== "whole",
    person: log.state !== "whole" || writers.some((actor) => !isAgentActor(actor, policy)),
  };
  const requirements = requirementsOf({ ...facts, kind, policy, trust }, wrote);
  const humanApproval =
    !change.truncated && allExempt(kind.paths, policy.exemptPaths) ? "phases" : policy.humanApproval;
  const pushers = valueOr(change.pushes, []).map(({ by }) => by);
  const strangers = [change.author, ...pushers].filter((actor) => !["human", "team"].includes(trust(actor)));
  const untrusted = strangers.length > 0 || log.state === "unreadable";
  const scene = {
    change,
    log,
    trust,
    isWriter,
    authors,
    untrusted,
    selfApproval: policy.selfApproval,
    accepted: policy.approvalSignals,
    phase: kind.highestPhase,
  };
  const signals = facts.settings.known ? signalsIn(scene) : [];
  const approvals = signals.filter((signal) => covers(facts, signal));
  const mayDelegate =
    facts.settings.known &&
    !untrusted &&
    log.state === "whole" &&
    !humansOnly({ ...facts, policy, kind, humanApproval, agent, requirements });

  return {
    ...facts,
    policy,
    layout,
    rows,
    trust,
    kind,
    log,
    headAge: headAge(change, log, trust, now),
    results: countedResults({ ...facts, policy }),
    isWriter,
    authors,
    agent,
    humanApproval,
    requirements,
    strangers,
    untrusted,
    signals,
    approvals,
    isApproved: meets({ ...facts, log, policy, authors, requirements }, approvals),
    delegation: mayDelegate
      ? delegationOn(change, kind, { trust, settings: policy, specs, app: facts.roster.app })
      : undefined,
    repair: repairIn(facts, kind, scene),
  };
}

/** In lower case. Under `selfApproval: false`, two of them pass the change by both approving. */
export function trustedAuthors({ authors, trust }: Case): string[] {
  return [...new Set(authors.filter((author) => trust(author) === "human").map(({ login }) => login.toLowerCase()))];
}
