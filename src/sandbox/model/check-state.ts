// The ground truth of what has run on a commit.

export type CheckState = "success" | "failure" | "pending" | "skipped" | "neutral" | "cancelled" | "timed_out";

export interface CheckSuite {
  id: number;
  at: number;
  appId: number;
  workflow?: { name: string; event: string; path: string };
}

export interface CheckRun {
  type: "CheckRun";
  id: number;
  name: string;
  state: CheckState;
  at: number;
  /** Where it ended later than it began. */
  endedAt?: number;
  suite: CheckSuite;
}

/** By commit, oldest first. */
export interface CheckResults {
  /** Every attempt. */
  checkRuns: Map<string, CheckRun[]>;
}
