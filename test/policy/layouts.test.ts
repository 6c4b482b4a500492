import { known, unknown } from "../../src/policy/fact.ts";
import { withFiles } from "../../src/policy/facts.ts";
import { layoutOf, mustBeReal, specPath } from "../../src/policy/layouts.ts";
import { specsNamed } from "../../src/policy/naming.ts";
import { readSettings } from "../../src/policy/settings.ts";
import { taskEdit } from "../../src/policy/tasks.ts";
import { ada, approve, brief, verdictOn } from "./build.ts";
import { all, table } from "./table.ts";

const layout = (specLayout, ...specRoots) => layoutOf({ specLayout, specRoots });

table("a path", ([name, path]) => Object.values(specPath(layout(name, "packages/*/specs"), path) ?? {}).join(" "), [
  ["spec-kit's plan is the design", ["spec-kit", "specs/001-a/plan.md"], "001-a specs/001-a plan.md design"],
  ["its other files are no phase", ["spec-kit", "specs/001-a/design.md"], "001-a specs/001-a design.md "],
  [
    "OpenSpec's deltas",
    ["openspec", "openspec/changes/a/specs/ui/spec.md"],
    "a openspec/changes/a specs/ui/spec.md spec",
  ],
  ["its archive", ["openspec", "openspec/changes/archive/2026-01-01-a/tasks.md"], ""],
  ["Kiro's", ["kiro", ".kiro/specs/登录/requirements.md"], "登录 .kiro/specs/登录 requirements.md spec"],
  ["another root", ["kata", "packages/api/specs/7-a/plan.md"], "7 packages/api/specs/7-a plan.md plan"],
  ["no deeper", ["kata", "packages/a/b/specs/7-a/plan.md"], ""],
  ["none", ["none", "packages/api/specs/7-a/plan.md"], ""],
]);

table("what must be no link", (path) => mustBeReal(layout("kiro"), path), [
  ...all(true, [".kiro/specs", ".kiro/specs/a", ".kiro/specs/a/tasks.md"]),
  ...all(false, [".kiro/specs/a/notes.md", "specs/a/tasks.md", "a"]),
]);

table("a root", (root) => readSettings(JSON.stringify({ specRoots: [root] })).known, [
  ...all(true, ["docs/specs/", "/packages/*/specs", "a/b/c/*/*/specs", "{apps,libs}/*/specs"]),
  ...all(false, ["**/specs", "*/*/*/specs", "!a", "{a/b,c}/specs", "", "../a"]),
]);

const among = {
  layout: layout("spec-kit"),
  specs: new Map(["001-albums", "002-a", "002-b", "tags_v2", "ui-refresh"].map((id) => [id, []])),
};

table("words name", (words) => specsNamed({ title: "", ...words }, among), [
  ...all(
    ["001-albums"],
    [{ title: "feat(001): a" }, { title: "feat(001-Albums): a" }, { body: "Implements spec `001-albums`." }],
  ),
  ...all(["tags_v2"], [{ body: "_Part of spec tags_v2_" }]),
  ...all(
    [],
    [{ title: "feat(002): a" }, { title: "feat(00): a" }, { title: "feat(ui): a (#1)" }, { title: "docs: spec kit" }],
  ),
]);

const [open, half, full] = ["- [ ] a\n- [ ] b\n", "- [x] a\n- [ ] b\n", "- [x] a\n- [X] b\n"];
const edited = ([before, after, onto = before]) =>
  Object.keys(taskEdit({ before, after, onto })).filter((key) => taskEdit({ before, after, onto })[key]);

table("an edit of the tasks", edited, [
  ["a tick", [open, half], ["onlyTicks"]],
  ["the last", [half, full], ["onlyTicks", "done"]],
  ["saved on Windows", [half, `\uFEFF${full.replaceAll("\n", "\r\n")}`], ["onlyTicks", "done"]],
  ["under way", [open, "- [-] a\n- [ ] b"], ["onlyTicks"]],
  ["nested and numbered", ["1. [ ] a\n   * [ ] b", "1. [x] a\n   * [x] b"], ["onlyTicks", "done"]],
  ["another change ticked the rest", [open, half, "- [ ] a\n- [x] b\n"], ["onlyTicks", "done"]],
  ["the base has gained a task", [half, full, `${half}- [ ] c\n`], ["onlyTicks"]],
  ["an optional task is left", ["- [ ] a\n- [ ]* b", "- [x] a\n- [ ]* b"], ["onlyTicks", "done"]],
  ["a bold one is not optional", ["- [ ] a\n- [ ]**b**", "- [x] a\n- [ ]**b**"], ["onlyTicks"]],
  ["a box is cleared", [half, open], []],
  ["a task is reworded", [open, half.replace("a", "c")], []],
  ["the open one is deleted", [half, "- [x] a\n"], ["done"]],
  ["brackets inside a task", ["- [ ] use [ ]", "- [ ] use [x]"], []],
  ["a new list", [undefined, full], ["done"]],
  ["one with no boxes", [undefined, "a"], []],
  ["one that GitHub may have cut short", [half + "a".repeat(150_000), full + "a".repeat(150_000)], []],
]);

