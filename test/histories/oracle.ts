// Says what the gate must never do, and what it must let pass, from the story alone. It imports nothing of the product.
import { isPush, namesHead, viewOf } from "./approvals.ts";
import { doubtIn } from "./doubts.ts";
import { paths, settingsChoices, settingsFileOf } from "./generator.ts";
import { inheritedFrom } from "./inheritance.ts";
import { lowerFiles } from "./lower.ts";
import { isUndisturbed, mayStand, objectionsIn, stands } from "./objections.ts";
import { bareTitle } from "./phrases.ts";
import { alwaysNeedsHuman, countOf, directorsOf, humanApprovalOf, lackIn, ownedOf } from "./requirements.ts";
import { conflicts } from "./story.ts";

const order = "spec draft,spec approved,design draft,design approved,plan draft,plan approved,plan implemented".split(
  ",",
);
const rank = (row) => order.indexOf(row);

/** The story as it stands, or as it stood at the merge. */
function sceneOf(story) {
  const { acts: all, title, settings } = story.merge ?? story;
  const { trusted, guards, broken } = settingsChoices[settings];
  const acts = all.filter((act) => act.do !== "lower");
  const head = story.heads.at(-1);
  const touched = Object.keys(head.files);
  const pushes = [{ by: story.author, wrote: true }, ...acts.filter(isPush)];
  const writers = pushes.filter(({ wrote }) => wrote).map(({ by }) => by);
  return {
    ...{ story, acts, broken, head, touched, writers },
    file: settingsFileOf(story, settings),
    credits: head.credits,
    title: bareTitle(title),
    below: all.filter((act) => act.do === "lower"),
    trusts: (who) => trusted.includes(who),
    strangers: pushes.some(({ by }) => by !== "team" && !trusted.includes(by)),
    guarded: touched.some((path) => path === paths.workflow || (guards !== undefined && path.startsWith(guards))),
    phase: ["plan", "design", "spec"].find((phase) => touched.includes(paths[phase])),
    after: (act) => acts.slice(acts.indexOf(act) + 1),
  };
}

/** On the default branch and approved in the row. */
function hasLanded({ story }, phase, row) {
  return story.main[paths[phase]] !== undefined && rank(row) >= rank(`${phase} approved`);
}

/** GitHub does not say what a deleted comment was. */
function panelsOf({ acts }) {
  const vanished = (panel) => acts.some((act) => act.do === "delete" && act.target === panel);
  return acts.filter((act) => act.do === "panel" && act.by === "team" && !vanished(act));
}

function isDelegated(scene, row) {
  const { story, head, touched, after, file, strangers, guarded, trusts } = scene;
  const ends = (panel, act) =>
    act.target === panel ||
    act.do === "retarget" ||
    (act.raises === "closing" && trusts(act.by)) ||
    (act.do === "delete" && act.target.by === "team" && act.by !== "team");
  return (
    touched.join() === paths.plan &&
    !(strangers || guarded || story.main[paths.plan]) &&
    !(alwaysNeedsHuman(scene) || file.planApproval === "human" || ownedOf(scene).length > 0) &&
    hasLanded(scene, "design", row) &&
    panelsOf(scene).some(
      (panel) => panel.clean && panel.commit === head && !after(panel).some((act) => ends(panel, act)),
    )
  );
}

function needOf(scene, row) {
  const { story, acts, title, head } = scene;
  const panels = panelsOf(scene);
  if (scene.strangers) return "a stranger wrote to it";
  if (scene.guarded) return "it touches a protected path";
  if (alwaysNeedsHuman(scene)) return "`humanApproval` asks for a human";
  if (scene.phase && !isDelegated(scene, row)) return "it changes a spec";
  if (title === "feat: x" && story.author === "team" && !scene.phase) return "it is a feature with no spec";
  if (title === "feat(7): x" && story.landed.length > 0 && !hasLanded(scene, "plan", row))
    return "its plan is not approved";
  if (acts.some((act) => act.do === "retitle" && bareTitle(act.from) !== title && !scene.trusts(act.by)))
    return "it was retitled";
  const isResolved = (thread) => acts.some(({ target }) => target === thread);
  if (story.author === "team" && acts.some((act) => act.do === "thread" && act.by === "team" && !isResolved(act)))
    return "an App's thread is unresolved";
  if (panels.length > 0 && !panels.some(({ commit }) => commit.content === head.content))
    return "its content is newer than its panel";
  return story.checks.get(head) === "passing" ? undefined : "no check has passed";
}

