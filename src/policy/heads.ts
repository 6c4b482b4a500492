import { type Change, eventsOf, type Push, statusContext } from "./change.ts";
import { saidIn } from "./said.ts";
import type { Trust } from "./trust.ts";

export const minute = 60_000;
export const hour: number = 60 * minute;
export const day: number = 24 * hour;

export type PushLog =
  | { state: "whole"; pushes: Push[] }
  | { state: "lagging"; pushes: Push[] }
  /** `latest` are the pushes since its last gap, if they lead to the head. */
  | { state: "unreadable"; problem: string; latest?: Push[] };

/** The earliest proof, other than the push log, that the head existed. */
function firstSeen(change: Change, trust: Trust): number | undefined {
  const named = eventsOf(change, "comment").filter((comment) => {
    const said = trust(comment.by) === "human" && comment.edit === undefined ? saidIn(comment) : undefined;
    return said?.kind === "approve" && said.sha === change.head;
  });
  // The gate's status is dated anew each time it is posted, so it would keep changing the verdict that it reports.
  const checks = change.checks.filter(({ name }) => name.toLowerCase() !== statusContext);
  const times = [...checks.map((check) => check.startedAt), ...named.map((comment) => comment.at)];
  return times.length === 0 ? undefined : Math.min(...times);
}

/** A log that lags by a push and a reset ends at the right head all the same. Only the timeline shows the gap. */
function hasCaughtUp(pushes: Push[], { head, rewrites }: Change): boolean {
  const heads = pushes.map((push) => push.head);
  let position = 0;
  for (const rewrite of rewrites ?? []) {
    position = heads.indexOf(rewrite, position);
    if (position < 0) return false;
  }
  return heads.at(-1) === head;
}

export function pushLog(change: Change, trust: Trust, now: number): PushLog {
  if (!change.pushes.known) return { state: "unreadable", problem: change.pushes.problem };
  const pushes = change.pushes.value;
  const caughtUp = hasCaughtUp(pushes, change);
  const gap = pushes.findLastIndex(({ afterGap }) => afterGap);
  if (gap >= 0) {
    const expired = pushes[0]?.afterGap;
    if (!expired && now - (pushes[gap]?.at ?? 0) < hour) return { state: "lagging", pushes };
    const problem = expired ? "GitHub no longer has its beginning" : "it has a gap";
    return { state: "unreadable", problem, latest: caughtUp ? pushes.slice(gap) : undefined };
  }
  if (caughtUp) return { state: "whole", pushes };
  if (now - (firstSeen(change, trust) ?? now) < hour) return { state: "lagging", pushes };
  return { state: "unreadable", problem: "it has not shown the present head for over an hour" };
}

/** The pushes that lead to the head with none missing between them. */
export function unbroken(log: PushLog): Push[] {
  if (log.state === "unreadable") return log.latest ?? [];
  return log.state === "whole" ? log.pushes : [];
}

/** A head is no older than its change, because checks on `pull_request` start only when that opens. */
export function headAge(change: Change, log: PushLog, trust: Trust, now: number): number {
  const arrived = unbroken(log).at(-1)?.at ?? firstSeen(change, trust);
  return now - Math.max(arrived ?? now, change.openedAt);
}

export function headAt(pushes: Push[], time: number): string | undefined {
  return pushes.findLast((push) => push.at <= time)?.head;
}
