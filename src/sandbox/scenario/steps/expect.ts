import * as z from "zod/mini";
import { expectations } from "../expectations.ts";
import type { Stage } from "../stage.ts";
import { defineStep, type StepTable } from "../step.ts";

const OUTPUT_LINES = 6;

/** A run that failed unexpectedly is the likely reason for whatever else does not hold. */
function lastWords({ latest }: Stage): string {
  if (latest === undefined || latest.exitCode === 0) return "";
  const lines = latest.output.trim().split("\n").slice(-OUTPUT_LINES);
  return `\nThe latest process exited with ${latest.exitCode}:\n${lines.map((line) => `  ${line.slice(0, 400)}`).join("\n")}`;
}

export const expectSteps: StepTable = {
  expect: defineStep({
    args: Object.fromEntries(Object.entries(expectations).map(([key, { schema }]) => [key, z.optional(schema)])),
    refuse: (args) => !Object.keys(expectations).some((key) => key in args) && "needs something to check",
    async apply(stage, args, fail) {
      await stage.live?.settle();
      const failures = Object.entries(expectations).flatMap(([key, { check }]) =>
        args[key] === undefined ? [] : check(stage, args.pr, args[key]).map((message) => `${key}: ${message}`),
      );
      for (const failure of failures) fail(failure === failures.at(-1) ? failure + lastWords(stage) : failure);
    },
  }),
};
