import { includesSpec, specsOf } from "../policy/kind.ts";
import { handedOver, mergedUnapproved, stopsFor } from "../policy/verdict.ts";
import { type Gathered, gather } from "./gather.ts";
import { isReady, land } from "./land.ts";
import { advanceLine } from "./line.ts";
import { contextHolds, fromStrangers, type Lot, standingMemo } from "./lots.ts";
import { judgeRecentMerges } from "./merged.ts";
import { publish, reconcileTwins } from "./publish.ts";
import { record } from "./recording.ts";
import { glanceAgain, hasBudget, type Run, stillOpen, writesToGitHub } from "./run.ts";
import type { Selection } from "./select.ts";
import type { Session } from "./session.ts";
import { worthPolling } from "./waits.ts";

type Twins = Gathered[];

/** Below this, which GITHUB_TOKEN reaches early in a busy hour, a request is worth more than a round trip. */
const ampleQuota = 900;

/** After the first pass a glance may be minutes old, and a green status can set off GitHub's auto-merge. */
async function judgeLot(run: Run, lot: Lot, first: boolean): Promise<Twins> {
  const twins = first ? lot.twins : await glanceAgain(run, lot.twins);
  const open = stillOpen(run);
  const isNew = run.options.command === "dispatch" && lot.status === undefined && !fromStrangers(run.session, lot);
  const eager = isNew && run.session.github.quota().remaining > ampleQuota;
  return Promise.all(twins.map((glance) => gather(run.session, glance, { open, eager })));
}

/** A merge that GitHub has refused is not tried again until something moves, or someone runs the gate by hand. */
export async function keepRefusal(session: Session, twins: Twins): Promise<void> {
  const ready = twins.find(isReady);
  if (ready === undefined) return;
  const lot = { head: ready.glance.head, twins: twins.map(({ glance }) => glance), status: ready.glance.status };
  const memo = standingMemo(session, lot);
  if (memo?.refusal === undefined || !(await contextHolds(session, memo))) return;
  ready.verdict = handedOver(ready.verdict, { code: "refused", problem: memo.refusal });
}

function specsIn(twins: Twins): string[] {
  return twins.flatMap(({ verdict }) => (verdict.facts ? specsOf(verdict.facts.kind) : []));
}

function note(run: Run, twins: Twins): void {
  for (const twin of twins) run.judged.set(twin.glance.number, twin);
}

/** It was judged sound once it had merged. Since then a row has been pushed back, or GitHub has lost a fork or a check. */
function lostItsProof({ glance, verdict }: Gathered): boolean {
  return glance.status?.description.startsWith("Merged by") === true && mergedUnapproved(verdict);
}

/** A merged head's status is left to any change that is still open at it. */
async function publishMerged(run: Run, twins: Twins): Promise<void> {
  const wronged = twins.find(lostItsProof);
  if (wronged !== undefined) {
    const number = wronged.glance.number;
    run.session.warnings.add(`What #${number} rested on has fallen back or is gone. Run \`kata reconcile\`.`);
    return;
  }
  const head = twins[0]?.glance.head;
  const shared = [...run.open.values()].some(
    (other) => other.head === head && other.base === run.session.repo.defaultBranch,
  );
  return publish(run, twins, { status: !shared });
}

/** Reporting a wait that is about to be polled away would only make the status flicker. */
function publishUnlessFleeting(run: Run, twins: Twins, polling: boolean): Promise<void> | undefined {
  const fleeting = twins.every(
    ({ verdict }) => worthPolling(verdict) && !stopsFor(verdict, "young-head", "log-lagging"),
  );
  return polling && fleeting ? undefined : publish(run, twins);
}

