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
  // With neither a wiki nor a spec, the number in `fix(404): …` is only a number.
  const usesSpecs = record?.kind !== "missing" || specs.size > 0;
  const needsRow = workedOn(kind).length > 0 || (usesSpecs && kind.claims.some((id) => !specs.has(specKey(id))));
  return needsRow ? [record?.problem ?? "It has not been read."] : [];
}

export function recordGate(facts: Case): Finding[] {
  return problemsWith(facts).map((problem) => blocked("record", { code: "record-unavailable", problem }));
}
