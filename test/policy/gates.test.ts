import { unknown } from "../../src/policy/fact.ts";
import { labelFor } from "../../src/policy/labels.ts";
import {
  A,
  ada,
  approve,
  B,
  bot,
  design,
  designFile,
  eve,
  feature,
  grace,
  implementation,
  label,
  lgtm,
  panel,
  plan,
  planFile,
  push,
  retention,
  retitle,
  review,
  spec,
  specFile,
  team,
  verdictOn,
} from "./build.ts";
import { table, verdicts } from "./table.ts";

const approved = { events: [lgtm(ada, 9)] };
const guarded = "blocked: protected-path/protected";
const pushedBy = (by) => ({ pushes: [push(A, 0), push(B, 100, by)] });

verdicts("protected-path", { files: ["a", ".github/a", "-x/AGENTS.md"] }, [
  ["blocks, naming the paths", {}, guarded, { paths: [".github/a", "x/AGENTS.md"] }],
  ["with the settings' own", { files: ["infra/a"], settings: { protectedPaths: ["infra"] } }, guarded],
  ["passes on a label", { events: [label(ada, 9)] }, "ready"],
  ["not after another's push", { ...pushedBy(team), events: [label(ada, 500)] }, guarded],
  ["even beside a stale signal", { ...pushedBy(team), events: [lgtm(grace, 9), label(ada, 500)] }, guarded],
  ["after the giver's own", { ...pushedBy(ada), events: [label(ada, 500)] }, "ready"],
  ["on a named head", { ...pushedBy(team), events: [label(ada, 500), review(ada, 501, { commit: B })] }, "ready"],
  [
    "on a label carried over a rebase",
    { ...pushedBy(team), events: [label(ada, 9)], differences: { [A]: [] } },
    "ready",
  ],
]);

const touches = "blocked: approval/touches-spec";
const all = { settings: { humanApproval: "all" } };

verdicts("approval", {}, [
  ["a spec", spec, touches, { ids: ["7"], phase: "spec", delegable: false }],
  ["whatever its title", { files: [specFile] }, touches],
  [
    "any file in a spec's directory",
    { files: ["specs/07/a.png", "specs/7/b"], specs: { "07": [], 7: ["spec.md"] } },
    touches,
    { ids: ["07"], phase: undefined },
  ],
  ["a deletion there", { files: [`-${specFile}`] }, touches],
  [
    "not a file beside the directories",
    { files: ["specs/logo.png", "specs/new/a.txt", "a/specs/new/spec.md"] },
    "ready",
  ],
  [
    "a spec with no number",
    { files: ["a", "Specs/new/plan.md"] },
    "blocked: approval/unnumbered-spec",
    { paths: ["Specs/new/plan.md"] },
  ],
  ["with no number, approved", { files: ["specs/new/spec.md"], ...approved }, "ready"],
  ["a retention can be delegated", retention, touches, { delegable: true }],
  ["a plan can be delegated", plan, touches, { delegable: true }],
  ["not under all", { ...plan, ...all }, touches, { delegable: false }],
  ["an approved spec", { ...spec, ...approved }, "ready"],
  ["the team's feature with no spec", feature, "blocked: approval/feature-without-spec"],
  ["with a spec that does not exist", { title: "feat(9): a" }, "blocked: approval/feature-without-spec"],
  ["approved", { ...feature, ...approved }, "ready"],
  ["an implementation", implementation, "ready"],
  ["anything, under all", { ...implementation, ...all }, "blocked: approval/everything-needs-approval"],
  ["approved under all", { ...all, ...approved }, "ready"],
]);

const reason = (given) => verdictOn(given).stops.find(({ gate }) => gate === "approval").reason;

table("a stranger's plan", (given) => reason(given).delegable, [
  ["cannot be delegated", { ...plan, author: eve }, false],
  ["nor one without a log", { ...plan, pushes: unknown("down") }, false],
]);

table("a row with nothing behind it", (given) => reason(given).bareRow, [
  ["is called out", { ...spec, events: [lgtm(eve, 9)] }, "spec approved"],
  ["not a draft", { ...spec, rows: { 7: "spec draft" } }, undefined],
  ["not once the file has landed", { ...spec, specs: design.specs }, undefined],
  ["not after a void approval", { ...spec, ...pushedBy(team), events: [lgtm(eve, 8), lgtm(ada, 9)] }, undefined],
]);

const retitled = "blocked: type/retitled";
const was = (from, by = team) => ({ events: [retitle(by, 9, from)] });

