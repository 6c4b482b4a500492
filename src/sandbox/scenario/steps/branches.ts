import * as z from "zod/mini";
import { type Phase, phaseFile } from "../specs.ts";
import type { Stage } from "../stage.ts";
import { type Args, defineStep, type StepTable } from "../step.ts";
import { checks, fileEdits, flag, ordinal, specId, text, textList, whole } from "../values.ts";

const PHASES: Phase[] = ["spec", "design", "plan"];

const opening = z.partial(
  z.object({
    ...{ spec: specId, design: specId, plan: specId },
    ...{ title: text, files: fileEdits, body: text, draft: flag, base: text, checks, coauthors: textList },
    ...{ headOf: ordinal, on: ordinal, count: whole(1, 5000), pad: whole(0, 20_000) },
  }),
).shape;

const date = text.check(z.refine((written) => Date.parse(written) >= 0, "must be a date such as 2020-01-01T00:00:00Z"));

/** `+` sorts ahead of dots, digits and letters. */
function padding(pr: number, count: number): Record<string, string> {
  const names = Array.from({ length: count }, (_, index) => `+pad/${pr}-${String(index).padStart(5, "0")}.txt`);
  return Object.fromEntries(names.map((name) => [name, `${name}\n`]));
}

function openOne({ world }: Stage, args: Args<typeof opening>): void {
  const { pr, by, body, draft, base, headOf, on, pad = 0, checks, coauthors } = args;
  const phases = PHASES.flatMap((phase) => (args[phase] === undefined ? [] : { phase, id: args[phase] }));
  const highest = phases.at(-1);
  const title = args.title ?? (highest ? `${highest.phase}(${highest.id}): topic` : `fix: change ${pr}`);
  const usual =
    highest || args.files
      ? phases.map(({ phase, id }) => [phaseFile(id, phase), `# The ${phase} of ${id}\n\nAs proposed in #${pr}.\n`])
      : [[`src/change-${pr}.ts`, `export const change = ${pr};\n`]];
  const files = headOf === undefined ? { ...padding(pr, pad), ...Object.fromEntries(usual), ...args.files } : {};
  world.open({ number: pr, by, title, body, draft, base, files, headOf: headOf ?? on, checks, coauthors });
}

export const branchSteps: StepTable = {
  open: defineStep({
    args: opening,
    by: "team",
    causes: "pull_request",
    refuse: ({ headOf, on, files, pad }) =>
      headOf !== undefined && (on ?? files ?? pad) !== undefined && "adds no commit with `headOf`. Use `on` alone",
    apply(stage, args) {
      for (let index = 0; index < (args.count ?? 1); index++) openOne(stage, { ...args, pr: args.pr + index });
    },
  }),
  push: defineStep({
    args: { files: z.optional(fileEdits), checks, dated: z.optional(date), coauthors: z.optional(textList) },
    by: "team",
    causes: "pull_request",
    apply: ({ world }, { pr, by, files, checks, dated, coauthors }) =>
      world.push(pr, { by, files, checks, dated, coauthors }),
  }),
  rebase: defineStep({
    args: { keep: z.optional(flag), checks },
    by: "team",
    causes: "pull_request",
    apply: ({ world }, { pr, by, keep, checks }) => world.rebase(pr, { by, keep, checks }),
  }),
  reset: defineStep({
    args: { to: ordinal, headOf: z.optional(ordinal) },
    by: "team",
    causes: "pull_request",
    apply: ({ world }, { pr, by, to, headOf }) => world.reset(pr, { by, to, headOf }),
  }),
  commit: defineStep({
    args: { files: fileEdits },
    causes: "push",
    apply: ({ world }, { by, files }) => world.commit({ by, files }),
  }),
  install: defineStep({
    args: {},
    causes: "push",
    apply: ({ world, workflows }, { by }) => world.commit({ by, files: workflows, message: "Install the gate" }),
  }),
};
