import type { Case } from "../case.ts";
import { valueOr } from "../fact.ts";
import { blocked, type Finding } from "../finding.ts";
import { hasPhase } from "../kind.ts";
import { isCancelled, type Phase, phases, reaches, type SpecId, specKey, stateOf } from "../rows.ts";

function requires({ specs, rows, record, unsettled }: Case, id: SpecId, phase: Phase): Finding[] {
  const row = stateOf(rows, id);
  const onBranch = hasPhase(specs, id, phase);
  // `record` and `cancelled` already stop a change whose row cannot say yes or no.
  const rowSpeaks = record?.kind === "rows" && rows.get(specKey(id))?.kind !== "damaged" && !isCancelled(row);
  if (onBranch && (!rowSpeaks || reaches(row, `${phase} approved`))) {
    const merges = valueOr(unsettled?.get(specKey(id)), []);
    const merge = merges.find((each) => phases.indexOf(each.phase) <= phases.indexOf(phase));
    return merge ? [blocked("lineage", { code: "phase-unsettled", id, ...merge }, { approved: "handover" })] : [];
  }
  return [blocked("lineage", { code: "missing-phase", id, phase, onBranch, row }, { approved: "handover" })];
}

/** The earlier phases that a change builds on, and does not bring itself. */
export function parentsOf({ kind: { phaseWork, implemented }, layout, specs }: Case): { id: SpecId; phase: Phase }[] {
  const ofPhases = phaseWork.flatMap(({ id, phases: own }) => {
    const has = phases.filter(
      (phase) => phase !== layout.optional || own.includes(phase) || hasPhase(specs, id, phase),
    );
    const parents = own.flatMap((phase) => has[has.indexOf(phase) - 1] ?? []);
    return parents.filter((phase) => !own.includes(phase)).map((phase) => ({ id, phase }));
  });
  return [...ofPhases, ...implemented.map(({ id }) => ({ id, phase: "plan" as const }))];
}

export function lineageGate(facts: Case): Finding[] {
  return parentsOf(facts).flatMap(({ id, phase }) => requires(facts, id, phase));
}
