import type { Case } from "../case.ts";
import { type Check, statusContext } from "../change.ts";
import type { BranchRules } from "../facts.ts";
import { blocked, type Finding, waiting } from "../finding.ts";
import { hour, minute } from "../heads.ts";
import { gateMerges } from "../trust.ts";

export { statusContext };

type Required = BranchRules["requiredChecks"][number];

function sameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

function requiredChecks({ policy, rules }: Case): Required[] {
  const all = [...policy.requiredChecks.map((name) => ({ name })), ...rules.requiredChecks];
  return all.filter(({ name }) => !sameName(name, statusContext));
}

/** A status does not say which App posted it, so GitHub is left to enforce that part of its own rule. */
function satisfies(check: Check, { name, app }: Required): boolean {
  return sameName(check.name, name) && (app === undefined || check.app === undefined || check.app === app);
}

/** GitHub holds the merge until the required checks pass, so where the gate does not merge it need not watch them. */
export function leavesChecksToGitHub(facts: Case): boolean {
  const { policy, roster, rules } = facts;
  const required = requiredChecks(facts);
  const enforced = required.every(({ name }) => rules.requiredChecks.some((rule) => sameName(rule.name, name)));
  return policy.checks === "required" && !gateMerges(policy, roster) && required.length > 0 && enforced;
}

/** The latest attempt of each check that counts. A required check cannot be ignored. */
export function countedChecks(facts: Case): Check[] {
  const required = requiredChecks(facts);
  const latest = new Map<string, Check>();
  for (const check of facts.change.checks.toSorted((a, b) => a.attempt - b.attempt)) {
    const { checks, ignoredChecks } = facts.policy;
    const ignored = checks === "required" || ignoredChecks.some((name) => sameName(name, check.name));
    if (check.own || sameName(check.name, statusContext)) continue;
    if (!ignored || required.some((each) => satisfies(check, each)))
      latest.set(`${check.source}\n${check.name}`, check);
  }
  return [...latest.values()];
}

export function checksGate(facts: Case): Finding[] {
  // Someone who may bypass the rules can merge past them.
  if (leavesChecksToGitHub(facts) && facts.change.merge === undefined) return [];
  const checks = countedChecks(facts);
  const required = requiredChecks(facts);
  const namesOf = (items: { name: string }[]): string[] => [...new Set(items.map(({ name }) => name))];
  const failed = namesOf(checks.filter(({ state }) => state === "failure"));
  const running = namesOf(checks.filter(({ state }) => state === "running"));
  const missing = namesOf(required.filter((each) => !checks.some((check) => satisfies(check, each))));
  const overdue = facts.headAge >= hour;

  const findings: Finding[] = [];
  if (failed.length > 0) findings.push(blocked("checks", { code: "checks-failed", names: failed }));
  if (missing.length > 0) {
    findings.push((overdue ? blocked : waiting)("checks", { code: "checks-missing", names: missing, overdue }));
  }
  if (running.length > 0) findings.push(waiting("checks", { code: "checks-running", names: running }));
  const young = findings.length === 0 && required.length === 0 && facts.headAge < minute;
  return young ? [waiting("checks", { code: "young-head" })] : findings;
}
