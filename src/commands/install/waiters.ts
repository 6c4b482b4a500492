// Jobs that wait for every status on a commit, and so for the gate's, which waits for them.
import { statusContext } from "../../policy/gates/checks.ts";
import { ciWorkflows, type Job, type Step, type Workflow } from "./workflows.ts";

export interface Waiter {
  workflow: Workflow;
  job: Job;
  fix: string;
}

/** Most such actions read check runs alone, and never see a commit status. */
function fixFor({ uses = "", run = "", with: inputs = {} }: Step): string | undefined {
  if (/^upsidr\/merge-gatekeeper@/i.test(uses)) return `Add ${statusContext} to that step's "ignored".`;
  if (/^wechuli\/allcheckspassed@/i.test(uses)) {
    const readsAll = String(inputs.include_status_commits) === "true" && inputs.checks_include === undefined;
    return readsAll ? `Add ${statusContext} to that step's "checks_exclude".` : undefined;
  }
  const script = `${run}\n${inputs.script ?? ""}`;
  const readsStatuses = /getCombinedStatusForRef|listCommitStatusesForRef|commits\/[^\n/]+\/status|gh pr checks/.test(
    script,
  );
  const waits = readsStatuses && /--watch|\bsleep\b|setTimeout/.test(script);
  return waits ? `Make that script leave out ${statusContext}.` : undefined;
}

export function waitersAmong(workflows: Workflow[], defaultBranch: string): Waiter[] {
  return ciWorkflows(workflows, defaultBranch).flatMap((workflow) =>
    workflow.jobs.flatMap((job) => {
      const fix = job.steps?.map(fixFor).find(Boolean);
      return fix === undefined || JSON.stringify(job).includes(statusContext) ? [] : [{ workflow, job, fix }];
    }),
  );
}
