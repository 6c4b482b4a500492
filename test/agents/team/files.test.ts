import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { withNotes, withRun } from "../../../src/agents/team/memory.ts";
import { teamOf } from "../../../src/agents/team/roster.ts";
import { readRoutine, slotOf } from "../../../src/agents/team/routines.ts";
import { withTeam } from "./rig.ts";

const team = (files) =>
  teamOf(new Map(Object.entries(files).map(([path, text]) => [path, { bytes: Buffer.from(text) }])));

test("a file as people save it reads as a clean one", () => {
  const clean = team({ "agents/birch.md": "---\nengine: codex\nmodel: 5.10\n---\nOne\nTwo" });
  expect(
    team({
      "agents/Birch.MD": "\uFEFF--- \r\nengine: ' Codex'\r\nmodel: 5.10\r\n---\r\n\r\nOne\r\nTwo\r\n",
      "agents/README.md": "",
      "rules/.gitkeep": "",
    }),
  ).toEqual(clean);
  expect(clean.agents).toMatchObject([
    { name: "birch", engine: "codex", model: "5.10", takes: "any", body: "One\nTwo" },
  ]);
  expect(team({ "agents/ash.md": "" }).agents).toMatchObject([{ engine: "claude", skills: [] }]);
});

test.each([
  ["agents/a.md", "---\nengine: gemini\n---", '"engine" must be one of claude, codex, command'],
  ["agents/a.md", "---\nskill: [csv]\n---", 'unknown key "skill"'],
  ["agents/a.md", "---\nskills: [csv]\n---", "Add .kata/skills/csv/SKILL.md"],
  ["agents/a.md", "---\ncommand: make\n---", "both"],
  ["agents/a.md", "---\nmodel: --dangerous\n---", "a model's name"],
  ["agents/a.md", "---\nengine: codex\n", "never ends its front matter"],
  ["agents/a.md", "---\nengin: codex\n---", 'Did you mean "engine"?'],
  ["agents/a.md", "\n---\nengine: codex\n\tmodel: a\n---", "line 4 starts with a tab. Indent with spaces"],
  ["agents/a.md", "---\nengine: command\ncommand: |\n\tmake\n---", "line 4 starts with a tab"],
  ["agents/a.md", "---\nmodel: a\nmodel: b\n---", "line 3, column 1. Keep only one"],
  ["agent/a.md", "", "Move it to .kata/agents/<name>.md"],
  ["team.yaml", "turnsPerDay: 1", "Move it to .kata/team.yml"],
  ["Team.yml", "turnsPerDay: 1", "Move it to .kata/team.yml"],
  ["team.yml", "turns_per_day: 1", 'Did you mean "turnsPerDay"?'],
  ["rules/a.md", "---\nWhen: asked\n---", 'Did you mean "when"?'],
  ["rules/a.md", "---\nwen: asked\n---", 'Did you mean "when"?'],
  ["rules/u.txt", "", "Move it to .kata/rules/<name>.md"],
  ["rules/sub/n.md", "", "would not be read"],
  ["skills/csv.md", "", "Move it to .kata/skills/<name>/SKILL.md"],
  ["routines/a.md", "---\nat: 2026-06-02\ntimezone: Asia/Tokyo\n---\nGo", 'give "at" an offset'],
  ["routines/a.md", "---\nwhen: idle\ntimezone: Asia/Tokyo\n---\nGo", 'only "cron" uses'],
  ["agents/kata.md", "", "cannot name an agent"],
  ["team.yml", "library: acme/rules@main", "a full SHA"],
  ["team.yml", "turnsPerDay: many", "whole number"],
  ["routines/a.md", "---\ncron: * * * * *\n---\nGo", "Put quotes"],
  ["routines/a.md", "---\ncron: 61 * * * *\n---\nGo", 'correct "cron"'],
  ["routines/a.md", "---\ncron: 0 9 * * *\ntimezone: Mars/Base\n---\nGo", '"timezone"'],
  ["routines/a.md", "---\nat: 2030-01-01\nwhen: idle\n---\nGo", "exactly one"],
])("%s with %j is refused", (path, text, message) => {
  expect(() => team({ [path]: text })).toThrow(message);
});

test.each([
  ["cron: 0 9 * * 1", "2030-01-07T09:00:00Z", "2030-01-07T09:00:00Z"],
  ["cron: 0 9 * * 1", "2030-01-08T23:00:00Z", "2030-01-07T09:00:00Z"],
  ["cron: 0 9 * * 1", "2030-01-10T09:00:00Z", undefined],
  ["cron: 0 9 * * *\ntimezone: Europe/Berlin", "2030-07-01T08:00:00Z", "2030-07-01T07:00:00Z"],
  ["at: 2030-01-07T09:00:00+01:00", "2030-01-07T07:59:59Z", undefined],
  ["at: 2030-01-07T09:00:00+01:00", "2030-03-01T00:00:00Z", "2030-01-07T08:00:00Z"],
])("the routine %j at %s has the slot %s", (front, now, slot) => {
  expect(slotOf(readRoutine("a", "a.md", `---\n${front}\n---\nGo`), Date.parse(now), false)).toBe(slot);
});

