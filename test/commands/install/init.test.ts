import { mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { dispatchPath, openClone, schedulePath, settingsPath, signalPath } from "./clone.ts";

const vendor = ".github/actions/kata";
const elsewhere = ["--action", "acme/kata-gates@v1"];

test("a first install fits the repository, and a second changes nothing", async () => {
  const { stage, world, kata, read, push, git } = await openClone({
    files: {
      ".gitignore": "dist\n*.txt\n",
      ".github/workflows/cpp.yml": "name: C++ [arm]\non: [push]\n",
      ".github/workflows/docs.yml": "on:\n  pull_request:\n    paths: [docs/**]\n",
      ".github/workflows/deploy.yml": "name: Deploy\non:\n  push:\n    branches: [main]\n",
    },
  });
  await stage.step(
    { open: {} },
    { check: { name: "once" } },
    { check: { name: "spelling", workflow: "docs" } },
    "merge",
    { open: { pr: 2 } },
    { check: { pr: 2, name: "spelling", workflow: "docs" } },
    { merge: { pr: 2 } },
    { open: { pr: 3, by: "grace" } },
    { open: { pr: 4 } },
  );
  await git("pull", "--quiet");

  const first = await kata(["init"]);
  expect(first.exitCode).toBe(0);
  expect(first.log.filter(({ writes }) => writes)).toEqual([]);
  expect(JSON.parse(read(settingsPath))).toEqual({
    trustSource: "allowlist",
    trustAllowlist: ["ada", "grace", "bob"],
    humanApproval: "all",
    selfApproval: false,
    requiredChecks: ["ci"],
  });
  expect(parse(read(dispatchPath)).on).toMatchObject({
    workflow_run: {
      workflows: ["Kata signal", "Kata schedule", "CI", "C\\+\\+ \\[arm\\]", ".github/workflows/docs.yml"],
    },
  });
  expect(parse(read(schedulePath)).on).toEqual({
    schedule: [{ cron: "17 * * * *" }],
    repository_dispatch: { types: ["kata-later"] },
  });
  expect(first.meaning.join("\n")).toContain("there is no team, and the gate will not merge");
  expect(first.changes).toMatchObject([
    { number: 3, verdict: "blocked", reason: expect.stringContaining("approval") },
    { number: 4, verdict: "blocked", reason: expect.stringContaining("kata-team[bot]") },
  ]);
  expect(first.unknown).toEqual([]);
  expect((await kata(["init"])).files).toEqual([]);

  await push();
  const shipped = world.listFiles().filter((path) => path.startsWith(`${vendor}/dist/action/`));
  expect(shipped.map((path) => path.split("/").at(-1)).sort()).toEqual(readdirSync("dist/action").sort());
  world.setUser("mia", { access: "write" });
  expect((await kata(["init"])).files).toEqual([]);
});

test("the forecast is the gate's verdict under the new settings", async () => {
  const { stage, kata } = await openClone();
  await stage.step({ open: {} }, { open: { pr: 2, spec: 7 } }, { wait: "5m" });
  const { changes, steps } = await kata(["init", ...elsewhere, "--app", "kata-team", "--human-approval", "phases"]);
  expect(changes).toMatchObject([
    { verdict: "handover", reason: expect.stringContaining("before") },
    { verdict: "blocked" },
  ]);
  expect(steps.join("\n")).toContain("KATA_APP_CLIENT_ID");
  await stage.step({ expect: { rows: { 7: null }, comments: 0 } });
});

test("a lone maintainer can still approve their own changes", async () => {
  const { kata } = await openClone({ users: { grace: { access: "read" }, bob: { access: "triage" } } });
  const { settings, meaning } = await kata(["init", ...elsewhere]);
  expect(settings).toMatchObject({ trustAllowlist: ["ada"], selfApproval: true });
  expect(meaning.join("\n")).toContain("it can approve its own work");
});

test("existing files change only after a diff and a yes, and settings keep their bytes", async () => {
  const mine = '\uFEFF{\r\n\t"trustContributorCount" : 2,\r\n\t"protectedPaths": [ "infra/**" ]\r\n}';
  const { stage, kata, read, write, has } = await openClone();
  write(settingsPath, mine);
  const refused = await stage.kata(["init"]);
  expect(refused).toMatchObject({
    exitCode: 1,
    stdout: expect.stringMatching(/\n\+\t"humanApproval": "all",\n.*--yes/s),
  });
  expect([read(settingsPath), has(dispatchPath)]).toEqual([mine, false]);
  expect((await kata(["init", "--dry-run", "--apply"])).log.filter(({ writes }) => writes)).toEqual([]);
  expect([read(settingsPath), has(dispatchPath)]).toEqual([mine, false]);

  await kata(["init", "--yes", ...elsewhere]);
  expect(read(settingsPath)).toBe(
    mine.replace(/\r\n}$/, ',\r\n\t"humanApproval": "all",\r\n\t"selfApproval": false\r\n}'),
  );
});

