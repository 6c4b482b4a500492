// The workflow files that `kata init` writes for a story.
import { execFile } from "node:child_process";
import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { isolatedGit } from "../git/bare.ts";
import { startSandbox } from "../server.ts";
import { runChild } from "./child.ts";
import { buildWorld, type Given, isGateWorkflow, WORKFLOW_FOLDER } from "./given.ts";
import type { Installation } from "./installation.ts";
import { SETTINGS_FILE } from "./record.ts";

type Texts = Record<string, string>;

async function initInScratchClone(given: Given, { cli }: Installation): Promise<Texts> {
  const world = buildWorld(given);
  const sandbox = await startSandbox(world);
  const home = await mkdtemp(join(tmpdir(), "kata-init-"));
  const folder = join(home, "clone");
  const git = (...args: string[]): Promise<unknown> =>
    promisify(execFile)("git", args, { cwd: home, env: isolatedGit });
  async function init(): Promise<Texts> {
    const args = ["init", "--yes", "--app", given.token === "actions" ? "github-actions" : "kata-team"];
    const env = { ...sandbox.env, HOME: home, TMPDIR: home, GH_TOKEN: world.token("ada") };
    const { exitCode, output } = await runChild({ script: cli, args, folder, env });
    if (exitCode !== 0) throw new Error(`A live story starts with \`kata init\`, which failed:\n${output}`);
    const paths = (await readdir(join(folder, WORKFLOW_FOLDER))).map((name) => `${WORKFLOW_FOLDER}/${name}`);
    const written = paths
      .filter(isGateWorkflow)
      .map(async (path) => [path, await readFile(join(folder, path), "utf8")]);
    return Object.fromEntries(await Promise.all(written));
  }
  try {
    world.account("team");
    await git("clone", "--quiet", `${sandbox.url}/${sandbox.env.GITHUB_REPOSITORY}.git`, folder);
    const files = await init();
    const settings = await readFile(join(folder, SETTINGS_FILE), "utf8").catch(() => undefined);
    if (settings === world.readFile(SETTINGS_FILE)) return files;
    // A first install fills in settings, and writes workflows to suit them. Where the gate is in force, it fills in none.
    world.commit({ files });
    await git("-C", folder, "checkout", "--quiet", ".");
    await git("-C", folder, "clean", "--quiet", "-fd");
    return await init();
  } finally {
    await sandbox.close();
    await rm(home, { recursive: true, force: true, maxRetries: 3 });
  }
}

const written = new Map<string, Promise<Texts>>();

export function workflowsByInit(given: Given, installation: Installation): Promise<Texts> {
  const { settings, rules, token, users, defaultBranch } = given;
  const files = Object.fromEntries(
    Object.entries(given.files ?? {}).filter(([path]) => /^\.(github|kata)\//.test(path)),
  );
  const scratch: Given = { live: true, installed: false, files, settings, rules, token, users, defaultBranch };
  const key = JSON.stringify([installation.cli, scratch]);
  const result = written.get(key) ?? initInScratchClone(scratch, installation);
  written.set(key, result);
  return result;
}
