// With `workQueue` on, each run compares the rows and the default branch with the phases' issues, and closes the gap.

import { Refusal } from "../../commands/refusal.ts";
import type { Session } from "../../evaluate/session.ts";
import { messageOf } from "../../github/errors.ts";
import { type Issue, readIssues } from "../../github/issues/issues.ts";
import { closeIssue, reopenIssue } from "../../github/issues/writes.ts";
import { day } from "../../policy/heads.ts";
import { isTerminal, reaches, type SpecId, stateOf } from "../../policy/rows.ts";
import { reopenedSince } from "./close.ts";
import { fingerprint, type QueueContext, queueContextOf } from "./context.ts";
import { create } from "./create.ts";
import { readKeys } from "./keys.ts";
import { dropLease } from "./leases.ts";
import { phaseIn, phaseLabel } from "./marks.ts";
import { workPhases } from "./operations.ts";
import { ownPost, post } from "./post.ts";
import { proofOf } from "./proof.ts";
import { hasLanded, phaseBefore, phaseIssue, phaseName, phaseOpener, readRows } from "./specs.ts";

/** Turning the setting on in an old repository must not use up the token's writes. */
const mostPerRun = 5;

async function closeIfDone(context: QueueContext, issue: Issue): Promise<string | undefined> {
  const { spec, phase } = phaseIn(context, issue) ?? {};
  if (!spec || !phase) return undefined;
  const id = fingerprint("phase", spec, phase);
  const earlier = ownPost(context, issue.comments, id);
  if (earlier && reopenedSince(issue, earlier)) return undefined;
  const proof = await proofOf(context, spec, phase);
  if (proof === undefined) return undefined;
  const skipped = phase === context.session.repo.layout.optional && !(await hasLanded(context, spec, phase));
  const news = `${phaseName(context, spec, phase)} ${skipped ? "is no longer needed" : "has merged"}.`;
  if (!earlier) await post(context, issue.number, { id, kind: "close" }, `The ${news}`, [proof]);
  await closeIssue(context.github, issue.number);
  await dropLease(context, issue.number);
  return `Closed #${issue.number}: the ${news}`;
}

/** GitHub closes an issue for any change that says so, even a part of the phase. Each such merge is undone once. */
async function reopenIfUndone(context: QueueContext, issue: Issue): Promise<string | undefined> {
  const { spec, phase } = phaseIn(context, issue) ?? {};
  const merged = issue.changes.filter(({ open }) => !open).map(({ ref }) => ref);
  const id = fingerprint("undone", merged.toSorted());
  if (!spec || !phase || merged.length === 0 || ownPost(context, issue.comments, id)) return undefined;
  const state = stateOf(await readRows(context), spec);
  if (isTerminal(state) || (phase !== "implementation" && reaches(state, `${phase} approved`))) return undefined;
  const why = `${merged.join(", ")} merged, but the ${phaseName(context, spec, phase)} is not done.`;
  await reopenIssue(context.github, issue.number);
  await post(context, issue.number, { id, kind: "note" }, why);
  return `Reopened #${issue.number}: ${why}`;
}

/** Only the phase after the last one that has landed gets an issue. */
async function openIfDue(
  context: QueueContext,
  id: SpecId,
  opened: (key: string) => boolean,
): Promise<string | undefined> {
  const state = stateOf(await readRows(context), id);
  for (const phase of isTerminal(state) ? [] : workPhases.toReversed()) {
    const op = phaseIssue(context, id, phase);
    if (opened(op.key)) return undefined;
    if (!reaches(state, `${phaseBefore(phase)} approved`) || !(await hasLanded(context, id, phaseBefore(phase))))
      continue;
    const { issue, changed } = await create(context, op, { waitForOthers: false });
    return changed ? `Opened #${issue}: ${op.title}.` : undefined;
  }
  return undefined;
}

export interface Advance {
  done: string[];
  problems: string[];
}

/** Never throws. What it leaves undone, the next run does. */
export async function advancePhases(session: Session): Promise<Advance> {
  const advance: Advance = { done: [], problems: [] };
  const fail = (error: unknown): undefined => {
    (error instanceof Refusal ? advance.done : advance.problems).push(`Work queue: ${messageOf(error)}`);
  };
  try {
    // The run's last merge may have moved the default branch since it was read.
    await session.refresh();
    const context = await queueContextOf(session, phaseOpener);
    // The merge that archives the last spec leaves no folder, and an issue to close.
    if (session.repo.specs.size === 0 && session.repo.layout.archive === undefined) return advance;
    const [open, closed, opened] = await Promise.all([
      readIssues(context.github, { state: "OPEN", label: phaseLabel, comments: true }),
      readIssues(context.github, {
        state: "CLOSED",
        label: phaseLabel,
        comments: true,
        updatedSince: context.github.now() - 7 * day,
      }),
      readKeys(context),
    ]);
    const steps = [
      ...open.map((issue) => () => closeIfDone(context, issue)),
      ...closed.map((issue) => () => reopenIfUndone(context, issue)),
      ...[...session.repo.specs.keys()].map((id) => () => openIfDue(context, id, opened)),
    ];
    for (const step of steps) {
      if (advance.done.length >= mostPerRun || advance.problems.length > 0) break;
      const line = await step().catch(fail);
      if (line !== undefined) advance.done.push(line);
    }
  } catch (error) {
    fail(error);
  }
  return advance;
}
