// What ends a wait: an event, time, or nothing that GitHub announces.

import type { Reason } from "./finding.ts";
import { longestCheck } from "./gates/checks.ts";
import { day, hour, minute } from "./heads.ts";
import { stacked } from "./origins.ts";
import { stopsFor, type Verdict } from "./verdict.ts";

const computing: Reason["code"][] = ["computing", "test-merge-pending"];

function stopsOnlyFor({ outcome, stops }: Verdict, codes: Reason["code"][]): boolean {
  return outcome === "waiting" && stops.every(({ reason }) => codes.includes(reason.code));
}

/** Nothing stops it but that GitHub is still trying the merge. */
export function awaitsGitHub(verdict: Verdict): boolean {
  return stopsOnlyFor(verdict, computing);
}

/** No event will end this wait, and it should last seconds. */
export function worthPolling(verdict: Verdict): boolean {
  const lagging = verdict.outcome === "waiting" && stopsFor(verdict, "log-lagging");
  return lagging || stopsOnlyFor(verdict, [...computing, "young-head"]);
}

/** Whether the verdict could change although neither the change nor the repository has. */
export function mayChangeUnseen(verdict: Verdict): boolean {
  const { facts } = verdict;
  if (facts === undefined) return true;
  // A log that has lost its beginning never heals.
  const mayHeal = facts.change.pushes.known && !facts.change.pushes.value[0]?.afterGap;
  if (facts.log.state !== "whole" && mayHeal) return true;
  return (
    awaitsGitHub(verdict) ||
    stacked(facts).length > 0 ||
    // A glance counts jobs, so it does not show a run ending.
    (stopsFor(verdict, "checks-running") && facts.results.some(({ whole, state }) => whole && state === "running")) ||
    stopsFor(verdict, "not-terminal", "phase-unsettled", "row-pending", "updating")
  );
}

/** The next moment at which time alone could end a wait, or turn it into a block. */
export function deadlineOf({ facts, stops }: Verdict): number | undefined {
  if (facts === undefined) return undefined;
  const ages: Partial<Record<Reason["code"], number>> = {
    "young-head": minute,
    "checks-missing": hour,
    "checks-skipped": hour,
    // It then loses its turn in the line for updates.
    "checks-running": hour,
    "no-evidence": hour,
    "panel-due": day,
  };
  const running = stops.some(({ reason }) => reason.code === "checks-running") ? facts.results : [];
  const times = [
    ...stops.map(({ reason }) => facts.now + (ages[reason.code] ?? 0) - facts.headAge),
    ...running.flatMap(({ state, startedAt }) => (state === "running" ? [startedAt + longestCheck + 1] : [])),
  ].filter((time) => time > facts.now);
  return times.length === 0 ? undefined : Math.min(...times);
}

/** Nothing is wrong with it: it is a draft, or waits for its checks or for an approval. */
export function onlyWaits({ stops }: Verdict): boolean {
  return stops.every(({ state, reason, approved }) => state === "waiting" || reason.code === "draft" || approved);
}
