// What else in a repository gets in the gate's way, or the gate in its. `kata init` and `kata doctor` both tell of it.
import { posix } from "node:path";
import { dispatchWorkflow } from "../../github/branch.ts";
import { valueOr } from "../../policy/fact.ts";
import { statusContext } from "../../policy/gates/checks.ts";
import { some } from "../../report/voice.ts";
import { appSteps } from "./advice.ts";
import type { Pusher } from "./pushers.ts";
import type { Survey } from "./survey.ts";
import type { Waiter } from "./waiters.ts";

export interface Clash {
  detail: string;
  fix: string;
}

export function inWords({ detail, fix }: Clash): string {
  return `${detail} ${fix}`;
}

function jobNames(found: (Waiter | Pusher)[]): string {
  const lead = found.length > 1 ? "Each of the jobs" : "The job";
  return `${lead} ${some(
    found.map(({ workflow, job }) => `"${job.id}" in ${posix.basename(workflow.path)}`),
    10,
  )}`;
}

export function waiterClash(waiters: Waiter[]): Clash | undefined {
  if (waiters.length === 0) return undefined;
  return {
    detail: `${jobNames(waiters)} waits for every status, and so for ${statusContext}, which waits for it or for an approval. It will time out.`,
    fix: [...new Set(waiters.map(({ fix }) => fix))].join(" "),
  };
}

export function pusherClash(pushers: Pusher[], branch: string): Clash | undefined {
  if (pushers.length === 0) return undefined;
  return {
    detail: `${jobNames(pushers)} seems to push to ${branch}, which a rule that requires ${statusContext} refuses.`,
    fix: "Have it open a pull request, or push with a deploy key or an App of its own that is on the ruleset's bypass list. GITHUB_TOKEN cannot be on it, and the gate's App must not.",
  };
}

export const queueClash: Clash = {
  detail:
    'There is a merge queue and no App. What GITHUB_TOKEN enqueues starts no merge_group run, so the gate enqueues nothing, and a human presses "Merge when ready".',
  fix: `To let the gate enqueue, make a GitHub App. ${appSteps}.`,
};

/** Their files are in another repository, so their names are not known here. */
export function requiredWorkflowClash({ requiredWorkflows }: Survey): Clash | undefined {
  const paths = valueOr(requiredWorkflows, []);
  if (paths.length === 0) return undefined;
  return {
    detail: `A ruleset runs ${some(paths)} from another repository. If that ends last, the change may wait for the schedule.`,
    fix: `Add its name to "workflows:" in ${dispatchWorkflow}; upgrades keep it. If GitHub still wakes nothing, comment /kata recheck.`,
  };
}
