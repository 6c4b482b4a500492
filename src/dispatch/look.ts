// The one cheap look that every run takes: the repository, its people, and a glance at each open change.
import { glancesAt } from "../evaluate/evaluate.ts";
import { attempt } from "../evaluate/evaluation.ts";
import { anyMemoIn } from "../evaluate/memo.ts";
import { openSession, type Session, seeOpen } from "../evaluate/session.ts";
import { readQueue } from "../github/bases.ts";
import type { GitHub } from "../github/client.ts";
import { messageOf } from "../github/errors.ts";
import type { Glance } from "../github/pulls/glance.ts";
import { listOpen, type OpenList, readOpenAt } from "../github/pulls/open.ts";
import { valueOr } from "../policy/fact.ts";
import { hour } from "../policy/heads.ts";
import { inheritedFrom } from "./budget.ts";
import { isUnenforced } from "./observe.ts";
import { type Run, type RunOptions, writesToGitHub } from "./run.ts";
import { lastProgress } from "./skip/survey.ts";
import { greensAmong, queuedInto, unseenHead, withdrawBlindly } from "./withdraw.ts";

export function refusePerson({ app, repo }: Session): void {
  if (app !== undefined) return;
  throw new Error(
    `The token belongs to ${repo.viewer}, a person, so the gate's acts would pass for theirs. ` +
      "Pass a GitHub App's installation token, or leave `token` out to use the workflow's own.",
  );
}

/** The changes that the event names and the list lacks. */
async function unlisted(session: Session, { number, head }: RunOptions): Promise<number[]> {
  const { github, open } = session;
  const asks = number === undefined && head !== undefined && ![...open.values()].some((it) => it.head === head);
  const numbers = asks ? valueOr(await attempt(session, readOpenAt(github, head)), []) : [number ?? []].flat();
  return numbers.filter((each) => !open.has(each));
}

/** Of the changes in a gap, those that the event names are read. Any other that is known to be green is withdrawn. */
async function bridgeGap(session: Session, options: RunOptions, earlier: Glance[]): Promise<void> {
  const { github, open, faults } = session;
  const numbers = await unlisted(session, options);
  const named = await glancesAt(session, numbers);
  seeOpen(session, named);
  const lost = earlier.filter(({ number }) => !open.has(number) && !named.some((it) => it.number === number));
  const problems = await withdrawBlindly(github, options, [
    () => greensAmong(lost),
    ...numbers.map((number) => () => unseenHead(github, number, [...named, ...lost])),
  ]);
  for (const problem of problems) faults.add(problem);
}

async function adoptList(
  session: Session,
  options: RunOptions,
  { glances, problem, suites }: OpenList,
): Promise<Run["listed"]> {
  const earlier = [...session.open.values()];
  session.open.clear();
  seeOpen(session, glances);
  if (problem !== undefined) {
    session.faults.add(problem);
    await bridgeGap(session, options, earlier);
  }
  return { at: session.github.now(), whole: problem === undefined, suites };
}

/** Without the repository, no green can be stood behind. */
async function giveUp(github: GitHub, options: RunOptions, list: OpenList, error: unknown): Promise<never> {
  const { glances, problem } = list;
  // A gap in the list may hide a queue on the default branch, whose name is not known.
  const queues = [...queuedInto(glances), ...(problem === undefined ? [] : [undefined])];
  const problems = await withdrawBlindly(github, options, [
    () => greensAmong(glances),
    () => unseenHead(github, options.number, glances),
    ...queues.map((name) => async () => greensAmong([], [await readQueue(github, name)])),
  ]);
  throw problems.length === 0 ? error : new Error([messageOf(error), ...problems].join(" "));
}

function retryBefore({ trigger }: RunOptions, now: number): number {
  return trigger === "manual" ? now : trigger === "schedule" ? now - hour : 0;
}

/** It throws if the repository cannot be read, after withdrawing whatever it can see. */
export async function look(github: GitHub, options: RunOptions): Promise<Run> {
  const opening = openSession(github, { merged: true, job: options.job });
  // The record takes five requests to read, so that starts with the first page that has a verdict resting on it.
  const readRecord = (page: Glance[]): void => {
    if (!page.some(({ status }) => anyMemoIn(status)?.read?.record)) return;
    opening.then((session) => (session.repo.settings.known ? session.record() : undefined)).catch(() => {});
  };
  const listing = listOpen(github, options.head, readRecord);
  const session = await opening.catch(async (error) => giveUp(github, options, await listing, error));
  refusePerson(session);
  const listed = await adoptList(session, options, await listing);
  session.retryBefore = retryBefore(options, listed.at);
  return {
    session,
    options,
    startedAt: listed.at,
    listed,
    progress: lastProgress(session, (memo) => !isUnenforced({ options }, memo)) ?? { tips: {}, merges: 0 },
    spent: { writes: 0, posts: 0, waitMs: 0, strangers: 0, mentions: 0 },
    inherited: inheritedFrom(session),
    judged: new Map(),
    pending: new Map(),
    failed: { judging: new Set(), withdrawing: new Set() },
    headway: { done: 0, undone: 0 },
    recordIsFresh: false,
    lines: new Map(),
  };
}

export async function lookAgain(run: Run): Promise<void> {
  const { session, options } = run;
  const [list] = await Promise.all([listOpen(session.github, options.head), session.refresh()]);
  if (writesToGitHub(run)) session.forgetRecord();
  run.listed = await adoptList(session, options, list);
}
