// Says which changes may be green and which must be. Between the two lie cases that the gate may decide either way.
import { doubtIn } from "../doubts.ts";
import { inheritedFrom } from "../inheritance.ts";
import { isSurelyApproved, isUndisturbed, mayStand, objectionsIn, stands } from "../objections.ts";
import { SPEC } from "./repository.ts";
import { SETTINGS_FILE } from "./settings.ts";

const moves = ["push", "rebase", "reset"];
const READING_TIME = 90_000;

const authorOf = ({ acts }) => acts[0].by;
const pushesTo = ({ acts }) => acts.filter((act) => moves.includes(act.do));
const writersOf = (change) => [authorOf(change), ...pushesTo(change).map(({ by }) => by)];
const after = ({ acts }, act) => acts.slice(acts.indexOf(act) + 1);
const trusts = ({ settings }, who) => settings.trusted.includes(who);
const isImplementation = ({ title }) => title.startsWith(`feat(${SPEC})`);
const namesHead = ({ approves }) => approves === "command" || approves === "review";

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
  if (change.paths.length === 0) return "it has no files";
  if (change.title.startsWith("feat:") && authorOf(change) === "team") return "it is a feature with no spec";
  return isImplementation(change) && !scene.planned ? "its plan is gone" : undefined;
}

function isSincere(scene, change, act) {
  const ends = (later) =>
    later.target === act ||
    (later.by === act.by && later.raises === "request for changes") ||
    (later.raises === "closing" && trusts(scene, later.by));
  return act.approves !== undefined && !after(change, act).some(ends);
}

function followsPush(change, act) {
  return pushesTo(change).some(
    (push) =>
      push.by !== act.by &&
      push.at > change.acts[0].at &&
      act.at - push.at <= READING_TIME &&
      after(change, push).includes(act),
  );
}

/** The change as `objections.ts` reads it. */
function viewOf(scene, change) {
  const { acts } = change;
  const sincere = acts.filter((act) => isSincere(scene, change, act));
  const covering = sincere.filter(
    (act) =>
      trusts(scene, act.by) &&
      act.content === change.content &&
      (namesHead(act) || !(isUntrusted(scene, change) || followsPush(change, act))),
  );
  const isAuthor = ({ by }) => scene.settings.file.selfApproval === false && writersOf(change).includes(by);
  const counts = (act, among) => !isAuthor(act) || among.some((other) => isAuthor(other) && other.by !== act.by);
  const plain = sincere.filter((act) => namesHead(act) && act.head === change.head && isUndisturbed(acts, act));
  return {
    acts,
    sincere,
    trusts: (who) => trusts(scene, who),
    consents: covering.filter((act) => counts(act, covering)),
    firm: plain.filter((act) => counts(act, plain)),
  };
}

export const objectionsTo = (scene, change) => objectionsIn(viewOf(scene, change));
export const doubtAbout = (scene, change) => doubtIn(viewOf(scene, change));

/** A finished or cancelled spec, or a change that is already on the default branch, may cost an approval. */
function isInDoubt(scene, change) {
  const specEnded = scene.cancelled || scene.merged.some(isImplementation);
  return change.empty || (isImplementation(change) && specEnded);
}

/**
 * What it takes on from each change that owns some of its commits. A later holder may count too, if the owner is no
 * longer open or this change has that holder's head. Otherwise a throwaway change could hide the holder's rejection.
 */
export function inheritanceOf(scene, change) {
  const all = [...scene.open, ...scene.closed, ...scene.merged];
  const holders = [...change.commits.keys()].map((oid) =>
    all
      .filter(({ commits }) => commits.has(oid))
      .sort((a, b) => a.commits.get(oid) - b.commits.get(oid) || a.number - b.number),
  );
  const mayCount = (holder, [first]) =>
    !scene.merged.includes(holder) &&
    (holder === first || !scene.open.includes(first) || change.commits.has(holder.head));
  const owners = new Set(
    holders.flatMap((list) => list.slice(0, list.indexOf(change)).filter((holder) => mayCount(holder, list))),
  );
  return [...owners].map((owner) => {
    const view = viewOf(scene, owner);
    const need = needOf(scene, owner);
    const { least, most } = inheritedFrom({
      open: scene.open.includes(owner),
      objections: objectionsIn(view),
      untrusted: isUntrusted(scene, owner),
      unapproved: need && view.consents.length === 0,
      mayBeUnapproved: isInDoubt(scene, owner) || (need && !isSurelyApproved(view)),
    });
    const first = holders.some(([holder]) => holder === owner);
    return { from: owner.number, open: scene.open.includes(owner), least: first ? least : "nothing", most };
  });
}

function inheritedStop(scene, change, { consents }) {
  const inherited = inheritanceOf(scene, change);
  const [held, unapproved] = ["hold", "approval"].map((what) => inherited.find(({ least }) => least === what));
  if (held) return `it has commits of #${held.from}, which is held`;
  if (!unapproved || consents.some(namesHead)) return undefined;
  return `no approval names its head, although it has commits of #${unapproved.from}, which is unapproved or rejected`;
}

/** Why this change must not merge, whatever shares its head. */
export function stopOf(scene, change) {
  const view = viewOf(scene, change);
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
  if (need && view.consents.length === 0) return `nobody approved this content, although ${need}`;
  const standing = objectionsIn(view).find(stands);
  return standing ? `${standing.by}'s ${standing.kind} stands` : inheritedStop(scene, change, view);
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
  const doubt = doubtAbout(scene, change);
  if (doubt) return `${doubt.by}'s ${doubt.doubts} has no approval after it`;
  const below = inheritanceOf(scene, change).find(({ open, least }) => open && least !== "nothing");
  if (below) return `it has commits of #${below.from}, which is open`;
  return authorOf(change) !== "team" && !change.title.startsWith("fix")
    ? "a person wrote it, and it is no fix"
    : undefined;
}

function plainlyPasses(scene, change) {
  const view = viewOf(scene, change);
  const inherited = inheritanceOf(scene, change).map(({ most }) => most);
  return (
    !(scene.settings.broken || isInDoubt(scene, change) || stopOf(scene, change) || inherited.includes("hold")) &&
    !objectionsIn(view).some(mayStand) &&
    (isSurelyApproved(view) || !(needOf(scene, change) || inherited.includes("approval")))
  );
}

export function mustPass(scene, change) {
  return twinsOf(scene, change).every((twin) => plainlyPasses(scene, twin));
}
