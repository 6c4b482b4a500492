import { type Entry, fileMode, linkMode, type Objects, submoduleMode, treeMode } from "./objects.ts";

/** Text, bytes, `null` to delete, or a rename, a new mode or a symlink. */
export type FileChange = string | Uint8Array | null | { from?: string; mode?: string; text?: string; link?: string };
export type Files = Record<string, FileChange>;

export interface Difference {
  path: string;
  before?: Entry;
  after?: Entry;
  /** The path before a rename. */
  from?: string;
}

const none: ReadonlyMap<string, Entry> = new Map();

export function entriesOf(git: Objects, tree: string | undefined): ReadonlyMap<string, Entry> {
  return tree === undefined ? none : git.tree(tree).entries;
}

export function subtree(entry: Entry | undefined): string | undefined {
  return entry?.mode === treeMode ? entry.oid : undefined;
}

export function entryType({ mode }: Entry): "tree" | "commit" | "blob" {
  if (mode === treeMode) return "tree";
  return mode === submoduleMode ? "commit" : "blob";
}

export function sameEntry(a: Entry | undefined, b: Entry | undefined): boolean {
  return a?.oid === b?.oid && a?.mode === b?.mode;
}

export function entryAt(git: Objects, tree: string | undefined, path: string): Entry | undefined {
  let entry: Entry | undefined = tree === undefined ? undefined : { mode: treeMode, oid: tree };
  for (const name of path.split("/").filter(Boolean)) entry = entriesOf(git, subtree(entry)).get(name);
  return entry;
}

export function* walkTree(git: Objects, tree: string, prefix = ""): Generator<[string, Entry]> {
  for (const [name, entry] of git.tree(tree).entries) {
    yield [prefix + name, entry];
    if (entry.mode === treeMode) yield* walkTree(git, entry.oid, `${prefix}${name}/`);
  }
}

export function putEntries(git: Objects, tree: string | undefined, edits: [string, Entry | undefined][]): string {
  const entries = new Map(entriesOf(git, tree));
  const deeper = new Map<string, [string, Entry | undefined][]>();
  for (const [path, entry] of edits) {
    const slash = path.indexOf("/");
    if (slash >= 0) {
      const name = path.slice(0, slash);
      const group = deeper.get(name) ?? [];
      group.push([path.slice(slash + 1), entry]);
      deeper.set(name, group);
    } else if (entry) entries.set(path, entry);
    else entries.delete(path);
  }
  for (const [name, group] of deeper) {
    const oid = putEntries(git, subtree(entries.get(name)), group);
    if (git.tree(oid).entries.size > 0) entries.set(name, { mode: treeMode, oid });
    else if (subtree(entries.get(name))) entries.delete(name);
  }
  return git.addTree(entries);
}

export function applyFiles(git: Objects, tree: string | undefined, files: Files): string {
  const renamedAway: [string, undefined][] = [];
  const edits = Object.entries(files).map(([path, change]): [string, Entry | undefined] => {
    if (path.split("/").some((name) => ["", ".", "..", ".git"].includes(name) || name.includes("\0"))) {
      throw new Error(`Git cannot hold the path ${JSON.stringify(path)}. Give it from the repository's root.`);
    }
    if (change === null) return [path, undefined];
    if (typeof change === "string" || change instanceof Uint8Array) {
      const executable = entryAt(git, tree, path)?.mode === "100755";
      return [path, { mode: executable ? "100755" : fileMode, oid: git.addBlob(change) }];
    }
    if (change.link !== undefined) return [path, { mode: linkMode, oid: git.addBlob(change.link) }];
    const source = entryAt(git, tree, change.from ?? path);
    const oid = change.text === undefined ? source?.oid : git.addBlob(change.text);
    if (oid === undefined) throw new Error(`There is no file ${change.from ?? path} to rename or change the mode of.`);
    if (change.from !== undefined) renamedAway.push([change.from, undefined]);
    return [path, { mode: change.mode ?? source?.mode ?? fileMode, oid }];
  });
  return putEntries(git, tree, [...renamedAway, ...edits]);
}

/** The files that differ, in path order, with a rename as a deletion and an addition. */
export function diffTrees(git: Objects, from: string | undefined, to: string | undefined): Difference[] {
  const differences: Difference[] = [];
  function compare(left: string | undefined, right: string | undefined, prefix: string): void {
    if (left === right) return;
    const [old, next] = [entriesOf(git, left), entriesOf(git, right)];
    for (const name of new Set([...old.keys(), ...next.keys()])) {
      const [a, b] = [old.get(name), next.get(name)];
      if (sameEntry(a, b)) continue;
      const [before, after] = [subtree(a) ? undefined : a, subtree(b) ? undefined : b];
      if (before || after) differences.push({ path: prefix + name, before, after });
      compare(subtree(a), subtree(b), `${prefix}${name}/`);
    }
  }
  compare(from, to, "");
  return differences.sort((a, b) => (a.path < b.path ? -1 : 1));
}
