// From everything that has run on a head to the results that stand.
import { type Check, eventsOf, statusContext, type WorkflowRun } from "./change.ts";
import { fitsPattern, isLegOf, nameKey, sameName } from "./check-names.ts";
import type { BranchRules, Facts } from "./facts.ts";
import type { Settings } from "./settings.ts";

type Scene = Pick<Facts, "change" | "rules" | "proposedSettings"> & { policy: Settings };

export type Required = BranchRules["requiredChecks"][number];

export interface Result extends Omit<Check, "state"> {
  /** `broken` is a run that failed with no job to show for it. `draft` is a required check skipped for a draft. */
  state: Check["state"] | "broken" | "draft";
  /** It stands for a whole run, and has its workflow's name. */
  whole?: true;
}

/** Whether a change's own settings drop a required check. */
export function isDropped({ policy, proposedSettings }: Scene, name: string): boolean {
  const lists = ({ requiredChecks }: Settings): boolean => requiredChecks.some((other) => sameName(other, name));
  return proposedSettings?.known === true && lists(policy) && !lists(proposedSettings.value);
}

/** A change that drops one is held to its own list too, so a check that it renames must pass under the new name. */
export function requiredChecks(facts: Scene): Required[] {
  const { policy, rules, proposedSettings } = facts;
  const renames = proposedSettings?.known && policy.requiredChecks.some((name) => isDropped(facts, name));
  const names = [...policy.requiredChecks, ...(renames ? proposedSettings.value.requiredChecks : [])];
  return [...names.map((name) => ({ name })), ...rules.requiredChecks].filter(
    ({ name }) => !sameName(name, statusContext),
  );
}

/** A status or a hidden App does not say who posted it, so GitHub is left to enforce that part of its own rule. */
export function satisfies(result: Result, { name, app }: Required): boolean {
  return !result.whole && sameName(result.name, name) && (app === undefined || (result.app ?? app) === app);
}

/** A workflow sees the change as it was when its run was created. */
function ranOnDraft({ change }: Scene, { run, startedAt }: Check): boolean {
  const turns = [...eventsOf(change, "drafted"), ...eventsOf(change, "readied")].sort((a, b) => a.at - b.at);
  const next = turns.find(({ at }) => at > (run?.createdAt ?? startedAt));
  return next === undefined ? change.draft : next.type === "readied";
}

function isLatest(runs: WorkflowRun[], run: WorkflowRun): boolean {
  return !runs.some(({ path, event, id }) => path === run.path && event === run.event && id > run.id);
}

/** A skipped matrix job, and each required leg that it stands for. */
function withLegs(check: Check, required: Required[]): Check[] {
  const legs = check.state === "skipped" && check.run ? required.filter(({ name }) => isLegOf(name, check.name)) : [];
  return [check, ...legs.map(({ name }) => ({ ...check, name }))];
}

/** A later attempt replaces an earlier one. A required check is not let off by being skipped afterwards. */
function standingChecks(facts: Scene, required: Required[]): Result[] {
  const { checks, runs } = facts.change;
  const isRequired = (result: Result): boolean => required.some((each) => satisfies(result, each));
  const attempts = checks.flatMap((check) => withLegs(check, required)).sort((a, b) => a.attempt - b.attempt);
  const superseded = new Set(runs.filter((it) => it.state === "cancelled" && !isLatest(runs, it)).map(({ id }) => id));
  const standing = new Map<string, Result>();
  const keyOf = ({ source, name }: Check): string => `${source}\n${nameKey(name)}`;
  const isSuperseded = ({ run }: Result): boolean => run !== undefined && superseded.has(run.id);
  for (const check of attempts) {
    const earlier = standing.get(keyOf(check));
    if (check.state !== "skipped" || !isRequired(check)) standing.set(keyOf(check), check);
    else if (earlier === undefined || earlier.state === "draft")
      standing.set(keyOf(check), ranOnDraft(facts, check) ? { ...check, state: "draft" } : check);
    else if (isSuperseded(earlier) && !isSuperseded(check)) standing.set(keyOf(check), { ...earlier, run: check.run });
  }
  return [...standing.values()].filter((result) => !isSuperseded(result));
}

const toldByJob: Record<WorkflowRun["state"], Check["state"][]> = {
  running: ["running", "held"],
  held: ["held"],
  cancelled: ["cancelled"],
  failure: ["failure", "cancelled"],
  success: [],
  skipped: [],
  neutral: [],
};

/** The runs whose state none of their jobs shows: they have not started, are between jobs, or never had one. */
function wholeRuns({ change: { checks, runs } }: Scene): Result[] {
  return runs.flatMap((run): Result[] => {
    const told = toldByJob[run.state];
    const isTold = told.length === 0 || checks.some((job) => job.run?.id === run.id && told.includes(job.state));
    if (isTold || !isLatest(runs, run)) return [];
    const { workflow: name, id: attempt, own, movedAt: startedAt } = run;
    const state = run.state === "failure" ? "broken" : run.state;
    return [{ name, source: run.path, attempt, state, own, startedAt, run, whole: true }];
  });
}

/** One push can start a workflow for two events, and a concurrency group then cancels one of the runs. */
function isReplacedByTwin(
  { change: { runs } }: Scene,
  results: Result[],
  { state, run, name, whole }: Result,
): boolean {
  if (state !== "cancelled" || run === undefined) return false;
  const isTwin = (other?: Check["run"]): boolean => other?.path === run.path && other.event !== run.event;
  const takesOver = (other: Pick<Result, "state">): boolean => other.state === "success" || other.state === "running";
  if (whole) return runs.some((other) => isTwin(other) && takesOver(other));
  return results.some(
    (other) => isTwin(other.run) && takesOver(other) && (sameName(other.name, name) || isLegOf(other.name, name)),
  );
}

/** Whether a run that says nothing by its jobs may be why a required check is not in. */
function mayOweRequired(results: Result[], required: Required[], { run, state }: Result): boolean {
  const reported = results.filter((result) => required.some((each) => satisfies(result, each)));
  const ofWorkflow = reported.filter((result) => result.run?.path === run?.path);
  if (ofWorkflow.length > 0) return state !== "cancelled" && !ofWorkflow.some((result) => result.run?.id === run?.id);
  return state !== "running" && required.some((each) => !reported.some((result) => satisfies(result, each)));
}

/** The results that count. A required check cannot be ignored. */
export function countedResults(facts: Scene): Result[] {
  const { checks, ignoredChecks } = facts.policy;
  const required = requiredChecks(facts);
  const results = [...standingChecks(facts, required), ...wholeRuns(facts)].filter(
    ({ own, name }) => !own && !sameName(name, statusContext),
  );
  const isIgnored = ({ name, run }: Result): boolean =>
    ignoredChecks.some((pattern) => fitsPattern(name, pattern) || (run && fitsPattern(run.workflow, pattern)));
  const isRequired = (result: Result): boolean => required.some((each) => satisfies(result, each));
  // A job is skipped when one that it needs has failed.
  const skipping = results.flatMap((result) => (result.state === "skipped" && isRequired(result) ? [result.run] : []));
  const mayHaveCausedSkip = ({ state, run }: Result): boolean =>
    (state === "failure" || state === "cancelled") && run !== undefined && skipping.some((it) => it?.id === run.id);
  const counts = (result: Result): boolean => {
    if (isRequired(result)) return true;
    if (isIgnored(result)) return false;
    if (checks === "all" || required.length === 0 || mayHaveCausedSkip(result)) return true;
    return result.whole === true && mayOweRequired(results, required, result);
  };
  return results.filter((result) => counts(result) && !isReplacedByTwin(facts, results, result));
}
