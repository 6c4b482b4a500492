import { setTimeout as sleep } from "node:timers/promises";
import type { GitHub } from "../github/client.ts";
import { messageOf } from "../github/errors.ts";
import type { OwnJob } from "../github/pulls/checks.ts";
import { early } from "../github/pulls/detail.ts";
import { type Glance, readOpen } from "../github/pulls/glance.ts";
import { bareVerdict } from "../policy/verdict.ts";
import { statusOf } from "../report/headline.ts";
import { lineOf, type RunReport } from "../report/summary.ts";
import { publishBoard } from "./board.ts";
import { attempt } from "./dossier.ts";
import { isGreen } from "./lots.ts";
import { memoIn } from "./memo.ts";
import { restAfter } from "./pace.ts";
import { pass } from "./pass.ts";
import { setStatus } from "./publish.ts";
import { reportGroups } from "./queue.ts";
import { hasBudget, type Run, type RunOptions, stillOpen, writesToGitHub } from "./run.ts";
import { select } from "./select.ts";
import { openSession, type Session } from "./session.ts";
import { pauses, worthPolling } from "./waits.ts";

export function refusePerson({ app, repo }: Session): void {
  if (app !== undefined) return;
  throw new Error(
    `The token belongs to ${repo.viewer}, a person, so the gate's acts would pass for theirs. ` +
      "Pass a GitHub App's installation token, or leave `token` out to use the workflow's own.",
  );
}

/** A green status would still stand if the change were pointed back at the default branch. */
async function withdrawIgnored(run: Run): Promise<void> {
  const { session } = run;
  const open = stillOpen(run);
  const isJudged = ({ base }: Glance): boolean => base === session.repo.defaultBranch;
  for (const glance of open.filter((each) => !isJudged(each))) {
    const verdict = bareVerdict(glance, "ignored");
    run.lines.set(glance.number, lineOf(verdict, session.repo.url));
    const shared = open.some((other) => other.head === glance.head && isJudged(other));
    const merged = [...run.lines.values()].some((line) => line.head === glance.head && line.verdict === "merged");
    if (!isGreen(glance) || shared || merged || !writesToGitHub(run) || !hasBudget(run)) continue;
    await attempt(
      session,
      { shaky: false },
      setStatus(session, glance, statusOf(verdict, session.repo.url), { said: [] }),
    );
  }
}

/** The record takes five requests to read, so that starts at the first sign that a row matters. */
function expectRows(session: Session, page: Glance[]): void {
  const matters = page.some(({ status }) => memoIn(session, status)?.specs?.length);
  if (matters && session.repo.settings.known) void session.record();
}

/** Guards against two passes that keep undoing each other. Each pass judges up to 60 heads. */
const mostPasses = 40;

async function sweep(run: Run): Promise<void> {
  const { session, options } = run;
  const waits = pauses(options.waitMs);
  let pause = waits.next().value;
  let again: number[] = [];
  for (let count = 0; count < mostPasses && hasBudget(run); count += 1) {
    const selection = select(run, new Set(again), count === 0);
    const idle = count > 0 && selection.now.length === 0 && (await selection.later).length === 0;
    if (!idle) {
      again = await pass(run, selection, { first: count === 0, polling: pause !== undefined });
      if (writesToGitHub(run) || selection.now.length > 0) continue;
    }
    again = [...run.judged.values()]
      .filter(({ verdict }) => run.open.get(verdict.number)?.state === "OPEN" && worthPolling(verdict))
      .map(({ verdict }) => verdict.number);
    if (again.length === 0 || pause === undefined) return;
    await sleep(pause);
    pause = waits.next().value;
    await session.refresh();
  }
}

/** One run over every open change and the last week's merges. It throws only if it cannot start. */
export async function dispatch(
  github: GitHub,
  options: RunOptions & { job?: OwnJob },
): Promise<RunReport & { session: Session }> {
  const opening = openSession(github, { merged: true, job: options.job });
  const listing = early(true, () =>
    readOpen(github, (page) =>
      opening.then(
        (it) => expectRows(it, page),
        () => {},
      ),
    ),
  );
  const session = await opening;
  refusePerson(session);
  const run: Run = {
    session,
    options,
    open: new Map(),
    judged: new Map(),
    lines: new Map(),
    newComments: 0,
    strangers: 0,
    notified: 0,
  };
  try {
    for (const glance of await listing()) run.open.set(glance.number, glance);
    await sweep(run);
    await withdrawIgnored(run);
    if (writesToGitHub(run)) await reportGroups(run);
    await publishBoard(run);
  } catch (error) {
    session.faults.add(messageOf(error));
  } finally {
    await session.close();
  }

  const { settings, url } = session.repo;
  if (!settings.known && !session.repo.settingsDown) session.warnings.add(`settings unreadable: ${settings.problem}`);
  return {
    repositoryUrl: url,
    lines: [...run.lines.values()].sort((a, b) => a.number - b.number),
    rows: session.moved,
    faults: [...session.faults],
    warnings: [...session.warnings],
    restMs: restAfter(run),
    session,
  };
}
