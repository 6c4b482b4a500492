import type { Actor, Change, Label } from "../../policy/change.ts";
import { statusContext } from "../../policy/gates/checks.ts";
import { actorOf } from "../actors.ts";
import type { GitHub } from "../client.ts";
import { GitHubError } from "../errors.ts";
import type { CheckFragment, GlanceFragment } from "../generated.ts";
import { glanceQuery, openQuery } from "../generated.ts";
import { type Page, present, whole } from "../pages.ts";
import { type GateStatus, gateStatus } from "./checks.ts";

/** What one page of the list says of a change: enough to tell whether it has moved, not enough to judge it. */
export interface Glance extends Pick<Change, "number" | "title" | "body" | "author" | "openedAt" | "head" | "draft"> {
  id: string;
  url: string;
  state: GlanceFragment["state"];
  base: string;
  branch: string;
  /** Absent once a fork has been deleted. */
  headRepository?: string;
  bodyEditedAt?: number;
  fileCount: number;
  mergeability: Change["mergeability"];
  testMerge?: string;
  queued: boolean;
  autoMergeBy?: Actor;
  merge?: { at: number; by: Actor; commit?: string };
  labels: Label[];
  commentCount: number;
  /** The two that were written or edited last, the latest first. */
  latestComments: { id: string; updatedAt: string; body: string; by: Actor }[];
  /** Opaque: it differs whenever the timeline or a thread has moved. */
  trace: string;
  checks: Page<CheckFragment>;
  status?: GateStatus;
}

function mergeabilityOf({ mergeable, mergeStateStatus, isInMergeQueue }: GlanceFragment): Change["mergeability"] {
  if (mergeable === "CONFLICTING") return "conflict";
  if (isInMergeQueue) return "clean";
  if (mergeable !== "MERGEABLE") return "computing";
  return mergeStateStatus === "BEHIND" ? "behind" : "clean";
}

export function statusAmong(nodes: (CheckFragment | null)[]): GateStatus | undefined {
  const statuses = nodes.filter((node) => node?.__typename === "StatusContext");
  return gateStatus(statuses.find(({ context }) => context.toLowerCase() === statusContext));
}

function glanceOf(node: GlanceFragment): Glance {
  const contexts = node.statusCheckRollup?.contexts;
  return {
    id: node.id,
    number: node.number,
    url: node.url,
    title: node.title,
    body: node.body,
    state: node.state,
    draft: node.isDraft,
    author: actorOf(node.author),
    openedAt: Date.parse(node.createdAt),
    bodyEditedAt: node.lastEditedAt === null ? undefined : Date.parse(node.lastEditedAt),
    base: node.baseRefName,
    branch: node.headRefName,
    head: node.headRefOid,
    headRepository: node.headRepository?.nameWithOwner,
    fileCount: node.changedFiles,
    mergeability: mergeabilityOf(node),
    testMerge: node.potentialMergeCommit?.oid,
    queued: node.isInMergeQueue,
    autoMergeBy: node.autoMergeRequest ? actorOf(node.autoMergeRequest.enabledBy) : undefined,
    merge: node.mergedAt
      ? { at: Date.parse(node.mergedAt), by: actorOf(node.mergedBy), commit: node.mergeCommit?.oid }
      : undefined,
    labels: whole(present(node.labels, "the labels").nodes, "the labels"),
    commentCount: node.comments.totalCount,
    latestComments: whole(node.comments.nodes, "the comments").map(({ author, ...rest }) => ({
      ...rest,
      by: actorOf(author),
    })),
    trace: JSON.stringify([node.moves, node.threads]),
    checks: contexts ?? { nodes: [], pageInfo: { hasNextPage: false, endCursor: null } },
    status: statusAmong(contexts?.nodes ?? []),
  };
}

export async function readGlance(github: GitHub, number: number): Promise<Glance> {
  const { repository } = await github.query(glanceQuery, { number });
  return glanceOf(repository.pullRequest);
}

/** The most that cost one point. Pages of 50 changes with their checks are reported to pass GitHub's ten-second limit. */
const pageSize = 29;

interface Place {
  size: number;
  after: string | null;
}

/** Oldest first. A page that GitHub gives up on is asked for again at half the size, which the later ones keep. */
export async function readOpenPage(
  github: GitHub,
  { size, after }: Place = { size: pageSize, after: null },
): Promise<{ glances: Glance[]; next?: Place }> {
  try {
    const { nodes, pageInfo } = (await github.query(openQuery, { size, after }, { retries: 1 })).repository
      .pullRequests;
    const next = pageInfo.hasNextPage ? { size, after: pageInfo.endCursor } : undefined;
    return { glances: whole(nodes, "the open changes").map(glanceOf), next };
  } catch (error) {
    if (!(error instanceof GitHubError) || error.kind !== "transient" || size <= 4) throw error;
    return readOpenPage(github, { size: Math.ceil(size / 2), after });
  }
}

/** Every open change, oldest first. */
export async function readOpen(github: GitHub, onPage?: (page: Glance[]) => void): Promise<Glance[]> {
  const all: Glance[] = [];
  for (let page = await readOpenPage(github); ; page = await readOpenPage(github, page.next)) {
    onPage?.(page.glances);
    all.push(...page.glances);
    if (page.next === undefined) return all;
  }
}
