import { type Link, readLinks } from "../../github/issues/issues.ts";
import { type Desk, issueAt, timeOf } from "./desk.ts";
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

export async function show(desk: Desk, number: number): Promise<Shown> {
  const [issue, leases] = await Promise.all([issueAt(desk, number), readLeases(desk)]);
  const trace = openTracer(desk);
  const [links, notReady] = await Promise.all([
    readLinks(desk.github, number),
    whyNotReady(desk, issue, trace, leases),
  ]);
  const { traced, why } = await trace(issue);
  const lease = liveLease(desk, leases, number);
  return {
    ...summaryOf(desk, issue),
    ...{ body: wordsOf(issue.body), from: creatorOf(desk, issue), login: issue.by.login },
    ...{ trace: traced ? why : undefined, notReady, parent: issue.parent, ...links },
    ignored: unreadableDates(desk, issue, "Due"),
    lease: lease && { owner: lease.owner, until: timeOf(lease.until) },
    comments: threadOf(desk, issue.comments),
  };
}
