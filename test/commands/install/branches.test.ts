import { expect, test } from "vitest";
import { parse } from "yaml";
import { pushFilterFor, refPatternFor } from "../../../src/commands/install/branch-patterns.ts";
import { choose } from "../../../src/commands/install/plan.ts";
import { shiftText, workflowFiles } from "../../../src/commands/install/templates.ts";
import { parseWorkflows } from "../../../src/commands/install/workflows.ts";
import { defaultSettings } from "../../../src/policy/settings.ts";
import { dispatchPath, openClone, settingsPath, signalPath } from "./clone.ts";

test.each([
  ["release/*", "release/*", "refs/heads/release/*"],
  ["release/**", "release/**", "refs/heads/release/**/*"],
  ["v?.[0-9]", "v**", "refs/heads/v?.[0-9]"],
  ["lts/{a,b}", "lts/**", undefined],
])("the glob %s wakes the gate as %s, and is required as %s", (glob, filter, pattern) => {
  expect([pushFilterFor(glob), refPatternFor(glob)]).toEqual([filter, pattern]);
});

test("init, doctor and uninstall cover the gated branches", async () => {
  const { stage, world, kata, read, write, push } = await openClone({ settings: { gatedBranches: ["release/*"] } });
  const check = async (id) => (await kata(["doctor"])).checks.find((each) => each.id === id);
  const covered = () => world.administration.rulesets.map(({ conditions }) => conditions.ref_name.include);
  await stage.step({ open: { base: "release/1.x" } });
  await kata(["init", "--yes", "--apply"]);
  await push();
  expect(parse(read(signalPath)).on.push.branches).toEqual(["main", "release/*"]);
  expect(covered()).toEqual([["~DEFAULT_BRANCH", "refs/heads/release/*"]]);
  expect(world.administration.rulesets[0].rules[0].parameters.do_not_enforce_on_create).toBe(true);
  expect(await check("required")).toMatchObject({ state: "ok", detail: expect.stringContaining("release/1.x") });
  expect(await check("workflows")).toMatchObject({ state: "problem", detail: expect.stringContaining("release/1.x") });

  write(settingsPath, JSON.stringify({ gatedBranches: ["lts/*", "v{1,2}"] }));
  const { applied } = await kata(["init", "--yes", "--apply"]);
  expect(applied.at(-1).detail).toMatch(/yourself that .*v\{1,2\}/);
  expect(covered()).toEqual([["~DEFAULT_BRANCH", "refs/heads/lts/*"]]);
  expect(await check("required")).toMatchObject({ state: "problem", detail: expect.stringContaining("release/1.x") });

  await push();
  expect((await kata(["uninstall", "--yes"])).exitCode).toBe(0);
  expect(covered()).toEqual([]);
});

function install(settings, wishes = {}, present = []) {
  const workflows = parseWorkflows(present).valid;
  const setup = { workflows, defaultBranch: "main", settings: { ...defaultSettings, ...settings }, mayHaveApp: true };
  const choices = choose(setup, { defaultCron: "17 5 * * *", ...wishes });
  const files = workflowFiles(choices, "main");
  const job = parse(files.find(({ path }) => path === dispatchPath).text).jobs["kata-dispatch"];
  return { choices, files, job };
}

test("an observer's workflow can write nothing but statuses, and stays an observer until told otherwise", () => {
  const written = (scopes) => Object.keys(scopes).filter((scope) => scopes[scope] === "write");
  const { files, job } = install({}, { observe: true });
  expect(written(job.permissions)).toEqual(["statuses"]);
  expect(written(job.steps.find(({ id }) => id === "app").with)).toEqual(["permission-statuses"]);
  expect(job.steps.at(-1).with.command).toBe("observe");
  expect(install({}, {}, files).files).toEqual(files);
  expect(install({}, { observe: false }, files).files).toEqual(install({}).files);
});

test("doctor says that a gate only observes, and finds no fault in the missing rule", async () => {
  const files = Object.fromEntries(install({}, { observe: true }).files.map(({ path, text }) => [path, text]));
  const { checks } = await (await openClone({ files })).kata(["doctor"]);
  const ofRules = checks.filter(({ id }) => ["required", "posters", "bypass"].includes(id));
  expect(ofRules.map(({ state }) => state)).toEqual(["note", "note", "note"]);
  expect(ofRules[0].detail).toMatch(/only observes.*--no-observe/);
});

test("each App token asks for Members only where the settings use teams, and only once the App is seen to have it", () => {
  expect(JSON.stringify(install({}).job)).not.toContain("members");
  const { choices, job } = install({ trustAllowlist: ["@acme/core"] });
  const jobs = [job, ...Object.values(parse(shiftText(choices)).jobs)];
  const minting = jobs.map(({ steps }) => steps.filter(({ uses }) => uses?.includes("app-token")));
  expect(minting.map(({ length }) => length)).toEqual([2, 2, 0, 2]);
  for (const [probe, token] of minting.filter(({ length }) => length > 0)) {
    expect(probe).toMatchObject({ id: "members", "continue-on-error": true });
    expect(probe.if).toBe(token.if);
    expect(Object.keys(probe.with)).toEqual(["client-id", "private-key", "permission-members"]);
    expect(token.with["permission-members"]).toBe(`\${{ steps.members.outputs.token && 'read' || '' }}`);
  }
});
