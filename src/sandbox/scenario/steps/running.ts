import * as z from "zod/mini";
import { faultNames } from "../../world.ts";
import { runAction, runCli } from "../runs.ts";
import { withHeads } from "../stage.ts";
import { defineStep, type StepTable } from "../step.ts";
import { duration, text, texts } from "../values.ts";

// Inputs reach the action as they are written, so that a story can try a bad one.
const input = z.optional(z.nullable(text));

export const runningSteps: StepTable = {
  run: defineStep({
    args: { command: input, killswitch: input, "dry-run": input, wait: input, event: z.optional(text) },
    apply: (stage, { command, killswitch, "dry-run": dryRun, wait, event, namedPr }) =>
      runAction(stage, { event, inputs: { command, killswitch, "dry-run": dryRun, wait, pr: namedPr?.toString() } }),
  }),
  kata: defineStep({
    args: { args: z.array(text), files: z.optional(texts) },
    shorthand: "args",
    apply(stage, { pr, by, args, files = {} }) {
      const fill = (written: string): string => withHeads(stage, pr, written);
      const filled = Object.entries(files).map(([path, content]) => [path, fill(content)]);
      return runCli(stage, args.map(fill), { by, files: Object.fromEntries(filled) });
    },
  }),
  wait: defineStep({
    args: { for: duration },
    shorthand: "for",
    after: (args) => args.for,
    apply: () => {},
  }),
  fault: defineStep({
    args: { name: z.enum([...faultNames, "none"]) },
    shorthand: "name",
    apply: ({ world }, { name }) => world.fault(name),
  }),
};
