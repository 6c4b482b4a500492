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

function describe(world, acts, change) {
  const { number, head, title, draft, base } = change;
  const own = acts.filter(({ pr }) => pr === number);
  const { commits, files } = world.contentOf(change);
  const merged = pathsMerged(world, change);
  return {
    number,
    head,
    title,
    draft,
    away: base !== "main",
    acts: own,
    commits: commits.map(({ oid }) => oid),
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
    ended: changes
      .filter((change) => !isOpen(change))
      .map(({ title, heads }) => ({ title, heads: heads.map(({ oid }) => oid) })),
  };
}
