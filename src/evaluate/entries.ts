// What a verdict adds to the approvals page.
import { findingsOf } from "../policy/judge.ts";
import type { Signal } from "../policy/signals.ts";
import type { Verdict } from "../policy/verdict.ts";
import type { Entry } from "../record/approvals.ts";

export function recordedAs({ how, label }: Signal): string {
  return label ? `label ${label.name}` : how === "command" ? "comment" : how;
}

/** Every approval that stands on a change, and the carry that brings one to its head. */
export function entriesOf({ facts, number, head, approval, rows }: Verdict, now: number): Entry[] {
  if (facts === undefined) return [];
  const { kind, signals, delegation, repair } = facts;
  const subject = [
    ...kind.phaseWork.map(({ id, highest }) => `${highest} ${id}`),
    ...kind.implemented.map(({ id }) => `implementation ${id}`),
  ].join(", ");
  const entry = (signal: Signal): Entry => ({
    change: number,
    subject,
    at: signal.at,
    by: signal.by.login,
    head: signal.pin ?? head,
    how: recordedAs(signal),
    noTerminal: signal.noTerminal,
  });
  // Merging is an approval only of a change that needed one.
  const needed = (): boolean =>
    rows.length > 0 || findingsOf(facts).some(({ approved, gate }) => approved && gate !== "evidence");
  const given = signals.filter(
    (signal) => signal.flaw === undefined && (!signal.how.endsWith("merge") || (signal === approval && needed())),
  );
  const entries = [...given, ...(repair ? [repair] : [])].map(entry);
  if (delegation !== undefined && delegation === approval) {
    const { agent, by, at, how, pin } = delegation;
    entries.push({ change: number, subject, at, how, by: `${agent} (${by.login})`, head: pin });
  } else if (approval !== undefined && !("agent" in approval) && approval.pin !== head) {
    entries.push({ ...entry(approval), head, at: now, carriedFrom: approval.pin });
  }
  return entries;
}
