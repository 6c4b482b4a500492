import type { Act } from "../../policy/change.ts";
import { actorOf } from "../actors.ts";
import type { GitHub } from "../client.ts";
import type { ActiveIssueFragment, HappeningFragment } from "../generated.ts";
import { activityQuery, issueActivityQuery } from "../generated.ts";
import { allNodes, readAllNodes } from "../pages.ts";
import { postOf } from "../pulls/timeline.ts";

/** The types that the query asks for. */
type Item = Extract<HappeningFragment, { id: string }>;

export interface Happening extends Act {
  id: string;
  issue: number;
  /** `opened`, `edited`, or GitHub's name for it, such as `issue-comment` or `sub-issue-added`. */
  type: string;
  comment?: number;
  label?: string;
}

function typeOf({ __typename }: Item): string {
  return __typename
    .replace(/Event$/, "")
    .replace(/\B[A-Z]/g, "-$&")
    .toLowerCase();
}

async function happeningsOn(github: GitHub, node: ActiveIssueFragment, since: string): Promise<Happening[]> {
  const { number } = node;
  const items = await allNodes(
    `The events of #${number}`,
    node.timelineItems,
    async (itemsAfter) =>
      (await github.query(issueActivityQuery, { number, since, itemsAfter })).repository.issue.timelineItems,
  );
  const { edit, ...opening } = postOf(node);
  return [
    { id: `opened ${number}`, issue: number, type: "opened", ...opening },
    ...(edit ? [{ id: `edited ${number} ${edit.at}`, issue: number, type: "edited", ...edit }] : []),
    ...items
      .filter((item) => "id" in item)
      .map((item) => ({
        id: item.id,
        issue: number,
        type: typeOf(item),
        by: actorOf(item.actor),
        at: Date.parse(item.createdAt),
        comment: item.__typename === "IssueComment" ? Number(item.fullDatabaseId) : undefined,
        label: item.__typename === "LabeledEvent" || item.__typename === "UnlabeledEvent" ? item.label.name : undefined,
      })),
  ];
}

/** What has happened on any issue at or after a time, oldest first. */
export async function readActivity(github: GitHub, from: number): Promise<Happening[]> {
  // A second early, whether or not GitHub counts the second that it is given.
  const since = new Date(Math.max(from - 1000, 0)).toISOString();
  const issues = await readAllNodes(
    "The issues that changed",
    async (after) => (await github.query(activityQuery, { since, after })).repository.issues,
  );
  const all = await Promise.all(issues.map((node) => happeningsOn(github, node, since)));
  return all
    .flat()
    .filter(({ at }) => at >= from)
    .sort((a, b) => a.at - b.at);
}
