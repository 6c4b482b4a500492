import { expect, test } from "vitest";
import { loosenings } from "../../src/policy/loosening.ts";
import { defaultSettings } from "../../src/policy/settings.ts";

const shifts = (before, after) =>
  loosenings({ ...defaultSettings, ...before }, { ...defaultSettings, ...after }).map((it) =>
    Object.values(it).join(" "),
  );

test.each([
  ["trustContributorCount", 3, 9],
  ["reviewPanel", "thorough", "standard"],
  ["reviewPanel", "standard", "light"],
  ["reviewBlockingSeverity", "low", "high"],
  ["humanApproval", "all", "agents"],
  ["humanApproval", "agents", "phases"],
  ["approvals", 2, 1],
  ["agentApprovals", 3, 2],
  ["codeOwners", true, false],
  ["planApproval", "human", "panel"],
  ["selfApproval", false, true],
  ["unattendedFiles", 5, 50],
  ["checks", "all", "required"],
  ["autoMerge", false, undefined],
  ["autoMerge", undefined, true],
  ["mergeMethod", "squash", "rebase"],
  ["workQueue", false, true],
])("%s is looser from %s to %s, and not back", (key, strict, loose) => {
  expect(shifts({ [key]: strict }, { [key]: loose })).toEqual([`${key} ${strict ?? "unset"} ${loose ?? "unset"}`]);
  expect(shifts({ [key]: loose }, { [key]: strict })).toEqual([]);
});

test.each([
  ...["trustAllowlist", "trustApps", "exemptPaths", "approvalSignals", "ignoredChecks"].map((key) => [
    key,
    "gains",
    "x",
  ]),
  ...["agentLogins", "gatedBranches", "protectedPaths", "holdLabels", "requiredChecks"].map((key) => [
    key,
    "loses",
    "x",
  ]),
  ["protectedPaths", "gains", "!x"],
  ["exemptPaths", "loses", "!x"],
])("%s is looser when it %s %s, and not back", (key, verb, entry) => {
  const [without, having] = [["a"], ["a", entry]].map((list) => ({ ...defaultSettings, [key]: list }));
  const [before, after] = verb === "gains" ? [without, having] : [having, without];
  expect([loosenings(before, after), loosenings(after, before)]).toEqual([[{ key, [verb]: [entry] }], []]);
});

test("a count that falls back to another is compared by its effect, and a move of trust or of the record is shown", () => {
  expect(shifts({ agentApprovals: 2 }, {})).toEqual(["agentApprovals 2 1"]);
  expect(shifts({ approvals: 2 }, { approvals: 2, agentApprovals: 1 })).toEqual(["agentApprovals 2 1"]);
  expect(shifts({}, { trustSource: "writers", recordBranch: "r" })).toEqual([
    "trustSource top-contributors writers",
    "recordBranch unset r",
  ]);
});
