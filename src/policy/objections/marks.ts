// Objections that are a state of the change: a label, its title, a draft or a closing.
import type { Case } from "../case.ts";
import { type Act, eventsOf } from "../change.ts";
import { closingsOf } from "../closings.ts";
import type { Override, Reason } from "../finding.ts";
import { removalsAfter, vanished } from "../labels.ts";
import type { Objection } from "./objection.ts";
import { addsHold, isHoldLabel, isHoldTitle } from "./words.ts";

export function labelObjections({ change, policy }: Case): Objection[] {
  const holds = ({ name }: { name: string }): boolean => isHoldLabel(name, policy.holdLabels);
  const applications = eventsOf(change, "labelled").filter(holds);
  const applied = applications.map((on): Objection => {
    const removals = removalsAfter(change, on);
    const cleared = vanished(change, on) ? [{ at: on.at }] : removals;
    // A new name does not lift it, since GitHub does not say who renamed a label.
    const { name } = change.labels.find(({ id }) => id === on.labelId) ?? on;
    const inPlace = { code: "hold-label", name, by: on.by.login } as const;
    return { giver: on.by, state: cleared.length === 0 ? { inPlace } : { cleared, what: "label" } };
  });
  // It was renamed into a hold, or GitHub lists no event for it.
  const stillOn = applications.filter((on) => removalsAfter(change, on).length === 0).map(({ labelId }) => labelId);
  const others = change.labels.filter((label) => holds(label) && !stillOn.includes(label.id));
  return [
    ...applied,
    ...others.map(
      ({ name }): Objection => ({ giver: change.author, state: { inPlace: { code: "hold-label", name } } }),
    ),
  ];
}

type Switch = Act & { on: boolean };

interface History {
  wasOn: boolean;
  switches: Switch[];
  isOn: boolean;
}

/** One objection for each time that something was switched on, the change's opening included. */
function switched({ change }: Case, { wasOn, switches, isOn }: History, inPlace: Reason, what: Override): Objection[] {
  const all = [{ by: change.author, at: change.openedAt, on: wasOn }, ...switches];
  const objections = all.flatMap(({ by, on }, index): Objection[] => {
    const cleared = all.slice(index).filter((later) => !later.on);
    return on && cleared.length > 0 ? [{ giver: by, state: { cleared, what } }] : [];
  });
  return isOn ? [{ giver: change.author, state: { inPlace } }, ...objections] : objections;
}

export function titleObjections(facts: Case): Objection[] {
  const retitlings = eventsOf(facts.change, "retitled");
  const switches = retitlings
    .filter(({ from, to }) => addsHold(from, to) || (isHoldTitle(from) && !isHoldTitle(to)))
    .map(({ by, at, to }) => ({ by, at, on: isHoldTitle(to) }));
  const wasOn = isHoldTitle(retitlings[0]?.from ?? facts.change.title);
  return switched(facts, { wasOn, switches, isOn: isHoldTitle(facts.change.title) }, { code: "hold-title" }, "title");
}

export function draftObjections(facts: Case): Objection[] {
  const switches = facts.change.events
    .filter(({ type }) => type === "drafted" || type === "readied")
    .map(({ by, at, type }) => ({ by, at, on: type === "drafted" }));
  const wasOn = switches[0]?.on === false;
  return switched(facts, { wasOn, switches, isOn: facts.change.draft }, { code: "draft" }, "draft");
}

export function closingObjections({ change, isWriter }: Case): Objection[] {
  const closings = closingsOf(change);
  return closings.flatMap(({ by, reopening }, index): Objection[] => {
    const cleared = closings.slice(index).flatMap((later) => later.reopening ?? []);
    return isWriter(by) && reopening ? [{ giver: by, state: { cleared, what: "closing" } }] : [];
  });
}
