import { queue } from "../../agents/team/queueing.ts";
import { type Invocation, type Outcome, UsageError } from "../command.ts";
import { answering } from "../work/answering.ts";
import { proseOf } from "../work/arguments.ts";

export function run({ options: { title, message } }: Invocation): Promise<Outcome> {
  return answering(() => {
    const queued = queue(process.env, { verb: "propose", title, message: proseOf(message) });
    if (queued) return queued;
    throw new UsageError('This is not a shift. Commit the edits to a branch, push it, and run "gh pr create".');
  });
}