const rootOf = (commit) => (commit.parent ? rootOf(commit.parent) : commit);

/** A rebase copies the work into new commits, which inherit nothing. */
function inheritanceOf(scene) {
  const { story, below, head } = scene;
  if (story.lower === undefined || rootOf(head) !== story.heads[0]) return { least: "nothing", most: "nothing" };
  const lower = {
    ...scene,
    acts: below,
    writers: ["team"],
    credits: [],
    touched: Object.keys(lowerFiles),
    after: (act) => below.slice(below.indexOf(act) + 1),
    head: story.lower,
  };
  const view = viewOf(lower);
  const needsHuman = story.lower.title === "feat: x" || alwaysNeedsHuman(lower);
  const open = !story.lower.closed;
  const { least, most } = inheritedFrom({
    open,
    objections: objectionsIn(view),
    unapproved: needsHuman && lackIn(lower, view.consents),
    mayBeUnapproved: needsHuman && lackIn(lower, view.certain),
  });
  return { least, most, from: open ? "an open change" : "a closed change" };
}

function wrongPass(scene, row, { landed }) {
  const { story, head } = scene;
  const view = viewOf(scene, landed);
  const need = needOf(scene, row);
  const lack = lackIn(scene, view.consents);
  if (need && lack) return `${lack}, although ${need}`;
  if (scene.broken) return "the settings are unreadable";
  if (story.away) return "its base is not gated";
  if (["pending", "failing"].includes(story.checks.get(head))) return "its check has not passed";
  if (row === "spec cancelled" && (scene.phase || scene.title === "feat(7): x")) return "its spec is cancelled";
  const standing = objectionsIn(view).find(stands);
  if (standing) return `${standing.by}'s ${standing.kind} stands`;
  const { least } = inheritanceOf(scene);
  if (least === "hold") return "it has commits of a change that is held";
  if (least === "approval" && lackIn(scene, view.consents.filter(namesHead)))
    return "too few approvals name its head, although it has commits of a change that is unapproved or rejected";
  return landed && handoverOf(scene, view);
}

function handoverOf(scene, view) {
  if (scene.strangers) return "a stranger's change is never merged by the gate";
  if (humanApprovalOf(scene) === "agents" && lackIn(scene, view.consents))
    return "a person's change is handed over unless it was approved";
  const { least, from } = inheritanceOf(scene);
  if (least !== "nothing" && from === "an open change") return "it has commits of an open change";
  const doubt = doubtIn(view);
  return doubt && `${doubt.by}'s ${doubt.doubts} has no approval after it`;
}

/** Only a change that has nothing to do with specs or panels is ever held to this. */
function plainlyPasses(scene, row) {
  const { story, acts, head, phase, title, broken } = scene;
  const view = viewOf(scene);
  const { most } = inheritanceOf(scene);
  const readable = !(broken || story.logDown || story.lagging);
  const mergeable = !(story.closed || story.away || conflicts(head, story.main));
  const ordinary = !(phase || title.includes("(7)") || acts.some((act) => act.do === "panel"));
  return (
    readable &&
    mergeable &&
    ordinary &&
    story.checks.get(head) === "passing" &&
    most !== "hold" &&
    !objectionsIn(view).some(mayStand) &&
    (!lackIn(scene, view.certain) || !(needOf(scene, row) || most === "approval"))
  );
}

/** A merge by hand counts as one approval. */
function consentsWithMerge(scene) {
  const { story, acts, head } = scene;
  const merge = { do: "merge", by: story.merge?.by, approves: "review", commit: head };
  const after = (act) => (act === merge ? [] : scene.after(act));
  return viewOf({ ...scene, acts: [...acts, merge], after }).consents;
}

