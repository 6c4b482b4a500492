import type { Act } from "../../policy/change.ts";
import { type ActorNode, actorOf } from "../actors.ts";
import type { GitHub } from "../client.ts";
import { allNodes, type Page } from "../pages.ts";
import { type PostNode, postOf } from "../pulls/timeline.ts";
import { activityQuery, issueActivityQuery } from "./queries.ts";

interface ItemNode {
  __typename: string;
  id: string;
  createdAt: string;
  actor: ActorNode;
  fullDatabaseId?: string;
  label?: { name: string };
}

type IssueNode = PostNode & { number: number; timelineItems: Page<ItemNode> };

export interface Happening extends Act {
  id: string;
  issue: number;
  /** `opened`, `edited`, or GitHub's name for it, such as `issue-comment` or `sub-issue-added`. */
  type: string;
  comment?: number;
  label?: string;
}

function typeOf({ __typename }: ItemNode): string {
  return __typename
    .replace(/Event$/, "")
    .replace(/\B[A-Z]/g, "-$&")
    .toLowerCase();
}

async function happeningsOn(github: GitHub, node: IssueNode, since: string): Promise<Happening[]> {
  const { number } = node;
  type Reply = { repository: { issue: Pick<IssueNode, "timelineItems"> } };
  const next = async (after: string): Promise<Page<ItemNode>> =>
    (await github.query<Reply>(issueActivityQuery, { number, since, after })).repository.issue.timelineItems;
  const items = await allNodes(`The events of #${number}`, node.timelineItems, next);
  const { edit, ...opening } = postOf(node);
  return [
    { id: `opened ${number}`, issue: number, type: "opened", ...opening },
    ...(edit ? [{ id: `edited ${number} ${edit.at}`, issue: number, type: "edited", ...edit }] : []),
    ...items.map((item) => ({
      ...{ id: item.id, issue: number, type: typeOf(item), by: actorOf(item.actor), at: Date.parse(item.createdAt) },
      comment: item.fullDatabaseId === undefined ? undefined : Number(item.fullDatabaseId),
      label: item.label?.name,
    })),
  ];
}

/** What has happened on any issue at or after a time, oldest first. */
export async function readActivity(github: GitHub, from: number): Promise<Happening[]> {
  // A second early, whether or not GitHub counts the second that it is given.
  const since = new Date(Math.max(from - 1000, 0)).toISOString();
  const page = async (after?: string): Promise<Page<IssueNode>> =>
    (await github.query<{ repository: { issues: Page<IssueNode> } }>(activityQuery, { since, after })).repository
      .issues;
  const issues = await allNodes("The issues that changed", await page(), page);
  const all = await Promise.all(issues.map((node) => happeningsOn(github, node, since)));
  return all
    .flat()
    .filter(({ at }) => at >= from)
    .sort((a, b) => a.at - b.at);
}
