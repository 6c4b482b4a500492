import type { Case } from "../policy/case.ts";
import { valueOr } from "../policy/fact.ts";
import { day } from "../policy/heads.ts";
import type { Verdict } from "../policy/verdict.ts";
import { approvers, mostAsked, stillNeeded, whomToAsk } from "./approvers.ts";
import type { Mentions } from "./comment.ts";

const quietTime = 3 * day;

/** A person's change that needs nothing of the gate, whatever GitHub's own rules still want. */
export function isLeftAlone({ facts, outcome, handovers }: Verdict): boolean {
  const isQuiet = handovers.some(({ code }) => code === "no-agent" || code === "rules-want-review");
  return outcome === "handover" && isQuiet && facts?.change.author.kind === "user";
}

/** `asked` stands for "a trusted human". A draft is not asking yet, and an old change handed over never was. */
function whoCanMove(verdict: Verdict, asked: (verdict: Verdict, facts: Case) => string[]): string[] {
  const { facts, outcome, stops, handovers } = verdict;
  if (facts === undefined || facts.change.draft || isLeftAlone(verdict)) return [];
  if (outcome !== "blocked" && outcome !== "handover") return [];
  const humans = asked(verdict, facts);
  if (outcome === "handover") return handovers.some(({ code }) => code === "before-install") ? [] : humans;
  const { author } = facts.change;
  const people = stops.flatMap(({ state, reason, approved, gate }): string[] => {
    if (state === "waiting") return [];
    if (reason.code === "open-thread" || reason.code === "changes-requested") return [reason.by];
    if (reason.code === "hold-comment" || reason.code === "asked-to-wait") return [reason.by];
    if (reason.code === "hold-label") return approvers(facts).filter((login) => login === reason.by?.toLowerCase());
    if (reason.code === "runs-held" || reason.code === "checks-stuck") return humans;
    if (reason.code === "overridden") return approvers(facts).includes(reason.of.toLowerCase()) ? [reason.of] : humans;
    if (approved !== undefined) return gate === "lineage" ? [] : humans;
    return (gate === "checks" || gate === "mergeable") && author.kind === "user" ? [author.login] : [];
  });
  return [...new Set(people.map((login) => login.toLowerCase()))];
}

/** Everyone who can move a change on. Only some of them are mentioned. */
export function unblockers(verdict: Verdict): string[] {
  return whoCanMove(verdict, stillNeeded);
}

function lastActivity({ change }: Case, isOwn: (event: Case["change"]["events"][number]) => boolean): number {
  const acts = [...change.events.filter((event) => !isOwn(event)), ...valueOr(change.pushes, [])];
  return acts.reduce((latest, { at }) => Math.max(latest, at), change.openedAt);
}

export interface MentionPlan {
  mentions?: Mentions;
  /** Someone is about to be notified. */
  notifies: boolean;
  /** An edit notifies only people who are new to the comment, so a reminder takes a new one in its place. */
  repost: boolean;
  /** When a reminder falls due, if nothing happens first. */
  until?: number;
}

export interface MentionScene {
  verdict: Verdict;
  earlier: Mentions | undefined;
  /** The change has the gate's comment, or is about to get it. */
  commented: boolean;
  isOwn: Parameters<typeof lastActivity>[1];
  now: number;
}

export function planMentions({ verdict, earlier, commented, isOwn, now }: MentionScene): MentionPlan {
  const people = whoCanMove(verdict, whomToAsk).filter((login) => /^[\w-]+$/.test(login));
  const unchanged = { mentions: earlier, notifies: false, repost: false };
  // Anyone can open a change, and must not be able to page the maintainers by it.
  if (people.length === 0 || verdict.facts === undefined || verdict.facts.untrusted) return unchanged;
  const logins = [...new Set([...(earlier?.logins ?? []), ...people.slice(0, mostAsked)])].slice(0, 2 * mostAsked);
  const due = Math.max(lastActivity(verdict.facts, isOwn), earlier?.at ?? 0) + quietTime;

  if (earlier === undefined) {
    if (!commented && now < due) return { ...unchanged, until: due };
    return { mentions: { logins, at: now, reminded: false }, notifies: true, repost: false, until: now + quietTime };
  }
  if (!earlier.reminded && now >= due) {
    const mentions = { logins: people.slice(0, mostAsked), at: earlier.at, reminded: true };
    return { mentions, notifies: true, repost: true };
  }
  const until = earlier.reminded ? undefined : due;
  return { mentions: { ...earlier, logins }, notifies: logins.length > earlier.logins.length, repost: false, until };
}
