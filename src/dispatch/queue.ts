import type { QueueEntry } from "../github/overview.ts";
import { eventsOf } from "../policy/change.ts";
import type { Verdict } from "../policy/verdict.ts";
import type { StatusText } from "../report/headline.ts";
import { attempt, type Dossier } from "./dossier.ts";
import { setStatus } from "./publish.ts";
import type { Run } from "./run.ts";

const unresolved: StatusText = {
  state: "failure",
  description: "Blocked: the changes in this merge group are unknown.",
};

/** A change that is handed over is a human's to merge, so only a trusted human's enqueueing will do. */
function allowsMerge({ outcome, facts }: Verdict): boolean {
  const asked = facts && eventsOf(facts.change, "merge-asked").at(-1);
  return outcome === "ready" || (outcome === "handover" && asked !== undefined && facts?.trust(asked.by) === "human");
}

function mayLeaveQueue({ verdict, later = verdict }: Dossier): boolean {
  return allowsMerge(verdict) && allowsMerge(later);
}

function isBarred(dossier: Dossier): boolean {
  return !dossier.shaky && dossier.verdict.outcome !== "waiting" && !mayLeaveQueue(dossier);
}

/** A failure ejects a change from the queue, so a passing fault only holds the group up. */
function groupStatus({ judged }: Run, group: QueueEntry[]): StatusText {
  if (group.some(({ number, base }) => number === undefined || base === undefined)) return unresolved;
  const members = group.map(({ number = 0, head }) => ({ number, head, dossier: judged.get(number) }));
  const stopped = members.filter(({ dossier, head }) => {
    const judgedInGroup = dossier?.repo.queue.some((entry) => entry.head === head);
    return !judgedInGroup || dossier === undefined || !mayLeaveQueue(dossier);
  });
  const blocked = stopped.find(({ dossier }) => dossier !== undefined && isBarred(dossier));
  if (blocked) return { state: "failure", description: `Blocked: #${blocked.number} in this group may not merge.` };
  if (stopped[0])
    return { state: "pending", description: `Waiting: #${stopped[0].number} in this group has not passed.` };
  return { state: "success", description: "Ready: every change in this group passed every gate." };
}

/** Reports on the head of every merge group. Queued changes are never skipped, so each was judged in this run. */
export async function reportGroups(run: Run): Promise<void> {
  const { session, options } = run;
  const { queue, url, tip } = session.repo;
  const report = (head: string, status: QueueEntry["status"], text: StatusText): Promise<unknown> =>
    attempt(session, { shaky: false }, setStatus(session, { head, url, status }, text, { said: [] }));
  await Promise.all(
    queue.map(({ head, status }, index) => head && report(head, status, groupStatus(run, queue.slice(0, index + 1)))),
  );

  const { groupHead } = options;
  if (groupHead === undefined || queue.some(({ head }) => head === groupHead)) return;
  // The event may be older than the group's merge, and a commit on the default branch is left alone.
  const ahead = await attempt(session, { shaky: false }, session.trees.compare(tip, groupHead));
  if (!ahead.known || ahead.value.aheadBy > 0) await report(groupHead, undefined, unresolved);
}
