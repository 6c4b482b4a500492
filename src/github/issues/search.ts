import type { Comment } from "../../policy/change.ts";
import type { GitHub } from "../client.ts";
import { isNotFound } from "../errors.ts";
import { allNodes, type Page, whole } from "../pages.ts";
import { commentsQuery, deletionQuery, searchQuery } from "../pulls/queries.ts";
import { type PostNode, postOf } from "../pulls/timeline.ts";

export type Hit =
  | { __typename: "Issue"; number: number }
  | { __typename: "PullRequest"; number: number; title: string; body: string; state: string };

/** Search lags and matches loosely, so what it finds is only somewhere to look. `words` must be Kata's own. */
export async function search(github: GitHub, words: string): Promise<Hit[]> {
  const text = `repo:${github.connection.repository} ${words}`;
  const page = async (after?: string): Promise<Page<Hit>> =>
    (await github.query<{ search: Page<Hit> }>(searchQuery, { text, after })).search;
  return allNodes("The search results", await page(), page);
}

/** The comments on an issue or a change, oldest first. The record can name a number that does not exist. */
export async function readComments(github: GitHub, number: number): Promise<Comment[]> {
  type Node = PostNode & { fullDatabaseId: string; body: string };
  type Reply = { repository: { issueOrPullRequest: { comments: Page<Node> } } };
  const page = async (after?: string): Promise<Page<Node>> =>
    (await github.query<Reply>(commentsQuery, { number, after })).repository.issueOrPullRequest.comments;
  const first = await page().catch((error) => {
    if (!isNotFound(error)) throw error;
  });
  const nodes = first ? await allNodes(`The comments on #${number}`, first, page) : [];
  return nodes.map((node) => ({ type: "comment", ...postOf(node), id: Number(node.fullDatabaseId), body: node.body }));
}

/** When someone last deleted another's comment there. 0 for never. */
export async function readLastDeletion(github: GitHub, number: number): Promise<number> {
  type Reply = { repository: { issueOrPullRequest: { timelineItems: { nodes: ({ createdAt: string } | null)[] } } } };
  const { timelineItems } = (await github.query<Reply>(deletionQuery, { number })).repository.issueOrPullRequest;
  const [last] = whole(timelineItems.nodes, "the timeline");
  return last ? Date.parse(last.createdAt) : 0;
}
