// Merges, enqueues or updates one change, if a fresh reading still calls for that.

import { glancesAt, revise } from "../evaluate/evaluate.ts";
import { attempt, type Evaluation, noteFailure } from "../evaluate/evaluation.ts";
import { seeOpen } from "../evaluate/session.ts";
import { readGlance } from "../github/pulls/glance.ts";
import { type Answer, enqueue, merge, updateBranch } from "../github/pulls/writes.ts";
import type { Change } from "../policy/change.ts";
import { commitWords } from "../policy/commit-words.ts";
import { mergeMethod } from "../policy/contents.ts";
import type { Refused } from "../policy/facts.ts";
import { asAtMerge } from "../policy/merged.ts";
import { stopsFor } from "../policy/verdict.ts";
import { awaitsGitHub } from "../policy/waits.ts";
import { statusOf } from "../report/headline.ts";
import { endAutoMerge } from "./auto-merge.ts";
import { affordable, room, stopOn, waitLeft } from "./budget.ts";
import { judgeOpen } from "./judge.ts";
import { isReady, oldestPending } from "./pending.ts";
import { record } from "./record.ts";
import { reportMerged, reportOpen } from "./report.ts";
import type { Run } from "./run.ts";
import { setStatus } from "./status.ts";
import { pause, pauses } from "./waiting.ts";

const longestComputing = 15_000;
/** GitHub can refuse a merge because the green status has not reached it yet. */
const retriesAfterRefusal = 3;
/** In changes read and reported. */
const costOfMerge = 3;

/** Everything again: the settings, the change, and the record unless this run has only just written it. */
async function readAfresh(run: Run, twins: Evaluation[]): Promise<Evaluation[]> {
  const { session } = run;
  if (!run.recordIsFresh && twins.some(({ verdict }) => verdict.facts?.record)) {
    session.forgetRecord();
    void session.record();
  }
  run.recordIsFresh = false;
  const glances = twins.flatMap(({ glance }) => session.open.get(glance.number) ?? []);
  return record(session, await judgeOpen(run, glances, { afresh: true }), isReady);
}

async function send({ session: { github } }: Run, { glance, verdict }: Evaluation): Promise<Answer> {
  const { facts } = verdict;
  if (facts === undefined) throw new Error(`#${glance.number} has not been read.`);
  if (facts.rules.queue) return enqueue(github, glance);
  return merge(github, glance, mergeMethod(facts), commitWords(facts)).catch(async (error) => {
    // The merge may have happened although its reply was lost.
    const after = await readGlance(github, glance.number);
    if (after.state === "MERGED" && after.head === glance.head) return { kind: "done" };
    throw error;
  });
}

function refuse({ session }: Run, twins: Evaluation[], of: Refused["of"], problem: string): Promise<Evaluation[]> {
  return revise(session, twins, (facts) => ({ ...facts, refused: { of, problem, at: session.github.now() } }));
}

/** Nothing is reported of a change that has moved: the next round finds it as it now is. */
async function seeMoved({ session, failed }: Run, { glance }: Evaluation): Promise<Evaluation[]> {
  const moved = await glancesAt(session, [glance.number]);
  seeOpen(session, moved);
  if (moved.length === 0) failed.judging.add(glance.head);
  return [];
}

async function land(run: Run, given: Evaluation[], chosen: Evaluation): Promise<Evaluation[]> {
  const { session, spent } = run;
  const { glance, verdict, repo } = chosen;
  const isChosen = (change: { number: number }): boolean => change.number === glance.number;
  spent.writes += 2;
  spent.posts += 1;
  let twins = given;
  try {
    const status = await setStatus(run, glance, statusOf(verdict, repo.url), { said: [] });
    twins = twins.map((twin) => ({ ...twin, glance: { ...twin.glance, status } }));
    const answer = await send(run, chosen);
    if (answer.kind === "refused") return await refuse(run, twins, "merge", answer.problem);
    if (answer.kind === "moved") return await seeMoved(run, chosen);
  } catch (error) {
    const failure = noteFailure(session, error);
    // Whether the green status went up is unknown, so the next one must be posted whatever seems to stand.
    const unsure = twins.map((twin) => ({ ...twin, glance: { ...twin.glance, status: undefined } }));
    return revise(session, unsure, (facts) => ({ ...facts, failure }));
  }

  const queued = verdict.facts?.rules.queue === true;
  const made = { at: session.github.now(), by: { login: repo.viewer, kind: "bot" as const }, direct: true };
  const landed = (change: Change): Change => (queued ? { ...change, queued } : asAtMerge(change, made));
  if (queued)
    twins = twins.map((twin) => (isChosen(twin.glance) ? { ...twin, glance: { ...twin.glance, queued } } : twin));
  else session.open.delete(glance.number);
  spent.waitMs = 0;
  return revise(session, twins, (facts) =>
    isChosen(facts.change) ? { ...facts, change: landed(facts.change) } : facts,
  );
}

