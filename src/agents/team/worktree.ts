import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { Refusal } from "../../commands/refusal.ts";
import type { Git } from "../../record/git.ts";
import { readBlobs } from "../../record/objects.ts";
import { type Edit, patchLimits } from "./artifact.ts";
import { baseOf } from "./merge.ts";
import { checkSize } from "./patch.ts";
import { fetchInto } from "./repository.ts";
import { checkResolution } from "./resolution.ts";
import type { Turn } from "./turn.ts";

const longestDiff = 400_000;

export async function refuseWriteToken(git: Git, { tip, branch }: Turn): Promise<void> {
  const { ok } = await git.remote(["push", "--dry-run", "--force", "origin", `${tip}:refs/heads/${branch}`]);
  if (ok) throw new Error("This token can push, and the engine could read it. Give the work job a read-only token.");
}

export function fetchTurn(git: Git, { tip, head = tip }: Turn): Promise<void> {
  return fetchInto(git, "the branch", [`${tip}:refs/heads/default`, `${head}:refs/heads/turn`]);
}

/** A reviewer gets the default branch, since a change's own files could configure or replace the engine. */
export async function checkOut(git: Git, turn: Turn, folder: string): Promise<void> {
  const run = (...args: string[]): Promise<unknown> => promisify(execFile)("git", args);
  const author = ["--config", `user.name=${turn.agent}`, "--config", `user.email=${turn.agent}@kata.invalid`];
  await run("clone", "--quiet", ...author, "--branch", turn.kind === "review" ? "default" : "turn", git.folder, folder);
  if (turn.kind !== "conflict") return;
  await run("-C", folder, "merge", "--no-commit", "--no-ff", "origin/default").catch((error) => {
    // 1 is a conflict, which is the engine's to resolve.
    if (error.code !== 1) throw error;
  });
}

export async function diffOf(git: Git, { tip, head }: Turn): Promise<string> {
  // As text, or a NUL byte would hide a file from its reviewers.
  const diff = (await git.local(["diff", "--text", `${tip}...${head}`])).toString();
  if (diff.length <= longestDiff) return diff;
  throw new Refusal(
    `The diff is over ${longestDiff} characters, which no panel reads. Split the change, or review it yourself`,
  );
}

function inFolder(folder: string): string[] {
  return ["-C", folder, "-c", "core.bare=false", "--work-tree=.", "--literal-pathspecs"];
}

/** The folder as a tree, whatever the engine committed or did to `.git`. An ignored file is in it only if in `base`. */
export async function snapshot(git: Git, base: string, folder: string): Promise<string> {
  await git.local(["read-tree", base]);
  await git.local([...inFolder(folder), "add", "--all"]);
  return (await git.local(["write-tree"])).toString().trim();
}

/** Puts those paths back as `tree` has them. It follows a `snapshot`, from which it knows the new files. */
export async function restore(git: Git, tree: string, folder: string, paths: string[]): Promise<void> {
  if (paths.length === 0) return;
  const from = ["--pathspec-from-file=-", "--pathspec-file-nul"];
  await git.local([...inFolder(folder), "restore", `--source=${tree}`, "--worktree", ...from], paths.join("\0"));
}

export async function differences(
  git: Git,
  from: string,
  to: string,
): Promise<{ path: string; mode: string; oid: string }[]> {
  const listing = (await git.local(["diff-tree", "-r", "--no-renames", "-z", from, to])).toString();
  return [...listing.matchAll(/:\d+ (\d+) \w+ (\w+) \w\0([^\0]*)\0/g)].map(([, mode = "", oid = "", path = ""]) => ({
    path,
    mode,
    oid,
  }));
}

/** What the folder holds that the turn's base does not. */
export async function capture(git: Git, turn: Turn, folder: string): Promise<Edit[]> {
  const base = await baseOf(git, turn);
  const tree = await snapshot(git, base, folder);
  const changed = await differences(git, base, tree);
  checkSize(changed.length, 0);
  if (turn.kind === "conflict") await checkResolution(git, turn, tree);
  const oids = changed.flatMap(({ mode, oid }) => (mode.startsWith("100") ? [oid] : []));
  const blobs = oids.length > 0 ? await readBlobs(git, oids) : undefined;
  return changed.map(({ path, mode, oid }) => ({ path, mode, content: blobs?.get(oid)?.toString("base64") ?? "" }));
}

/** The same without contents, for a turn whose edits cannot be published. */
export async function outline(git: Git, turn: Turn, folder: string): Promise<Edit[]> {
  const base = await baseOf(git, turn);
  const changed = await differences(git, base, await snapshot(git, base, folder));
  return changed.slice(0, 10 * patchLimits.files).map(({ path, mode }) => ({ path, mode, content: "" }));
}
