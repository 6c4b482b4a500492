// The publish job. Every write is keyed by the turn's lease, so it can be run again after any fault.
import { messageOf } from "../../github/errors.ts";
import { type Desk, issueAt, Refusal } from "../work/desk.ts";
import { dropLease, requireLease, swapLease } from "../work/leases.ts";
import { type Ending, finish, readLogbook } from "./logbook.ts";
import { publishPanel } from "./panel.ts";
import { type Parcel, readParcel } from "./parcel.ts";
import { publishWork } from "./replay.ts";
import { readTeam } from "./repository.ts";
import type { Team } from "./roster.ts";
import type { Turn } from "./turn.ts";

export interface Published extends Pick<Turn, "agent" | "issue">, Pick<Ending, "summary" | "change"> {
  outcome: Ending["outcome"] | "skipped" | "failed";
}

export interface Artifacts {
  folder: string;
  secrets: string[];
}

/** As long as the job may run. */
const publishingMs = 20 * 60_000;

async function keepLease(desk: Desk, { issue, lease: nonce }: Turn): Promise<void> {
  await swapLease(desk, (leases) => {
    const lease = requireLease(desk, leases, issue, nonce);
    const until = desk.github.now() + publishingMs;
    return lease.until < until ? { issue, lease: { ...lease, until } } : undefined;
  });
}

async function publishTurn(
  desk: Desk,
  team: Team,
  turn: Turn,
  all: Turn[],
  { folder, secrets }: Artifacts,
): Promise<Ending> {
  const { issue, lease } = turn;
  if ((await readLogbook(desk)).turns.find((entry) => entry.lease === lease)?.outcome) {
    await dropLease(desk, issue, lease);
    throw new Refusal("That turn has ended already.");
  }
  // Closing the issue ends its lease, which may have been an earlier try's last write.
  if (turn.kind === "review" || (await issueAt(desk, issue)).open) await keepLease(desk, turn);
  const read = async (seat: Turn): Promise<{ turn: Turn; parcel: Parcel }> => ({
    turn: seat,
    parcel: await readParcel(folder, seat, secrets),
  });
  const ending =
    turn.kind === "review"
      ? await publishPanel(desk, turn, await Promise.all(all.filter((seat) => seat.lease === lease).map(read)))
      : await publishWork({ desk, team, secrets, ...(await read(turn)) });
  await finish(desk, lease, ending);
  await dropLease(desk, issue, lease);
  return ending;
}

export async function publish(desk: Desk, turns: Turn[], artifacts: Artifacts): Promise<Published[]> {
  const team = await readTeam(desk, turns[0]?.tip);
  const published: Published[] = [];
  for (const turn of turns.filter(({ lease }, index) => turns.findIndex((other) => other.lease === lease) === index)) {
    const { agent, issue } = turn;
    const { outcome, summary, change }: Omit<Published, "agent" | "issue"> = await publishTurn(
      { ...desk, as: agent },
      team,
      turn,
      turns,
      artifacts,
    ).catch((error) => ({ outcome: error instanceof Refusal ? "skipped" : "failed", summary: messageOf(error) }));
    published.push({ agent, issue, outcome, summary, change });
  }
  return published;
}
