import type { ChildProcess } from "node:child_process";
import { mkdir, mkdtemp, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { type Launch, runChild } from "./child.ts";
import { eventFor } from "./events.ts";
import { installation } from "./installation.ts";
import type { Run, Stage, Verdict } from "./stage.ts";

export interface ProcessOptions {
  /** Set last. An undefined value leaves the variable out. */
  env?: Launch["env"];
  onSpawn?: (child: ChildProcess) => void;
}

export interface ActionOptions extends ProcessOptions {
  /** By their names in `action.yml`. Null leaves one out. `killswitch` is empty and `wait` is 0 unless given. */
  inputs?: Record<string, string | null | undefined>;
  /** By default, the one that the step before would cause. */
  event?: string;
}

export interface CliOptions extends ProcessOptions {
  by?: string;
  /** Written to the working directory, where they stay for later commands. */
  files?: Record<string, string>;
}

const OUTPUT = /^([\w-]+)(?:<<(.+)\r?\n([\s\S]*?)\r?\n\2|=(.*))$/gm;

async function writeFiles(folder: string, files: Record<string, string>): Promise<void> {
  await mkdir(folder, { recursive: true });
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  }
}

async function launch({ world, sandbox, folder }: Stage, what: Launch): Promise<Run> {
  const first = sandbox.requests.length;
  const env = { HOME: folder, TMPDIR: folder, ...sandbox.env, ...what.env };
  const exit = await world.clock.running(() => runChild({ ...what, env }));
  return { ...exit, args: what.args, log: sandbox.requests.slice(first), outputs: {}, summary: "" };
}

function inputVariables(stage: Stage, given: ActionOptions["inputs"] = {}): Record<string, string> {
  const usual: Record<string, string> = { killswitch: "", wait: "0" };
  // The manifest's default for the token is an expression, which only the runner can fill in.
  const inputs = Object.entries({ ...installation.defaults, token: stage.token }).map(([name, fallback]) => {
    const value = given[name] === undefined ? usual[name] : given[name];
    return [`INPUT_${name.toUpperCase()}`, value ?? fallback];
  });
  return Object.fromEntries(inputs);
}

/** Runs the bundled action as the runner would, and notes its verdicts. It moves the clock only by its own time. */
export async function runAction(stage: Stage, { inputs, event, env, onSpawn }: ActionOptions = {}): Promise<Run> {
  const { world, cause } = stage;
  const { name, payload } = eventFor(world, cause, event);
  const folder = await mkdtemp(join(stage.folder, "run-"));
  await writeFiles(folder, { "event.json": JSON.stringify(payload), output: "", summary: "", "temp/.keep": "" });
  const earlier = new Set(world.comments.values());
  const variables = {
    ...inputVariables(stage, inputs),
    CI: "true",
    GITHUB_ACTIONS: "true",
    GITHUB_ACTOR: world.account(cause?.by ?? "ada").login,
    GITHUB_EVENT_NAME: name,
    GITHUB_EVENT_PATH: join(folder, "event.json"),
    GITHUB_OUTPUT: join(folder, "output"),
    GITHUB_REF: `refs/heads/${world.repository.defaultBranch}`,
    GITHUB_RUN_ID: String(stage.runs.length + 1),
    GITHUB_RUN_NUMBER: String(stage.runs.length + 1),
    GITHUB_SHA: world.tip(),
    GITHUB_STEP_SUMMARY: join(folder, "summary"),
    GITHUB_WORKSPACE: folder,
    RUNNER_TEMP: join(folder, "temp"),
  };
  const script = installation.action;
  const run = await launch(stage, { script, args: [], folder, env: { ...variables, ...env }, onSpawn });
  const outputs = [...(await readFile(variables.GITHUB_OUTPUT, "utf8")).matchAll(OUTPUT)];
  run.outputs = Object.fromEntries(outputs.map(([, key, , block, line]) => [key, block ?? line]));
  run.summary = await readFile(variables.GITHUB_STEP_SUMMARY, "utf8");
  const verdicts: Verdict[] = JSON.parse(run.outputs.verdicts || "[]");
  for (const verdict of verdicts) stage.verdicts.set(verdict.number, verdict);
  for (const comment of world.comments.values()) if (!earlier.has(comment)) stage.posted.add(comment);
  stage.runs.push(run);
  stage.latest = run;
  return run;
}

/** Runs the bundled CLI with someone's token. */
export async function runCli(stage: Stage, args: string[], options: CliOptions = {}): Promise<Run> {
  const { by = "ada", files = {}, onSpawn } = options;
  const folder = join(stage.folder, "work");
  await writeFiles(folder, files);
  const env = { GH_TOKEN: stage.world.token(by), ...options.env };
  const run = await launch(stage, { script: installation.cli, args, folder, env, onSpawn });
  stage.commands.push(run);
  stage.latest = run;
  return run;
}
