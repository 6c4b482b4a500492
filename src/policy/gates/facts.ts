import type { Case } from "../case.ts";
import type { Actor, Change } from "../change.ts";
import type { Fact } from "../fact.ts";
import { valueOr } from "../fact.ts";
import type { Access } from "../facts.ts";
import { blocked, type Finding } from "../finding.ts";
import type { Progress } from "../requirements.ts";
import { trustedTeams } from "../trust.ts";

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

/** Someone of unknown standing or access might be a writer who has objected. */
function peopleUnknown({ change, trust, roster, policy }: Case): Finding[] {
  const accessOf = ({ login }: Actor): Fact<Access> | undefined => roster.access.get(login.toLowerCase());
  const isUnknown = (actor: Actor): boolean =>
    trust(actor) === "unknown" || (actor.kind === "user" && !(accessOf(actor)?.known ?? roster.lacks === undefined));
  const someone = participants(change).find(isUnknown);
  if (someone === undefined) return [];
  const cause = [
    accessOf(someone),
    ...trustedTeams(policy).map((team) => roster.teams?.get(team)),
    roster.ranking,
  ].find((fact) => fact?.known === false);
  return [
    blocked("facts", {
      code: "people-unknown",
      problem: cause?.problem ?? `The access of ${someone.login} has not been read.`,
    }),
  ];
}

/** Where an approval is needed: an owner who could not be read might be the one who is lacking, or has approved. */
export function ownersUnknown({ policy, codeowners, roster }: Case, requirements: Progress[]): Finding[] {
  const lacking = requirements.flatMap((each) => (each.why === "codeOwners" && each.lacks > 0 ? each.owners : []));
  const cause = [codeowners, ...lacking.map((owner) => roster.teams?.get(owner))].find((fact) => fact?.known === false);
  const matters = policy.codeOwners && requirements.length > 0;
  return matters && cause ? [blocked("facts", { code: "people-unknown", problem: cause.problem })] : [];
}

export function factsGate(facts: Case): Finding[] {
  const findings = peopleUnknown(facts);
  const { testMerge, linkTargets, scripts, links, unsettled } = facts;
  for (const fact of [
    testMerge,
    linkTargets,
    scripts,
    links,
    ...(unsettled?.values() ?? []),
    ...(facts.tasks?.values() ?? []),
  ]) {
    if (typeof fact === "object" && !fact.known)
      findings.push(blocked("facts", { code: "unreadable", problem: fact.problem }));
  }
  if (facts.failure !== undefined) findings.push(blocked("facts", { code: "unreadable", problem: facts.failure }));
  if (facts.change.truncated) {
    findings.push(blocked("facts", { code: "too-many-files" }, { approved: "handover", takes: "head-naming" }));
  }
  return findings;
}
