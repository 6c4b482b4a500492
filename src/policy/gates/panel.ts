import type { Case } from "../case.ts";
import { teamRecords } from "../delegations.ts";
import { blocked, type Finding } from "../finding.ts";
import { isClean, tally } from "../panels.ts";

export function panelGate({ change, trust, kind, policy }: Case): Finding[] {
  const latest = teamRecords(change, trust, "panel").at(-1);
  const result = latest && tally(latest.record, kind.highestPhase, policy);
  if (result === undefined || isClean(result)) return [];
  return [blocked("panel", { code: "panel-unclean", tally: result }, { approved: "passes" })];
}
