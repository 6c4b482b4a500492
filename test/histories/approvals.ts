// Which of a story's approvals count. It knows no SHA and no push log, and compares content.
import { isUndisturbed } from "./objections.ts";
import { mayNotApproveAlone } from "./requirements.ts";

const READING_TIME = 90;

export const isPush = (act) => ["push", "reset", "rebase"].includes(act.do);
export const namesHead = ({ approves }) => approves === "command" || approves === "review";

/** It was given in person, and has not been taken back. */
function isSincere({ story, trusts, after }, act) {
  const erased = (cancel) => story.acts.some(({ target, by }) => target === cancel && (trusts(by) || by === act.by));
  const ends = (later) =>
    later.target === act ||
    (later.raises === "closing" && trusts(later.by)) ||
    (later.by === act.by && (later.raises === "request for changes" || (later.do === "cancel" && !erased(later)))) ||
    (later.do === "unlabel" && later.name === act.name && later.by !== "team");
  return act.approves !== undefined && !act.viaApp && !act.whileClosed && !after(act).some(ends);
}

function covers(scene, act, content) {
  const { acts, after, phase, trusts } = scene;
  if (!trusts(act.by) || act.commit.content !== content) return false;
  if (after(act).some((later) => later.do === "retarget")) return false;
  if (namesHead(act)) return true;
  if (act.do === "label" && phase && !["kata:approved", `${phase}:approved`].includes(act.name)) return false;
  const others = acts.filter((push) => isPush(push) && push.id < act.id && push.by !== act.by && push.at > 0);
  return !scene.strangers && !others.some(({ at }) => scene.guarded || act.at - at <= READING_TIME);
}

/** The change as `objections.ts` reads it, were `content` to merge. `certain` are the consents beyond doubt. */
export function viewOf(scene, content = scene.head.content) {
  const { acts, trusts, file, head } = scene;
  const isAuthor = ({ by }) => mayNotApproveAlone(scene, by);
  const isAccepted = (act) => act.do === "merge" || (file.approvalSignals?.includes(act.approves) ?? true);
  const counts = (act, among) => !isAuthor(act) || among.some((other) => isAuthor(other) && other.by !== act.by);
  const sincere = acts.filter((act) => isSincere(scene, act));
  const covering = sincere.filter((act) => covers(scene, act, content));
  // A review can drift to another head, and a short SHA can be forged.
  const plain = sincere.filter(
    (act) => act.approves === "command" && !act.short && act.commit === head && isUndisturbed(acts, act),
  );
  const accepted = covering.filter(isAccepted);
  const consents = accepted.filter((act) => counts(act, accepted));
  const firm = plain.filter((act) => counts(act, plain.filter(isAccepted)));
  const trusted = plain.filter((act) => accepted.includes(act));
  return {
    acts,
    trusts,
    sincere,
    consents,
    firm,
    certain: trusted.filter((act) => counts(act, trusted)),
    overrulings: covering.filter((act) => counts(act, covering)),
  };
}