/** After a refusal its author is asked. After a fault the update may still be under way. */
async function update(run: Run, twins: Evaluation[], { glance, repo }: Evaluation): Promise<Evaluation[]> {
  const isOwn = glance.headRepository?.toLowerCase() === run.session.github.connection.repository.toLowerCase();
  // That would land all of the base on a gated branch, with no change for the gate to judge.
  if (isOwn && repo.gates(glance.branch)) {
    return refuse(run, twins, "update", `The gate never pushes to ${glance.branch}, which is gated.`);
  }
  run.spent.writes += 1;
  const answer = await attempt(run.session, updateBranch(run.session.github, glance));
  return answer.known && answer.value.kind === "refused" ? refuse(run, twins, "update", answer.value.problem) : twins;
}

async function act(run: Run, stale: Evaluation[]): Promise<Evaluation[]> {
  const twins = await endAutoMerge(run, await readAfresh(run, stale));
  const ready = twins.find(isReady);
  if (ready !== undefined) return land(run, twins, ready);
  const behind = twins.find(({ verdict }) => stopsFor(verdict, "updating"));
  return behind === undefined ? twins : update(run, twins, behind);
}

/** A glance costs less than a reading. */
async function isComputing({ session }: Run, twins: Evaluation[]): Promise<boolean> {
  const numbers = twins.filter(({ glance }) => glance.mergeability === "computing").map(({ glance }) => glance.number);
  return (await glancesAt(session, numbers)).some((it) => it.state === "OPEN" && it.mergeability === "computing");
}

/** Sits out the few seconds in which GitHub is computing, or may yet change its mind. */
async function actOrWait(run: Run, pending: Evaluation[]): Promise<Evaluation[]> {
  const began = run.session.github.now();
  let twins =
    pending.some(({ verdict }) => awaitsGitHub(verdict)) && (await isComputing(run, pending))
      ? pending
      : await act(run, pending);
  let retries = 0;
  for (const ms of pauses(Math.min(waitLeft(run), longestComputing))) {
    const refused = twins.some(({ verdict: { facts } }) => facts?.refused?.of === "merge" && facts.refused.at >= began);
    const triesAgain = refused && retries++ < retriesAfterRefusal && room(run, { canWait: false }) >= costOfMerge;
    if (!triesAgain && !twins.some(({ verdict }) => awaitsGitHub(verdict))) break;
    await pause(run, ms);
    if (!(await isComputing(run, twins))) twins = await act(run, twins);
  }
  return twins;
}

/** Returns whether there was one. */
export async function mergeOldest(run: Run): Promise<boolean> {
  const { session } = run;
  const [head, pending] = oldestPending(run) ?? [];
  if (head === undefined || pending === undefined) return false;
  const lacks =
    affordable(session, 0) < costOfMerge ? "quota" : room(run, { canWait: false }) < costOfMerge && "budget";
  if (lacks) {
    stopOn(run, lacks);
    return false;
  }
  run.pending.delete(head);

  const twins = await record(session, await actOrWait(run, pending));
  const merged = twins.filter(({ verdict }) => verdict.outcome === "merged");
  const landed = merged.length > 0 || twins.some(({ glance }) => glance.queued);
  await Promise.all([
    merged.length > 0 ? reportMerged(run, merged) : reportOpen(run, twins),
    landed && session.open.size > 0 && session.refresh(),
  ]);
  return true;
}
