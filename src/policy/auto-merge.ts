import { botMayMerge } from "./handover.ts";
import { predatesDoubt } from "./objections/doubts.ts";
import { passes, type Verdict } from "./verdict.ts";

function mayStayOn(verdict: Verdict): boolean {
  const { facts, outcome, handovers } = verdict;
  const by = facts?.change.autoMergeBy;
  if (facts === undefined || by === undefined) return true;
  if (facts.trust(by) === "human") return passes(verdict) && !predatesDoubt(facts, handovers);
  return outcome === "handover" && botMayMerge(facts) && handovers.every(({ code }) => code === "auto-merge-off");
}

/** At a green status GitHub merges any change at that head, on the say-so of whoever enabled its auto-merge. */
export function withAutoMerge(twins: Verdict[]): Verdict[] {
  if (!twins.some(passes)) return twins;
  return twins.map((twin) => (mayStayOn(twin) ? twin : { ...twin, endsAutoMerge: true }));
}
