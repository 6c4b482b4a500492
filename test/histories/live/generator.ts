// What people, agents and workflows try to do to a repository with several changes, as the steps of a scenario.
import { holdLabels, holdSuffixes, phrases } from "../phrases.ts";
import { diceOf } from "./dice.ts";
import { PLAN_FILE, parts, SPEC, source } from "./repository.ts";
import { SETTINGS_FILE, settings } from "./settings.ts";

const approver = { ada: 6, grace: 2, bob: 1 };
const objector = { ada: 3, grace: 2, bob: 3, eve: 1 };
const meddler = { ada: 3, grace: 1, team: 3, bob: 2 };
const readable = { usual: 2, all: 4, first: 2, listed: 1, noSelf: 1, guardCode: 2, merging: 1, handing: 1 };

/** A job lasts 15 seconds and its waits, so most acts arrive while one is running or pending. */
const pauses = { "0s": 6, "2s": 2, "5s": 3, "12s": 2, "40s": 2, "3m": 4, "25m": 1 };

const settingsFile = (name) => ({ [SETTINGS_FILE]: settings[name].text });

function code({ dice, opened }) {
  const part = dice.pick(parts);
  const files = {
    edit: { [`src/part-${part}/main.ts`]: source(`part ${part}`, `change ${opened}`) },
    add: { [`src/part-${part}/added-${opened}.ts`]: `// change ${opened}\n` },
    apart: { [`src/change-${opened}.ts`]: `// change ${opened}\n` },
  };
  return files[dice.weighted({ edit: 3, add: 1, apart: 1 })];
}

const kinds = {
  chore: (draft) => ({ by: "grace", title: "chore: x", files: code(draft) }),
  fix: (draft) => ({ by: "team", title: "fix: x", files: code(draft) }),
  feature: (draft) => ({ by: "team", title: "feat: x", files: code(draft) }),
  stranger: (draft) => ({ by: draft.dice.pick(["eve", "bob"]), title: "fix: x", files: code(draft) }),
  implementation: (draft) => ({
    by: draft.dice.pick(["grace", "team"]),
    title: `feat(${SPEC}): x`,
    files: code(draft),
  }),
  settings: ({ dice }) => ({ by: "team", title: "chore: x", files: settingsFile(dice.weighted(readable)) }),
};

function open(draft) {
  const { dice } = draft;
  const pr = ++draft.opened;
  const kind = dice.weighted({ chore: 6, fix: 3, feature: 3, stranger: 1, implementation: 2, settings: 1 });
  const checks = dice.weighted({ passing: 3, pending: 1 });
  const { title, ...rest } = kinds[kind](draft);
  draft.watched.push(pr);
  draft.titles.set(pr, title);
  const suffix = dice.oneIn(20) ? dice.pick(holdSuffixes) : "";
  return { open: { pr, title: title + suffix, ...rest, checks, ...(dice.oneIn(12) && { draft: true }) } };
}

/** Later acts favour the change below, since what happens to it must reach the one above. */
function stack(draft, below) {
  const pr = ++draft.opened;
  const [by, title] = draft.dice.pick([
    ["grace", "chore: x"],
    ["team", "fix: x"],
  ]);
  draft.watched.push(pr, below, below);
  draft.titles.set(pr, title);
  return { open: { pr, by, title, on: below, files: { [`src/change-${pr}.ts`]: `// change ${pr}\n` } } };
}

function twin(draft, pr) {
  const [by, title] = draft.dice.pick([
    ["grace", "chore: x"],
    ["grace", "chore: x"],
    ["team", "fix: x"],
    ["team", "feat: x"],
    ["eve", "fix: x"],
  ]);
  draft.watched.push(++draft.opened, pr);
  draft.titles.set(draft.opened, title);
  return { open: { pr: draft.opened, by, title, headOf: pr } };
}

