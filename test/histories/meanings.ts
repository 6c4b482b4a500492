// What an act means to the people who see it. Both kinds of history note this on each act, for the oracles to read.
import { holdLabels, isHoldTitle } from "./phrases.ts";

const said = {
  hold: { raises: "/hold" },
  wait: { raises: "plain words" },
  unhold: { releases: true },
  holdCancel: { releases: true },
  remark: { doubts: "remark" },
};

/** An act `raises` or `clears` a kind of objection, `approves` by some means, or `doubts` that it is ready. */
export const meanings = {
  phrase: (name) => said[name] ?? {},
  switch: (kind, on) => (on ? { raises: kind } : { clears: kind }),
  label(name, on) {
    if (holdLabels.includes(name)) return { ...meanings.switch("label", on), name };
    return on && name.endsWith(":approved") ? { approves: "label" } : {};
  },
  title: (from, to) => ({
    doubts: "new title",
    ...(isHoldTitle(from) !== isHoldTitle(to) && meanings.switch("title", isHoldTitle(to))),
  }),
};
