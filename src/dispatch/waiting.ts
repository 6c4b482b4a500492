// The short waits that no event will end.
import { setTimeout as sleep } from "node:timers/promises";
import { deadlineOf, worthPolling } from "../policy/waits.ts";
import { affordable, room, waitLeft } from "./budget.ts";
import { isCheckLate } from "./event-checks.ts";
import { isGroupLate } from "./merge-groups.ts";
import type { Run } from "./run.ts";

/** No hold goes unheard for longer than this. */
export const longestPause = 20_000;

/** Pauses that double from a second, and add up to `totalMs`. */
export function* pauses(totalMs: number): Generator<number, undefined> {
  for (let left = totalMs, ms = 1000; left > 0; left -= ms, ms = Math.min(2 * ms, longestPause)) {
    yield Math.min(ms, left);
  }
}

export async function pause(run: Run, ms: number): Promise<void> {
  run.spent.waitMs += ms;
  run.recordIsFresh = false;
  await sleep(ms);
}

/** How long to wait before another look, if anything is worth waiting for. */
export function nextPause(run: Run): number | undefined {
  const { session, judged, spent, inherited, failed } = run;
  const now = session.github.now();
  const polled = [...judged.values()]
    .map(({ verdict }) => verdict)
    .filter(({ number, head }) => session.open.get(number)?.head === head && !failed.judging.has(head))
    .filter(worthPolling);
  // A young head's end is known. Other waits are polled ever less often.
  const waits = polled.map((verdict) =>
    verdict.stops.every(({ reason }) => reason.code === "young-head")
      ? (deadlineOf(verdict) ?? now) - now
      : spent.waitMs,
  );
  if (isCheckLate(run) || isGroupLate(run)) waits.push(spent.waitMs);
  if (run.stoppedOn === "budget" && now < inherited.until) waits.push(inherited.until - now);
  if (waits.length === 0 || waitLeft(run) <= 0 || affordable(session, 0) <= 0) return undefined;
  return room(run, { canWait: false }) > 0
    ? Math.min(Math.max(0, Math.min(...waits)) + 1000, longestPause, waitLeft(run))
    : undefined;
}
