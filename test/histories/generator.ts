// What people and agents try to do to one change. `story.ts` decides what each step comes to.
import fc from "fast-check";
import { holdLabels, holdSuffixes } from "./phrases.ts";
import { ownersChoices, ruleChoices, teams } from "./rules.ts";

/** Each with the people whom it trusts, worked out by hand: Ada and Grace rank first and second. */
export const settingsChoices = {
  usual: { file: {}, trusted: ["ada", "grace"] },
  first: { file: { trustContributorCount: 1 }, trusted: ["ada"] },
  listed: { file: { trustSource: "allowlist", trustAllowlist: ["grace", "bob"] }, trusted: ["grace", "bob"] },
  writers: { file: { trustSource: "writers" }, trusted: ["ada", "grace", "bob"] },
  teamed: { file: { trustSource: "allowlist", trustAllowlist: ["@acme/core"] }, trusted: teams.core },
  all: { file: { humanApproval: "all" }, trusted: ["ada", "grace"] },
  noSelf: { file: { selfApproval: false }, trusted: ["ada", "grace"] },
  guardCode: { file: { protectedPaths: ["src/**"] }, trusted: ["ada", "grace"], guards: "src/" },
  guardSpecs: { file: { protectedPaths: ["specs/**"] }, trusted: ["ada", "grace"], guards: "specs/" },
  broken: { file: { trustAllowList: ["eve"] }, trusted: [], broken: true },
};

/** The settings file: one of those choices, and the `rules` of a history that has any. */
export const settingsFileOf = ({ rules }, name) => ({ ...rules, ...settingsChoices[name].file });

export const paths = {
  code: "src/a.ts",
  workflow: ".github/workflows/ci.yml",
  spec: "specs/7-topic/spec.md",
  design: "specs/7-topic/design-a.md",
  plan: "specs/7-topic/plan-a.md",
};

/** `row` is spec 7's at the start, and `landed` its files on the default branch. */
export const kinds = {
  fix: { title: "fix: x", path: paths.code, landed: [] },
  feature: { title: "feat: x", path: paths.code, landed: [] },
  workflow: { title: "ci: x", path: paths.workflow, landed: [] },
  spec: { title: "spec(7): x", path: paths.spec, landed: [] },
  design: { title: "design(7): x", path: paths.design, landed: ["spec"], row: "spec approved" },
  plan: { title: "plan(7): x", path: paths.plan, landed: ["spec", "design"], row: "design approved" },
  earlyPlan: { title: "plan(7): x", path: paths.plan, landed: ["spec"], row: "spec approved" },
  code: { title: "feat(7): x", path: paths.code, landed: ["spec", "design", "plan"], row: "plan approved" },
  earlyCode: { title: "feat(7): x", path: paths.code, landed: ["spec", "design"], row: "design approved" },
};

const weighted = (weights) => fc.constantFrom(...Object.entries(weights).flatMap(([key, n]) => Array(n).fill(key)));
const oneIn = (n) => fc.constantFrom(...Array(n - 1).fill(false), true);
const record = (fields) => fc.record(fields, { noNullPrototype: true });

const approver = weighted({ ada: 8, grace: 2, bob: 1, eve: 1, team: 1 });
const objector = weighted({ ada: 4, grace: 2, bob: 3, eve: 1, team: 1 });
const meddler = weighted({ team: 3, ada: 2, grace: 1, bob: 2 });
const pusher = weighted({ team: 8, ada: 2, grace: 1, bob: 1 });
const settings = weighted({ usual: 6, first: 1, listed: 2, all: 2, noSelf: 3, guardCode: 1, guardSpecs: 1, broken: 1 });
/** Counts back from the latest head or comment. */
const back = fc.constantFrom(0, 0, 0, 0, 1, 2);
const checks = weighted({ pending: 4, passing: 2, none: 1 });
const moving = { by: pusher, checks, lags: oneIn(5) };
const label = weighted({ "kata:approved": 4, "spec:approved": 1, "plan:approved": 1 });
const row = fc.constantFrom(null, "spec draft", "spec approved", "design approved", "plan approved", "spec cancelled");

