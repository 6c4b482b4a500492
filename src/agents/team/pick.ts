// The pick job: who works on what in this shift.

import { Refusal } from "../../commands/refusal.ts";
import { readAllOpen } from "../../evaluate/neighbours.ts";
import { messageOf } from "../../github/errors.ts";
import { type Issue, readIssues } from "../../github/issues/issues.ts";
import type { Glance } from "../../github/pulls/glance.ts";
import { removeLabel } from "../../github/pulls/writes.ts";
import { counted } from "../../report/voice.ts";
import { fingerprint, type QueueContext } from "../work/context.ts";
import { dropLease, readLeases } from "../work/leases.ts";
import { changesFor } from "../work/marks.ts";
import { perform } from "../work/perform.ts";
import { obstaclesTo, readQueue } from "../work/ready.ts";
import { openTracer } from "../work/trace.ts";
import { askHuman } from "./asking.ts";
import { type Choice, choose, type Seat, type Situation } from "./choice.ts";
import { openRoutines, reap } from "./chores.ts";
import { addressedIn, nameOpening } from "./mentions.ts";
import type { Agent, Team } from "./roster.ts";
import { askedOf, situationOf } from "./situation.ts";
import { branchFor, changesByIssue, type Turn } from "./turn.ts";
import { begin, type Entry, pastOf, readTurnLog, reserveComment, spentToday, type TurnLog } from "./turn-log.ts";

export interface Wanted {
  /** Only this agent writes. */
  agent?: string;
  /** The issue or change whose event woke the shift. It gets a turn only if a trusted human called for one. */
  woken?: number;
}

export interface Picked {
  turns: Turn[];
  notes: string[];
  /** What could not be read or written. The other issues were still looked at. */
  faults: string[];
}

interface Round extends Picked {
  context: QueueContext;
  team: Team;
  wanted: Wanted;
  turnLog: TurnLog;
  open: Glance[];
  issues: Issue[];
  changes: Map<number, Glance>;
}

interface Item {
  issue: Issue;
  situation: Situation;
  choice: Choice;
}

/** Covers the wait for a runner, the work job's hour and publish. */
const leaseSeconds = 3 * 3600;
/** GitHub's limit on a matrix is 256. */
const mostSeats = 40;

function isWriting({ turns }: TurnLog, { name }: Pick<Agent, "name">): boolean {
  return turns.some(({ outcome, kind, agents }) => !outcome && kind !== "review" && agents.includes(name));
}

function isFree({ wanted, turnLog, turns }: Round, agent: Agent): boolean {
  return (
    (wanted.agent ?? agent.name) === agent.name &&
    !isWriting(turnLog, agent) &&
    !turns.some((turn) => turn.agent === agent.name)
  );
}

/** The choice was made from an older turn log, and another shift may have acted on the same one. */
function objection({ team, turnLog }: Round, entry: Entry, now: TurnLog): string | undefined {
  if (pastOf(now, entry.issue).at(-1)?.lease !== pastOf(turnLog, entry.issue).at(-1)?.lease)
    return "another shift took it first";
  if (entry.agents.length === 0) return undefined;
  const [name = ""] = entry.agents;
  if (entry.kind !== "review" && isWriting(now, { name })) return `${name} is at work in another shift`;
  const over = spentToday(now, entry.at).turns + entry.agents.length > team.turnsPerDay;
  return over
    ? `it would pass the ${counted(team.turnsPerDay, "turn")} of a day (turnsPerDay in .kata/team.yml)`
    : undefined;
}

async function ask(
  round: Round,
  { issue, situation }: Item,
  { message, resumes }: Choice & { kind: "ask" },
): Promise<void> {
  const { context } = round;
  const lease = fingerprint(issue.number, situation.past.at(-1)?.lease);
  if (!(await reserveComment(context, lease))) return;
  await askHuman(context, issue.number, lease, message);
  const at = context.github.now();
  const entry: Entry = {
    lease,
    kind: resumes ?? "called",
    issue: issue.number,
    agents: [],
    at,
    ended: at,
    outcome: "needs-human",
  };
  await begin(context, entry, round.issues, (now) => objection(round, entry, now));
  round.notes.push(`#${issue.number} needs a human. ${message}`);
}

