import { type Actor, type Change, statusContext } from "../../policy/change.ts";
import { actorOf } from "../actors.ts";
import type { GitHub } from "../client.ts";
import { type GlanceFragment, glanceQuery } from "../generated.ts";
import { whole } from "../pages.ts";
import { type GateStatus, gateStatus } from "./checks.ts";

export const movesShown = 30;
export const commentsShown = 4;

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
  lacksReview: boolean;
  autoMergeBy?: Actor;
  merge?: { at: number; by: Actor; commit?: string };
  updatedAt: number;
  commentCount: number;
  /** The few that were written or edited last, the latest first. */
  latestComments: { id: number; updatedAt: string; body: string; by: Actor }[];
  /** The timeline, less its comments. Each of the latest items is opaque, and differs whenever the item does. */
  moves: { count: number; latest: string[] };
  /** Check runs are only counted, by state. The gate's own status is left out. */
  checks: { state: string; count: number; status?: string }[];
  status?: GateStatus;
  /** Opaque: its threads and labels, where a closer look has read them. */
  closer?: string;
  /** GitHub could not give all of it, so it is not taken for unchanged. */
  faulty?: true;
}

/** It has no id, so that the gate can tell how its own act will look. */
export function unlabelling(labelId: string): string {
  return `unlabelled ${labelId}`;
}

function mergeabilityOf({ mergeable, mergeStateStatus, isInMergeQueue }: GlanceFragment): Change["mergeability"] {
  if (mergeable === "CONFLICTING") return "conflict";
  if (isInMergeQueue) return "clean";
  if (mergeable !== "MERGEABLE") return "computing";
  return mergeStateStatus === "BEHIND" ? "behind" : "clean";
}

export function glanceOf(node: GlanceFragment): Glance {
  const statuses = node.tally?.commit?.status?.contexts ?? [];
  const own = statuses.find(({ context }) => context.toLowerCase() === statusContext);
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
    lacksReview: node.reviewDecision !== null && node.reviewDecision !== "APPROVED",
    autoMergeBy: node.autoMergeRequest ? actorOf(node.autoMergeRequest.enabledBy) : undefined,
    merge: node.mergedAt
      ? { at: Date.parse(node.mergedAt), by: actorOf(node.mergedBy), commit: node.mergeCommit?.oid }
      : undefined,
    updatedAt: Date.parse(node.updatedAt),
    commentCount: node.comments.totalCount,
    latestComments: whole(node.comments.nodes, "the comments").map(({ author, fullDatabaseId, ...rest }) => ({
      ...rest,
      id: Number(fullDatabaseId),
      by: actorOf(author),
    })),
    moves: {
      count: node.moves.filteredCount,
      latest: whole(node.moves.nodes, "the timeline").map((move) =>
        move.__typename === "UnlabeledEvent" ? unlabelling(move.label.id) : JSON.stringify(move),
      ),
    },
    checks: [
      ...(node.tally?.contexts.checkRunCountsByState ?? []).filter(({ count }) => count > 0),
      ...statuses.filter((each) => each !== own).map(({ state, context }) => ({ state, count: 1, status: context })),
    ],
    status: gateStatus(own),
  };
}

export async function readGlance(github: GitHub, number: number): Promise<Glance> {
  const { repository } = await github.query(glanceQuery, { number });
  return glanceOf(repository.pullRequest);
}
