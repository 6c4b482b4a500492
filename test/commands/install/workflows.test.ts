import fc from "fast-check";
import { expect, test } from "vitest";
import { withSettings } from "../../../src/commands/install/settings-file.ts";
import { choicesIn, vendoredAction, workflowFiles } from "../../../src/commands/install/templates.ts";
import {
  ciWorkflows,
  filterAdmits,
  literalPattern,
  parseWorkflow,
  parseWorkflows,
  pushWorkflows,
} from "../../../src/commands/install/workflows.ts";

test.each([
  ["pull_request", true, false],
  ["[push]", true, true],
  ["{push: {branches: main}}", false, true],
  ["{push: {branches: ['**', '!main']}}", true, false],
  ["{push: {branches-ignore: [main]}}", true, false],
  ["{push: {tags: [v*]}}", false, false],
  ["{merge_group: null, schedule: [{cron: '0 0 * * *'}]}", true, false],
  ["workflow_call", false, false],
])("on: %s is CI: %s; runs after a merge: %s", (on, isCi, isPush) => {
  const workflows = [parseWorkflow(".github/workflows/a.yml", `\uFEFFon: ${on}\r\n`)];
  expect([ciWorkflows(workflows, "main").length > 0, pushWorkflows(workflows, "main").length > 0]).toEqual([
    isCi,
    isPush,
  ]);
});

test("filter patterns follow GitHub's syntax", () => {
  expect(filterAdmits(["C++"], "C++")).toBe(false);
  expect(filterAdmits(["Test *"], "Test (linux)")).toBe(true);
  expect(filterAdmits(["*"], ".github/workflows/a.yml")).toBe(false);
  expect(filterAdmits(["v[0-9]+"], "v12")).toBe(true);
});

test("any workflow's or status's name reaches the dispatch file as itself alone", () => {
  const parts = fc.constantFrom(
    ...'*?+[]!\\"#:$&(). é',
    "🚀",
    "\n",
    "'",
    "${{",
    "}}",
    "$&",
    "runs-on: ubuntu-slim",
    "a",
  );
  const names = fc.string({ unit: parts, minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(names, (name) => {
      const triggers = { wakers: [literalPattern(name)], statuses: [name], checkSuites: false };
      const files = workflowFiles({ action: vendoredAction, cron: "1 1 * * *", ...triggers }, "main");
      const { wakers, statuses } = choicesIn(parseWorkflows(files).valid);
      expect(statuses).toEqual([name]);
      expect([filterAdmits(wakers, name), filterAdmits(wakers, `${name}a`)]).toEqual([true, false]);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test.each([
  ["{}", '{\n  "selfApproval": false\n}'],
  ['{"autoMerge":true}\n', '{"autoMerge":true, "selfApproval": false}\n'],
  ['{ "selfApproval" :  true, "trustApps": [ ] }', '{ "selfApproval" :  false, "trustApps": [ ] }'],
])("a key is set in %s and no other byte moves", (before, after) => {
  expect(withSettings(before, { selfApproval: false })).toBe(after);
});
