import { log } from "../git/history.ts";
import type { Blob, Commit, Entry, GitObject, Tree } from "../git/objects.ts";
import { entryAt, entryType } from "../git/trees.ts";
import { requirePermission } from "../model/access.ts";
import { revParse } from "../model/branches.ts";
import { timestamp } from "../model/clock.ts";
import { accountAt, authorsOf, type Named } from "../model/credits.ts";
import { openChanges } from "../model/issues.ts";
import type { Repository, World } from "../world.ts";
import { connection, type Fields, type Paging, type Resolvers } from "./resolver.ts";

export function commitAt({ repository }: World, oid: string | undefined): Commit | undefined {
  return oid === undefined ? undefined : repository.git.commit(oid);
}

function evaluate(world: World, repository: Repository, expression: string): GitObject | undefined {
  const { git } = repository;
  const [, name = "", steps = "", path] = expression.match(/^([^:^~]*)((?:[\^~]\d*)*)(?::(.*))?$/s) ?? [];
  let object = git.find(revParse(world, repository, name) ?? "");
  for (const [, kind, digits] of steps.matchAll(/([\^~])(\d*)/g)) {
    const count = Number(digits || 1);
    for (const parent of kind === "^" ? [count - 1] : Array<number>(count).fill(0)) {
      object = object?.type === "Commit" ? git.find(object.parents[parent] ?? "") : undefined;
    }
  }
  if (path === undefined) return object;
  if (!object || object.type === "Blob") return undefined;
  return git.find(entryAt(git, object.type === "Commit" ? object.tree : object.oid, path)?.oid ?? "");
}

const RepositoryFields: Fields<Repository> = {
  object(repository, { expression, oid }: { expression?: string; oid?: string }, { world, token }) {
    requirePermission(token, "contents", "read");
    return oid ? repository.git.find(oid) : evaluate(world, repository, expression ?? "");
  },
};

const objectFields: Fields<GitObject> = { oid: ({ oid }) => oid, abbreviatedOid: ({ oid }) => oid.slice(0, 7) };

const longestText = 512_000;

function isBinary({ bytes }: Blob): boolean {
  return bytes.subarray(0, 8000).includes(0);
}

const BlobFields: Fields<Blob> = {
  ...objectFields,
  isBinary,
  byteSize: ({ bytes }) => bytes.length,
  isTruncated: ({ bytes }) => bytes.length > longestText,
  text: (blob) => (isBinary(blob) ? null : blob.bytes.toString("utf8", 0, longestText)),
};

const TreeFields: Fields<Tree> = {
  ...objectFields,
  entries: ({ entries }) => [...entries].map(([name, entry]) => ({ name, ...entry })),
};

const TreeEntry: Fields<Entry & { name: string }> = {
  name: ({ name }) => name,
  oid: ({ oid }) => oid,
  type: entryType,
  mode: ({ mode }) => Number.parseInt(mode, 8),
  object: ({ oid }, _, { world }) => world.repository.git.find(oid),
};

const CommitFields: Fields<Commit> = {
  ...objectFields,
  message: ({ message }) => message,
  messageHeadline({ message }) {
    const [line = ""] = message.split("\n");
    return line.length > 72 ? `${line.slice(0, 69)}…` : line;
  },
  author: ({ author }) => author,
  committer: ({ committer }) => committer,
  authors: (commit, paging: Paging) => connection(authorsOf(commit), paging),
  authoredDate: ({ author }) => timestamp(author.at),
  committedDate: ({ committer }) => timestamp(committer.at),
  tree: ({ tree }, _, { world }) => world.repository.git.tree(tree),
  parents: ({ parents }, paging: Paging, { world }) =>
    connection(
      parents.map((oid) => commitAt(world, oid)),
      paging,
    ),
  history({ oid }, args: Paging & Partial<Record<"path" | "since" | "until", string | null>>, { world }) {
    const [since, until] = [args.since ? Date.parse(args.since) : 0, args.until ? Date.parse(args.until) : Infinity];
    const within = ({ committer: { at } }: Commit): boolean => at >= since && at - (at % 1000) <= until;
    return connection(log(world.repository.git, oid, args.path ?? undefined).filter(within), args);
  },
  associatedPullRequests({ oid }, paging: Paging, { world, token }) {
    requirePermission(token, "pull_requests", "read");
    const merged = world.broughtBy.get(oid);
    const holding = merged
      ? [merged]
      : openChanges(world).filter((change) => world.contentOf(change).commits.some((commit) => commit.oid === oid));
    return connection(holding, paging);
  },
};

const GitActor: Fields<Named> = {
  name: ({ name }) => name,
  email: ({ email }) => email,
  user: ({ email }, _, { world }) => accountAt(world, email),
};

export const objectResolvers: Resolvers = {
  Repository: RepositoryFields,
  Blob: BlobFields,
  Tree: TreeFields,
  TreeEntry,
  GitActor,
  Commit: CommitFields,
};
