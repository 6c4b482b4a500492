// The publish job. Every write is keyed by the turn's lease, so it can be run again after any fault.

import { Refusal } from "../../commands/refusal.ts";
import { messageOf } from "../../github/errors.ts";
import { issueAt, type QueueContext } from "../work/context.ts";
import { dropLease, requireLease, swapLease } from "../work/leases.ts";
import { readArtifact, type TurnArtifact } from "./artifact.ts";
import { publishPanel } from "./panel.ts";
import { publishWork } from "./replay.ts";
import { readTeam } from "./repository.ts";
import type { Team } from "./roster.ts";
import type { Turn } from "./turn.ts";
import { type Ending, finish, readTurnLog } from "./turn-log.ts";

export interface Published extends Pick<Turn, "agent" | "issue">, Pick<Ending, "summary" | "change"> {
  outcome: Ending["outcome"] | "skipped" | "failed";
}

/** As long as the job may run. */
const publishingMs = 20 * 60_000;

async function keepLease(context: QueueContext, { issue, lease: nonce }: Turn): Promise<void> {
  await swapLease(context, (leases) => {
    const lease = requireLease(context, leases, issue, nonce);
    const until = context.github.now() + publishingMs;
    return lease.until < until ? { issue, lease: { ...lease, until } } : undefined;
  });
}

async function publishTurn(
  context: QueueContext,
  team: Team,
  turn: Turn,
  all: Turn[],
  folder: string,
): Promise<Ending> {
  const { issue, lease } = turn;
  if ((await readTurnLog(context)).turns.find((entry) => entry.lease === lease)?.outcome) {
    await dropLease(context, issue, lease);
    throw new Refusal("That turn has ended already.");
  }
  // Closing the issue ends its lease, which may have been an earlier try's last write.
  if (turn.kind === "review" || (await issueAt(context, issue)).open) await keepLease(context, turn);
  const read = async (seat: Turn): Promise<{ turn: Turn; artifact: TurnArtifact }> => ({
    turn: seat,
    artifact: await readArtifact(folder, seat),
  });
  const ending =
    turn.kind === "review"
      ? await publishPanel(context, turn, await Promise.all(all.filter((seat) => seat.lease === lease).map(read)))
      : await publishWork({ context, team, ...(await read(turn)) });
  await finish(context, lease, ending);
  await dropLease(context, issue, lease);
  return ending;
}

export async function publish(context: QueueContext, turns: Turn[], folder: string): Promise<Published[]> {
  const team = await readTeam(context, turns[0]?.tip);
  const published: Published[] = [];
  for (const turn of turns.filter(({ lease }, index) => turns.findIndex((other) => other.lease === lease) === index)) {
    const { agent, issue } = turn;
    const { outcome, summary, change }: Omit<Published, "agent" | "issue"> = await publishTurn(
      { ...context, as: agent },
      team,
      turn,
      turns,
      folder,
    ).catch((error) => ({ outcome: error instanceof Refusal ? "skipped" : "failed", summary: messageOf(error) }));
    published.push({ agent, issue, outcome, summary, change });
  }
  return published;
}
