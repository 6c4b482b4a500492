import type { LoggedRequest } from "../server.ts";

export interface Traffic {
  requests: number;
  writes: number;
  /** The longest chain of API requests in which each began after the one before had ended. */
  roundTrips: number;
}

export function measure(log: LoggedRequest[]): Traffic {
  const spans = log.flatMap(({ kind, start, end = Number.MAX_VALUE }) => (kind === "git" ? [] : { start, end }));
  // Taking whichever ends first leaves the most room for the rest.
  let [roundTrips, free] = [0, Number.NEGATIVE_INFINITY];
  for (const { start, end } of spans.sort((one, other) => one.end - other.end)) {
    if (start >= free) [roundTrips, free] = [roundTrips + 1, end];
  }
  return { requests: log.length, writes: log.filter(({ writes }) => writes).length, roundTrips };
}
