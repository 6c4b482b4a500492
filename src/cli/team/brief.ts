import { brief, writeKit } from "../../agents/team/briefing.ts";
import { readTeam } from "../../agents/team/repository.ts";
import { agentNamed } from "../../agents/team/roster.ts";
import type { Invocation, Outcome } from "../command.ts";
import { numberFrom } from "../connect.ts";
import { atDesk } from "./desk.ts";

export function run({ args: [name = "", task], options }: Invocation): Promise<Outcome> {
  const issue = task === undefined ? undefined : numberFrom(task);
  return atDesk(options, async (desk) => {
    const team = await readTeam(desk);
    const agent = agentNamed(team, name);
    const text = await brief(desk, team, agent, issue);
    writeKit(process.cwd(), team, agent);
    return { json: { agent: agent.name, issue, briefing: text }, text };
  });
}
