import { reconcile } from "../../commands/repair/reconcile.ts";
import { someOpen } from "../../evaluate/neighbours.ts";
import { existingCommand } from "../../report/records.ts";
import { plain } from "../../report/text.ts";
import type { Invocation, Outcome } from "../command.ts";
import { answer, appNotes, rowLine } from "./outcomes.ts";

export function run({ options }: Invocation): Promise<Outcome> {
  const dryRun = options.dryRun === true;
  return answer(options, someOpen, async (session) => {
    const { restored, left } = await reconcile(session, { dryRun });
    const heading = dryRun ? "Would restore:" : "Restored:";
    const done = restored.length > 0 ? [heading, ...restored.map((change) => `  ${rowLine(change)}`)] : [];
    // What could not be read may be the evidence, so nobody is invited to settle a row in its place.
    if (session.faults.size > 0) throw new Error(["Not every row was checked.", ...session.faults, ...done].join("\n"));

    const together = left.filter(({ existing }) => existing).length > 1;
    const todo = left.flatMap(({ id, problem, command, existing }) => [
      `  ${id}: ${plain(problem)}`,
      ...(command === undefined || (existing && together) ? [] : [`    ${command}`]),
    ]);
    const advice = together
      ? ["To list the specs whose files have no approval, and accept them in one act:", `  ${existingCommand}`]
      : [];
    const unsettled = ["Left for a trusted human:", ...todo, ...advice, ...appNotes(session)];
    return {
      json: { dryRun, restored, left },
      text: [...done, ...(left.length > 0 ? unsettled : [])].join("\n") || "Every row is up to date.",
      exitCode: left.length > 0 ? 1 : undefined,
    };
  });
}
