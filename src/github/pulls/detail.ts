import type { Change, ChangedFile } from "../../policy/change.ts";
import type { GitHub } from "../client.ts";
import { UnreadableError } from "../errors.ts";
import type { MergeCommitFragment } from "../generated.ts";
import { checksQuery, commitsQuery, detailQuery, threadsQuery, timelineQuery } from "../generated.ts";
import type { Operation } from "../operation.ts";
import { allNodes, present, whole } from "../pages.ts";
import { filesOf } from "../trees.ts";
import { checkOf, type GateStatus, type OwnJob } from "./checks.ts";
import { type Glance, statusAmong } from "./glance.ts";
import { eventsFrom, labellings, readLabelEvents, rewritesIn, threadOf } from "./timeline.ts";

export interface MergeCommit {
  oid: string;
  headline: string;
  parents: string[];
}

export interface Detail
  extends Pick<Change, "files" | "truncated" | "labels" | "events" | "threads" | "checks" | "rewrites"> {
  /** False if nothing suggested a label. Only REST remembers one that has been deleted from the repository. */
  labelEventsRead: boolean;
  commits: string[];
  commitCount: number;
  /** It is known to hold no merge commit. */
  linear: boolean;
  testMerge?: MergeCommit;
  mergeCommit?: MergeCommit;
  status?: GateStatus;
}

type PullRequestOperation<Node> = Operation<
  { repository: { pullRequest: Node } },
  { number: number; after?: string | null }
>;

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

/** Starts a request that may turn out not to be needed, in which case its failure is of no interest. */
export function early<T>(wanted: boolean, read: () => Promise<T>): () => Promise<T> {
  if (!wanted) return read;
  const started = read();
  started.catch(() => {});
  return () => started;
}

/** `eager` spends a request or two on what may be needed, to save a round trip. */
export async function readDetail(
  github: GitHub,
  glance: Glance,
  { eager, job }: { eager: boolean; job?: OwnJob },
): Promise<Detail> {
  const { number } = glance;
  const ask = async <Node>(document: PullRequestOperation<Node>, after?: string): Promise<Node> =>
    (await github.query(document, { number, after })).repository.pullRequest;
  const restFiles = early(eager || glance.fileCount > 100, () => readFiles(github, glance));
  const always = eager || glance.merge !== undefined;
  const labelEvents = early(always || glance.labels.length > 0, () => readLabelEvents(github, number));

  const first = await ask(detailQuery);
  if (first.headRefOid !== glance.head || first.baseRefName !== glance.base) {
    throw new UnreadableError(`#${number} moved while it was being read. The next run tries again.`);
  }
  const [timeline, threads, commits, checks] = await Promise.all([
    allNodes("The timeline's items", first.timelineItems, async (at) => (await ask(timelineQuery, at)).timelineItems),
    allNodes("The review threads", first.reviewThreads, async (at) => (await ask(threadsQuery, at)).reviewThreads),
    allNodes("The commits", first.commits, async (at) => (await ask(commitsQuery, at)).commits),
    allNodes(
      "The checks",
      glance.checks,
      async (at) => present((await ask(checksQuery, at)).statusCheckRollup, "the checks").contexts,
    ),
  ]);

  // GraphQL does not give a renamed file's former path.
  const listed = whole(first.files?.nodes ?? [], "the files");
  const enough = listed.length === glance.fileCount && listed.every(({ changeType }) => changeType !== "RENAMED");
  const current = present(first.labels, "the labels");
  const labelled = timeline.some((node) => "label" in node) || current.totalCount > 0 || always;
  const [files, labels] = await Promise.all([
    enough ? listed.map(({ path, changeType }) => ({ path, removed: changeType === "DELETED" })) : restFiles(),
    labelled ? labelEvents() : [],
  ]);
  return {
    files,
    truncated: glance.fileCount > mostFiles,
    labels: whole(current.nodes, "the labels"),
    events: [...eventsFrom(timeline, threads), ...labellings(timeline, labels)].sort((a, b) => a.at - b.at),
    labelEventsRead: labelled,
    threads: threads.flatMap(threadOf),
    rewrites: rewritesIn(timeline),
    checks: checks.map((node) => checkOf(node, job)),
    status: statusAmong(checks),
    commits: commits.map(({ commit }) => commit.oid),
    commitCount: first.commits.totalCount,
    linear:
      first.recent.nodes.filter((node) => node?.commit.parents.totalCount === 1).length === first.commits.totalCount,
    testMerge: commitOf(first.potentialMergeCommit),
    mergeCommit: commitOf(first.mergeCommit, first.mergeCommit?.messageHeadline),
  };
}
