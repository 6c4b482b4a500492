import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { isolatedGit } from "../../src/sandbox/git/bare.ts";
import { runChild } from "../../src/sandbox/scenario/child.ts";
import { withRepository } from "./repositories.ts";
import { figures, staged, typical } from "./rig.ts";

const hour = 3_600_000;
const runs = 3;
const done = ["-m", "Added the export and tested it.", "--test", "npm test"];

/** By name: who runs it, and its arguments on its nth run. A command that writes has something new to write each time. */
function commandsFor({ world }, { merged, plan, retention, issue }) {
  const head = (pr) => ["--head", world.change(pr).head];
  const child = (n) => issue + [1, 3, 4][n];
  return {
    "init --dry-run": ["ada", () => ["init", "--yes", "--dry-run"]],
    doctor: ["ada", () => ["doctor"]],
    explain: ["ada", () => ["explain", plan]],
    status: ["ada", () => ["status"]],
    replay: ["ada", () => ["replay"]],
    audit: ["ada", () => ["audit"]],
    "audit PR": ["ada", () => ["audit", "--pr", merged]],
    "reconcile --dry-run": ["ada", () => ["reconcile", "--dry-run"]],
    approve: ["ada", (n) => ["approve", n + 1, ...head(n + 1)]],
    cancel: ["ada", (n) => ["cancel", 5001 + n]],
    "panel show": ["team", () => ["panel", "show", plan]],
    "panel record": ["team", (n) => ["panel", "record", plan, `reports-${n}.json`, ...head(plan)]],
    retain: ["team", (n) => ["retain", retention, "--kept-in", `docs/${n}.md`]],
    check: ["ada", () => ["check", ".kata/agents/scout.md"]],
    quickstart: ["team", () => ["quickstart"]],
    "hooks install --dry-run": ["team", () => ["hooks", "install", "--dry-run"]],
    ready: ["team", () => ["ready"]],
    next: ["team", () => ["next"]],
    inbox: ["team", () => ["inbox"]],
    search: ["team", () => ["search", "Task"]],
    show: ["team", () => ["show", issue]],
    events: ["team", () => ["events"]],
    comment: ["team", (n) => ["comment", issue, "-m", `Note ${n}`]],
    notify: ["team", (n) => ["notify", issue, "--to", "tester", "-m", `Request ${n}`]],
    "create --key": ["team", (n) => ["create", `Part ${n}`, "--key", `part-${n}`, "--parent", issue]],
    claim: ["team", (n) => ["claim", child(n)]],
    release: ["team", (n) => ["release", child(n), "--expect-owner", "coder"]],
    close: ["team", (n) => ["close", child(n), ...done]],
    "next --claim": ["team", () => ["next", "--claim"]],
    remember: ["team", (n) => ["remember", "--as", "scout", `Lesson ${n}`]],
    recall: ["team", () => ["recall", "lesson"]],
    brief: ["team", () => ["brief", "scout", issue]],
    team: ["team", () => ["team"]],
  };
}

async function cloneInto({ sandbox, folder }) {
  const address = `${sandbox.url}/acme/widgets.git`;
  await promisify(execFile)("git", ["clone", "--quiet", address, join(folder, "work")], { env: isolatedGit });
}

async function timeCommands(stage, known) {
  await cloneInto(stage);
  const times = {};
  for (const [name, [by, argsFor]] of Object.entries(commandsFor(stage, known))) {
    let n = -1;
    times[`kata ${name}`] = await typical(async () => {
      stage.world.clock.advance(name === "release" ? 0 : hour / 12);
      const reports = [{ panel: "technical", findings: [{ severity: "low", title: `Finding ${++n}` }] }];
      const files = { [`reports-${n}.json`]: JSON.stringify(reports) };
      const run = await stage.kata(argsFor(n).map(String), { by, files, env: { KATA_AS: "coder" } });
      // The repository has no ruleset, and its first rows have no evidence. These commands say so with a 1.
      return figures(/^(doctor|audit|reconcile)/.test(name) && run.exitCode === 1 ? { ...run, exitCode: 0 } : run);
    }, runs);
  }
  return times;
}

async function timeShifts(stage) {
  const jobs = [];
  for (let count = 0; count < runs; count += 1) {
    await stage.step("shift");
    jobs.push(stage.commands.slice(-3));
  }
  const typicalOf = (index) => jobs.map((shift) => figures(shift[index])).sort((a, b) => a.ms - b.ms)[runs >> 1];
  return Object.fromEntries(jobs[0].map(({ args }, index) => [`kata shift ${args[1]}`, typicalOf(index)]));
}

async function timeTools({ sandbox, world, folder }, { plan, issue }) {
  const client = new Client({ name: "bench", version: "1" });
  const env = { ...sandbox.env, HOME: folder, GH_TOKEN: world.token("team") };
  const args = [resolve("dist/cli.js"), "mcp", "--as", "coder"];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env, cwd: folder }));
  const times = {};
  const calls = { next: {}, inbox: {}, show: { issue }, explain: { pr: plan }, status: {} };
  for (const [name, input] of Object.entries(calls)) {
    times[`MCP ${name}`] = await typical(async () => {
      const [first, start] = [sandbox.requests.length, performance.now()];
      const { isError, content } = await client.callTool({ name, arguments: input });
      const ms = Math.round(performance.now() - start);
      return figures({ ms, exitCode: isError ? 1 : 0, output: content[0].text, log: sandbox.requests.slice(first) });
    }, runs);
  }
  await client.close();
  return times;
}

export async function* commands() {
  const timeAll = async (stage, known) => ({
    ...(await timeTools(stage, known)),
    ...(await timeCommands(stage, known)),
    ...(await timeShifts(stage)),
  });
  const [small, large] = [await withRepository("small", timeAll), await withRepository("large", timeAll)];
  const cell = ({ ms, api, points }) => `${ms} ms, ${api} API requests, ${points} points`;
  for (const name of Object.keys(small)) yield { name, notes: [cell(small[name]), cell(large[name])] };
}

export async function* help() {
  yield await staged(
    {},
    () => {},
    async ({ folder }) => {
      const empty = join(folder, "empty.mjs");
      writeFileSync(empty, "");
      const time = async (script) =>
        (await typical(() => runChild({ script, args: ["--help"], folder, env: {} }), 21)).ms;
      const [ours, node] = [await time(resolve("dist/cli.js")), await time(empty)];
      return {
        name: "kata --help",
        notes: [`${ours} ms; an empty script takes ${node} ms (${(ours / node).toFixed(1)} times)`],
      };
    },
  );
}
