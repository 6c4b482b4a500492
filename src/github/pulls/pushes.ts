import type { Push } from "../../policy/change.ts";
import { restActor } from "../actors.ts";
import type { GitHub } from "../client.ts";
import { allItems } from "../pages.ts";
import type { Glance } from "./glance.ts";

interface Activity {
  after: string;
  timestamp: string;
  activity_type: string;
  actor: { login: string; type: string } | null;
}

/** The pushes to a change's branch, oldest first. Those to an earlier branch of the same name are left out. */
export async function readPushes({ octokit }: GitHub, glance: Glance, repository: string): Promise<Push[]> {
  const [owner = "", repo = ""] = repository.split("/");
  const isStart = ({ activity_type, timestamp }: Activity): boolean =>
    activity_type === "branch_creation" && Date.parse(timestamp) <= glance.openedAt;
  const parameters = { owner, repo, ref: `refs/heads/${glance.branch}`, per_page: 100 };
  const pages = octokit.paginate.iterator(octokit.rest.repos.listActivities, parameters);
  const newestFirst = await allItems<Activity>("The branch's pushes", pages, (all) => all.some(isStart));
  const start = newestFirst.findIndex(isStart);
  return newestFirst
    .slice(0, start === -1 ? undefined : start + 1)
    .filter(({ activity_type }) => activity_type !== "branch_deletion")
    .map(({ after, timestamp, actor }) => ({ head: after, at: Date.parse(timestamp), by: restActor(actor) }))
    .reverse();
}
