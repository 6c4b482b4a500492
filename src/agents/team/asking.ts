import { readIssue } from "../../github/issues/issues.ts";
import type { Desk } from "../work/desk.ts";
import { perform } from "../work/perform.ts";

/** Parks an open issue until a trusted human replies. The same `key` asks once. */
export async function askHuman(desk: Desk, issue: number, key: string, reason: string): Promise<void> {
  const found = await readIssue(desk.github, issue);
  if (typeof found !== "object" || !found.open) return;
  const message = reason.replace(/\.?$/, ".");
  await perform(desk, { verb: "notify", issue, attention: "needs-human", message, key: `ask ${key}` });
}
