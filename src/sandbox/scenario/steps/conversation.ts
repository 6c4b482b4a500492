import * as z from "zod/mini";
import { withHeads } from "../stage.ts";
import { defineStep, type StepTable } from "../step.ts";
import { duration, flag, ordinal, text, whole } from "../values.ts";

export const conversationSteps: StepTable = {
  label: defineStep({
    args: { name: text, via: z.optional(text) },
    causes: "pull_request",
    apply: ({ world }, { pr, by, name, via }) => world.label(pr, { by, name, via }),
  }),
  unlabel: defineStep({
    args: { name: text },
    causes: "pull_request",
    apply: ({ world }, { pr, by, name }) => world.unlabel(pr, { by, name }),
  }),
  renameLabel: defineStep({
    args: { name: text, to: text },
    apply: ({ world }, { name, to }) => world.renameLabel({ name, to }),
  }),
  deleteLabel: defineStep({
    args: { name: text },
    apply: ({ world }, { name }) => world.deleteLabel({ name }),
  }),
  review: defineStep({
    args: {
      state: z.optional(z.enum(["approved", "changes", "comment"])),
      body: z.optional(text),
      head: z.optional(ordinal),
      drafted: z.optional(duration),
    },
    causes: "pull_request_review",
    apply(stage, { pr, by, state, body = "", head, drafted }) {
      const review = stage.world.review(pr, { by, state, head, body: withHeads(stage, pr, body) });
      if (drafted !== undefined) review.draftedAt = review.at - drafted;
    },
  }),
  requestReview: defineStep({
    args: { of: text, removed: z.optional(flag), asCodeOwner: z.optional(flag) },
    causes: "pull_request",
    apply: ({ world }, { pr, by, of, removed, asCodeOwner }) =>
      world.requestReview(pr, { by, of, removed, asCodeOwner }),
  }),
  dismiss: defineStep({
    args: { of: z.optional(text) },
    causes: "pull_request_review",
    apply: ({ world }, { pr, by, of }) => world.dismiss(pr, { by, of }),
  }),
  comment: defineStep({
    args: { body: text, count: z.optional(whole(1, 20_000)), via: z.optional(text) },
    causes: "issue_comment",
    apply(stage, { pr, by, via, body, count = 1 }) {
      for (let left = count; left > 0; left--) stage.world.comment(pr, { by, via, body: withHeads(stage, pr, body) });
    },
  }),
  edit: defineStep({
    args: { of: z.optional(text), body: text },
    causes: "issue_comment",
    apply: (stage, { pr, by, of = by, body }) =>
      stage.world.edit(stage.world.latestComment(pr, of), { by, body: withHeads(stage, pr, body) }),
  }),
  delete: defineStep({
    args: { of: z.optional(text) },
    causes: "issue_comment",
    apply: ({ world }, { pr, by, of = by }) => world.deleteComment(world.latestComment(pr, of), { by }),
  }),
  thread: defineStep({
    args: { body: z.optional(text) },
    causes: "pull_request_review",
    apply: (stage, { pr, by, body }) => stage.world.thread(pr, { by, body: body && withHeads(stage, pr, body) }),
  }),
  resolve: defineStep({
    args: {},
    apply: ({ world }, { pr, by }) => world.resolve(pr, { by }),
  }),
};
