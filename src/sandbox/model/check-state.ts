// The ground truth of what has run on a commit.

export type CheckState = "success" | "failure" | "pending" | "skipped" | "neutral" | "cancelled" | "timed_out";

export interface CheckSuite {
  id: number;
  at: number;
  appId: number;
  /** Its App's name in addresses. Absent for Actions. */
  slug?: string;
  workflow?: { name: string; event: string; path: string };
  /** Why a workflow's run has no jobs. */
  jobless?: "queued" | "held" | "broken";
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
  /** The runs that began without a job. Any other suite is known by its checks. */
  suites: Map<string, CheckSuite[]>;
}
