import type { Case } from "../case.ts";
import type { Actor, Change } from "../change.ts";
import { valueOr } from "../fact.ts";
import { blocked, type Finding } from "../finding.ts";

/** Everyone whose standing could bear on the verdict. */
export function participants(change: Change): Actor[] {
  const acts = [...valueOr(change.pushes, []), ...change.events, ...(change.merge ? [change.merge] : [])];
  return [
    change.author,
    ...acts.map(({ by }) => by),
    ...change.events.flatMap((event) => [
      ...("author" in event ? [event.author] : []),
      ...("edit" in event && event.edit ? [event.edit.by] : []),
      ...("dismissal" in event && event.dismissal ? [event.dismissal.by] : []),
    ]),
    ...change.threads.flatMap(({ opening, resolvedBy, edits }) => [
      opening.by,
      resolvedBy ?? opening.by,
      ...edits.flatMap(({ author, edit }) => [author, edit.by]),
    ]),
    ...(change.merge?.erasures ?? []).map(({ by }) => by),
  ];
}

/** Someone of unknown standing might be a trusted human who has objected. */
function peopleUnknown({ change, trust, roster }: Case): Finding[] {
  const someone = participants(change).find((actor) => trust(actor) === "unknown");
  if (someone === undefined) return [];
  const cause = roster.ranking.known ? roster.access.get(someone.login.toLowerCase()) : roster.ranking;
  const problem = cause?.known === false ? cause.problem : `The access of ${someone.login} has not been read.`;
  return [blocked("facts", { code: "people-unknown", problem })];
}

export function factsGate(facts: Case): Finding[] {
  const findings = peopleUnknown(facts);
  if (typeof facts.testMerge === "object" && !facts.testMerge.known) {
    findings.push(blocked("facts", { code: "unreadable", problem: facts.testMerge.problem }));
  }
  if (facts.failure !== undefined) findings.push(blocked("facts", { code: "unreadable", problem: facts.failure }));
  if (facts.change.truncated) {
    findings.push(blocked("facts", { code: "too-many-files" }, { approved: "handover", takes: "head-naming" }));
  }
  return findings;
}
