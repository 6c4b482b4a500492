import type { Case } from "../case.ts";
import { sameActor } from "../change.ts";
import type { Result } from "../check-results.ts";
import { blocked, type Finding, waiting } from "../finding.ts";
import { hour } from "../heads.ts";
import { leavesChecksToGitHub } from "./checks.ts";

/** `pull_request_target` runs the base's code, and a review starts no test. An App does not vouch for its own work,
 * and a hidden one may be that App. */
function testsTheChange({ authors }: Case, { run, by }: Result): boolean {
  if (/^pull_request_(target|review)/.test(run?.event ?? "")) return false;
  const apps = authors.filter(({ kind }) => kind === "bot");
  return by === undefined || !apps.some((app) => by.kind === "ghost" || sameActor(app, by));
}

const unsettled: Result["state"][] = ["running", "held", "failure", "cancelled", "broken"];

export function evidenceGate(facts: Case): Finding[] {
  const { results } = facts;
  const passed = results.some((result) => result.state === "success" && testsTheChange(facts, result));
  if (passed || leavesChecksToGitHub(facts)) return [];
  const overdue = facts.headAge >= hour && !results.some(({ state }) => unsettled.includes(state));
  return [(overdue ? blocked : waiting)("evidence", { code: "no-evidence", overdue }, { approved: "passes" })];
}
