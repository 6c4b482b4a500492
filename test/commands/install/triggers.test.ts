import { expect, test } from "vitest";
import { parse } from "yaml";
import { fitTriggers } from "../../../src/commands/install/triggers.ts";
import { parseWorkflows } from "../../../src/commands/install/workflows.ts";
import { defaultSettings } from "../../../src/policy/settings.ts";
import { dispatchPath, openClone, settingsPath } from "./clone.ts";

const init = ["init", "--action", "acme/kata-gates@v1"];
const jobsByWorkflow = {
  Lint: "permissions: {}\njobs: {lint: {}}",
  Test: "permissions: read-all\njobs: {unit: {name: Tests}}",
  Build: `permissions: {}\njobs: {build: {name: "build \${{ matrix.os }}"}}`,
  Title: "permissions: {}\njobs: {title: {permissions: {statuses: write}}}",
};
const files = Object.fromEntries(
  Object.entries(jobsByWorkflow).map(([name, jobs]) => [
    `.github/workflows/${name.toLowerCase()}.yml`,
    `name: ${name}\non: pull_request\n${jobs}\n`,
  ]),
);
const workflows = parseWorkflows(Object.entries(files).map(([path, text]) => ({ path, text }))).valid;

function fit(enforced, { settings = {}, mayHaveApp = true, wakers = [] } = {}) {
  const all = { ...defaultSettings, checks: "required", ...settings };
  return fitTriggers(wakers, { workflows, defaultBranch: "main", settings: all, enforced, mayHaveApp });
}

test.each([
  [{ name: "LINT" }, ["Lint"], false],
  [{ name: "Tests (20, linux)" }, ["Test"], false],
  [{ name: "Tests / called" }, ["Test"], false],
  [{ name: "build linux" }, ["Build", "Title"], true],
  [{ name: "semantic" }, ["Title"], true],
  [{ name: "ci/circleci", app: 18001 }, [], true],
])("the required check %j is waited for through the workflows %j, and suites: %s", (check, wakers, checkSuites) => {
  expect(fit([check, { name: "kata/gate" }])).toEqual({ wakers, statuses: [check.name], checkSuites });
});

test.each([
  ["GITHUB_TOKEN", { mayHaveApp: false }, []],
  ["autoMerge off", { settings: { autoMerge: false, requiredChecks: ["Lint"] } }, []],
  ["autoMerge on", { mayHaveApp: false, settings: { autoMerge: true } }, ["Lint"]],
  ["a check that GitHub lacks", { mayHaveApp: false, settings: { requiredChecks: ["Tests"] } }, ["Lint", "Test"]],
  ["all checks", { mayHaveApp: false, settings: { checks: "all" } }, Object.keys(jobsByWorkflow)],
  ["wakers added by hand", { wakers: ["CodeQL", "Test", "Lint"] }, ["CodeQL", "Lint"]],
])("where GitHub requires lint, %s", (_, setup, wakers) => {
  expect(fit([{ name: "lint" }], setup).wakers).toEqual(wakers);
});

test("where the rules are not known, all CI wakes the gate", () => {
  expect(fit(undefined)).toEqual({ wakers: Object.keys(jobsByWorkflow), statuses: "all", checkSuites: true });
});

test("a first install leaves required checks to GitHub, until an App lets the gate merge", async () => {
  const { world, kata, read, push } = await openClone({ files, rules: { requiredChecks: ["lint"] } });
  const { settings, meaning } = await kata(init);
  expect([settings.checks, meaning.join("\n")]).toEqual(["required", expect.stringContaining("no CI wakes the gate")]);
  const { on } = parse(read(dispatchPath));
  expect([on.workflow_run.workflows, "status" in on, "check_suite" in on]).toEqual([
    ["Kata signal", "Kata schedule"],
    false,
    false,
  ]);
  expect((await kata(init)).files).toEqual([]);

  world.rules.clear();
  await push();
  world.rules.set("main", { requiredChecks: ["lint"] });
  world.administration.variables.KATA_APP_CLIENT_ID = "Iv1.kata-team";
  expect((await kata(["doctor"])).checks.find(({ id }) => id === "ci")).toMatchObject({
    state: "problem",
    fix: expect.stringContaining('Run "kata init"'),
  });
  await kata(["init", "--yes"]);
  expect(parse(read(dispatchPath)).on.workflow_run.workflows).toContain("Lint");
});

test("the ruleset requires requiredChecks too, which loosens no setting, and goes on uninstall", async () => {
  const { world, kata, read, write, git } = await openClone();
  const required = () => world.rules.get("main")?.requiredChecks?.map(({ context }) => context);
  write(settingsPath, '{"requiredChecks": ["lint"]}');
  await kata([...init, "--apply", "--yes"]);
  expect(required()).toEqual(["kata/gate", "lint"]);

  write(settingsPath, read(settingsPath).replace('"lint"', '"lint", "test"'));
  const again = await kata([...init, "--apply", "--yes"]);
  expect([required()?.toSorted(), again.settings.checks]).toEqual([["kata/gate", "lint", "test"], "all"]);
  expect((await kata([...init, "--apply"])).log.filter(({ writes }) => writes)).toEqual([]);

  await git("add", settingsPath);
  await git("commit", "--quiet", "-m", "Require two checks");
  await kata(["uninstall", "--yes"]);
  expect([required(), await git("status", "--porcelain")]).toEqual([undefined, `D ${settingsPath}`]);
});