test("an upgrade keeps the maintainer's choices and removes stale chunks", async () => {
  const { kata, read, write, has, push } = await openClone();
  await kata(["init", "--offline"]);
  const edited = read(dispatchPath)
    .replace("runs-on: ubuntu-slim", "runs-on: [self-hosted, linux]\n    environment: kata")
    .replace("# permission-workflows", "permission-workflows")
    .replace("timeout-minutes: 14", "timeout-minutes: 1")
    .concat("          dry-run: true\n");
  write(dispatchPath, edited.replaceAll("\n", "\r\n"));
  write(`${vendor}/dist/action/chunk-OLD.mjs`, "");
  write(".github/workflows/lint.yml", "name: Lint\non: pull_request\n");
  await push();

  await kata(["init", "--offline", "--yes"]);
  const { on, jobs } = parse(read(dispatchPath));
  const job = jobs["kata-dispatch"];
  expect(on.workflow_run.workflows).toEqual(["Kata signal", "Kata schedule", "CI", "Lint"]);
  expect(job).toMatchObject({ "runs-on": ["self-hosted", "linux"], environment: "kata", "timeout-minutes": 14 });
  expect(job.steps.at(-2).with["permission-workflows"]).toBe("write");
  expect(job.steps.at(-1)).toMatchObject({ uses: `./${vendor}`, with: { "dry-run": true } });
  expect(read(dispatchPath)).not.toMatch(/[^\r]\n/);
  expect(has(`${vendor}/dist/action/chunk-OLD.mjs`)).toBe(false);
  expect((await kata(["init", "--offline"])).files).toEqual([]);

  await kata(["init", "--offline", "--yes", ...elsewhere]);
  expect(has(".github/actions")).toBe(false);
  expect(read(dispatchPath)).not.toContain("actions/checkout");
  expect((await kata(["init", "--offline"])).files).toEqual([]);
});

test("without GitHub it writes a safe install and says what it could not look up", async () => {
  const { stage, kata, git, read } = await openClone();
  await git("symbolic-ref", "refs/remotes/origin/HEAD", "refs/remotes/origin/v2+lts");
  stage.sandbox.intercept(() => ({ kind: "reply", status: 401 }));
  expect(await kata(["init", "--apply"])).toMatchObject({
    exitCode: 3,
    error: expect.stringContaining("nothing was changed"),
  });

  const { exitCode, unknown, changes } = await kata(["init", ...elsewhere]);
  expect({ exitCode, changes }).toEqual({ exitCode: 0, changes: null });
  expect(unknown).toEqual([expect.stringMatching(/who has write access.*401/)]);
  expect(JSON.parse(read(settingsPath))).toEqual({ humanApproval: "all", selfApproval: true });
  expect(parse(read(signalPath)).on.push).toEqual({ branches: ["v2\\+lts"] });
  expect(parse(read(schedulePath)).on.schedule).toEqual([{ cron: "17 5 * * *" }]);
});

test("bad flags, unreadable settings and symlinks stop it before it writes", async () => {
  const { stage, root, kata, write, has } = await openClone();
  for (const flags of [
    ["--action", "a/b@v1\nrun: x"],
    ["--trust", "acme/team"],
    ["--schedule", "toString"],
    ["--repo", "x"],
  ]) {
    expect(await kata(["init", ...flags])).toMatchObject({ exitCode: 2, error: expect.stringContaining(flags[1]) });
  }
  const outside = join(stage.folder, "outside");
  mkdirSync(outside);
  symlinkSync(outside, join(root, ".github/actions"));
  expect((await kata(["init", "--offline", "--yes"])).error).toContain(".github/actions is a symlink");
  write(settingsPath, '{"selfAproval": false}');
  expect((await kata(["init", "--offline", "--yes"])).error).toContain('Did you mean "selfApproval"');
  expect([readdirSync(outside), has(dispatchPath)]).toEqual([[], false]);
});

