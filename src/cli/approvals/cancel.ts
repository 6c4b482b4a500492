import { cancel } from "../../commands/repair/cancel.ts";
import { someOpen } from "../../evaluate/neighbours.ts";
import type { Invocation, Outcome } from "../command.ts";
import { specFrom } from "./arguments.ts";
import { answer, rowOutcome } from "./outcomes.ts";

export function run({ args, options }: Invocation): Promise<Outcome> {
  return answer(options, someOpen, async (session) => {
    const change = await cancel(session, specFrom(session.repo.layout, args[0]), options.undo === true);
    const bare = change.to === "spec draft" && change.from !== change.to;
    const notes = bare ? ['If it had come further, "kata reconcile" restores that from the evidence.'] : [];
    return rowOutcome(session, change, ...notes);
  });
}
