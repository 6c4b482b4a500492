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

function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/**
 * GitHub does not redo its test merge at every push to the base. An older one still tells which paths would change,
 * unless the base has since removed a file beside one of them: git follows a renamed file or directory.
 */
export async function testMergeFiles(
  trees: Trees,
  { tip, head, commit }: { tip: string; head: string; commit: MergeCommit | undefined },
): Promise<ChangedFile[] | "stale"> {
  const [base, merged] = commit?.parents ?? [];
  if (commit === undefined || base === undefined || merged !== head) return "stale";
  const [files, since] = await Promise.all([
    trees.changed(base, commit.oid),
    base === tip ? [] : trees.changed(base, tip),
  ]);
  const gone = since.filter(({ removed }) => removed).map(({ path }) => path);
  const redirects = (path: string): boolean =>
    gone.some((other) => other === path || (folderOf(other) !== "" && path.startsWith(folderOf(other))));
  return files.some(({ path }) => redirects(path)) ? "stale" : files;
}
