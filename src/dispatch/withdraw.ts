// A person or GitHub's auto-merge can act on a green status at any moment, so this comes before all other work.

import { readBases } from "../evaluate/bases.ts";
import { attempt, type Evaluation } from "../evaluate/evaluation.ts";
import { anyMemoIn, linkWith, type Memo, memoIn } from "../evaluate/memo.ts";
import { readQueue } from "../github/bases.ts";
import type { GitHub } from "../github/client.ts";
import { messageOf } from "../github/errors.ts";
import type { Base, Overview } from "../github/overview.ts";
import type { Glance } from "../github/pulls/glance.ts";
import { readOpenHead } from "../github/pulls/open.ts";
import { postStatus } from "../github/pulls/writes.ts";
import { decide } from "../policy/decide.ts";
import { groupByHead } from "../policy/twins.ts";
import { closedStatus, type StatusText, statusOf, withdrawnStatus } from "../report/headline.ts";
import { lineOf } from "../report/summary.ts";
import { affordable, spareQuota, stopOn } from "./budget.ts";
import { isNamed, wasJudged } from "./due.ts";
import { postsStatuses, type Run, type RunOptions } from "./run.ts";
import { isGreen } from "./skip/heads.ts";
import type { Surveyed } from "./skip/survey.ts";
import { setStatus, type Target } from "./status.ts";

const mostProblems = 3;

/** What outlasts a verdict. */
function remnant({ status }: Target): Memo {
  const { mentionAfter, refused } = anyMemoIn(status) ?? {};
  return { said: [], mentionAfter, refused };
}

async function withdrawOne(run: Run, target: Target, text: StatusText = withdrawnStatus): Promise<void> {
  if (run.failed.withdrawing.has(target.head)) return;
  run.spent.writes += 1;
  const posted = await attempt(run.session, setStatus(run, target, text, remnant(target)));
  if (!posted.known) {
    run.failed.withdrawing.add(target.head);
    return;
  }
  if (anyMemoIn(target.status)?.own !== undefined) run.headway.undone += 1;
  target.status = posted.value;
}

/** A green status would still stand if the change were pointed back at a gated branch. */
async function withdrawIgnored(run: Run, heads: Surveyed[]): Promise<void> {
  const { open, repo } = run.session;
  const ignored = [...open.values()].filter(({ base }) => !repo.gates(base));
  const verdicts = decide(ignored.map(({ number, head }) => ({ number, head })));
  const merged = [...run.lines.values()].filter(({ verdict }) => verdict === "merged");
  const taken = new Set([...heads, ...merged].map(({ head }) => head));
  for (const verdict of verdicts) run.lines.set(verdict.number, lineOf(verdict, repo.url));
  await Promise.all(
    groupByHead(verdicts).map(([verdict]) => {
      const glance = verdict && open.get(verdict.number);
      const isDue = glance && isGreen(glance) && !taken.has(glance.head) && postsStatuses(run);
      return isDue && withdrawOne(run, { ...glance }, repo.settings.known ? statusOf(verdict, repo.url) : undefined);
    }),
  );
}

/** A green status would be back with the change, at once, if anyone reopened it. */
async function withdrawClosed(run: Run, heads: Surveyed[]): Promise<void> {
  const { closed } = run.session.repo;
  const taken = new Set(heads.map(({ head }) => head));
  const greens = closed.filter((change) => isGreen(change) && !taken.has(change.head) && postsStatuses(run));
  const unmerged = greens.filter(
    ({ status }) => !memoIn(run.session, status)?.said.some(([, said]) => said === "merged"),
  );
  await Promise.all(unmerged.map((change) => withdrawOne(run, change, closedStatus)));
}

/** The bases that have a merge queue in use, as far as the open changes show. */
export function queuedInto(glances: Glance[]): string[] {
  return [...new Set(glances.filter(({ queued }) => queued).map(({ base }) => base))];
}

/** The groups of a base that cannot be read, or of which the settings cannot say whether it is gated. */
async function withdrawUnreadQueues({ session, options }: Run): Promise<void> {
  const { github, repo, open, faults } = session;
  const unread = queuedInto([...open.values()]).filter(
    (name) => !repo.bases.has(name) && (repo.gates(name) || !repo.settings.known),
  );
  const searches = unread.map((name) => async () => greensAmong([], [await readQueue(github, name)]));
  for (const problem of await withdrawBlindly(github, options, searches)) faults.add(problem);
}

