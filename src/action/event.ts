import type { RunOptions } from "../dispatch/run.ts";
import { restActor } from "../github/actors.ts";

interface Payload {
  sender?: { login?: string; type?: string };
  pull_request?: { number: number };
  issue?: { number: number; pull_request?: unknown };
  merge_group?: { head_sha?: string };
  workflow_run?: { event?: string; head_sha?: string };
}

/** What an event hints at. No decision rests on it. */
export interface Hint extends Pick<RunOptions, "trigger" | "groupHead" | "sender" | "number" | "head"> {
  warning?: string;
}

const expected = `workflow_run issue_comment status check_suite check_run push gollum schedule workflow_dispatch
  repository_dispatch pull_request pull_request_review pull_request_review_comment pull_request_target
  merge_group`.split(/\s+/);

export function hintFrom(name: string | undefined, payload: Payload): Hint {
  const { pull_request, issue, merge_group, workflow_run } = payload;
  return {
    trigger: name === "schedule" ? "schedule" : name === "workflow_dispatch" ? "manual" : "event",
    sender: restActor(payload.sender),
    head: workflow_run?.head_sha,
    groupHead: merge_group?.head_sha ?? (workflow_run?.event === "merge_group" ? workflow_run.head_sha : undefined),
    number: pull_request?.number ?? (issue?.pull_request ? issue.number : undefined),
    warning: expected.includes(name ?? "")
      ? undefined
      : `Kata has no use for the event "${name}". It judged every change as usual; take that trigger out of the workflow to save the run.`,
  };
}
