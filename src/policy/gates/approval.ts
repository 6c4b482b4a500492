import { alwaysNeedsHuman, type Case, humansOnly } from "../case.ts";
import { isNewPlan, retentionTargets } from "../delegations.ts";
import { blocked, type Finding, type Reason } from "../finding.ts";
import { distinctSpecs, hasPhase } from "../kind.ts";
import { type RowState, reaches, stateOf } from "../rows.ts";
import { whyAttended } from "../unattended.ts";

/** A row that says approved although the file has not landed and no approval was ever given on this change. */
function bareRow({ kind, rows, specs, signals, delegation }: Case): RowState | undefined {
  if (delegation !== undefined || signals.some(({ flaw }) => flaw !== "untrusted")) return undefined;
  const work = kind.phaseWork.find(
    ({ id, highest }) => reaches(stateOf(rows, id), `${highest} approved`) && !hasPhase(specs, id, highest),
  );
  return work && stateOf(rows, work.id);
}

/** A panel's or a retention's record answers for the spec's files, at any size, and for none of these. */
const beyondRecords: Reason["code"][] = ["bot-finding", "release", "own-evidence"];

export function approvalGate(facts: Case): Finding[] {
  const { kind, agent } = facts;
  const reasons = whyAttended(facts);
  const needsHuman = (reason: Reason): Finding => blocked("approval", reason, { approved: "passes" });
  if (kind.specFiles.length > 0) {
    const others = reasons.filter(({ code }) => beyondRecords.includes(code));
    const reason = {
      code: "touches-spec",
      ids: distinctSpecs(kind.specFiles.map(({ id }) => id)),
      phase: kind.highestPhase,
      delegable:
        (isNewPlan(kind, facts.specs) || retentionTargets(kind, facts.specs).length > 0) &&
        others.length === 0 &&
        !humansOnly(facts) &&
        !facts.untrusted,
      bareRow: bareRow(facts),
    } as const;
    return [blocked("approval", reason, { approved: "passes", takes: "delegated" }), ...others.map(needsHuman)];
  }
  if (facts.humanApproval === "agents" && agent) reasons.unshift({ code: "agent-wrote", name: agent.name });
  if (reasons.length === 0 && alwaysNeedsHuman(facts)) reasons.push({ code: "everything-needs-approval" });
  return reasons.map(needsHuman);
}
