import { Invalid } from "../../agents/work/invalid.ts";
import { Refusal } from "../../commands/refusal.ts";
import { type Outcome, UsageError } from "../command.ts";

/** Gives the layer's errors their exit codes. */
export async function answering(run: () => Promise<Outcome> | Outcome): Promise<Outcome> {
  try {
    return await run();
  } catch (error) {
    if (error instanceof Refusal) return { json: { refused: error.message }, text: error.message, exitCode: 1 };
    throw error instanceof Invalid ? new UsageError(error.message) : error;
  }
}
