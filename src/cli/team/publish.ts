import { readFileSync } from "node:fs";
import { publish } from "../../agents/team/publish.ts";
import { parseTurns } from "../../agents/team/turn.ts";
import { plain } from "../../report/text.ts";
import type { Invocation, Outcome } from "../command.ts";
import { answering } from "../work/answering.ts";
import { answerInContext, checkKillswitch, requireTeam } from "./context.ts";

export function run({ args: [folder = ""], options }: Invocation): Promise<Outcome> {
  const { env } = process;
  checkKillswitch(env);
  return answering(() => {
    const turns = parseTurns(options.turns ? readFileSync(String(options.turns), "utf8") : (env.KATA_TURNS ?? ""));
    return answerInContext(options, async (context) => {
      requireTeam(context);
      const published = await publish(context, turns, folder);
      const text = published
        .map(({ agent, issue, outcome, summary }) => plain(`#${issue}, ${agent}, ${outcome}: ${summary}`))
        .join("\n");
      if (published.every(({ outcome }) => outcome !== "failed")) return { json: { published }, text };
      throw new Error(`${text}\nRun this job again: it repeats nothing that is done.`);
    });
  });
}
