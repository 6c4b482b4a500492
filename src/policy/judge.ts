import { type Case, caseOf } from "./case.ts";
import type { Delegation } from "./delegations.ts";
import type { Facts } from "./facts.ts";
import { blocked, type Finding, type GateId, type Reason, waiting } from "./finding.ts";
import { approvalGate } from "./gates/approval.ts";
import { cancelledGate } from "./gates/cancelled.ts";
import { checksGate } from "./gates/checks.ts";
import { evidenceGate } from "./gates/evidence.ts";
import { factsGate, ownersUnknown } from "./gates/facts.ts";
import { holdGate } from "./gates/hold.ts";
import { identityGate } from "./gates/identity.ts";
import { lineageGate } from "./gates/lineage.ts";
import { mergeableGate } from "./gates/mergeable.ts";
import { panelGate } from "./gates/panel.ts";
import { pinGate } from "./gates/pin.ts";
import { protectedPathGate } from "./gates/protected-path.ts";
import { recordGate } from "./gates/record.ts";
import { retentionGate } from "./gates/retention.ts";
import { settingsGate } from "./gates/settings.ts";
import { trustGate } from "./gates/trust.ts";
import { typeGate } from "./gates/type.ts";
import { handoverReasons } from "./handover.ts";
import { approvedRows, implementedRows, isDue, openRows } from "./moves.ts";
import { originFindings } from "./origins.ts";
import { meets, type Progress, progressOf } from "./requirements.ts";
import type { Signal } from "./signals.ts";
import { bareVerdict, mergedUnapproved, stopped, stopsFor, type Verdict } from "./verdict.ts";

const gates: ((facts: Case) => Finding[])[] = [
  settingsGate,
  factsGate,
  cancelledGate,
  recordGate,
  trustGate,
  protectedPathGate,
  holdGate,
  (facts) => originFindings(facts, judge),
  identityGate,
  lineageGate,
  retentionGate,
  panelGate,
  approvalGate,
  typeGate,
  mergeableGate,
  checksGate,
  evidenceGate,
];

/** What every gate has against a change, before any approval is counted. */
export function findingsOf(facts: Case): Finding[] {
  return gates.flatMap((gate) => gate(facts));
}

function delegated({ delegation, change }: Case): Delegation | undefined {
  return delegation?.pin === change.head ? delegation : undefined;
}

function suffices(signal: Signal, { takes }: Finding): boolean {
  return signal.namesHead || (takes === "unpushed" ? !signal.afterPush : takes !== "head-naming");
}

function isLifted(facts: Case, finding: Finding): boolean {
  if (finding.approved === undefined) return false;
  const signals = facts.approvals.filter((signal) => suffices(signal, finding));
  return meets(facts, signals) || (finding.takes === "delegated" && !!delegated(facts));
}

/** Only an approval that would lift every finding counts towards these. */
function requirementsFor(facts: Case, findings: Finding[]): Progress[] {
  const needs = findings.filter(({ approved }) => approved !== undefined);
  const signals = facts.approvals.filter((signal) => needs.every((finding) => suffices(signal, finding)));
  return needs.length === 0 ? [] : progressOf(facts, signals);
}

const repairable: GateId[] = ["settings", "trust", "protected-path", "approval", "type", "evidence"];

function isRepaired({ repair }: Case, { gate, reason }: Finding): boolean {
  return repair !== undefined && (repairable.includes(gate) || reason.code === "people-unknown");
}

function weigh(facts: Case, findings: Finding[]): { stops: Finding[]; handovers: Reason[] } {
  const lifted = findings.filter((finding) => isLifted(facts, finding));
  const unlifted = findings.filter((finding) => !lifted.includes(finding));
  const handovers = lifted.filter(({ approved }) => approved === "handover").map(({ reason }) => reason);
  let stops = unlifted.filter((finding) => !isRepaired(facts, finding));
  if (stops.length < unlifted.length) handovers.unshift({ code: "settings-repair" });

  // Whom the other gates would trust is a guess while the settings are unreadable.
  if (!facts.settings.known && facts.repair === undefined) stops = stops.filter(({ gate }) => gate === "settings");
  // A signal that the log cannot place yet may turn out to cover the head.
  if (facts.signals.some(({ flaw }) => flaw === "lagging-log") && facts.strangers.length === 0) {
    stops = stops.map((finding) => (finding.approved ? { ...finding, state: "waiting" } : finding));
  }
  return { stops: [...stops, ...pinGate(facts, stops)], handovers };
}

/** What must still be true of a change that every gate lets through. */
function lastHurdles(facts: Case, verdict: Verdict): Finding[] {
  if (verdict.rows.some((move) => isDue(facts.rows, move))) return [waiting("record", { code: "row-pending" })];
  const unread = facts.testMerge === undefined || facts.testMerge === "pending";
  if (unread && !facts.change.truncated) return [waiting("mergeable", { code: "test-merge-pending" })];
  if (facts.installedAt?.known === false) {
    return [blocked("facts", { code: "unreadable", problem: facts.installedAt.problem })];
  }
  if (facts.change.mergeability === "behind") return [blocked("mergeable", { code: "behind" })];
  return facts.testMerge === "stale" ? [blocked("mergeable", { code: "stale-test-merge" })] : [];
}

function judgeMerged(facts: Case, given: Verdict): Verdict {
  const verdict: Verdict = { ...given, outcome: "merged" };
  const doubtful = !facts.settings.known || verdict.stops.some(({ gate }) => gate === "facts");
  if (doubtful || mergedUnapproved(verdict)) return { ...verdict, authorised: false };
  const byHuman = facts.approvals.some(({ how }) => how === "merge" || how === "auto-merge");
  const authorised = byHuman || verdict.stops.length === 0;
  // A phase change that lacked an approval has been turned away above.
  const rows = [...approvedRows(facts), ...(authorised ? implementedRows(facts) : [])];
  return { ...verdict, authorised, rows: facts.otherBase === undefined ? rows : [] };
}

/** What the gates make of one change, taken alone. `decide` gives the final verdict. */
export function judge(given: Facts): Verdict {
  const facts = caseOf(given);
  const findings = findingsOf(facts);
  const requirements = requirementsFor(facts, findings);
  const { stops, handovers } = weigh(facts, [...findings, ...ownersUnknown(facts, requirements)]);
  const exact = facts.approvals.filter(({ pin }) => pin === facts.change.head);
  // A merge is the approval only where there was no other, so that the record names whoever really approved.
  const signal = exact.findLast(({ how }) => how !== "merge") ?? facts.approvals.at(-1);
  const isEnough = facts.isApproved || requirements.length === 0;
  const approval = (isEnough ? signal : undefined) ?? delegated(facts) ?? facts.repair;
  const base = stopped({ ...bareVerdict(facts.change, "ready"), facts, approval, requirements, handovers }, stops);
  if (facts.change.merge !== undefined) return judgeMerged(facts, base);

  // What does not approve a change's protected paths has not approved the change.
  const approved = approval !== undefined && !stopsFor(base, "protected");
  const verdict = { ...base, rows: openRows(facts, findings, approved) };
  if (stops.length > 0) return verdict;
  const reasons = [...handovers, ...handoverReasons(facts)];
  const outcome = reasons.length > 0 ? "handover" : "ready";
  return stopped({ ...verdict, outcome, handovers: reasons }, lastHurdles(facts, verdict));
}
