import { type Case, onlySettings } from "./case.ts";
import { type Comment, eventsOf } from "./change.ts";
import { retentionTargets } from "./delegations.ts";
import { participants } from "./gates/facts.ts";
import { touchesSettings } from "./gates/settings.ts";
import { specsOf } from "./kind.ts";
import { isTerminal, type SpecId, specKey, stateOf } from "./rows.ts";
import { saidIn } from "./said.ts";
import { isAdmin } from "./trust.ts";
import { stopsFor, type Verdict } from "./verdict.ts";

export type Want =
  | { fact: "record" | "proposedSettings" | "testMerge" | "installedAt" }
  | { fact: "access"; login: string }
  | { fact: "specFiles" | "terminal"; id: SpecId }
  | { fact: "differences"; pin: string };

/** Re-verification costs several requests a pin, so only the latest few are tried. */
const mostPins = 3;

function accessWanted({ change, trust, roster, kind, signals, settings }: Case): Want[] {
  const repairing = onlySettings(kind, change) && (!settings.known || signals.some(({ flaw }) => flaw !== undefined));
  const logins = participants(change)
    .filter((actor) => actor.kind === "user" && (repairing || (roster.ranking.known && trust(actor) === "unknown")))
    .map(({ login }) => login.toLowerCase());
  return [...new Set(logins)]
    .slice(-20)
    .filter((login) => !roster.access.has(login))
    .map((login) => ({ fact: "access", login }));
}

function pinsWanted({ signals, change, differences }: Case): Want[] {
  const live = signals.filter(({ flaw }) => flaw === undefined);
  if (live.some(({ pin, namesHead }) => pin === change.head && namesHead && !change.labels.length)) return [];
  const earlier = live.flatMap(({ pin }) => (pin === undefined || pin === change.head ? [] : [pin]));
  return [...new Set(earlier.reverse())]
    .slice(0, mostPins)
    .filter((pin) => !differences.has(pin))
    .map((pin) => ({ fact: "differences", pin }));
}

/** The approving comments of which it has not yet been asked whether an App posted them. */
export function unattributed({ change, trust, roster }: Case): Comment[] {
  return eventsOf(change, "comment").filter(
    (comment) =>
      comment.viaApp === undefined &&
      (trust(comment.by) === "human" || isAdmin(comment.by, roster)) &&
      saidIn(comment).kind === "approve",
  );
}

/** The facts that are worth a request and have not been read. A verdict is final once there are none. */
export function wanted(verdict: Verdict, facts: Case): Want[] {
  const { kind, specs, change } = facts;
  const ids = specsOf(kind);
  const wants = [...accessWanted(facts), ...pinsWanted(facts)];
  const want = (fact: "record" | "proposedSettings" | "testMerge" | "installedAt", needed: boolean): void => {
    if (needed && facts[fact] === undefined) wants.push({ fact });
  };
  // The record takes longest to read, so what a passing change needs is asked for alongside it.
  const passing =
    stopsFor(verdict, "test-merge-pending", "row-pending", "behind") ||
    verdict.stops.every(({ gate }) => gate === "record" && facts.record === undefined);

  want("record", ids.length > 0 && facts.settings.known);
  want("proposedSettings", touchesSettings(kind));
  want("testMerge", change.merge === undefined && !change.truncated && passing);
  want("installedAt", change.merge === undefined ? passing : verdict.stops.length > 0);
  for (const id of ids) {
    if (specs.get(specKey(id))?.some(({ files }) => files === undefined)) wants.push({ fact: "specFiles", id });
  }
  for (const id of facts.approvals.length > 0 ? [] : retentionTargets(kind, specs)) {
    if (isTerminal(stateOf(facts.rows, id)) && !facts.terminal.has(specKey(id))) wants.push({ fact: "terminal", id });
  }
  return wants;
}
