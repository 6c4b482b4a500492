// The events that tell of other workflows' runs and of checks.
import { latestResults } from "../model/checks.ts";
import type { Account, CheckRun, Happening, World } from "../world.ts";
import { fromAppCheck, type Head, headAt, onDefaultBranch, pullsAt, type WorkflowEvent } from "./events.ts";
import { commitPayload, repositoryPayload, userPayload } from "./payloads.ts";

export interface WorkflowRun {
  id: number;
  name: string;
  path: string;
  title: string;
  event: string;
  actor: Account;
  head: Head;
  /** The events that led to it through `workflow_run`, ending with its own. */
  chain: string[];
}

const mostChained = 3;

export function runEvents(world: World, run: WorkflowRun, action: string, conclusion?: string): WorkflowEvent[] {
  const { id, name, path, head, actor, chain } = run;
  if (chain.length > mostChained) return [];
  const workflow_run = {
    id,
    name,
    path,
    event: run.event,
    display_title: run.title,
    status: action === "requested" ? "queued" : action,
    conclusion: conclusion ?? null,
    run_attempt: 1,
    check_suite_id: id,
    head_sha: head.sha,
    head_branch: head.branch,
    head_commit: commitPayload(world, head.sha),
    head_repository: repositoryPayload(world, head.repository),
    repository: repositoryPayload(world),
    pull_requests: pullsAt(world, head),
    actor: userPayload(actor),
    triggering_actor: userPayload(actor),
  };
  const event = onDefaultBranch(world, "workflow_run", actor, { action, workflow: { name, path }, workflow_run });
  return [{ ...event, workflow: name, branch: head.branch, chain }];
}

/** Undefined while one of them runs. */
function conclusionOf(runs: CheckRun[]): string | undefined {
  const has = (state: string): boolean => runs.some((run) => run.state === state);
  if (has("pending")) return undefined;
  return ["failure", "timed_out", "cancelled", "success", "neutral", "skipped"].find(has);
}

/** A story reports its CI as checks. The first of a workflow starts its run, and the last to end completes it. */
export function checkEvents(world: World, happening: Happening & { kind: "check" }): WorkflowEvent[] {
  const { commit, run: check } = happening;
  const { suite } = check;
  const inSuite = (other: { type: string }): other is CheckRun => "suite" in other && other.suite === suite;
  const attempts = world.checkRuns.get(commit)?.filter(inSuite) ?? [];
  const conclusion =
    !happening.created || attempts.at(-1) === check
      ? conclusionOf(latestResults(world, commit).filter(inSuite))
      : undefined;
  if (!suite.workflow) return fromAppCheck(world, happening, conclusion);
  const head = headAt(world, commit);
  const change = world.changes().findLast(({ source, branch }) => source === head.repository && branch === head.branch);
  const pusher = head.repository.pushes.findLast(({ after }) => after === commit)?.by;
  const run: WorkflowRun = {
    ...suite.workflow,
    id: suite.id,
    title: change?.title ?? suite.workflow.name,
    // CI that ran after GITHUB_TOKEN's push was started by a person.
    actor: pusher && pusher !== happening.by ? pusher : world.account("ada"),
    head,
    chain: [suite.workflow.event],
  };
  const beginning = happening.created && attempts[0] === check ? ["requested", "in_progress"] : [];
  return [
    ...beginning.flatMap((action) => runEvents(world, run, action)),
    ...(conclusion ? runEvents(world, run, "completed", conclusion) : []),
  ];
}
