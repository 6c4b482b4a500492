import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { parse } from "yaml";
import { listLocal } from "../../../src/commands/install/checkout.ts";
import { vendoredFiles, vendorFolder } from "../../../src/commands/install/templates.ts";
import { runChild } from "../../../src/sandbox/scenario/child.ts";
import { dispatchPath, openClone, schedulePath, settingsPath, signalPath } from "./clone.ts";

/** The last release whose schedule and push are in the dispatch workflow. */
const release = "a3c44fd";
let released: string;

beforeAll(() => {
  released = mkdtempSync(join(tmpdir(), "kata-release-"));
  const archive = join(released, "package.tar");
  const contents = ["action.yml", "dist", "templates", "package.json", "LICENSE"];
  try {
    execFileSync("git", ["archive", "--output", archive, release, ...contents]);
  } catch (cause) {
    throw new Error(`This clone lacks the commit ${release}. Run "git fetch --unshallow".`, { cause });
  }
  execFileSync("tar", ["-xf", archive, "-C", released]);
});

afterAll(() => rmSync(released, { recursive: true, force: true }));

/** A clone in which the release's own `kata init` has run. */
async function openOldInstall(flags: string[], given = {}) {
  const clone = await openClone(given);
  const { stage, world, root } = clone;
  const { exitCode, output } = await runChild({
    script: join(released, "dist/cli.js"),
    args: ["init", "--yes", ...flags],
    folder: root,
    env: { ...stage.sandbox.env, HOME: stage.folder, GH_TOKEN: world.token("ada") },
  });
  expect(exitCode, output).toBe(0);
  expect(clone.has(schedulePath)).toBe(false);
  return clone;
}

test("init upgrades the release's files, and keeps the maintainer's choices and settings", async () => {
  const action = `acme/kata-gates@${"a1".repeat(20)}`;
  const { world, kata, read, write, push } = await openOldInstall(["--action", action], { defaultBranch: "stable" });
  const edited = read(dispatchPath)
    .replace('- cron: "17 * * * *"', '- cron: "5 */6 * * *"')
    .replace('"CI"]', '"CI", "CodeQL"]')
    .replace("runs-on: ubuntu-slim", "runs-on: [self-hosted, linux]\n    environment: kata")
    .replace("# permission-workflows", "permission-workflows")
    .concat("          wait: 30\n");
  write(dispatchPath, edited);
  await push();
  world.rules.set("stable", { requiredChecks: ["ci"] });
  const settings = read(settingsPath);
  const doctor = async () => (await kata(["doctor"])).checks.filter(({ id }) => ["workflows", "ci"].includes(id));
  expect(await doctor()).toMatchObject([
    { state: "problem", detail: expect.stringContaining("older release"), fix: expect.stringContaining("kata init") },
    { state: "ok" },
  ]);

  expect((await kata(["init", "--yes"])).exitCode).toBe(0);
  const { on, jobs } = parse(read(dispatchPath));
  const job = jobs["kata-dispatch"];
  expect([on.push, on.schedule]).toEqual([undefined, undefined]);
  expect(on.workflow_run.workflows).toEqual(["Kata signal", "Kata schedule", "CI", "CodeQL"]);
  expect(job).toMatchObject({ "runs-on": ["self-hosted", "linux"], environment: "kata" });
  expect(job.steps.at(-2).with["permission-workflows"]).toBe("write");
  expect(job.steps.at(-1)).toMatchObject({ uses: action, with: { wait: 30 } });
  expect(parse(read(schedulePath)).on.schedule).toEqual([{ cron: "5 */6 * * *" }]);
  expect(parse(read(signalPath)).on.push.branches).toEqual(["stable"]);
  expect(read(settingsPath)).toBe(settings);
  expect((await kata(["init"])).files).toEqual([]);

  world.rules.clear();
  await push();
  expect(await doctor()).toMatchObject([{ state: "ok" }, { state: "ok" }]);
});

test("offline, init takes the default branch from the release's files, and replaces its bundle whole", async () => {
  const { root, kata, read, push } = await openOldInstall(["--offline", "--default-branch", "stable"]);
  await push();
  expect(await kata(["init", "--offline", "--yes"])).toMatchObject({ defaultBranch: "stable", warnings: [] });
  const bundle = vendoredFiles();
  expect(listLocal(root, vendorFolder)).toEqual(bundle.map(({ path }) => path).sort());
  expect(bundle.filter(({ path, text }) => read(path) !== text).map(({ path }) => path)).toEqual([]);
});

