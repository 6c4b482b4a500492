import type { Actor, Credit } from "../../policy/change.ts";
import { actorOf } from "../actors.ts";
import type { GitHub } from "../client.ts";
import { recentQuery } from "../generated.ts";
import { whole } from "../pages.ts";

export interface RecentChange {
  author: Actor;
  base: string;
  /** Absent if it is in a fork. */
  branch?: string;
  /** The authors and co-authors of its last commits. */
  credits: Credit[];
}

/** The newest 50 changes that are open or merged, into any branch. It is a sample, and no verdict rests on it. */
export async function readRecent(github: GitHub): Promise<RecentChange[]> {
  const { pullRequests } = (await github.query(recentQuery, {})).repository;
  return whole(pullRequests.nodes, "the recent changes").map((node) => ({
    author: actorOf(node.author),
    base: node.baseRefName,
    branch: node.isCrossRepository ? undefined : node.headRefName,
    credits: node.commits.nodes
      .flatMap((each) => each?.commit.authors.nodes ?? [])
      .flatMap((named) => (named ? { email: named.email?.toLowerCase() ?? "", login: named.user?.login } : [])),
  }));
}
