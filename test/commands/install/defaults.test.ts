import { expect, test } from "vitest";
import { kataAtTerminal } from "../terminal.ts";
import { openClone, settingsPath } from "./clone.ts";

const init = ["init", "--action", "acme/kata-gates@v1"];

test.each([
  [["--app", "kata-team"], false],
  [["--shared-credentials", "no"], false],
  [["--offline", "--trust", "ada,grace"], false],
  [["--trust", "ada"], true],
  [["--self-approval", "yes"], true],
])("init %j writes selfApproval: %s", async (flags, selfApproval) => {
  const { kata, read } = await openClone();
  await kata([...init, ...flags]);
  expect(JSON.parse(read(settingsPath))).toMatchObject({ selfApproval });
});

test.each([
  ["{}", false],
  ['{"selfApproval": true}', true],
])("an upgrade of the settings %s leaves selfApproval: %s", async (settings, selfApproval) => {
  const { kata, read, write, push } = await openClone();
  await kata(init);
  write(settingsPath, settings);
  await push();
  await kata([...init, "--yes"]);
  expect(JSON.parse(read(settingsPath))).toEqual({ selfApproval });
});

test.each([
  ["ada", "\r", 1],
  ["ada", "n\r", 0],
  ["grace", "\r", 0],
])("at a terminal, %s answering %j gets %i ruleset", async (by, keys, rulesets) => {
  const { stage, world } = await openClone();
  const { exitCode, output } = await kataAtTerminal(stage, [...init, "--trust", "ada,grace"], { by, keys });
  expect([exitCode, world.rules.size], output).toEqual([0, rulesets]);
  expect(output.includes("Create the ruleset")).toBe(by === "ada");
});
