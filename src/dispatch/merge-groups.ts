// The status on the head of each merge group.
import { attempt } from "../evaluate/evaluation.ts";
import type { QueueEntry } from "../github/overview.ts";
import { valueOr } from "../policy/fact.ts";
import { groupVerdict, type Member } from "../policy/merge-queue.ts";
import { groupStatusOf, type StatusText } from "../report/headline.ts";
import { spareQuota } from "./budget.ts";
import { postsStatuses, type Run } from "./run.ts";
import { isNews, setStatus } from "./status.ts";

function memberOf({ judged, session }: Run, { number, base, head, enqueued }: QueueEntry): Member {
  const evaluation = judged.get(number ?? 0);
  const queue = evaluation?.repo.bases.get(evaluation.glance.base)?.queue;
  const counts = queue?.some((entry) => entry.head === head) && !evaluation?.partlyRead && spareQuota(session) >= 0;
  return {
    number: base === undefined ? undefined : number,
    enqueued,
    verdict: counts ? evaluation?.verdict : undefined,
  };
}

async function reportGroup(run: Run, entry: QueueEntry, text: StatusText): Promise<void> {
  const { session, failed } = run;
  const { head, status } = entry;
  if (head === undefined || failed.judging.has(head)) return;
  const target = { head, url: session.repo.url, status };
  run.spent.writes += Number(isNews(run, target, text, { said: [] }));
  const posted = await attempt(session, setStatus(run, target, text, { said: [] }));
  entry.status = valueOr(posted, status);
  if (!posted.known) failed.judging.add(head);
}

export async function reportGroups(run: Run): Promise<void> {
  const queues = postsStatuses(run) ? [...run.session.repo.bases.values()].map(({ queue }) => queue) : [];
  await Promise.all(
    queues.flatMap((queue) => {
      const members = queue.map((entry) => memberOf(run, entry));
      return queue.map((entry, index) =>
        reportGroup(run, entry, groupStatusOf(groupVerdict(members.slice(0, index + 1)))),
      );
    }),
  );
}

/** The head of the group that woke the run, if no queue has it. */
function unknownGroup(run: Run): string | undefined {
  const { groupHead, groupBase } = run.options;
  const { repo } = run.session;
  // Red would eject it from a queue that was not read, or that is not the gate's to judge.
  if (groupBase !== undefined && !repo.bases.has(groupBase)) return undefined;
  const listed = [...repo.bases.values()].some(({ queue }) => queue.some(({ head }) => head === groupHead));
  return listed || !postsStatuses(run) ? undefined : groupHead;
}

const longestLag = 7000;

/** A new group may wake the gate before the queue shows it, and red would eject it. */
export function isGroupLate(run: Run): boolean {
  const head = unknownGroup(run);
  const hasLanded = [...run.session.repo.bases.values()].some(({ tip }) => tip === head);
  return head !== undefined && !hasLanded && run.spent.waitMs < longestLag;
}

/** A commit that has reached its branch by now is left alone. */
export async function reportUnknownGroup(run: Run): Promise<void> {
  const { session } = run;
  const head = unknownGroup(run);
  if (head === undefined) return;
  const bases = [...session.repo.bases.values()];
  const compared = await Promise.all(bases.map(({ tip }) => attempt(session, session.trees.compare(tip, head))));
  if (compared.some((ahead) => ahead.known && ahead.value.aheadBy === 0)) return;
  await reportGroup(run, { head }, groupStatusOf(groupVerdict([{}])));
}
