import { PassThrough } from "node:stream";
import { expect, test } from "vitest";
import { terminalAsker } from "../../../src/cli/install/prompts.ts";
import { dispatchPath, openClone, settingsPath, signalPath } from "./clone.ts";

const init = ["init", "--action", "acme/kata-gates@v1"];
const writes = ({ log }) => log.filter((request) => request.writes);
const sourceIn = (world, branch = "main") => world.rules.get(branch)?.requiredChecks?.[0].integrationId;

test("a wrong App, login or record branch is refused before anything is written", async () => {
  const { world, kata, has } = await openClone({ users: { "reader[bot]": { access: "read" }, "other[bot]": {} } });
  world.administration.variables.KATA_APP_CLIENT_ID = "Iv1.kata-team";
  for (const [flag, value, words] of [
    ["--app", "kata-teem", 'no App named "kata-teem"'],
    ["--app", "Dependabot", "trustApps"],
    ["--app", "reader", "may not write commit statuses"],
    ["--app", "other", "is not the client ID of other[bot]"],
    ["--app", "github-actions", "KATA_APP_CLIENT_ID is set"],
    ["--trust-app", "kata-teem", 'no App named "kata-teem"'],
    ["--trust", "ada,bobada,eve", "goes by bobada. eve cannot write to or triage acme/widgets"],
    ["--trust", "acme/team", "The team @acme/team does not exist"],
    ["--trust", "other[bot]", "such as ada,grace"],
    ["--record-branch", "main", "main is the default branch"],
  ]) {
    const run = await kata([...init, "--apply", flag, value]);
    expect([run.exitCode, run.error, writes(run)]).toEqual([2, expect.stringContaining(words), []]);
  }
  expect((await kata([...init, "--offline", "--record-branch", "main"])).exitCode).toBe(2);
  expect([has(settingsPath), has(dispatchPath)]).toEqual([false, false]);
});

test("no ruleset accepts the status from any source", async () => {
  const { stage, world, kata } = await openClone();
  world.administration.variables.KATA_APP_CLIENT_ID = "Iv1.kata-team";
  const unnamed = await kata([...init, "--apply"]);
  expect([unnamed.exitCode, unnamed.steps]).toEqual([
    1,
    expect.arrayContaining([expect.stringContaining("--app NAME")]),
  ]);
  stage.sandbox.intercept(({ path }) => (path.includes("/apps/") ? { kind: "reply", status: 404 } : undefined));
  const hidden = await kata([...init, "--apply", "--app", "kata-team"]);
  expect([hidden.exitCode, hidden.applied[2].detail]).toEqual([1, expect.stringContaining("private App")]);
  expect(world.rules.size).toBe(0);
});

test("a ruleset that is pinned to an App is loosened only on request, and doctor sees the unset variable", async () => {
  const { stage, world, kata, push } = await openClone({ users: { "other[bot]": {} } });
  const first = await kata([...init, "--apply", "--app", "kata-team"]);
  expect(first.meaning.join("\n")).toContain("Once KATA_APP_CLIENT_ID is set");
  await push();
  await stage.step({ open: {} });
  const again = await kata(["init", "--apply"]);
  expect([writes(again), again.applied[2].detail]).toEqual([[], expect.stringContaining("--app github-actions")]);
  for (const flags of [[], ["--app", "kata-team"]]) {
    const { exitCode, checks } = await kata(["doctor", ...flags]);
    expect(exitCode).toBe(1);
    expect(checks.find(({ id }) => id === "posters")).toMatchObject({
      detail: expect.stringContaining("only from kata-team[bot], and the gate posts it as github-actions[bot]"),
      fix: expect.stringMatching(/^Set the Actions variable KATA_APP_CLIENT_ID/),
    });
  }

  world.administration.variables.KATA_APP_CLIENT_ID = "Iv1.kata-team";
  world.status(1, { by: "other[bot]", context: "kata/gate", state: "success" });
  await kata(["init", "--apply"]);
  expect(sourceIn(world)).toBe(world.account("team").id);
  world.administration.variables = {};
  await kata(["init", "--apply", "--app", "github-actions"]);
  expect(sourceIn(world)).toBe(15368);
});

test("what is typed at a prompt replaces the proposal", async () => {
  const input = new PassThrough();
  const output = new PassThrough();
  const answer = terminalAsker(() => {}, { input, output }).line("Who?", "", "ada, grace, bob", async () => true);
  output.once("data", () => setImmediate(() => input.write("ada\r")));
  expect(await answer).toBe("ada");
});

