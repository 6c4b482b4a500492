// Which objections to one change stand, from what its acts mean. It imports nothing of the product.
//
// A `view` has the change's `acts`, whom the settings `trusts`, and three lists of its approvals:
//   sincere   given in person and not taken back, whoever gave them
//   consents  may count for the head
//   firm      name the head beyond doubt, whoever gave them
// Where the settings accept only some kinds of approval, `overrulings` are the consents as if all were accepted.

const writers = ["ada", "grace", "bob"];
const marks = ["label", "title", "draft", "closing"];
const holdsWhoeverSetIt = ["label", "title", "draft"];

export const isSurelyApproved = ({ firm, consents }) => firm.some((act) => consents.includes(act));
export const isWriter = (who) => writers.includes(who);

const after = ({ acts }, act) => acts.slice(acts.indexOf(act) + 1);
const isErasure = (act) => act.do === "edit" || act.do === "delete";
const mayLift = ({ trusts }, giver, act) => !act.viaApp && (act.by === giver || trusts(act.by));

/** GitHub tells time to the second, so what shares an approval's second may be taken to follow it. */
export function isUndisturbed(acts, approval) {
  const disturbs = (act) =>
    act.do === "retarget" ||
    act.raises === "closing" ||
    act.target === approval ||
    (isErasure(act) && act.target.by === approval.by) ||
    (act.by === approval.by && (act.do === "cancel" || act.raises === "request for changes"));
  return !acts.some((act) => act.at >= approval.at && disturbs(act));
}

function clearingsOf(view, act) {
  return after(view, act).filter((later) =>
    marks.includes(act.raises) ? later.clears === act.raises && later.name === act.name : later.target === act,
  );
}

function isSurelyOverruled({ firm, consents, overrulings = consents }, since) {
  return firm.some((act) => act.approves === "command" && act.at > since.at && overrulings.includes(act));
}

function mayBeOverruled(view, giver, since) {
  const { consents, overrulings = consents } = view;
  const own = (act) => act.by === giver && view.sincere.includes(act);
  return after(view, since).some((act) => act.approves === "command" && (overrulings.includes(act) || own(act)));
}

/** The later words that lift it where it is. */
function answersTo(view, act) {
  const byApproval = ["request for changes", "plain words"].includes(act.raises);
  const byRelease = ["/hold", "plain words"].includes(act.raises);
  return after(view, act).filter((later) =>
    later.releases
      ? byRelease && mayLift(view, act.by, later)
      : byApproval && later.by === act.by && view.sincere.includes(later),
  );
}

function stateOf(view, act) {
  const clearings = clearingsOf(view, act);
  const answers = answersTo(view, act);
  const isIntact = (answer) => !view.acts.some(({ target }) => target === answer);
  const isPlain = (answer) => answer.at > act.at && (answer.releases ? isIntact(answer) : view.firm.includes(answer));
  const [first] = clearings;
  if (answers.some(isPlain)) return "lifted";
  if (first && mayLift(view, act.by, first)) return "lifted";
  if (first && isSurelyOverruled(view, clearings.at(-1))) return "overruled";
  if (answers.length > 0 || clearings.some((clearing) => mayLift(view, act.by, clearing))) return "unclear";
  // GitHub does not say when a thread was resolved.
  if (first && mayBeOverruled(view, act.by, act.raises === "thread" ? act : first)) return "unclear";
  return first ? "removed" : "in place";
}

/** Nobody can tell what an erased comment said, so the gate may take it for an objection. */
function tamperings(view) {
  return view.acts
    .filter((act) => isErasure(act) && isWriter(act.target.by) && !mayLift(view, act.target.by, act))
    .filter((act) => !isSurelyOverruled(view, act))
    .map((act) => ({ kind: "erased comment", by: act.target.by, state: "unclear" }));
}

/** An opening can raise two at once, so it notes them in `marks`. */
function raisings({ acts }) {
  return acts.flatMap((act) => (act.marks ? [act, ...act.marks.map((raises) => ({ by: act.by, raises }))] : act));
}

export function objectionsIn(given) {
  const view = { ...given, acts: raisings(given) };
  const stateFor = (act) => (isWriter(act.by) || holdsWhoeverSetIt.includes(act.raises) ? stateOf(view, act) : "void");
  const raised = view.acts.filter(({ raises }) => raises);
  return [...raised.map((act) => ({ kind: act.raises, by: act.by, state: stateFor(act) })), ...tamperings(view)];
}

export const stands = ({ state }) => state === "in place" || state === "removed";
export const mayStand = (objection) => stands(objection) || objection.state === "unclear";
