import { expect, test } from "vitest";
import { panelRecord, readReports } from "../../src/policy/reports.ts";
import { table } from "./table.ts";

const found = (title, severity = "low", key = undefined) => ({ severity, title, key });
const report = (findings = [], more = {}) => ({ panel: "technical", findings, ...more });
const times = (count, item) => Array(count).fill(item);
const read = (given) => readReports(typeof given === "string" ? given : JSON.stringify(given));

test("reports are read in any case, trimmed, with or without a head", () => {
  const clean = { panel: "dev-ex", reviewer: "One", findings: [{ severity: "high", title: "A", key: "k" }] };
  const typed = { panel: " Dev-Ex ", reviewer: " One ", findings: [found(" A ", " HIGH ", " k ")] };
  expect(read([typed])).toEqual({ known: true, value: { reports: [clean] } });
  expect(read({ head: " AB ", reports: [typed] }).value).toEqual({ head: "ab", reports: [clean] });
});

const aList = "reports must be a list of 1 to 50 reports, one for each reviewer.";
const aPanel = "reports[0].panel must be a panel's name of at most 20 letters, such as technical.";
const aSeverity = "reports[0].findings[0].severity must be one of low, medium, high, blocker.";
const by = (reviewer, more) => report([], { reviewer, ...more });

table("the problem with reports", (given) => read(given).problem, [
  ["not JSON", "{", expect.stringMatching(/^it is not JSON \(.+\)\. Save it as plain JSON in UTF-8\.$/)],
  [
    "another key",
    { reports: [report()], a: 1 },
    'the file must be an object with "head" and "reports", and no other key.',
  ],
  ["a bad head", { head: 1, reports: [report()] }, "head must be the full SHA that was reviewed."],
  ["no reports", [], aList],
  ["fifty", times(50, report(times(10, found("a")))), undefined],
  ["fifty-one", times(51, report()), aList],
  ["501 findings", [report(times(501, found("a")))], "there are more than 500 findings. Keep the most severe."],
  ["a bad report", [1], 'reports[0] must be an object with "panel" and "findings".'],
  ...["a".repeat(21), "a1", "1a", "a-", ""].map((panel) => [`the panel "${panel}"`, [report([], { panel })], aPanel]),
  ["no findings", [{ panel: "a" }], "reports[0].findings must be a list; write [] if the reviewer found nothing."],
  ["a bad finding", [report([1])], 'reports[0].findings[0] must be an object with "severity" and "title".'],
  ["a bad severity", [report([found("a", "critical")])], aSeverity],
  ["an empty title", [report([found(" ")])], "reports[0].findings[0].title must not be empty."],
  ["a title that is no text", [report([found(1)])], "reports[0].findings[0].title must be text."],
  [
    "one reviewer twice",
    [by("a"), by("b"), by("A")],
    "reports[2] is a second report by the same reviewer on one panel. Join the two.",
  ],
  ["one reviewer on two panels", [by("a"), by("a", { panel: "devex" })], undefined],
  [
    "a repeated key",
    '[{"panel":"a","findings":[],\n"findings":[],\n"panel":"a"}]',
    'line 2 repeats the key "findings". Keep only one.',
  ],
]);

const stamp = { head: "h", agent: "a" };
const votes = (reports) =>
  panelRecord(reports, stamp).findings.map(({ title, severity, votes }) => `${title} ${severity} ${votes}`);
const raised = (...findings) => findings.map((finding) => report([finding]));

table("findings are counted", votes, [
  ["by title, however it is typed", raised(found("No  `tests`."), found("ｎo tests")), ["No  `tests`. low 2"]],
  ["not by its letters alone", raised(found("a b"), found("ab")), ["a b low 1", "ab low 1"]],
  ["by key, at the highest severity", raised(found("a", "low", "k"), found("b", "high", "K")), ["b high 2"]],
  ["through a finding that joins two", raised(found("a", "low", "k"), found("b"), found("b", "low", "k")), ["a low 3"]],
  ["through any member of a group", raised(found("a", "low", "k"), found("b", "low", "k"), found("a")), ["a low 3"]],
  ["once for each reviewer", [report([found("a"), found("a")])], ["a low 1"]],
  ["within a panel", [report([found("a")]), report([found("a")], { panel: "devex" })], ["a low 1", "a low 1"]],
  [
    "worst first, then by votes",
    raised(found("a"), found("b"), found("b"), found("c", "high")),
    ["c high 1", "b low 2", "a low 1"],
  ],
]);

test("a record has the size of each panel", () => {
  expect(panelRecord([report(), report([found("a")], { panel: "devex" }), report()], stamp)).toEqual({
    ...stamp,
    reviewers: { technical: 2, devex: 1 },
    findings: [{ panel: "devex", severity: "low", votes: 1, title: "a" }],
  });
});
