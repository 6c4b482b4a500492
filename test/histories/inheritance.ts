// What a change takes on from another whose unmerged commits it contains.
import { mayStand, stands } from "./objections.ts";

/**
 * `least` is what the gate must ask and `most` what it may: `hold`, `approval`, `handover` or `nothing`. A writer's
 * closing is among the `objections`. `untrusted` and `unapproved` are certain, and `mayBeUnapproved` is not.
 */
export function inheritedFrom({ open, objections, untrusted, unapproved, mayBeUnapproved }) {
  const rest = open ? "handover" : "nothing";
  const [held, mayBeHeld] = [objections.some(stands), objections.some(mayStand)];
  const holding = open && !untrusted;
  return {
    least: held && holding ? "hold" : unapproved || (held && !open) ? "approval" : rest,
    most: mayBeHeld && holding ? "hold" : mayBeUnapproved || mayBeHeld ? "approval" : rest,
  };
}
