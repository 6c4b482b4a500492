import { type RecordOf, severities } from "./records.ts";
import type { Phase } from "./rows.ts";
import type { Settings } from "./settings.ts";

export type Panels = Record<string, number>;
type PanelRecord = Pick<RecordOf<"panel">, "reviewers" | "findings">;

export interface Tally {
  short: { panel: string; has: number; needs: number }[];
  blocking: PanelRecord["findings"];
}

const widths = { light: 1, standard: 3, thorough: 5 };

/** `phase` is the change's highest. Without one, it is reviewed as an implementation. */
export function panelsFor(phase: Phase | undefined, { reviewPanel }: Settings): Panels {
  const width = widths[reviewPanel];
  if (phase === "spec") return { product: width, technical: width };
  return { technical: phase === undefined && reviewPanel === "standard" ? 5 : width, devex: width };
}

export function tally(record: PanelRecord, phase: Phase | undefined, settings: Settings): Tally {
  const sizes = new Map(Object.entries(record.reviewers));
  const floor = severities.indexOf(settings.reviewBlockingSeverity);
  return {
    short: Object.entries(panelsFor(phase, settings))
      .map(([panel, needs]) => ({ panel, needs, has: sizes.get(panel) ?? 0 }))
      .filter(({ has, needs }) => has < needs),
    blocking: record.findings.filter(
      ({ panel, severity, votes }) => severities.indexOf(severity) >= floor && votes * 2 >= (sizes.get(panel) ?? 0),
    ),
  };
}

export function isClean({ short, blocking }: Tally): boolean {
  return short.length === 0 && blocking.length === 0;
}
