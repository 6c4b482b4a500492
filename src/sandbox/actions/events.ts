// The events that GitHub sends to workflows when something happens.
import { noCommit } from "../git/objects.ts";
import { diffTrees } from "../git/trees.ts";
import { bareLogin } from "../model/accounts.ts";
import { baseTip, testMerge } from "../model/comparisons.ts";
import { isChange, openChanges } from "../model/issues.ts";
import type { Json } from "../rest/shapes.ts";
import type { Account, Change, Happening, Issue, Push, Repository, TimelineEvent, World } from "../world.ts";
import { commitPayload, issuePayload, postPayload, pullPayload, pullReference, userPayload } from "./payloads.ts";

/** The commit that a run belongs to. */
export interface Head {
  sha: string;
  branch: string;
  repository: Repository;
}

export interface WorkflowEvent {
  name: string;
  by: Account;
  /** Without `repository` and `sender`. */
  payload: Json;
  /** The commit whose workflow files it runs, and its ref. */
  sha: string;
  ref: string;
  head: Head;
  /** A run's title where its workflow has no `run-name`; failing that, the workflow's name. */
  title?: string;
  /** What the filters `branches`, `paths` and `workflows` are held against. */
  branch?: string;
  paths?: () => string[];
  workflow?: string;
  /** The path of the one workflow that it is for. */
  only?: string;
  /** The events that led to it through `workflow_run`, the first first. */
  chain?: string[];
}

type Of<Kind extends Happening["kind"]> = Happening & { kind: Kind };

const skipsCi = /\[(skip ci|ci skip|no ci|skip actions|actions skip)\]/;

export function onDefaultBranch(world: World, name: string, by: Account, payload: Json): WorkflowEvent {
  const { repository } = world;
  const [sha, branch] = [world.tip(), repository.defaultBranch];
  return { name, by, payload, sha, ref: `refs/heads/${branch}`, head: { sha, branch, repository } };
}

/** GitHub lists the open changes from that branch, and none from a fork. */
export function pullsAt(world: World, { branch, repository }: Head): Json[] {
  if (repository !== world.repository) return [];
  const from = openChanges(world).filter((change) => change.source === repository && change.branch === branch);
  return from.map((change) => pullReference(world, change));
}

export function headAt(world: World, sha: string): Head {
  const { repository } = world;
  const change = world.changes().findLast(({ heads }) => heads.some(({ oid }) => oid === sha));
  const group = world.queue.find((entry) => entry.group?.head === sha)?.group;
  return {
    sha,
    branch: change?.branch ?? group?.branch ?? repository.defaultBranch,
    repository: change?.source ?? repository,
  };
}

/** These run the workflows of the change's merge commit, so a conflict silences all but `pull_request_target`. */
function onChange(world: World, name: string, change: Change, by: Account, fields: Json): WorkflowEvent[] {
  const pushed = typeof fields.after === "string" ? fields.after : change.head;
  const payload = { ...fields, number: change.number, pull_request: pullPayload(world, change, pushed) };
  const shared = {
    head: { sha: pushed, branch: change.branch, repository: change.source },
    title: change.title,
    branch: change.base,
    paths: () => world.contentOf(change).files.map(({ path }) => path),
  };
  const target =
    name === "pull_request" ? [{ ...onDefaultBranch(world, "pull_request_target", by, payload), ...shared }] : [];
  const sha = change.merge?.commit ?? testMerge(world, baseTip(world, change), pushed);
  if (!sha || (name === "pull_request" && skipsCi.test(world.repository.git.commit(pushed).message))) return target;
  const ref = change.merge ? `refs/heads/${change.base}` : `refs/pull/${change.number}/merge`;
  return [{ name, by, payload, sha, ref, ...shared }, ...target];
}

function onIssue(world: World, issue: Issue, by: Account, fields: Json): WorkflowEvent[] {
  if (isChange(issue)) return onChange(world, "pull_request", issue, by, fields);
  return [{ ...onDefaultBranch(world, "issues", by, { ...fields, issue: issuePayload(issue) }), title: issue.title }];
}

