import type { Loosening } from "./loosening.ts";
import type { Tally } from "./panels.ts";
import type { Phase, RowState, SpecId } from "./rows.ts";

/** In the order in which they are reported, so the first that stops a change is its main reason. */
export const gateIds = [
  "settings",
  "facts",
  "cancelled",
  "record",
  "trust",
  "pin",
  "protected-path",
  "hold",
  "identity",
  "lineage",
  "retention",
  "panel",
  "approval",
  "type",
  "mergeable",
  "checks",
  "evidence",
] as const;
export type GateId = (typeof gateIds)[number];

export interface TrustShift {
  gained: string[];
  lost: string[];
}

/** How an objection can be taken away. */
export type Override = "label" | "title" | "draft" | "closing" | "thread" | "edit" | "deletion";

/** Why a gate stops a change, or why a passing change is left to a human. `report/reasons.ts` puts each in words. */
export type Reason =
  | { code: "settings-unreadable" | "breaks-settings" | "unreadable" | "people-unknown"; problem: string }
  | { code: "record-unavailable" | "log-unreadable" | "refused"; problem: string }
  | { code: "too-many-files" | "test-merge-pending" | "log-lagging" | "row-pending" }
  | { code: "stranger"; logins: string[]; author: boolean }
  | { code: "protected"; paths: string[]; shift?: TrustShift; looser?: Loosening[] }
  | { code: "agent-wrote"; name?: string }
  | { code: "touches-spec"; ids: SpecId[]; phase?: Phase; delegable: boolean; bareRow?: RowState }
  | { code: "unnumbered-spec" | "misnamed-spec" | "spec-link" | "own-evidence"; paths: string[] }
  | { code: "phase-type"; type: string }
  | { code: "many-files"; count: number; most: number }
  | { code: "no-files" | "release" | "major-update" | "hold-title" | "panel-voided" | "panel-stale" }
  | { code: "bot-finding"; by: string; path: string }
  | { code: "spec-finished" | "spec-by-number"; id: SpecId }
  | { code: "redescribed"; by: string; id?: SpecId }
  | { code: "phase-unsettled"; id: SpecId; phase: Phase; number: number }
  | { code: "origin-held" | "origin-unapproved" | "origin-rejected"; number: number }
  | { code: "hold-comment" | "asked-to-wait"; by: string }
  | { code: "feature-without-spec" | "everything-needs-approval" | "unknown-type" }
  | { code: "stale-pin"; by: string; how: string; pin: string; paths?: string[] }
  | { code: "retitled"; by: string; from: string }
  | { code: "title-names-other"; named: SpecId[]; found: SpecId }
  | { code: "several-specs"; ids: SpecId[] }
  | { code: "id-taken"; id: SpecId; by: string }
  | { code: "missing-phase"; id: SpecId; phase: Phase; onBranch: boolean; row?: RowState }
  | { code: "spec-cancelled" | "not-terminal"; id: SpecId }
  | { code: "panel-unclean"; tally: Tally }
  | { code: "panel-due"; overdue: boolean }
  | { code: "retention-does-more" | "draft" }
  | { code: "hold-label"; name: string; by?: string }
  | { code: "open-thread"; by: string; path: string }
  | { code: "changes-requested"; by: string; dismissedBy?: string }
  | { code: "overridden"; what: Override; of: string; by?: string }
  | { code: "twin-stopped"; number: number }
  | { code: "checks-failed" | "checks-cancelled" | "runs-broken"; names: string[] }
  | { code: "checks-running" | "checks-stuck" | "checks-skipped"; names: string[] }
  | { code: "runs-held"; names: string[]; run?: number }
  | { code: "checks-missing"; names: string[]; overdue: boolean; dropped: boolean }
  | { code: "no-evidence"; overdue: boolean }
  | { code: "young-head" | "conflict" | "computing" | "behind" | "stale-test-merge" | "in-line" | "updating" }
  | { code: "human-wrote" | "before-install" | "auto-merge-off" | "queue-needs-app" | "dequeued" | "settings-repair" }
  | { code: "remark" | "reworded" | "description-waits"; by: string; at: number }
  | { code: "review-requested"; by: string; of?: string; at: number }
  | { code: "rules-want-review" | "no-agent" }
  | { code: "stacked"; numbers: number[] };

export interface Finding {
  gate: GateId;
  state: "blocked" | "waiting";
  reason: Reason;
  /** What a trusted human's approval of the head does about it. Absent: nothing. */
  approved?: "passes" | "handover";
  /** Which approvals will do, if not all. `unpushed` also admits those given before anyone else pushed. */
  takes?: "head-naming" | "unpushed" | "delegated";
}

type Terms = Pick<Finding, "approved" | "takes">;

export function blocked(gate: GateId, reason: Reason, terms: Terms = {}): Finding {
  return { gate, state: "blocked", reason, ...terms };
}

export function waiting(gate: GateId, reason: Reason, terms: Terms = {}): Finding {
  return { gate, state: "waiting", reason, ...terms };
}
