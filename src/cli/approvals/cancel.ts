import { cancel } from "../../commands/repair/cancel.ts";
import { openOn } from "../../commands/repair/rulings.ts";
import type { Invocation, Outcome } from "../command.ts";
import { specFrom } from "./arguments.ts";
import { answer, rowOutcome } from "./outcomes.ts";

export function run({ args, options }: Invocation): Promise<Outcome> {
  const [id, undo] = [specFrom(args[0]), options.undo === true];
  return answer(options, openOn(id), async (session, open) => {
    const change = await cancel(session, open, id, undo);
    const bare = change.to === "spec draft" && change.from !== change.to;
    const notes = bare ? ['If it had come further, "kata reconcile" restores that from the evidence.'] : [];
    return rowOutcome(session, change, ...notes);
  });
}
