// Plays one step of a history, if GitHub would allow it, and notes what the oracle needs to know of it.
import { quotaOf, spend } from "../../../src/sandbox/model/quotas.ts";
import { unmetRule } from "../../../src/sandbox/model/rules.ts";
import { isGreen } from "../../../src/sandbox/scenario/index.ts";
import { meaningOf } from "./meaning.ts";
import { contentOf, sceneOf } from "./scene.ts";

const hasLabel = ({ labels }, name) => labels.some((label) => label.name === name);

const aims = { dismiss: "review", edit: "comment", delete: "comment", resolve: "thread" };

/** The earlier act that a step undoes: the latest of its kind that is still there. */
function targetOf(acts, name, { pr, of }) {
  const gone = (act) => acts.some((later) => later.target === act && ["dismiss", "delete"].includes(later.do));
  return acts.findLast((act) => act.do === aims[name] && act.pr === pr && act.by === (of ?? act.by) && !gone(act));
}

const isUntouched = (acts, act) => act !== undefined && !acts.some(({ target }) => target === act);

/** What an act on an open change needs besides. */
const conditions = {
  label: ({ change }, { name }) => !hasLabel(change, name),
  unlabel: ({ change }, { name }) => hasLabel(change, name),
  review: ({ change }, { by }) => by !== change.by.login,
  dismiss: ({ acts }, args) => targetOf(acts, "dismiss", args) !== undefined,
  delete: ({ acts }, args) => targetOf(acts, "delete", args) !== undefined,
  edit: ({ acts }, args) => isUntouched(acts, targetOf(acts, "edit", args)),
  resolve: ({ acts }, args) => isUntouched(acts, targetOf(acts, "resolve", args)),
  retitle: ({ change }, { title }) => change.title !== title,
  draft: ({ change }) => !change.draft,
  ready: ({ change }) => change.draft,
  reset({ stage: { world }, change }, { headOf = change.number }) {
    const source = world.changes().find(({ number }) => number === headOf);
    return source !== undefined && change.head !== source.heads[0].oid;
  },
  rebase: ({ stage: { world }, change }) =>
    world.contentOf(change).behindBy > 0 && !change.source.owner.startsWith("eve"),
  retarget: ({ change }, { base }) => change.base !== base,
  reopen: () => false,
  autoMerge: ({ stage: { world }, change }) => world.rules.has(change.base) && !change.draft && !change.autoMerge,
  // People go by the status, as they are meant to.
  merge({ stage, acts, change }) {
    const { conflicts, away, draft } = sceneOf(stage.world, acts).open.find(({ number }) => number === change.number);
    return isGreen(stage, change.head) && !(conflicts || away || draft || unmetRule(stage.world, change));
  },
};

export function isPossible(stage, acts, name, args) {
  const { world } = stage;
  const exists = (path) => world.readFile(path) !== undefined;
  if (name === "commit") {
    return Object.entries(args.files).every(([path, edit]) => typeof edit === "string" || exists(edit?.from ?? path));
  }
  const number = name === "open" ? (args.headOf ?? args.on) : args.pr;
  if (number === undefined) return true;
  const change = world.changes().find((each) => each.number === number);
  if (change === undefined) return false;
  if (change.closedAt !== undefined) return ["reopen", "open"].includes(name) && change.merge === undefined;
  return conditions[name]?.({ stage, acts, change }, args) ?? true;
}

/** Another workflow, or an agent that shares the App, spends all that the hour has left. */
function drain({ world, holder }) {
  for (const resource of ["core", "graphql"])
    spend(world, holder, resource, quotaOf(world, holder, resource).remaining);
}

/** Begins a new hour, with that much of each quota. */
function setQuota({ world }, { hourly }) {
  world.config.hourlyQuota = hourly;
  world.quotaWindows.clear();
}

function notesOn(stage, acts, name, args) {
  const { world } = stage;
  const change = name === "open" || args.pr === undefined ? undefined : world.change(args.pr);
  const act = { do: name, by: "team", ...args, ...meaningOf(name, args, change), at: world.clock.now() };
  if (name === "open") return Array.from({ length: args.count ?? 1 }, (_, index) => ({ ...act, pr: args.pr + index }));
  if (change === undefined) return [act];
  const target = targetOf(acts, name, args);
  return [{ ...act, target, head: change.head, content: contentOf(world, change), green: isGreen(stage, change.head) }];
}

/** The act is noted first, since it may set off an auto-merge. */
export async function perform(stage, acts, name, args) {
  acts.push(...notesOn(stage, acts, name, args));
  if (name === "drain") drain(stage);
  else if (name === "quota") setQuota(stage, args);
  else await stage.step({ [name]: { ...args, after: "0" } });
}