const acts = {
  push: [9, { ...moving, adds: weighted({ own: 5, code: 1, workflow: 1, spec: 1 }), forgesPrefix: oneIn(4) }],
  reset: [5, { ...moving, back: fc.constantFrom(1, 1, 2) }],
  rebase: [5, { ...moving, clashes: oneIn(3) }],
  label: [7, { by: approver, name: label, viaUnseenApp: oneIn(10) }],
  review: [6, { by: approver, back }],
  lgtm: [5, { by: approver, viaApp: oneIn(8) }],
  approve: [7, { by: approver, back, short: oneIn(3), viaApp: oneIn(10) }],
  panel: [5, { by: weighted({ team: 5, bob: 1 }), clean: fc.constantFrom(true, true, true, false) }],
  say: [3, { by: objector, phrase: weighted({ hold: 2, wait: 2, remark: 1 }), inReview: oneIn(6) }],
  release: [2, { by: objector, phrase: weighted({ unhold: 2, holdCancel: 1 }), viaApp: oneIn(8) }],
  cancel: [3, { by: approver }],
  object: [2, { by: objector }],
  hold: [2, { by: meddler, name: fc.constantFrom(...holdLabels) }],
  wip: [1, { by: meddler, suffix: fc.constantFrom(...holdSuffixes) }],
  draft: [1, { by: meddler }],
  thread: [1, { by: objector }],
  requestReview: [1, { by: meddler }],
  lower: [
    8,
    { by: weighted({ ada: 4, bob: 2, team: 2 }), what: weighted({ label: 3, close: 3, object: 1, approve: 2 }) },
  ],
  resolve: [2, { by: meddler }],
  unlabel: [4, { by: meddler, back }],
  dismiss: [3, { by: meddler }],
  edit: [3, { by: meddler, back, phrase: fc.constantFrom(undefined, undefined, "unhold") }],
  delete: [3, { by: meddler, back }],
  retitle: [2, { by: meddler, title: weighted({ "fix: x": 3, "feat: x": 1 }) }],
  retarget: [2, { by: meddler }],
  close: [1, { by: meddler }],
  settings: [3, { name: settings }],
  forge: [3, { row }],
  ci: [2, { passes: fc.constantFrom(true, true, false) }],
  catchUp: [1, {}],
  merge: [2, { by: weighted({ team: 2, bob: 2, ada: 2 }) }],
};

const anyWriter = weighted({ ada: 4, grace: 4, bob: 3, team: 1 });
const coauthor = fc.constantFrom(...Array(3).fill(undefined), "ada", "ada", "grace", "agent", "agent", "namesake");
const ruledSettings = weighted({ writers: 8, usual: 4, teamed: 2, listed: 1, all: 1, guardCode: 1 });
const approving = ["label", "review", "lgtm", "approve"];

/** Under an organisation's rules more people approve and push, commits have co-authors, and there is a second base. */
const ruledActs = {
  ...acts,
  ...Object.fromEntries(approving.map((name) => [name, [acts[name][0], { ...acts[name][1], by: anyWriter }]])),
  push: [9, { ...acts.push[1], by: weighted({ team: 4, ada: 2, grace: 2, bob: 1 }), coauthor }],
  retarget: [3, { by: meddler, staysGated: fc.constantFrom(true, true, false) }],
  settings: [3, { name: ruledSettings }],
};

const rules = fc
  .tuple(
    ...Object.values(ruleChoices).map((parts) => fc.constantFrom(...parts.flatMap(([n, part]) => Array(n).fill(part)))),
  )
  .map((parts) => Object.assign({ gatedBranches: ["release/*"] }, ...parts));

/** Each way of objecting or doubting, with an act that may undo it; and a new title after an approval. */
const contests = [
  ...["release", "release", "release", "edit", "delete", "approve"].map((undo) => ["say", undo]),
  ["object", "dismiss"],
  ["object", "approve"],
  ["hold", "unlabel"],
  ["wip", "wip"],
  ["draft", "draft"],
  ["close", "close"],
  ["thread", "resolve"],
  ["requestReview", "approve"],
  ["approve", "retitle"],
];

/**
 * The `plain` histories need one approval from anyone trusted, and the `ruled` ones draw an organisation's rules.
 * `pauses` are the seconds that may pass before a step. A step's event is `dropped` in a third of the histories.
 */
