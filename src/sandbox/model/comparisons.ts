import { diverge } from "../git/history.ts";
import { mergeTree } from "../git/merge.ts";
import { findRenames } from "../git/renames.ts";
import { diffTrees } from "../git/trees.ts";
import { signature } from "./accounts.ts";
import { found } from "./refusal.ts";
import type { Change, Comparison, State } from "./state.ts";

/** GitHub lists no more of a change's files than this. */
export const mostFiles: number = 3000;

export function tip(state: State, branch: string = state.repository.defaultBranch): string {
  return found(state.repository.branches.get(branch), `There is no branch ${branch}.`);
}

export function baseTip(state: State, change: Change): string {
  return change.lastBaseTip ?? tip(state, change.base);
}

/** GitHub's three-dot comparison: the head against its merge base. */
export function compare(state: State, base: string, head: string): Comparison {
  const known = state.comparisons.get(base + head);
  if (known) return known;
  const { git } = state.repository;
  const { ahead, behind, mergeBases } = diverge(git, base, head);
  const [mergeBase] = mergeBases;
  const files = findRenames(git, diffTrees(git, mergeBase && git.commit(mergeBase).tree, git.commit(head).tree));
  const comparison = { commits: ahead, behindBy: behind.length, mergeBase, files };
  state.comparisons.set(base + head, comparison);
  return comparison;
}

export function contentOf(state: State, change: Change): Comparison {
  return compare(state, baseTip(state, change), change.head);
}

/** The commit that merges `head` into `base`, or undefined if they conflict. */
export function testMerge(state: State, base: string, head: string): string | undefined {
  if (!state.testMerges.has(base + head)) {
    const { git } = state.repository;
    const [tree, author] = [mergeTree(git, base, head), signature(state, "web-flow")];
    const fields = { parents: [base, head], author, committer: author, message: `Merge ${head} into ${base}` };
    state.testMerges.set(base + head, tree && git.addCommit({ tree, ...fields }));
  }
  return state.testMerges.get(base + head);
}

function isComputing({ config, clock, repository }: State, { base }: Change): boolean {
  if (config.mergeabilityDelay === 0) return false;
  const since = clock.now() - config.mergeabilityDelay;
  const latest = repository.pushes.findLast(({ at, branch }) => at <= since || branch === base);
  return latest !== undefined && latest.at > since;
}

/** What GitHub reports, which under a fault is less than it could know. */
export function mergeability(
  state: State,
  change: Change,
): { mergeable: "MERGEABLE" | "CONFLICTING" | "UNKNOWN"; commit?: string } {
  if (change.closedAt !== undefined || state.faults.has("mergeable-unknown")) return { mergeable: "UNKNOWN" };
  if (isComputing(state, change)) return { mergeable: "UNKNOWN" };
  const stale = state.faults.has("test-merge-stale") ? contentOf(state, change).mergeBase : undefined;
  const commit = testMerge(state, stale ?? baseTip(state, change), change.head);
  return { mergeable: commit ? "MERGEABLE" : "CONFLICTING", commit };
}
