import type { Case } from "./case.ts";
import type { Delegation } from "./delegations.ts";
import { type Finding, gateIds, type Reason } from "./finding.ts";
import type { Progress } from "./requirements.ts";
import type { RowMove } from "./rows.ts";
import type { Signal } from "./signals.ts";

export type Outcome = "merged" | "handover" | "waiting" | "blocked" | "ready" | "ignored";

/** The one result that feeds the status, the comment, the summary and the terminal. */
export interface Verdict {
  number: number;
  head: string;
  outcome: Outcome;
  /** What stops it, the main reason first. For a merged change, what would have. */
  stops: Finding[];
  /** Why a human must press merge, once nothing stops it. */
  handovers: Reason[];
  /** What it takes to approve it, the count first. Empty where it needs no approval. */
  requirements: Progress[];
  /** What covers the head, once enough do. It was re-verified if its pin is another commit. */
  approval?: Signal | Delegation;
  /** The rows that the change calls for, whether or not they already read so. */
  rows: RowMove[];
  /** For a merged change: a trusted human merged it, or nothing stopped it. */
  authorised?: boolean;
  /** For a change behind others in the merge queue: its verdict once they have landed. */
  later?: Verdict;
  /** GitHub's auto-merge must be turned off before the head's status goes green. */
  endsAutoMerge?: boolean;
  /** Absent when the change could not be read, or is ignored. */
  facts?: Case;
}

export function stopped(verdict: Verdict, findings: Finding[]): Verdict {
  const rank = ({ state, gate }: Finding): number => gateIds.indexOf(gate) + (state === "waiting" ? gateIds.length : 0);
  const stops = [...verdict.stops, ...findings].sort((a, b) => rank(a) - rank(b));
  return { ...verdict, stops, outcome: stops[0]?.state ?? verdict.outcome };
}

export function handedOver(verdict: Verdict, reason: Reason): Verdict {
  return { ...verdict, outcome: "handover", handovers: [reason, ...verdict.handovers] };
}

export function passes({ outcome }: Verdict): boolean {
  return outcome === "ready" || outcome === "handover";
}

export function stopsFor({ stops }: Verdict, ...codes: Reason["code"][]): boolean {
  return stops.some(({ reason }) => codes.includes(reason.code));
}

export function handsOverFor({ handovers }: Verdict, ...codes: Reason["code"][]): boolean {
  return handovers.some(({ code }) => codes.includes(code));
}

export function bareVerdict({ number, head }: Pick<Verdict, "number" | "head">, outcome: Outcome): Verdict {
  return { number, head, outcome, stops: [], handovers: [], requirements: [], rows: [] };
}

/** A merged change that needed an approval and had none. */
export function mergedUnapproved({ outcome, stops }: Verdict): boolean {
  return outcome === "merged" && stops.some(({ approved }) => approved !== undefined);
}
