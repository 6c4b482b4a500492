import { remember } from "../../agents/team/memory.ts";
import { parseNote } from "../../agents/team/outbox.ts";
import { queue } from "../../agents/team/queueing.ts";
import { readTeam } from "../../agents/team/repository.ts";
import { agentNamed } from "../../agents/team/roster.ts";
import { type Invocation, type Outcome, UsageError } from "../command.ts";
import { answering } from "../work/answering.ts";
import { answerInContext } from "./context.ts";

export function run({ args, options }: Invocation): Promise<Outcome> {
  return answering(() => {
    const note = parseNote({ verb: "remember", message: args.join(" ") });
    const name = options.as?.toString() ?? process.env.KATA_AS;
    if (!name) throw new UsageError("Say whose note it is, with --as or KATA_AS.");
    return (
      queue(process.env, note) ??
      answerInContext(options, async (context) => {
        const changed = await remember(context, agentNamed(await readTeam(context), name).name, note.message);
        return { json: { changed }, text: changed ? "Noted." : "That is noted already." };
      })
    );
  });
}
