// What a change needs where it needs an approval: how many, from whom, and why. Approvals meet these.
import type { Case } from "./case.ts";
import { sameActor } from "./change.ts";
import { type Owned, type OwnerRule, ownedAmong } from "./codeowners.ts";
import { valueOr } from "./fact.ts";
import type { Signal } from "./signals.ts";
import { isTeam, peopleIn } from "./trust.ts";

export type Requirement =
  /** From any trusted humans. `why` is the setting that gives the count. */
  | { why: "approvals" | "agentApprovals"; count: number }
  /** From one of the people in `from`, who are those of `owners` that are trusted. */
  | { why: "codeOwners"; count: 1; from: string[]; owners: string[]; patterns: string[] };

/** A requirement, with those who have approved towards it and how many more it takes. Logins are in lower case. */
export type Progress = Requirement & { by: string[]; lacks: number };

interface Touching extends Pick<Case, "codeowners"> {
  change: Pick<Case["change"], "truncated">;
  kind: Pick<Case["kind"], "paths">;
}

type Scene = Touching & Pick<Case, "policy" | "roster" | "trust">;

const matched = new WeakMap<OwnerRule[], { paths: string; owned: Owned[] }>();

/** A change is judged several times over. One whose files cannot all be listed may touch any rule. */
function ownedIn({ change, kind, codeowners }: Touching): OwnerRule[] {
  const rules = valueOr(codeowners, []);
  if (change.truncated) return rules.filter(({ owners }) => owners.length > 0);
  const [last, paths] = [matched.get(rules), kind.paths.join("\0")];
  const owned = last?.paths === paths ? last.owned : ownedAmong(rules, kind.paths);
  matched.set(rules, { paths, owned });
  return owned;
}

/** One for each set of owners that has some of the change's paths, whether or not `codeOwners` is on. */
export function ownerRequirements(facts: Scene): (Requirement & { why: "codeOwners" })[] {
  const byOwners = new Map<string, Requirement & { why: "codeOwners" }>();
  const trusted = (owners: string[]): string[] =>
    peopleIn(owners, facts.roster).filter((login) => facts.trust({ login, kind: "user" }) === "human");
  for (const { owners, pattern } of ownedIn(facts)) {
    const key = owners.toSorted().join(" ");
    const requirement = byOwners.get(key) ?? {
      why: "codeOwners",
      count: 1,
      from: trusted(owners),
      owners,
      patterns: [],
    };
    requirement.patterns.push(pattern);
    byOwners.set(key, requirement);
  }
  return [...byOwners.values()];
}

/** A change that both a person and an agent wrote needs the larger count, so neither can lower the other's. */
export function requirementsOf(facts: Scene, wrote: { agent: boolean; person: boolean }): Requirement[] {
  const { approvals, agentApprovals = approvals, codeOwners } = facts.policy;
  const forAgent = wrote.agent && (agentApprovals > approvals || (agentApprovals < approvals && !wrote.person));
  return [
    forAgent ? { why: "agentApprovals", count: agentApprovals } : { why: "approvals", count: approvals },
    ...(codeOwners ? ownerRequirements(facts) : []),
  ];
}

type Judged = Pick<Case, "requirements" | "policy" | "authors" | "codeowners" | "log">;

/** `givers` are different trusted humans. `discount` is taken off their number. */
export function progressBy(requirements: Requirement[], givers: string[], discount = 0): Progress[] {
  return requirements.map((requirement) => {
    const by = "from" in requirement ? givers.filter((login) => requirement.from.includes(login)) : givers;
    const has = by.length - ("from" in requirement ? 0 : discount);
    return { ...requirement, by, lacks: Math.max(0, requirement.count - has) };
  });
}

/** Authors who approve together have each read only the others' parts, so they count one less than their number. */
export function progressOf({ requirements, policy, authors, log }: Judged, signals: Signal[]): Progress[] {
  const givers = [...new Set(signals.map(({ by }) => by.login.toLowerCase()))];
  // Without the whole log, anyone may be one.
  const mayBeAuthor = ({ by }: Signal): boolean =>
    log.state !== "whole" || authors.some((author) => sameActor(author, by));
  const byAuthors = !policy.selfApproval && signals.some(mayBeAuthor);
  // Nor is it known then that an author has a fellow author, without whom they cannot approve as an owner.
  const barred = !policy.selfApproval && log.state !== "whole" ? authors.map(({ login }) => login.toLowerCase()) : [];
  const open = requirements.map((each) =>
    "from" in each ? { ...each, from: each.from.filter((login) => !barred.includes(login)) } : each,
  );
  return progressBy(open, givers, Number(byAuthors));
}

export function meets(facts: Judged, signals: Signal[]): boolean {
  const ownersKnown = !facts.policy.codeOwners || facts.codeowners?.known === true;
  return ownersKnown && progressOf(facts, signals).every(({ lacks }) => lacks === 0);
}

/** The teams that own some of a change's paths. */
export function owningTeams(facts: Touching): string[] {
  return [...new Set(ownedIn(facts).flatMap(({ owners }) => owners.filter(isTeam)))];
}
