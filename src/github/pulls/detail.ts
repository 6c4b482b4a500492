import type { Change, ChangedFile } from "../../policy/change.ts";
import type { GitHub } from "../client.ts";
import type { GraphQLFault } from "../errors.ts";
import { UnreadableError } from "../errors.ts";
import type { MergeCommitFragment } from "../generated.ts";
import { commitsQuery, detailQuery, threadsQuery, timelineQuery } from "../generated.ts";
import type { Operation } from "../operation.ts";
import { allNodes, present, whole } from "../pages.ts";
import { filesOf } from "../trees.ts";
import { aboutHiddenApp, checkOf, type OwnJob, readChecks, readRuns } from "./checks.ts";
import { creditsIn } from "./credits.ts";
import { type Glance, glanceOf } from "./glance.ts";
import type { Sharer } from "./open.ts";
import { closerOf, readSharedCommits, sharersIn } from "./open.ts";
import { eventsFrom, labellings, readLabelEvents, rewritesIn, threadOf } from "./timeline.ts";

export interface MergeCommit {
  oid: string;
  headline: string;
  parents: string[];
}

export interface Detail
  extends Pick<
    Change,
    "files" | "truncated" | "labels" | "events" | "threads" | "checks" | "runs" | "credits" | "rewrites"
  > {
  /** As the change stood at this very reading. */
  glance: Glance;
  commits: string[];
  commitCount: number;
  /** The open changes that GitHub finds by its commits. */
  sharers: Sharer[];
  /** By number, the ids that GraphQL knows its comments by. */
  commentIds: ReadonlyMap<number, string>;
  /** It is known to hold no merge commit. */
  linear: boolean;
  /** The commit that a linear change was built on. */
  builtOn?: string;
  testMerge?: MergeCommit;
  mergeCommit?: MergeCommit;
}

type PullRequestOperation<Node> = Operation<
  { repository: { pullRequest: Node } },
  { number: number; after?: string | null }
>;

const aboutTeam = ({ path, type }: GraphQLFault): boolean =>
  type === "FORBIDDEN" && path?.at(-1) === "requestedReviewer";

const mostFiles = 3000;

function commitOf(node: MergeCommitFragment | null, headline = ""): MergeCommit | undefined {
  if (node === null) return undefined;
  const parents = whole(node.parents.nodes, "a commit's parents").map(({ oid }) => oid);
  return { oid: node.oid, headline, parents };
}

/** The count is known, so the pages are asked for side by side. */
async function readFiles({ octokit, at }: GitHub, { number, fileCount }: Glance): Promise<ChangedFile[]> {
  const expected = Math.min(fileCount, mostFiles);
  const pages = await Promise.all(
    Array.from({ length: Math.ceil(expected / 100) }, (_, index) =>
      octokit.rest.pulls.listFiles({ ...at, pull_number: number, per_page: 100, page: index + 1 }),
    ),
  );
  const files = pages.flatMap(({ data }) => data);
  if (files.length !== expected)
    throw new UnreadableError(`The files of #${number} changed while they were being read. The next run tries again.`);
  return filesOf(files);
}

export class MovedError extends UnreadableError {
  readonly glance: Glance;

  constructor(glance: Glance) {
    super(`#${glance.number} moved while it was being read. The next run tries again.`);
    this.glance = glance;
  }
}

/** Only REST gives a renamed file's former path, and remembers a label that has been deleted from the repository. */
export async function readDetail(github: GitHub, seen: Glance, job?: OwnJob): Promise<Detail> {
  const { number } = seen;
  const ask = async <Node>(document: PullRequestOperation<Node>, after?: string): Promise<Node> =>
    (await github.query(document, { number, after }, { tolerate: aboutTeam })).repository.pullRequest;
  const fromRest = Promise.all([readFiles(github, seen), readLabelEvents(github, number)]);
  // A change that has moved explains whatever else goes wrong, so its own reply is heard first.
  fromRest.catch(() => {});

  const tolerate = (fault: GraphQLFault): boolean => aboutTeam(fault) || aboutHiddenApp(fault);
  const { repository } = await github.query(detailQuery, { number, head: seen.head }, { tolerate });
  const first = repository.pullRequest;
  const glance = { ...glanceOf(first), closer: closerOf(first) };
  if (glance.head !== seen.head || glance.base !== seen.base || glance.fileCount !== seen.fileCount) {
    throw new MovedError(glance);
  }
  const [[files, labelEvents], timeline, threads, commits, checks, runs, shared] = await Promise.all([
    fromRest,
    allNodes("The timeline's items", first.timelineItems, async (at) => (await ask(timelineQuery, at)).timelineItems),
    allNodes("The review threads", first.reviewThreads, async (at) => (await ask(threadsQuery, at)).reviewThreads),
    allNodes("The commits", first.commits, async (at) => (await ask(commitsQuery, at)).commits),
    readChecks(github, number, first),
    readRuns(github, glance.head, repository.head),
    first.commits.totalCount > first.recent.nodes.length
      ? readSharedCommits(github, number)
      : whole(first.recent.nodes, "the commits").map(({ commit }) => commit),
  ]);

  const owners = (first.reviewRequests?.nodes ?? []).flatMap((it) => (it?.asCodeOwner ? [it.requestedReviewer] : []));
  const parents = first.recent.nodes.map((node) => node?.commit.parents);
  const linear = parents.filter((each) => each?.totalCount === 1).length === first.commits.totalCount;
  return {
    glance,
    files,
    truncated: glance.fileCount > mostFiles || first.files === null,
    labels: whole(present(first.labels, "the labels").nodes, "the labels"),
    events: [...eventsFrom(timeline, threads, owners), ...labellings(timeline, labelEvents)].sort(
      (a, b) => a.at - b.at,
    ),
    threads: threads.flatMap(threadOf),
    rewrites: rewritesIn(timeline),
    checks: checks.map((node) => checkOf(node, job)),
    runs,
    commits: commits.map(({ commit }) => commit.oid),
    commitCount: first.commits.totalCount,
    sharers: sharersIn(shared, number),
    credits: creditsIn(shared, first.commits.totalCount),
    commentIds: new Map(
      timeline.flatMap((node) =>
        node.__typename === "IssueComment" ? [[Number(node.fullDatabaseId), node.commentId]] : [],
      ),
    ),
    linear,
    builtOn: linear ? parents[0]?.nodes[0]?.oid : undefined,
    testMerge: commitOf(first.potentialMergeCommit),
    mergeCommit: commitOf(first.mergeCommit, first.mergeCommit?.messageHeadline),
  };
}
