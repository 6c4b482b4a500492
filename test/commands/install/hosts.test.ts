// What GitHub hides from an admin, and what GitHub Enterprise Server lacks.
import { expect, test } from "vitest";
import { parse } from "yaml";
import { dispatchPath, openClone, schedulePath, settingsPath } from "./clone.ts";

const init = ["init", "--action", "acme/kata-gates@v1"];
const byId = ({ checks }) => Object.fromEntries(checks.map((check) => [check.id, check]));

test("a private App is named by --app-id", async () => {
  const { world, stage, kata, push } = await openClone();
  const id = world.account("team").id;
  const app = ["--app", "kata-team", "--app-id"];
  for (const args of [
    [...app, `${id + 1}`],
    [...app, "Iv1.kata-team"],
    ["--app-id", `${id}`],
  ]) {
    expect(await stage.kata([...init, ...args])).toMatchObject({
      exitCode: 2,
      output: expect.stringContaining("--app-id"),
    });
  }

  Object.assign(world.administration, {
    privateApps: ["kata-team"],
    variables: { KATA_APP_CLIENT_ID: "Iv1.kata-team" },
  });
  const hidden = await kata([...init, "--apply", "--app", "kata-team"]);
  expect([hidden.exitCode, hidden.applied[2].detail]).toEqual([1, expect.stringContaining("--app-id")]);
  expect((await kata([...init, "--apply", ...app, `${id}`])).exitCode).toBe(0);
  expect(world.rules.get("main").requiredChecks).toEqual([{ context: "kata/gate", integrationId: id }]);
  await push();
  expect(byId(await kata(["doctor", ...app, `${id}`])).posters.state).toBe("ok");
});

test("protection that does not bind an admin is seen by init, doctor and uninstall", async () => {
  const { world, kata, has } = await openClone({ rules: { kind: "classic", requiredChecks: ["ci", "kata/gate"] } });
  world.administration.adminsExempt = true;
  expect((await kata(init)).settings.checks).toBe("required");
  expect(byId(await kata(["doctor"])).required.state).toBe("ok");
  expect(await kata(["uninstall", "--yes"])).toMatchObject({ exitCode: 1, applied: [{ state: "failed" }] });
  expect(has(dispatchPath)).toBe(true);
});

test("on Enterprise Server the gate takes a runner of yours, needs no policies, and has no shifts", async () => {
  const { world, stage, kata, read, push } = await openClone();
  const runners = () => [dispatchPath, schedulePath].map((path) => Object.values(parse(read(path)).jobs)[0]["runs-on"]);
  world.administration.enterpriseVersion = "3.19.0";
  expect(await stage.kata([...init, "--shift"])).toMatchObject({
    exitCode: 2,
    output: expect.stringContaining("upload-artifact"),
  });
  await kata([...init, "--apply"]);
  expect(runners()).toEqual(["self-hosted", "self-hosted"]);

  await kata([...init, "--yes", "--runner", "self-hosted, linux"]);
  expect((await kata(init)).files).toEqual([]);
  expect(runners()).toEqual(Array(2).fill(["self-hosted", "linux"]));
  await push();
  for (const path of world.listFiles()) world.administration.runs.push({ path, event: "push", conclusion: "success" });
  expect((await kata(["doctor"])).checks.filter(({ state }) => state !== "ok")).toEqual([]);
});

test("--apply takes out a check that the settings drop, and leaves one that was added by hand", async () => {
  const { world, kata, read, write, push } = await openClone();
  write(settingsPath, '{"requiredChecks": ["lint", "test"]}');
  await kata([...init, "--apply", "--yes"]);
  await push();
  world.administration.rulesets[0].rules[0].parameters.required_status_checks.push({ context: "own" });
  write(settingsPath, read(settingsPath).replace('"lint", ', ""));
  const { applied } = await kata([...init, "--apply", "--yes"]);
  expect(world.rules.get("main").requiredChecks.map(({ context }) => context)).toEqual(["kata/gate", "test", "own"]);
  expect(applied[2].detail).toMatch(/Took lint out.*also requires own/);
});

test("--runner moves a shift's jobs, but not the one that runs an engine", async () => {
  const { kata, read } = await openClone();
  await kata(["init", "--offline", "--shift", "--runner", "small"]);
  const { jobs } = parse(read(".github/workflows/kata-shift.yml"));
  expect(Object.values(jobs).map((job) => job["runs-on"])).toEqual(["small", "ubuntu-latest", "small"]);
  expect(await kata(["init", "--offline", "--runner", "a,"])).toMatchObject({ exitCode: 2 });
});
