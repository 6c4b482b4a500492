import { expect, test } from "vitest";
import { day, hour, minute } from "../../src/policy/heads.ts";
import { killswitchIsOn } from "../../src/policy/killswitch.ts";
import { kindOf } from "../../src/policy/kind.ts";
import { isSettingsPath, protectedAmong } from "../../src/policy/paths.ts";
import { noTerminalNote, recordIn, recordLine, terminalOf } from "../../src/policy/records.ts";
import { bySpecKey, specKey } from "../../src/policy/rows.ts";
import { A, facts, implementation, kataLayout, plan } from "./build.ts";
import { phaseOf, readTitle, slugOf, specPath, specsInBody } from "./kata-layout.ts";
import { all, table } from "./table.ts";

const each = (pairs) => pairs.map(([given, expected]) => [JSON.stringify(given), given, expected]);

table("a title's type", (title) => readTitle(title).type, [
  ...all("feat", ["feat: a", "FEAT(x)!: a", "\uFEFF  Feat (a b) : a", "feat!:a", "feat(): a"]),
  ...all(undefined, ["feat a", "a feat: b", "feat(x: a", "feat2: a", ": a", "[x] feat: a", ""]),
]);

table("a title's specs", (title) => readTitle(title).specs, [
  ...all(
    ["21"],
    ["a(21): b", "a( #21 ): b", "a(ui, 21): b", "a(21 ,ui): b", "a(21/cli): b", "a: Spec 21.", "for spec #21, b"],
  ),
  ...all(
    [],
    ["a: b", "a(v21): b", "a(21x): b", "a: (21)", "a: respec 21", "a: spec 21b", "a: spec 21.4", "a: b (#21)"],
  ),
  ...each([["a(1,02): spec 3", ["1", "02", "3"]]]),
]);

table(
  "a title's units and references",
  (title) => [readTitle(title).units, readTitle(title).references],
  each([
    [
      "a(21/cli, #22/x,23): b (#34) (#5) #6",
      [
        ["21", "22"],
        ["34", "5"],
      ],
    ],
    ["a(v2/api): b", [[], []]],
  ]),
);

table("a body implements", (body) => specsInBody(body).whole, [
  ...all(
    ["21"],
    [
      "Implements spec 21",
      "It IMPLEMENTS:  spec:\r\n#21.",
      "**Implements** [spec `21`](x)",
      "<!-- a\nb -->Implements spec 21<!-- c -->",
    ],
  ),
  ...all(
    [],
    [
      "Reimplements spec 21",
      "Implements spec 21b",
      "Implements 21",
      "<!--\nImplements spec 21\n-->",
      "<!-- Implements spec 21",
    ],
  ),
]);

table("a body is part of", (body) => specsInBody(body).partial, [
  ...all(["21"], ["Part of spec 21", "part  of:  Spec:  #21"]),
  ...all([], ["Counterpart of spec 21", "Part of spec 21b"]),
]);

table("a body closes", (body) => specsInBody(body).closed, [
  ...all(
    ["21"],
    [
      ..."close Closes closed fix fixes fixed resolve resolves resolved".split(" ").map((word) => `${word} #21`),
      "Fixes:  a/b#21",
      "Fixes https://example.com/a/b/issues/21",
    ],
  ),
  ...all([], ["Prefixes #21", "Fixes 21", "Fixes a #21", "Fixes #21b"]),
]);

function implemented(given) {
  const { change, specs, record } = facts({ ...implementation, ...given });
  return kindOf(change, { layout: kataLayout, specs, record, rows: record.rows }).implemented.map(({ id, partial }) =>
    partial ? `part of ${id}` : id,
  );
}

table("a change implements", implemented, [
  ...all(["7"], [{}, { title: "wip(7): a" }, { title: "fix: spec 7" }, { title: "fix: a", body: "Implements spec 7" }]),
  ...all(["7"], [{ specs: {} }, { rows: {} }, { body: "Implements spec 007" }, { files: ["specs/a", "a/specs/b"] }]),
  ...all(
    ["7"],
    [
      { title: "fix: a (#7)" },
      { title: "fix(9): a (#7)", body: "Fixes #8" },
      { title: "fix(7): a (#8)", specs: { 8: ["plan.md"] } },
    ],
  ),
  ...all(
    ["part of 7"],
    [{ body: "Part of spec 07" }, { title: "fix: a", body: "Part of spec 7" }, { title: "fix(7/cli): a" }],
  ),
  ...all(
    [],
    ["spec", "design", "plan", "retention", "docs"].map((type) => ({ title: `${type}(7): a (#7)` })),
  ),
  ...all([], [{ title: "Do spec 7" }, { files: ["SPECS/a"] }, { specs: {}, rows: {} }]),
  ...all(
    [],
    [
      { title: "fix: a (#7)", body: "Fixes #7" },
      { title: "fix: a (#7)", specs: plan.specs },
    ],
  ),
]);

table("a path in a spec", specPath, [
  ...each([
    ["specs/021-a-b/c/d.md", { id: "021", folder: "specs/021-a-b", file: "c/d.md" }],
    ["SPECS/21/a\nb", { id: "21", folder: "SPECS/21", file: "a\nb" }],
    ["ſpecs/21/a", { id: "21", folder: "ſpecs/21", file: "a" }],
  ]),
  ...all(undefined, ["specs/21", "specs/21a/b", "specs/a-21/b", "docs/specs/21/a", "specs/21.md"]),
]);

table("a file's phase", phaseOf, [
  ...each([
    ["spec.md", "spec"],
    ["Design-API-v2.MD", "design"],
    ["plan-.md", "plan"],
  ]),
  ...all(undefined, ["plans.md", "plan.mdx", "plan_a.md", "a/plan.md", "plan-a/b.md", "my-plan.md", "plan.txt"]),
]);

