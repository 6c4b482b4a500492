import { blocked, waiting } from "./finding.ts";
import { passes, stopped, type Verdict } from "./verdict.ts";

export function groupByHead<T extends { head: string }>(changes: readonly T[]): T[][] {
  const groups = new Map<string, T[]>();
  for (const change of changes) groups.set(change.head, [...(groups.get(change.head) ?? []), change]);
  return [...groups.values()];
}

/** A change that could not be read might be trusted, so it keeps its say. */
function hasSay({ facts }: Verdict): boolean {
  return facts === undefined || facts.strangers.every((actor) => facts.trust(actor) === "unknown");
}

/** Open changes at one head share one status: whichever of them is green would let the others be merged by hand. */
export function amongTwins(twins: Verdict[]): Verdict[] {
  const stopper = twins.find((twin) => hasSay(twin) && !passes(twin));
  if (stopper === undefined) return twins;
  const finding = (stopper.outcome === "waiting" ? waiting : blocked)("hold", {
    code: "twin-stopped",
    number: stopper.number,
  });
  return twins.map((twin) => (passes(twin) ? stopped(twin, [finding]) : twin));
}

/** The twin whose verdict the shared status shows. */
export function speaker(twins: Verdict[]): Verdict | undefined {
  return twins.find(hasSay) ?? twins.find(passes) ?? twins[0];
}
