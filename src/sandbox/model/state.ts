// The ground truth. Each `type` is the GraphQL type's name, and each time is in milliseconds on the sandbox's clock.
import type { BareRepository } from "../git/bare.ts";
import type { Commit } from "../git/objects.ts";
import type { Difference } from "../git/trees.ts";
import type { Administration, Rules } from "./admin-state.ts";
import type { CheckResults, CheckRun } from "./check-state.ts";
import type { Clock } from "./clock.ts";

export type Access = "none" | "read" | "triage" | "write" | "maintain" | "admin";
export type MergeMethod = "merge" | "squash" | "rebase";
/** What `ci` reports on a new head. */
export type Checks = "passing" | "pending" | "failing" | "none";

export interface Account {
  type: "User" | "Bot";
  id: number;
  /** As REST spells it, with `[bot]`. */
  login: string;
  access: Access;
  rank?: number;
  deleted: boolean;
}

export type Scope =
  | "actions"
  | "administration"
  | "checks"
  | "contents"
  | "issues"
  | "members"
  | "metadata"
  | "pull_requests"
  | "statuses"
  | "workflows";
export type Level = "none" | "read" | "write";
export type Permissions = Partial<Record<Scope, Level>>;

export interface Token {
  account: Account;
  /** The App that acts for the person. */
  via?: Account;
  permissions: Permissions;
}

export interface Push {
  id: number;
  branch: string;
  before: string;
  after: string;
  at: number;
  by: Account;
  kind: "branch_creation" | "push" | "force_push" | "pr_merge" | "merge_queue_merge" | "branch_deletion";
}

/** The repository, a fork or the wiki. Forks share the repository's objects, as on GitHub. */
export interface Repository {
  id: number;
  owner: string;
  name: string;
  git: BareRepository;
  defaultBranch: string;
  branches: Map<string, string>;
  /** Oldest first. */
  pushes: Push[];
}

export interface Label {
  id: number;
  name: string;
  color: string;
  description?: string;
}

export interface Act {
  id: number;
  at: number;
  by: Account;
  via?: Account;
}

export interface Version {
  at: number;
  by: Account;
  body: string;
}

export interface Post extends Act {
  body: string;
  /** Oldest first, from the original on. Empty until it is edited. */
  versions: Version[];
}

export interface Comment extends Post {
  type: "IssueComment";
  issue: Issue;
}

export interface Review extends Post {
  type: "PullRequestReview";
  change: Change;
  state: "APPROVED" | "CHANGES_REQUESTED" | "COMMENTED" | "DISMISSED";
  commit: string;
  /** When its first draft was made; `at` is its submission. */
  draftedAt: number;
}

export interface ThreadComment extends Post {
  type: "PullRequestReviewComment";
  review: Review;
}

export interface Thread {
  id: number;
  path: string;
  comments: ThreadComment[];
  resolvedBy?: Account;
}

export type EventDetail =
  | { type: "LabeledEvent" | "UnlabeledEvent"; label: Label; nameThen: string }
  | { type: "RenamedTitleEvent" | "BaseRefChangedEvent"; from: string; to: string }
  | { type: "AutomaticBaseChangeSucceededEvent" | "HeadRefForcePushedEvent"; from: string; to: string }
  | { type: "ReviewDismissedEvent"; review: Review; previousState: Review["state"] }
  | { type: "CommentDeletedEvent"; author: Account }
  | { type: "RemovedFromMergeQueueEvent"; reason: string }
  | { type: "ReviewRequestedEvent" | "ReviewRequestRemovedEvent"; reviewer: Account; asCodeOwner: boolean }
  | { type: "MergedEvent"; commit: string }
  | { type: "SubIssueAddedEvent" | "BlockedByAddedEvent" }
  | { type: "ClosedEvent" | "ReopenedEvent" | "ConvertToDraftEvent" | "ReadyForReviewEvent" }
  | { type: "AutoMergeEnabledEvent" | "AutoSquashEnabledEvent" | "AutoRebaseEnabledEvent" }
  | { type: "AutoMergeDisabledEvent" | "AddedToMergeQueueEvent" };
export type TimelineEvent = Act & EventDetail;
export type TimelineItem = Comment | Review | TimelineEvent;

/** A plain issue, or the part of a change that it has in common with one. */
export interface Issue extends Post {
  type: "Issue" | "PullRequest";
  number: number;
  title: string;
  updatedAt: number;
  closedAt?: number;
  stateReason?: string;
  labels: Label[];
  timeline: TimelineItem[];
  parent?: Issue;
  children?: Issue[];
  blockedBy?: Issue[];
}

export interface Merge {
  by: Account;
  at: number;
  commit: string;
  /** Its commits came in with something else. */
  indirect: boolean;
}

