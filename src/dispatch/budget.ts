// What a run may spend. Withdrawals are counted, and never refused.
import type { Session } from "../evaluate/session.ts";
import { pageSize } from "../github/pulls/open.ts";
import { minute } from "../policy/heads.ts";
import type { Run } from "./run.ts";
import { isGreen } from "./skip/heads.ts";

// In a minute GitHub allows 900 points, at one for a read and five for a write, and 80 new comments or merges.
const mostPoints = 850;
const writePoints = 5;
const mostPosts = 75;
const longestRun = 5 * minute;

/** What it takes to read one change and report on it. */
const oneChange = { requests: 6, points: 13 };

export function inheritedFrom({ open, github }: Session): Run["inherited"] {
  const times = [...open.values()].flatMap(({ status }) => status?.at ?? []).filter((at) => at > github.now() - minute);
  return { points: times.length * oneChange.points, until: Math.max(0, ...times) + minute };
}

export function waitLeft({ options, spent }: Run): number {
  return options.waitMs - spent.waitMs;
}

function pointsLeft({ session, spent }: Run): number {
  return mostPoints - session.github.reads() - writePoints * spent.writes;
}

/** How many more changes the run has room for. Those that can wait leave the minute of the runs before it to pass. */
export function room(run: Run, { canWait }: { canWait: boolean }): number {
  const { session, inherited, spent, startedAt } = run;
  const now = session.github.now();
  const yields = canWait && now < inherited.until && waitLeft(run) > 0;
  const points = pointsLeft(run) - (yields ? inherited.points : 0);
  return now - startedAt > longestRun ? 0 : Math.min(Math.floor(points / oneChange.points), mostPosts - spent.posts);
}

export function stopOn(run: Run, cause: NonNullable<Run["stoppedOn"]>): void {
  if (run.stoppedOn !== "budget") run.stoppedOn = cause;
}

/** Sets these writes aside, if they fit. */
export function take(run: Run, { writes, posts = 0 }: { writes: number; posts?: number }): boolean {
  const { spent } = run;
  if (pointsLeft(run) < writes * writePoints || spent.posts + posts > mostPosts) {
    stopOn(run, "budget");
    return false;
  }
  spent.writes += writes;
  spent.posts += posts;
  return true;
}

/** The hour's quota, less what it would take to look at the open changes a few more times and withdraw every green. */
export function spareQuota({ github, open }: Session): number {
  const { remaining, limit } = github.quota();
  const looks = 5 * (1 + Math.ceil(open.size / pageSize));
  return remaining - Math.min(40, limit / 10) - looks - [...open.values()].filter(isGreen).length;
}

/** How many more changes the hour's quota pays for, if that share of it is to be kept for more urgent work. */
export function affordable(session: Session, keep: number): number {
  const { remaining, limit } = session.github.quota();
  // The reserve grows with every green, so lesser work leaves room above it too.
  const spare = spareQuota(session) - (keep * limit) / 2;
  return Math.floor(Math.min(spare, remaining - keep * limit) / oneChange.requests);
}