async function take(round: Round, item: Item): Promise<void> {
  const { context, turnLog, changes } = round;
  const { issue, situation, choice } = item;
  const { number } = issue;
  if (choice.kind === "ask") return ask(round, item, choice);
  const runs = ({ name }: Agent): number =>
    situation.past.at(-1)?.agents.includes(name) ? -1 : (turnLog.totals.find(({ agent }) => agent === name)?.runs ?? 0);
  const free = choice.kind === "review" ? [] : choice.among.filter((agent) => isFree(round, agent));
  const seats: Seat[] =
    choice.kind === "review"
      ? choice.seats
      : free
          .sort((a, b) => runs(a) - runs(b))
          .slice(0, 1)
          .map((agent) => ({ agent }));
  const [owner, change] = [seats[0]?.agent.name, changes.get(number)];
  if (owner === undefined || round.turns.length + seats.length > mostSeats) return;

  const agents = seats.map(({ agent }) => agent.name);
  const entry: Entry = {
    lease: "",
    kind: choice.kind,
    issue: number,
    agents,
    head: change?.head,
    change: change?.number,
    at: context.github.now(),
  };
  const refuse = (problem: string): Refusal => new Refusal(`#${number} waits: ${problem}.`);
  const early = objection(round, entry, await readTurnLog(context));
  if (early) throw refuse(early);
  if (issue.labels.includes("needs-human")) await removeLabel(context.github, number, "needs-human");
  const { lease } = await perform({ ...context, as: owner }, { verb: "claim", issue: number, ttl: leaseSeconds });
  const late = await begin(context, { ...entry, lease }, round.issues, (now) => objection(round, entry, now)).catch(
    async (error) => {
      await dropLease(context, number, lease);
      throw error;
    },
  );
  if (late) {
    await dropLease(context, number, lease);
    throw refuse(late);
  }
  const shared = {
    kind: choice.kind,
    issue: number,
    lease,
    at: entry.at,
    app: context.self.login,
    tip: context.session.repo.tip,
    branch: change?.branch ?? branchFor(owner, number, lease),
    change: change?.number,
    head: change?.head,
    chair: choice.kind === "review" ? choice.chair : undefined,
  };
  round.turns.push(
    ...seats.map(({ agent, panel }, seat) => ({
      id: `${lease}-${seat + 1}`,
      agent: agent.name,
      engine: agent.engine,
      panel,
      ...shared,
    })),
  );
}

/** One issue's trouble does not stop the others. */
async function attempt<T>({ notes, faults }: Round, step: Promise<T>): Promise<T | undefined> {
  return step.catch((error) => {
    (error instanceof Refusal ? notes : faults).push(messageOf(error));
    return undefined;
  });
}

/** An untraced issue cannot be claimed. A human is told if the team has begun on it, or one has called for it. */
async function ifTraced(context: QueueContext, item: Item): Promise<Item> {
  const { issue, situation, choice } = item;
  const { called, kind } = choice;
  if (kind === "ask" || !(called || situation.change || situation.past.length > 0)) return item;
  const { traced, why, cancelled } = await openTracer(context)(issue);
  if (traced) return item;
  const fix = cancelled
    ? ""
    : " Read it as it stands. If it is wanted, apply a label, or take one off and apply it again.";
  const message = `The team cannot work on this: ${why}.${fix}`;
  return { ...item, choice: { kind: "ask", message, called, resumes: kind === "review" ? kind : undefined } };
}

async function consider(
  { context, team, open, turnLog, wanted, changes }: Round,
  issue: Issue,
): Promise<Item | undefined> {
  const labels = issue.labels.filter((label) => label !== "needs-human");
  if (obstaclesTo(context, { ...issue, labels }).length > 0) return undefined;
  const rivals = changes.has(issue.number) ? [] : changesFor(context, issue);
  if (rivals.length > 0) throw new Refusal(`#${issue.number} waits: the open change ${rivals[0]} would close it.`);
  const situation = await situationOf(context, team, open, issue, pastOf(turnLog, issue.number));
  const choice = choose(situation);
  const parkedAt = issue.labellings.findLast(({ name }) => name === "needs-human")?.at ?? 0;
  const parked = labels.length < issue.labels.length && !(choice?.called && situation.heard.at > parkedAt);
  const held = situation.change?.verdict.stops.some(({ reason }) => reason.code === "hold-label");
  if (choice === undefined || parked || held || (wanted.woken !== undefined && !choice.called)) return undefined;
  const split = issue.openChildren > 0 && situation.change === undefined && !choice.called;
  return split ? undefined : ifTraced(context, { issue, situation, choice });
}

