import { expect, test } from "vitest";
import { readSettings, settingsPath } from "../../src/policy/settings.ts";
import { table } from "./table.ts";

const one = (key, value) => JSON.stringify({ [key]: value });
const each = (expected, texts) => texts.map((text) => [JSON.stringify(text).slice(0, 80), text, expected]);
const globs = (list) => list.map((glob) => one("protectedPaths", [glob]));
const branches = (list) => list.map((name) => one("recordBranch", name));

test("the file's place", () => {
  expect(settingsPath).toBe(".kata/settings.json");
});

table("readable", (text) => readSettings(text).known, [
  ...each(
    true,
    ["blocker", "high", "medium", "low"].map((value) => one("reviewBlockingSeverity", value)),
  ),
  ...each(
    true,
    ["squash", "merge", "rebase"].map((value) => one("mergeMethod", value)),
  ),
  ...each(true, [one("humanApproval", "phases"), "{}".padEnd(65_536)]),
  ...each(true, globs(["a".repeat(256), "a b", "a/!(b)", "a/\\[/b"])),
  ...each(false, globs(["a".repeat(257), "a/..", "a/.", "a[", "!"])),
  ...each(true, branches(["HEADS", "a", "a/b/c"])),
  ...each(false, [...branches(["HEAD", "ab..c", "ab.lock"]), "{\uFEFF}"]),
]);

const nested = (depth) => `{"a":${"[".repeat(depth - 1)}${"]".repeat(depth - 1)}}`;

table(
  "the problem",
  (text) => readSettings(text).problem,
  [
    ['{"a" 1}', "a colon is missing"],
    ['{"a": [1', "a list is not closed"],
    ['{"a": "b', "a string is not closed"],
    ['{"a": }', "a value is missing"],
    ['{"a": "\t"}', "a string holds a tab"],
    ["{'a b': 1}", "single quotes"],
    ["{#a\n}", "JSON has no comments"],
    ["{a\u200B: 1}", "unexpected a\\u200b"],
    ['{\r\r"a": 1}', "line 3: unknown key"],
    [nested(8), "unknown key"],
    [nested(9), "nested past the limit"],
    [`{"a":[${"[],{},".repeat(9)}1]}`, "unknown key"],
    [one("a".repeat(58), 1), `"${"a".repeat(58)}". Remove it, or look it up in the manual`],
    [one("a".repeat(59), 1), `"${"a".repeat(58)}…. Remove it`],
    ['{"selfApproval": [ \n 1]}', "cannot be [ 1]."],
    [one("severity", 1), 'Did you mean "reviewBlockingSeverity"?'],
    [one("app", 1), "Remove it"],
    [one("trustContributorCount", 0), "Use a whole number, 1 or more."],
    [one("trustAllowlist", ["a b"]), "people's GitHub logins"],
    [one("trustAllowlist", ["a"]), "the top contributors would be trusted"],
    [one("trustApps", ["a b"]), "bot logins"],
    [one("requiredChecks", [""]), "check names"],
    [one("protectedPaths", [""]), "globs from the repository's root"],
    [one("recordBranch", ""), "a branch name of"],
  ].map(([text, part]) => [JSON.stringify(text), text, expect.stringContaining(part)]),
);
