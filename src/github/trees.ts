import type { ChangedFile } from "../policy/change.ts";
import type { TreeDiff } from "../policy/reverify.ts";
import type { GitHub } from "./client.ts";

export function filesOf(files: { filename: string; status: string; previous_filename?: string }[]): ChangedFile[] {
  return files.flatMap(({ filename, status, previous_filename }) => [
    ...(status === "renamed" && previous_filename !== undefined ? [{ path: previous_filename, removed: true }] : []),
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

/** Commits and trees never change, so each is read once in a run. */
export interface Trees {
  compare(base: string, head: string): Promise<Comparison>;
  diff(before: string, after: string): Promise<TreeDiff>;
  /** What `head` changes against its merge base with `base`, however many files that is. */
  changed(base: string, head: string): Promise<ChangedFile[]>;
  /** The paths of all files under a tree. */
  files(tree: string): Promise<string[]>;
}

export function once<T>(read: (key: string) => Promise<T>): (key: string) => Promise<T> {
  const started = new Map<string, Promise<T>>();
  return (key) => {
    const reading = started.get(key) ?? read(key);
    started.set(key, reading);
    return reading;
  };
}

export function openTrees({ octokit, at }: GitHub): Trees {
  const compare = once(async (basehead): Promise<Comparison> => {
    const { data } = await octokit.rest.repos.compareCommitsWithBasehead({ ...at, basehead, per_page: 1 });
    const files = data.files !== undefined && data.files.length < mostCompared ? filesOf(data.files) : undefined;
    return { mergeBase: data.merge_base_commit.sha, aheadBy: data.ahead_by, files };
  });

  /** Every file where GitHub can list them at once; otherwise one level, with its subtrees unopened. */
  const list = once(async (sha): Promise<Listing> => {
    const deep = (await octokit.rest.git.getTree({ ...at, tree_sha: sha, recursive: "1" })).data;
    const { tree, truncated } = deep.truncated ? (await octokit.rest.git.getTree({ ...at, tree_sha: sha })).data : deep;
    if (truncated) throw new Error(`The tree ${sha} has more entries than GitHub will list.`);
    const entries = tree.filter(({ type }) => deep.truncated || type !== "tree");
    return new Map(entries.map(({ path, mode, sha: oid }) => [path, `${mode} ${oid}`]));
  });

  /** Lists two trees, opening the subtrees in which they differ until only files do. */
  async function diff(before: string | undefined, after: string | undefined): Promise<TreeDiff> {
    const sides = await Promise.all([before, after].map(async (sha) => new Map(sha ? await list(sha) : [])));
    const [a = new Map(), b = new Map()]: Listing[] = sides;
    for (let opened = true; opened; ) {
      const closed = sides.flatMap((side) =>
        [...side]
          .filter(([path, entry]) => entry.startsWith(treeMode) && a.get(path) !== b.get(path))
          .map(([path, entry]) => ({ side, path, sha: entry.slice(treeMode.length + 1) })),
      );
      await Promise.all(
        closed.map(async ({ side, path, sha }) => {
          for (const [name, entry] of await list(sha)) side.set(`${path}/${name}`, entry);
          side.delete(path);
        }),
      );
      opened = closed.length > 0;
    }
    const paths = [...new Set([...a.keys(), ...b.keys()])].filter((path) => a.get(path) !== b.get(path));
    return new Map(paths.map((path) => [path, { before: a.get(path), after: b.get(path) }]));
  }

  async function changed(base: string, head: string): Promise<ChangedFile[]> {
    const { files, mergeBase } = await compare(`${base}...${head}`);
    return files ?? [...(await diff(mergeBase, head))].map(([path, { after }]) => ({ path, removed: !after }));
  }

  return {
    compare: (base, head) => compare(`${base}...${head}`),
    diff,
    changed,
    files: async (tree) => [...(await diff(undefined, tree)).keys()],
  };
}
