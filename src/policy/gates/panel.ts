import type { Case } from "../case.ts";
import { teamRecords } from "../delegations.ts";
import { blocked, type Finding, waiting } from "../finding.ts";
import { day } from "../heads.ts";
import { isClean, tally } from "../panels.ts";

export function panelGate({ change, trust, kind, policy, headAge }: Case): Finding[] {
  const latest = teamRecords(change, trust, "panel").at(-1);
  const result = latest && tally(latest.record, kind.highestPhase, policy);
  if (result === undefined || isClean(result)) return [];
  if (latest?.record.due && result.blocking.length === 0) {
    const overdue = headAge >= day;
    return [(overdue ? blocked : waiting)("panel", { code: "panel-due", overdue }, { approved: "passes" })];
  }
  return [blocked("panel", { code: "panel-unclean", tally: result }, { approved: "passes" })];
}
