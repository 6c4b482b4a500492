// Which of a repository's CI has to wake the gate. In doubt it does: a missed wake-up is worse than a billed job.
import { isGateCheck } from "../../github/admin/rulesets.ts";
import type { BranchRules } from "../../policy/facts.ts";
import type { Settings } from "../../policy/settings.ts";
import { ciWorkflows, filterAdmits, type Job, literalPattern, type Workflow } from "./workflows.ts";

type RequiredCheck = BranchRules["requiredChecks"][number];

/** The CI that a dispatch workflow listens to. */
export interface Triggers {
  /** Patterns for `workflow_run`, besides Kata's own workflows. */
  wakers: string[];
  /** The contexts of commit statuses. */
  statuses: "all" | string[];
  checkSuites: boolean;
}

/** The CI that it should listen to. */
export interface NeededTriggers extends Omit<Triggers, "wakers"> {
  workflows: Workflow[];
}

export interface Setup {
  workflows: Workflow[];
  /** Those that GitHub runs from no file. Absent offline. */
  fileless?: Workflow[];
  defaultBranch: string;
  settings: Settings;
  /** The checks that GitHub requires. Absent offline. */
  enforced?: RequiredCheck[];
  /** False only where the gate is known to run with `GITHUB_TOKEN`. */
  mayHaveApp: boolean;
}

const actionsAppId = 15368;

export function includesName(names: string[], name: string): boolean {
  return names.some((each) => each.toLowerCase() === name.toLowerCase());
}

/** Those of the settings' `requiredChecks` that GitHub does not require. */
export function unenforced({ requiredChecks }: Settings, enforced: RequiredCheck[]): string[] {
  const names = enforced.map(({ name }) => name);
  return requiredChecks.filter((name) => !isGateCheck(name) && !includesName(names, name));
}

/** GitHub adds a matrix's values to a job's name in brackets, and a called workflow's jobs after a slash. */
function isNamedBy({ name }: RequiredCheck, job: Job): boolean {
  const [check, own] = [name.toLowerCase(), job.name.toLowerCase()];
  return check === own || check.startsWith(`${own} (`) || check.startsWith(`${own} / `);
}

function mayBeNamedBy({ name }: RequiredCheck, job: Job): boolean {
  const expression = job.name.indexOf("${{");
  return expression >= 0 && name.toLowerCase().startsWith(job.name.slice(0, expression).trim().toLowerCase());
}

/** What a job posts with `GITHUB_TOKEN` fires no event, so only its workflow's end tells of it. */
function mayPostChecks({ permissions }: Job): boolean {
  if (typeof permissions !== "object" || permissions === null) return permissions !== "read-all";
  return Object.entries(permissions).some(([scope, level]) => /^(checks|statuses)$/.test(scope) && level === "write");
}

/** `elsewhere`: it may come from something other than a workflow. */
function sourcesOf(check: RequiredCheck, ci: Workflow[]): { workflows: Workflow[]; elsewhere: boolean } {
  const fromOtherApp = check.app !== undefined && check.app !== actionsAppId;
  const isJob = ci.some(({ jobs }) => jobs.some((job) => isNamedBy(check, job)));
  const mayBePosted = !isJob && !fromOtherApp;
  const brings = (job: Job): boolean =>
    isNamedBy(check, job) || mayBeNamedBy(check, job) || (mayBePosted && mayPostChecks(job));
  return {
    workflows: ci.filter(({ jobs }) => jobs.length === 0 || jobs.some(brings)),
    elsewhere: fromOtherApp || !isJob,
  };
}

function ciOf({ workflows, fileless = [], defaultBranch }: Setup): Workflow[] {
  return ciWorkflows([...workflows, ...fileless], defaultBranch);
}

export function neededTriggers(setup: Setup): NeededTriggers {
  const { settings, enforced, mayHaveApp } = setup;
  const ci = ciOf(setup);
  // Another branch may require any check, and need not exist yet.
  const isOpenEnded = settings.checks === "all" || settings.gatedBranches.length > 0;
  if (isOpenEnded || enforced === undefined) return { workflows: ci, statuses: "all", checkSuites: true };

  const gatesOwn = unenforced(settings, enforced).map((name) => ({ name }));
  const merges = settings.autoMerge ?? mayHaveApp;
  if (!merges && gatesOwn.length === 0) return { workflows: [], statuses: [], checkSuites: false };

  const required = [...enforced.filter(({ name }) => !isGateCheck(name)), ...gatesOwn];
  const sources = required.map((check) => sourcesOf(check, ci));
  return {
    workflows: ci.filter((workflow) => sources.some((source) => source.workflows.includes(workflow))),
    statuses: [...new Set(required.map(({ name }) => name))].sort(),
    checkSuites: sources.some(({ elsewhere }) => elsewhere),
  };
}

/** A name or pattern that `kata init` would not write for any CI workflow is the maintainer's, and stays. */
export function fitTriggers(wakers: string[], setup: Setup): Triggers {
  const { workflows, statuses, checkSuites } = neededTriggers(setup);
  const patternsOf = (some: Workflow[]): string[] => some.map(({ name }) => literalPattern(name));
  const known = patternsOf(ciOf(setup));
  const kept = wakers.filter((pattern) => !known.includes(pattern) || patternsOf(workflows).includes(pattern));
  const added = patternsOf(workflows.filter(({ name }) => !filterAdmits(kept, name)));
  return { wakers: [...new Set([...kept, ...added])], statuses, checkSuites };
}

/** What the gate should hear of and does not, in words. */
export function missingTriggers(present: Triggers, needed: NeededTriggers): string[] {
  const unheardStatuses = (heard: string[]): string[] =>
    needed.statuses === "all"
      ? [heard.length > 0 ? "any other commit status" : "a commit status"]
      : needed.statuses.filter((name) => !includesName(heard, name)).map((name) => `the status "${name}"`);
  return [
    ...needed.workflows.filter(({ name }) => !filterAdmits(present.wakers, name)).map(({ name }) => `"${name}"`),
    ...(present.statuses === "all" ? [] : unheardStatuses(present.statuses)),
    ...(needed.checkSuites && !present.checkSuites ? ["another App's checks"] : []),
  ];
}
