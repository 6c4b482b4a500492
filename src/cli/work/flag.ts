import { issueAt } from "../../agents/work/context.ts";
import { readLeases } from "../../agents/work/leases.ts";
import { perform } from "../../agents/work/perform.ts";
import type { Outcome } from "../command.ts";
import { forget, recall } from "./held.ts";
import { answerInContext } from "./run.ts";

const message =
  "My session ended while I held this issue. It returns to the queue when the lease runs out, unless its change is open.";

export async function run(): Promise<Outcome> {
  const flagged: number[] = [];
  for (const { repo, issue, lease, as } of await recall()) {
    await answerInContext({ repo, as }, async (context) => {
      const [{ open }, { leases }] = await Promise.all([issueAt(context, issue), readLeases(context)]);
      if (!open || leases[issue]?.nonce !== lease) return forget(lease);
      await perform(context, { verb: "notify", issue, attention: "stuck", message, key: `unfinished ${lease}` });
      flagged.push(issue);
    });
  }
  return {
    json: { flagged },
    text: flagged.map((issue) => `#${issue} is unfinished`).join("\n") || "Nothing is held.",
  };
}
