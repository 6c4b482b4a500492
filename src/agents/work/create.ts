import { Refusal } from "../../commands/refusal.ts";
import { GitHubError, messageOf } from "../../github/errors.ts";
import { type Issue, readLinks } from "../../github/issues/issues.ts";
import { addBlocker, addChild, openIssue } from "../../github/issues/writes.ts";
import { removeLabel } from "../../github/pulls/writes.ts";
import { type Layout, specIdOf } from "../../policy/layouts.ts";
import { markerLine } from "../../policy/records.ts";
import { issueAt, type QueueContext } from "./context.ts";
import { inert } from "./inert.ts";
import { Invalid } from "./invalid.ts";
import { keyId, openOnce } from "./keys.ts";
import { type IssueMark, linkingLabel } from "./marks.ts";
import type { Op } from "./operations.ts";
import { signing } from "./signatures.ts";

export interface Created {
  issue: number;
  url: string;
  changed: boolean;
}

export function issueBody(as: string, op: Op<"create">, signature?: Pick<IssueMark, "signed" | "labels">): string {
  const { spec, phase, routine, key } = op;
  const mark: IssueMark = { as, key: key && keyId(key), spec, phase, routine, ...signature };
  const parts = [op.body && inert(op.body), op.notBefore && `Not before: ${op.notBefore}`, op.due && `Due: ${op.due}`];
  return `${markerLine("issue", mark)}\n${parts.filter(Boolean).join("\n\n")}`.trimEnd();
}

/** Adds whichever links are missing, and then takes off the label that kept the issue out of the queue. */
async function link(context: QueueContext, issue: Issue, parent: Issue | undefined, blockers: Issue[]): Promise<void> {
  const { github } = context;
  const { number } = issue;
  const blocks = async (blocker: Issue): Promise<boolean> =>
    (await readLinks(github, number)).blockers.some(({ ref }) => ref === `#${blocker.number}`);
  /** A write may fail because a rival, an earlier try or the write itself has already done it. */
  const ensure = (write: Promise<void>, done: () => Promise<boolean>): Promise<void> =>
    write.catch(async (error) => {
      if (!(error instanceof GitHubError && (await done()))) throw error;
    });

  if (parent && issue.parent !== parent.number) {
    const adopted = async (): Promise<boolean> => (await issueAt(context, number)).parent === parent.number;
    await ensure(addChild(github, parent.number, issue.id), adopted);
  }
  for (const blocker of blockers) await ensure(addBlocker(github, number, blocker.id), () => blocks(blocker));
  const freed = async (): Promise<boolean> => !(await issueAt(context, number)).labels.includes(linkingLabel);
  await ensure(removeLabel(github, number, linkingLabel), freed);
}

/** An ancestor cannot close before its descendant, which would be waiting for it. */
async function refuseDeadlock(context: QueueContext, above: Issue | undefined, blockers: Issue[]): Promise<void> {
  if (above === undefined || blockers.length === 0) return;
  if (blockers.some(({ number }) => number === above.number)) {
    throw new Invalid(
      `#${above.number} cannot close before the issues under it, so it cannot block one. Leave it out of --blocked-by.`,
    );
  }
  if (above.parent !== undefined) await refuseDeadlock(context, await issueAt(context, above.parent), blockers);
}

function checkSpec(layout: Layout, spec: string): void {
  if (layout.roots.length === 0) throw new Invalid("This repository has no specs. Leave out --spec.");
  if (specIdOf(layout, spec) === spec) return;
  const id = layout.named ? "the whole name of its folder" : "the number that its folder's name starts with";
  throw new Invalid(`--spec must be a spec's id, which is ${id}.`);
}

export async function create(context: QueueContext, op: Op<"create">, { waitForOthers = true } = {}): Promise<Created> {
  if (op.spec !== undefined) checkSpec(context.session.repo.layout, op.spec);
  const [parent, blockers] = await Promise.all([
    op.parent === undefined ? undefined : issueAt(context, op.parent),
    Promise.all([...new Set(op.blockedBy)].map((number) => issueAt(context, number))),
  ]);
  await refuseDeadlock(context, parent, blockers);
  const linked = parent !== undefined || blockers.length > 0;
  const labels = [
    ...(op.labels ?? []),
    ...(op.priority === undefined ? [] : [`priority:${op.priority}`]),
    ...(op.someday ? ["someday"] : []),
    ...(linked ? [linkingLabel] : []),
  ];
  const { signed } = signing(context);
  const signature = signed && { signed, labels: labels.map((label) => label.trim().toLowerCase()) };
  const open = async (): Promise<number> => {
    if (parent?.open === false) throw new Refusal(`#${parent.number} is closed. Reopen it, or name another parent.`);
    return openIssue(context.github, { title: op.title, body: issueBody(context.as, op, signature), labels });
  };
  const { number, created } =
    op.key === undefined
      ? { number: await open(), created: true }
      : await openOnce(context, { key: op.key, open, waitForOthers });

  const issue = linked ? await issueAt(context, number) : undefined;
  if (issue && (created || issue.labels.includes(linkingLabel))) {
    await link(context, issue, parent, blockers).catch((error) => {
      const fix = op.key ? "Run the same command again." : `Link it on GitHub, then remove the label ${linkingLabel}.`;
      throw new Error(`#${number} was created, but is parked without its links. ${messageOf(error)} ${fix}`);
    });
  }
  return { issue: number, url: `${context.session.repo.url}/issues/${number}`, changed: created };
}
