// What a person or an agent should know after a write, beyond its result. Jobs that call `perform` skip these reads.

import { isHumanAddress, issueAt, type QueueContext } from "./context.ts";
import { issueBody } from "./create.ts";
import { wordsOf } from "./inert.ts";
import type { Op, Operation } from "./operations.ts";
import { whyNotReady } from "./ready.ts";
import { openTracer } from "./trace.ts";

export interface WriteNotes {
  /** Of a created issue. Empty when it is ready. */
  notReady?: string[];
  /** The key's issue has another title or body than was asked for. */
  otherText?: boolean;
  /** Of a request's recipients, the trusted humans. */
  mentioned?: string[];
}

async function ofCreating(context: QueueContext, op: Op<"create">, number: number): Promise<WriteNotes> {
  const issue = await issueAt(context, number);
  const { scrub } = context.github;
  const otherText =
    issue.title !== scrub(op.title) || wordsOf(issue.body) !== wordsOf(scrub(issueBody(context.as, op)));
  return { notReady: await whyNotReady(context, issue, openTracer(context)), otherText };
}

export async function notesAfterWrite(context: QueueContext, op: Operation, number: number): Promise<WriteNotes> {
  // The issue exists by now. To fail would invite a retry, and without a key a second issue.
  if (op.verb === "create") return ofCreating(context, op, number).catch(() => ({}));
  return "to" in op && op.to?.length ? { mentioned: op.to.filter((name) => isHumanAddress(context, name)) } : {};
}
