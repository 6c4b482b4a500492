import type { Evaluation } from "../evaluate/evaluation.ts";
import type { Progress } from "../evaluate/memo.ts";
import type { Session } from "../evaluate/session.ts";
import type { OwnJob } from "../github/pulls/checks.ts";
import type { Glance } from "../github/pulls/glance.ts";
import type { SuiteGlance } from "../github/pulls/open.ts";
import type { Actor } from "../policy/change.ts";
import type { Line } from "../report/summary.ts";

export interface RunOptions {
  command: "dispatch" | "observe" | "record";
  dryRun: boolean;
  /** How long short waits may be polled for. */
  waitMs: number;
  /** A scheduled run rechecks a few unchanged changes, and a manual one all that it can afford. */
  trigger: "event" | "wiki" | "schedule" | "manual";
  job?: OwnJob;
  /** Whose act woke this run, and on which change or head. These only decide what goes first. */
  sender?: Actor;
  number?: number;
  head?: string;
  /** What has ended on that head: a check suite by its id, or a status by its context. */
  ended?: number | string;
  /** The head of the merge group that woke this run, and the branch that it is bound for. */
  groupHead?: string;
  groupBase?: string;
}

/** One head to judge. */
export interface Task {
  kind: "urgent" | "moved" | "backlog" | "stranger" | "optional";
  open?: Glance[];
  merged?: number[];
}

/** What a run has used of its budgets. */
export interface Spent {
  /** Counted before they are sent, so that reports made side by side cannot overshoot. */
  writes: number;
  /** New comments and merges, which GitHub limits further. */
  posts: number;
  /** Polling since the start, or since the run's last merge. */
  waitMs: number;
  strangers: number;
  mentions: number;
}

/** The state of one run of `dispatch`, `observe` or `record`. */
export interface Run {
  session: Session;
  options: RunOptions;
  startedAt: number;
  /** When the open changes were last listed, whether that list had no gap, and the suites on the event's head. */
  listed: { at: number; whole: boolean; suites?: SuiteGlance[] };
  progress: Progress;
  spent: Spent;
  /** GitHub's limit for a minute that the runs before this one have used, and until when. */
  inherited: { points: number; until: number };
  /** The latest evaluation of each change, by number. */
  judged: Map<number, Evaluation>;
  /** By head: the changes that are to be read afresh, and then merged, updated or reported. */
  pending: Map<string, Evaluation[]>;
  /** The merged changes that this run has yet to take up. Absent until they have been listed. */
  merges?: Task[];
  /** The merged changes that are not done with, and the time of each merge. */
  unjudgedMerges?: Map<number, number>;
  /** The heads on which a request has failed. Each is left for the next run. */
  failed: { judging: Set<string>; withdrawing: Set<string> };
  /** How many statuses with a memo that lets the next run skip their head it has posted, and how many withdrawn. */
  headway: { done: number; undone: number };
  /** The record was written a moment ago, so a merge need not read it again. */
  recordIsFresh: boolean;
  /** Why work was left for another run. */
  stoppedOn?: "budget" | "quota";
  lines: Map<number, Line>;
}

export function observes({ options }: Pick<Run, "options">): boolean {
  return options.command === "observe";
}

export function postsStatuses({ options }: Pick<Run, "options">): boolean {
  return options.command !== "record" && !options.dryRun;
}

/** Whether it does more there than post statuses. */
export function writesToGitHub({ options }: Pick<Run, "options">): boolean {
  return options.command === "dispatch" && !options.dryRun;
}
