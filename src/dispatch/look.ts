// The one cheap look that every run takes: the repository, its people, and a glance at each open change.
import { glancesAt } from "../evaluate/evaluate.ts";
import { anyMemoIn } from "../evaluate/memo.ts";
import { openSession, type Session, seeOpen } from "../evaluate/session.ts";
import type { GitHub } from "../github/client.ts";
import type { Glance } from "../github/pulls/glance.ts";
import { listOpen, type OpenList } from "../github/pulls/open.ts";
import { hour } from "../policy/heads.ts";
import { inheritedFrom } from "./budget.ts";
import { type Run, type RunOptions, writesToGitHub } from "./run.ts";
import { lastProgress } from "./skip/survey.ts";
import { withdrawBlindly } from "./withdraw.ts";

export function refusePerson({ app, repo }: Session): void {
  if (app !== undefined) return;
  throw new Error(
    `The token belongs to ${repo.viewer}, a person, so the gate's acts would pass for theirs. ` +
      "Pass a GitHub App's installation token, or leave `token` out to use the workflow's own.",
  );
}

async function adoptList(
  session: Session,
  options: RunOptions,
  { glances, problem }: OpenList,
): Promise<Run["listed"]> {
  const { number } = options;
  session.open.clear();
  seeOpen(session, glances);
  if (problem !== undefined) {
    session.faults.add(problem);
    if (number !== undefined && !session.open.has(number)) {
      const named = await glancesAt(session, [number]);
      seeOpen(session, named);
      if (named.length === 0) await withdrawBlindly(session.github, options, []);
    }
  }
  return { at: session.github.now(), whole: problem === undefined };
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
  const listing = listOpen(github, readRecord);
  const session = await opening.catch(async (error) => {
    await withdrawBlindly(github, options, (await listing).glances);
    throw error;
  });
  refusePerson(session);
  const listed = await adoptList(session, options, await listing);
  session.retryBefore = retryBefore(options, listed.at);
  return {
    session,
    options,
    startedAt: listed.at,
    listed,
    progress: lastProgress(session) ?? { tips: {}, merges: 0 },
    spent: { writes: 0, posts: 0, waitMs: 0, strangers: 0, mentions: 0 },
    inherited: inheritedFrom(session),
    judged: new Map(),
    pending: new Map(),
    failed: { judging: new Set(), withdrawing: new Set() },
    recordIsFresh: false,
    lines: new Map(),
  };
}

export async function lookAgain(run: Run): Promise<void> {
  const { session, options } = run;
  const [list] = await Promise.all([listOpen(session.github), session.refresh()]);
  if (writesToGitHub(run)) session.forgetRecord();
  run.listed = await adoptList(session, options, list);
}