/** Lands the ready lots, oldest first. Returns those that turned out to be behind, and the changes to judge again. */
async function landAll(
  run: Run,
  ready: Twins[],
  justWritten: boolean,
  polling: boolean,
): Promise<{ behind: Twins[]; again: number[] }> {
  const behind: Twins[] = [];
  const again: number[] = [];
  const reports: (Promise<void> | undefined)[] = [];
  let landed = false;
  for (const [index, judged] of ready.entries()) {
    if (!hasBudget(run)) break;
    const twins = await land(run, judged, justWritten && index === 0);
    await record(run.session, twins, { pretend: false });
    note(run, twins);
    const merged = twins.filter(({ verdict }) => verdict.outcome === "merged");
    const moved = twins.some(({ glance }) => run.open.get(glance.number)?.head !== glance.head);
    landed ||= merged.length > 0 || twins.some(({ glance }) => glance.queued);
    if (merged.length > 0) {
      reports.push(publishMerged(run, merged));
      again.push(...twins.filter((twin) => !merged.includes(twin)).map(({ glance }) => glance.number));
    } else if (twins.some(({ verdict }) => stopsFor(verdict, "behind"))) behind.push(twins);
    else if (!moved) reports.push(publishUnlessFleeting(run, twins, polling));
  }
  await Promise.all([...reports, landed && run.open.size > 0 && run.session.refresh()]);
  return { behind, again };
}

/** Judges, records, reports and merges one selection. Returns the changes that the next pass must judge again. */
export async function pass(
  run: Run,
  selection: Selection,
  { first, polling }: { first: boolean; polling: boolean },
): Promise<number[]> {
  const { session, options } = run;
  const judgeAll = (lots: Lot[]): Promise<Twins[]> => Promise.all(lots.map((lot) => judgeLot(run, lot, first)));
  const [now, later, merged] = await Promise.all([
    judgeAll(selection.now),
    selection.later.then(judgeAll),
    first ? judgeRecentMerges(run) : [],
  ]);
  const lots = [...now, ...later].filter((twins) => twins.length > 0);
  const movedBefore = session.moved.length;
  const hurried = writesToGitHub(run) ? lots.filter((twins) => twins.length === 1 && twins.some(isReady)).flat() : [];
  if (hurried.some(({ verdict }) => verdict.approval)) void session.record();
  await record(session, [...merged, ...lots].flat(), { pretend: options.dryRun, hurried });
  for (const twins of lots) {
    reconcileTwins(twins);
    if (options.trigger !== "manual") await keepRefusal(session, twins);
    note(run, twins);
  }
  const kept = hurried.filter((dossier) => !isReady(dossier));
  await record(session, kept, { pretend: options.dryRun });

  const oldest = (twins: Twins): number => twins.find(isReady)?.glance.number ?? 0;
  const ready = lots
    .filter((twins) => writesToGitHub(run) && twins.some(isReady))
    .sort((a, b) => oldest(a) - oldest(b));
  const landing = ready.flatMap(specsIn);
  const rest = lots.filter((twins) => !ready.includes(twins));
  // What a merge in this pass may unblock is reported after it, once.
  const dependants = rest.filter(
    (twins) =>
      specsIn(twins).some((id) => includesSpec(landing, id)) ||
      (ready.length > 0 && twins.some(({ verdict }) => verdict.handovers.some(({ code }) => code === "stacked"))),
  );
  const others = rest.filter((twins) => !dependants.includes(twins));
  const behind = others.filter((twins) => twins.some(({ verdict }) => stopsFor(verdict, "behind")));

  const [landed] = await Promise.all([
    landAll(run, ready, session.moved.length > movedBefore, polling),
    ...others.filter((twins) => !behind.includes(twins)).map((twins) => publishUnlessFleeting(run, twins, polling)),
    ...merged.map((twins) => publishMerged(run, twins)),
  ]);
  behind.push(...landed.behind);
  await advanceLine(run, behind.flat());
  await Promise.all(behind.map((twins) => publish(run, twins)));
  return [...landed.again, ...dependants.flat().map(({ glance }) => glance.number)];
}
