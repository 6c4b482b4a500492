import type { Case } from "../case.ts";
import { blocked, type Finding } from "../finding.ts";
import { hasPhase } from "../kind.ts";
import { isCancelled, type Phase, reaches, type SpecId, specKey, stateOf } from "../rows.ts";

const parents: Partial<Record<Phase, Phase>> = { design: "spec", plan: "design" };

function requires({ specs, rows, record }: Case, id: SpecId, phase: Phase): Finding[] {
  const row = stateOf(rows, id);
  const onBranch = hasPhase(specs, id, phase);
  // `record` and `cancelled` already stop a change whose row cannot say yes or no.
  const rowSpeaks = record?.kind === "rows" && rows.get(specKey(id))?.kind !== "damaged" && !isCancelled(row);
  if (onBranch && (!rowSpeaks || reaches(row, `${phase} approved`))) return [];
  return [blocked("lineage", { code: "missing-phase", id, phase, onBranch, row }, { approved: "handover" })];
}

export function lineageGate(facts: Case): Finding[] {
  const ofPhases = facts.kind.phaseWork.flatMap(({ id, phases }) =>
    phases.flatMap((phase) => {
      const parent = parents[phase];
      return parent === undefined || phases.includes(parent) ? [] : requires(facts, id, parent);
    }),
  );
  return [...ofPhases, ...facts.kind.implemented.flatMap(({ id }) => requires(facts, id, "plan"))];
}
