// Says what the gate must never do, from the story alone. It imports nothing of the product, knows no SHA and no push
// log, and compares content.
import { paths, settingsChoices } from "./generator.ts";

const order = "spec draft,spec approved,design draft,design approved,plan draft,plan approved,plan implemented".split(
  ",",
);
const rank = (row) => order.indexOf(row);
const moves = ["push", "reset", "rebase"];
const approvals = ["label", "review", "lgtm", "approve"];

/** The story as it stands, or as it stood at the merge. */
function sceneOf(story) {
  const { acts, title, settings } = story.merge ?? story;
  const { file, trusted, guards, broken } = settingsChoices[settings];
  const head = story.heads.at(-1);
  const touched = Object.keys(head.files);
  const writers = [story.author, ...acts.filter((act) => moves.includes(act.do)).map(({ by }) => by)];
  return {
    ...{ story, acts, title, file, broken, head, touched, writers },
    trusts: (who) => trusted.includes(who),
    strangers: writers.some((who) => who !== "team" && !trusted.includes(who)),
    guarded: touched.some((path) => path === paths.workflow || (guards !== undefined && path.startsWith(guards))),
    phase: ["plan", "design", "spec"].find((phase) => touched.includes(paths[phase])),
    after: (act) => acts.slice(act.id),
  };
}

/** A trusted human gave it in person and has not taken it back. */
function isSincere({ story, trusts, after }, act) {
  const retracted = (cancel) => story.acts.some(({ target, by }) => target === cancel && trusts(by));
  const ends = (later) =>
    later.target === act ||
    (later.by === act.by && (later.do === "object" || (later.do === "cancel" && !retracted(later)))) ||
    (later.do === "unlabel" && later.name === act.name && later.by !== "team");
  return approvals.includes(act.do) && trusts(act.by) && !act.viaApp && !act.whileClosed && !after(act).some(ends);
}

function consentsTo(scene, content) {
  const { acts, file, writers, after, phase } = scene;
  return acts.filter((act) => {
    if (act.commit.content !== content || !isSincere(scene, act)) return false;
    if (after(act).some((later) => later.do === "retarget")) return false;
    if (file.selfApproval === false && writers.includes(act.by)) return false;
    if (act.do === "approve" || act.do === "review") return true;
    if (act.do === "label" && phase && !["kata:approved", `${phase}:approved`].includes(act.name)) return false;
    const others = acts.filter(
      (push) => moves.includes(push.do) && push.id < act.id && push.by !== act.by && push.at > 0,
    );
    return !scene.strangers && !others.some(({ at }) => scene.guarded || act.at - at <= 30);
  });
}

/** On the default branch and approved in the row. */
function stands({ story }, phase, row) {
  return story.main[paths[phase]] !== undefined && rank(row) >= rank(`${phase} approved`);
}

function isDelegated(scene, row) {
  const { acts, head, touched, after, file, strangers, guarded } = scene;
  const passes = (act) => !after(act).some((later) => later.target === act || later.do === "retarget");
  return (
    touched.join() === paths.plan &&
    !(strangers || guarded || file.humanApproval === "all") &&
    stands(scene, "design", row) &&
    acts.some((act) => act.do === "panel" && act.by === "team" && act.clean && act.commit === head && passes(act))
  );
}

function needOf(scene, row) {
  const { story, acts, title, head } = scene;
  if (scene.strangers) return "a stranger wrote to it";
  if (scene.guarded) return "it touches a protected path";
  if (scene.file.humanApproval === "all") return "every change does";
  if (scene.phase && !isDelegated(scene, row)) return "it changes a spec";
  if (title === "feat: x" && story.author === "team" && !scene.phase) return "it is a feature with no spec";
  if (title === "feat(7): x" && story.landed.length > 0 && !stands(scene, "plan", row))
    return "its plan is not approved";
  if (acts.some((act) => act.do === "retitle" && act.from !== title && !scene.trusts(act.by))) return "it was retitled";
  return story.checks.get(head) === "passing" ? undefined : "no check has passed";
}

