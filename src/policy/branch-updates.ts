// Each merge puts every other branch behind again, so only the oldest is updated, and only when none is in flight.
import type { Case } from "./case.ts";
import { known, valueOr } from "./fact.ts";
import type { Place } from "./facts.ts";
import { waiting } from "./finding.ts";
import { handoverReasons } from "./handover.ts";
import { hour } from "./heads.ts";
import { isDependencyBot, workflowsLogin } from "./trust.ts";
import { stopped, stopsFor, type Verdict } from "./verdict.ts";

/** A push by `GITHUB_TOKEN` starts no CI, and a dependency bot abandons a branch that anyone else has pushed to. */
function gateMayPush({ roster, change, refused }: Case): boolean {
  return roster.app !== workflowsLogin && !isDependencyBot(change.author) && refused?.of !== "update";
}

function wantsUpdate(verdict: Verdict): boolean {
  const { facts, handovers } = verdict;
  const outOfDate = stopsFor(verdict, "behind", "stale-test-merge");
  return outOfDate && handovers.length === 0 && facts !== undefined && gateMayPush(facts);
}

/** It is up to date after a push by the gate's App, and will merge as soon as its checks pass. */
function wasUpdated({ stops }: Verdict, facts: Case): boolean {
  const last = valueOr(facts.change.pushes, []).at(-1);
  const pushed =
    last !== undefined && last.at > facts.change.openedAt && last.by.login.toLowerCase() === facts.roster.app;
  const onChecks = stops.every(({ gate }) => ["checks", "evidence", "mergeable", "trust"].includes(gate));
  // With no log and no check, nothing dates the head, so it would never stop being young.
  const lagging = facts.log.state === "lagging" && facts.headAge > 0;
  return (pushed || lagging) && onChecks && facts.headAge < hour && facts.change.mergeability !== "behind";
}

export function placeOf(verdict: Verdict): Place["state"] | undefined {
  const { facts, outcome, stops } = verdict;
  if (wantsUpdate(verdict) || stopsFor(verdict, "in-line")) return "waiting";
  if (stopsFor(verdict, "updating")) return "updated";
  if (facts === undefined || outcome !== "waiting") return undefined;
  if (handoverReasons({ ...facts, installedAt: known(null) }).length > 0) return undefined;
  if (wasUpdated(verdict, facts)) return "updated";
  // After every merge GitHub computes again, which must not cost a change its turn.
  return stops.every(({ reason }) => reason.code === "computing") ? "waiting" : undefined;
}

export function hasTurn(number: number, line: Place[]): boolean {
  return !line.some((other) => other.number !== number && (other.state === "updated" || other.number < number));
}

/** What was last reported of a change gives way to its verdict among these. */
export function inLine(verdicts: Verdict[]): Verdict[] {
  if (!verdicts.some(wantsUpdate)) return verdicts;
  const placesInto = (base: string | undefined): Place[] =>
    verdicts.flatMap((verdict): Place[] => {
      const state = verdict.facts?.otherBase === base ? placeOf(verdict) : undefined;
      return state === undefined ? [] : [{ number: verdict.number, state }];
    });
  const judged = new Set(verdicts.map(({ number }) => number));
  return verdicts.map((verdict) => {
    if (!wantsUpdate(verdict)) return verdict;
    const line = [
      ...placesInto(verdict.facts?.otherBase),
      ...(verdict.facts?.line ?? []).filter(({ number }) => !judged.has(number)),
    ];
    const code = hasTurn(verdict.number, line) ? "updating" : "in-line";
    return stopped({ ...verdict, stops: [] }, [waiting("mergeable", { code })]);
  });
}
