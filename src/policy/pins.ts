import type { Push, Review } from "./change.ts";
import { headAt, type PushLog, unbroken } from "./heads.ts";

/** The head that a signal certifies, or the reason that it certifies none. */
export type Pin =
  { pin: string; namesHead: boolean } | { flaw: "no-log" | "lagging-log" | "no-such-head" | "moved-under-review" };

export function withoutLog(log: PushLog): { flaw: "no-log" | "lagging-log" } {
  return { flaw: log.state === "lagging" ? "lagging-log" : "no-log" };
}

/** GitHub tells time to the second, so a push in the first or last second of a span may have been inside it. */
function movedDuring(pushes: Push[], from: number, to: number): boolean {
  return pushes.slice(1).some(({ at }) => from <= at && at <= to);
}

export function pinByTime(log: PushLog, at: number): Pin {
  if (log.state !== "whole") return withoutLog(log);
  if (movedDuring(log.pushes, at, at)) return { flaw: "moved-under-review" };
  const pin = headAt(log.pushes, at);
  return pin === undefined ? { flaw: "no-such-head" } : { pin, namesHead: false };
}

/** Seven characters can be forged in minutes, so a prefix must fit one head only, and one that was there to be read. */
export function pinByName(log: PushLog, head: string, sha: string, at: number): Pin {
  if (sha === head) return { pin: head, namesHead: true };
  if (log.state !== "whole") return withoutLog(log);
  const [first, ...others] = log.pushes.filter((push) => push.head.startsWith(sha));
  if (first === undefined || first.at > at || others.some((push) => push.head !== first.head)) {
    return { flaw: "no-such-head" };
  }
  return { pin: first.head, namesHead: true };
}

/** GitHub is known to move a review's commit to a later head, so that commit is believed only where the log agrees. */
export function pinByReview(log: PushLog, review: Review): Pin {
  const pushes = unbroken(log);
  if (log.state !== "whole" && !pushes.some(({ at }) => at < review.draftedAt)) return withoutLog(log);
  const pin = headAt(pushes, review.draftedAt);
  if (pin === undefined || movedDuring(pushes, review.draftedAt, review.at)) return { flaw: "moved-under-review" };
  if (review.commit === pin) return { pin, namesHead: true };
  const arrival = pushes.find(({ head }) => head === review.commit);
  return arrival !== undefined && arrival.at > review.at ? { pin, namesHead: false } : { flaw: "moved-under-review" };
}
