import type { Case } from "../case.ts";
import { valueOr } from "../fact.ts";
import { blocked, type Finding } from "../finding.ts";

/** `stops` are the other gates' findings that no approval has lifted. */
export function pinGate({ change, signals, approvals, delegation, differences }: Case, stops: Finding[]): Finding[] {
  if (approvals.length > 0 || !stops.some(({ state, approved }) => state === "blocked" && approved)) return [];
  const signal = signals.findLast(({ flaw }) => flaw === undefined);
  if (signal?.pin !== undefined) {
    const paths = valueOr(differences.get(signal.pin), undefined);
    const reason = { code: "stale-pin", by: signal.by.login, how: signal.how, pin: signal.pin, paths } as const;
    return [blocked("pin", reason, { approved: "passes" })];
  }
  if (delegation === undefined || delegation.pin === change.head) return [];
  const reason = { code: "stale-pin", by: delegation.agent, how: delegation.how, pin: delegation.pin } as const;
  return [blocked("pin", reason, { approved: "passes", takes: "delegated" })];
}
