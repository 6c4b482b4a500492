import { Refusal } from "../../commands/refusal.ts";
import { GitHubError } from "../../github/errors.ts";
import { type Issue, readLinks } from "../../github/issues/issues.ts";
import { closeIssue } from "../../github/issues/writes.ts";
import { readGlance } from "../../github/pulls/glance.ts";
import type { Comment } from "../../policy/change.ts";
import { code } from "../../report/text.ts";
import { issueAt, type QueueContext } from "./context.ts";
import {
  describeLease,
  dropLease,
  finishingMs,
  holdLease,
  liveLease,
  readLeases,
  refuseStray,
  swapLease,
} from "./leases.ts";
import { handleOf, phaseIn } from "./marks.ts";
import type { Op } from "./operations.ts";
import { type Keyed, operationId, ownPost, post, reuseOf, sumOf } from "./post.ts";
import { proofOf } from "./proof.ts";
import { isSpecCancelled, phaseName } from "./specs.ts";
import { threadOf } from "./thread.ts";

export interface Closed extends Keyed {
  issue: number;
  changed: boolean;
  handle?: string;
  /** Each line starts with `verified` or `asserted`. */
  evidence: string[];
}

function orAbsent<T>(reading: Promise<T>): Promise<T | undefined> {
  return reading.catch((error) => {
    if (error instanceof GitHubError && (error.status === 404 || /^could not resolve/i.test(error.detail)))
      return undefined;
    throw error;
  });
}

/** GitHub serves any fork's commit under the repository's name, so that it exists proves nothing. */
async function verifyCommit({ session }: QueueContext, sha: string): Promise<string> {
  const { tip, defaultBranch } = session.repo;
  const comparison = await orAbsent(session.trees.compare(tip, sha));
  if (comparison?.aheadBy === 0 && comparison.mergeBase.startsWith(sha)) {
    return `verified: commit ${comparison.mergeBase} is on the default branch`;
  }
  throw new Refusal(`The commit ${sha} is not on ${defaultBranch}. Once its change has merged, pass --pr.`);
}

async function verifyChange({ github, session }: QueueContext, number: number): Promise<string> {
  const { defaultBranch } = session.repo;
  const change = await orAbsent(readGlance(github, number));
  if (change?.merge && change.base === defaultBranch) return `verified: #${number} is merged`;
  throw new Refusal(`#${number} is not a pull request that has merged into ${defaultBranch}. Close this once it has.`);
}

async function evidenceFor(
  context: QueueContext,
  { commits = [], prs = [], tests = [], evidence = [] }: Op<"close">,
): Promise<string[]> {
  return Promise.all([
    ...commits.map((sha) => verifyCommit(context, sha)),
    ...prs.map((number) => verifyChange(context, number)),
    ...tests.map((test) => `asserted: test ${code(test)}`),
    ...evidence.map((claim) => `asserted: ${code(claim)}`),
  ]);
}

/** Closing an issue that nobody holds takes a short lease, so that nobody starts on it meanwhile. */
async function takeToClose(context: QueueContext, issue: number, nonce: string): Promise<void> {
  await swapLease(context, (leases) => {
    const held = leases.leases[issue];
    if (held === undefined || held.nonce === nonce) {
      return { issue, lease: { owner: context.as, nonce, until: context.github.now() + finishingMs } };
    }
    throw new Refusal(
      liveLease(context, leases, issue)
        ? `#${issue} is ${describeLease(held)}. If that is you, pass the --lease that the claim printed.`
        : `The lease of ${held.owner} on #${issue} has run out. Run "kata claim ${issue}" before you close it.`,
    );
  });
}

/** A phase gets one issue, so its spec would stall without it. */
async function requirePhaseDone(context: QueueContext, issue: Issue): Promise<void> {
  const { spec, phase } = phaseIn(context, issue) ?? {};
  if (!spec || !phase || (await proofOf(context, spec, phase))) return;
  throw new Refusal(
    (await isSpecCancelled(context, spec))
      ? `Spec ${spec} is cancelled, so #${issue.number} is not done. Release it; a human closes it as not planned.`
      : `The ${phaseName(context, spec, phase)} is not done. The merge of its change closes #${issue.number}. Until then, release it.`,
  );
}

export function reopenedSince({ reopenedAt = 0 }: Issue, closing: Comment): boolean {
  return reopenedAt >= closing.at;
}

/** The comment comes first, so that no issue is ever closed without its evidence. */
export async function close(context: QueueContext, op: Op<"close">): Promise<Closed> {
  const issue = await issueAt(context, op.issue);
  const { number } = issue;
  const id = operationId(context, op);
  const nonce = op.lease ?? id;
  const earlier = ownPost(context, issue.comments, id);
  // The merge of a change that says `Closes #N` gets there first, often after the lease has ended.
  if (!issue.open) {
    if (!earlier) refuseStray(await readLeases(context), number, op.lease);
    await dropLease(context, number, nonce);
    const handle = earlier && handleOf(earlier.id);
    const evidence = threadOf(context, issue.comments).find((entry) => entry.handle === handle)?.evidence ?? [];
    return { issue: number, changed: false, handle, evidence, ...reuseOf(context, op, earlier) };
  }
  if (earlier && reopenedSince(issue, earlier)) {
    throw new Refusal(`#${number} was reopened after that close. Read why, then close it with a new message and key.`);
  }
  if (reuseOf(context, op, earlier).reused) {
    throw new Refusal(
      `That key was used with other words or evidence on #${number}. Send those again, or use a new key.`,
    );
  }
  if (issue.openChildren > 0) {
    const open = (await readLinks(context.github, number)).children.filter((child) => child.open);
    throw new Refusal(`#${number} has open children: ${open.map(({ ref }) => ref).join(", ")}. Close those first.`);
  }
  await requirePhaseDone(context, issue);
  const evidence = await evidenceFor(context, op);
  await (op.lease === undefined ? takeToClose : holdLease)(context, number, nonce);
  const handle = earlier
    ? handleOf(earlier.id)
    : (await post(context, number, { id, sum: sumOf(context, op), kind: "close" }, op.message, evidence)).handle;
  await closeIssue(context.github, number);
  await dropLease(context, number, nonce);
  return { issue: number, changed: true, handle, evidence };
}
