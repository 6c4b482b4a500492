// The merge that a conflict's turn starts from. Each job computes it for itself, from the commits that pick named.
import { spawnSync } from "node:child_process";
import type { Git } from "../../record/git.ts";
import type { TreeEntry } from "../../record/objects.ts";
import type { Turn } from "./turn.ts";

/** A conflicted file as each side has it, under its name in the merge. Absent: that side has no such file. */
export interface Sides {
  head?: TreeEntry;
  tip?: TreeEntry;
}

export interface Merge {
  /** With markers in the files that conflict. */
  tree: string;
  conflicts: Map<string, Sides>;
}

/** It needs the history of both commits. */
export async function mergeOf(git: Git, { tip, head = tip }: Turn): Promise<Merge> {
  // Git exits with 1 for a conflict, which `local` would take for a failure.
  const { stdout, said } = await git.remote(["merge-tree", "--write-tree", "--no-messages", "-z", head, tip]);
  const [tree = "", ...stages] = stdout.toString().split("\0");
  if (!/^[\da-f]{40}$/.test(tree)) {
    throw new Error(`Could not merge the default branch: ${said}. A conflict's turn needs git 2.38 or later.`);
  }
  const conflicts = new Map<string, Sides>();
  for (const line of stages.filter(Boolean)) {
    const [, mode = "", oid = "", stage, path = ""] = /^(\d+) (\w+) (\d)\t(.*)$/s.exec(line) ?? [];
    const sides = conflicts.get(path) ?? {};
    if (stage !== "1") sides[stage === "2" ? "head" : "tip"] = { mode, oid };
    conflicts.set(path, sides);
  }
  return { tree, conflicts };
}

/** The commit or tree that a turn's patch is made against. */
export async function baseOf(git: Git, turn: Turn): Promise<string> {
  return turn.kind === "conflict" ? (await mergeOf(git, turn)).tree : (turn.head ?? turn.tip);
}

/** Whether a clone has committed its merge of `tip`, or is still in it. If not, its files may lack what `tip` brought. */
export function isMerging(folder: string, tip: string): boolean {
  return ["MERGE_HEAD", "HEAD"].some(
    (ref) => spawnSync("git", ["merge-base", "--is-ancestor", tip, ref], { cwd: folder }).status === 0,
  );
}
