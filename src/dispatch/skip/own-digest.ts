// Tells from a glance whether a change has moved since its verdict.
import type { Evaluation } from "../../evaluate/evaluation.ts";
import { digest, type Memo } from "../../evaluate/memo.ts";
import { isGateComment, type Session } from "../../evaluate/session.ts";
import { checkState, type GateStatus } from "../../github/pulls/checks.ts";
import { type Glance, movesShown } from "../../github/pulls/glance.ts";
import { placeOf } from "../../policy/branch-updates.ts";
import { statusContext } from "../../policy/change.ts";
import { countedChecks, leavesChecksToGitHub } from "../../policy/gates/checks.ts";
import { passes, stopsFor, type Verdict } from "../../policy/verdict.ts";

type Saw = NonNullable<Memo["saw"]>;

/** While every running check counts, nothing can come of one of them passing until they all have. */
function checksSeen(verdict: Verdict): Saw["checks"] {
  const { facts } = verdict;
  if (facts !== undefined && leavesChecksToGitHub(facts)) return "none";
  if (facts === undefined || !stopsFor(verdict, "checks-running")) return "all";
  const counted = new Set(countedChecks(facts));
  const uncounted = facts.change.checks.filter((check) => !counted.has(check) && check.name !== statusContext);
  return uncounted.some(({ state }) => state === "running") ? "all" : "until-done";
}

export function sawOf(lead: Evaluation, twins: Evaluation[]): Saw {
  const passed = ({ verdict }: Evaluation): boolean =>
    passes(verdict) || verdict.facts?.testMerge !== undefined || placeOf(verdict) !== undefined;
  const showsLess = ({ glance, verdict }: Evaluation): boolean =>
    glance.moves.count > movesShown || (verdict.facts?.change.threads.length ?? 0) > 0;
  return {
    checks: checksSeen(lead.verdict),
    mergeability: lead.glance.mergeability,
    passed: twins.some(passed) || undefined,
    closer: twins.some(showsLess) || undefined,
  };
}

function checksTrace(checks: Glance["checks"], seen: Saw["checks"]): unknown {
  const count = (wanted?: string): number =>
    checks.reduce((sum, { state, count }) => sum + (!wanted || checkState(state) === wanted ? count : 0), 0);
  if (seen === "until-done" && count("running") > 0) return [count(), count("failure"), count("success") > 0];
  return seen === "none" ? undefined : checks.map((each) => JSON.stringify(each)).sort();
}

/** Everything in a glance counts, but for what the gate's own writes or a push to the base would change. */
function traceOf(session: Session, glance: Glance, saw: Saw): unknown[] {
  const { status, updatedAt, mergeability, testMerge, checks, latestComments, closer, ...rest } = glance;
  const own = latestComments.find((comment) => isGateComment(session, comment));
  const other = latestComments.find((comment) => comment !== own);
  return [rest, own?.body, other?.id, other?.updatedAt, checksTrace(checks, saw.checks), saw.closer && closer];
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
