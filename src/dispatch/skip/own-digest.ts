// Tells from a glance whether a change has moved since its verdict.

import type { Evaluation } from "../../evaluate/evaluation.ts";
import { digest, type Memo } from "../../evaluate/memo.ts";
import { isGateComment, rosterOf, type Session } from "../../evaluate/session.ts";
import { checkState, type GateStatus } from "../../github/pulls/checks.ts";
import { type Glance, movesShown } from "../../github/pulls/glance.ts";
import { placeOf } from "../../policy/branch-updates.ts";
import { eventsOf, statusContext } from "../../policy/change.ts";
import { leavesChecksToGitHub } from "../../policy/gates/checks.ts";
import { trustUnder } from "../../policy/trust.ts";
import { passes, stopsFor, type Verdict } from "../../policy/verdict.ts";

type Saw = NonNullable<Memo["saw"]>;

/** While every running check counts, nothing can come of one of them passing until they all have. */
function checksSeen(verdict: Verdict): Saw["checks"] {
  const { facts } = verdict;
  if (facts !== undefined && leavesChecksToGitHub(facts)) return "none";
  if (facts === undefined || !stopsFor(verdict, "checks-running")) return "all";
  if (facts.policy.checks === "required" || facts.policy.ignoredChecks.length > 0) return "all";
  const counted = new Set<object>(facts.results);
  const uncounted = facts.change.checks.filter((check) => !counted.has(check) && check.name !== statusContext);
  return uncounted.some(({ state }) => state === "running") ? "all" : "until-done";
}

export function sawOf(session: Session, lead: Evaluation, twins: Evaluation[]): Saw {
  const comments = twins.flatMap(({ reading }) => (reading ? eventsOf(reading.change, "comment") : []));
  const passed = ({ verdict }: Evaluation): boolean =>
    passes(verdict) || verdict.facts?.testMerge !== undefined || placeOf(verdict) !== undefined;
  const showsLess = ({ glance, verdict }: Evaluation): boolean =>
    glance.moves.count > movesShown || (verdict.facts?.change.threads.length ?? 0) > 0;
  return {
    checks: checksSeen(lead.verdict),
    mergeability: lead.glance.mergeability,
    passed: twins.some(passed) || undefined,
    closer: twins.some(showsLess) || undefined,
    comment: Math.max(0, ...comments.filter((each) => !isGateComment(session, each)).map(({ id }) => id)) || undefined,
  };
}

function checksTrace(checks: Glance["checks"], seen: Saw["checks"]): unknown {
  const count = (some: Glance["checks"]): number => some.reduce((sum, each) => sum + each.count, 0);
  const inState = (wanted: string): number => count(checks.filter(({ state }) => checkState(state) === wanted));
  // A new check run can replace one that never ends.
  const runs = count(checks.filter(({ status }) => status === undefined));
  if (seen === "until-done" && inState("running") > 0)
    return [runs, inState("failure") + inState("cancelled"), inState("held")];
  return seen === "none" ? undefined : checks.map((each) => JSON.stringify(each)).sort();
}

/** No rule reads what a bot outside the team writes, and such bots write at every push. */
function commentsTrace(session: Session, { latestComments, commentCount }: Glance, saw: Saw): unknown {
  const trust = trustUnder(session.repo.settings, rosterOf(session));
  const own = latestComments.find((comment) => isGateComment(session, comment));
  const others = latestComments.filter((comment) => comment !== own);
  const unheard = others.filter(({ by }) => by.kind === "bot" && trust(by) === "untrusted");
  const added = unheard.filter(({ id }) => id > (saw.comment ?? 0));
  // With none to show, the oldest in view tells whether one could have slipped by unseen.
  const oldest = commentCount > latestComments.length ? others.at(-1) : undefined;
  const latest = others.find((comment) => !unheard.includes(comment)) ?? oldest;
  return [commentCount - added.length, own?.body, latest?.id, latest?.updatedAt];
}

/** Everything in a glance counts, but for what the gate's own writes or a push to the base would change. */
function traceOf(session: Session, glance: Glance, saw: Saw): unknown[] {
  const { status, updatedAt, mergeability, testMerge, checks, latestComments, commentCount, closer, ...rest } = glance;
  return [rest, commentsTrace(session, glance, saw), checksTrace(checks, saw.checks), saw.closer && closer];
}

export function ownDigest(
  session: Session,
  twins: Glance[],
  saw: Saw,
  { state, description }: Pick<GateStatus, "state" | "description">,
): string {
  return digest(
    twins.map((glance) => traceOf(session, glance, saw)),
    state,
    description,
  );
}

/** GitHub computes it again at every push to the base, which by itself is no news. */
export function mergeabilityMoved({ mergeability: now }: Glance, { mergeability: then, passed }: Saw): boolean {
  if (now === "computing" || now === then) return false;
  return passed === true || [now, then].some((state) => state === "conflict" || state === "computing");
}

/** What could give another change a hold, or take its approval away. The gate's own writes are not among it. */
export function othersTrace(session: Session, glance: Glance | undefined): unknown {
  if (glance === undefined) return undefined;
  const comments = glance.latestComments.filter((comment) => !isGateComment(session, comment));
  const own = glance.latestComments.length - comments.length;
  return [glance.head, glance.moves, glance.commentCount - own, comments[0]?.id, comments[0]?.updatedAt];
}