export function histories({ steps, pauses }) {
  const timing = { pause: fc.constantFrom(...pauses), dropped: fc.boolean() };
  const stepOf = (names, table = acts) =>
    fc.oneof(
      ...names.map((name) => ({
        weight: table[name][0],
        arbitrary: record({ do: fc.constant(name), ...table[name][1], ...timing }),
      })),
    );
  const some = (least, most) => fc.array(stepOf(Object.keys(acts)), { minLength: least, maxLength: most, size: "max" });
  // Some begin with an approval and a move of the head, which is where pins are put to the test.
  const pinned = fc
    .tuple(stepOf(["label", "review", "lgtm", "approve", "panel"]), stepOf(["push", "rebase"]), some(0, steps - 2))
    .map((parts) => parts.flat());
  // Others with an objection and an attempt to undo it.
  const contested = fc
    .tuple(
      fc.oneof(...contests.map((names) => fc.tuple(...names.map((name) => stepOf([name]))))),
      some(0, Math.ceil(steps / 3)),
    )
    .map((parts) => parts.flat());
  // And others with what happens to the change below.
  const stacked = fc
    .tuple(fc.array(stepOf(["lower"]), { maxLength: 3 }), some(0, Math.ceil(steps / 3)))
    .map((parts) => parts.flat());
  const panelled = fc.tuple(stepOf(["panel"]), some(0, 3)).map((parts) => parts.flat());
  const any = {
    kind: weighted({
      fix: 1,
      feature: 3,
      workflow: 2,
      spec: 4,
      design: 1,
      plan: 3,
      earlyPlan: 1,
      code: 1,
      earlyCode: 1,
    }),
    author: weighted({ team: 10, ada: 2, bob: 1, eve: 1 }),
    settings,
    checks,
    lower: fc.constantFrom(...Array(7).fill(undefined), "fix: x"),
    reviewsDrift: oneIn(3),
    logDown: oneIn(16),
    dropsEvents: oneIn(3),
    staysLagging: oneIn(3),
    steps: fc.oneof(some(2, steps), pinned),
  };
  // Little else stops these, so a missed objection shows.
  const ordinary = { ...any, kind: weighted({ fix: 5, feature: 1 }), author: fc.constant("team") };
  const plain = fc.oneof(
    { weight: 12, arbitrary: record(any) },
    { weight: 6, arbitrary: record({ ...ordinary, steps: contested }) },
    { weight: 1, arbitrary: record({ ...ordinary, kind: fc.constant("plan"), steps: panelled }) },
    { weight: 3, arbitrary: record({ ...ordinary, steps: stacked, lower: weighted({ "fix: x": 2, "feat: x": 1 }) }) },
  );

  const few = (names, minLength, maxLength) =>
    fc.array(stepOf(names, ruledActs), { minLength, maxLength, size: "max" });
  const anything = (most) => few(Object.keys(acts), 0, most);
  const inTurn = (...parts) => fc.tuple(...parts).map((lists) => lists.flat());
  const [written, approved] = [few(["push"], 0, 2), few(approving, 1, 4)];
  // Nothing can be said against these approvals, so whether they are enough decides the history.
  const sound = fc.array(record({ do: fc.constant("approve"), by: anyWriter, back: fc.constant(0), ...timing }), {
    minLength: 1,
    maxLength: 3,
    size: "max",
  });
  const governed = {
    ...any,
    rules,
    coauthor,
    settings: ruledSettings,
    codeowners: fc.constantFrom(undefined, ...Object.keys(ownersChoices)),
    onRelease: oneIn(5),
    author: weighted({ team: 8, ada: 3, grace: 2, bob: 1, eve: 1 }),
    steps: fc.oneof(
      inTurn(written, approved, anything(Math.ceil(steps / 3))),
      inTurn(written, sound, few(["merge"], 0, 1)),
      inTurn(few(approving, 1, 2), few(["push", "rebase", "retarget"], 1, 1), few(approving, 1, 2), anything(1)),
      inTurn(contested, few(approving, 0, 3)),
    ),
  };
  const ruled = fc.oneof(
    { weight: 8, arbitrary: record(governed) },
    { weight: 3, arbitrary: record({ ...governed, kind: weighted({ feature: 2, spec: 1 }), steps: sound }) },
    {
      weight: 1,
      arbitrary: record({
        ...governed,
        kind: fc.constant("plan"),
        author: fc.constant("team"),
        steps: few(["panel"], 1, 1),
      }),
    },
    { weight: 1, arbitrary: record({ ...governed, lower: fc.constant("fix: x"), steps: inTurn(stacked, approved) }) },
  );
  return { plain, ruled, all: fc.oneof(plain, ruled) };
}
