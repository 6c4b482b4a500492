// The maintainer's working tree. Paths are relative to its root, with forward slashes.
import { execFile } from "node:child_process";
import { lstatSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { promisify } from "node:util";

/** A file as it should be. Without `text`, it should not exist. */
export interface PlannedFile {
  path: string;
  text?: string;
  /** Copied from the package, so a diff of it would tell a reader nothing. */
  bundled?: boolean;
}

export interface Edit extends PlannedFile {
  before?: string;
}

/** What git prints, or nothing if it fails. */
export async function askGit(folder: string, ...args: string[]): Promise<string | undefined> {
  const result = await promisify(execFile)("git", args, { cwd: folder, maxBuffer: Infinity }).catch(() => undefined);
  return result?.stdout.trim() || undefined;
}

/** Every file that git tracks or would add. */
export async function localPaths(root: string): Promise<string[]> {
  const listed = await askGit(root, "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  return listed?.split("\0").filter(Boolean) ?? [];
}

/** A cloned repository chooses its own symlinks, so following one could read or write any file of the user's. */
function locate(root: string, path: string): string {
  let reached = "";
  for (const part of path.split("/")) {
    reached = posix.join(reached, part);
    const entry = lstatSync(join(root, reached), { throwIfNoEntry: false });
    if (entry === undefined) break;
    if (entry.isSymbolicLink()) {
      throw new Error(`${reached} is a symlink, and Kata does not follow one. Replace it with what it points to.`);
    }
    if (reached !== path && !entry.isDirectory()) throw new Error(`${reached} is a file. Make it a directory.`);
  }
  return join(root, path);
}

export function readLocal(root: string, path: string): string | undefined {
  const entry = lstatSync(locate(root, path), { throwIfNoEntry: false });
  if (entry?.isDirectory()) throw new Error(`${path} is a directory. Move it out of the way.`);
  return entry && readFileSync(join(root, path), "utf8");
}

/** The regular files under a folder, at any depth. */
export function listLocal(root: string, folder: string): string[] {
  if (!lstatSync(locate(root, folder), { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(join(root, folder), { withFileTypes: true })
    .flatMap((entry) => {
      const path = posix.join(folder, entry.name);
      return entry.isDirectory() ? listLocal(root, path) : entry.isFile() ? [path] : [];
    })
    .sort();
}

/** An editor or `core.autocrlf` may have added a byte-order mark or CRLF, which is no reason to rewrite a file. */
function content(text: string | undefined): string | undefined {
  return text?.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
}

export function editsFor(root: string, files: PlannedFile[]): Edit[] {
  return files.flatMap((file) => {
    const before = readLocal(root, file.path);
    if (content(before) === content(file.text)) return [];
    const crlf = before?.includes("\r\n") && !file.text?.includes("\r\n");
    return [{ ...file, before, text: crlf ? file.text?.replaceAll("\n", "\r\n") : file.text }];
  });
}

function prune(root: string, folder: string): void {
  if (folder === "." || readdirSync(join(root, folder)).length > 0) return;
  rmdirSync(join(root, folder));
  prune(root, posix.dirname(folder));
}

export function writeEdits(root: string, edits: Edit[]): void {
  for (const { path, text } of edits) {
    const file = locate(root, path);
    if (text === undefined) {
      rmSync(file);
      prune(root, posix.dirname(path));
    } else {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, text);
    }
  }
}

/** The default branch as far as the clone can tell without a network. Only `origin/HEAD` is more than a guess. */
export async function localDefaultBranch(root: string): Promise<{ name: string; guessed: boolean }> {
  const remote = await askGit(root, "symbolic-ref", "--quiet", "refs/remotes/origin/HEAD");
  if (remote !== undefined) return { name: remote.replace("refs/remotes/origin/", ""), guessed: false };
  const refs = (await askGit(root, "for-each-ref", "--format=%(refname)"))?.split("\n") ?? [];
  const usual = ["main", "master", "trunk", "develop"].find(
    (name) => refs.includes(`refs/heads/${name}`) || refs.includes(`refs/remotes/origin/${name}`),
  );
  return { name: usual ?? (await askGit(root, "branch", "--show-current")) ?? "main", guessed: true };
}
