import { withCancellations } from "./cancellations.ts";
import type { Actor, Change } from "./change.ts";
import { countedResults, type Result } from "./check-results.ts";
import { authorsOf, sameContent } from "./contents.ts";
import { type Delegation, delegationOn } from "./delegations.ts";
import { valueOr } from "./fact.ts";
import type { Facts } from "./facts.ts";
import { headAge, type PushLog, pushLog } from "./heads.ts";
import { type Kind, kindOf } from "./kind.ts";
import { isSettingsPath } from "./paths.ts";
import type { Rows } from "./rows.ts";
import { defaultSettings, type Settings } from "./settings.ts";
import { type Scene, type Signal, signalsIn } from "./signals.ts";
import { isAdmin, type Trust, trustUnder, writerUnder } from "./trust.ts";

/** The facts, and what every gate would otherwise derive from them. */
export interface Case extends Facts {
  /** The settings, or the defaults while those are unreadable. */
  policy: Settings;
  rows: Rows;
  trust: Trust;
  kind: Kind;
  log: PushLog;
  headAge: number;
  /** What counts of the head's checks and runs. */
  results: Result[];
  isWriter(actor: Actor): boolean;
  authors: Actor[];
  /** Its author and pushers who are not trusted, whether or not their push changed any content. */
  strangers: Actor[];
  untrusted: boolean;
  signals: Signal[];
  /** The signals that cover the head, directly or by re-verification. */
  approvals: Signal[];
  delegation?: Delegation;
  /** An admin's head-naming approval of a change that touches only the settings and leaves them readable. */
  repair?: Signal;
}

export function onlySettings(kind: Kind, change: Change): boolean {
  return !change.truncated && kind.paths.length > 0 && kind.paths.every(isSettingsPath);
}

function repairIn(facts: Facts, kind: Kind, scene: Scene): Signal | undefined {
  if (!onlySettings(kind, facts.change) || !facts.proposedSettings?.known) return undefined;
  const trust: Trust = (actor) => (isAdmin(actor, facts.roster) ? "human" : "untrusted");
  return signalsIn({ ...scene, trust, selfApproval: true }).findLast(
    (signal) => signal.flaw === undefined && signal.namesHead && signal.pin === facts.change.head,
  );
}

function covers(facts: Facts, { flaw, pin }: Signal): boolean {
  return flaw === undefined && pin !== undefined && sameContent(facts, pin);
}

export function caseOf(facts: Facts): Case {
  const { change, now, specs } = facts;
  const policy = valueOr(facts.settings, defaultSettings);
  const rows: Rows = facts.record?.kind === "rows" ? withCancellations(facts.record.rows, facts) : new Map();
  const trust = trustUnder(facts.settings, facts.roster);
  const merged = typeof facts.testMerge === "string" ? [] : valueOr(facts.testMerge, []);
  const kind = kindOf({ ...change, files: [...change.files, ...merged] }, specs, rows);
  const log = pushLog(change, trust, now);

  const isWriter = writerUnder(trust, facts.roster);
  const authors = authorsOf(facts);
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
    phase: kind.highestPhase,
  };
  const signals = facts.settings.known ? signalsIn(scene) : [];
  const mayDelegate = facts.settings.known && !untrusted && log.state === "whole" && policy.humanApproval !== "all";

  return {
    ...facts,
    policy,
    rows,
    trust,
    kind,
    log,
    headAge: headAge(change, log, trust, now),
    results: countedResults({ ...facts, policy }),
    isWriter,
    authors,
    strangers,
    untrusted,
    signals,
    approvals: signals.filter((signal) => covers(facts, signal)),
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
