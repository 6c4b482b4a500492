import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { commands } from "../../src/cli/commands.ts";

const table = `
  if (process.env.AT_TERMINAL) process.stdout.isTTY = true;
  const { UsageError } = await import("./command.ts");
  const { runCli } = await import("./frame.ts");
  const { paint } = await import("./terminal.ts");
  const row = (name, run, more) => ({ name, summary: "Does " + name, example: "kata " + name, load: async () => ({ run }), ...more });
  const echo = async ({ args, options, print }) => {
    print?.("early");
    return { json: { args, options }, text: paint("green", args[0]) + " " + args[0] };
  };
  const args = { "<first>": "One", "[rest...]": "More" };
  const options = [{ flags: "--kept-in <path>", description: "Where", repeatable: true }];
  await runCli({
    Talk: [row("echo", echo, { args, options }), row("panel show", echo, { args }), row("panel", echo, { args }), row("row add", echo, { args })],
    Fail: [
      row("no", async () => ({ json: false, text: "No.", exitCode: 1 })),
      row("misuse", async () => { throw new UsageError("a.yaml is empty"); }),
      row("crash", async () => { throw new TypeError("GitHub is down"); }),
      row("flood", async () => ({ json: null, text: "line\\n".repeat(200000), exitCode: 1 })),
    ],
  }, process.argv.slice(2));
`;
const folder = mkdtempSync(join(tmpdir(), "kata-frame-"));
const cli = join(folder, "cli.mjs");
const run = (args, env = {}, file = cli) => spawnSync(process.execPath, [file, ...args], { encoding: "utf8", env });

beforeAll(() => {
  buildSync({
    stdin: { contents: table, resolveDir: "src/cli" },
    outfile: cli,
    bundle: true,
    format: "esm",
    platform: "node",
    banner: { js: 'import{createRequire}from"node:module";const require=createRequire(import.meta.url);' },
  });
});
afterAll(() => rmSync(folder, { recursive: true }));

describe("the frame", () => {
  test("passes arguments and repeated options, and prints only JSON under --json", () => {
    const { stdout, status } = run(["echo", "a", "b", "c", "--kept-in", "x", "--kept-in", "y", "--json"]);
    expect(JSON.parse(stdout)).toEqual({ args: ["a", "b", "c"], options: { keptIn: ["x", "y"] } });
    expect(status).toBe(0);
  });

  test("tells a subcommand from its parent", () => {
    expect(JSON.parse(run(["panel", "show", "7", "--json"]).stdout).args).toEqual(["7"]);
    expect(JSON.parse(run(["panel", "8", "--json"]).stdout).args).toEqual(["8"]);
  });

  test("groups the commands in its help", () => {
    const { stdout, status } = run([]);
    expect(stdout).toMatch(/Talk:\n {2}echo <first> \[rest\.\.\.\] +Does echo\n.*add: Does row add\n\nFail:/s);
    expect(status).toBe(0);
  });

  test.each([
    [["no"], 1, ""],
    [["misuse"], 2, "kata: a.yaml is empty\n"],
    [["crash"], 3, "kata: GitHub is down\n"],
    [["ecko"], 2, expect.stringContaining("Did you mean echo?")],
    [["echo"], 2, expect.stringContaining("missing required argument 'first'")],
    [["no", "extra"], 2, expect.stringContaining("too many arguments")],
    [["row"], 2, expect.stringContaining("Does row add")],
  ])("%j exits with %i", (args, status, stderr) => {
    expect(run(args)).toMatchObject({ status, stderr });
  });

  test("gives errors as JSON under --json", () => {
    expect(JSON.parse(run(["crash", "--json"]).stdout)).toEqual({ error: "GitHub is down", exitCode: 3 });
    expect(JSON.parse(run(["no", "--what", "--json"]).stdout).exitCode).toBe(2);
  });

  test("colours only at a terminal, where users' text stays text", () => {
    const text = "\u001b[31m\u009b\r\u202e";
    const shown = "\\u001b[31m\\u009b\\u000d\\u202e";
    expect(run(["echo", text], { CI: "true" }).stdout).toBe(`early\n${shown} ${shown}\n`);
    expect(run(["echo", text], { AT_TERMINAL: "1" }).stdout).toBe(`early\n\u001b[32m${shown}\u001b[39m ${shown}\n`);
    expect(run(["echo", "a"], { AT_TERMINAL: "1", NO_COLOR: "1" }).stdout).toBe("early\na a\n");
    expect(JSON.parse(run(["echo", text, "--json"]).stdout).args).toEqual([text]);
  });

  test("keeps its exit code and stays quiet when the reader leaves", async () => {
    const child = spawn(process.execPath, [cli, "flood"]);
    child.stdout.once("data", () => child.stdout.destroy());
    const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, "exit")]);
    expect({ stderr, status }).toEqual({ stderr: [], status: 1 });
  });
});

describe("the bundle", () => {
  test("prints the package's version", () => {
    const { version } = JSON.parse(readFileSync("package.json", "utf8"));
    expect(run(["--version"], {}, "dist/cli.js").stdout).toBe(`${version}\n`);
  });

  test("gives every command's example and the exit codes in its help", () => {
    for (const { name, example } of commands) {
      const { stdout } = run([...name.split(" "), "--help"], {}, "dist/cli.js");
      for (const text of [example, "--json", "Exit codes:"]) expect(stdout).toContain(text);
    }
  });
});
