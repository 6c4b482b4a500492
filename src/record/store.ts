import pLimit from "p-limit";
import pRetry from "p-retry";
import { scrubberFor } from "../github/secrets.ts";
import { decode } from "./bytes.ts";
import { type Git, openGit } from "./git.ts";
import { checkBranch, nameOf, StoreError, type StoreLocation } from "./location.ts";
import { applyFiles, fileAt, historyOf, isFile, readBlobs, readTree, type Tree, writeCommit } from "./objects.ts";
import { openRemote } from "./remote.ts";

export { StoreError, type StoreLocation };

/** The files of one commit. */
export interface Snapshot {
  /** An absent file reads as `undefined`. Ask for all paths at once: each call may cost a fetch. */
  read(paths: string[]): Promise<Map<string, string | undefined>>;
  /** The full paths of the files in a folder, at any depth, sorted. */
  list(folder?: string): Promise<string[]>;
}

export type Edit<T> = (tip: Snapshot) => Promise<{ files: Record<string, string>; message: string; result: T }>;

export interface GitStore {
  /** Memoised until a write or `fresh`. */
  snapshot(options?: { fresh?: boolean }): Promise<Snapshot>;
  /** Commits the edit's files, without secrets, if any byte differs. The edit runs again whenever the tip has moved. */
  transact<T>(edit: Edit<T>): Promise<T>;
  close(): Promise<void>;
}

interface Tip extends Snapshot {
  commit: string | undefined;
  tree: Tree;
}

class Overtaken extends StoreError {}

const backoff = { retries: 60, minTimeout: 25, factor: 1.2, maxRetryTime: 120_000, randomize: true };
/** Pushes in a row that may fail while the tip stands still, which no rival explains. */
const maxUnexplained = 3;

function connect(location: StoreLocation, git: Git): GitStore {
  const remote = openRemote(location, git);
  const scrub = scrubberFor(location.token);
  const blobs = new Map<string, Buffer>();
  const oneLoad = pLimit(1);
  const oneWrite = pLimit(1);
  let latest: Promise<Tip> | undefined;

  async function load(oids: string[]): Promise<void> {
    const wanted = [...new Set(oids)].filter((oid) => !blobs.has(oid));
    if (wanted.length === 0) return;
    await remote.fetchBlobs(wanted);
    for (const [oid, bytes] of await readBlobs(git, wanted)) blobs.set(oid, bytes);
  }

  function tipAt(commit: string | undefined, tree: Tree): Tip {
    return {
      commit,
      tree,
      async read(paths) {
        const oids = paths.flatMap((path) => fileAt(tree, path)?.oid ?? []);
        await oneLoad(load, oids);
        return new Map(
          paths.map((path) => {
            const bytes = blobs.get(tree.get(path)?.oid ?? "");
            return [path, bytes && decode(bytes)];
          }),
        );
      },
      async list(folder = "") {
        const prefix = folder.replace(/([^/])$/, "$1/");
        return [...tree].flatMap(([path, entry]) => (isFile(entry) && path.startsWith(prefix) ? [path] : [])).sort();
      },
    };
  }

  async function fetchTip(): Promise<Tip> {
    const commit = await remote.fetchTip();
    return tipAt(commit, commit ? await readTree(git, commit) : new Map());
  }

  function snapshot({ fresh = false }: { fresh?: boolean } = {}): Promise<Tip> {
    if (latest && !fresh) return latest;
    const fetching = fetchTip();
    latest = fetching;
    fetching.catch(() => {
      if (latest === fetching) latest = undefined;
    });
    return fetching;
  }

  async function withoutSecrets(tip: Tip, files: Record<string, string>): Promise<Record<string, string>> {
    const leaking = Object.entries(files).filter(([, text]) => scrub(text) !== text);
    const published = await tip.read(leaking.map(([path]) => path));
    return { ...files, ...Object.fromEntries(leaking.map(([path, text]) => [path, scrub(text, published.get(path))])) };
  }

  function transact<T>(edit: Edit<T>): Promise<T> {
    const tried = new Map<string, { result: T }>();
    let failed: { parent: string | undefined; error: StoreError } | undefined;
    let unexplained = 0;
    const busy = `Could not write ${nameOf(location)}: other writers kept pushing first. Try again later.`;

    async function attempt(number: number): Promise<T> {
      const reused = number === 1 && latest !== undefined;
      const tip = await snapshot({ fresh: !reused });
      if (tried.size > 0) {
        const history = await historyOf(git, tip.commit);
        for (const [commit, { result }] of tried) if (history.has(commit)) return result;
      }
      unexplained = failed && failed.parent === tip.commit ? unexplained + 1 : 0;
      if (failed && unexplained >= maxUnexplained) throw failed.error;

      const { files, message, result } = await edit(tip);
      const { changes, tree } = applyFiles(tip.tree, await withoutSecrets(tip, files));
      if (changes.length === 0) {
        // With no push to test it, an answer from a remembered tip may be out of date.
        if (reused && (await snapshot({ fresh: true })).commit !== tip.commit) throw new Overtaken("failed", busy);
        return result;
      }
      const commit = await writeCommit(git, {
        parent: tip.commit,
        author: location.author,
        message: scrub(message),
        changes,
      });
      const error = await remote.push(commit);
      if (!error) {
        for (const { oid, bytes } of changes) blobs.set(oid, bytes);
        latest = Promise.resolve(tipAt(commit, tree));
        return result;
      }
      // Even a refusal proves nothing: curl sends a request again when its connection is cut, and the copy is refused.
      tried.set(commit, { result });
      failed = { parent: tip.commit, error };
      throw new Overtaken("failed", busy);
    }

    return pRetry(attempt, { ...backoff, shouldRetry: ({ error }) => error instanceof Overtaken });
  }

  return {
    snapshot,
    transact: (edit) => oneWrite(() => transact(edit)),
    async close() {
      await oneWrite(() => oneLoad(() => Promise.allSettled([latest])));
      await git.remove();
    },
  };
}

/** Does nothing until it is first used. */
export function openStore(location: StoreLocation): GitStore {
  let store: GitStore | undefined;

  function connected(): GitStore {
    checkBranch(location);
    store ??= connect(location, openGit(location));
    return store;
  }

  return {
    snapshot: async (options) => connected().snapshot(options),
    transact: async (edit) => connected().transact(edit),
    async close() {
      const closing = store;
      store = undefined;
      await closing?.close();
    },
  };
}
