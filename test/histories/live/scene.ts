// The ground truth at one moment: who did what, from the story, and what a merge would do, from git.
import { diffTrees } from "../../../src/sandbox/git/trees.ts";
import { testMerge } from "../../../src/sandbox/model/comparisons.ts";
import { PLAN_FILE } from "./repository.ts";
import { SETTINGS_FILE, settingsWritten } from "./settings.ts";

/** What the change does to its merge base, as one string. */
export function contentOf(world, change) {
  return JSON.stringify(
    world.contentOf(change).files.map(({ path, before, after }) => [path, before?.oid, after?.oid]),
  );
}

/** The latest attempt of CI. The workflows of the gate leave checks too. */
export function checkOn(world, head) {
  return world.checkRuns.get(head).findLast(({ name }) => name === "ci").state;
}

/** Undefined if it conflicts. */
function pathsMerged(world, { head }) {
  const { git } = world.repository;
  const merged = testMerge(world, world.tip(), head);
  return merged && diffTrees(git, git.commit(world.tip()).tree, git.commit(merged).tree).map(({ path }) => path);
}

function isJson(text) {
  try {
    return typeof JSON.parse(text) === "object";
  } catch {
    return false;
  }
}

function contains(git, head, oid) {
  return head === oid || git.commit(head).parents.some((parent) => contains(git, parent, oid));
}

/** Its present commits, each with the time at which it first had it. */
function commitsOf(world, change) {
  const since = (oid) => change.heads.find((head) => contains(world.repository.git, head.oid, oid)).at;
  return new Map(world.contentOf(change).commits.map(({ oid }) => [oid, since(oid)]));
}

function describe(world, acts, change) {
  const { number, head, title, draft, base } = change;
  const own = acts.filter(({ pr }) => pr === number);
  const { files } = world.contentOf(change);
  const merged = change.closedAt === undefined ? pathsMerged(world, change) : undefined;
  return {
    number,
    head,
    title,
    draft,
    away: base !== "main",
    acts: own,
    commits: commitsOf(world, change),
    content: contentOf(world, change),
    conflicts: merged === undefined,
    empty: merged?.length === 0,
    paths: [...files.map(({ path }) => path), ...(merged ?? [])],
    breaksSettings: !isJson(world.readFile(SETTINGS_FILE, head)) && files.some(({ path }) => path === SETTINGS_FILE),
    check: checkOn(world, head),
  };
}

export function sceneOf(world, acts) {
  const isOpen = ({ closedAt }) => closedAt === undefined;
  const changes = world.changes();
  return {
    settings: settingsWritten(world.readFile(SETTINGS_FILE)),
    planned: world.readFile(PLAN_FILE) !== undefined,
    cancelled: acts.some((act) => act.do === "wiki"),
    open: changes.filter(isOpen).map((change) => describe(world, acts, change)),
    closed: changes
      .filter((change) => !(isOpen(change) || change.merge))
      .map((change) => describe(world, acts, change)),
    merged: changes
      .filter((change) => !isOpen(change) && change.merge)
      .map((change) => ({ number: change.number, title: change.title, commits: commitsOf(world, change) })),
  };
}
