import type { Case } from "../case.ts";
import { blocked, type Finding, waiting } from "../finding.ts";
import { hour } from "../heads.ts";
import { countedChecks, leavesChecksToGitHub } from "./checks.ts";

export function evidenceGate(facts: Case): Finding[] {
  const states = countedChecks(facts).map(({ state }) => state);
  if (states.includes("success") || leavesChecksToGitHub(facts)) return [];
  const overdue = facts.headAge >= hour && !states.includes("running") && !states.includes("failure");
  return [(overdue ? blocked : waiting)("evidence", { code: "no-evidence", overdue }, { approved: "passes" })];
}
