// The open changes, from the cheapest list of them to a closer look at a few.
import type { GitHub } from "../client.ts";
import { GitHubError, type GraphQLFault, isNotFound, messageOf } from "../errors.ts";
import type { CloserLookFragment, CommitsFragment, SharedCommitFragment, SuiteFragment } from "../generated.ts";
import {
  closerLookQuery,
  commitsQuery,
  headsQuery,
  openAtQuery,
  openQuery,
  pathsQuery,
  sharingQuery,
} from "../generated.ts";
import { allNodes, present, readAllNodes, whole } from "../pages.ts";
import { gateStatus } from "./checks.ts";
import { type Glance, glanceOf } from "./glance.ts";

/** The most glances that cost one point. */
export const pageSize = 49;

interface Position {
  size: number;
  after: string | null;
  /** A commit whose check suites are to come with the page. */
  head?: string;
}

export type SuiteGlance = Pick<SuiteFragment, "databaseId" | "status" | "conclusion">;

export interface OpenList {
  /** Oldest first. */
  glances: Glance[];
  /** Why some changes may be missing from the list. */
  problem?: string;
  /** Those of the commit that was asked about. */
  suites?: SuiteGlance[];
}

/** A page that GitHub gives up on is asked for again at half the size, which the later ones keep. */
export async function readOpenPage(
  github: GitHub,
  { size, after, head }: Position = { size: pageSize, after: null },
): Promise<OpenList & { next?: Position }> {
  const faults = new Map<unknown, string>();
  const insideOneChange = ({ path = [], message }: GraphQLFault): boolean =>
    path[2] === "nodes" && path.length > 3 && Boolean(faults.set(path[3], message));
  try {
    const { repository } = await github.query(
      openQuery,
      { size, after, head, named: head !== undefined },
      { retries: 1, tolerate: (fault) => fault.path?.[1] === "head" || insideOneChange(fault) },
    );
    const suites = repository.head?.__typename === "Commit" ? repository.head.checkSuites?.nodes : undefined;
    const { nodes, pageInfo } = repository.pullRequests;
    const gap = nodes.indexOf(null);
    const fault = gap < 0 ? undefined : (faults.get(gap) ?? "one was left out");
    return {
      glances: nodes.flatMap((node, index) =>
        node ? [{ ...glanceOf(node), ...(faults.has(index) && { faulty: true }) }] : [],
      ),
      problem:
        fault && `GitHub could not list every open change: ${fault.replace(/\.$/, "")}. The next run tries again.`,
      suites: suites?.filter((suite) => suite !== null),
      next: pageInfo.hasNextPage ? { size, after: pageInfo.endCursor } : undefined,
    };
  } catch (error) {
    if (!(error instanceof GitHubError) || error.kind !== "transient" || size <= 7) throw error;
    return readOpenPage(github, { size: Math.ceil(size / 2), after, head });
  }
}

/** As many of the open changes as can be read. It never throws. */
export async function listOpen(github: GitHub, head?: string, onPage?: (page: Glance[]) => void): Promise<OpenList> {
  const list: OpenList = { glances: [] };
  try {
    const first = await readOpenPage(github, { size: pageSize, after: null, head });
    list.suites = first.suites;
    for (let page = first; ; page = await readOpenPage(github, page.next)) {
      onPage?.(page.glances);
      list.glances.push(...page.glances);
      list.problem ??= page.problem;
      if (page.next === undefined) return list;
    }
  } catch (error) {
    return { ...list, problem: messageOf(error) };
  }
}

export function wholeList({ glances, problem }: OpenList): Glance[] {
  if (problem !== undefined) throw new Error(problem);
  return glances;
}

/** Every open change, oldest first. */
export async function readOpen(github: GitHub): Promise<Glance[]> {
  return wholeList(await listOpen(github));
}

export type Listed = Pick<Glance, "number" | "title" | "body" | "head" | "status">;

/** Every open change, by little more than its name. */
export async function readHeads(github: GitHub): Promise<Listed[]> {
  const nodes = await readAllNodes(
    "The open changes",
    async (after) => (await github.query(headsQuery, { after })).repository.pullRequests,
    Number.POSITIVE_INFINITY,
  );
  return nodes.map(({ statusCheckRollup, ...rest }) => ({
    ...rest,
    status: gateStatus(statusCheckRollup?.commit?.status?.context),
  }));
}