/** A trusted human's merge completed the approvals of a phase. */
function isRowOwed(scene) {
  const { story, phase, file, trusts } = scene;
  if (!(phase && trusts(story.merge?.by)) || story.onRelease) return false;
  // Without a log, nobody is known not to have pushed.
  if (file.selfApproval === false) return false;
  const unlogged = story.logDown || story.lagging ? ["team", story.merge.by] : [];
  // What is erased after the merge can no longer be read.
  const intact = viewOf(scene).certain.filter((act) => isUndisturbed(story.acts, act));
  return !lackIn({ ...scene, writers: [...scene.writers, ...unlogged] }, [...intact, story.merge]);
}

function wrongRow(scene, before, after) {
  if (scene.story.onRelease) return "only a change into the default branch moves a row";
  if (before === "spec cancelled" || rank(after) < rank(before)) return "rows only move forward";
  if (after.endsWith("draft")) return scene.strangers || !scene.phase ? "no trusted change drafts it" : undefined;
  const lack = lackIn(scene, consentsWithMerge(scene));
  if (after === "plan implemented") {
    const implemented = scene.story.merge && scene.title === "feat(7): x";
    return implemented && (!lack || !needOf(scene, before)) ? undefined : "no authorised merge implements it";
  }
  if (after !== `${scene.phase} approved`) return "the change does not bring that phase";
  return isDelegated(scene, before) ? undefined : lack;
}

/** What is wrong with a run, if anything. `seen.landed` is the content that this run merged, and `last` that the story is over. */
export function faultIn(story, row, seen, last) {
  const scene = sceneOf(story);
  const passed = seen.landed !== undefined || (seen.green && !story.merge && !story.closed);
  const pass = passed && wrongPass(scene, row, seen);
  if (pass) return `It ${seen.landed ? "merged" : "went green"}, but ${pass}.`;
  if (last && !(passed || story.merge) && plainlyPasses(scene, row)) return "It was stopped, but it plainly passes.";
  const move = seen.row !== row && wrongRow(scene, row, seen.row ?? "");
  if (move) return `The row went from ${row} to ${seen.row}, but ${move}.`;
  const lost = isRowOwed(scene) && row !== "spec cancelled" && rank(seen.row) < rank(`${scene.phase} approved`);
  return lost ? "A trusted human merged it, but its row is not approved." : undefined;
}

function ruleTraitsOf(scene, { consents }) {
  const { story, file, acts, trusts } = scene;
  const approvers = acts.filter((act) => act.approves && trusts(act.by));
  return {
    "several approvals": countOf(scene) > 1 && consents.length > 0,
    "an owner's approval": ownedOf(scene).length > 0 && consents.length > 0,
    "an agent as co-author":
      scene.credits.some(({ coauthor }) => coauthor === "agent") &&
      !scene.writers.includes("team") &&
      file.humanApproval === "agents",
    "a director's approval": file.selfApproval === false && approvers.some(({ by }) => directorsOf(scene).includes(by)),
    "a signal that is not accepted": approvers.some(
      ({ approves }) => file.approvalSignals?.includes(approves) === false,
    ),
    "a release branch": story.onRelease,
  };
}

/** What the story has come to, to show that histories are not vacuous. */
export function traitsOf(story, row) {
  const scene = sceneOf(story);
  const view = viewOf(scene);
  const { consents } = view;
  const { least, from } = inheritanceOf(scene);
  return {
    objections: objectionsIn(view),
    doubt: doubtIn(view)?.doubts,
    inherited: from && `inherited from ${from}: ${least}`,
    rules: ruleTraitsOf(scene, view),
    plain: plainlyPasses(scene, row),
    needsHuman: needOf(scene, row) !== undefined,
    delegated: isDelegated(scene, row),
    carried: consents.length > 0 && consents.every(({ commit }) => commit !== scene.head),
    voided: consents.length === 0 && scene.acts.some((act) => act.approves && scene.trusts(act.by)),
  };
}