test("the recent page is bounded, notes are one line and never repeated, and people's prose stays", async () => {
  const pages = { "team/Recent.md": "# Recent\r\n" };
  const tip = { read: async (paths) => new Map(paths.map((path) => [path, pages[path]])) };
  for (let run = 1; run <= 32; run++) Object.assign(pages, await withRun(tip, `run ${run}`, 0));
  expect(pages["team/Recent.md"]).toMatch(/^# Recent\r\n- \S+ run 3\n(- .*\n){29}$/);
  expect(pages["team/Runs-1970-01.md"].match(/^- /gm)).toHaveLength(32);
  Object.assign(pages, await withNotes(tip, "ash", ["One\n# Two"], 0));
  expect(pages["team/Notes-ash.md"]).toBe("- 1970-01-01T00:00:00Z One # Two\n");
  expect(await withNotes(tip, "ash", ["One\n# Two"], 5000)).toEqual({});
});

test("a recruit brings its own skills and nothing else, and presets are valid", async () => {
  const { stage, inWork } = await withTeam({});
  const other = {
    "agents/scout.md": "---\nskills: [csv]\n---\nScout.",
    "skills/csv/SKILL.md": "Quote.",
    "skills/pdf/SKILL.md": "",
    "rules/a.md": "",
  };
  const files = Object.fromEntries(Object.entries(other).map(([path, text]) => [`other/.kata/${path}`, text]));
  const add = (...args) => stage.kata(["team", "add", ...args, "--json"], { files });
  expect(JSON.parse((await add("Scout", "--from", "other")).stdout).written).toEqual([
    ".kata/agents/scout.md",
    ".kata/skills/csv/SKILL.md",
  ]);
  expect([(await add("scout")).exitCode, (await add("../scout")).exitCode]).toEqual([1, 2]);
  expect([(await add("README")).exitCode, existsSync(inWork(".kata/agents/readme.md"))]).toEqual([2, false]);
  const names = ["ash", "product-manager", "staff-engineer"];
  for (const name of names) await add(name);
  const written = Object.fromEntries(
    names.map((name) => [`agents/${name}.md`, readFileSync(inWork(`.kata/agents/${name}.md`))]),
  );
  expect(team(written).agents.map(({ takes }) => takes)).toEqual(["any", "addressed", "addressed"]);
});

test("init --shift copies a CLI that runs, an upgrade keeps it, and uninstall removes it", async () => {
  const { stage, inWork } = await withTeam({});
  const files = { "package.json": '{"type": "commonjs"}' };
  const workflow = ".github/workflows/kata-shift.yml";
  const { output } = await stage.kata(["init", "--shift", "--offline", "--yes"], { files });
  expect(output.match(/Optional|Shifts need/g)).toEqual(["Shifts need"]);
  expect(readFileSync(inWork(workflow), "utf8")).toBe(readFileSync("templates/kata-shift.yml", "utf8"));
  await stage.kata(["init", "--offline", "--yes"], {
    files: { [workflow]: "name: Edited\non: workflow_dispatch\njobs: {}\n" },
  });
  expect(readFileSync(inWork(workflow), "utf8")).toContain("Edited");
  const cli = inWork(join(".github/actions/kata/dist/cli.js"));
  const env = { KATA_OUTBOX: inWork("outbox") };
  expect(execFileSync(process.execPath, [cli, "propose", "--title", "a", "-m", "b"], { env }).toString()).toContain(
    "Queued",
  );
  const copied = readdirSync(dirname(cli), { recursive: true, encoding: "utf8" });
  expect(copied.filter((path) => path.includes("sandbox"))).toEqual([]);
  expect(() => execFileSync(process.execPath, [cli, "demo"], { env, stdio: "pipe" })).toThrow("has no sandbox");
  // It removes only what git can bring back.
  await stage.kata(["uninstall", "--offline", "--yes"]);
  expect(existsSync(inWork(workflow))).toBe(true);
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=ada", "-c", "user.email=ada@example.com", ...args], { cwd: inWork("") });
  for (const args of [
    ["init", "-q"],
    ["add", "."],
    ["commit", "-qm", "Install"],
  ])
    git(...args);
  await stage.kata(["uninstall", "--offline", "--yes"]);
  expect([existsSync(cli), existsSync(inWork(workflow))]).toEqual([false, false]);
});

test("the work job can write nothing, and publish believes only pick", () => {
  const { on, jobs } = parse(readFileSync("templates/kata-shift.yml", "utf8"));
  expect(Object.keys(on)).toEqual(["schedule", "workflow_dispatch", "issues", "issue_comment"]);
  expect(JSON.stringify(jobs.work).match(/secrets\.\w+|:"write"/g)).toEqual([
    "secrets.ANTHROPIC_API_KEY",
    "secrets.CODEX_API_KEY",
  ]);
  // A set-up step reads the project's version files.
  expect(JSON.stringify(jobs.work)).not.toContain("sparse-checkout");
  expect(JSON.stringify(jobs.publish)).not.toContain("needs.work");
  for (const { steps } of Object.values(jobs))
    expect(steps[0]).toEqual({ ...jobs.pick.steps[0], name: "Stop on the killswitch" });
});

test("kata check validates the working tree's team offline, whichever of its files is named", async () => {
  const { stage } = await withTeam({});
  const check = (files, ...args) => stage.kata(["check", ...args], { files });
  const sound = {
    ".kata/agents/ash.md": "---\nskills: lent\n---",
    ".kata/routines/a.md": "---\nfor: scuot\nwhen: idle\n---\nGo",
    ".kata/team.yml": `library: acme/rules@${"a".repeat(40)}`,
  };
  const valid = await check(sound);
  expect(valid).toMatchObject({ exitCode: 0, log: [] });
  expect(valid.output).toMatch(/1 agent, 0 rules and 1 routine.*library.*for scuot, who is no agent/s);
  for (const args of [[], [".kata"], [".kata/agents/ash.md"], [".kata/team.yml"], [".kata/routines/"]]) {
    const run = await check({ ".kata/team.yml": "" }, ...args, "--json");
    expect([run.exitCode, JSON.parse(run.stdout).valid]).toEqual([1, false]);
    expect(run.stdout).toContain("Add .kata/skills/lent/SKILL.md");
  }
  expect((await check({}, ".kata/agents/absent.md")).exitCode).toBe(2);
});
