import type { Case } from "./case.ts";
import { trustedAuthors } from "./case.ts";
import { isApprovalLabel } from "./labels.ts";

/** The approval labels that are known not to cover the head. They come off, so that they can be applied again. */
export function staleLabels(facts: Case): string[] {
  const { change, settings, log, signals, approvals, differences, trust } = facts;
  const jointly = trustedAuthors(facts).length > 1;
  if (!settings.known || log.state !== "whole" || change.truncated) return [];
  return change.labels
    .filter(({ id, name }) => {
      const own = signals.filter(({ label }) => label?.id === id);
      const undecided = own.some(
        ({ by, flaw, pin }) =>
          trust(by) === "unknown" ||
          (flaw === "self" && pin === change.head && jointly) ||
          (flaw === undefined && !differences.get(pin ?? "")?.known),
      );
      const applied = change.events.some((event) => event.type === "labelled" && event.labelId === id);
      return isApprovalLabel(name) && applied && !undecided && !own.some((signal) => approvals.includes(signal));
    })
    .map(({ name }) => name);
}
