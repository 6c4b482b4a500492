import { checkOf } from "../github/checks.ts";
import { early } from "../github/detail.ts";
import { UnreadableError } from "../github/errors.ts";
import { type Glance, readGlance } from "../github/glance.ts";
import { firstPostedViaApp, labellings, postedViaApp, readLabelEvents } from "../github/timeline.ts";
import type { Change, Comment } from "../policy/change.ts";
import type { Fact } from "../policy/fact.ts";
import type { BranchRules, Facts, SpecFolder, TestMerge } from "../policy/facts.ts";
import { blocked } from "../policy/finding.ts";
import { statusContext } from "../policy/gates/checks.ts";
import { judge } from "../policy/judge.ts";
import { includesSpec, specsInBody } from "../policy/kind.ts";
import { isCancelled, type SpecId, specKey, stateOf } from "../policy/rows.ts";
import { readTitle } from "../policy/title.ts";
import { trustUnder } from "../policy/trust.ts";
import { bareVerdict, handedOver, passes, stopped, stopsFor, type Verdict } from "../policy/verdict.ts";
import { unattributed, type Want, wanted } from "../policy/wanted.ts";
import { attempt, type Dossier, noteFailure } from "./dossier.ts";
import { differencesBetween, testMergeFiles } from "./proofs.ts";
import { type Reading, readChange } from "./read-change.ts";
import { rosterOf, type Session } from "./session.ts";
import { lastCancellation, mergedNaming } from "./terminal.ts";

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

type Patch = (facts: Facts) => Facts;

/** Starts what the title and the checks suggest will be wanted. The session remembers the answers. */
function anticipate(session: Session, { glance, repo }: Dossier, eager: boolean): void {
  const title = readTitle(glance.title);
  const { whole, partial } = specsInBody(glance.body);
  const ids = [...title.specs, ...whole, ...partial, ...title.references.filter((id) => repo.specs.has(specKey(id)))];
  const folders = ids.slice(0, 3).flatMap((id) => repo.specs.get(specKey(id)) ?? []);
  const settled = glance.checks.nodes.every((node) => {
    const check = node && checkOf(node, session.job);
    return check?.own || check?.name === statusContext || check?.state === "success" || check?.state === "neutral";
  });
  const mayPass = eager && settled && !glance.draft && glance.state === "OPEN";
  const { author, testMerge } = glance;

  if (ids.length > 0 && repo.settings.known) void session.record();
  for (const { oid } of folders) early(true, () => session.trees.files(oid));
  early(mayPass, () => session.installedAt());
  early(mayPass && testMerge !== undefined, () => session.trees.compare(repo.tip, testMerge ?? ""));
  early(session.ranking.known && trustUnder(repo.settings, rosterOf(session))(author) === "unknown", () =>
    session.access(author.login.toLowerCase()),
  );
}

/** Whether GitHub bears out a terminal row. */
async function proveTerminal(session: Session, facts: Facts, id: SpecId): Promise<boolean> {
  if (facts.record?.kind === "rows" && isCancelled(stateOf(facts.record.rows, id))) {
    return (await lastCancellation(session, id))?.undo === false;
  }
  let unread: number | undefined;
  for (const number of (await mergedNaming(session, id)).slice(0, 20)) {
    if (number === facts.change.number) continue;
    const glance = await readGlance(session.github, number);
    // A retention is never an implementation, and judging one would send this search round in a circle.
    if (glance.base !== session.repo.defaultBranch || readTitle(glance.title).type === "retention") continue;
    const { verdict, shaky } = await gather(session, glance);
    const implemented = verdict.facts?.kind.implemented.map((each) => each.id) ?? [];
    if (verdict.authorised && includesSpec(implemented, id)) return true;
    if (shaky) unread = number;
  }
  if (unread !== undefined) throw new UnreadableError(`#${unread}, which may implement spec ${id}, could not be read.`);
  return false;
}

async function supply(session: Session, dossier: Dossier, reading: Reading, facts: Facts, want: Want): Promise<Patch> {
  const { trees } = session;
  const { head, number } = reading.change;
  const read = <T>(request: Promise<T>): Promise<Fact<T>> => attempt(session, dossier, request);
  const set =
    (patch: Partial<Facts>): Patch =>
    (given) => ({ ...given, ...patch });
  const queued = dossier.repo.queue.find((entry) => entry.number === number);
  switch (want.fact) {
    case "record": {
      const record = await session.record();
      if (record.kind === "failed" || record.kind === "denied") noteFailure(session, dossier, record.problem);
      if (record.kind === "damaged" || (record.kind === "missing" && facts.specs.size > 0))
        session.warnings.add(record.problem);
      return set({ record });
    }
    case "installedAt":
      return set({ installedAt: await read(session.installedAt()) });
    case "proposedSettings": {
      const { mergeCommit, testMerge } = reading.detail;
      const outcome =
        queued?.head ??
        (reading.change.merge ? mergeCommit : testMerge?.parents[1] === head ? testMerge : undefined)?.oid;
      const branch = await read(session.branchAt(outcome ?? head));
      return set({ proposedSettings: branch.known ? branch.value.settings : branch });
    }
    case "testMerge": {
      const files = await read<Awaited<ReturnType<typeof testMergeFiles>>>(
        queued?.base && queued.head
          ? trees.changed(queued.base, queued.head)
          : testMergeFiles(trees, { tip: reading.base, head, commit: reading.detail.testMerge }),
      );
      return set({ testMerge: (files.known && files.value === "stale" ? "stale" : files) as TestMerge });
    }
    case "access": {
      const access = await read(session.access(want.login));
      return (given) => ({
        ...given,
        roster: { ...given.roster, access: new Map(given.roster.access).set(want.login, access) },
      });
    }
    case "specFiles": {
      const folders = await Promise.all(
        (reading.branch.specs.get(specKey(want.id)) ?? []).map(
          async ({ name, oid }): Promise<SpecFolder> => ({ name, files: await trees.files(oid) }),
        ),
      );
      return (given) => ({ ...given, specs: new Map(given.specs).set(specKey(want.id), folders) });
    }
    case "differences": {
      const paths = await read(differencesBetween(trees, reading.base, want.pin, head));
      return (given) => ({ ...given, differences: new Map(given.differences).set(want.pin, paths) });
    }
    case "terminal": {
      const proof = await read(proveTerminal(session, facts, want.id));
      return (given) => ({ ...given, terminal: new Map(given.terminal).set(specKey(want.id), proof) });
    }
  }
}

/** GitHub does not say what was required then. A check that never reported on the change is taken to be newer. */
function rulesAtMerge(rules: BranchRules, { checks }: Change): BranchRules {
  const reported = new Set(checks.map(({ name }) => name));
  return {
    ...rules,
    requiredChecks: rules.requiredChecks.flatMap(({ name }) => (reported.has(name) ? [{ name }] : [])),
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

  async function settle(reading: Reading, given: Facts): Promise<{ verdict: Verdict; facts: Facts }> {
    for (let facts = given; ; ) {
      const verdict = judge(facts);
      const judged = verdict.facts;
      const wants = judged ? wanted(verdict, judged) : [];
      const unasked = judged ? unattributed(judged) : [];
      if (wants.length + unasked.length > 0) {
        const supplying = Promise.all(wants.map((want) => supply(session, dossier, reading, facts, want)));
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
      rules: change.merge ? rulesAtMerge(repo.rules, change) : repo.rules,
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