/** Spec `a` has these files, and the change's paths are relative to its folder unless they start with a slash. */
function judged({
  name = "openspec",
  has = ["proposal.md", "tasks.md"],
  row = "plan approved",
  files,
  tasks,
  ...given
}) {
  const under = layout(name);
  const path = `${under.root}/a`;
  const verdict = verdictOn({
    settings: { specLayout: name },
    files: files.map((file) =>
      file.replace(/^(-?)(.*)/, (_, sign, rest) => sign + (rest[0] === "/" ? rest.slice(1) : `${path}/${rest}`)),
    ),
    rows: row ? { a: row } : {},
    more: {
      specs: new Map(has.length > 0 ? [["a", [withFiles(under, { id: "a", path }, has)]]] : []),
      tasks: new Map(tasks && [[`${path}/tasks.md`, tasks]]),
    },
    ...given,
  });
  return [brief(verdict), ...verdict.rows.map(({ id, state }) => `${id} ${state}`)].join("; ");
}

const [ticks, lastTick] = [false, true].map((done) => known({ onlyTicks: true, done }));
const [withCode, approved] = [["tasks.md", "/src/a.ts"], { events: [approve(ada, 9)] }];
const archive = "/openspec/changes/archive/2026-01-02-a/proposal.md";

table("a named spec", judged, [
  ["ticks need no human, though the folder is the tool's", { files: ["tasks.md"], tasks: ticks }, "ready"],
  ["with code they implement it, whatever the title", { files: withCode, tasks: ticks, title: "Albums" }, "ready"],
  [
    "but not an unapproved plan",
    { files: withCode, tasks: ticks, row: "plan draft" },
    "blocked: lineage/missing-phase",
  ],
  ["the last one finishes it", { files: withCode, tasks: lastTick, mergedBy: ada }, "merged; a plan implemented"],
  ["unless its plan was never approved", { files: ["tasks.md"], tasks: lastTick, row: null, mergedBy: ada }, "merged"],
  ["a title finishes nothing", { files: ["/src/a.ts"], title: "feat(a): b", mergedBy: ada }, "merged"],
  [
    "a finished one licenses no feature",
    { files: withCode, tasks: ticks, title: "feat: b", row: "plan implemented" },
    "blocked: approval/spec-finished",
  ],
  [
    "a list that cannot be read",
    { files: ["tasks.md"], tasks: unknown("x"), ...approved },
    "blocked: facts/unreadable",
  ],
  ["any other edit needs a human", { files: ["notes.txt"] }, "blocked: approval/touches-spec"],
  [
    "instructions in its folder stay protected",
    { files: ["AGENTS.md"] },
    "blocked: protected-path/protected approval/touches-spec",
  ],
  [
    "a design that exists must be approved",
    { files: ["tasks.md"], has: ["proposal.md", "design.md"], row: "spec approved" },
    "blocked: lineage/missing-phase approval/touches-spec",
  ],
  [
    "one that does not is not asked for",
    { files: ["tasks.md"], has: ["proposal.md"], ...approved },
    "ready; a plan approved",
  ],
  [
    "archiving it finishes it",
    { files: ["-proposal.md", "-tasks.md", archive], mergedBy: ada },
    "merged; a plan implemented",
  ],
  ["an edit of an older namesake's archive does not", { files: [archive], mergedBy: ada }, "merged"],
  [
    "a name that can be no id",
    { name: "spec-kit", has: [], row: null, files: ["/specs/a b/spec.md"] },
    "blocked: identity/misnamed-spec approval/unnumbered-spec",
  ],
]);

table(
  "a numbered folder with no phase",
  (given) => brief(verdictOn({ specs: { "404-page": ["a.test.ts"] }, ...given })),
  [
    ["is no spec", { files: ["specs/404-page/a.test.ts"] }, "ready"],
    ["nor does a title implement it", { title: "fix(404): a" }, "ready"],
    [
      "until it has a row",
      { files: ["specs/404-page/a.test.ts"], rows: { 404: "spec draft" } },
      "blocked: approval/touches-spec",
    ],
    ["its Markdown still needs a human", { files: ["specs/404-page/a.md"] }, "blocked: approval/unnumbered-spec"],
  ],
);
