import type { RunOptions } from "../dispatch/run.ts";
import { type RestUser, restActor } from "../github/actors.ts";

interface Payload {
  sender?: RestUser;
  pull_request?: { number: number };
  issue?: { number: number; pull_request?: unknown };
  merge_group?: { head_sha?: string; head_ref?: string };
  workflow_run?: {
    head_branch?: string;
    event?: string;
    path?: string;
    head_sha?: string;
    check_suite_id?: number;
    display_title?: string;
    pull_requests?: { number: number }[];
  };
  check_suite?: { id?: number; head_sha?: string };
  check_run?: { check_suite?: Payload["check_suite"] };
  context?: string;
  sha?: string;
}

/** What an event hints at. No decision rests on it. */
export interface Hint
  extends Pick<RunOptions, "trigger" | "groupHead" | "groupBase" | "sender" | "number" | "head" | "ended"> {
  warning?: string;
}

const expected = `workflow_run issue_comment status check_suite check_run push gollum schedule workflow_dispatch
  repository_dispatch pull_request pull_request_review pull_request_review_comment pull_request_target
  merge_group`.split(/\s+/);

const groupBranch = /^(?:refs\/heads\/)?gh-readonly-queue\/(.+)\/pr-\d+-\w+$/;

const triggers: Record<string, Hint["trigger"]> = { schedule: "schedule", workflow_dispatch: "manual", gollum: "wiki" };

/** GitHub names no change for a fork's run, so the signal puts the number in its title. */
function numberIn(run: Payload["workflow_run"]): number | undefined {
  if (!run?.event?.startsWith("pull_request")) return undefined;
  const titled = run.path?.includes("/kata-signal.") ? /^#(\d{1,9}) pull_request/.exec(run.display_title ?? "") : null;
  return titled ? Number(titled[1]) : run.pull_requests?.[0]?.number;
}

export function hintFrom(name: string | undefined, payload: Payload): Hint {
  const {
    pull_request,
    issue,
    merge_group,
    workflow_run,
    check_run,
    check_suite = check_run?.check_suite,
    sha,
  } = payload;
  return {
    trigger: workflow_run?.event === "schedule" ? "schedule" : (triggers[name ?? ""] ?? "event"),
    sender: restActor(payload.sender),
    head: workflow_run?.head_sha ?? check_suite?.head_sha ?? sha,
    ended: workflow_run?.check_suite_id ?? check_suite?.id ?? payload.context,
    groupHead: merge_group?.head_sha ?? (workflow_run?.event === "merge_group" ? workflow_run.head_sha : undefined),
    groupBase: groupBranch.exec(merge_group?.head_ref ?? workflow_run?.head_branch ?? "")?.[1],
    number: pull_request?.number ?? (issue?.pull_request ? issue.number : numberIn(workflow_run)),
    warning: expected.includes(name ?? "")
      ? undefined
      : `Kata has no use for the event "${name}". It judged every change as usual; take that trigger out of the workflow to save the run.`,
  };
}
