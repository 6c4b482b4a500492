import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import pLimit from "p-limit";
import pRetry from "p-retry";
import type { Call, Git, Outcome } from "./git.ts";
import { missing, nameOf, StoreError, type StoreLocation } from "./location.ts";

export interface Remote {
  /** Fetches the newest commit and its trees. Undefined for a `recordBranch` that does not exist yet. */
  fetchTip(): Promise<string | undefined>;
  fetchBlobs(oids: string[]): Promise<void>;
  /** Resolves to the failure, if trying again might cure it. A push that failed may still have landed. */
  push(commit: string): Promise<StoreError | undefined>;
}

const tipRef = "refs/kata/tip";
const branchRefs = "refs/kata/heads";
const fetchCommand = ["fetch", "--quiet", "--no-tags", "--no-write-fetch-head", "--recurse-submodules=no"];
// Set for fetches alone, so that no other command can download a missing blob behind our back.
const partial = { "remote.origin.promisor": "true", "remote.origin.partialCloneFilter": "blob:none" };
const noRefOrFilter = /couldn't find remote ref|filter '.*' not supported/;

function remedy(location: StoreLocation, said: string): string {
  if (/returned error: 30\d/.test(said)) return "If the repository has moved, use its new name.";
  // Gitea answers for a wiki that does not exist with an empty 200, which looks like a cut connection.
  if (said.includes("Could not read from remote repository")) return `Perhaps ${missing(location).message}`;
  return "Try again later.";
}

function failure(location: StoreLocation, verb: "read" | "write", said: string): StoreError {
  if (/repository '.*' not found|wiki\b.{0,40}\bdisabled/i.test(said)) return missing(location);
  const problem = `Could not ${verb} ${nameOf(location)}`;
  if (/could not read Username|Authentication failed|returned error: 40[13]/.test(said)) {
    const reason = /error: 403/.test(said) ? said : "the server did not accept the token";
    return new StoreError(
      "denied",
      `${problem}: ${reason}. Use a current token with the permission contents: ${verb}.`,
    );
  }
  if (/rejected\] .*(?:declined|protected branch|rule violations)/i.test(said)) {
    return new StoreError("denied", `${problem}: ${said}. Exempt it from the rule that refuses the push.`);
  }
  return new StoreError("failed", `${problem}: ${said}. ${remedy(location, said)}`);
}

export function openRemote(location: StoreLocation, git: Git): Remote {
  // Two fetches into one repository would fight over its locks.
  const oneFetch = pLimit(1);
  let fetched = false;
  let filtered = true;
  let targetRef: Promise<string> | undefined;

  /** Reads are safe to repeat. A hang is not repeated, since it has already cost the whole timeout. */
  function read(args: string[], call: Call, expected?: RegExp): Promise<Outcome> {
    let hung = false;
    return pRetry(
      async () => {
        const outcome = await git.remote(args, call);
        hung = outcome.timedOut;
        if (outcome.ok || expected?.test(outcome.said)) return outcome;
        throw failure(location, "read", outcome.said);
      },
      {
        retries: 2,
        minTimeout: 100,
        randomize: true,
        shouldRetry: ({ error }) => !hung && error instanceof StoreError && error.kind === "failed",
      },
    );
  }

  async function findTarget(): Promise<string> {
    // Protocol 0 names the default branch in its first reply; protocol 2 takes a second request.
    const { stdout } = await read(["ls-remote", "--symref", "origin", "HEAD"], { config: { "protocol.version": "0" } });
    const defaultRef = /^ref: (\S+)\tHEAD$/m.exec(stdout.toString())?.[1];
    if (defaultRef === undefined) throw missing(location);
    if (location.branch === undefined) return defaultRef;
    const ref = `refs/heads/${location.branch}`;
    if (ref !== defaultRef) return ref;
    throw new StoreError(
      "denied",
      `recordBranch names the default branch of ${location.repository}, which Kata never pushes to. Name a branch of its own, such as kata-record.`,
    );
  }

  function target(): Promise<string> {
    targetRef ??= findTarget().catch((error) => {
      targetRef = undefined;
      throw error;
    });
    return targetRef;
  }

  /** Resolves to false if the ref does not exist. A server may honour the filter, ignore it or refuse it. */
  async function fetch(args: string[], { input, config }: Call = {}): Promise<boolean> {
    const filter = filtered ? ["--filter=blob:none"] : [];
    const call = { input, config: { "protocol.version": "2", ...(filtered ? partial : {}), ...config } };
    const { ok, said } = await read([...fetchCommand, ...filter, ...args], call, noRefOrFilter);
    if (!filtered || !/filtering not recognized|filter '.*' not supported/.test(said)) return ok;
    filtered = false;
    return ok || fetch(args, { input, config });
  }

  async function fetchRef(ref: string, ...more: string[]): Promise<string | undefined> {
    // Later fetches bring every commit since the first, which is how a push with a lost reply is found.
    const found = await fetch([...(fetched ? [] : ["--depth=1"]), "origin", `+${ref}:${tipRef}`, ...more]);
    fetched = true;
    return found ? (await readFile(join(git.folder, tipRef), "utf8")).trim() : undefined;
  }

  async function fetchWiki(): Promise<string> {
    const first = !fetched;
    const tip = await fetchRef("HEAD", ...(first ? [`+refs/heads/*:${branchRefs}/*`] : []));
    if (tip === undefined) throw missing(location);
    // A wiki's only branch is its default, which spares a write the request that would ask.
    const [only, other] = first ? await readdir(join(git.folder, branchRefs), { withFileTypes: true }) : [];
    if (only?.isFile() && !other) targetRef ??= Promise.resolve(`refs/heads/${only.name}`);
    return tip;
  }

  async function fetchBranch(): Promise<string | undefined> {
    const both = [target(), fetchRef(`refs/heads/${location.branch}`)] as const;
    await Promise.allSettled(both);
    return (await Promise.all(both))[1];
  }

  async function fetchBlobs(oids: string[]): Promise<void> {
    if (!filtered) return;
    const config = { "fetch.negotiationAlgorithm": "noop" };
    await fetch(["--stdin", "origin"], { config, input: `${oids.join("\n")}\n` });
  }

  async function push(commit: string): Promise<StoreError | undefined> {
    const { ok, stdout, said } = await git.remote(["push", "--porcelain", "origin", `${commit}:${await target()}`]);
    if (ok) return undefined;
    const refusal = /\[(?:remote )?rejected\].*/.exec(stdout.toString())?.[0] ?? "";
    const error = failure(location, "write", `${said} ${refusal}`.trim());
    if (error.kind !== "failed") throw error;
    return error;
  }

  const fetchTip = location.branch === undefined ? fetchWiki : fetchBranch;
  return { fetchTip: () => oneFetch(fetchTip), fetchBlobs: (oids) => oneFetch(fetchBlobs, oids), push };
}
