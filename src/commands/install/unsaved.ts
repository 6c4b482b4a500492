// Which of the files that an edit would replace or remove could not be had again.
import { createHash } from "node:crypto";
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { some } from "../../report/voice.ts";
import { askGit, type Edit } from "./checkout.ts";

/** A list, in the clone's git folder, of what `kata init` wrote. That can be written again, committed or not. */
async function listPath(root: string): Promise<string | undefined> {
  const path = await askGit(root, "rev-parse", "--git-path", "kata-written");
  return path && resolve(root, path);
}

function digest(text = ""): string {
  return createHash("sha256").update(text).digest("hex");
}

/** By content, since `git status` passes over a file that is ignored or marked as unchanged. */
async function uncommitted(root: string, paths: string[]): Promise<string[]> {
  if (paths.length === 0) return [];
  const [tree = "", ...hashes] = await Promise.all([
    askGit(root, "--literal-pathspecs", "ls-tree", "-z", "--full-tree", "HEAD", "--", ...paths),
    // A checkout may or may not have converted a file's line endings.
    askGit(root, "hash-object", "--", ...paths),
    askGit(root, "hash-object", "--no-filters", "--", ...paths),
  ]);
  const ids = hashes.map((lines) => lines?.split("\n") ?? []);
  return paths.filter((path, index) => !ids.some((each) => tree.includes(` blob ${each[index]}\t${path}\0`)));
}

/** The paths whose present content is neither in the last commit nor just as `kata init` wrote it. */
export async function unsavedIn(root: string, edits: Edit[]): Promise<string[]> {
  const list = await listPath(root);
  const written = list !== undefined && existsSync(list) ? readFileSync(list, "utf8") : "";
  const foreign = edits.filter(({ before }) => before !== undefined && !written.includes(digest(before)));
  return uncommitted(
    root,
    foreign.map(({ path }) => path),
  );
}

export async function noteWritten(root: string, edits: Edit[]): Promise<void> {
  const list = await listPath(root);
  const lines = edits.flatMap(({ text }) => (text === undefined ? [] : `${digest(text)}\n`));
  if (list !== undefined && lines.length > 0) appendFileSync(list, lines.join(""));
}

export function lossWarning(paths: string[]): string {
  return `What is in ${some(paths, 10)} is not committed, so git could not bring it back. Commit it, move it away or delete it, and run this again.`;
}
