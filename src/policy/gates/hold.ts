import type { Case } from "../case.ts";
import { blocked, type Finding } from "../finding.ts";
import { objectionsTo } from "../objections/all.ts";
import { whyItStands } from "../objections/objection.ts";

export function holdGate(facts: Case): Finding[] {
  const reasons = objectionsTo(facts).flatMap((objection) => whyItStands(facts, objection) ?? []);
  return [...new Map(reasons.map((reason) => [JSON.stringify(reason), blocked("hold", reason)])).values()];
}
