import { UnreadableError } from "../github/errors.ts";
import type { MergeCommit } from "../github/pulls/detail.ts";
import type { Trees } from "../github/trees.ts";
import type { ChangedFile } from "../policy/change.ts";
import { differingPaths } from "../policy/reverify.ts";

/**
 * With several merge bases, GitHub shows the diff against one and git merges against them all, which can undo commits
 * of the base unseen. With one, the commits past it are exactly those that the base lacks.
 */
export async function requireOneMergeBase(trees: Trees, base: string, head: string): Promise<void> {
  const { mergeBase, aheadBy } = await trees.compare(base, head);
  if (mergeBase === base || (await trees.compare(mergeBase, head)).aheadBy === aheadBy) return;
  throw new UnreadableError(
    "it has several merge bases, so its diff does not show all that a merge would change. Merge the default branch into it, or rebase it.",
  );
}

/** Compares each head with its own merge base, by git's trees: no patch text, and no limit on the number of files. */
export async function differencesBetween(trees: Trees, base: string, pin: string, head: string): Promise<string[]> {
  const own = async (commit: string): ReturnType<Trees["diff"]> =>
    trees.diff((await trees.compare(base, commit)).mergeBase, commit);
  return differingPaths(...(await Promise.all([own(pin), own(head)])));
}

function foldersAbove(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}

export async function removedBetween(trees: Trees, from: string, tip: string): Promise<string[]> {
  const since = from === tip ? [] : await trees.changed(from, tip);
  return since.filter(({ removed }) => removed).map(({ path }) => path);
}

/** Whether one of these paths, or a whole folder of them, is gone. Git follows a renamed file or folder in a merge. */
export async function hasLost(trees: Trees, tip: string, removed: string[], paths: string[]): Promise<boolean> {
  const gone = new Set(removed);
  if (paths.some((path) => gone.has(path))) return true;
  const thinned = new Set(removed.flatMap(foldersAbove));
  const folders = [...new Set(paths.flatMap(foldersAbove))].filter((folder) => thinned.has(folder));
  return (await Promise.all(folders.map((folder) => trees.hasFolder(tip, folder)))).includes(false);
}

/** GitHub does not redo its test merge at every push to the base. An older one will do until the base loses a path. */
export async function testMergeFiles(
  trees: Trees,
  { tip, head, commit }: { tip: string; head: string; commit: MergeCommit | undefined },
): Promise<ChangedFile[] | "pending" | "stale"> {
  const [base, merged] = commit?.parents ?? [];
  if (commit === undefined || base === undefined || merged !== head) return "pending";
  const [files, removed] = await Promise.all([trees.changed(base, commit.oid), removedBetween(trees, base, tip)]);
  const paths = files.map(({ path }) => path);
  return (await hasLost(trees, tip, removed, paths)) ? "stale" : files;
}
