import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished } from "vitest";
import { isolatedGit } from "../../../src/sandbox/git/bare.ts";
import { openStage } from "../../../src/sandbox/scenario/index.ts";
import { contractViolations } from "../../sandbox/contract.ts";

export const dispatchPath = ".github/workflows/kata-dispatch.yml";
export const signalPath = ".github/workflows/kata-signal.yml";
export const schedulePath = ".github/workflows/kata-schedule.yml";
export const settingsPath = ".kata/settings.json";
export const ci = { ".github/workflows/ci.yml": "name: CI\non: pull_request\n" };

/** A repository without the gate, and ada's clone of it as the CLI's working directory. */
export async function openClone({ files = {}, ...given } = {}) {
  const stage = await openStage({ installed: false, files: { ...ci, ...files }, ...given }, { keepBodies: true });
  const root = join(stage.folder, "work");
  onTestFinished(async () => {
    await stage.close();
    expect(stage.sandbox.requests.flatMap(contractViolations)).toEqual([]);
    expect(stage.sandbox.errors).toEqual([]);
  });

  async function gitAs(by: string, ...args: string[]) {
    const header = `Authorization: Basic ${Buffer.from(`x-access-token:${stage.world.token(by)}`).toString("base64")}`;
    const config = ["-c", `http.extraHeader=${header}`, "-c", `user.name=${by}`, "-c", "user.email=a@example.com"];
    const env = { ...isolatedGit, GIT_COMMITTER_DATE: new Date(stage.world.clock.now()).toISOString() };
    return (await promisify(execFile)("git", [...config, ...args], { cwd: root, env })).stdout.trim();
  }
  const git = (...args: string[]) => gitAs("ada", ...args);
  const read = (path: string) => readFileSync(join(root, path), "utf8");
  function write(path: string, text: string) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  async function push(by = "ada") {
    await git("add", "--all");
    await git("commit", "--quiet", "--allow-empty", "-m", "Install the gate");
    await gitAs(by, "push", "--quiet", "origin", "HEAD");
  }
  /** Runs a command with `--json`. */
  async function kata(args: string[], options = {}) {
    const run = await stage.kata([...args, "--json"], options);
    return { ...JSON.parse(run.stdout), exitCode: run.exitCode, log: run.log };
  }

  mkdirSync(root);
  await git("clone", "--quiet", `${stage.sandbox.url}/acme/widgets.git`, ".");
  const has = (path: string) => existsSync(join(root, path));
  return { stage, world: stage.world, root, git, read, write, has, push, kata };
}
