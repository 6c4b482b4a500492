// The change that a history's own may be built on. Its check never ends, so it stays unmerged.
import { meanings } from "./meanings.ts";

export const LOWER = 2;
export const lowerFiles = { "lib/lower.ts": "Lower\n" };

const outcomes = {
  label(lower) {
    lower.labelled = !lower.labelled;
    return { on: lower.labelled, ...meanings.label("hold", lower.labelled) };
  },
  close(lower) {
    lower.closed = !lower.closed;
    return { on: lower.closed, ...meanings.switch("closing", lower.closed) };
  },
  object: () => ({ raises: "request for changes" }),
  approve: () => ({ approves: "command" }),
};

/** Nothing happens to a closed change but its reopening. */
export function happenBelow({ lower }, step) {
  const what = lower?.closed ? "close" : step.what;
  return lower && { what, commit: lower, ...outcomes[what](lower) };
}
