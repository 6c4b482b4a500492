import * as z from "zod/mini";
import { groupHead, withHeads } from "../stage.ts";
import { defineStep, type StepTable } from "../step.ts";
import { checks, flag, mergeMethod, ordinal, text } from "../values.ts";

export const changeSteps: StepTable = {
  retitle: defineStep({
    args: { title: text },
    causes: "pull_request",
    apply: ({ world }, { pr, by, title }) => world.retitle(pr, { by, title }),
  }),
  describe: defineStep({
    args: { body: text },
    causes: "pull_request",
    apply: (stage, { pr, by, body }) => stage.world.editBody(pr, { by, body: withHeads(stage, pr, body) }),
  }),
  retarget: defineStep({
    args: { base: text },
    causes: "pull_request",
    apply: ({ world }, { pr, by, base }) => world.retarget(pr, { by, base }),
  }),
  ready: defineStep({
    args: {},
    causes: "pull_request",
    apply: ({ world }, { pr, by }) => world.setDraft(pr, { by, draft: false }),
  }),
  draft: defineStep({
    args: {},
    causes: "pull_request",
    apply: ({ world }, { pr, by }) => world.setDraft(pr, { by, draft: true }),
  }),
  updateBranch: defineStep({
    args: { checks },
    causes: "pull_request",
    apply: ({ world }, { pr, by, checks = "passing" }) => world.updateBranch(pr, { by, checks }),
  }),
  close: defineStep({
    args: {},
    causes: "pull_request",
    apply: ({ world }, { pr, by }) => world.close(pr, { by }),
  }),
  reopen: defineStep({
    args: {},
    causes: "pull_request",
    apply: ({ world }, { pr, by }) => world.reopen(pr, { by }),
  }),
  merge: defineStep({
    args: { method: z.optional(mergeMethod) },
    causes: "pull_request",
    apply: ({ world }, { pr, by, method }) => world.merge(pr, { by, method }),
  }),
  autoMerge: defineStep({
    args: { enabled: z.optional(flag), method: z.optional(mergeMethod) },
    shorthand: "enabled",
    causes: "pull_request",
    apply: ({ world }, { pr, by, enabled = true, method }) =>
      enabled ? world.enableAutoMerge(pr, { by, method }) : world.disableAutoMerge(pr, { by }),
  }),
  enqueue: defineStep({
    args: { checks },
    causes: "merge_group",
    apply: ({ world }, { pr, by, checks }) => world.enqueue(pr, { by, checks }),
  }),
  dequeue: defineStep({
    args: {},
    causes: "pull_request",
    apply: ({ world }, { pr, by }) => world.dequeue(pr, { by }),
  }),
  queue: defineStep({
    args: {},
    causes: "push",
    apply: ({ world }) => world.advanceQueue(),
  }),
  check: defineStep({
    args: {
      name: z.optional(text),
      state: z.optional(z.enum(["success", "failure", "pending", "skipped", "neutral", "cancelled", "timed_out"])),
      workflow: z.optional(text),
      event: z.optional(text),
      run: z.optional(ordinal),
      app: z.optional(text),
      group: z.optional(flag),
    },
    causes: "ci",
    apply(stage, { pr, name, state, workflow, run, app, group, event = group ? "merge_group" : undefined }) {
      stage.world.check(group ? groupHead(stage, pr) : pr, { name, state, workflow, event, run, app });
    },
  }),
  workflowRun: defineStep({
    args: { workflow: z.optional(text), event: z.optional(text), state: z.enum(["queued", "held", "broken"]) },
    causes: "ci",
    apply: ({ world }, { pr, workflow, event, state }) => world.workflowRun(pr, { workflow, event, jobless: state }),
  }),
};
