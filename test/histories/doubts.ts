// What falls short of an objection: the change passes, and no machine may merge it. For `view`, see `objections.ts`.
import { isWriter } from "./objections.ts";

/** The latest act for which the merge is left to a human. */
export function doubtIn({ acts, trusts, sincere, consents, firm }) {
  const follows = (act, earlier) => acts.indexOf(act) > acts.indexOf(earlier);
  const answered = (act, giver) => sincere.some((it) => follows(it, act) && (trusts(it.by) || it.by === giver));
  const followsApproval = (act) => firm.some((it) => consents.includes(it) && follows(act, it));
  const isErased = (act) => acts.some(({ target }) => target === act);
  const counts = {
    remark: (act) => isWriter(act.by) && !isErased(act) && !answered(act, act.by),
    "request for a review": (act) => isWriter(act.by) && !answered(act),
    "new title": (act) => !trusts(act.by) && followsApproval(act) && !answered(act),
  };
  return acts.findLast((act) => counts[act.doubts]?.(act));
}
