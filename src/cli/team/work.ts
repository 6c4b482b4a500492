import { describeTurn, parseTurns } from "../../agents/team/turn.ts";
import { work } from "../../agents/team/work.ts";
import { plain } from "../../report/text.ts";
import { type Invocation, type Outcome, UsageError } from "../command.ts";
import { answering } from "../work/answering.ts";
import { answerInContext, checkKillswitch } from "./context.ts";

export function run({ args: [folder = ""], options, print = () => {} }: Invocation): Promise<Outcome> {
  const { env, execPath, argv } = process;
  checkKillswitch(env);
  return answering(() => {
    const [turn, other] = parseTurns(env.KATA_TURNS ?? "");
    if (!turn || other)
      throw new UsageError("KATA_TURNS must hold exactly one turn here. Give each a runner of its own.");
    print(describeTurn(turn));
    return answerInContext(
      options,
      async (context) => {
        const { problem, patch, outbox } = await work(
          context,
          { turn, env, kata: [execPath, argv[1] ?? ""], log: print },
          folder,
        );
        const json = { problem, files: patch.length, requests: outbox.length };
        if (problem !== undefined) return { json, text: plain(problem), exitCode: 1 };
        return {
          json,
          text: turn.panel ? "It has answered." : `Files changed: ${patch.length}. Requests: ${outbox.length}.`,
        };
      },
      { as: turn.agent, app: turn.app },
    );
  });
}
