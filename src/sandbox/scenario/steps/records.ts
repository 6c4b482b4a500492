import * as z from "zod/mini";
import { readPage, writePages } from "../record.ts";
import { EMPTY_STATUS, STATUS_FILE, writeRows } from "../rows.ts";
import type { Stage } from "../stage.ts";
import { defineStep, type StepTable } from "../step.ts";
import { amount, fileEdits, text } from "../values.ts";

const finding = z.strictObject({
  panel: text,
  severity: z.enum(["low", "medium", "high", "blocker"]),
  votes: amount,
  title: z.optional(text),
});

function post({ world }: Stage, { pr, by }: { pr: number; by: string }, kind: string, fields: object): void {
  // A title must not be able to end the HTML comment.
  const json = JSON.stringify({ head: world.change(pr).head, ...fields }).replaceAll(">", "\\u003e");
  world.comment(pr, { by, body: `<!-- kata:${kind} v1 ${json} -->\nA ${kind} record for this head.` });
}

function touchedSpecs({ world }: Stage, pr: number): string[] {
  const paths = world.contentOf(world.change(pr)).files.flatMap(({ path, from = path }) => [from, path]);
  const named = /"specLayout"\s*:\s*"(?!kata")/.test(world.readFile(".kata/settings.json") ?? "");
  const id = named ? /(?:^|\/)(?:specs|openspec\/changes)\/([^/]+)\//i : /(?:^|\/)specs\/(\d+)[-/]/i;
  return paths.flatMap((path) => id.exec(path)?.[1] ?? []);
}

export const recordSteps: StepTable = {
  wiki: defineStep({
    args: { rows: z.optional(z.record(z.string(), z.nullable(text))), files: z.optional(fileEdits) },
    by: "team",
    refuse: ({ rows, files }) => !rows && !files && "needs `rows` or `files`",
    apply({ world }, { by, rows, files }) {
      if (files) writePages(world, files, by);
      if (rows) writePages(world, { [STATUS_FILE]: writeRows(readPage(world, STATUS_FILE) ?? EMPTY_STATUS, rows) }, by);
    },
  }),
  panel: defineStep({
    args: {
      as: z.optional(text),
      reviewers: z.optional(z.record(z.string(), amount)),
      findings: z.optional(z.array(finding)),
    },
    by: "team",
    causes: "issue_comment",
    apply(stage, { as = "staff-engineer", reviewers = { technical: 3, devex: 3 }, findings = [], ...who }) {
      const titled = findings.map((one, index) => ({ ...one, title: one.title ?? `Finding ${index + 1}` }));
      post(stage, who, "panel", { agent: as, reviewers, findings: titled });
    },
  }),
  retain: defineStep({
    args: { as: z.optional(text) },
    by: "team",
    causes: "issue_comment",
    apply(stage, { as = "product-manager", ...who }) {
      const keptIn = Object.fromEntries(touchedSpecs(stage, who.pr).map((id) => [id, "README.md"]));
      post(stage, who, "retention", { agent: as, keptIn });
    },
  }),
};
