// Which turns were taken and how they ended. Like a lease, it coordinates and grants nothing.
import * as z from "zod/mini";
import { day } from "../../policy/heads.ts";
import type { QueueContext } from "../work/context.ts";
import { type JsonFile, jsonFileWith, readJsonFile } from "../work/json-file.ts";
import { finishingMs } from "../work/leases.ts";
import { withNotes, withRun } from "./memory.ts";
import { ownName } from "./roster.ts";
import { turnKinds } from "./turn.ts";

const outcomes = ["pushed", "reviewed", "released", "closed", "unchanged", "overtaken", "needs-human"] as const;

const entrySchema = z.object({
  lease: z.string(),
  kind: z.enum(turnKinds),
  issue: z.int(),
  /** One for each engine run. None where pick only stopped to ask. */
  agents: z.array(z.string()),
  head: z.optional(z.string()),
  at: z.int(),
  /** The rest is absent while it runs. */
  outcome: z.optional(z.enum(outcomes)),
  ended: z.optional(z.int()),
  change: z.optional(z.int()),
  pushed: z.optional(z.string()),
  opened: z.optional(z.int()),
});

const schema = z.object({
  turns: z._default(z.array(entrySchema), () => []),
  totals: z._default(z.array(z.object({ agent: z.string(), runs: z.int(), cost: z.number() })), () => []),
  /** Until when a shift has reserved the right to post a comment, by that comment's key. */
  floors: z._default(z.record(z.string(), z.int()), () => ({})),
});

export type Entry = z.infer<typeof entrySchema>;
export type TurnLog = z.infer<typeof schema>;

export interface Ending extends Pick<Entry, "change" | "pushed" | "opened"> {
  outcome: (typeof outcomes)[number];
  summary: string;
  /** In dollars, as each engine run reported it. */
  costs?: (number | undefined)[];
  notes?: string[];
}

const file: JsonFile<TurnLog> = { path: "team/turns.json", schema };
const keptMs = 30 * day;
/** An open issue keeps this many turns however old, since its next one follows from them. */
const keptOfOpen = 20;

export async function readTurnLog({ store }: QueueContext): Promise<TurnLog> {
  return readJsonFile(await store.snapshot(), file);
}

export function spentToday({ turns }: TurnLog, now: number): { turns: number; issues: number } {
  const today = turns.filter(({ at }) => at > now - day);
  return {
    turns: today.flatMap(({ agents }) => agents).length,
    issues: today.reduce((sum, { opened = 0 }) => sum + opened, 0),
  };
}

/** GitHub cannot comment conditionally, so one shift gets the right to. If it dies, its reservation runs out. */
export function reserveComment(context: QueueContext, key: string): Promise<boolean> {
  return context.store.transact(async (tip) => {
    const turnLog = await readJsonFile(tip, file);
    const now = context.github.now();
    const live = Object.fromEntries(Object.entries(turnLog.floors).filter(([, until]) => until > now));
    const result = live[key] === undefined;
    const files = result ? jsonFileWith(file, { ...turnLog, floors: { ...live, [key]: now + finishingMs } }) : {};
    return { files, message: "Take the floor", result };
  });
}

export function pastOf({ turns }: TurnLog, issue: number): Entry[] {
  return turns.filter((turn) => turn.issue === issue);
}

/** Adds a turn, unless `objection` has one against the newest turn log. It returns that objection. */
export function begin(
  context: QueueContext,
  entry: Entry,
  openIssues: { number: number }[],
  objection: (turnLog: TurnLog) => string | undefined,
): Promise<string | undefined> {
  return context.store.transact(async (tip) => {
    const turnLog = await readJsonFile(tip, file);
    const result = objection(turnLog);
    const needed = new Set(openIssues.flatMap(({ number }) => pastOf(turnLog, number).slice(-keptOfOpen)));
    const kept = turnLog.turns.filter((turn) => !turn.outcome || turn.at > entry.at - keptMs || needed.has(turn));
    const files = result === undefined ? jsonFileWith(file, { ...turnLog, turns: [...kept, entry] }) : {};
    return { files, message: `Begin a turn on issue ${entry.issue}`, result };
  });
}

/** Ends a turn and writes its memory, in one commit and only once. */
export function finish(
  context: QueueContext,
  lease: string,
  { summary, costs = [], notes = [], ...ending }: Ending,
): Promise<void> {
  return context.store.transact(async (tip) => {
    const turnLog = await readJsonFile(tip, file);
    const entry = turnLog.turns.find((each) => each.lease === lease && each.outcome === undefined);
    if (entry === undefined) return { files: {}, message: "", result: undefined };
    const ended = context.github.now();
    Object.assign(entry, ending, { ended });
    for (const [seat, agent] of entry.agents.entries()) {
      const { runs = 0, cost = 0 } = turnLog.totals.find((total) => total.agent === agent) ?? {};
      const others = turnLog.totals.filter((total) => total.agent !== agent);
      turnLog.totals = [...others, { agent, runs: runs + 1, cost: cost + (costs[seat] ?? 0) }];
    }
    const who = [...new Set(entry.agents)].join(", ") || ownName;
    const files = {
      ...jsonFileWith(file, turnLog),
      ...(await withRun(tip, `${who}, issue ${entry.issue} (${entry.kind}), ${ending.outcome}: ${summary}`, ended)),
      ...(notes.length > 0 ? await withNotes(tip, who, notes, ended) : {}),
    };
    return { files, message: `End a turn on issue ${entry.issue}`, result: undefined };
  });
}
