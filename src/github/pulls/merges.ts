import type { Description } from "../../policy/change.ts";
import { actorOf } from "../actors.ts";
import { historyPage } from "../branch.ts";
import type { GitHub } from "../client.ts";
import { bodyEditsQuery } from "../generated.ts";
import { present, readAllNodes } from "../pages.ts";
import type { Trees } from "../trees.ts";
import type { Detail, MergeCommit } from "./detail.ts";
import type { Glance } from "./glance.ts";

/**
 * The default branch as the merge found it. A rebase lands several commits, so its last one's parent is the change's
 * own work, which could have rewritten the settings that it is judged by.
 */
export async function readBaseAtMerge(
  github: GitHub,
  number: number,
  commit: MergeCommit,
  detail: Detail,
): Promise<string> {
  const [parent, second] = commit.parents;
  if (parent !== undefined && (second !== undefined || detail.commitCount === 1)) return parent;
  for (let after: string | undefined, seen = 0; seen <= detail.commitCount; ) {
    const size = Math.min(detail.commitCount + 1, 100);
    const { nodes, pageInfo } = await historyPage(github, { from: commit.oid, size, after });
    const base = nodes.find(
      (node) =>
        node !== null &&
        node.oid !== commit.oid &&
        !detail.commits.includes(node.oid) &&
        !present(node.associatedPullRequests, "a commit's pull requests").nodes.some(
          (change) => change?.number === number,
        ),
    );
    if (base) return base.oid;
    if (!pageInfo.hasNextPage) break;
    [after, seen] = [pageInfo.endCursor ?? undefined, seen + size];
  }
  throw new Error(`The commit that #${number} was merged onto could not be found.`);
}

/** GitHub also marks a change as merged, by the same person, when another that holds its commits lands. */
export async function wasMergedItself(trees: Trees, glance: Glance, commit: MergeCommit): Promise<boolean> {
  if (commit.oid === glance.head) return false;
  if (commit.parents.length < 2) return (await trees.compare(commit.oid, glance.head)).aheadBy > 0;
  const named = /^Merge pull request #(\d+)|\(#(\d+)\)$/.exec(commit.headline);
  return commit.parents[1] === glance.head && Number(named?.[1] ?? named?.[2] ?? glance.number) === glance.number;
}

/** Oldest first. Each edit holds the whole text as it stood afterwards. */
export async function readDescriptions(github: GitHub, number: number): Promise<Description[]> {
  const edits = await readAllNodes("The description's edits", async (after) => {
    const { repository } = await github.query(bodyEditsQuery, { number, after });
    return present(repository.pullRequest.userContentEdits, "the description's edits");
  });
  return edits.reverse().map(({ editedAt, editor, deletedAt, diff }) => ({
    by: actorOf(editor),
    at: Date.parse(editedAt),
    body: deletedAt === null ? (diff ?? "") : undefined,
  }));
}
