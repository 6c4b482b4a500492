import type { Push } from "../../policy/change.ts";
import { minute } from "../../policy/heads.ts";
import { type RestUser, restActor } from "../actors.ts";
import type { GitHub } from "../client.ts";
import { allItems } from "../pages.ts";
import type { Glance } from "./glance.ts";

interface Activity {
  before: string;
  after: string;
  timestamp: string;
  activity_type: string;
  actor: RestUser | null;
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
  const entries = newestFirst.slice(0, start === -1 ? undefined : start + 1).reverse();
  // Each entry starts where the last one ended. The first makes the branch, and may be stamped a little late.
  const follows = ({ before, timestamp }: Activity, last: Activity | undefined): boolean =>
    last ? before === last.after : /^0+$/.test(before) && Date.parse(timestamp) <= glance.openedAt + minute;
  const pushes: Push[] = [];
  let gap = false;
  for (const [index, entry] of entries.entries()) {
    gap ||= !follows(entry, entries[index - 1]);
    if (entry.activity_type === "branch_deletion") continue;
    const push = { head: entry.after, at: Date.parse(entry.timestamp), by: restActor(entry.actor) };
    pushes.push({ ...push, ...(gap && { afterGap: true }) });
    gap = false;
  }
  return pushes;
}
