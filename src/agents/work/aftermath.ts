// What a person or an agent should know after a write, beyond its result. Jobs that call `perform` skip these reads.
import { issueBody } from "./create.ts";
import { type Desk, isHumanAddress, issueAt } from "./desk.ts";
import { wordsOf } from "./inert.ts";
import type { Op, Operation } from "./operations.ts";
import { whyNotReady } from "./ready.ts";
import { openTracer } from "./trace.ts";

export interface Aftermath {
  /** Of a created issue. Empty when it is ready. */
  notReady?: string[];
  /** The key's issue has another title or body than was asked for. */
  otherText?: boolean;
  /** Of a request's recipients, the trusted humans. */
  mentioned?: string[];
}

async function ofCreating(desk: Desk, op: Op<"create">, number: number): Promise<Aftermath> {
  const issue = await issueAt(desk, number);
  const otherText = issue.title !== op.title || wordsOf(issue.body) !== wordsOf(issueBody(desk.as, op));
  return { notReady: await whyNotReady(desk, issue, openTracer(desk)), otherText };
}

export async function aftermathOf(desk: Desk, op: Operation, number: number): Promise<Aftermath> {
  // The issue exists by now. To fail would invite a retry, and without a key a second issue.
  if (op.verb === "create") return ofCreating(desk, op, number).catch(() => ({}));
  return "to" in op && op.to?.length ? { mentioned: op.to.filter((name) => isHumanAddress(desk, name)) } : {};
}
