// How issues and changes end, and what ends with them.
import type { By } from "./accounts.ts";
import { issuesClosedBy } from "./closing.ts";
import { baseTip } from "./comparisons.ts";
import { addEvent, change, isChange, issue } from "./issues.ts";
import type { Change, Merge, State } from "./state.ts";

export const queueLogin: string = "github-merge-queue[bot]";

/** Does nothing if it is not queued. */
export function dequeue(
  state: State,
  number: number,
  { reason = "MANUAL", ...who }: By & { reason?: string } = {},
): void {
  const entry = state.queue.find((candidate) => candidate.change.number === number);
  if (!entry) return;
  state.queue.splice(state.queue.indexOf(entry), 1);
  if (entry.group) state.repository.branches.delete(entry.group.branch);
  addEvent(state, entry.change, who, { type: "RemovedFromMergeQueueEvent", reason });
}

export function disableAutoMerge(state: State, number: number, who: By = {}): void {
  const target = change(state, number);
  if (!target.autoMerge) return;
  target.autoMerge = undefined;
  addEvent(state, target, who, { type: "AutoMergeDisabledEvent" });
}

export function withdraw(state: State, number: number, who: By): void {
  dequeue(state, number, who);
  disableAutoMerge(state, number, who);
}

export function close(state: State, number: number, { reason, ...who }: By & { reason?: string } = {}): void {
  const target = issue(state, number);
  if (target.closedAt !== undefined) return;
  if (isChange(target)) {
    target.lastBaseTip = baseTip(state, target);
    withdraw(state, number, who);
  } else target.stateReason = reason ?? "completed";
  target.closedAt = state.clock.now();
  addEvent(state, target, who, { type: "ClosedEvent" });
}

/** Call it before the base moves, so that the change keeps its files and commits. */
export function markMerged(state: State, target: Change, merge: Merge): void {
  const who = { by: merge.by.login };
  target.merge = merge;
  target.autoMerge = undefined;
  dequeue(state, target.number, { by: queueLogin, reason: "MERGED" });
  addEvent(state, target, who, { type: "MergedEvent", commit: merge.commit });
  for (const { number } of [target, ...issuesClosedBy(state, target)]) close(state, number, who);
}
