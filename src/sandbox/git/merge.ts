import { spawnSync } from "node:child_process";
import { type BareRepository, isolatedGit } from "./bare.ts";
import { diverge } from "./history.ts";
import { type Commit, type Entry, type Objects, type Signature, treeMode } from "./objects.ts";
import { diffTrees, entriesOf, putEntries, sameEntry, subtree } from "./trees.ts";

type Sides = [base: string | undefined, ours: string, theirs: string];

/** Merges sides that touch different paths. Anything else may hide a rename, and is left to git. */
function mergeApart(git: Objects, [base, ours, theirs]: Sides): string | undefined {
  if (base === ours) return theirs;
  const [old, mine, other] = [entriesOf(git, base), entriesOf(git, ours), entriesOf(git, theirs)];
  const merged = new Map(mine);
  for (const name of new Set([...old.keys(), ...other.keys()])) {
    const [was, left, right] = [old.get(name), mine.get(name), other.get(name)];
    if (sameEntry(was, right) || (!was && sameEntry(left, right))) continue;
    let entry: Entry | undefined = right;
    if (!sameEntry(was, left)) {
      const [a, b] = [subtree(left), subtree(right)];
      const oid = a && b && (!was || subtree(was)) && mergeApart(git, [subtree(was), a, b]);
      if (!oid) return undefined;
      entry = git.tree(oid).entries.size > 0 ? { mode: treeMode, oid } : undefined;
    }
    if (entry) merged.set(name, entry);
    else merged.delete(name);
  }
  return git.addTree(merged);
}

function mergeWithGit(git: BareRepository, ours: string, theirs: string): string | undefined {
  git.save([ours, theirs]);
  const { status, stdout, stderr, error } = spawnSync(
    "git",
    ["merge-tree", "--write-tree", "--no-messages", "--name-only", ours, theirs],
    { env: { ...isolatedGit, GIT_DIR: git.folder }, encoding: "utf8" },
  );
  if (status === 1) return undefined;
  if (status !== 0) throw new Error(`The sandbox needs git 2.38 or later to merge: ${error?.message ?? stderr}`);
  const tree = stdout.slice(0, 40);
  git.load(tree);
  return tree;
}

/** The tree of the merge of two commits, or undefined if they conflict or share no history. */
export function mergeTree(git: BareRepository, ours: string, theirs: string): string | undefined {
  const [base, ...others] = diverge(git, ours, theirs).mergeBases;
  if (base === undefined) return undefined;
  const sides: Sides = [git.commit(base).tree, git.commit(ours).tree, git.commit(theirs).tree];
  if (sides[1] === sides[2]) return sides[1];
  return (others.length === 0 ? mergeApart(git, sides) : undefined) ?? mergeWithGit(git, ours, theirs);
}

/** Replays commits on `onto`, leaving merges out. `keep` settles a conflict with the commit's own files. */
export function replay(
  git: BareRepository,
  commits: Commit[],
  { onto, committer, keep }: { onto: string; committer: Signature; keep?: boolean },
): string | undefined {
  let tip = onto;
  for (const commit of commits) {
    const [parent, ...others] = commit.parents;
    if (parent === undefined || others.length > 0) continue;
    const tipTree = git.commit(tip).tree;
    // Git 2.39 cannot be told the merge base, so the tip's tree is given the commit's parent.
    let tree = mergeTree(git, git.addCommit({ ...commit, tree: tipTree, message: "stand-in" }), commit.oid);
    if (tree === undefined && keep) {
      const own = diffTrees(git, git.commit(parent).tree, commit.tree);
      const edits = own.map(({ path, after }): [string, Entry | undefined] => [path, after]);
      tree = putEntries(git, tipTree, edits);
    }
    if (tree === undefined) return undefined;
    tip = git.addCommit({ ...commit, tree, parents: [tip], committer });
  }
  return tip;
}
