// One rule for every way of saying no.
import type { Case } from "../case.ts";
import { type Actor, type Comment, type Review, sameActor } from "../change.ts";
import type { Override, Reason } from "../finding.ts";

/** An act that took an objection away. Deleting a label from the repository leaves no name. */
export interface Clearing {
  by?: Actor;
  at: number;
  viaApp?: boolean;
}

export interface Objection {
  giver: Actor;
  /** The comment or review that made it, which its lifting answers. */
  post?: Comment | Review;
  /** Why it holds while it is in place, or else every act that has taken it away. */
  state: { inPlace: Reason } | { cleared: Clearing[]; what: Override } | { answered: true };
}

/** An App that acts in a person's name is not that person. */
export function mayLift({ trust }: Case, giver: Actor, { by, viaApp }: Clearing): boolean {
  if (by === undefined || (viaApp && by.kind !== "bot")) return false;
  return sameActor(by, giver) || trust(by) === "human";
}

/** Whether its giver has approved since, be it only for themselves. */
export function giverApprovedSince({ signals, repair }: Case, giver: Actor, time: number): boolean {
  return [...signals, ...(repair ? [repair] : [])].some(
    ({ by, at, meant }) => meant && at > time && sameActor(by, giver),
  );
}

export function namedHeadSince({ approvals, signals, repair, change }: Case, giver: Actor, time: number): boolean {
  // The command lifts a hold even where `approvalSignals` does not let it approve.
  const lifting = signals.filter(
    ({ by, meant, pin, flaw }) => meant && pin === change.head && (sameActor(by, giver) || flaw === "not-accepted"),
  );
  return [...approvals, ...lifting, repair].some((signal) => signal?.how === "command" && signal.at > time);
}

/** It is lifted by its giver or by a trusted human. If anyone else clears it, it stands until a later `/approve <sha>`. */
export function whyItStands(facts: Case, { giver, state }: Objection): Reason | undefined {
  if ("answered" in state) return undefined;
  if ("inPlace" in state) return state.inPlace;
  const last = state.cleared.at(-1);
  if (state.cleared.some((clearing) => mayLift(facts, giver, clearing))) return undefined;
  if (namedHeadSince(facts, giver, last?.at ?? 0)) return undefined;
  return { code: "overridden", what: state.what, of: giver.login, by: last?.by?.login };
}
