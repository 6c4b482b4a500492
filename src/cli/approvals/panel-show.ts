import { readOpenChange } from "../../commands/approve/change.ts";
import { openAround } from "../../evaluate/neighbours.ts";
import { panelsFor } from "../../policy/panels.ts";
import { panelSizes } from "../../report/records.ts";
import type { Invocation, Outcome } from "../command.ts";
import { numberFrom } from "../connect.ts";
import { answer, settingsNotes } from "./outcomes.ts";

export function run({ args, options }: Invocation): Promise<Outcome> {
  const number = numberFrom(args[0]);
  return answer(options, openAround(number), async (session) => {
    const { kind, policy, settings, change } = (await readOpenChange(session, { number })).facts;
    const panels = panelsFor(kind.highestPhase, policy);
    const [reviewedAs, floor] = [kind.highestPhase ?? "implementation", policy.reviewBlockingSeverity];
    const problem = settings.known ? undefined : settings.problem;
    const lines = [
      `#${number} gets a ${policy.reviewPanel} ${reviewedAs} review.`,
      `Head    ${change.head}`,
      `Panels  ${panelSizes(panels)}`,
      `Floor   ${floor}: a finding this severe or worse blocks when at least half of its panel raise it`,
      ...settingsNotes(session),
    ];
    return { json: { number, head: change.head, reviewedAs, panels, floor, problem }, text: lines.join("\n") };
  });
}