verdicts("type", {}, [
  ["the team's unknown type", { title: "tidy: a" }, "blocked: type/unknown-type"],
  ["or none", { title: "Do things" }, "blocked: type/unknown-type"],
  [
    "a trusted App's too",
    { title: "Bump a", author: bot("x"), settings: { trustApps: ["x[bot]"] } },
    "blocked: type/unknown-type",
  ],
  ["approved", { title: "tidy: a", ...approved }, "ready"],
  ..."fix bug refactor chore docs test ci build perf style revert"
    .split(" ")
    .map((type) => [type, { title: `${type}: a` }, "ready"]),
  ["a feature retitled as a fix", was("feat: a"), retitled, { by: team.login, from: "feat: a" }],
  ["by a stranger", was("feat: a", eve), retitled],
  ["by way of an unknown type", { events: [retitle(team, 8, "feat: a"), retitle(ada, 9, "tidy: a")] }, retitled],
  ["by a trusted human", was("feat: a", ada), "ready"],
  ["and approved", { events: [retitle(team, 8, "feat: a"), lgtm(ada, 9)] }, "ready"],
  ["a new subject", was("FIX: b"), "ready"],
  ["from an unknown type", was("tidy: a"), "ready"],
  ["a spec dropped", was("fix(7): a"), retitled],
  ["one of two dropped", { title: "fix(8): a", ...was("fix(7,8): a") }, retitled],
  ["a spec spelt anew", { title: "fix: a, spec 07", ...was("fix(7): a") }, "ready"],
  ["a spec's (#N) dropped", { specs: design.specs, ...was("fix: a (#7)") }, retitled],
  ["an issue's (#N) dropped", was("fix: a (#7)"), "ready"],
]);

const taken = "blocked: identity/id-taken approval/touches-spec";

verdicts("identity", spec, [
  [
    "the title names another spec",
    { title: "spec(8): x" },
    "blocked: identity/title-names-other approval/touches-spec",
    { named: ["8"], found: "7" },
  ],
  ["handed over", { title: "spec(8): x", ...approved }, "handover: title-names-other"],
  ["the same number", { title: "spec(007): x" }, touches],
  [
    "several specs",
    {
      ...implementation,
      files: ["a"],
      body: "Implements spec 8",
      specs: { ...implementation.specs, 8: ["plan.md"] },
      rows: { 7: "plan approved", 8: "plan approved" },
    },
    "blocked: identity/several-specs",
    { ids: ["7", "8"] },
  ],
  ["another directory has the id", { specs: { "07-y": [] } }, taken, { id: "7", by: "specs/07-y" }],
  ["its own directory among two", { specs: { "07-y": [], "7-x": [] } }, touches],
  [
    "two new ones",
    { files: [specFile, "specs/07-y/a"] },
    "blocked: identity/id-taken identity/id-taken approval/touches-spec",
    { by: "specs/07-y" },
  ],
  ["two new ones with their own ids", { files: [specFile, "specs/8-y/a"] }, touches],
  ["a terminal row", { rows: { 7: "plan implemented" } }, taken, { by: "7 plan implemented" }],
  ["a deletion takes no id", { files: [`-${specFile}`], specs: { "7-y": [] } }, touches],
]);

const orphan = "blocked: lineage/missing-phase";
const orphanPhase = `${orphan} approval/touches-spec`;

verdicts("lineage", {}, [
  ["a design after its spec", { ...design, rows: { 7: "spec approved" } }, touches],
  [
    "with no spec on the branch",
    { ...design, specs: {} },
    orphanPhase,
    { id: "7", phase: "spec", onBranch: false, row: "design approved" },
  ],
  ["with a draft row", { ...design, rows: { 7: "spec draft" } }, orphanPhase, { onBranch: true, row: "spec draft" }],
  ["with no row", { ...design, rows: {} }, orphanPhase, { row: undefined }],
  ["with its spec in the change", { files: [specFile, designFile] }, touches],
  ["with its spec being deleted", { files: [`-${specFile}`, designFile] }, orphanPhase],
  ["handed over", { ...design, specs: {}, ...approved }, "handover: missing-phase"],
  ["a plan before its design is approved", { ...plan, rows: { 7: "design draft" } }, orphanPhase, { phase: "design" }],
  ["a plan and a spec, with no design", { files: [specFile, planFile] }, orphanPhase, { phase: "design" }],
  ["a plan and a design, with no spec", { files: [designFile, planFile] }, orphanPhase, { phase: "spec" }],
  ["an implementation of a draft plan", { ...implementation, rows: { 7: "plan draft" } }, orphan, { phase: "plan" }],
  ["of a forged row", { ...implementation, specs: plan.specs }, orphan, { onBranch: false }],
  ["of a row alone", { ...implementation, specs: {} }, orphan],
  ["of files not yet read", { ...implementation, specs: { "7-x": undefined } }, orphan],
  ["of a plan in either of two directories", { ...implementation, specs: { 7: [], "7-x": ["plan-a.md"] } }, "ready"],
  ["that brings its own plan", { ...implementation, specs: plan.specs, files: [planFile, "a"] }, orphanPhase],
  ["of an implemented plan", { ...implementation, title: "fix(7): a", rows: { 7: "plan implemented" } }, "ready"],
]);

