// Who can still approve a change, whom to ask, and how far it has got.
import { type Case, trustedAuthors } from "../policy/case.ts";
import { sameActor } from "../policy/change.ts";
import { ownerRequirements, type Progress } from "../policy/requirements.ts";
import { trustedHumans } from "../policy/trust.ts";
import type { Verdict } from "../policy/verdict.ts";
import { counted, some, type Voice } from "./voice.ts";

/** The trusted humans whose approval would count on this change. */
export function approvers(facts: Case): string[] {
  const { settings, roster, change } = facts;
  if (!settings.known) return [];
  const authors = settings.value.selfApproval ? [] : trustedAuthors(facts);
  const approved = facts.signals.filter(({ flaw, pin }) => flaw === "self" && pin === change.head);
  // Two authors pass it by both approving.
  const mayJoin = (login: string): boolean =>
    authors.length > 1 && !approved.some(({ by }) => sameActor(by, { login, kind: "user" }));
  // GitHub takes no review from whoever opened a change.
  const mayReview = (login: string): boolean =>
    !change.lacksReview || !sameActor(change.author, { login, kind: "user" });
  return trustedHumans(settings.value, roster).filter(
    (login) => mayReview(login) && (!authors.includes(login) || mayJoin(login)),
  );
}

function unmetOwners({ requirements }: Verdict): (Progress & { why: "codeOwners" })[] {
  return requirements.flatMap((each) => (each.why === "codeOwners" && each.lacks > 0 ? [each] : []));
}

/** Those of the approvers who are still needed. An owner's approval also counts as anyone's. */
export function stillNeeded(verdict: Verdict, facts: Case): string[] {
  const [count] = verdict.requirements;
  const owners = unmetOwners(verdict);
  const all = approvers(facts);
  if (count === undefined || (count.lacks === 0 && owners.length === 0)) return all;
  const anyone = count.lacks > Math.min(owners.length, 1);
  return all.filter(
    (login) => !count.by.includes(login) && (anyone || owners.some(({ from }) => from.includes(login))),
  );
}

export const mostAsked = 5;

/** Each change starts further along the list, so that the same few are not always asked. */
function inTurn(logins: string[], number: number): string[] {
  const start = logins.length > mostAsked ? (number * mostAsked) % logins.length : 0;
  const order = logins.length > mostAsked ? logins.toSorted() : logins;
  return [...order.slice(start), ...order.slice(0, start)].slice(0, mostAsked);
}

/** The owners of its paths, one for each set of owners first. Anyone else is asked only where those are too few. */
export function whomToAsk(verdict: Verdict, facts: Case): string[] {
  const needed = stillNeeded(verdict, facts);
  const groups =
    facts.policy.codeOwners && verdict.requirements.length > 0 ? unmetOwners(verdict) : ownerRequirements(facts);
  const lists = groups.map(({ from }) =>
    inTurn(
      from.filter((login) => needed.includes(login)),
      verdict.number,
    ),
  );
  const owners = [...new Set([...lists.flatMap((list) => list.slice(0, 1)), ...lists.flat()])];
  const enough = owners.length >= Math.max(1, verdict.requirements[0]?.lacks ?? 0);
  return [...new Set([...owners, ...(enough ? [] : inTurn(needed, verdict.number))])].slice(0, mostAsked);
}

/** A requirement and how it stands, such as "1 of 2 approvals" or "`infra/` still needs ada". */
export function progressWords(progress: Progress, able: string[], { text, code }: Voice): string {
  const { count, lacks, by } = progress;
  if (progress.why !== "codeOwners") {
    const left = able.filter((login) => !by.includes(login)).length;
    const short =
      left < lacks
        ? `, and ${left > 0 ? `only ${left} more` : "nobody else"} can approve it (${code(progress.why)})`
        : "";
    const jointly = lacks > 0 && by.length > count - lacks ? ", since authors count one less than their number" : "";
    return `${count - lacks} of ${counted(count, "approval")}${jointly}${short}`;
  }
  const paths = some(progress.patterns.map(code), 3);
  if (lacks === 0) return `${paths} has ${some(by.map(text))}`;
  const owners = progress.from.filter((login) => able.includes(login));
  if (owners.length > 0) return `${paths} still needs ${owners.length > 1 ? "one of " : ""}${some(owners.map(text))}`;
  const cause = progress.from.length > 0 ? "may approve this change" : "is known to be a trusted human";
  return `${paths} needs an owner, and none of ${some(progress.owners.map(code))} ${cause}`;
}

/** Absent where one approval from anyone will do, or none is lacking. */
export function progressLine(verdict: Verdict, voice: Voice): string | undefined {
  const { facts, requirements } = verdict;
  const [count] = requirements;
  const owners = unmetOwners(verdict);
  const counts = count !== undefined && count.count > 1 && count.lacks > 0 ? [count] : [];
  if (facts === undefined || counts.length + owners.length === 0) return undefined;
  const able = approvers(facts);
  const parts = [...counts, ...owners].map((each) => progressWords(each, able, voice));
  return `${parts.slice(0, 6).join("; ")}${parts.length > 6 ? `; and ${parts.length - 6} more` : ""}.`;
}