/** Turns pending every green whose inputs have moved or cannot be read, and all of them when quota is running out. */
export async function withdraw(run: Run, heads: Surveyed[]): Promise<void> {
  const { session } = run;
  const { bases, url, defaultBranch } = session.repo;
  const greens = heads.filter(isGreen);
  // A run that cannot look would not hear a hold, so no green may outlast the quota.
  const runsOut = spareQuota(session) < 0 && greens.length > 0;
  if (runsOut) stopOn(run, "quota");
  // No later run would know that the event had put this one in doubt.
  const staysInDoubt = (group: Surveyed): boolean =>
    affordable(session, 0) <= 0 && isNamed(run, group) && !wasJudged(run, group);
  const falls = async (group: Surveyed): Promise<boolean> => runsOut || staysInDoubt(group) || !(await group.stands);

  const ofHeads = greens.map(async (group) => {
    const [glance] = group.twins;
    // A queued change merges by its group's status, and a pending head could cost it its place.
    if (glance && !glance.queued && postsStatuses(run) && (await falls(group))) await withdrawOne(run, { ...glance });
  });
  async function ofGroups({ queue }: Base): Promise<void> {
    const members = queue.map(({ number }) => heads.find(({ twins }) => twins.some((it) => it.number === number)));
    const fallen = await Promise.all(members.map((group) => group === undefined || falls(group)));
    // A verdict from earlier in the run would turn the group green again.
    for (const [index, { number = 0 }] of queue.entries()) if (fallen[index]) run.judged.delete(number);
    const first = fallen.indexOf(true);
    const behind = first < 0 || !postsStatuses(run) ? [] : queue.slice(first).filter(isGreen);
    await Promise.all(
      behind.map(async (entry) => {
        const target = { head: entry.head ?? "", url, status: entry.status };
        await withdrawOne(run, target);
        entry.status = target.status;
      }),
    );
  }
  async function ofOtherQueues(): Promise<void> {
    await readBases(session, [...queuedInto([...session.open.values()]), run.options.groupBase ?? defaultBranch]);
    const others = [...bases].filter(([name]) => name !== defaultBranch);
    await Promise.all([...others.map(([, base]) => ofGroups(base)), withdrawUnreadQueues(run)]);
  }
  await Promise.all([
    ...ofHeads,
    ofGroups(session.repo),
    ofOtherQueues(),
    withdrawIgnored(run, heads),
    withdrawClosed(run, heads),
    ...greens.map(({ stands }) => stands),
  ]);

  const tips = Object.fromEntries([...bases].map(([name, { tip }]) => [name, tip]));
  if (checkedAll(run)) run.progress = { ...run.progress, tips };
}

function checkedAll({ listed, failed }: Run): boolean {
  return listed.whole && failed.withdrawing.size === 0;
}

/** A base that the withdrawals did not read has no green yet, so those to come hold at the tip that was judged. */
export function noteNewBases(run: Run, judged: Evaluation[]): void {
  const tips = judged.flatMap(({ repo }) => [...repo.bases].map(([name, { tip }]) => [name, tip]));
  if (checkedAll(run)) run.progress = { ...run.progress, tips: { ...Object.fromEntries(tips), ...run.progress.tips } };
}

export function greensAmong(glances: Glance[], queues: Pick<Overview, "url" | "queue">[] = []): Target[] {
  const groups = queues.flatMap(({ url, queue }) =>
    queue.flatMap(({ head, status }) => (head === undefined ? [] : [{ head, url, status }])),
  );
  return [...glances, ...groups].filter(isGreen);
}

/** The head of a change that the event names, unless it has been seen. It may be green, for all that is known. */
export async function unseenHead(github: GitHub, number: number | undefined, seen: Glance[]): Promise<Target[]> {
  if (number === undefined || seen.some((glance) => glance.number === number)) return [];
  const named = await readOpenHead(github, number);
  return named ? [named] : [];
}

/** For greens that a run cannot judge. No search for them waits for another. Returns what went wrong. */
export async function withdrawBlindly(
  github: GitHub,
  options: RunOptions,
  searches: (() => Target[] | Promise<Target[]>)[],
): Promise<string[]> {
  if (!postsStatuses({ options })) return [];
  const problems = new Set<string>();
  const note = (error: unknown): Target[] => {
    problems.add(`A green status may still stand. ${messageOf(error)}`);
    return [];
  };
  const post = (target: Target): Promise<unknown> => {
    const memo = { ...remnant(target), posts: (anyMemoIn(target.status)?.posts ?? 0) + 1 };
    return postStatus(github, target.head, { ...withdrawnStatus, targetUrl: linkWith(target.url, memo) }).catch(note);
  };
  await Promise.all(
    searches.map(async (search) => Promise.all((await Promise.resolve(search()).catch(note)).map(post))),
  );
  return [...problems].slice(0, mostProblems);
}
