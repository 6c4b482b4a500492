import type { Evaluation } from "../evaluate/evaluation.ts";
import { assumeRows } from "../evaluate/rows.ts";
import type { Session } from "../evaluate/session.ts";
import type { GitHub } from "../github/client.ts";
import { messageOf } from "../github/errors.ts";
import type { RunReport } from "../report/summary.ts";
import { publishBoard } from "./board.ts";
import { dueBatches } from "./due.ts";
import { restAfter } from "./floods.ts";
import { judge } from "./judge.ts";
import { look, lookAgain } from "./look.ts";
import { mergeOldest } from "./merge.ts";
import { reportGroups, reportUnknownGroup } from "./merge-groups.ts";
import { startNextRun } from "./next-run.ts";
import { supposeOwnRows } from "./observe.ts";
import { isReady, report } from "./pending.ts";
import { noteCancellations, record } from "./record.ts";
import { observes, type Run, type RunOptions, writesToGitHub } from "./run.ts";
import { survey } from "./skip/survey.ts";
import { longestPause, nextPause, pause } from "./waiting.ts";
import { greensAmong, withdraw, withdrawBlindly } from "./withdraw.ts";

async function recordBatch(run: Run, judged: Evaluation[]): Promise<Evaluation[]> {
  const { session, options } = run;
  if (observes(run)) return supposeOwnRows(session, judged);
  if (options.dryRun) return assumeRows(session, judged);
  const rowsBefore = session.moved.length;
  // An approval is logged after its merge, by which time the record has been read.
  const merges = (evaluation: Evaluation): boolean => writesToGitHub(run) && isReady(evaluation);
  if (judged.some((each) => merges(each) && each.verdict.approval)) void session.record();
  const recorded = await record(session, judged, merges);
  run.recordIsFresh = session.moved.length > rowsBefore;
  return recorded;
}

/** Returns whether it did anything, which may have moved what other verdicts read. */
async function round(run: Run, polled: boolean): Promise<boolean> {
  let busy = false;
  // Waiting can give a run more room, but no more quota.
  if (run.stoppedOn === "budget") run.stoppedOn = undefined;
  const heads = await survey(run.session, run.progress.tips, { teams: run.options.trigger !== "event" });
  await withdraw(run, heads);
  for await (const batch of dueBatches(run, heads, polled)) {
    const judged = await judge(run, batch);
    const recorded = await recordBatch(run, judged);
    await report(run, recorded);
    busy = true;
  }
  await reportGroups(run);
  return (await mergeOldest(run)) || busy;
}

/** Guards against two rounds that keep undoing each other. The budgets end any other run sooner. */
const mostRounds = 200;

async function untilQuiet(run: Run): Promise<void> {
  for (let count = 0, polled = false; count < mostRounds; count += 1) {
    const busy = await round(run, polled);
    const ms = busy ? 0 : nextPause(run);
    if (ms === undefined) return;
    polled = !busy;
    if (polled) await pause(run, ms);
    if (polled || run.session.github.now() - run.listed.at > longestPause) await lookAgain(run);
  }
}

/** One run: look, then withdraw, judge, record, report and merge until nothing moves. It throws if it cannot look. */
export async function dispatch(github: GitHub, options: RunOptions): Promise<RunReport & { session: Session }> {
  const run = await look(github, options);
  const { session } = run;
  try {
    await untilQuiet(run);
    await reportUnknownGroup(run);
    await publishBoard(run);
    const looksAtRecord = session.hasReadRecord() || (options.trigger !== "event" && session.repo.specs.size > 0);
    const keepsRecord = !options.dryRun && !observes(run);
    if (looksAtRecord && keepsRecord && session.repo.settings.known) await noteCancellations(session);
    await startNextRun(run);
  } catch (error) {
    session.faults.add(messageOf(error));
    const queues = [...session.repo.bases.values()].map(({ queue }) => ({ url: session.repo.url, queue }));
    const problems = await withdrawBlindly(github, options, [() => greensAmong([...session.open.values()], queues)]);
    for (const problem of problems) session.faults.add(problem);
  } finally {
    await session.close();
  }

  const { settings, settingsDown, url } = session.repo;
  if (!settings.known && !settingsDown) session.warnings.add(`settings unreadable: ${settings.problem}`);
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
