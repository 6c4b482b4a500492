import type { Case } from "../case.ts";
import { blocked, type Finding } from "../finding.ts";
import { distinctSpecs, type Kind } from "../kind.ts";
import { isCancelled, type SpecId, stateOf } from "../rows.ts";

/** The specs that a change adds to, edits or implements. */
export function workedOn({ specFiles, implemented }: Kind): SpecId[] {
  return distinctSpecs([...specFiles.filter(({ removed }) => !removed), ...implemented].map(({ id }) => id));
}

export function cancelledGate({ kind, rows }: Case): Finding[] {
  return workedOn(kind)
    .filter((id) => isCancelled(stateOf(rows, id)))
    .map((id) => blocked("cancelled", { code: "spec-cancelled", id }));
}
