import { readTrack } from "../../github/pulls/changes.ts";
import type { QueueContext } from "../work/context.ts";
import type { Agent, Team } from "./roster.ts";
import { originOf } from "./turn.ts";
import { readTurnLog } from "./turn-log.ts";

export interface TrackRecord extends Pick<Agent, "name" | "engine" | "model" | "takes"> {
  runs: number;
  merges: number;
  cost: number;
  thumbsUp: number;
}

/** Merges and thumbs come from GitHub, runs and cost from the turn log. */
export async function trackRecords(context: QueueContext, { agents }: Team): Promise<TrackRecord[]> {
  const [{ totals }, changes] = await Promise.all([readTurnLog(context), readTrack(context.github)]);
  return agents.map(({ name, engine, model, takes }) => {
    const own = changes.filter((change) => originOf(context, change)?.agent === name);
    const { runs = 0, cost = 0 } = totals.find(({ agent }) => agent === name) ?? {};
    const thumbsUp = own.flatMap(({ thumbs }) => thumbs).filter((by) => context.trust(by) === "human").length;
    return { name, engine, model, takes, runs, merges: own.filter(({ merged }) => merged).length, cost, thumbsUp };
  });
}
