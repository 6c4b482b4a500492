// The status, comment and labels of the changes at one head.
import { attempt, type Evaluation } from "../evaluate/evaluation.ts";
import { memoIn } from "../evaluate/memo.ts";
import { seeOpen } from "../evaluate/session.ts";
import { day } from "../policy/heads.ts";
import { speaker } from "../policy/twins.ts";
import { mergedUnapproved } from "../policy/verdict.ts";
import { awaitsGitHub } from "../policy/waits.ts";
import { statusOf } from "../report/headline.ts";
import { lineOf } from "../report/summary.ts";
import { endAutoMerge } from "./auto-merge.ts";
import { take } from "./budget.ts";
import { type Upkeep, upkeepOf } from "./comments.ts";
import { noteJudged } from "./past-merges.ts";
import { observes, postsStatuses, type Run } from "./run.ts";
import { mergedMemo, openMemo } from "./skip/compose.ts";
import { isGreen } from "./skip/heads.ts";
import { isNews, setStatus } from "./status.ts";

export function noteVerdicts({ judged, lines, session }: Run, evaluations: Evaluation[]): void {
  for (const evaluation of evaluations) {
    judged.set(evaluation.glance.number, evaluation);
    lines.set(evaluation.glance.number, lineOf(evaluation.verdict, session.repo.url));
  }
}

function leadOf(twins: Evaluation[]): Evaluation | undefined {
  const verdict = speaker(twins.map((twin) => twin.verdict));
  return twins.find((twin) => twin.verdict === verdict);
}

function noUpkeep({ glance }: Evaluation): Upkeep {
  return { writes: 0, posts: 0, send: async () => {}, glance };
}

function costOf(upkeeps: Upkeep[]): { writes: number; posts: number } {
  const sum = (key: "writes" | "posts"): number => upkeeps.reduce((total, upkeep) => total + upkeep[key], 0);
  return { writes: sum("writes"), posts: sum("posts") };
}

async function sendAll(run: Run, upkeeps: Upkeep[]): Promise<boolean> {
  const sent = postsStatuses(run) ? upkeeps.map(({ send }) => attempt(run.session, send())) : [];
  return (await Promise.all(sent)).every(({ known }) => known);
}

/** One round trip. The memo names the comment that it expects, so the two can be written side by side. */
export async function reportOpen(run: Run, given: Evaluation[]): Promise<void> {
  const { session, failed } = run;
  const twins = await endAutoMerge(
    run,
    given.toSorted((a, b) => a.glance.number - b.glance.number),
  );
  const lead = leadOf(twins);
  if (lead === undefined) return;
  const { glance, verdict } = lead;
  const earlier = memoIn(session, glance.status);
  const stillStands = isGreen(glance) && earlier?.own !== undefined && !failed.withdrawing.has(glance.head);
  if (stillStands && awaitsGitHub(verdict)) {
    failed.judging.add(glance.head);
    return;
  }
  noteVerdicts(run, twins);

  const text = statusOf(verdict, session.repo.url);
  const upkeeps = twins.map((twin) => (observes(run) ? noUpkeep(twin) : upkeepOf(run, twin, earlier?.mentionAfter)));
  const memo = await openMemo(session, lead, twins, { expected: upkeeps, text });
  const { writes, posts } = costOf(upkeeps);
  const fits = !postsStatuses(run) || take(run, { writes: writes + Number(isNews(run, glance, text, memo)), posts });
  if (!fits || twins.some(({ partlyRead }) => partlyRead)) failed.judging.add(glance.head);
  if (!fits && !(isGreen(glance) && text.state !== "success")) return;

  seeOpen(session, fits ? upkeeps.map((upkeep) => upkeep.glance) : []);
  let [posted, sent] = await Promise.all([
    attempt(session, setStatus(run, glance, text, memo)),
    fits && sendAll(run, upkeeps),
  ]);
  // A memo that expects a comment which never came would have every run judge the change again.
  if (posted.known && upkeeps.some(({ locked }) => locked)) {
    seeOpen(
      session,
      upkeeps.map((upkeep) => upkeep.glance),
    );
    const corrected = await openMemo(session, lead, twins, { expected: upkeeps, text });
    run.spent.writes += 1;
    posted = await attempt(session, setStatus(run, { ...glance, status: posted.value }, text, corrected));
  }
  if (!sent || !posted.known || memoIn(session, posted.value)?.own === undefined) failed.judging.add(glance.head);
}

/** It was judged sound once it had merged. Since then a row has been pushed back, or GitHub has lost a fork or a check. */
function lostItsProof({ glance, verdict }: Evaluation): boolean {
  return glance.status?.description.startsWith("Merged by") === true && mergedUnapproved(verdict);
}

/** A merged change's memo says that all is done, so it goes last. */
export async function reportMerged(run: Run, twins: Evaluation[]): Promise<void> {
  const { session } = run;
  const { open, repo, github, warnings } = session;
  const lead = leadOf(twins);
  if (lead === undefined) return;
  const { glance, verdict } = lead;
  const numbers = twins.map((twin) => twin.glance.number);
  const wronged = twins.find(lostItsProof)?.glance.number;
  if (wronged !== undefined) {
    warnings.add(`What #${wronged} rested on has fallen back or is gone. Run \`kata reconcile\`.`);
    return noteJudged(run, numbers);
  }
  noteVerdicts(run, twins);
  // Nobody is called to account for a merge that was made while the gate only observed.
  const isQuiet = observes(run) || memoIn(session, glance.status)?.observed;
  const upkeeps = twins.map((twin) => (isQuiet ? noUpkeep(twin) : upkeepOf(run, twin)));
  const { writes, posts } = costOf(upkeeps);
  if (!postsStatuses(run) || !take(run, { writes: writes + 1, posts }) || !(await sendAll(run, upkeeps))) return;

  const memo = await mergedMemo(session, twins);
  const givesUp = memo.own === undefined && github.now() - (glance.merge?.at ?? github.now()) > day;
  if (givesUp) warnings.add(`#${glance.number} could not be judged after its merge, so \`kata reconcile\` is due.`);
  // The status is left to any change that is still open at this head.
  const shared = [...open.values()].some(({ head, base }) => head === glance.head && repo.gates(base));
  const posting = shared || lead.partlyRead ? undefined : setStatus(run, glance, statusOf(verdict, repo.url), memo);
  const posted = posting && (await attempt(session, posting));
  if (givesUp || (memo.own !== undefined && posted?.known !== false)) noteJudged(run, numbers);
}
