// Commits carry their history: a change answers for the other changes whose unmerged commits it contains.
import type { Case } from "./case.ts";
import { closingsOf } from "./closings.ts";
import { valueOr } from "./fact.ts";
import type { Facts } from "./facts.ts";
import { blocked, type Finding, type Reason } from "./finding.ts";
import { remarks } from "./objections/doubts.ts";
import type { Verdict } from "./verdict.ts";

const terms = { approved: "passes", takes: "head-naming" } as const;

function inheritedFrom({ facts, stops, number }: Verdict, open: boolean): Finding[] {
  const unread = stops.find(({ gate, approved }) => gate === "facts" && !approved);
  if (unread) return [unread];
  const held = stops.some(({ gate }) => gate === "hold");
  if (open && held && !facts?.untrusted) return [blocked("hold", { code: "origin-held", number })];
  const closer = open || facts === undefined ? undefined : closingsOf(facts.change).at(-1)?.by;
  const unanswered = !open && facts !== undefined && remarks(facts).length > 0;
  if (held || unanswered || (closer && facts?.isWriter(closer)))
    return [blocked("approval", { code: "origin-rejected", number }, terms)];
  const lacks = stops.some(({ gate, approved }) => gate === "cancelled" || (approved && gate !== "evidence"));
  return lacks ? [blocked("approval", { code: "origin-unapproved", number }, terms)] : [];
}

export function originFindings({ origins }: Case, judge: (facts: Facts) => Verdict): Finding[] {
  if (!origins.known) return [blocked("facts", { code: "unreadable", problem: origins.problem })];
  return origins.value.flatMap(({ facts, open }) => inheritedFrom(judge(facts), open));
}

/** Merging it would land those changes too. */
export function stacked({ origins }: Case): Reason[] {
  const numbers = valueOr(origins, []).flatMap(({ open, facts }) => (open ? [facts.change.number] : []));
  return numbers.length === 0 ? [] : [{ code: "stacked", numbers }];
}
