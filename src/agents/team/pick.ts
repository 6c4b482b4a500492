// The pick job: who works on what in this shift.
import { messageOf } from "../../github/errors.ts";
import { type Issue, readIssues } from "../../github/issues/issues.ts";
import { type Glance, readOpen } from "../../github/pulls/glance.ts";
import { removeLabel } from "../../github/pulls/writes.ts";
import { counted } from "../../report/voice.ts";
import { type Desk, fingerprint, Refusal } from "../work/desk.ts";
import { dropLease, readLeases } from "../work/leases.ts";
import { changesFor } from "../work/marks.ts";
import { perform } from "../work/perform.ts";
import { obstaclesTo, readQueue } from "../work/ready.ts";
import { openTracer } from "../work/trace.ts";
import { askHuman } from "./asking.ts";
import { type Choice, choose, type Seat, type Situation } from "./choice.ts";
import { openRoutines, reap } from "./chores.ts";
import { begin, type Entry, type Logbook, pastOf, readLogbook, spentToday, takeFloor } from "./logbook.ts";
import type { Agent, Team } from "./roster.ts";
import { askedOf, situationOf } from "./situation.ts";
import { addressedIn, nameOpening } from "./summons.ts";
import { branchFor, changesByIssue, type Turn } from "./turn.ts";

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
  desk: Desk;
  team: Team;
  wanted: Wanted;
  book: Logbook;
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

function isWriting({ turns }: Logbook, { name }: Pick<Agent, "name">): boolean {
  return turns.some(({ outcome, kind, agents }) => !outcome && kind !== "review" && agents.includes(name));
}

function isFree({ wanted, book, turns }: Round, agent: Agent): boolean {
  return (
    (wanted.agent ?? agent.name) === agent.name &&
    !isWriting(book, agent) &&
    !turns.some((turn) => turn.agent === agent.name)
  );
}

/** The choice was made from an older logbook, and another shift may have acted on the same one. */
function objection({ team, book }: Round, entry: Entry, now: Logbook): string | undefined {
  if (pastOf(now, entry.issue).at(-1)?.lease !== pastOf(book, entry.issue).at(-1)?.lease)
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
  const { desk } = round;
  const lease = fingerprint(issue.number, situation.past.at(-1)?.lease);
  if (!(await takeFloor(desk, lease))) return;
  await askHuman(desk, issue.number, lease, message);
  const at = desk.github.now();
  const entry: Entry = {
    lease,
    kind: resumes ?? "called",
    issue: issue.number,
    agents: [],
    at,
    ended: at,
    outcome: "needs-human",
  };
  await begin(desk, entry, round.issues, (now) => objection(round, entry, now));
  round.notes.push(`#${issue.number} needs a human. ${message}`);
}