/** Issues that are with someone already. Telling so costs no request. */
function isSpokenFor({ context, team, turnLog, changes }: Round, issue: Issue): boolean {
  const past = pastOf(turnLog, issue.number);
  const human = issue.comments.filter(({ by }) => context.trust(by) === "human");
  const addressed = [...issue.labels, ...human.map(({ body }) => body)].some((text) => addressedIn(text, team.agents));
  const labelled = issue.labels.some((label) => nameOpening(label, true));
  return (
    addressed ||
    labelled ||
    past.length > 0 ||
    changes.has(issue.number) ||
    askedOf(context, team, issue, past) !== undefined
  );
}

/** Returns the open issues if none of them needed a turn. */
async function handOut(round: Round): Promise<Issue[] | undefined> {
  const { context, team, wanted, changes } = round;
  const all = await readIssues(context.github, { state: "OPEN", comments: true });
  round.issues = all;
  const first = all.filter((issue) =>
    wanted.woken === undefined
      ? isSpokenFor(round, issue)
      : [issue.number, changes.get(issue.number)?.number].includes(wanted.woken),
  );
  const items = (await Promise.all(first.map((issue) => attempt(round, consider(round, issue))))).flatMap(
    (item) => item ?? [],
  );
  const panels = items.filter(({ choice }) => choice.kind === "review");
  for (const item of panels) await attempt(round, take(round, item));
  // Any job of a run can replace any of its artifacts, so no author ever runs beside a reviewer.
  if (round.turns.length > 0) return undefined;
  // Authors would otherwise take each turn as it comes free, and a panel never find enough at once.
  const left = team.turnsPerDay - spentToday(round.turnLog, context.github.now()).turns;
  const saving = panels.some(({ choice }) => choice.kind === "review" && choice.seats.length > left);
  const rest = items
    .filter((item) => !panels.includes(item) && (!saving || item.choice.called || item.choice.kind === "ask"))
    .sort((a, b) => Number(b.choice.called) - Number(a.choice.called));
  for (const item of rest) await attempt(round, take(round, item));
  if (wanted.woken !== undefined || saving) return undefined;

  const queue = await readQueue(context);
  const seen = new Set(first.map(({ number }) => number));
  for (;;) {
    const [next] = await queue.first(await readLeases(context), 1, seen);
    if (next === undefined) break;
    const spent = spentToday(await readTurnLog(context), context.github.now()).turns >= team.turnsPerDay;
    if (spent)
      round.notes.push(
        `The team has had its ${counted(team.turnsPerDay, "turn")} of a day (turnsPerDay in .kata/team.yml).`,
      );
    if (spent || !team.agents.some((agent) => agent.takes === "any" && isFree(round, agent))) return undefined;
    seen.add(next.number);
    const issue = all.find(({ number }) => number === next.number);
    const item = issue && (await attempt(round, consider(round, issue)));
    if (item) await attempt(round, take(round, item));
  }
  const busy =
    items.length + round.turns.length > 0 || (await readTurnLog(context)).turns.some(({ outcome }) => !outcome);
  return busy ? undefined : all;
}

export async function pick(context: QueueContext, team: Team, wanted: Wanted): Promise<Picked> {
  const notes = wanted.woken === undefined ? [...(await reap(context)), ...(await openRoutines(context, team))] : [];
  // The turn log comes first: a change that is opened after this reading shows as a turn that it lacks, or has running.
  const turnLog = await readTurnLog(context);
  const open = await readAllOpen(context.session);
  const round: Round = {
    context,
    team,
    wanted,
    turnLog,
    open,
    issues: [],
    changes: changesByIssue(context, open),
    turns: [],
    notes,
    faults: [],
  };
  // Whatever fails from here on, the turns that are leased by then must be emitted.
  const idle = await attempt(round, handOut(round));
  const opened = idle ? await openRoutines(context, team, idle) : [];
  notes.push(...opened);
  if (opened.length > 0) await attempt(round, handOut(round));
  return { turns: round.turns, notes, faults: round.faults };
}
