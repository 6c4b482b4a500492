import type { Case } from "../case.ts";
import { onlyOnePlan, retentionTargets } from "../delegations.ts";
import { blocked, type Finding } from "../finding.ts";
import { distinctSpecs, hasPhase } from "../kind.ts";
import { isUnnumberedPhase } from "../paths.ts";
import { type RowState, reaches, stateOf } from "../rows.ts";

/** A row that says approved although the file has not landed and no approval was ever given on this change. */
function bareRow({ kind, rows, specs, signals, delegation }: Case): RowState | undefined {
  if (delegation !== undefined || signals.some(({ flaw }) => flaw !== "untrusted")) return undefined;
  const work = kind.phaseWork.find(
    ({ id, highest }) => reaches(stateOf(rows, id), `${highest} approved`) && !hasPhase(specs, id, highest),
  );
  return work && stateOf(rows, work.id);
}

export function approvalGate(facts: Case): Finding[] {
  const { kind, policy, change, trust } = facts;
  const everything = policy.humanApproval === "all";
  if (kind.specFiles.length > 0) {
    const reason = {
      code: "touches-spec",
      ids: distinctSpecs(kind.specFiles.map(({ id }) => id)),
      phase: kind.highestPhase,
      delegable:
        (onlyOnePlan(kind) || retentionTargets(kind, facts.specs).length > 0) && !everything && !facts.untrusted,
      bareRow: bareRow(facts),
    } as const;
    return [blocked("approval", reason, { approved: "passes", takes: "delegated" })];
  }
  const paths = kind.paths.filter(isUnnumberedPhase);
  if (paths.length > 0) return [blocked("approval", { code: "unnumbered-spec", paths }, { approved: "passes" })];
  if (trust(change.author) === "team" && kind.title.type === "feat" && kind.implemented.length === 0) {
    return [blocked("approval", { code: "feature-without-spec" }, { approved: "passes" })];
  }
  return everything ? [blocked("approval", { code: "everything-needs-approval" }, { approved: "passes" })] : [];
}
