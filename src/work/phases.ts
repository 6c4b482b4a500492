// With `workQueue` on, each run compares the rows and the default branch with the phases' issues, and closes the gap.
import { memoIn } from "../dispatch/memo.ts";
import { gatherMerged } from "../dispatch/merged.ts";
import type { Session } from "../dispatch/session.ts";
import { mergedNaming } from "../dispatch/terminal.ts";
import { messageOf } from "../github/errors.ts";
import { closeIssue } from "../github/issue-writes.ts";
import { type Issue, readIssues } from "../github/issues.ts";
import { readMerged } from "../github/overview.ts";
import { sameActor } from "../policy/change.ts";
import { day } from "../policy/heads.ts";
import { isTerminal, type RowMove, reaches, type SpecId, specKey, stateOf } from "../policy/rows.ts";
import { reopenedSince } from "./close.ts";
import { create } from "./create.ts";
import { type Desk, deskAt, fingerprint, isTrusted, Refusal } from "./desk.ts";
import { readKeys } from "./keys.ts";
import { dropLease } from "./leases.ts";
import { issueMarkIn, phaseLabel } from "./marks.ts";
import { type WorkPhase, workPhases } from "./operations.ts";
import { ownPost, post } from "./post.ts";
import { hasLanded, phaseBefore, phaseIssue, phaseOpener, readRows } from "./specs.ts";

/** Turning the setting on in an old repository must not use up the token's writes. */
const mostPerRun = 5;

/** The merged change that bears out `plan implemented`. The gate's statuses only say where to look. */
async function implementationOf({ session }: Desk, id: SpecId): Promise<number | undefined> {
  const { github, repo } = session;
  const completes = (move: RowMove): boolean => specKey(move.id) === specKey(id) && move.state === "plan implemented";
  const [recent, named] = await Promise.all([
    readMerged(repo, { since: github.now() - 7 * day }),
    mergedNaming(session, id),
  ]);
  const noted = recent.filter(({ status }) => memoIn(session, status)?.rows?.some(completes));
  for (const number of [...new Set([...noted.map((change) => change.number), ...named])].slice(0, 5)) {
    const [judged] = await gatherMerged(session, number);
    if (judged?.verdict.rows.some(completes)) return number;
  }
  return undefined;
}

async function proofOf(desk: Desk, id: SpecId, phase: WorkPhase): Promise<string | undefined> {
  if (phase !== "implementation") {
    return (await hasLanded(desk, id, phase)) ? `verified: the approved ${phase} is on the default branch` : undefined;
  }
  if (stateOf(await readRows(desk), id) !== "plan implemented") return undefined;
  const change = await implementationOf(desk, id);
  return change === undefined ? undefined : `verified: #${change} is merged`;
}

async function closeIfDone(desk: Desk, issue: Issue): Promise<string | undefined> {
  const { spec, phase } = issueMarkIn(issue) ?? {};
  if (!spec || !phase || !(isTrusted(desk, issue.by) || sameActor(issue.by, desk.self))) return undefined;
  const id = fingerprint("phase", spec, phase);
  const earlier = ownPost(desk, issue.comments, id);
  if (earlier && reopenedSince(issue, earlier)) return undefined;
  const proof = await proofOf(desk, spec, phase);
  if (proof === undefined) return undefined;
  if (!earlier)
    await post(desk, issue.number, { id, kind: "close" }, `The ${phase} of spec ${spec} has merged.`, [proof]);
  await closeIssue(desk.github, issue.number);
  await dropLease(desk, issue.number);
  return `Closed #${issue.number}: the ${phase} of spec ${spec} has merged.`;
}

/** Only the phase after the last one that has landed gets an issue. */
async function openIfDue(desk: Desk, id: SpecId, opened: (key: string) => boolean): Promise<string | undefined> {
  const state = stateOf(await readRows(desk), id);
  for (const phase of isTerminal(state) ? [] : workPhases.toReversed()) {
    const op = phaseIssue(id, phase);
    if (opened(op.key)) return undefined;
    if (!reaches(state, `${phaseBefore(phase)} approved`) || !(await hasLanded(desk, id, phaseBefore(phase)))) continue;
    const { issue, changed } = await create(desk, op, { patient: false });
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
    const desk = await deskAt(session, phaseOpener);
    if (session.repo.specs.size === 0) return advance;
    const [open, opened] = await Promise.all([
      readIssues(desk.github, { state: "OPEN", label: phaseLabel, comments: true }),
      readKeys(desk),
    ]);
    const steps = [
      ...open.map((issue) => () => closeIfDone(desk, issue)),
      ...[...session.repo.specs.keys()].map((id) => () => openIfDue(desk, id, opened)),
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
