import type { Case } from "../case.ts";
import { sameContent } from "../contents.ts";
import { isVoided, teamRecords } from "../delegations.ts";
import { blocked, type Finding, waiting } from "../finding.ts";
import { day } from "../heads.ts";
import { isClean, tally } from "../panels.ts";
import { seenOn } from "../seen.ts";

const terms = { approved: "passes" } as const;

export function panelGate(facts: Case): Finding[] {
  const { change, trust, kind, policy, headAge, roster, delegation } = facts;
  const latest = teamRecords(change, trust, "panel").at(-1);
  const voided = isVoided(change, { trust, app: roster.app }, "panel", latest?.at ?? 0);
  if (voided || (latest?.at ?? 0) < (seenOn(facts).panel ?? 0))
    return [blocked("panel", { code: "panel-voided" }, terms)];
  if (latest === undefined) return [];
  const result = tally(latest.record, kind.highestPhase, policy);
  if (isClean(result)) {
    // Where the panel is the approval, `pin` says that it is for an earlier head.
    const stale = delegation === undefined && !sameContent(facts, latest.record.head);
    return stale ? [blocked("panel", { code: "panel-stale" }, terms)] : [];
  }
  if (latest.record.due && result.blocking.length === 0) {
    const overdue = headAge >= day;
    return [(overdue ? blocked : waiting)("panel", { code: "panel-due", overdue }, terms)];
  }
  return [blocked("panel", { code: "panel-unclean", tally: result }, terms)];
}
