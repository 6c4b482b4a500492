import type { Case } from "../case.ts";
import { blocked, type Finding, waiting } from "../finding.ts";

export function mergeableGate({ change }: Case): Finding[] {
  if (change.mergeability === "conflict") return [blocked("mergeable", { code: "conflict" })];
  return change.mergeability === "computing" ? [waiting("mergeable", { code: "computing" })] : [];
}