/** None if there is no such change. */
export async function readCommits(github: GitHub, number: number): Promise<string[]> {
  const page = async (after?: string): Promise<CommitsFragment["commits"]> =>
    (await github.query(commitsQuery, { number, after })).repository.pullRequest.commits;
  const first = await page().catch((error) => {
    if (!isNotFound(error)) throw error;
  });
  return first ? (await allNodes("The commits", first, page)).map(({ commit }) => commit.oid) : [];
}

/** Another change, and some of the commits that it has in common with this one, oldest first. */
export interface Sharer {
  number: number;
  openedAt: number;
  commits: string[];
}

export function sharersIn(commits: SharedCommitFragment[], own: number): Sharer[] {
  const sharers = new Map<number, Sharer>();
  for (const { oid, associatedPullRequests } of commits) {
    const changes = whole(present(associatedPullRequests, "a commit's changes").nodes, "a commit's changes");
    for (const { number, createdAt } of changes.filter((it) => it.state === "OPEN" && it.number !== own)) {
      sharers.set(number, {
        number,
        openedAt: Date.parse(createdAt),
        commits: [...(sharers.get(number)?.commits ?? []), oid],
      });
    }
  }
  return [...sharers.values()];
}

export async function readSharedCommits(github: GitHub, number: number): Promise<SharedCommitFragment[]> {
  const nodes = await readAllNodes(
    "The commits",
    async (after) => (await github.query(sharingQuery, { number, after })).repository.pullRequest.commits,
  );
  return nodes.map(({ commit }) => commit);
}

/** The other open changes that hold any of this one's commits. */
export async function readSharing(github: GitHub, number: number): Promise<Sharer[]> {
  return sharersIn(await readSharedCommits(github, number), number);
}

/** The open changes whose head this is, for when the list of them all has a gap. */
export async function readOpenAt(github: GitHub, head: string): Promise<number[]> {
  const { object } = (await github.query(openAtQuery, { head })).repository;
  if (object?.__typename !== "Commit") return [];
  return whole(present(object.associatedPullRequests, "a commit's changes").nodes, "a commit's changes")
    .filter(({ state, headRefOid }) => state === "OPEN" && headRefOid === head)
    .map(({ number }) => number);
}

/** By REST, whose quota is apart from GraphQL's. Absent unless the change is open. */
export async function readOpenHead(
  { octokit, at }: GitHub,
  number: number,
): Promise<Pick<Glance, "head" | "url"> | undefined> {
  const { state, head, html_url } = (await octokit.rest.pulls.get({ ...at, pull_number: number })).data;
  return state === "open" ? { head: head.sha, url: html_url } : undefined;
}

async function inPages<T>(glances: Glance[], size: number, read: (ids: string[]) => Promise<T[]>): Promise<T[]> {
  const ids = glances.map(({ id }) => id);
  const starts = Array.from({ length: Math.ceil(ids.length / size) }, (_, index) => index * size);
  return (await Promise.all(starts.map((start) => read(ids.slice(start, start + size))))).flat();
}

export function closerOf({ threads, labels }: CloserLookFragment): string {
  return JSON.stringify([threads, labels]);
}

/** `Glance.closer`, by number. */
export async function readCloser(github: GitHub, glances: Glance[]): Promise<Map<number, string>> {
  const nodes = await inPages(glances, 74, async (ids) => (await github.query(closerLookQuery, { ids })).nodes);
  return new Map(nodes.flatMap((node) => (node?.__typename === "PullRequest" ? [[node.number, closerOf(node)]] : [])));
}

/** Each change's paths, by number. One is left out if a page does not hold them all, or it renames a file. */
export async function readPaths(github: GitHub, glances: Glance[]): Promise<Map<number, string[]>> {
  const nodes = await inPages(glances, 100, async (ids) => (await github.query(pathsQuery, { ids })).nodes);
  return new Map(
    nodes.flatMap((node) => {
      if (node?.__typename !== "PullRequest" || node.files === null) return [];
      const paths = node.files.nodes.flatMap((file) => (file && file.changeType !== "RENAMED" ? [file.path] : []));
      return paths.length === node.changedFiles ? [[node.number, paths]] : [];
    }),
  );
}