/** A live repository that has what the release installed. Today's action runs in its jobs. */
async function openLiveOldInstall() {
  const old = await openOldInstall(["--app", "kata-team", "--human-approval", "phases"]);
  const paths = [dispatchPath, signalPath, ...listLocal(old.root, vendorFolder)];
  const files = Object.fromEntries(paths.map((path) => [path, old.read(path)]));
  const clone = await openClone({ live: true, installed: true, settings: old.read(settingsPath), files });
  expect([clone.world.readFile(dispatchPath), clone.has(schedulePath)]).toEqual([files[dispatchPath], false]);
  return clone;
}

const specToMerge = [
  { open: { pr: 1, spec: 2140, checks: "pending" } },
  { check: { name: "ci" } },
  { expect: { verdict: "blocked", green: false, rows: { 2140: "spec draft" } } },
  "review",
  { wait: "10m" },
  { expect: { merged: true, rows: { 2140: "spec approved" } } },
];
const holdAndLift = [
  { open: { pr: 2, by: "grace", title: "chore: tidy" } },
  { expect: { pr: 2, green: true, merged: false } },
  { label: { pr: 2, name: "hold" } },
  { expect: { pr: 2, green: false } },
  { unlabel: { pr: 2, name: "hold" } },
  { expect: { pr: 2, green: true } },
];
const failedJobs = ({ live }) => live.jobs().filter(({ conclusion }) => conclusion !== "success");

test("the release's workflow files still take a spec to its merge, and hear a hold", async () => {
  const { stage } = await openLiveOldInstall();
  await stage.step(...specToMerge, ...holdAndLift);
  expect(failedJobs(stage)).toEqual([]);
});

test("after the upgrade, the same spec bills four jobs, and the schedule still rings", async () => {
  const { stage, world, kata, push } = await openLiveOldInstall();
  expect((await kata(["init", "--yes"])).exitCode).toBe(0);
  await push();
  await stage.live.settle();
  const shipped = world.listFiles().filter((path) => path.startsWith(vendorFolder));
  expect(shipped.sort()).toEqual(
    vendoredFiles()
      .map(({ path }) => path)
      .sort(),
  );

  const before = stage.live.jobs().filter(({ scheduled }) => !scheduled).length;
  await stage.step(...specToMerge, { expect: { maxJobs: before + 4 } }, ...holdAndLift, { wait: "1h" });
  expect(stage.live.jobs().some(({ scheduled }) => scheduled)).toBe(true);
  expect(failedJobs(stage)).toEqual([]);
});

test("doctor names each workflow that runs the release's placeholder, and init replaces it", async () => {
  const own = ".github/workflows/own.yml";
  const files = {
    [dispatchPath]: readFileSync(join(released, "templates/kata-dispatch.yml"), "utf8"),
    [own]: `# Mine
on: pull_request
jobs:
  judge:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: Kata-Gates/kata-gates@v0
        with: { command: gate }
`,
  };
  const { kata, read, has, push } = await openClone({ files });
  const doctor = async () => (await kata(["doctor"])).checks.find(({ id }) => id === "workflows");
  expect(await doctor()).toMatchObject({
    state: "problem",
    detail: expect.stringMatching(/kata-gates\/kata-gates.*kata-dispatch.yml.*own.yml/),
    fix: expect.stringContaining("kata init"),
  });
  expect((await kata(["init", "--yes", "--action", "kata-gates/kata-gates@v0"])).exitCode).toBe(2);

  expect((await kata(["init", "--yes"])).exitCode).toBe(0);
  expect(read(dispatchPath) + read(own)).not.toMatch(/kata-gates\//i);
  expect([has(`${vendorFolder}/action.yml`), read(own).startsWith("# Mine\n")]).toEqual([true, true]);
  expect(parse(read(own)).jobs.judge.steps).toMatchObject([
    { uses: "actions/checkout@v7" },
    { with: { ref: expect.stringContaining("default_branch"), path: ".kata-gate", "persist-credentials": false } },
    { uses: `./.kata-gate/${vendorFolder}`, with: { command: "gate" } },
  ]);
  await push();
  expect(await doctor()).toMatchObject({ state: "ok" });
});
