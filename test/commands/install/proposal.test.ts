import { expect, test } from "vitest";
import { releaseGlob } from "../../../src/commands/install/habits.ts";
import { kataAtTerminal } from "../terminal.ts";
import { dispatchPath, openClone, settingsPath } from "./clone.ts";

const init = ["init", "--action", "acme/kata-gates@v1"];
const copilot = "copilot-swe-agent[bot]";
const claude = "Claude <noreply@anthropic.com>";

/** Changes 1 to 3 merged into main, and one into a release branch. */
async function withHistory(given = {}) {
  const clone = await openClone({ files: { CODEOWNERS: "* @grace\n" }, ...given });
  await clone.stage.step(
    { open: { by: copilot } },
    "merge",
    { open: { pr: 2, by: "grace" } },
    { merge: { pr: 2 } },
    { open: { pr: 3, by: "bob", coauthors: [claude] } },
    { review: { pr: 3 } },
    { merge: { pr: 3 } },
    { open: { pr: 4, by: "grace", base: "release/1.x" } },
    { merge: { pr: 4 } },
  );
  return clone;
}

test("a script gets what it always got, and the command that takes the proposal", async () => {
  const { stage, kata, read } = await withHistory();
  const { stdout } = await stage.kata(init);
  expect(JSON.parse(read(settingsPath))).toEqual({
    trustSource: "allowlist",
    trustAllowlist: ["ada", "grace", "bob"],
    humanApproval: "all",
    selfApproval: false,
    requiredChecks: ["ci"],
  });
  expect(stdout).toContain(`${copilot} (1)`);
  expect(stdout).toContain("name an agent: Claude (1)");
  expect(stdout).toMatch(/Agents' +2 +an approval; 1 had that already \(#3, #1\)/);

  const command = /kata (init --yes --dry-run .*)/.exec(stdout)?.[1] ?? "";
  const { settings, replayed } = await kata(command.replaceAll('"', "").split(" "));
  expect(settings).toMatchObject({
    humanApproval: "agents",
    trustSource: "writers",
    codeOwners: true,
    gatedBranches: ["release/*"],
    trustApps: [],
  });
  expect(replayed).toContainEqual(expect.objectContaining({ number: 2, agent: false, ask: "handover" }));
  expect(replayed).toContainEqual(expect.objectContaining({ number: 1, agent: true, ask: "approval" }));
});

test("at a terminal, Enter takes the proposal, after seeing what it would have asked", async () => {
  const { stage, read } = await withHistory();
  const { exitCode, output } = await kataAtTerminal(stage, init, { by: "grace" });
  expect(exitCode, output).toBe(0);
  expect(JSON.parse(read(settingsPath))).toEqual({
    humanApproval: "agents",
    codeOwners: true,
    gatedBranches: ["release/*"],
    trustSource: "writers",
    selfApproval: false,
    requiredChecks: ["ci"],
  });
  expect(output).toMatch(/What the history shows.*Read 0 of.*would have asked.*Write these files/s);
});

test("a no after the replay writes nothing", async () => {
  const { stage, has } = await withHistory();
  const { exitCode } = await kataAtTerminal(stage, [...init, "--trust", "ada,grace"], { keys: "n\r" });
  expect([exitCode, has(settingsPath)]).toEqual([1, false]);
});

test("what the settings state is neither proposed nor changed", async () => {
  const { kata, read, write } = await withHistory();
  const mine = { trustContributorCount: 2, humanApproval: "all", codeOwners: false, gatedBranches: [] };
  write(settingsPath, JSON.stringify(mine));
  expect((await kata([...init, "--yes"])).proposed).toEqual({});
  expect(JSON.parse(read(settingsPath))).toMatchObject(mine);
});

test("agents that only share people's credentials, and teams that no App can read, get no proposal", async () => {
  const { stage, kata } = await openClone({ files: { CODEOWNERS: "* @acme/core\n" }, teams: { core: ["ada"] } });
  await stage.step({ open: { by: "bob", coauthors: [claude] } }, { open: { pr: 2, by: "dependabot[bot]" } });
  await stage.step({ open: { pr: 3, by: "dependabot[bot]" } }, { open: { pr: 4, by: "policy-service[bot]" } });
  const { history, proposed } = await kata([...init, "--dry-run"]);
  expect(history).toMatchObject({ agents: [], codeowners: { teams: ["@acme/core"] } });
  expect(proposed).toEqual({});
  expect((await kata([...init, "--dry-run", "--app", "kata-team"])).proposed).toEqual({ codeOwners: true });
});

test.each([
  [[], { trustAllowlist: ["ada", "grace", "abbot", "bob"], agentLogins: ["release-bot"] }],
  [["--human-approval", "agents"], { trustSource: "writers", agentLogins: ["release-bot"] }],
  [["--human-approval", "agents", "--agent-logins", "bob"], { trustAllowlist: ["ada", "grace", "abbot"] }],
  [["--trust", "ada,release-bot"], { trustAllowlist: ["ada", "release-bot"], agentLogins: [] }],
])("a machine that can write is trusted only if it is named: %j", async (flags, settings) => {
  const { kata } = await openClone({ users: { "release-bot": { access: "write" }, abbot: { access: "write" } } });
  expect((await kata([...init, ...flags])).settings).toMatchObject(settings);
});

test("flags set the rules, and init says which cannot be met", async () => {
  const { kata } = await openClone({ teams: { core: ["ada", "grace"] } });
  const flags = "--trust @acme/core --human-approval agents --approvals 2 --agent-approvals 3 --exempt-paths";
  const { settings, meaning, warnings } = await kata([...init, ...flags.split(" "), "*.{md,txt},/docs/"]);
  expect(settings).toMatchObject({
    trustAllowlist: ["acme/core"],
    approvals: 2,
    agentApprovals: 3,
    exemptPaths: ["*.{md,txt}", "docs/**"],
    selfApproval: false,
  });
  expect(meaning[0]).toContain("ada, grace");
  expect(warnings.join("\n")).toMatch(/only 2 can.*cannot read @acme\/core.*bob can write but is not trusted/s);
});

test("a bad flag changes nothing", async () => {
  const { stage, has } = await openClone();
  const bad = ["--approvals 0", "--gated-branches origin/x", "--trust ada --trust-source writers", "--last all"];
  for (const flags of [...bad, "--trust @acme/nobody"]) {
    const { exitCode, output } = await stage.kata([...init, ...flags.split(" ")]);
    expect([exitCode, output, has(settingsPath)]).toEqual([2, expect.stringContaining(flags.split(" ")[0]), false]);
  }
});

test("the replay leaves a small quota, and the missing wiki, to the rest of the install", async () => {
  const { world, kata } = await withHistory({ wiki: false });
  world.config.hourlyQuota = 100;
  const { exitCode, replayed, unknown, steps } = await kata(init);
  expect(exitCode).toBe(0);
  expect(replayed.map(({ number }) => number)).toEqual([3, 2]);
  expect(unknown).toEqual([expect.stringContaining("rate limit")]);
  expect(steps.join("\n")).toContain("wiki");
});

test.each([
  ["release/1.x", "release/*"],
  ["acme-3.15", "acme-*"],
  ["2.x", "2.x"],
  ["fix-123", undefined],
  ["develop", undefined],
  ['release/$(x)"', undefined],
])("the branch %s is gated as %s", (branch, glob) => {
  expect(releaseGlob(branch)).toBe(glob);
});

test("--observe offers no ruleset, and lasts until --no-observe", async () => {
  const { stage, world, kata, read, push } = await openClone();
  const { output } = await kataAtTerminal(stage, [...init, "--trust", "ada,grace", "--observe"]);
  expect(output).not.toContain("Create the ruleset");
  expect(output).toContain("--no-observe --apply");
  await push();
  expect(await kata(["init", "--apply"])).toMatchObject({ observe: true, files: [] });
  expect([world.rules.size, read(dispatchPath)]).toEqual([0, expect.stringContaining("command: observe")]);

  await kata(["init", "--no-observe", "--apply", "--yes"]);
  expect([world.rules.size, read(dispatchPath)]).toEqual([1, expect.not.stringContaining("command: observe")]);
  const { warnings } = await kata(["init", "--observe", "--dry-run"]);
  expect(warnings).toEqual([expect.stringContaining("still holds changes")]);
});
