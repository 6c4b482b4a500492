import type { Case } from "../case.ts";
import { blocked, type Finding } from "../finding.ts";
import { specKey } from "../rows.ts";
import { workedOn } from "./cancelled.ts";

function problemsWith({ kind, record, specs, rows }: Case): string[] {
  if (record?.kind === "rows") {
    return workedOn(kind).flatMap((id) => {
      const row = rows.get(specKey(id));
      return row?.kind === "damaged" ? [row.problem] : [];
    });
  }
  // Where there is no wiki there is no row that could cancel a spec, or make a number in a title into one.
  const needsRow =
    record?.kind === "missing"
      ? kind.phaseWork.length + kind.implemented.length > 0
      : workedOn(kind).length > 0 || kind.claims.some((id) => !specs.has(specKey(id)));
  return needsRow ? [record?.problem ?? "It has not been read."] : [];
}

export function recordGate(facts: Case): Finding[] {
  return problemsWith(facts).map((problem) => blocked("record", { code: "record-unavailable", problem }));
}