const actions: Partial<Record<TimelineEvent["type"], string>> = {
  LabeledEvent: "labeled",
  UnlabeledEvent: "unlabeled",
  RenamedTitleEvent: "edited",
  BaseRefChangedEvent: "edited",
  AutomaticBaseChangeSucceededEvent: "edited",
  ClosedEvent: "closed",
  ReopenedEvent: "reopened",
  ConvertToDraftEvent: "converted_to_draft",
  ReviewRequestedEvent: "review_requested",
  ReviewRequestRemovedEvent: "review_request_removed",
  ReadyForReviewEvent: "ready_for_review",
  AutoMergeEnabledEvent: "auto_merge_enabled",
  AutoSquashEnabledEvent: "auto_merge_enabled",
  AutoRebaseEnabledEvent: "auto_merge_enabled",
  AutoMergeDisabledEvent: "auto_merge_disabled",
  AddedToMergeQueueEvent: "enqueued",
  RemovedFromMergeQueueEvent: "dequeued",
};

function detailsOf(event: TimelineEvent): Json {
  if ("label" in event) return { label: { name: event.nameThen } };
  if ("reason" in event) return { reason: event.reason === "MERGED" ? "MERGE" : event.reason };
  if (!("from" in event)) return {};
  const { from } = event;
  return { changes: event.type === "RenamedTitleEvent" ? { title: { from } } : { base: { ref: { from } } } };
}

function fromTimeline(world: World, { issue, event, by }: Of<"timeline">): WorkflowEvent[] {
  if (event.type === "ReviewDismissedEvent") {
    const review = { ...postPayload(event.review), state: "dismissed", commit_id: event.review.commit };
    return onChange(world, "pull_request_review", event.review.change, by, { action: "dismissed", review });
  }
  const action = actions[event.type];
  return action ? onIssue(world, issue, by, { action, ...detailsOf(event) }) : [];
}

function fromPost(world: World, happening: Of<"posted" | "edited" | "deleted">): WorkflowEvent[] {
  const { kind, post, by, body } = happening;
  const fields = {
    action: kind !== "posted" ? kind : post.type === "PullRequestReview" ? "submitted" : "created",
    ...(happening.kind === "edited" && { changes: { body: { from: happening.from } } }),
  };
  const written = postPayload(post, body);
  if (post.type === "PullRequestReview") {
    const review = { ...written, state: post.state.toLowerCase(), commit_id: post.commit };
    return onChange(world, "pull_request_review", post.change, by, { ...fields, review });
  }
  if (post.type === "PullRequestReviewComment") {
    return onChange(world, "pull_request_review_comment", post.review.change, by, { ...fields, comment: written });
  }
  const payload = { ...fields, issue: issuePayload(post.issue), comment: written };
  return [{ ...onDefaultBranch(world, "issue_comment", by, payload), title: post.issue.title }];
}

function pushedFiles({ git }: Repository, { before, after }: Push): ReturnType<typeof diffTrees> {
  return diffTrees(git, before === noCommit ? undefined : git.commit(before).tree, git.commit(after).tree);
}

function fromPush(world: World, { repository, push, by }: Of<"push">): WorkflowEvent[] {
  const { branch, before, after, kind } = push;
  if (after === noCommit) return [];
  if (repository === world.wiki) {
    const pages = pushedFiles(repository, push).map((file) => {
      const name = file.path.replace(/^.*\/|\.\w+$/g, "");
      return {
        page_name: name,
        title: name.replaceAll("-", " "),
        action: file.before ? "edited" : "created",
        sha: after,
      };
    });
    return [onDefaultBranch(world, "gollum", by, { pages })];
  }
  const { message } = repository.git.commit(after);
  if (repository !== world.repository || skipsCi.test(message)) return [];
  const ref = `refs/heads/${branch}`;
  const payload = {
    ref,
    before,
    after,
    created: kind === "branch_creation",
    deleted: false,
    forced: kind === "force_push",
    head_commit: commitPayload(world, after),
    pusher: { name: by.login },
  };
  const paths = (): string[] => pushedFiles(repository, push).map(({ path }) => path);
  const head = { sha: after, branch, repository };
  return [{ name: "push", by, payload, sha: after, ref, head, branch, paths, title: message.split("\n")[0] }];
}

