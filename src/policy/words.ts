// A change's title and description, which its author can rewrite at any time.
import type { Case } from "./case.ts";
import { type Change, eventsOf } from "./change.ts";
import { meets } from "./requirements.ts";
import type { Signal } from "./signals.ts";

/** Absent if it is not known. An edit in that very second counts as later. */
export function bodyAt(
  { body, describedAt, descriptions }: Pick<Change, "body" | "describedAt" | "descriptions">,
  time: number,
): string | undefined {
  if (describedAt === undefined || describedAt < time) return body;
  return descriptions?.findLast(({ at }) => at < time)?.body;
}

export function titleAt(change: Change, time: number): string {
  return eventsOf(change, "retitled").find(({ at }) => at >= time)?.from ?? change.title;
}

/**
 * When the head was last approved, by a panel or by the first of enough people. Whoever merges by hand sees the words
 * as they then stand.
 */
export function approvedAt(facts: Case): number | undefined {
  const { approvals, delegation, change } = facts;
  const since = (time: number): Signal[] => approvals.filter(({ at }) => at >= time);
  const first = approvals.findLast(({ at }) => meets(facts, since(at))) ?? approvals.at(-1);
  const times = [first, delegation?.pin === change.head ? delegation : undefined].flatMap((each) => each?.at ?? []);
  return times.length === 0 ? undefined : Math.max(...times);
}

/** The present title, and every earlier one that no trusted human replaced. */
export function titlesOf({ change, trust }: Case): string[] {
  const replaced = eventsOf(change, "retitled").filter(({ by }) => trust(by) !== "human");
  return [change.title, ...replaced.map(({ from }) => from)];
}
