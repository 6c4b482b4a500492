import type { Account, Change, World } from "../world.ts";

/** Something that a step did, of which GitHub tells the workflows. */
export interface Cause {
  kind: "pull_request" | "pull_request_review" | "merge_group" | "ci" | "issue_comment" | "push";
  pr: number;
  by: string;
}

export interface GitHubEvent {
  name: string;
  payload: Record<string, unknown>;
}

interface Scene {
  world: World;
  cause: Cause | undefined;
  change: Change | undefined;
  group: { base: string; head: string; branch: string } | undefined;
}

function user({ login, id, type }: Account): object {
  return { login, id, type };
}

function pullRequest({ number, head, branch, base, title, by }: Change): object {
  return { number, title, user: user(by), head: { sha: head, ref: branch }, base: { ref: base } };
}

function workflowRun({ world, cause, change, group }: Scene): object {
  const ci = cause?.kind === "ci";
  const queued = (ci || cause?.kind === "merge_group") && group;
  const trigger = cause?.kind === "pull_request_review" ? cause.kind : "pull_request";
  return {
    name: ci ? "CI" : "Kata signal",
    path: `.github/workflows/${ci ? "ci" : "kata-signal"}.yml`,
    event: queued ? "merge_group" : trigger,
    status: "completed",
    head_sha: queued ? group.head : change?.head,
    head_branch: queued ? group.branch : change?.branch,
    // GitHub leaves this empty for a fork.
    pull_requests: !queued && change?.source === world.repository ? [pullRequest(change)] : [],
  };
}

function issueComment({ change }: Scene): object {
  const comment = change?.timeline.findLast((item) => item.type === "IssueComment");
  return {
    action: "created",
    issue: change && { number: change.number, title: change.title, pull_request: {} },
    comment: comment && { id: comment.id, body: comment.body, user: user(comment.by) },
  };
}

const PAYLOADS: Record<string, (scene: Scene) => object> = {
  workflow_run: (scene) => ({ action: "completed", workflow_run: workflowRun(scene) }),
  issue_comment: issueComment,
  push: ({ world }) => ({ ref: `refs/heads/${world.repository.defaultBranch}`, after: world.tip() }),
  status: ({ change }) => ({ sha: change?.head, context: "ci" }),
  check_suite: ({ change }) => ({ action: "completed", check_suite: { head_sha: change?.head } }),
  schedule: () => ({ schedule: "17 * * * *" }),
  workflow_dispatch: ({ world }) => ({ ref: `refs/heads/${world.repository.defaultBranch}`, inputs: {} }),
  pull_request: ({ change }) => ({ number: change?.number, pull_request: change && pullRequest(change) }),
  pull_request_review: ({ change }) => ({ action: "submitted", pull_request: change && pullRequest(change) }),
  merge_group: ({ world, group }) => ({
    action: "checks_requested",
    merge_group: group && {
      head_sha: group.head,
      head_ref: `refs/heads/${group.branch}`,
      base_sha: group.base,
      base_ref: `refs/heads/${world.repository.defaultBranch}`,
    },
  }),
};

/** The dispatch workflow hears of changes, reviews, groups and CI only when their own workflows end. */
function arrivesAs(cause: Cause | undefined): string {
  if (cause === undefined) return "schedule";
  return cause.kind === "issue_comment" || cause.kind === "push" ? cause.kind : "workflow_run";
}

/** The event for a run. Its payload has the fields that say what it is about, and no more. */
export function eventFor(world: World, cause: Cause | undefined, name: string = arrivesAs(cause)): GitHubEvent {
  const change = world.changes().find(({ number }) => number === (cause?.pr ?? 1));
  const group = world.mergeGroups().find((entry) => entry.change === change)?.group;
  const { owner, name: repo, defaultBranch } = world.repository;
  const repository = {
    name: repo,
    full_name: `${owner}/${repo}`,
    owner: { login: owner },
    default_branch: defaultBranch,
  };
  const details = Object.hasOwn(PAYLOADS, name) ? PAYLOADS[name]?.({ world, cause, change, group }) : {};
  return { name, payload: { ...details, repository, sender: user(world.account(cause?.by ?? "ada")) } };
}
