import type { Case } from "../case.ts";
import { statusContext } from "../change.ts";
import { sameName } from "../check-names.ts";
import { isDropped, type Required, type Result, requiredChecks, satisfies } from "../check-results.ts";
import { blocked, type Finding, waiting } from "../finding.ts";
import { hour, minute } from "../heads.ts";
import { gateMerges, isAdmin } from "../trust.ts";

export { statusContext };

/** GitHub stops a hosted job after this long. */
export const longestCheck: number = 6 * hour;

/** GitHub holds the merge until the required checks pass, so where the gate does not merge it need not watch them. */
export function leavesChecksToGitHub(facts: Case): boolean {
  const { policy, roster, rules } = facts;
  const required = requiredChecks(facts);
  const enforced = required.every(({ name }) => rules.requiredChecks.some((rule) => sameName(rule.name, name)));
  return policy.checks === "required" && !gateMerges(policy, roster) && required.length > 0 && enforced;
}

function namesOf(items: { name: string }[]): string[] {
  return [...new Set(items.map(({ name }) => name))];
}

/** The required checks that have not reported. */
function unreported(facts: Case): Finding[] {
  const { results, approvals, roster, repair } = facts;
  const byAdmin = repair !== undefined || approvals.some(({ by, namesHead }) => namesHead && isAdmin(by, roster));
  const reportsOf = (check: Required): Result[] => results.filter((result) => satisfies(result, check));
  // Another event's run that skips it too has tested nothing either.
  const isOwed = (states: Result["state"][]): boolean =>
    states.length === 0 ||
    (states.includes("draft") && states.every((state) => state === "draft" || state === "skipped"));
  const owed = requiredChecks(facts).filter(
    (check) => isOwed(reportsOf(check).map(({ state }) => state)) && !(byAdmin && isDropped(facts, check.name)),
  );
  const missing = owed.filter((check) => reportsOf(check).length === 0);
  const skipped = namesOf(owed.filter((check) => !missing.includes(check)));
  const dropped = missing.every((check) => isDropped(facts, check.name));
  const overdue = facts.headAge >= hour && !results.some(({ state }) => state === "running");
  const stop = overdue ? blocked : waiting;
  return [
    ...(missing.length > 0
      ? [stop("checks", { code: "checks-missing", names: namesOf(missing), overdue, dropped })]
      : []),
    ...(skipped.length > 0 ? [stop("checks", { code: "checks-skipped", names: skipped }, { approved: "passes" })] : []),
  ];
}

const stopCodes = [
  ["failure", "checks-failed"],
  ["broken", "runs-broken"],
  ["cancelled", "checks-cancelled"],
] as const;

function unfinished({ results, now }: Case): Finding[] {
  const running = results.filter(({ state }) => state === "running");
  const stuck = running.filter(({ startedAt }) => now - startedAt > longestCheck);
  if (stuck.length > 0) return [blocked("checks", { code: "checks-stuck", names: namesOf(stuck) })];
  return running.length > 0 ? [waiting("checks", { code: "checks-running", names: namesOf(running) })] : [];
}

export function checksGate(facts: Case): Finding[] {
  // Someone who may bypass the rules can merge past them.
  if (leavesChecksToGitHub(facts) && facts.change.merge === undefined) return [];
  const inState = (wanted: Result["state"]): Result[] => facts.results.filter(({ state }) => state === wanted);
  const held = inState("held");
  const findings = [
    ...stopCodes.flatMap(([state, code]) => {
      const names = namesOf(inState(state));
      return names.length > 0 ? [blocked("checks", { code, names })] : [];
    }),
    ...(held.length > 0 ? [blocked("checks", { code: "runs-held", names: namesOf(held), run: held[0]?.run?.id })] : []),
    ...unreported(facts),
    ...unfinished(facts),
  ];
  const young = findings.length === 0 && requiredChecks(facts).length === 0 && facts.headAge < minute;
  return young ? [waiting("checks", { code: "young-head" })] : findings;
}
