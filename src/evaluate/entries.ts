// What a verdict adds to the approvals page.
import { sameActor } from "../policy/change.ts";
import { findingsOf } from "../policy/judge.ts";
import { distinctSpecs } from "../policy/kind.ts";
import { meets } from "../policy/requirements.ts";
import type { Signal } from "../policy/signals.ts";
import type { Verdict } from "../policy/verdict.ts";
import { about, type Entry } from "../record/approvals.ts";

export function recordedAs({ how, label }: Signal): string {
  return label ? `label ${label.name}` : how === "command" ? "comment" : how;
}

/** Every approval that stands on a change, and the carries that bring them to its head. */
export function entriesOf({ facts, number, head, approval, rows }: Verdict, now: number): Entry[] {
  if (facts === undefined) return [];
  const { kind, signals, delegation, repair } = facts;
  const built = distinctSpecs([...kind.implemented.map(({ id }) => id), ...kind.finished]);
  const subject = about(
    ...kind.phaseWork.map(({ id, highest }) => ({ part: highest, id })),
    ...built.map((id) => ({ part: "implementation" as const, id })),
  );
  const entry = (signal: Signal): Entry => ({
    change: number,
    ...subject,
    at: signal.at,
    by: signal.by.login,
    head: signal.pin ?? head,
    how: recordedAs(signal),
    noTerminal: signal.noTerminal,
  });
  // Merging is an approval only of a change that needed one.
  const needed = (): boolean =>
    rows.length > 0 || findingsOf(facts).some(({ approved, gate }) => approved && gate !== "evidence");
  const others = facts.approvals.filter(({ how }) => !how.endsWith("merge"));
  const counts = (merge: Signal): boolean => (merge === approval || !meets(facts, others)) && needed();
  const given = signals.filter(
    (signal) => signal.flaw === undefined && (!signal.how.endsWith("merge") || counts(signal)),
  );
  const entries = [...given, ...(repair ? [repair] : [])].map(entry);
  if (delegation !== undefined && delegation === approval) {
    const { agent, by, at, how, pin } = delegation;
    entries.push({ change: number, ...subject, at, how, by: `${agent} (${by.login})`, head: pin });
  }
  // Each approver's latest is carried, unless the head has enough approvals of its own.
  const exact = facts.approvals.filter(({ pin }) => pin === head);
  const carried = facts.approvals.filter(({ by }) => !exact.some((other) => sameActor(other.by, by)));
  if (approval !== undefined && !meets(facts, exact)) {
    for (const signal of new Map(carried.map((each) => [each.by.login, each])).values()) {
      entries.push({ ...entry(signal), head, at: now, carriedFrom: signal.pin });
    }
  }
  return entries;
}
