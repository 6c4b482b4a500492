import type { Comment } from "../../policy/change.ts";
import type { GitHub } from "../client.ts";
import { isNotFound } from "../errors.ts";
import type { CommentPageFragment, HitFragment } from "../generated.ts";
import { commentsQuery, deletionQuery, searchQuery } from "../generated.ts";
import { allNodes, present, readAllNodes } from "../pages.ts";
import { commentOf } from "../pulls/timeline.ts";

export type Hit = Extract<HitFragment, { __typename: "Issue" | "PullRequest" }>;

/** Search lags and matches loosely, so what it finds is only somewhere to look. `words` must be Kata's own. */
export async function search(github: GitHub, words: string): Promise<Hit[]> {
  // Some tokens find nothing unless the search is for one kind.
  if (!/\bis:(issue|pr)\b/.test(words)) {
    return (await Promise.all(["is:issue", "is:pr"].map((kind) => search(github, `${kind} ${words}`)))).flat();
  }
  const text = `repo:${github.connection.repository} ${words}`;
  const hits = await readAllNodes(
    "The search results",
    async (after) => (await github.query(searchQuery, { text, after })).search,
  );
  return hits.filter((hit) => hit.__typename === "Issue" || hit.__typename === "PullRequest");
}

/** The comments on an issue or a change, oldest first. The record can name a number that does not exist. */
export async function readComments(github: GitHub, number: number): Promise<Comment[]> {
  const page = async (after?: string): Promise<CommentPageFragment> =>
    present((await github.query(commentsQuery, { number, after })).repository.issueOrPullRequest, `#${number}`)
      .comments;
  const first = await page().catch((error) => {
    if (!isNotFound(error)) throw error;
  });
  const nodes = first ? await allNodes(`The comments on #${number}`, first, page) : [];
  return nodes.map(commentOf);
}

/** When someone last deleted another's comment there. 0 for never. */
export async function readLastDeletion(github: GitHub, number: number): Promise<number> {
  const { issueOrPullRequest } = (await github.query(deletionQuery, { number })).repository;
  const [last] = present(issueOrPullRequest, `#${number}`).timelineItems.nodes;
  if (last === undefined) return 0;
  if (last?.__typename !== "CommentDeletedEvent") throw new Error("GitHub left out some of the timeline. Try again.");
  return Date.parse(last.createdAt);
}
