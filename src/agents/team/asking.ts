import { readIssue } from "../../github/issues/issues.ts";
import type { QueueContext } from "../work/context.ts";
import { perform } from "../work/perform.ts";

/** Parks an open issue until a trusted human replies. The same `key` asks once. */
export async function askHuman(context: QueueContext, issue: number, key: string, reason: string): Promise<void> {
  const found = await readIssue(context.github, issue);
  if (typeof found !== "object" || !found.open) return;
  const message = reason.replace(/\.?$/, ".");
  await perform(context, { verb: "notify", issue, attention: "needs-human", message, key: `ask ${key}` });
}
