// Whether two of a change's heads hold the same work, and so who wrote it.
import type { Actor, Push } from "./change.ts";
import { valueOr } from "./fact.ts";
import type { Facts, MergeMethod } from "./facts.ts";

export function mergeMethod({ settings, rules }: Facts): MergeMethod {
  return valueOr(settings, undefined)?.mergeMethod ?? rules.methods[0] ?? "squash";
}

export function differenceKey({ change }: Facts, from: string, to: string): string {
  return to === change.head ? from : `${from} ${to}`;
}

/** Where the merge keeps commits, one that adds a file and another that removes it would land unseen. */
export function sameContent(facts: Facts, from: string, to: string = facts.change.head): boolean {
  if (from === to) return true;
  if (valueOr(facts.differences.get(differenceKey(facts, from, to)), undefined)?.length !== 0) return false;
  const [before, after] = [from, to].map((head) => facts.messages?.get(head)?.length);
  return mergeMethod(facts) === "squash" || (before !== undefined && before === after);
}

export function pushSteps({ change }: Facts): (Push & { from?: string })[] {
  return valueOr(change.pushes, []).map((push, index, all) => ({ ...push, from: all[index - 1]?.head }));
}

/** Whoever opened it, and whoever pushed more than an update of the branch. */
export function authorsOf(facts: Facts): Actor[] {
  const writing = pushSteps(facts).filter(({ from, head }) => from === undefined || !sameContent(facts, from, head));
  return [facts.change.author, ...writing.map(({ by }) => by)];
}
