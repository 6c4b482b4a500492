// What a round judges, and in which order.
import { digest } from "../evaluate/memo.ts";
import type { Glance } from "../github/pulls/glance.ts";
import { hour } from "../policy/heads.ts";
import { worthPolling } from "../policy/waits.ts";
import { affordable, room, stopOn } from "./budget.ts";
import { hasRunWithoutJobs } from "./event-checks.ts";
import { wokenByTrusted } from "./floods.ts";
import { isUnenforced } from "./observe.ts";
import { type PastMerge, pastMerges } from "./past-merges.ts";
import type { Run, Task } from "./run.ts";
import { fromStrangers, isGreen, rememberedLines } from "./skip/heads.ts";
import type { Surveyed } from "./skip/survey.ts";

export interface Batch {
  open: Glance[];
  /** The list of merges may wait for the record, which the open changes need not. */
  merged: Promise<number[]>;
}

/** How much of the hour's quota each kind of work leaves for those above it. */
const keeps: Record<Task["kind"], number> = { urgent: 0, moved: 0.25, backlog: 0.5, stranger: 0.5, optional: 0.5 };

const batchSize = 20;
const mostStrangers = 50;
/** GitHub folds the events that wait for a run into one, so the latest few to have moved are as urgent as its own. */
const latestFew = 10;
const rechecksPerSchedule = 5;

export function isNamed({ options }: Run, { head, twins }: Surveyed): boolean {
  return options.head === head || twins.some(({ number }) => number === options.number);
}

/** Others each hour, and green ones first. */
function rotation({ startedAt }: Run, heads: Surveyed[]): Surveyed[] {
  const draw = new Map(heads.map((group) => [group, digest(Math.floor(startedAt / hour), group.head)]));
  const shuffled = heads.toSorted((a, b) => ((draw.get(a) ?? "") < (draw.get(b) ?? "") ? -1 : 1));
  const others = shuffled.filter((group) => !isGreen(group));
  const greens = shuffled.filter(isGreen).slice(0, rechecksPerSchedule - Math.min(others.length, 1));
  return [...greens, ...others].slice(0, rechecksPerSchedule);
}

export function wasJudged({ judged }: Run, { head, twins }: Surveyed): boolean {
  return twins.every(({ number }) => judged.get(number)?.verdict.head === head);
}

/** A merge group's status rests on verdicts that this run reached in that very group. */
function awaitsGroupVerdict({ judged, session }: Run, { number, base, queued }: Glance): boolean {
  const groupIn = (repo: Run["session"]["repo"] | undefined): string | undefined =>
    repo?.bases.get(base)?.queue.find((entry) => entry.number === number)?.head;
  return queued && (!judged.has(number) || groupIn(judged.get(number)?.repo) !== groupIn(session.repo));
}

async function isDue(run: Run, group: Surveyed, polled: boolean): Promise<boolean> {
  const { session, pending, failed, judged } = run;
  const { head, twins, memo } = group;
  if (pending.has(head) || failed.judging.has(head)) return false;
  const isWithdrawn = isGreen(group) && !twins.some(({ number }) => isGreen(session.open.get(number) ?? {}));
  if (isWithdrawn || !(await group.stands) || twins.some((glance) => awaitsGroupVerdict(run, glance))) return true;
  if ((await group.mayConflict) || session.github.now() >= (memo?.until ?? Number.POSITIVE_INFINITY)) return true;
  if (wasJudged(run, group)) {
    const verdicts = twins.flatMap(({ number }) => judged.get(number)?.verdict ?? []);
    return polled && memo?.recheck === true && verdicts.some(worthPolling);
  }
  if (isUnenforced(run, memo)) return true;
  for (const line of rememberedLines(group)) run.lines.set(line.number, line);
  // Some objections leave nothing that a glance shows, such as a label that was applied and then deleted.
  const isInDoubt = (isGreen(group) && isNamed(run, group)) || hasRunWithoutJobs(run, head);
  return isInDoubt || memo?.recheck === true || (memo?.refused?.at ?? Number.POSITIVE_INFINITY) < session.retryBefore;
}