test("--apply enforces the gate without locking the admin out, once", async () => {
  const { stage, world, kata, push } = await openClone({ wiki: { "Home.md": "Hello\n" } });
  expect((await kata(["init", "--apply", ...elsewhere])).exitCode).toBe(0);
  expect(world.labels.map(({ name }) => name).sort()).toEqual([
    "design:approved",
    "hold",
    "kata:approved",
    "plan:approved",
    "spec:approved",
  ]);
  expect(world.rules.get("main")?.requiredChecks).toEqual([{ context: "kata/gate", integrationId: 15368 }]);
  await expect(push("grace")).rejects.toThrow("rule violations");
  await push("ada");
  expect((await kata(["init", "--apply"])).log.filter(({ writes }) => writes)).toEqual([]);

  await kata(["init", "--apply", "--app", "kata-team"]);
  expect(world.rules.get("main")?.requiredChecks).toEqual([
    { context: "kata/gate", integrationId: world.account("team").id },
  ]);
  await stage.step({ open: { spec: 7 } }, "run", { expect: { wikiHas: { "STATUS.md": "```\n7\tspec\tdraft\n```" } } });
});

test("an App that posted the status is the gate's only if the workflow is set to use one", async () => {
  const { stage, world, kata } = await openClone();
  const source = () => world.rules.get("main")?.requiredChecks?.[0].integrationId;
  await stage.step({ open: {} });
  world.status(1, { by: "team", context: "kata/gate", state: "success" });
  await kata(["init", "--apply", ...elsewhere]);
  expect(source()).toBe(15368);
  world.administration.variables.KATA_APP_CLIENT_ID = "x";
  await kata(["init", "--apply"]);
  expect(source()).toBe(world.account("team").id);
});

test("a writer's --apply does what it may and reports the rest", async () => {
  const { kata } = await openClone({ wiki: false });
  const { exitCode, applied, settings } = await kata(["init", "--apply", ...elsewhere], { by: "grace" });
  expect({ exitCode, states: applied.map(({ state }) => state) }).toEqual({
    exitCode: 1,
    states: ["done", "failed", "failed"],
  });
  expect(applied[1].detail).toContain("first page");
  expect(applied[2].detail).toContain("admin");
  expect(settings.recordBranch).toBeUndefined();
});

test("a private repository on the Free plan gets a record branch and an advisory gate", async () => {
  const { world, kata, read } = await openClone({ wiki: false });
  world.config.private = true;
  world.administration.freePlan = true;
  const { exitCode, settings, meaning } = await kata(["init", "--apply", ...elsewhere]);
  expect({ exitCode, branch: settings.recordBranch }).toEqual({ exitCode: 0, branch: "kata-record" });
  expect(meaning.join("\n")).toContain("the gate is advisory");
  expect(world.repository.branches.has("kata-record")).toBe(true);
  expect(read(schedulePath)).toContain('- cron: "17 5 * * *"');
});

test("uninstall undoes an install, the required status first", async () => {
  const { stage, world, kata, git, has } = await openClone();
  await kata(["init", "--apply"]);
  await stage.step({ open: {} }, { label: { name: "hold" } });
  expect(await kata(["uninstall"])).toMatchObject({ exitCode: 1, written: false, applied: [] });
  expect((await kata(["uninstall", "--yes"], { by: "grace" })).exitCode).toBe(1);
  expect([has(dispatchPath), world.labels.length]).toEqual([true, 5]);

  const { exitCode, log } = await kata(["uninstall", "--yes"]);
  expect(exitCode).toBe(0);
  expect(log.find(({ writes }) => writes)).toMatchObject({
    method: "DELETE",
    path: expect.stringContaining("/rulesets/"),
  });
  expect([world.rules.size, world.labels.map(({ name }) => name)]).toEqual([0, ["hold"]]);
  expect(await git("status", "--porcelain", "--ignored")).toBe("");
  expect([has(".kata"), has(".github/actions")]).toEqual([false, false]);
});

test.each(["classic", "ruleset"])(
  "uninstall keeps the files while a %s rule of others requires the status",
  async (kind) => {
    const { kata, has } = await openClone({ rules: { kind, requiredChecks: ["kata/gate"] } });
    await kata(["init", "--offline", ...elsewhere]);
    expect(await kata(["uninstall", "--yes"])).toMatchObject({ exitCode: 1, applied: [{ state: "failed" }] });
    expect(has(dispatchPath)).toBe(true);
    await kata(["uninstall", "--yes", "--offline"]);
    expect(has(dispatchPath)).toBe(false);
  },
);
