import { type Act, type Change, eventsOf } from "./change.ts";
import { predatesDoubt } from "./objections/doubts.ts";
import { handedOver, passes, stopped, type Verdict } from "./verdict.ts";

/** The changes ahead in the queue land first, so their settings and specs can stop this one. They allow nothing. */
export function behindOthers(verdict: Verdict, later: Verdict): Verdict {
  if (!passes(verdict)) return verdict;
  const [reason] = verdict.outcome === "ready" ? later.handovers : [];
  return { ...stopped(reason ? handedOver(verdict, reason) : verdict, later.stops), later };
}

/** A change in a merge group. */
export interface Member {
  /** Absent if GitHub does not say which change it is, or what it was merged onto. */
  number?: number;
  /** As the queue itself has it. */
  enqueued?: Act;
  /** Absent unless it has been judged in this very group, with everything read. */
  verdict?: Verdict;
}

export type GroupVerdict = { outcome: "ready" | "unknown" } | { outcome: "blocked" | "waiting"; number: number };

const sameMoment = 5000;

/** The timeline can lack the event, and would then show an earlier enqueueing or none. */
function withEnqueueing(change: Change, enqueued: Act | undefined): Change {
  if (!enqueued || eventsOf(change, "merge-asked").some(({ at }) => at >= enqueued.at - sameMoment)) return change;
  return { ...change, events: [...change.events, { type: "merge-asked", ...enqueued }] };
}

/** A change that is handed over is a human's to merge, so it takes a trusted human's enqueueing after any doubt. */
function allowsMerge({ outcome, facts, handovers }: Verdict, enqueued: Act | undefined): boolean {
  if (outcome !== "handover" || facts === undefined) return outcome === "ready";
  const change = withEnqueueing(facts.change, enqueued);
  const asked = eventsOf(change, "merge-asked").at(-1);
  return asked !== undefined && facts.trust(asked.by) === "human" && !predatesDoubt({ ...facts, change }, handovers);
}

function mayLeaveQueue({ verdict, enqueued }: Member): boolean {
  return verdict !== undefined && allowsMerge(verdict, enqueued) && allowsMerge(verdict.later ?? verdict, enqueued);
}

/** A group is one change and all that are ahead of it. A block ejects it, so a passing fault only holds it up. */
export function groupVerdict(members: Member[]): GroupVerdict {
  if (members.some(({ number }) => number === undefined)) return { outcome: "unknown" };
  const held = members.filter((member) => !mayLeaveQueue(member));
  const barred = held.find(({ verdict }) => verdict !== undefined && verdict.outcome !== "waiting");
  const number = (barred ?? held[0])?.number;
  return number === undefined ? { outcome: "ready" } : { outcome: barred ? "blocked" : "waiting", number };
}
