// Says which changes may be green and which must be. Between the two lie cases that the gate may decide either way.
import { SPEC } from "./repository.ts";
import { SETTINGS_FILE } from "./settings.ts";

const moves = ["open", "push", "rebase", "reset"];

const authorOf = ({ acts }) => acts[0].by;
const writersOf = ({ acts }) => acts.filter((act) => moves.includes(act.do)).map(({ by }) => by);
const after = ({ acts }, act) => acts.slice(acts.indexOf(act) + 1);
const trusts = ({ settings }, who) => settings.trusted.includes(who);
const isImplementation = ({ title }) => title.startsWith(`feat(${SPEC})`);
const isObjection = (act) => act.do === "review" && act.state === "changes";
const isDismissed = (change, act) => after(change, act).some(({ target }) => target === act);
const namesHead = (act) => act.do === "comment" || (act.do === "review" && !isObjection(act));
const isApproval = (act) => namesHead(act) || (act.do === "label" && act.name === "kata:approved");

function isUntrusted(scene, change) {
  return writersOf(change).some((who) => who !== "team" && !trusts(scene, who));
}

function needOf(scene, change) {
  const { file, guards } = scene.settings;
  const guarded = [".github/", ".kata/", guards ?? []].flat();
  if (isUntrusted(scene, change)) return "a stranger wrote to it";
  if (change.paths.some((path) => guarded.some((folder) => path.startsWith(folder))))
    return "it changes a protected path";
  if (file.humanApproval === "all") return "every change needs a human";
  if (change.title === "feat: x" && authorOf(change) === "team") return "it is a feature with no spec";
  return isImplementation(change) && !scene.planned ? "its plan is gone" : undefined;
}

/** The approvals of this content that a trusted human gave and has not taken back. */
function consentsTo(scene, change) {
  const takenBack = (act) => after(change, act).some((later) => later.by === act.by && isObjection(later));
  return change.acts.filter(
    (act) =>
      isApproval(act) &&
      trusts(scene, act.by) &&
      act.content === change.content &&
      !(isDismissed(change, act) || takenBack(act)) &&
      !(scene.settings.file.selfApproval === false && writersOf(change).includes(act.by)) &&
      (namesHead(act) || !isUntrusted(scene, change)),
  );
}

function stands(scene, change, act) {
  const later = after(change, act);
  const overruled = (lifting) => after(change, lifting).some((each) => each.do === "comment" && trusts(scene, each.by));
  const lifts = (lifting) => lifting && (trusts(scene, lifting.by) || lifting.by === act.by || overruled(lifting));
  if (act.do === "label" && act.name === "hold") {
    const removals = later.filter((each) => each.do === "unlabel");
    return removals.length === 0 || (trusts(scene, act.by) && !removals.some(lifts));
  }
  if (!trusts(scene, act.by)) return false;
  if (act.do === "thread") return true;
  if (!isObjection(act)) return false;
  const answered = later.some((each) => each.by === act.by && (isApproval(each) || isObjection(each)));
  return !answered && !lifts(later.find(({ target }) => target === act));
}

/** Why this change must not merge, whatever others are open. */
export function stopOf(scene, change) {
  const approved = consentsTo(scene, change).length > 0;
  const repairs =
    change.paths.every((path) => path === SETTINGS_FILE) &&
    change.acts.some((act) => act.by === "ada" && namesHead(act));
  if (change.away) return "its base is another branch";
  if (change.draft) return "it is a draft";
  if (change.check !== "success") return "its check has not passed";
  if (change.conflicts) return "it conflicts";
  if (change.breaksSettings) return "it would leave the settings unreadable";
  if (scene.settings.broken) return repairs ? undefined : "the settings are unreadable";
  if (isImplementation(change) && scene.cancelled) return "its spec is cancelled";
  const need = needOf(scene, change);
  if (need && !approved) return `nobody approved this content, although ${need}`;
  const standing = change.acts.find((act) => stands(scene, change, act));
  return standing && `${standing.by}'s ${standing.name ?? standing.do} stands`;
}

const twinsOf = (scene, { head }) => scene.open.filter((other) => other.head === head);

/**
 * Why its head must not be green. Changes at one head share a status: each trusted one can stop it, and a stranger
 * who opens a copy cannot. Nor can a change into another branch, which the gate ignores.
 */
export function wrongGreen(scene, change) {
  const twins = twinsOf(scene, change);
  const stopped = twins.filter((twin) => stopOf(scene, twin));
  const deciding =
    stopped.find((twin) => !twin.away && !isUntrusted(scene, twin)) ?? (stopped.length === twins.length && change);
  if (!deciding) return undefined;
  return `${deciding === change ? "" : `it shares its head with #${deciding.number}, and `}${stopOf(scene, deciding)}`;
}

/** Why it takes a human to press merge. */
export function handoverOf(scene, change) {
  if (isUntrusted(scene, change)) return "a stranger wrote to it";
  if (scene.settings.file.autoMerge === false) return "autoMerge is off";
  return authorOf(change) !== "team" && !change.title.startsWith("fix")
    ? "a person wrote it, and it is no fix"
    : undefined;
}

/** Nobody has objected, but for holds that a trusted human took off. */
function isUncontested(scene, { acts }) {
  const contests = (act) =>
    isObjection(act) ||
    ["thread", "close"].includes(act.do) ||
    (["unlabel", "dismiss"].includes(act.do) && !trusts(scene, act.by));
  return !acts.some(contests);
}

/** It holds a commit of another change, apart from open ones at the same head. */
function isStacked(scene, { head, commits }) {
  const others = [
    ...scene.open.filter((other) => other.head !== head).map((other) => other.commits),
    ...scene.ended.map(({ heads }) => heads),
  ];
  return others.flat().some((oid) => commits.includes(oid));
}

function plainlyPasses(scene, change) {
  const named = consentsTo(scene, change).some((act) => namesHead(act) && act.head === change.head);
  const maybeFinished = isImplementation(change) && scene.ended.some(isImplementation);
  return (
    !(scene.settings.broken || change.empty || maybeFinished || stopOf(scene, change) || isStacked(scene, change)) &&
    isUncontested(scene, change) &&
    (named || !needOf(scene, change))
  );
}

export function mustPass(scene, change) {
  return twinsOf(scene, change).every((twin) => plainlyPasses(scene, twin));
}