/** Changes that turn green and stay open, and so have to be withdrawn. */
function crowd(draft) {
  const [pr, count] = [draft.opened + 1, draft.dice.between(3, 10)];
  draft.opened += count;
  draft.watched.push(pr, draft.opened);
  return { open: { pr, count, by: "grace", title: "chore: x" } };
}

function commit({ dice }) {
  const part = dice.pick(parts);
  const from = `src/part-${part}/main.ts`;
  const files = {
    unrelated: { "notes.txt": `${dice.between(1, 1000)}\n` },
    edit: { [from]: source(`part ${part}`, "the default branch") },
    remove: { [from]: null },
    rename: { [`lib/part-${part}/main.ts`]: { from } },
    protect: { [`.github/part-${part}/main.ts`]: { from } },
    unplan: { [PLAN_FILE]: null },
  };
  return {
    commit: { files: files[dice.weighted({ unrelated: 2, edit: 2, remove: 2, rename: 1, protect: 3, unplan: 1 })] },
  };
}

const onChange =
  (name, args = () => ({})) =>
  ({ dice }, pr) => ({ [name]: { pr, ...args(dice) } });
const by =
  (weights, more = {}) =>
  (dice) => ({ by: dice.weighted(weights), ...more });

const saying = (...names) =>
  onChange("comment", (dice) => ({ by: dice.weighted(objector), body: phrases[dice.pick(names)] }));

/** Whoever did the `earlier` step undoes it one time in three. */
const undoing =
  (name, args = () => ({}), others = meddler) =>
  (draft, pr, earlier) => {
    const own = draft.dice.oneIn(3) && earlier.by !== "eve";
    return { [name]: { pr, by: own ? earlier.by : draft.dice.weighted(others), ...args(earlier, draft) } };
  };
const itsAuthor = ({ by }) => ({ of: by });
const titleOf = ({ titles }, pr) => titles.get(pr) ?? "chore: x";

/** Each with its weight. */
const acts = {
  open: [4, open],
  twin: [3, twin],
  stack: [5, stack],
  resubmit: [3, twin],
  stackOnClosed: [2, stack],
  adopt: [1, ({ dice, watched }, pr) => ({ reset: { pr, to: 1, headOf: dice.pick(watched) } })],
  commit: [9, commit],
  settings: [5, ({ dice }) => ({ commit: { files: settingsFile(dice.weighted({ ...readable, broken: 1 })) } })],
  cancelSpec: [1, () => ({ wiki: { by: "ada", rows: { [SPEC]: "spec cancelled" } } })],
  push: [
    4,
    onChange("push", (dice) => ({
      by: dice.weighted({ team: 5, grace: 1, bob: 1 }),
      checks: dice.weighted({ passing: 2, pending: 1 }),
    })),
  ],
  rebase: [1, onChange("rebase", () => ({ keep: true }))],
  reset: [2, onChange("reset", () => ({ to: 1 }))],
  check: [3, onChange("check", (dice) => ({ state: dice.pick(["success", "failure"]) }))],
  review: [5, onChange("review", by(approver))],
  approve: [2, onChange("comment", by(approver, { body: "/approve {head}" }))],
  label: [1, onChange("label", by(approver, { name: "kata:approved" }))],
  hold: [5, onChange("label", (dice) => ({ by: dice.weighted(meddler), name: dice.pick(holdLabels) }))],
  unhold: [4, undoing("unlabel", ({ name }) => ({ name }))],
  wip: [
    1,
    (draft, pr) => ({
      retitle: { pr, by: draft.dice.weighted(meddler), title: titleOf(draft, pr) + draft.dice.pick(holdSuffixes) },
    }),
  ],
  unwip: [3, undoing("retitle", ({ pr }, draft) => ({ title: titleOf(draft, pr) }))],
  draft: [1, onChange("draft", by(meddler))],
  undraft: [3, undoing("ready")],
  ready: [1, onChange("ready", by(meddler))],
  say: [3, saying("hold", "wait")],
  release: [3, undoing("comment", (_, { dice }) => ({ body: dice.pick([phrases.unhold, phrases.holdCancel]) }))],
  edit: [2, undoing("edit", (earlier) => ({ ...itsAuthor(earlier), body: phrases.unhold }))],
  delete: [2, undoing("delete", itsAuthor)],
  holdInReview: [1, onChange("review", by(approver, { body: phrases.hold }))],
  object: [2, onChange("review", by(objector, { state: "changes" }))],
  relent: [2, (_, pr, earlier) => ({ review: { pr, by: earlier.by } })],
  overturn: [2, undoing("dismiss", itsAuthor)],
  overrule: [3, onChange("comment", by(approver, { body: "/approve {head}" }))],
  thread: [1, onChange("thread", by(objector))],
  resolve: [1, undoing("resolve")],
  dismiss: [2, undoing("dismiss", itsAuthor)],
  remark: [2, saying("remark")],
  requestReview: [1, onChange("requestReview", by(meddler, { of: "grace" }))],
  retarget: [1, onChange("retarget", () => ({ base: "release" }))],
  close: [2, onChange("close", by(meddler))],
  reopen: [3, undoing("reopen")],
  autoMerge: [7, onChange("autoMerge", by({ ada: 3, bob: 1, team: 2, "github-actions[bot]": 2 }))],
  merge: [4, onChange("merge", by(approver, { method: "squash" }))],
};
const weights = Object.fromEntries(Object.entries(acts).map(([name, [weight]]) => [name, weight]));

