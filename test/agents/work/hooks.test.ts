import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "jsonc-parser";
import { expect, test, vi } from "vitest";
import { fingerprint } from "../../../src/agents/work/context.ts";
import { contract } from "../../../src/agents/work/contract.ts";
import { hookFiles } from "../../../src/agents/work/hook-files.ts";
import { office } from "./rig.ts";

const [claude, , agents] = hookFiles;

test("the contract is under 60 lines", () => expect(contract.split("\n").length).toBeLessThan(60));

test.each([
  "{}\n",
  '{"model":"x","list":[1,2]}',
  '\uFEFF{\r\n\t// Ours\r\n\t"model": "x",\r\n}\r\n',
  '{ "hooks": { "Stop": [], "SessionStart": [{ "hooks": [{ "command": "make" }] }] } }',
  "{\n  // Nothing yet\n}\n",
])("settings keep their bytes: %j", (before) => {
  const after = claude.add(before);
  const { hooks } = parse(after.replace("\uFEFF", ""));
  expect(hooks.SessionStart[0].hooks[0]).toMatchObject({ type: "command", command: "kata hooks run start" });
  expect(hooks.SessionEnd[0].hooks[0].command).toBe("kata hooks run end");
  expect([claude.add(after), claude.remove(after)]).toEqual([after, before]);
});

test("a handler that was moved among other people's leaves them valid JSON", () => {
  const text = '{"hooks":{"SessionEnd":[{"matcher":"x","hooks":[{"command":"a"}, {"command":"kata hooks run end"}]}]}}';
  expect(claude.remove(text)).toBe('{"hooks":{"SessionEnd":[{"matcher":"x","hooks":[{"command":"a"}]}]}}');
});

test.each(["", "# Ours\n", "No line end", "\uFEFF# Ours\r\n\r\n"])("AGENTS.md keeps its bytes: %j", (before) => {
  const after = agents.add(before);
  expect(after).toContain("kata next --claim");
  const older = after.replace(
    /(?<=kata:sum )\w+ -->.*(?=<!-- \/kata)/s,
    `${fingerprint("Old words.")} -->\nOld words.\n`,
  );
  expect(older).not.toBe(after);
  expect([agents.add(after), agents.add(older), agents.remove(after)]).toEqual([after, after, before]);
});

test.each(["\n", "\r\n"])("a person's lines inside the block are moved below it: %j", (eol) => {
  const before = `# Ours${eol}`;
  const installed = agents.add(before);
  const own = `Use pnpm.${eol}${eol}- Never touch billing.${eol}`;
  for (const block of [installed, installed.replace(/<!-- kata:sum .*\r?\n/, "")]) {
    const edited = block.replace("### Talking", `${own}$&`);
    expect([agents.add(edited), agents.remove(edited)]).toEqual([installed + own, before + own]);
  }
});

async function clone() {
  const setting = await office();
  const root = join(setting.stage.folder, "work");
  mkdirSync(root);
  execFileSync("git", ["init", "-q", root]);
  return { ...setting, root, kata: (...args) => setting.stage.kata(args, { by: "team" }) };
}

test("a symlink or a broken marker is refused before any write, and a dry run makes none", async () => {
  const { root, kata } = await clone();
  const path = join(root, "AGENTS.md");
  symlinkSync("CLAUDE.md", path);
  expect(await kata("hooks", "install")).toMatchObject({ exitCode: 2, output: expect.stringContaining("symlink") });
  rmSync(path);
  writeFileSync(path, "<!-- kata:contract -->\n");
  expect(await kata("hooks", "install")).toMatchObject({ exitCode: 2, output: expect.stringContaining("Mend them") });
  writeFileSync(path, "# Ours\n");
  expect((await kata("hooks", "install", "--dry-run")).output).toContain(".codex/hooks.json: would change");
  expect(existsSync(join(root, ".claude"))).toBe(false);
  await kata("hooks", "install");
  expect((await kata("hooks", "status")).exitCode).toBe(0);
  await kata("hooks", "uninstall");
  expect([(await kata("hooks", "status")).exitCode, readFileSync(path, "utf8")]).toEqual([1, "# Ours\n"]);
});

test("a session starts with the contract and its leases, and what it leaves unfinished is flagged", async () => {
  const { world, kata, task } = await clone();
  const issue = task();
  const { lease } = JSON.parse((await kata("next", "--claim", "--as", "coder", "--json")).stdout);
  const { additionalContext } = JSON.parse((await kata("hooks", "run", "start")).stdout).hookSpecificOutput;
  expect(additionalContext).toContain(contract);
  expect(additionalContext).toContain(`kata claim 1 --lease ${lease}`);
  await kata("hooks", "run", "end");
  await vi.waitFor(() => expect(world.commentsOn(issue)).toHaveLength(1), { timeout: 60_000 });
  expect(world.issue(issue).labels).toMatchObject([{ name: "stuck" }]);
  await kata("release", "1", "--lease", lease);
  expect((await kata("hooks", "flag")).output).toBe("Nothing is held.\n");
});

test("uninstall leaves no empty file, and the hooks can go in without AGENTS.md", async () => {
  const { root, kata } = await clone();
  await kata("hooks", "install");
  writeFileSync(join(root, ".claude/ours.md"), "");
  expect((await kata("hooks", "uninstall")).output).toContain("AGENTS.md: removed");
  expect([readdirSync(root), readdirSync(join(root, ".claude"))]).toEqual([[".claude", ".git"], ["ours.md"]]);
  symlinkSync("CLAUDE.md", join(root, "AGENTS.md"));
  expect((await kata("hooks", "install")).output).toContain("--hooks-only");
  for (const verb of ["install", "status", "uninstall"]) {
    expect((await kata("hooks", verb, "--hooks-only")).exitCode).toBe(0);
  }
  expect(readdirSync(root)).toEqual([".claude", ".git", "AGENTS.md"]);
  rmSync(join(root, ".git"), { recursive: true });
  const outside = await kata("hooks", "install", "--hooks-only");
  expect(outside).toMatchObject({ exitCode: 2, output: expect.stringContaining("not a git work tree") });
});
