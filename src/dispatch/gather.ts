import { early } from "../github/pulls/detail.ts";
import type { Glance } from "../github/pulls/glance.ts";
import { firstPostedViaApp, labellings, postedViaApp, readLabelEvents } from "../github/pulls/timeline.ts";
import type { Check, Comment } from "../policy/change.ts";
import type { BranchRules, Facts } from "../policy/facts.ts";
import { blocked } from "../policy/finding.ts";
import { judge } from "../policy/judge.ts";
import { bareVerdict, handedOver, passes, stopped, stopsFor, type Verdict } from "../policy/verdict.ts";
import { unattributed, wanted } from "../policy/wanted.ts";
import { type Dossier, noteFailure } from "./dossier.ts";
import { type Reading, readChange } from "./read-change.ts";
import { rosterOf, type Session } from "./session.ts";
import { anticipate, supply } from "./supply.ts";

export interface Gathered extends Dossier {
  /** Judges the change again on altered facts, reading whatever those make relevant. */
  rejudge(alter: (facts: Facts) => Facts): Promise<void>;
}

export interface GatherOptions {
  /** Open changes, among them any that this one is stacked on. */
  open?: readonly Glance[];
  /** Spend a few requests on what may be needed, to save round trips. */
  eager?: boolean;
}

/** GitHub does not say what was required then. A check that never reported on the change is taken to be newer. */
function rulesAtMerge(rules: BranchRules, checks: Check[]): BranchRules {
  const reported = new Set(checks.map(({ name }) => name.toLowerCase()));
  return {
    ...rules,
    requiredChecks: rules.requiredChecks.flatMap(({ name }) => (reported.has(name.toLowerCase()) ? [{ name }] : [])),
  };
}

/** Any other change that passes is read afresh, and eagerly, before its status is set. */
function goesGreen({ outcome }: Verdict, { queued }: Glance): boolean {
  return outcome === "handover" || (outcome === "ready" && queued);
}

/** A trusted human's `hold` stands although its label has been deleted from the repository. */
async function withDeletedLabels({ github }: Session, { detail }: Reading, facts: Facts): Promise<Facts> {
  const { change } = facts;
  const lost = labellings([], await readLabelEvents(github, change.number));
  detail.labelEventsRead = true;
  return { ...facts, change: { ...change, events: [...change.events, ...lost].sort((a, b) => a.at - b.at) } };
}

/** Reads one change, and then only the further facts that its verdict turns out to depend on. Never throws. */
export async function gather(session: Session, glance: Glance, options: GatherOptions = {}): Promise<Gathered> {
  const { open = [], eager = false } = options;
  const { github, repo } = session;
  const number = glance.number;
  const dossier: Gathered = {
    glance,
    repo,
    shaky: false,
    verdict: bareVerdict(glance, "ignored"),
    rejudge: async () => {},
  };
  if (glance.base !== repo.defaultBranch) return dossier;

  const fail = (error: unknown): void => {
    const finding = blocked("facts", { code: "unreadable", problem: noteFailure(session, dossier, error) });
    dossier.verdict = {
      ...stopped(bareVerdict(glance, "blocked"), [finding]),
      ...(glance.merge && { outcome: "merged" }),
    };
  };
  const spoken = eager && glance.latestComments.some(({ by }) => by.kind === "user");
  const firstViaApp = early(spoken, async () =>
    spoken ? firstPostedViaApp(github, number) : new Map<number, boolean>(),
  );
  const askViaApp = async (comment: Comment): Promise<void> => {
    comment.viaApp = (await firstViaApp()).get(comment.id) ?? (await postedViaApp(github, comment.id));
  };

  const consult = (other: Glance): Promise<Dossier> => gather(session, other);

  async function settle(reading: Reading, given: Facts): Promise<{ verdict: Verdict; facts: Facts }> {
    for (let facts = given; ; ) {
      const verdict = judge(facts);
      const judged = verdict.facts;
      const wants = judged ? wanted(verdict, judged) : [];
      const unasked = judged ? unattributed(judged) : [];
      if (wants.length + unasked.length > 0) {
        const supplying = Promise.all(wants.map((want) => supply({ session, dossier, reading, consult }, facts, want)));
        const [patches] = await Promise.all([supplying, Promise.all(unasked.map(askViaApp))]);
        facts = patches.reduce((patched, patch) => patch(patched), facts);
      } else if (goesGreen(verdict, glance) && !reading.detail.labelEventsRead) {
        facts = await withDeletedLabels(session, reading, facts);
      } else return { verdict, facts };
    }
  }

  /** The changes ahead in the queue land first, so their settings and specs can stop this one. They allow nothing. */
  async function behindOthers(reading: Reading, facts: Facts, verdict: Verdict): Promise<Verdict> {
    const base = repo.queue.find((entry) => entry.number === number)?.base;
    if (base === undefined || base === repo.tip || !passes(verdict)) return verdict;
    const branch = await session.branchAt(base);
    const { verdict: later } = await settle(
      { ...reading, branch },
      { ...facts, settings: branch.settings, specs: branch.specs },
    );
    dossier.later = later;
    const [reason] = verdict.outcome === "ready" ? later.handovers : [];
    return stopped(reason ? handedOver(verdict, reason) : verdict, later.stops);
  }

  async function decide(reading: Reading, given: Facts): Promise<void> {
    const { verdict, facts } = await settle(reading, given);
    dossier.verdict = await behindOthers(reading, facts, verdict);
    dossier.shaky ||= repo.settingsDown || stopsFor(dossier.verdict, "people-unknown");
    dossier.rejudge = (alter) => decide(reading, alter(facts)).catch(fail);
  }

  try {
    anticipate(session, dossier, eager);
    const reading = await readChange(session, dossier, eager);
    const { change, branch, detail } = reading;
    dossier.detail = detail;
    await decide(reading, {
      now: change.merge?.at ?? github.now(),
      change,
      settings: branch.settings,
      roster: rosterOf(session),
      rules: change.merge ? rulesAtMerge(repo.rules, detail.checks) : repo.rules,
      specs: branch.specs,
      beneath: open.filter((other) => other.head !== glance.head && detail.commits.includes(other.head)),
      differences: new Map(),
      terminal: new Map(),
    });
  } catch (error) {
    fail(error);
  }
  return dossier;
}
