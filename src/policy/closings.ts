import { type Act, type Change, eventsOf } from "./change.ts";
import type { Trust } from "./trust.ts";

/** Each time that it was closed unmerged, with the reopening that followed. A merge closes a change too. */
export function closingsOf(change: Change): (Act & { reopening?: Act })[] {
  return eventsOf(change, "closed").flatMap((closing) => {
    const [reopening] = eventsOf({ events: change.events.slice(change.events.indexOf(closing)) }, "reopened");
    return reopening === undefined && change.merge !== undefined ? [] : [{ by: closing.by, at: closing.at, reopening }];
  });
}

/** A trusted human's closing ends every approval before it. */
export function closedByHumanSince(change: Change, trust: Trust, time: number): boolean {
  return closingsOf(change).some(({ by, at }) => at >= time && trust(by) === "human");
}
