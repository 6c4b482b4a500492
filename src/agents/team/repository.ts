// A bare copy of a repository, which runs no hook or filter and checks nothing out.
import { type Git, openGit } from "../../record/git.ts";
import type { StoreLocation } from "../../record/location.ts";
import { isFile, readBlobs, readTree } from "../../record/objects.ts";
import { openRemote } from "../../record/remote.ts";
import type { QueueContext } from "../work/context.ts";
import { Invalid } from "../work/invalid.ts";
import { type TeamFiles, teamPath } from "./files.ts";
import { readLimits, type Team, teamOf } from "./roster.ts";

type Reader = Pick<QueueContext, "github" | "session">;

function placeOf({ github, session }: Reader, repository: string = github.connection.repository): StoreLocation {
  const { serverUrl, token } = github.connection;
  // A location without a branch is the wiki.
  return { serverUrl, repository, token, branch: "unused", author: session.repo.viewer };
}

export async function withCopy<T>(context: Reader, use: (git: Git) => Promise<T>, repository?: string): Promise<T> {
  const git = openGit(placeOf(context, repository));
  try {
    return await use(git);
  } finally {
    await git.remove();
  }
}

export async function fetchInto(
  git: Git,
  what: string,
  args: string[],
  config?: Record<string, string>,
): Promise<void> {
  const { ok, said } = await git.remote(["fetch", "--quiet", "--no-tags", "origin", ...args], { config });
  if (!ok) throw new Error(`Could not fetch ${what}: ${said}. Check that the token can read it, and try again.`);
}

function readFiles(context: Reader, repository: string, commit: string): Promise<TeamFiles> {
  const read = async (git: Git): Promise<TeamFiles> => {
    const partial = { "remote.origin.promisor": "true" };
    await fetchInto(git, `${repository}@${commit}`, ["--depth=1", "--filter=blob:none", commit], partial);
    const entries = [...(await readTree(git, commit))].filter(
      ([path, { mode }]) => teamPath.test(path) && mode !== "040000",
    );
    // They are written to disk, where `..` in a crafted tree would lead elsewhere.
    const odd = entries.find(([path, entry]) => !isFile(entry) || /\\|\/\.\.?(\/|$)/.test(path));
    if (odd) throw new Invalid(`${odd[0]} in ${repository} is not a plain file. Replace it with one.`);
    if (entries.length === 0) return new Map();
    const oids = [...new Set(entries.map(([, { oid }]) => oid))];
    await openRemote(placeOf(context, repository), git).fetchBlobs(oids);
    const blobs = await readBlobs(git, oids);
    return new Map(
      entries.map(([path, { oid, mode }]) => [
        path.slice(".kata/".length),
        { bytes: blobs.get(oid) ?? Buffer.of(), executable: mode === "100755" },
      ]),
    );
  };
  return withCopy(context, read, repository);
}

/** The team at a commit of the default branch, never as a working tree or a change has it. */
export async function readTeam(context: Reader, commit: string = context.session.repo.tip): Promise<Team> {
  const own = await readFiles(context, context.github.connection.repository, commit);
  const [repository, pin] = readLimits(own).library?.split("@") ?? [];
  return teamOf(own, repository && pin ? await readFiles(context, repository, pin.toLowerCase()) : undefined);
}
