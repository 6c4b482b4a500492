import { type Case, onlySettings } from "./case.ts";
import { eventsOf } from "./change.ts";
import { retentionTargets } from "./delegations.ts";
import { participants } from "./gates/facts.ts";
import { touchesSettings } from "./gates/settings.ts";
import { specsOf } from "./kind.ts";
import { isTerminal, type SpecId, specKey, stateOf } from "./rows.ts";
import { saidIn } from "./said.ts";
import { isAdmin } from "./trust.ts";
import { handsOverFor, stopsFor, type Verdict } from "./verdict.ts";

type WholeFact = "record" | "proposedSettings" | "testMerge" | "installedAt";

export type Want =
  | { fact: WholeFact }
  | { fact: "viaApp"; comment: number }
  | { fact: "access"; login: string }
  | { fact: "specFiles" | "terminal" | "cancellation"; id: SpecId }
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

/** Whether an App posted it is asked only of a comment that would approve. */
function postersWanted({ change, trust, roster }: Case): Want[] {
  return eventsOf(change, "comment")
    .filter(({ viaApp, by }) => viaApp === undefined && (trust(by) === "human" || isAdmin(by, roster)))
    .filter((comment) => saidIn(comment).kind === "approve")
    .map(({ id }) => ({ fact: "viaApp", comment: id }));
}

/** The facts that are worth a request and have not been read. A verdict is final once there are none. */
export function wanted(verdict: Verdict, facts: Case): Want[] {
  const { kind, specs, change } = facts;
  const ids = specsOf(kind);
  const wants = [...accessWanted(facts), ...pinsWanted(facts), ...postersWanted(facts)];
  const want = (fact: WholeFact, needed: boolean): void => {
    if (needed && facts[fact] === undefined) wants.push({ fact });
  };
  const passing = stopsFor(verdict, "test-merge-pending", "row-pending", "behind");

  want("record", ids.length > 0 && facts.settings.known);
  want("proposedSettings", touchesSettings(kind));
  want("testMerge", change.merge === undefined && !change.truncated && passing);
  want("installedAt", change.merge === undefined ? handsOverFor(verdict, "before-install") : verdict.stops.length > 0);
  for (const id of ids) {
    if (specs.get(specKey(id))?.some(({ files }) => files === undefined)) wants.push({ fact: "specFiles", id });
    if (facts.record?.kind === "rows" && !facts.cancellations?.has(specKey(id)))
      wants.push({ fact: "cancellation", id });
  }
  for (const id of facts.approvals.length > 0 ? [] : retentionTargets(kind, specs)) {
    if (isTerminal(stateOf(facts.rows, id)) && !facts.terminal.has(specKey(id))) wants.push({ fact: "terminal", id });
  }
  return wants;
}
