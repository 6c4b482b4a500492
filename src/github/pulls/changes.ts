// Opening changes, and what became of them.

import type { Actor } from "../../policy/change.ts";
import { actorOf } from "../actors.ts";
import type { GitHub } from "../client.ts";
import type { TrackFragment, TrackQuery } from "../generated.ts";
import { readyMutation, trackQuery } from "../generated.ts";
import { whole } from "../pages.ts";
import type { Glance } from "./glance.ts";

export type Opened = Pick<Glance, "id" | "number" | "draft">;

export interface Proposal {
  title: string;
  body: string;
  branch: string;
  base: string;
  draft: boolean;
}

/** The branch's change, which is opened unless there has been one. */
export async function ensureChange({ octokit, at }: GitHub, { branch, ...rest }: Proposal): Promise<Opened> {
  const [earlier] = (await octokit.rest.pulls.list({ ...at, head: `${at.owner}:${branch}`, state: "all" })).data;
  const { node_id, number, draft } =
    earlier ?? (await octokit.rest.pulls.create({ ...at, ...rest, head: branch })).data;
  return { id: node_id, number, draft: draft === true };
}

export async function markReady(github: GitHub, { id }: Opened): Promise<void> {
  await github.query(readyMutation, { id });
}

export type Tracked = Pick<Glance, "author" | "branch" | "headRepository"> & { merged: boolean; thumbs: Actor[] };

/** The latest thousand changes. */
export async function readTrack(github: GitHub): Promise<Tracked[]> {
  const nodes: TrackFragment[] = [];
  let after: string | null = null;
  do {
    const reply: TrackQuery = await github.query(trackQuery, { after });
    const { pageInfo, nodes: page } = reply.repository.pullRequests;
    nodes.push(...whole(page, "the changes"));
    after = pageInfo.hasNextPage ? pageInfo.endCursor : null;
  } while (after !== null && nodes.length < 1000);
  return nodes.map(({ merged, headRefName, headRepository, author, reactions }) => ({
    merged,
    branch: headRefName,
    headRepository: headRepository?.nameWithOwner,
    author: actorOf(author),
    thumbs: reactions.nodes.map((reaction) => actorOf(reaction?.user)),
  }));
}