table(
  "an id as a number",
  specKey,
  each([
    ["0070", "70"],
    ["000", "0"],
    ["100", "100"],
  ]),
);

table("the settings' path", isSettingsPath, [
  ...all(true, [".kata/settings.json", ".Kata/Settings.JSON", ".kata", ".kata/settings.json/a", ".kata/settings.yaml"]),
  ...all(false, [".kata/a", ".katas", "a/.kata", "a/.kata/settings.json", ".kata/settings"]),
]);

const isProtected = ([path, ...globs]) => protectedAmong([path], globs).length === 1;
const roots = [".kata", ".github"];
const names = ["CODEOWNERS", "AGENTS.md", "CLAUDE.md", "GEMINI.md"];

table("a protected path", isProtected, [
  ...all(
    true,
    roots.flatMap((root) => [[root], [`${root.toUpperCase()}/a/b`]]),
  ),
  ...all(
    false,
    roots.flatMap((root) => [[`a/${root}/b`], [`${root}x/a`]]),
  ),
  ...all(
    true,
    names.flatMap((name) => [[name], [`a/b/${name.toLowerCase()}`]]),
  ),
  ...all(
    false,
    names.flatMap((name) => [[`MY-${name}`], [`${name}.bak`]]),
  ),
  ...all(true, [["AGENTſ.md"], [".\u212Aata/a"], [".agentſ/a"], ["ſrc/a", "src"], ["ſrc/a", "ſrc"]]),
  ...all(
    true,
    ["infra", "infra/", "/infra", "./infra", "infra/**", "**/*.tf"].map((glob) => ["Infra/.a/b\n.TF", glob]),
  ),
  ...all(true, [
    ["a/b", "x", "a/b"],
    ["a\\b", "a?b"],
    ["a/b", "a", "!a/c"],
    [".github/a", "!.github"],
    [".kata/a", "!**"],
  ]),
  ...all(false, [
    ["a/infra/b", "infra"],
    ["infras", "infra"],
    ["a\\b", "a"],
    ["a", "!b"],
    ["a/c/d", "a", "!a/c"],
  ]),
  ...all(false, [
    ["docs/AGENTS.md", "!docs"],
    [".claude/a", "!.claude/a"],
    ["!a", "!a"],
  ]),
  ...all(true, [
    ["a/b/c.tf", "*.tf"],
    ["a/AGENTS.md", "!*.md"],
  ]),
  ...all(false, [
    ["a/b/c.tf", "c*.tf"],
    ["a/b/c.tf", "*/c.tf"],
  ]),
  ...all(true, [
    ["AGENTS.md", "!!a"],
    ["AGENTS.md", "xAGENTS.md"],
  ]),
]);

const cancel = { spec: "7", undo: false };
const line = recordLine("cancel", cancel);
const panel = { head: A, agent: "a", reviewers: { a: 1 }, findings: [{ panel: "a", severity: "low", votes: 0 }] };

table("a record", (body) => recordIn("cancel", { body }), [
  ...all(cancel, [line, `${line}\nWords`, `${line}\r\nWords`]),
  ...all(undefined, [
    `Words\n${line}`,
    `> ${line}`,
    `${line} words`,
    line.replace("v1", "v2"),
    line.replace("cancel", "panel"),
  ]),
  ...all(undefined, [line.replace("}", ""), line.replace("false", '"no"'), ""]),
]);

table(
  "a panel's record is read",
  (more) => recordIn("panel", { body: recordLine("panel", { ...panel, ...more }) }) !== undefined,
  [
    ...all(true, [{}]),
    ...all(false, [
      { head: `${A}a` },
      { head: A.slice(1) },
      { head: "g".repeat(40) },
      { reviewers: { a: -1 } },
      { reviewers: { a: 1.5 } },
    ]),
    ...all(false, [{ findings: [{ ...panel.findings[0], severity: "critical" }] }]),
  ],
);

test("a record's text cannot end its comment or mention anyone", () => {
  const record = { spec: "a-b --> <@c>\u2028", undo: true };
  const body = recordLine("cancel", record);
  expect(body).toBe(
    String.raw`<!-- kata:cancel v1 {"spec":"a-b \u002d-\u003e \u003c\u0040c\u003e\u2028","undo":true} -->`,
  );
  expect(recordIn("cancel", { body })).toEqual(record);
});

table("the killswitch is on", killswitchIsOn, [
  ...all(false, ["", " ", "0", " False\n", "NO", "off"]),
  ...all(true, ["1", "true", "on", "00", "nope"]),
]);

test("a settlement names a state on the arc", () => {
  const read = (state) => recordIn("settle", { body: recordLine("settle", { spec: "7", state, commit: A }) });
  expect([read("plan approved"), read("plan cancelled")]).toEqual([
    { spec: "7", state: "plan approved", commit: A },
    undefined,
  ]);
});

test("times are in milliseconds", () => {
  expect([minute, hour, day]).toEqual([60_000, 3_600_000, 86_400_000]);
});

table(
  "a folder's slug",
  slugOf,
  each([
    ["2140-csv-2", "csv-2"],
    ["7", ""],
  ]),
);

test("an edited record is none", () => {
  expect(recordIn("cancel", { body: line, edit: { at: 1 } })).toBeUndefined();
});

table("a comment sent with no terminal", (body) => terminalOf({ body }), [
  ["says so at its end", `/approve\n${noTerminalNote}\n`, { noTerminal: true }],
  ["and nowhere else", `${noTerminalNote} Really.`, {}],
]);

test("specs are sorted by number", () => {
  expect(["10", "9", "21", "100", "20"].sort(bySpecKey)).toEqual(["9", "10", "20", "21", "100"]);
});