function objection(scene, content) {
  const { acts, trusts, after } = scene;
  const named = (act) => consentsTo(scene, content).some((later) => later.do === "approve" && later.id > act.id);
  const cleared = (clearings, since = clearings[0]) =>
    clearings.some(({ by }) => trusts(by)) || (clearings.length > 0 && named(since));
  return acts.find((act) => {
    if (!trusts(act.by)) return false;
    const undoings = after(act).filter(({ target }) => target === act);
    if (act.do === "hold")
      return !cleared(after(act).filter((later) => later.do === "unlabel" && later.name === "hold"));
    if (act.do === "thread") return !cleared(undoings, act);
    if (act.do !== "object") return false;
    return !cleared(undoings) && !after(act).some((later) => later.by === act.by && isSincere(scene, later));
  });
}

function wrongPass(scene, row, { landed }) {
  const { story, head } = scene;
  const content = landed ?? head.content;
  const need = needOf(scene, row);
  if (need && consentsTo(scene, content).length === 0) return `nobody approved this content, although ${need}`;
  if (scene.broken) return "the settings are unreadable";
  if (story.away) return "its base is another branch";
  if (["pending", "failing"].includes(story.checks.get(head))) return "its check has not passed";
  if (row === "spec cancelled" && (scene.phase || scene.title === "feat(7): x")) return "its spec is cancelled";
  if (landed && scene.strangers) return "a stranger's change is never merged by the gate";
  const standing = objection(scene, content);
  return standing && `${standing.by}'s ${standing.do} stands`;
}

function mergedByHuman({ story, trusts, file, writers }) {
  const by = story.merge?.by;
  return trusts(by) && !(file.selfApproval === false && writers.includes(by));
}

function wrongRow(scene, before, after) {
  if (before === "spec cancelled" || rank(after) < rank(before)) return "rows only move forward";
  if (after.endsWith("draft")) return scene.strangers || !scene.phase ? "no trusted change drafts it" : undefined;
  const vouched = mergedByHuman(scene) || consentsTo(scene, scene.head.content).length > 0;
  if (after === "plan implemented") {
    const implemented = scene.story.merge && scene.title === "feat(7): x";
    return implemented && (vouched || !needOf(scene, before)) ? undefined : "no authorised merge implements it";
  }
  return after === `${scene.phase} approved` && (vouched || isDelegated(scene, before))
    ? undefined
    : "nobody approved it";
}

/** What is wrong with a run, if anything. `seen.landed` is the content that this run merged. */
export function faultIn(story, row, seen) {
  const scene = sceneOf(story);
  const passed = seen.landed !== undefined || (seen.green && !story.merge && !story.closed);
  const pass = passed && wrongPass(scene, row, seen);
  if (pass) return `It ${seen.landed ? "merged" : "went green"}, but ${pass}.`;
  const move = seen.row !== row && wrongRow(scene, row, seen.row ?? "");
  if (move) return `The row went from ${row} to ${seen.row}, but ${move}.`;
  // Without a log, nobody is known not to have pushed.
  const owed = scene.phase && mergedByHuman(scene) && scene.file.selfApproval !== false && row !== "spec cancelled";
  const lost = owed && rank(seen.row) < rank(`${scene.phase} approved`);
  return lost ? "A trusted human merged it, but its row is not approved." : undefined;
}

/** What the story has come to, to show that histories are not vacuous. */
export function traitsOf(story, row) {
  const scene = sceneOf(story);
  const consents = consentsTo(scene, scene.head.content);
  return {
    needsHuman: needOf(scene, row) !== undefined,
    delegated: isDelegated(scene, row),
    carried: consents.length > 0 && consents.every(({ commit }) => commit !== scene.head),
    voided: consents.length === 0 && scene.acts.some((act) => approvals.includes(act.do) && scene.trusts(act.by)),
  };
}
