// The machine-readable parts of the queue's issues and comments.
import * as z from "zod/mini";
import type { Issue } from "../../github/issues/issues.ts";
import { type Comment, sameActor } from "../../policy/change.ts";
import { markerIn } from "../../policy/records.ts";
import { workflowsLogin } from "../../policy/trust.ts";
import { isTrusted, type QueueContext } from "./context.ts";
import { address, attentions, origin, replyKinds, type WorkPhase } from "./operations.ts";

/** An agent used a person's token. */
const signed = z.optional(z.boolean());

const issueMark = z.object({
  as: address,
  key: z.optional(z.string()),
  ...origin,
  signed,
  /** Those that a signed issue was opened with, in lower case. */
  labels: z.optional(z.array(z.string())),
});

const commentMark = z.object({
  as: address,
  signed,
  /** Names the operation, so that doing it again posts nothing. */
  id: z.string(),
  /** What the operation says, whatever its key. */
  sum: z.optional(z.string()),
  attention: z.optional(z.enum([...attentions, "ok"])),
  kind: z.enum(["note", "request", "clear", "close", ...replyKinds]),
  /** The comment that it answers or clears. */
  re: z.optional(z.int()),
  /** Whom a request is for, or whom it is cleared for. */
  to: z.optional(z.array(address)),
});

export type IssueMark = z.infer<typeof issueMark>;
export type CommentMark = z.infer<typeof commentMark>;

export const phaseLabel = "kata:phase";
/** On a new issue until its parent and blockers are linked, so that nobody takes it early. */
export const linkingLabel = "kata:linking";

/** Whose word it is, is for the caller to check. */
export function issueMarkIn({ body }: Issue): IssueMark | undefined {
  return markerIn("issue", issueMark, body);
}

/** Whose word it is, is for the caller to check. */
export function commentMarkIn({ body, edit }: Comment): CommentMark | undefined {
  return edit === undefined ? markerIn("work", commentMark, body) : undefined;
}

export function isOwnText(context: QueueContext, issue: Issue): boolean {
  return [issue, ...issue.edits].every(({ by }) => isTrusted(context, by));
}

export function creatorOf(context: QueueContext, issue: Issue): string {
  return (isOwnText(context, issue) ? issueMarkIn(issue)?.as : undefined) ?? issue.by.login.toLowerCase();
}

export function handleOf(id: number): string {
  return `c:${id.toString(36)}`;
}

/** The phase that an issue stands for. A stranger can copy a marker. */
export function phaseIn(context: QueueContext, issue: Issue): { spec: string; phase: WorkPhase } | undefined {
  const { spec, phase } = issueMarkIn(issue) ?? {};
  const own = isTrusted(context, issue.by) || sameActor(issue.by, context.self) || issue.by.login === workflowsLogin;
  return spec && phase && own ? { spec, phase } : undefined;
}

/** The open changes that would close it. A stranger's must not keep work out of the queue. */
export function changesFor(context: QueueContext, { changes }: Issue): string[] {
  return changes.filter(({ open, by }) => open && isTrusted(context, by)).map(({ ref }) => ref);
}

export function priorityOf({ labels }: Issue): number {
  return [0, 1, 2, 3, 4].find((level) => labels.includes(`priority:${level}`)) ?? 2;
}
