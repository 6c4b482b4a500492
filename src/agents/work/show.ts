import { type Link, readLinks } from "../../github/issues/issues.ts";
import { issueAt, type QueueContext, timeOf } from "./context.ts";
import { wordsOf } from "./inert.ts";
import { liveLease, readLeases } from "./leases.ts";
import { creatorOf } from "./marks.ts";
import { type Summary, summaryOf, unreadableDates, whyNotReady } from "./ready.ts";
import { type Entry, threadOf } from "./thread.ts";
import { openTracer } from "./trace.ts";

export interface Shown extends Summary {
  body: string;
  from: string;
  login: string;
  /** Where its trail ends, if it is traceable. */
  trace?: string;
  /** Empty when it is ready. */
  notReady: string[];
  /** Lines that look like a due date, and are not read as one. */
  ignored: string[];
  /** Without its nonce, which another worker of the same name might take for its own. */
  lease?: { owner: string; until: string };
  parent?: number;
  children: Link[];
  blockers: Link[];
  comments: Entry[];
}

export async function show(context: QueueContext, number: number): Promise<Shown> {
  const [issue, leases] = await Promise.all([issueAt(context, number), readLeases(context)]);
  const trace = openTracer(context);
  const [links, notReady] = await Promise.all([
    readLinks(context.github, number),
    whyNotReady(context, issue, trace, leases),
  ]);
  const { traced, why } = await trace(issue);
  const lease = liveLease(context, leases, number);
  return {
    ...summaryOf(context, issue),
    body: wordsOf(issue.body),
    from: creatorOf(context, issue),
    login: issue.by.login,
    trace: traced ? why : undefined,
    notReady,
    parent: issue.parent,
    ...links,
    ignored: unreadableDates(context, issue, "Due"),
    lease: lease && { owner: lease.owner, until: timeOf(lease.until) },
    comments: threadOf(context, issue.comments),
  };
}
