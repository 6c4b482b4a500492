import type { Commit, Objects } from "./objects.ts";
import { entryAt, sameEntry } from "./trees.ts";

export interface Divergence {
  /** Commits that only the head has, oldest first. */
  ahead: Commit[];
  /** Commits that only the base has, oldest first. */
  behind: Commit[];
  mergeBases: string[];
}

const [fromBase, fromHead, belowMergeBase] = [1, 2, 4];

export function diverge(git: Objects, base: string, head: string): Divergence {
  const result: Divergence = { ahead: [], behind: [], mergeBases: [] };
  const frontier = new Map([[base, fromBase]]);
  frontier.set(head, (frontier.get(head) ?? 0) | fromHead);
  while ([...frontier.values()].some((marks) => marks < belowMergeBase)) {
    const commit = [...frontier.keys()].map((oid) => git.commit(oid)).reduce((a, b) => (b.depth > a.depth ? b : a));
    let marks = frontier.get(commit.oid) ?? 0;
    frontier.delete(commit.oid);
    if (marks === fromBase) result.behind.push(commit);
    if (marks === fromHead) result.ahead.push(commit);
    if (marks === (fromBase | fromHead)) {
      result.mergeBases.push(commit.oid);
      marks |= belowMergeBase;
    }
    for (const parent of commit.parents) frontier.set(parent, (frontier.get(parent) ?? 0) | marks);
  }
  result.ahead.reverse();
  result.behind.reverse();
  return result;
}

export function contains(git: Objects, tip: string, commit: string): boolean {
  return diverge(git, tip, commit).ahead.length === 0;
}

/** `git log [-- path]`, newest first. With a path, a merge follows only a parent that it agrees with. */
export function log(git: Objects, tip: string, path?: string): Commit[] {
  const found: Commit[] = [];
  const reached = new Set([tip]);
  for (const oid of reached) {
    const commit = git.commit(oid);
    const entry = path ? entryAt(git, commit.tree, path) : undefined;
    const agreeing = path
      ? commit.parents.find((parent) => sameEntry(entry, entryAt(git, git.commit(parent).tree, path)))
      : undefined;
    if (!path || (!agreeing && (entry || commit.parents.length > 0))) found.push(commit);
    for (const parent of agreeing ? [agreeing] : commit.parents) reached.add(parent);
  }
  return found.sort((a, b) => b.depth - a.depth);
}
