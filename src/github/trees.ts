import pLimit from "p-limit";
import type { ChangedFile } from "../policy/change.ts";
import type { TreeDiff } from "../policy/reverify.ts";
import type { GitHub } from "./client.ts";
import { entryQuery } from "./generated.ts";

export function filesOf(files: { filename: string; status: string; previous_filename?: string }[]): ChangedFile[] {
  return files.flatMap(({ filename, status, previous_filename }) => [
    ...(status === "renamed" && previous_filename !== undefined
      ? [{ path: previous_filename, removed: true, renamed: true as const }]
      : []),
    { path: filename, removed: status === "removed" },
  ]);
}

export interface Comparison {
  mergeBase: string;
  aheadBy: number;
  /** Absent when GitHub may have cut the list short. */
  files?: ChangedFile[];
}

/** By path, `<mode> <oid>`. */
type Listing = Map<string, string>;

const mostCompared = 300;
const treeMode = "040000";
/** Past this many differing subfolders, listing their parent whole takes fewer requests than opening each. */
const mostOpened = 8;

/** Commits and trees never change, so each is read once in a run. */
export interface Trees {
  compare(base: string, head: string): Promise<Comparison>;
  diff(before: string, after: string): Promise<TreeDiff>;
  /** What `head` changes against its merge base with `base`, however many files that is. */
  changed(base: string, head: string): Promise<ChangedFile[]>;
  /** The paths of all files under a tree. */
  files(tree: string): Promise<string[]>;
  /** Of the commits that `head` has and `base` lacks, merges aside. */
  messages(base: string, head: string): Promise<string[]>;
  hasFolder(commit: string, path: string): Promise<boolean>;
}

export function once<T>(read: (key: string) => Promise<T>): (key: string) => Promise<T> {
  const started = new Map<string, Promise<T>>();
  return (key) => {
    const reading = started.get(key) ?? read(key);
    started.set(key, reading);
    return reading;
  };
}

function treeIn(entry: string | undefined): string {
  return entry?.startsWith(treeMode) ? entry.slice(treeMode.length + 1) : "";
}

function fileIn(entry: string | undefined): string | undefined {
  return treeIn(entry) ? undefined : entry;
}

function differences(a: Listing, b: Listing): TreeDiff {
  const paths = [...new Set([...a.keys(), ...b.keys()])].filter((path) => a.get(path) !== b.get(path));
  return new Map(paths.map((path) => [path, { before: a.get(path), after: b.get(path) }]));
}

export function openTrees(github: GitHub): Trees {
  const { octokit, at } = github;
  async function comparePage(basehead: string, page: number): Promise<Comparison & { messages: string[] }> {
    const { data } = await octokit.rest.repos.compareCommitsWithBasehead({ ...at, basehead, per_page: 100, page });
    const files = data.files !== undefined && data.files.length < mostCompared ? filesOf(data.files) : undefined;
    const messages = data.commits.filter(({ parents }) => parents.length < 2).map(({ commit }) => commit.message);
    return { mergeBase: data.merge_base_commit.sha, aheadBy: data.ahead_by, files, messages };
  }
  const compare = once((basehead) => comparePage(basehead, 1));
  const messages = once(async (basehead) => {
    const first = await compare(basehead);
    const later = Array.from({ length: Math.ceil(first.aheadBy / 100) - 1 }, (_, index) =>
      comparePage(basehead, index + 2),
    );
    return [first, ...(await Promise.all(later))].flatMap((page) => page.messages);
  });

  /** Undefined if GitHub cut the list short. A deep one holds only files. */
  async function list(sha: string | undefined, deep: boolean): Promise<Listing | undefined> {
    if (sha === undefined) return new Map();
    const { data } = await octokit.rest.git.getTree({ ...at, tree_sha: sha, recursive: deep ? "1" : undefined });
    const entries = data.truncated ? undefined : data.tree.filter(({ type }) => !deep || type !== "tree");
    return entries && new Map(entries.map(({ path, mode, sha: oid }) => [path, `${mode} ${oid}`]));
  }

  const level = once(async (sha): Promise<Listing> => {
    const listing = await list(sha || undefined, false);
    if (listing === undefined) throw new Error(`The tree ${sha} has more entries than GitHub will list.`);
    return listing;
  });

  // A whole listing can hold 100,000 entries, so only one pair is in memory at a time, and none is kept.
  const oneAtATime = pLimit(1);
  async function deepDiff(before: string, after: string): Promise<TreeDiff | undefined> {
    const read = async (): Promise<TreeDiff | undefined> => {
      const a = await list(before || undefined, true);
      const b = a && (await list(after || undefined, true));
      return a && b && differences(a, b);
    };
    return before && after ? oneAtATime(read) : read();
  }

  /** Of two trees, either of which may be empty. Only the folders in which they differ are opened. */
  const diff: (pair: string) => Promise<TreeDiff> = once(async (pair) => {
    const [before = "", after = ""] = pair.split(" ");
    const oneSided = before && after ? undefined : await deepDiff(before, after);
    if (oneSided) return oneSided;
    const entries = [...differences(...(await Promise.all([level(before), level(after)])))];
    const folders = entries.filter(([, sides]) => treeIn(sides.before) || treeIn(sides.after));
    const whole = before && after && folders.length > mostOpened ? await deepDiff(before, after) : undefined;
    if (whole) return whole;
    const files = entries
      .map(([path, sides]) => [path, { before: fileIn(sides.before), after: fileIn(sides.after) }] as const)
      .filter(([, sides]) => sides.before !== sides.after);
    const below = await Promise.all(
      folders.map(async ([folder, sides]) => {
        const inside = await diff(`${treeIn(sides.before)} ${treeIn(sides.after)}`);
        return [...inside].map(([path, entry]) => [`${folder}/${path}`, entry] as const);
      }),
    );
    return new Map([...files, ...below.flat()]);
  });

  const typeAt = once(async (place) => (await github.query(entryQuery, { at: place })).repository.object?.__typename);

  async function changed(base: string, head: string): Promise<ChangedFile[]> {
    const { files, mergeBase } = await compare(`${base}...${head}`);
    return files ?? [...(await diff(`${mergeBase} ${head}`))].map(([path, { after }]) => ({ path, removed: !after }));
  }

  return {
    compare: (base, head) => compare(`${base}...${head}`),
    diff: (before, after) => diff(`${before} ${after}`),
    changed,
    messages: (base, head) => messages(`${base}...${head}`),
    files: async (tree) => [...(await diff(` ${tree}`)).keys()],
    hasFolder: async (commit, path) => (await typeAt(`${commit}:${path}`)) === "Tree",
  };
}
