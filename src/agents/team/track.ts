import { readTrack } from "../../github/pulls/changes.ts";
import type { Desk } from "../work/desk.ts";
import { readLogbook } from "./logbook.ts";
import type { Agent, Team } from "./roster.ts";
import { originOf } from "./turn.ts";

export interface TrackRecord extends Pick<Agent, "name" | "engine" | "model" | "takes"> {
  runs: number;
  merges: number;
  cost: number;
  thumbsUp: number;
}

/** Merges and thumbs come from GitHub, runs and cost from the logbook. */
export async function trackRecords(desk: Desk, { agents }: Team): Promise<TrackRecord[]> {
  const [{ totals }, changes] = await Promise.all([readLogbook(desk), readTrack(desk.github)]);
  return agents.map(({ name, engine, model, takes }) => {
    const own = changes.filter((change) => originOf(desk, change)?.agent === name);
    const { runs = 0, cost = 0 } = totals.find(({ agent }) => agent === name) ?? {};
    const thumbsUp = own.flatMap(({ thumbs }) => thumbs).filter((by) => desk.trust(by) === "human").length;
    return { name, engine, model, takes, runs, merges: own.filter(({ merged }) => merged).length, cost, thumbsUp };
  });
}
