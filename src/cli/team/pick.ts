import { appendFileSync, readFileSync } from "node:fs";
import { pick } from "../../agents/team/pick.ts";
import { readTeam } from "../../agents/team/repository.ts";
import { agentNamed, ownName } from "../../agents/team/roster.ts";
import { describeTurn } from "../../agents/team/turn.ts";
import { restActor } from "../../github/actors.ts";
import type { Actor } from "../../policy/change.ts";
import { plain } from "../../report/text.ts";
import type { Invocation, Outcome } from "../command.ts";
import { answerInContext, checkKillswitch, requireTeam } from "./context.ts";

interface Waking {
  number: number;
  by: Actor;
}

/** The event only says whether and where to look. Who did what is then read from GitHub. */
function wakingIn({ GITHUB_EVENT_NAME = "", GITHUB_EVENT_PATH = "" }: NodeJS.ProcessEnv): Waking | undefined {
  if (!["issues", "issue_comment"].includes(GITHUB_EVENT_NAME)) return undefined;
  const { issue, sender } = JSON.parse(readFileSync(GITHUB_EVENT_PATH, "utf8"));
  return { number: Number(issue?.number), by: restActor(sender) };
}

export function run({ options }: Invocation): Promise<Outcome> {
  const { env } = process;
  checkKillswitch(env);
  return answerInContext(
    options,
    async (context) => {
      requireTeam(context);
      const waking = wakingIn(env);
      if (waking && context.trust(waking.by) !== "human") {
        return { json: { turns: [], notes: [], faults: [] }, text: "Only a trusted human wakes a shift." };
      }
      const team = await readTeam(context);
      const agent = options.agent ? agentNamed(team, String(options.agent)).name : undefined;
      const picked = await pick(context, team, { agent, woken: waking?.number });
      const { turns, notes, faults } = picked;
      // A failed pick starts no work, so it fails only when it holds no lease.
      if (faults.length > 0 && turns.length === 0) throw new Error(plain(faults.join(" ")));
      if (env.GITHUB_OUTPUT && turns.length > 0) appendFileSync(env.GITHUB_OUTPUT, `turns=${JSON.stringify(turns)}\n`);
      const none = team.agents.length > 0 ? "No turn is due." : 'The team has no agents. Run "kata team add NAME".';
      const lines = [...notes, ...faults, ...(turns.length > 0 ? new Set(turns.map(describeTurn)) : [none])];
      return { json: picked, text: lines.map(plain).join("\n") };
    },
    { as: ownName },
  );
}