test("it warns of settings that leave nobody to approve, or that trust an outsider", async () => {
  const { kata, read, write } = await openClone();
  const lone = [expect.stringContaining("ada is the only trusted human")];
  expect((await kata([...init, "--offline", "--trust", "ada", "--self-approval", "no"])).warnings).toEqual(lone);
  expect((await kata(["init"])).warnings).toEqual(lone);
  expect((await kata(["init", "--yes", "--trust", "ada,grace"])).warnings).toEqual([]);
  expect(read(settingsPath)).toContain('"trustAllowlist": ["ada", "grace"],');
  write(settingsPath, read(settingsPath).replace("grace", "eve"));
  expect((await kata(["init"])).warnings).toEqual([...lone, expect.stringContaining("eve cannot write")]);
});

test("a guess at the default branch says that it is one", async () => {
  const { kata, git } = await openClone();
  await git("remote", "remove", "origin");
  await git("branch", "--move", "feature");
  expect(await kata([...init, "--offline"])).toMatchObject({
    defaultBranch: "feature",
    warnings: [expect.stringContaining("--default-branch")],
  });
  await kata(["init", "--offline", "--yes", "--default-branch", "stable"]);
  expect(await kata(["init", "--offline"])).toMatchObject({ defaultBranch: "stable", warnings: [], files: [] });
});

test("an environment stays as it was typed", async () => {
  const { kata, read, write } = await openClone();
  await kata([...init, "--offline"]);
  const written = read(dispatchPath);
  for (const typed of ["environment:\n      name: 'kata' # the key", "environment: kata"]) {
    write(dispatchPath, written.replace("runs-on: ubuntu-slim", `$&\n    ${typed}`));
    expect((await kata(["init", "--offline"])).files).toEqual([]);
  }
  await kata(["init", "--offline", "--yes", "--action", "acme/kata-gates@v2"]);
  expect(read(dispatchPath)).toContain("\n    environment: kata\n");
});

test("changes on GitHub are listed before they are made", async () => {
  const { stage, kata } = await openClone({ wiki: { "Home.md": "Hello\n" } });
  const dry = await kata([...init, "--apply", "--dry-run"]);
  expect([writes(dry), dry.applied.map(({ state }) => state)]).toEqual([[], ["would", "would", "would"]]);
  await kata([...init, "--apply"]);
  const asked = await stage.kata(["uninstall"]);
  expect(writes(asked)).toEqual([]);
  expect(asked.stdout).toMatch(/would +Delete the ruleset "Kata Gates".*would +Delete the labels spec:approved/s);
});

test("the steps name a missing wiki page and the way onto a protected branch", async () => {
  const { kata } = await openClone({ wiki: false });
  const { steps } = await kata([...init, "--apply"]);
  expect(steps[0]).toMatch(/protected, merge them by a pull request.*bypass kata\/gate/);
  expect(steps[1]).toMatch(/save any page.*"kata init --apply" again/);
});

test("doctor follows an install on a default branch that is not main", async () => {
  const { stage, world, kata, read, push } = await openClone({ defaultBranch: "stable" });
  const doctor = async () => Object.fromEntries((await kata(["doctor"])).checks.map((check) => [check.id, check]));
  const bare = await doctor();
  expect(bare.settings.detail).toBe("There is no .kata/settings.json on stable, so the defaults apply.");
  expect(bare.workflows.fix).toContain('Run "kata init"');

  expect((await kata([...init, "--record-branch", "stable"])).exitCode).toBe(2);
  expect(await kata([...init, "--apply"])).toMatchObject({ exitCode: 0, defaultBranch: "stable" });
  expect([read(signalPath), sourceIn(world, "stable")]).toEqual([
    expect.stringContaining('branches: ["stable"]'),
    15368,
  ]);
  expect((await doctor()).workflows.fix).toBe(
    "The working tree has the right files. Commit them, and get them onto stable.",
  );

  await push();
  expect((await kata(["doctor"])).exitCode).toBe(0);
  await stage.step({ wait: "5m" }, { open: { by: "grace" } }, "run");
  expect(stage.verdicts.get(1)).toMatchObject({ verdict: "blocked", gates: ["approval"] });
});

test("doctor passes the Free plan's advisory gate, with a note", async () => {
  const { world, kata, push } = await openClone({ wiki: false });
  world.config.private = true;
  world.administration.freePlan = true;
  await kata([...init, "--apply"]);
  await push();
  const { exitCode, checks } = await kata(["doctor"]);
  expect([exitCode, checks.find(({ id }) => id === "required").state]).toEqual([0, "note"]);
});