const cancelled = "blocked: cancelled/spec-cancelled";

verdicts(
  "cancelled, even approved",
  { ...implementation, rows: { 7: "design cancelled" }, events: [approve(ada, 9)] },
  [
    ["an implementation", {}, cancelled, { id: "7" }],
    ["an edit", { title: "docs: a", files: ["specs/7-x/notes.txt"] }, cancelled],
    ["not a deletion", { title: "docs: a", files: [`-${specFile}`] }, "ready"],
    ["not another spec", { rows: { 7: "plan approved", 8: "spec cancelled" } }, "ready"],
  ],
);

const unavailable = "blocked: record/record-unavailable";
const record = (kind) => ({ more: { record: { kind, problem: kind } } });
const damaged = { kind: "damaged", problem: "line 3" };

verdicts("record, even approved", { events: [approve(ada, 9)] }, [
  ...["damaged", "missing", "denied", "failed"].flatMap((kind) => [
    [`${kind}: a spec`, { ...spec, ...record(kind) }, unavailable, { problem: kind }],
    [`${kind}: an implementation`, { ...implementation, ...record(kind) }, unavailable],
    [`${kind}: a plain fix flows`, record(kind), "ready"],
  ]),
  ["not yet read", { ...spec, more: { record: undefined } }, unavailable, { problem: "It has not been read." }],
  ["a number that might have a row", { title: "fix(404): a", ...record("failed") }, unavailable],
  [
    "among others that have directories",
    { title: "fix(404): a (#7)", specs: design.specs, ...record("missing") },
    unavailable,
  ],
  ["a number where there are no specs", { title: "fix(404): a", ...record("missing") }, "ready"],
  ["a (#N) whose spec has no plan", { title: "fix: a (#7)", specs: design.specs, ...record("failed") }, "ready"],
  ["its row is damaged", { ...implementation, rows: { 7: damaged } }, unavailable, { problem: "line 3" }],
  ["another row is", { ...implementation, rows: { 7: "plan approved", 8: damaged } }, "ready"],
  ["the row is not written yet", { ...spec, rows: {} }, "waiting: record/row-pending?"],
  [
    "one of two is not",
    { ...spec, title: "spec: x", files: [specFile, "specs/8/spec.md"] },
    "waiting: record/row-pending?",
  ],
]);

verdicts("a row that cannot speak is left to its own gate", implementation, [
  ["no record", record("failed"), unavailable],
  ["an unread record", { more: { record: undefined } }, unavailable],
  ["a damaged row", { rows: { 7: damaged } }, unavailable],
  ["a cancelled row", { rows: { 7: "plan cancelled" } }, cancelled],
]);

const stale = { ...pushedBy(team), events: [lgtm(ada, 9)] };

table(
  "an approval of the head would pass",
  (given) => [...new Set(verdictOn(given).stops.map(({ approved }) => approved))],
  [
    ["a protected path, after a stale approval", { files: [".github/a"], ...stale }, ["passes"]],
    ["a feature with no check", { ...feature, checks: [] }, ["passes"]],
    ["an unnumbered spec of an unknown type", { title: "a", files: ["specs/a/spec.md"] }, ["passes"]],
    ["a new title and a narrow panel", { ...all, events: [retitle(team, 8, "feat: a"), panel(9)] }, ["passes"]],
    ["a retention that does more", { title: "retention: a" }, ["passes"]],
    ["or retires a live spec", { ...retention, terminal: {} }, ["passes"]],
  ],
);

table("the label to apply", labelFor, [
  ["for a phase", "plan", "plan:approved"],
  ["for none", undefined, "kata:approved"],
]);
