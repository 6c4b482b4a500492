import { randomUUID } from "node:crypto";
import { Refusal } from "../../commands/refusal.ts";
import type { Issue } from "../../github/issues/issues.ts";
import { fingerprint, issueAt, type QueueContext, timeOf } from "./context.ts";
import {
  describeLease,
  dropLease,
  holdLease,
  type Lease,
  liveLease,
  readLeases,
  refuseStray,
  requireLease,
  swapLease,
} from "./leases.ts";
import { changesFor, handleOf } from "./marks.ts";
import type { Op } from "./operations.ts";
import { operationId, ownPost, post, reuseOf, sumOf } from "./post.ts";
import { obstaclesTo, readQueue, type Summary, summaryOf, whyNotClaimable } from "./ready.ts";
import { openTracer } from "./trace.ts";

export type Claimed = Summary & { owner: string; lease: string; until: string };

export interface Released {
  issue: number;
  changed: boolean;
  /** The hand-off's comment. */
  handle?: string;
}

const defaultTtl = 30 * 60;

function claimed(context: QueueContext, issue: Issue, { owner, nonce, until }: Lease): Claimed {
  return { ...summaryOf(context, issue), owner, lease: nonce, until: timeOf(until) };
}

/** The issue may have been closed, edited or given a change between the reading that chose it and the claim. */
async function confirm(
  context: QueueContext,
  { key }: Op<"claim">,
  chosen: Issue,
  lease: Lease,
): Promise<Claimed | undefined> {
  const issue = await issueAt(context, chosen.number).catch(async (error) => {
    // Only a key would lead its caller back to this lease.
    if (key === undefined) await dropLease(context, chosen.number, lease.nonce);
    throw error;
  });
  const same = issue.title === chosen.title && issue.body === chosen.body;
  const proposed = changesFor(context, issue).some((ref) => !changesFor(context, chosen).includes(ref));
  if (same && !proposed && obstaclesTo(context, issue).length === 0) return claimed(context, issue, lease);
  await dropLease(context, issue.number, lease.nonce);
  return undefined;
}

async function claimNext(context: QueueContext, op: Op<"claim">, offer: () => Lease): Promise<Claimed> {
  const queue = await readQueue(context, op.label);
  for (const stale = new Set<number>(); ; ) {
    const edit = await swapLease(context, async (leases) => {
      const lease = offer();
      const own = Object.keys(leases.leases)
        .map(Number)
        .find((number) => liveLease(context, leases, number)?.nonce === lease.nonce);
      const chosen = own === undefined ? (await queue.first(leases, 1, stale))[0] : await issueAt(context, own);
      if (chosen === undefined) throw new Refusal("Nothing is ready.");
      return { issue: chosen.number, lease, chosen };
    });
    const result = await confirm(context, op, edit.chosen, edit.lease);
    if (result !== undefined) return result;
    stale.add(edit.issue);
  }
}

export async function claim(context: QueueContext, op: Op<"claim">): Promise<Claimed> {
  const nonce = op.lease ?? fingerprint("claim", context.as, op.key ?? randomUUID());
  const term = (ttl = defaultTtl): Pick<Lease, "ttl" | "until"> => ({ ttl, until: context.github.now() + ttl * 1000 });
  const offer = (): Lease => ({ owner: context.as, nonce, ...term(op.ttl) });
  if (op.issue === undefined) return claimNext(context, op, offer);

  const [issue] = await Promise.all([issueAt(context, op.issue), readLeases(context)]);
  const { number } = issue;
  if (op.lease !== undefined) {
    if (!issue.open) throw new Refusal(`#${number} is closed. Stop work on it.`);
    const { lease } = await swapLease(context, (leases) => {
      const held = requireLease(context, leases, number, nonce);
      return { issue: number, lease: { ...held, ...term(op.ttl ?? held.ttl) } };
    });
    return claimed(context, issue, lease);
  }

  const reasons = await whyNotClaimable(context, issue, openTracer(context));
  if (reasons.length > 0) throw new Refusal(`#${number} is not ready: ${reasons.join("; ")}.`);
  const { lease } = await swapLease(context, (leases) => {
    const held = liveLease(context, leases, number);
    if (held && held.nonce !== nonce) throw new Refusal(`#${number} is ${describeLease(held)}. Take another issue.`);
    return { issue: number, lease: held ?? offer() };
  });
  const result = await confirm(context, op, issue, lease);
  if (result === undefined) throw new Refusal(`#${number} changed while it was being claimed. Read it again.`);
  return result;
}

export async function release(context: QueueContext, op: Op<"release">): Promise<Released> {
  const { message, to, expectOwner } = op;
  const [issue, leases] = await Promise.all([issueAt(context, op.issue), readLeases(context, { fresh: true })]);
  const { number } = issue;
  // The same words about another lease are another release.
  const id = operationId(context, op, op.lease ?? leases.leases[number]?.nonce);
  const earlier = ownPost(context, issue.comments, id);
  const held = leases.leases[number];
  const nonce = op.lease ?? held?.nonce;
  if (reuseOf(context, op, earlier).reused) {
    throw new Refusal(`That key was used with other words on #${number}. Nothing was released: use a new key.`);
  }
  if (earlier !== undefined) {
    // Without a nonce there is no telling the lease that was freed from a newer one of the same owner's.
    const changed = op.lease !== undefined && (await dropLease(context, number, op.lease));
    return { issue: number, changed, handle: handleOf(earlier.id) };
  }
  refuseStray(leases, number, op.lease);
  if (held && expectOwner !== undefined && held.owner !== expectOwner) {
    throw new Refusal(`#${number} is leased to ${held.owner}, not ${expectOwner}. Nothing was released.`);
  }
  if (nonce === undefined) return { issue: number, changed: false };

  const mark = { id, sum: sumOf(context, op), kind: to?.length ? "request" : "note", to } as const;
  const say = async (): Promise<string | undefined> =>
    message === undefined ? undefined : (await post(context, number, mark, message)).handle;
  if (op.lease === undefined) {
    const changed = await dropLease(context, number, nonce);
    if (!changed) throw new Refusal(`The lease on #${number} changed hands just now. Nothing was released.`);
    return { issue: number, changed, handle: await say() };
  }
  if (message !== undefined || (held && held.nonce !== nonce)) await holdLease(context, number, nonce);
  const handle = await say();
  return { issue: number, changed: await dropLease(context, number, nonce), handle };
}
