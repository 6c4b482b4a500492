// How many must approve a change, and who. A `scene` has the settings' `file`, the paths `touched`, the `writers` who
// opened it or pushed content, and the `credits` of its commits.
import { paths } from "./generator.ts";
import { lowerFiles } from "./lower.ts";
import { outsiders, ownersChoices } from "./rules.ts";

const places = { ...paths, lower: Object.keys(lowerFiles)[0] };

/** The team's commits stay an agent's in a person's change. */
export function isAgents({ writers, credits }) {
  return writers.includes("team") || credits.some(({ author, coauthor }) => author === "team" || coauthor === "agent");
}

/** The people whom the team's commits name as co-authors. */
export function directorsOf({ credits }) {
  return credits
    .filter(({ author, committer, coauthor }) => [author, committer].includes("team") && !outsiders[coauthor])
    .flatMap(({ coauthor }) => coauthor ?? []);
}

export function mayNotApproveAlone(scene, who) {
  return scene.file.selfApproval === false && [...scene.writers, ...directorsOf(scene)].includes(who);
}

export function humanApprovalOf({ file, touched }) {
  const exempt = file.exemptPaths !== undefined && touched.every((path) => path === paths.code);
  return exempt ? "phases" : file.humanApproval;
}

export function alwaysNeedsHuman(scene) {
  const setting = humanApprovalOf(scene);
  return setting === "all" || (setting === "agents" && isAgents(scene));
}

/** A change that both a person and an agent wrote needs the larger count. */
export function countOf(scene) {
  const { approvals = 1, agentApprovals = approvals } = scene.file;
  const byPerson = scene.writers.some((who) => who !== "team");
  return Math.max(byPerson ? approvals : 0, isAgents(scene) ? agentApprovals : 0);
}

/** Each of its paths that needs an owner's approval, with those owners. */
export function ownedOf({ story, file, touched }) {
  const owners = file.codeOwners && story.codeowners ? ownersChoices[story.codeowners].owners : {};
  return Object.entries(owners)
    .map(([place, people]) => ({ path: places[place], people }))
    .filter(({ path }) => touched.includes(path));
}

/** What these approvals leave wanting, if anything. Authors who approve jointly count one less than their number. */
export function lackIn(scene, approvals) {
  const givers = [...new Set(approvals.map(({ by }) => by))];
  const has = givers.length - Number(givers.some((who) => mayNotApproveAlone(scene, who)));
  if (has === 0) return "nobody approved this content";
  if (has < countOf(scene)) return `this content has ${has} of ${countOf(scene)} approvals`;
  const unmet = ownedOf(scene).find(({ people }) => !people.some((who) => givers.includes(who)));
  return unmet && `no owner of ${unmet.path} approved this content`;
}
