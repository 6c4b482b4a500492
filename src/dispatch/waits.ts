import { valueOr } from "../policy/fact.ts";
import type { Reason } from "../policy/finding.ts";
import { handoverReasons } from "../policy/handover.ts";
import { hour } from "../policy/heads.ts";
import { stopsFor, type Verdict } from "../policy/verdict.ts";

const shortWaits: Reason["code"][] = ["young-head", "computing", "test-merge-pending", "log-lagging"];

/** No event will end this wait, and it should last seconds. */
export function worthPolling(verdict: Verdict): boolean {
  if (verdict.outcome !== "waiting") return false;
  return stopsFor(verdict, "log-lagging") || verdict.stops.every(({ reason }) => shortWaits.includes(reason.code));
}

/** It is up to date after a push by the gate's App, and will merge as soon as its checks pass. */
export function isFlying({ outcome, stops, facts }: Verdict): boolean {
  if (outcome !== "waiting" || facts === undefined || facts.change.mergeability === "behind") return false;
  const last = valueOr(facts.change.pushes, []).at(-1);
  const pushed =
    last !== undefined && last.at > facts.change.openedAt && last.by.login.toLowerCase() === facts.roster.app;
  const onChecks = stops.every(({ gate }) => ["checks", "evidence", "mergeable", "trust"].includes(gate));
  const willMerge = handoverReasons({ ...facts, installedAt: { known: true, value: null } }).length === 0;
  // With no log and no check, nothing dates the head, so it would never stop being young.
  const lagging = facts.log.state === "lagging" && facts.headAge > 0;
  return (pushed || lagging) && onChecks && willMerge && facts.headAge < hour;
}

/** Whether the verdict could change with nothing that a glance would show. Such a change is never skipped. */
export function isRestless(verdict: Verdict): boolean {
  const { outcome, stops, handovers, facts } = verdict;
  if (facts === undefined || outcome === "ready" || handovers.some(({ code }) => code === "stacked")) return true;
  if (stopsFor(verdict, "log-lagging", "record-unavailable", "not-terminal", "people-unknown")) return true;
  if (facts.log.state === "unreadable" && facts.change.pushes.known) return true;
  const onlyEvents = stops.every(({ reason }) => reason.code === "checks-running" || reason.code === "no-evidence");
  return outcome === "waiting" && (!onlyEvents || !stopsFor(verdict, "checks-running") || isFlying(verdict));
}

/** Pauses that double from a second up to fifteen, and add up to `totalMs`. */
export function* pauses(totalMs: number): Generator<number, undefined> {
  for (let left = totalMs, pause = 1000; left > 0; left -= pause, pause = Math.min(2 * pause, 15_000)) {
    yield Math.min(pause, left);
  }
}