function fromStatus(world: World, { commit, status, by }: Of<"status">): WorkflowEvent[] {
  const { id, context, state, description = null, targetUrl = null } = status;
  const branches = [...world.repository.branches].flatMap(([name, sha]) =>
    sha === commit ? { name, commit: { sha } } : [],
  );
  const payload = {
    id,
    sha: commit,
    context,
    state,
    description,
    target_url: targetUrl,
    branches,
    commit: { sha: commit },
  };
  return [onDefaultBranch(world, "status", by, payload)];
}

function fromGroup(world: World, { group, by }: Of<"group">): WorkflowEvent[] {
  const { repository } = world;
  const [sha, ref, branch] = [group.head, `refs/heads/${group.branch}`, repository.defaultBranch];
  const merge_group = { head_sha: sha, head_ref: ref, base_sha: group.base, base_ref: `refs/heads/${branch}` };
  const payload = { action: "checks_requested", merge_group };
  return [{ name: "merge_group", by, payload, sha, ref, branch, head: { sha, branch: group.branch, repository } }];
}

/** The check of an App other than Actions. `suiteConclusion` is given if it was the last of its suite to end. */
export function fromAppCheck(
  world: World,
  { commit, run, by }: Of<"check">,
  suiteConclusion?: string,
): WorkflowEvent[] {
  const head = headAt(world, commit);
  const app = { id: run.suite.appId, slug: bareLogin(by), owner: userPayload(by) };
  const check_suite = {
    id: run.suite.id,
    head_sha: commit,
    head_branch: head.repository === world.repository ? head.branch : null,
    status: suiteConclusion ? "completed" : "in_progress",
    conclusion: suiteConclusion ?? null,
    pull_requests: pullsAt(world, head),
    app,
  };
  const ended = run.state !== "pending";
  const check_run = {
    id: run.id,
    name: run.name,
    head_sha: commit,
    conclusion: ended ? run.state : null,
    app,
    check_suite,
  };
  return [
    onDefaultBranch(world, "check_run", by, { action: ended ? "completed" : "created", check_run }),
    ...(suiteConclusion ? [onDefaultBranch(world, "check_suite", by, { action: "completed", check_suite })] : []),
  ];
}

export function eventsOf(world: World, happening: Exclude<Happening, { kind: "check" }>): WorkflowEvent[] {
  const { by } = happening;
  switch (happening.kind) {
    case "opened":
      return onIssue(world, happening.issue, by, { action: "opened" });
    case "described":
      return onIssue(world, happening.issue, by, { action: "edited", changes: { body: { from: happening.from } } });
    case "head":
      return onIssue(world, happening.change, by, {
        action: "synchronize",
        before: happening.before,
        after: happening.after,
      });
    case "timeline":
      return fromTimeline(world, happening);
    case "posted":
    case "edited":
    case "deleted":
      return fromPost(world, happening);
    case "push":
      return fromPush(world, happening);
    case "status":
      return fromStatus(world, happening);
    case "group":
      return fromGroup(world, happening);
    case "repository-dispatch": {
      const payload = {
        action: happening.type,
        branch: world.repository.defaultBranch,
        client_payload: happening.payload,
      };
      return [{ ...onDefaultBranch(world, "repository_dispatch", by, payload), title: happening.type }];
    }
    case "workflow-dispatch": {
      const { path, inputs } = happening;
      const payload = { inputs, ref: `refs/heads/${world.repository.defaultBranch}`, workflow: path };
      return [{ ...onDefaultBranch(world, "workflow_dispatch", by, payload), only: path }];
    }
  }
}
