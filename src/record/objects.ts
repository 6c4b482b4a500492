import { createHash, randomUUID } from "node:crypto";
import { decode, encode } from "./bytes.ts";
import type { Git } from "./git.ts";
import { FileError, StoreError } from "./location.ts";

export interface TreeEntry {
  mode: string;
  oid: string;
}

/** Every file and folder of a commit, by path. */
export type Tree = ReadonlyMap<string, TreeEntry>;

export interface Change extends TreeEntry {
  path: string;
  bytes: Buffer;
}

const folderMode = "040000";

export function isFile({ mode }: TreeEntry): boolean {
  return mode.startsWith("100");
}

export function fileAt(tree: Tree, path: string): TreeEntry | undefined {
  const entry = tree.get(path);
  if (entry === undefined || isFile(entry)) return entry;
  const kind = { [folderMode]: "a folder", "120000": "a symbolic link" }[entry.mode] ?? "a submodule";
  throw new FileError(`${path} is ${kind}. Replace it with a plain file.`);
}

export async function readTree(git: Git, commit: string): Promise<Tree> {
  const listing = decode(await git.local(["ls-tree", "-r", "-t", "-z", commit]));
  const entries = [...listing.matchAll(/(\d+) \w+ (\w+)\t([^\0]*)\0/g)];
  return new Map(entries.map(([, mode = "", oid = "", path = ""]) => [path, { mode, oid }]));
}

export async function readBlobs(git: Git, oids: string[]): Promise<Map<string, Buffer>> {
  const output = await git.local(["cat-file", "--batch"], `${oids.join("\n")}\n`);
  const blobs = new Map<string, Buffer>();
  let offset = 0;
  for (const oid of oids) {
    const start = output.indexOf("\n", offset) + 1;
    const size = Number(output.toString("latin1", offset, start).split(" ")[2]);
    if (Number.isNaN(size)) throw new StoreError("failed", "The server left out a file of the record. Try again.");
    blobs.set(oid, output.subarray(start, start + size));
    offset = start + size + 1;
  }
  return blobs;
}

function foldersOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}

/** The files that differ from `tree`, and the tree with them in it. */
export function applyFiles(tree: Tree, files: Record<string, string>): { changes: Change[]; tree: Tree } {
  const after = new Map(tree);
  const changes: Change[] = [];
  for (const [path, text] of Object.entries(files)) {
    if (/[\p{Cc}\\]|(^|\/)(\.{0,2}|\.git)(\/|$)/iu.test(path)) {
      throw new FileError(`${JSON.stringify(path)} cannot be stored. Use a relative path such as notes/today.md.`);
    }
    for (const folder of foldersOf(path)) {
      // Git would silently replace the file with a folder.
      if ((after.get(folder)?.mode ?? folderMode) !== folderMode) {
        throw new FileError(`${path} cannot be stored, because ${folder} is not a folder. Rename ${folder}.`);
      }
      after.set(folder, { mode: folderMode, oid: "" });
    }
    const before = fileAt(after, path);
    const bytes = encode(text);
    const oid = createHash("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
    if (oid === before?.oid) continue;
    const mode = before?.mode ?? "100644";
    after.set(path, { mode, oid });
    changes.push({ path, mode, oid, bytes });
  }
  return { changes, tree: after };
}

export interface Draft {
  parent: string | undefined;
  author: string;
  message: string;
  changes: readonly Change[];
}

function data(bytes: Buffer): Buffer[] {
  return [Buffer.from(`data ${bytes.length}\n`), bytes, Buffer.from("\n")];
}

/** `fast-import` writes blobs, trees and the commit in one process, and needs none of the blobs that stay. */
export async function writeCommit(git: Git, { parent, author, message, changes }: Draft): Promise<string> {
  const name = author.replace(/[<>\p{Cc}]/gu, "").trim() || "kata";
  const committer = `${name} <${name}@users.noreply.github.com> ${Math.floor(Date.now() / 1000)} +0000`;
  // Racers that push the very same commit would all be told that they won.
  const body = `${message.replaceAll("\0", "").trim()}\n\nKata-Nonce: ${randomUUID()}\n`;
  const stream = Buffer.concat([
    Buffer.from(`commit refs/kata/draft\nmark :1\ncommitter ${committer}\n`),
    ...data(Buffer.from(body)),
    Buffer.from(parent ? `from ${parent}\n` : ""),
    ...changes.flatMap(({ mode, path, bytes }) => [
      encode(`M ${mode} inline "${path.replaceAll('"', '\\"')}"\n`),
      ...data(bytes),
    ]),
    Buffer.from("\nget-mark :1\n"),
  ]);
  return (await git.local(["fast-import", "--quiet", "--force"], stream)).toString().trim();
}

export async function historyOf(git: Git, commit: string | undefined): Promise<Set<string>> {
  return new Set(commit ? (await git.local(["rev-list", commit])).toString().split("\n") : []);
}