async function take(round: Round, item: Item): Promise<void> {
  const { desk, book, changes } = round;
  const { issue, situation, choice } = item;
  const { number } = issue;
  if (choice.kind === "ask") return ask(round, item, choice);
  const runs = ({ name }: Agent): number =>
    situation.past.at(-1)?.agents.includes(name) ? -1 : (book.totals.find(({ agent }) => agent === name)?.runs ?? 0);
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
    at: desk.github.now(),
  };
  const refuse = (problem: string): Refusal => new Refusal(`#${number} waits: ${problem}.`);
  const early = objection(round, entry, await readLogbook(desk));
  if (early) throw refuse(early);
  if (issue.labels.includes("needs-human")) await removeLabel(desk.github, number, "needs-human");
  const { lease } = await perform({ ...desk, as: owner }, { verb: "claim", issue: number, ttl: leaseSeconds });
  const late = await begin(desk, { ...entry, lease }, round.issues, (now) => objection(round, entry, now)).catch(
    async (error) => {
      await dropLease(desk, number, lease);
      throw error;
    },
  );
  if (late) {
    await dropLease(desk, number, lease);
    throw refuse(late);
  }
  const shared = {
    ...{ kind: choice.kind, issue: number, lease, at: entry.at, app: desk.self.login, tip: desk.session.repo.tip },
    ...{ branch: change?.branch ?? branchFor(owner, number, lease), change: change?.number, head: change?.head },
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
async function ifTraced(desk: Desk, item: Item): Promise<Item> {
  const { issue, situation, choice } = item;
  const { called, kind } = choice;
  if (kind === "ask" || !(called || situation.change || situation.past.length > 0)) return item;
  const { traced, why, cancelled } = await openTracer(desk)(issue);
  if (traced) return item;
  const fix = cancelled
    ? ""
    : " Read it as it stands. If it is wanted, apply a label, or take one off and apply it again.";
  const message = `The team cannot work on this: ${why}.${fix}`;
  return { ...item, choice: { kind: "ask", message, called, resumes: kind === "review" ? kind : undefined } };
}

async function consider({ desk, team, open, book, wanted, changes }: Round, issue: Issue): Promise<Item | undefined> {
  const labels = issue.labels.filter((label) => label !== "needs-human");
  if (obstaclesTo(desk, { ...issue, labels }).length > 0) return undefined;
  const rivals = changes.has(issue.number) ? [] : changesFor(desk, issue);
  if (rivals.length > 0) throw new Refusal(`#${issue.number} waits: the open change ${rivals[0]} would close it.`);
  const situation = await situationOf(desk, team, open, issue, pastOf(book, issue.number));
  const choice = choose(situation);
  const parkedAt = issue.labellings.findLast(({ name }) => name === "needs-human")?.at ?? 0;
  const parked = labels.length < issue.labels.length && !(choice?.called && situation.heard.at > parkedAt);
  const held = situation.change?.verdict.stops.some(({ reason }) => reason.code === "hold-label");
  if (choice === undefined || parked || held || (wanted.woken !== undefined && !choice.called)) return undefined;
  const split = issue.openChildren > 0 && situation.change === undefined && !choice.called;
  return split ? undefined : ifTraced(desk, { issue, situation, choice });
}

/** Issues that are with someone already. Telling so costs no request. */
function isSpokenFor({ desk, team, book, changes }: Round, issue: Issue): boolean {
  const past = pastOf(book, issue.number);
  const human = issue.comments.filter(({ by }) => desk.trust(by) === "human");
  const addressed = [...issue.labels, ...human.map(({ body }) => body)].some((text) => addressedIn(text, team.agents));
  const labelled = issue.labels.some((label) => nameOpening(label, true));
  return (
    addressed ||
    labelled ||
    past.length > 0 ||
    changes.has(issue.number) ||
    askedOf(desk, team, issue, past) !== undefined
  );
}

/** Returns the open issues if none of them needed a turn. */
async function handOut(round: Round): Promise<Issue[] | undefined> {
  const { desk, team, wanted, changes } = round;
  const all = await readIssues(desk.github, { state: "OPEN", comments: true });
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
  const left = team.turnsPerDay - spentToday(round.book, desk.github.now()).turns;
  const saving = panels.some(({ choice }) => choice.kind === "review" && choice.seats.length > left);
  const rest = items
    .filter((item) => !panels.includes(item) && (!saving || item.choice.called || item.choice.kind === "ask"))
    .sort((a, b) => Number(b.choice.called) - Number(a.choice.called));
  for (const item of rest) await attempt(round, take(round, item));
  if (wanted.woken !== undefined || saving) return undefined;

  const queue = await readQueue(desk);
  const seen = new Set(first.map(({ number }) => number));
  for (;;) {
    const [next] = await queue.first(await readLeases(desk), 1, seen);
    if (next === undefined) break;
    const spent = spentToday(await readLogbook(desk), desk.github.now()).turns >= team.turnsPerDay;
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
  const busy = items.length + round.turns.length > 0 || (await readLogbook(desk)).turns.some(({ outcome }) => !outcome);
  return busy ? undefined : all;
}

export async function pick(desk: Desk, team: Team, wanted: Wanted): Promise<Picked> {
  const notes = wanted.woken === undefined ? [...(await reap(desk)), ...(await openRoutines(desk, team))] : [];
  // The logbook comes first: a change that is opened after this reading shows as a turn that it lacks, or has running.
  const book = await readLogbook(desk);
  const open = await readOpen(desk.github);
  const round: Round = {
    desk,
    team,
    wanted,
    book,
    open,
    issues: [],
    changes: changesByIssue(desk, open),
    turns: [],
    notes,
    faults: [],
  };
  // Whatever fails from here on, the turns that are leased by then must be emitted.
  const idle = await attempt(round, handOut(round));
  const opened = idle ? await openRoutines(desk, team, idle) : [];
  notes.push(...opened);
  if (opened.length > 0) await attempt(round, handOut(round));
  return { turns: round.turns, notes, faults: round.faults };
}