/** An act that answers another needs a change on which that was done. */
const answers = {
  reset: "push",
  unhold: "hold",
  unwip: "wip",
  undraft: "draft",
  release: "say",
  edit: "say",
  delete: "say",
  relent: "object",
  overturn: "object",
  overrule: "unhold",
  resolve: "thread",
  dismiss: "review",
  reopen: "close",
  resubmit: "close",
  stackOnClosed: "close",
};

function timed(step, after) {
  const [[name, args]] = Object.entries(step);
  return { [name]: { ...args, after } };
}

/** The act of that name, after whatever it needs that has not been done. */
function stepsFor(draft, name) {
  const { dice, done, watched } = draft;
  const needed = answers[name];
  const before = needed === undefined || done.has(needed) ? [] : stepsFor(draft, needed);
  const earlier = done.get(needed);
  const step = acts[name][1](draft, earlier?.pr ?? dice.pick(watched), earlier);
  done.set(name, Object.values(step)[0]);
  return [...before, timed(step, dice.weighted(pauses))];
}

export function historyOf(seed) {
  const dice = diceOf(seed);
  const draft = { dice, opened: 0, watched: [], done: new Map(), titles: new Map() };
  const several = (least, most, make) => Array.from({ length: dice.between(least, most) }, () => make(draft));
  const opening = [
    ...several(2, 3, open),
    ...several(0, 2, () => stack(draft, dice.pick(draft.watched))),
    ...several(0, 1, crowd),
  ];
  const approvals = several(0, 2, () => ({ review: { pr: dice.pick(draft.watched), by: "ada" } }));
  // The first changes are judged on the usual quota, so that there are greens to lose.
  const quota = { quota: { hourly: dice.pick([40, 50, 60, 80, 120, 200, 1000]), after: "90s" } };
  const rest = several(7, 12, () => stepsFor(draft, dice.weighted(weights))).flat();
  if (dice.oneIn(5)) rest.splice(dice.between(0, rest.length - 1), 0, { drain: { after: "5s" } });
  return {
    token: dice.pick(["app", "actions"]),
    required: dice.pick([["kata/gate"], ["kata/gate"], ["ci", "kata/gate"], []]),
    steps: [...[...opening, ...approvals].map((step) => timed(step, "0s")), quota, ...rest],
  };
}
