import type { Case } from "../case.ts";
import { retentionTargets } from "../delegations.ts";
import { valueOr } from "../fact.ts";
import { blocked, type Finding } from "../finding.ts";
import { isTerminal, specKey, stateOf } from "../rows.ts";

export function retentionGate({ kind, specs, rows, terminal }: Case): Finding[] {
  if (kind.title.type !== "retention") return [];
  const targets = retentionTargets(kind, specs);
  if (targets.length === 0) return [blocked("retention", { code: "retention-does-more" }, { approved: "passes" })];
  return targets
    .filter((id) => !isTerminal(stateOf(rows, id)) || !valueOr(terminal.get(specKey(id)), false))
    .map((id) => blocked("retention", { code: "not-terminal", id }, { approved: "passes" }));
}
