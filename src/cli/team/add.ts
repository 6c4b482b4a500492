import { recruit } from "../../agents/team/recruit.ts";
import type { Invocation, Outcome } from "../command.ts";
import { rootFrom } from "../install/flags.ts";
import { answering } from "../work/answering.ts";

export function run({ args: [name = ""], options }: Invocation): Promise<Outcome> {
  return answering(async () => {
    const recruited = recruit(await rootFrom(options), name.trim().toLowerCase(), options.from?.toString());
    const lines = [
      ...recruited.written.map((path) => `Wrote ${path}`),
      ...recruited.missing.map(
        (skill) => `It lists the skill ${skill}. Add .kata/skills/${skill}/SKILL.md, unless the library has it.`,
      ),
      `Read it, run "kata check", and merge it: ${recruited.name} starts once it is on the default branch.`,
    ];
    return { json: recruited, text: lines.join("\n") };
  });
}
