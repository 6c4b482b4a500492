import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { expectations } from "../../src/sandbox/scenario/expectations.ts";
import { InvalidFile, loadScenarios, measure } from "../../src/sandbox/scenario/index.ts";
import { readRow, readRows, writeRows } from "../../src/sandbox/scenario/rows.ts";
import { steps } from "../../src/sandbox/scenario/steps/index.ts";
import { faultNames } from "../../src/sandbox/world.ts";

const load = (source) => loadScenarios(source, "a.yaml");
const withStep = (step) => `name: x\nsteps:\n  - open\n  - ${step}\n`;
const withGiven = (given) => `name: x\nsteps: [open]\ngiven:\n  ${given}\n`;

describe("a file that is not valid", () => {
  test.each([
    ["", "a.yaml:1: The file is empty"],
    ["# only a remark\n---\n", "a.yaml:1: The file is empty"],
    ["- open\n", "a.yaml:1: A scenario must be a mapping."],
    ["name: x\nsteps: [open\nother: 1\n", "a.yaml:3: This is not valid YAML"],
    ["name: x\nname: y\nsteps: [open]\n", "a.yaml:2: This is not valid YAML"],
    ["name: x\nstep: [open]\n", "a.yaml:2: `step` is not a known key. Did you mean `steps`?"],
    ["name: x\n", "a.yaml:1: `steps` is missing."],
    ["name: x\nsteps: []\n", "a.yaml:2: `steps` must list at least one step."],
    ["name: x\nsteps: [open]\n---\nname: y\nsteps:\n  - opn\n", "a.yaml:6: `opn` is not a step. Did you mean `open`?"],
    [withGiven("setings: {}"), "a.yaml:4: `setings` is not a known key. Did you mean `settings`?"],
    [withGiven("specs: {2140: spec aproved}"), "Did you mean `spec approved`?"],
    [withGiven("specs: {export: spec draft}"), "a.yaml:4: `export` must be a spec's id"],
    [withGiven("rules: {uptodate: true}"), "Did you mean `upToDate`?"],
    [withGiven("users: {mia: {acess: none}}"), "Did you mean `access`?"],
    [withGiven("files: {a: {from: missing}}"), "a.yaml:4: There is no file missing"],
    [withStep("constructor"), "a.yaml:4: `constructor` is not a step."],
    [withStep("[run]"), "a.yaml:4: A step is a name"],
    [withStep("label"), "a.yaml:4: `name` is missing."],
    [withStep("label: hold"), "a.yaml:4: `label` must be a mapping."],
    [withStep("label:\n    name: hold"), "a.yaml:5: `name` stands beside `label`."],
    [withStep("expect:\n      merged: true\n      verdikt: merged"), "a.yaml:6: `verdikt` is not a known key. Did you"],
    [withStep("expect: {merged: yes}"), "`merged` must be true or false."],
    [withStep("expect: {pr: 1}"), "`expect` needs something to check."],
    [withStep("expect: {verdict: green}"), "Use one of: merged, handover, waiting, blocked, ready, ignored."],
    [withStep("review: {by: grase}"), "Nobody is called `grase`. Did you mean `grace`?"],
    [withStep("push: {after: soon}"), "`after` must be a time such as 5s"],
    [withStep("push: {dated: yesterday}"), "`dated` must be a date"],
    [withStep("push: {pr: 0}"), "`pr` must be a whole number from 1"],
    [withStep("push: {files: {a: {form: b}}}"), "`form` is not a known key. Did you mean `from`?"],
    [withStep("fault: wiki-dwon"), "Did you mean `wiki-down`?"],
    [withStep("wiki"), "`wiki` needs `rows` or `files`."],
    [withStep("kata: {args: [], files: {../out: x}}"), "`../out` must be a relative path"],
  ])("%j", (source, message) => {
    expect(() => load(source)).toThrow(InvalidFile);
    expect(() => load(source)).toThrow(message);
  });
});

test("a file saved on Windows, with blank documents, reads the same", () => {
  const source = "\uFEFF---\r\nname: one\r\nsteps:\r\n  - open\r\n---\r\nname: two\r\nsteps: [run]\r\n---\r\n";
  expect(load(source).map(({ name, steps }) => [name, steps[0].place])).toEqual([
    ["one", "a.yaml:4"],
    ["two", "a.yaml:7"],
  ]);
});

test("the manual has every step, expectation and fault, and its example is valid", () => {
  const manual = readFileSync("docs/scenarios.md", "utf8");
  const names = [...Object.keys(steps), ...Object.keys(expectations), ...faultNames];
  expect(names.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
  expect(load(/```yaml\n(.*?)```/s.exec(manual)[1])).toHaveLength(1);
});

test("rows are read inside fences only, and written in place or in order", () => {
  const status = "5 spec draft\r\n```\r\n010  Spec  Draft\r\n30\tplan\tapproved\r\n30/cli\tplan\tdraft\r\n```\r\n";
  expect(readRows(status)).toEqual({ "010": "spec draft", 30: "plan approved", "30/cli": "plan draft" });
  expect([readRow(status, "10"), readRow(status, "5")]).toEqual(["spec draft", null]);
  expect(writeRows(status, { 10: "spec approved", 20: "spec draft", "30/cli": null, 40: "spec draft" })).toBe(
    "5 spec draft\r\n```\r\n010\tspec\tapproved\r\n20\tspec\tdraft\r\n30\tplan\tapproved\r\n40\tspec\tdraft\r\n```\r\n",
  );
});

test("round trips are the longest chain of API requests", () => {
  const request = (start, end, more) => ({ kind: "rest", writes: false, start, end, ...more });
  const git = request(11, 12, { kind: "git", writes: true });
  const log = [request(0, 10), request(1, 3), request(2, 5), request(4, 6), request(7, 9), git];
  expect(measure(log)).toEqual({ requests: 6, writes: 1, roundTrips: 3 });
});
