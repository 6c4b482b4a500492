import { brief, writeKit } from "../../agents/team/briefing.ts";
import { readTeam } from "../../agents/team/repository.ts";
import { agentNamed } from "../../agents/team/roster.ts";
import type { Invocation, Outcome } from "../command.ts";
import { numberFrom } from "../connect.ts";
import { answerInContext } from "./context.ts";

export function run({ args: [name = "", task], options }: Invocation): Promise<Outcome> {
  const issue = task === undefined ? undefined : numberFrom(task);
  return answerInContext(options, async (context) => {
    const team = await readTeam(context);
    const agent = agentNamed(team, name);
    const text = await brief(context, team, agent, issue);
    writeKit(process.cwd(), team, agent);
    return { json: { agent: agent.name, issue, briefing: text }, text };
  });
}