export interface Change extends Issue {
  type: "PullRequest";
  base: string;
  /** Where its branch lives. */
  source: Repository;
  branch: string;
  head: string;
  /** Every head so far, oldest first. */
  heads: { oid: string; at: number; by: Account }[];
  draft: boolean;
  threads: Thread[];
  /** The only reaction that is modelled. */
  thumbsUp?: Account[];
  /** The base's tip when it was closed or merged, against which its files and commits stay. */
  lastBaseTip?: string;
  merge?: Merge;
  autoMerge?: { by: Account; at: number; method: MergeMethod };
}

/** A head against one tip of its base. */
export interface Comparison {
  commits: Commit[];
  behindBy: number;
  mergeBase: string | undefined;
  files: Difference[];
}

export interface Status extends Act {
  type: "StatusContext";
  context: string;
  state: "success" | "failure" | "pending" | "error";
  description?: string;
  targetUrl?: string;
}

export interface QueueEntry extends Act {
  change: Change;
  checks: Checks;
  group?: { base: string; head: string; branch: string };
}

export const faultNames = [
  "settings-down",
  "contributors-down",
  "push-log-down",
  "wiki-down",
  "later-pages-down",
  "push-log-lag",
  "push-log-expired",
  "push-log-gap",
  "secondary-limit",
  "conversations-locked",
  "linked-issues-hidden",
  "many-rules",
  "queue-event-lost",
  "review-drift",
  "mergeable-unknown",
  "test-merge-stale",
  "wiki-race",
  "push-before-merge",
  "merge-refused",
  "merge-refused-once",
  "merge-reply-lost",
  "check-app-hidden",
  "checks-lag",
  "files-null",
] as const;
export type Fault = (typeof faultNames)[number];

/** Switches that may be changed at any time. */
export interface Config {
  /** Milliseconds added to every HTTP request. */
  latency: number;
  private: boolean;
  mergeMethods: MergeMethod[];
  /** A merge's commit takes the description for its message. */
  describesCommits?: boolean;
  /** A recursive tree is truncated after this many entries. */
  treeLimit: number;
  /** Whether git's `--filter` is honoured. */
  gitFilters: boolean;
  /** Whether the hourly quotas are enforced. They are counted either way. */
  quotas: boolean;
  /** Replaces the size of every hourly quota. */
  hourlyQuota?: number;
  /**
   * GitHub does not list the requests that "create content". `documented` counts those whose reference page warns
   * of the limit, and `every-write` is the harshest reading.
   */
  secondaryLimits: "off" | "documented" | "every-write";
  /** Milliseconds for which mergeability is unknown after a push to the base. */
  mergeabilityDelay: number;
}

/** Something that GitHub tells webhooks and workflows of. */
export type Happening = { by: Account } & (
  | { kind: "opened"; issue: Issue }
  | { kind: "described"; issue: Issue; from: string }
  | { kind: "timeline"; issue: Issue; event: TimelineEvent }
  | { kind: "head"; change: Change; before: string; after: string }
  | { kind: "posted" | "deleted"; post: Comment | Review | ThreadComment; body: string }
  | { kind: "edited"; post: Comment | Review | ThreadComment; body: string; from: string }
  | { kind: "push"; repository: Repository; push: Push }
  | { kind: "check"; commit: string; run: CheckRun; created: boolean }
  | { kind: "status"; commit: string; status: Status }
  | { kind: "group"; group: NonNullable<QueueEntry["group"]> }
  | { kind: "repository-dispatch"; type: string; payload: Record<string, unknown> }
  | { kind: "workflow-dispatch"; path: string; inputs: Record<string, unknown> }
);

export interface State extends CheckResults {
  clock: Clock;
  config: Config;
  administration: Administration;
  repository: Repository;
  /** By owner. */
  forks: Map<string, Repository>;
  /** It has no branch until its first page is made. */
  wiki: Repository;
  /** By login in lower case. */
  accounts: Map<string, Account>;
  /** The organisation's, by slug. `children` are slugs too. */
  teams: Map<string, { members: Account[]; children: string[] }>;
  tokens: Map<string, Token>;
  labels: Label[];
  /** Issues and changes share their numbers. */
  issues: Map<number, Issue>;
  comments: Map<number, Comment>;
  /** By commit, oldest first. */
  statuses: Map<string, Status[]>;
  /** By branch. */
  rules: Map<string, Rules>;
  queue: QueueEntry[];
  /** The merged change that brought each commit in. */
  broughtBy: Map<string, Change>;
  comparisons: Map<string, Comparison>;
  testMerges: Map<string, string | undefined>;
  faults: Set<Fault>;
  /** The hour under way for each account and resource. */
  quotaWindows: Map<string, { used: number; endsAt: number }>;
  /** They are called in the middle of an operation, so they must not change the world. */
  listeners: Set<(happening: Happening) => void>;
  nextId: () => number;
}