async function openTasks(run: Run, heads: Surveyed[], polled: boolean): Promise<Task[]> {
  const { session, options } = run;
  const answers = await Promise.all(heads.map((group) => isDue(run, group, polled)));
  const due = heads.filter((_, index) => answers[index]);
  const strangers = new Set(due.filter((group) => fromStrangers(session, group) && !isGreen(group)));
  const trusted = due.filter((group) => !strangers.has(group));
  const touchedAt = ({ twins }: Surveyed): number => Math.max(...twins.map(({ updatedAt }) => updatedAt));
  const recent = trusted.filter((group) => touchedAt(group) > run.startedAt - hour);
  const latest = recent.toSorted((a, b) => touchedAt(b) - touchedAt(a)).slice(0, latestFew);
  const kindOf = (group: Surveyed): Task["kind"] => {
    const isLatest = latest.includes(group) && run.judged.size < 2 * latestFew;
    if (isLatest || group.twins.some(({ queued }) => queued)) return "urgent";
    return group.status === undefined ? "backlog" : "moved";
  };

  const resting = heads.filter((group, index) => !answers[index] && !run.pending.has(group.head));
  const rechecked =
    options.trigger === "manual" ? resting : options.trigger === "schedule" ? rotation(run, resting) : [];
  return [
    ...trusted.map((group) => ({ kind: kindOf(group), open: group.twins })),
    ...[...strangers].map(({ twins }): Task => ({ kind: "stranger", open: twins })),
    ...rechecked
      .filter((group) => !wasJudged(run, group))
      .map(({ twins }): Task => ({ kind: "optional", open: twins })),
  ];
}

function mergeTasks({ startedAt }: Run, merges: PastMerge[]): Task[] {
  const owed = merges.filter(({ optional }) => !optional);
  const latest = owed
    .slice(-latestFew)
    .filter(({ mergedAt }) => owed.length <= latestFew || mergedAt > startedAt - hour);
  return merges.map((merge) => ({
    kind: merge.optional ? "optional" : latest.includes(merge) ? "urgent" : "backlog",
    merged: merge.numbers,
  }));
}

/** Takes from the front of the tasks as many as the budgets pay for. Those that the quota does not are dropped. */
function takeBatch(run: Run, tasks: Task[], { canWait }: { canWait: boolean }): Task[] {
  const { session, spent, pending } = run;
  // Merges that are already waiting go before more judging.
  const size = Math.min(batchSize, room(run, { canWait }) - 3 * pending.size);
  const batch: Task[] = [];
  for (let task = tasks[0]; task !== undefined && batch.length < size; task = tasks[0]) {
    tasks.shift();
    const { kind } = task;
    if (affordable(session, keeps[kind]) <= batch.length) {
      if (kind === "stranger" || kind === "optional") session.warnings.add(sparedQuota);
      else stopOn(run, "quota");
    } else if (kind === "stranger" && spent.strangers >= mostStrangers) stopOn(run, "budget");
    else {
      spent.strangers += Number(kind === "stranger");
      batch.push(task);
    }
  }
  return batch;
}

export const sparedQuota = "Some changes were left for a later run, to spare the token's hourly quota.";

function numbersIn(tasks: Task[]): number[] {
  return tasks.flatMap(({ merged = [] }) => merged);
}

/**
 * First the change that the event names, beside the latest merges, whose rows it may need. Then the rest, oldest first.
 * `polled` says that the run has just waited for something.
 */
export async function* dueBatches(run: Run, heads: Surveyed[], polled: boolean): AsyncGenerator<Batch> {
  const merges = run.merges ? Promise.resolve(run.merges) : pastMerges(run).then((past) => mergeTasks(run, past));
  const named = heads.find((group) => isNamed(run, group));
  const isLowly = named && fromStrangers(run.session, named) && !isGreen(named) && !wokenByTrusted(run);
  const goesFirst = named !== undefined && (await isDue(run, named, polled));
  const first: Task[] = goesFirst ? [{ kind: isLowly ? "stranger" : "urgent", open: named.twins }] : [];
  const latestMerges = merges.then((all) => all.filter(({ kind }) => kind === "urgent"));
  const open = takeBatch(run, first, { canWait: false }).flatMap((task) => task.open ?? []);
  const merged = latestMerges.then((tasks) => numbersIn(takeBatch(run, tasks, { canWait: false })));
  if (open.length > 0 || (await merged).length > 0) yield { open, merged };

  const others = heads.filter((group) => !goesFirst || group !== named);
  const olderMerges = (await merges).filter(({ kind }) => kind !== "urgent");
  const tasks = [...(await openTasks(run, others, polled)), ...olderMerges];
  const next = (): Task[] => takeBatch(run, tasks, { canWait: true });
  for (let batch = next(); batch.length > 0; batch = next()) {
    yield { open: batch.flatMap((task) => task.open ?? []), merged: Promise.resolve(numbersIn(batch)) };
  }
  run.merges = [...(await latestMerges), ...tasks.filter((task) => task.merged)];
  if ([...first, ...run.merges, ...tasks].some(({ kind }) => kind !== "optional")) stopOn(run, "budget");
}
