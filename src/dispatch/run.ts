import { type Glance, readGlance } from "../github/pulls/glance.ts";
import type { Actor } from "../policy/change.ts";
import type { Line } from "../report/summary.ts";
import type { Gathered } from "./gather.ts";
import type { Session } from "./session.ts";

export interface RunOptions {
  command: "dispatch" | "record";
  dryRun: boolean;
  /** How long short waits may be polled for. */
  waitMs: number;
  /** A scheduled run rechecks a few unchanged changes, and a manual one all of them. */
  trigger: "event" | "schedule" | "manual";
  /** Whose act woke this run, and on which change or head. These only decide what goes first when quota is short. */
  sender?: Actor;
  number?: number;
  head?: string;
  /** The head of the merge group that woke this run. */
  groupHead?: string;
}

/** The state of one run of `dispatch` or `record`. */
export interface Run {
  session: Session;
  options: RunOptions;
  /** The open changes, as last seen or as this run's own writes left them. */
  open: Map<number, Glance>;
  /** The latest reading of each change that this run has judged. */
  judged: Map<number, Gathered>;
  lines: Map<number, Line>;
  newComments: number;
  /** How many strangers' heads it has judged. */
  strangers: number;
  notified: number;
}

export function writesToGitHub({ options }: Run): boolean {
  return options.command === "dispatch" && !options.dryRun;
}

// GitHub allows 180 writes and 80 new comments a minute. A lot takes at most a few writes more than these.
const mostWrites = 170;
const mostComments = 75;

export function hasBudget(run: Run): boolean {
  const left = run.session.github.writes() < mostWrites && run.newComments < mostComments;
  if (!left) run.session.warnings.add("This run used up its budget of writes and stopped. The next run carries on.");
  return left;
}

export function stillOpen({ open }: Run): Glance[] {
  return [...open.values()].filter(({ state }) => state === "OPEN");
}

/** Those of the changes at one head that are still open at it, as they stand now. */
export async function glanceAgain({ session, open }: Run, twins: Glance[]): Promise<Glance[]> {
  const glances = await Promise.all(twins.map(({ number }) => readGlance(session.github, number)));
  for (const glance of glances) open.set(glance.number, glance);
  return glances.filter(
    ({ head, state, base }) => head === twins[0]?.head && state === "OPEN" && base === session.repo.defaultBranch,
  );
}
