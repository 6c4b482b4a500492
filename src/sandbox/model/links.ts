// Sub-issues and dependencies.
import type { By } from "./accounts.ts";
import { addEvent, issue } from "./issues.ts";
import { Refusal } from "./refusal.ts";
import type { Issue, State } from "./state.ts";

const mostChildren = 100;
const mostLevels = 8;

function lineage(target: Issue | undefined): Issue[] {
  return target ? [target, ...lineage(target.parent)] : [];
}

function waitsFor(target: Issue, other: Issue): boolean {
  return target === other || (target.blockedBy ?? []).some((blocker) => waitsFor(blocker, other));
}

export function addSubIssue(state: State, number: number, { child, ...who }: By & { child: number }): void {
  const [parent, added] = [issue(state, number), issue(state, child)];
  if (added.parent) throw new Refusal(422, "Sub issue may only have one parent");
  if (lineage(parent).includes(added)) throw new Refusal(422, "Sub issue may not create a circular relationship");
  if (lineage(parent).length >= mostLevels || (parent.children?.length ?? 0) >= mostChildren) {
    throw new Refusal(422, "Parent cannot have more sub-issues");
  }
  added.parent = parent;
  parent.children = [...(parent.children ?? []), added];
  addEvent(state, parent, who, { type: "SubIssueAddedEvent" });
}

export function addBlocker(state: State, number: number, { blocker, ...who }: By & { blocker: number }): void {
  const [target, added] = [issue(state, number), issue(state, blocker)];
  if (target.blockedBy?.includes(added)) throw new Refusal(422, "Target issue has already been taken");
  if (waitsFor(added, target)) throw new Refusal(422, "This dependency would create a cycle");
  target.blockedBy = [...(target.blockedBy ?? []), added];
  addEvent(state, target, who, { type: "BlockedByAddedEvent" });
}
