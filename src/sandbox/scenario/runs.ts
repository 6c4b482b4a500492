import type { ChildProcess } from "node:child_process";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { ActionCall, GitHubContext, Timed } from "../actions/jobs.ts";
import type { LoggedRequest } from "../server.ts";
import type { Happening } from "../world.ts";
import { type Launch, runChild } from "./child.ts";
import { eventFor } from "./events.ts";
import type { Live } from "./live.ts";
import type { Run, Stage, Verdict } from "./stage.ts";
import { PRELOAD_FILE, runOnStoryTime, type Turn } from "./story-time.ts";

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

/** A story's workflow may set Kata's own variables, and none that would load code or lead away from the sandbox. */
function harmless(env: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(env).filter(([name]) => name.startsWith("KATA_")));
}

async function writeFiles(folder: string, files: Record<string, string>): Promise<void> {
  await mkdir(folder, { recursive: true });
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  }
}

function withSandbox({ sandbox, folder }: Stage, what: Launch): Launch {
  return { ...what, env: { HOME: folder, TMPDIR: folder, ...sandbox.env, ...what.env } };
}

async function launch(stage: Stage, what: Launch): Promise<Run> {
  const { world, sandbox } = stage;
  const first = sandbox.requests.length;
  const exit = await world.clock.running(() => runChild(withSandbox(stage, what)));
  return { ...exit, args: what.args, log: sandbox.requests.slice(first), outputs: {}, summary: "" };
}

interface ActionStart extends ProcessOptions {
  /** Those left out get the manifest's default. */
  inputs: Record<string, string | null | undefined>;
  github: GitHubContext;
}

const GITHUB_VARIABLES = "actor event_name job ref run_id run_attempt sha workflow workflow_ref".split(" ");

async function prepareAction(stage: Stage, { inputs, github, env, onSpawn }: ActionStart): Promise<Launch> {
  const { defaults, action } = stage.installation;
  const folder = await mkdtemp(join(stage.folder, "run-"));
  await writeFiles(folder, { "event.json": JSON.stringify(github.event), output: "", summary: "", "temp/.keep": "" });
  // The manifest's default for the token is an expression, which only the runner can fill in.
  const fallbacks = Object.entries({ ...defaults, token: github.token });
  const variables = {
    ...Object.fromEntries(
      fallbacks.map(([name, fallback]) => [`INPUT_${name.toUpperCase()}`, inputs[name] ?? fallback]),
    ),
    ...Object.fromEntries(GITHUB_VARIABLES.map((name) => [`GITHUB_${name.toUpperCase()}`, github[name]?.toString()])),
    CI: "true",
    GITHUB_ACTIONS: "true",
    GITHUB_EVENT_PATH: join(folder, "event.json"),
    GITHUB_OUTPUT: join(folder, "output"),
    GITHUB_RUN_NUMBER: String(stage.runs.length + 1),
    GITHUB_STEP_SUMMARY: join(folder, "summary"),
    GITHUB_WORKSPACE: folder,
    RUNNER_TEMP: join(folder, "temp"),
  };
  return { script: action, args: [], folder, env: { ...variables, ...env }, onSpawn };
}

async function noteResults(stage: Stage, { folder }: Launch, run: Run): Promise<Run> {
  const outputs = [...(await readFile(join(folder, "output"), "utf8")).matchAll(OUTPUT)];
  run.outputs = Object.fromEntries(outputs.map(([, key, , block, line]) => [key, block ?? line]));
  run.summary = await readFile(join(folder, "summary"), "utf8");
  const verdicts: Verdict[] = JSON.parse(run.outputs.verdicts || "[]");
  for (const verdict of verdicts) stage.verdicts.set(verdict.number, verdict);
  stage.runs.push(run);
  return run;
}

async function notingComments<Result>({ world, posted }: Stage, work: () => Promise<Result>): Promise<Result> {
  const note = (happening: Happening): void => {
    if (happening.kind === "posted" && happening.post.type === "IssueComment") posted.add(happening.post);
  };
  world.listeners.add(note);
  return work().finally(() => world.listeners.delete(note));
}

/** Runs the bundled action as the runner would, and notes its verdicts. It moves the clock only by its own time. */
export async function runAction(stage: Stage, { inputs = {}, event, ...options }: ActionOptions = {}): Promise<Run> {
  const { world, cause } = stage;
  const { name, payload } = eventFor(world, cause, event);
  const { killswitch = "", wait = "0" } = inputs;
  const github = {
    event_name: name,
    event: payload,
    token: stage.token,
    actor: world.account(cause?.by ?? "ada").login,
    ref: `refs/heads/${world.repository.defaultBranch}`,
    run_id: stage.runs.length + 1,
    sha: world.tip(),
  };
  const what = await prepareAction(stage, { ...options, github, inputs: { ...inputs, killswitch, wait } });
  stage.latest = await noteResults(stage, what, await notingComments(stage, () => launch(stage, what)));
  return stage.latest;
}

/** Runs the bundled action as a step of a live job. Its requests go to `log` as it sends them. */
export async function* actionOnStoryTime(
  stage: Stage,
  call: ActionCall,
  log: LoggedRequest[],
  options: ProcessOptions,
): Timed<Run> {
  const { requests } = stage.sandbox;
  const what = await prepareAction(stage, { ...call, ...options, env: { ...harmless(call.env), ...options.env } });
  const flags = ["--require", join(stage.folder, PRELOAD_FILE)];
  const earlier = log.length;
  const turn: Turn = (stretch) => {
    const first = requests.length;
    return notingComments(stage, stretch).finally(() => log.push(...requests.slice(first)));
  };
  const exit = yield* runOnStoryTime(withSandbox(stage, { ...what, flags }), turn);
  const run = await noteResults(stage, what, { ...exit, args: [], log: log.slice(earlier), outputs: {}, summary: "" });
  // A job that a command woke must not take its place before the story has looked at what the command said.
  if (stage.cause !== undefined || stage.latest !== stage.commands.at(-1) || !stage.latest) stage.latest = run;
  await rm(what.folder, { recursive: true, force: true });
  return run;
}

/** The workflows run while the command waits. */
async function launchLive(stage: Stage, live: Live, what: Launch): Promise<Run> {
  const { requests } = stage.sandbox;
  const log: LoggedRequest[] = [];
  const turn: Turn = (stretch) => {
    const first = requests.length;
    return stretch().finally(() => log.push(...requests.slice(first)));
  };
  const flags = ["--require", join(stage.folder, PRELOAD_FILE)];
  const command = runOnStoryTime(withSandbox(stage, { ...what, flags }), turn);
  for (;;) {
    const step = await command.next();
    if (step.done) return { ...step.value, args: what.args, log, outputs: {}, summary: "" };
    await live.advance(step.value).catch((error) => command.throw(error));
  }
}

/** Runs the bundled CLI with someone's token. */
export async function runCli(stage: Stage, args: string[], options: CliOptions = {}): Promise<Run> {
  const { by = "ada", files = {}, onSpawn } = options;
  const folder = join(stage.folder, "work");
  await writeFiles(folder, files);
  const env = { GH_TOKEN: stage.world.token(by), ...options.env };
  const what = { script: stage.installation.cli, args, folder, env, onSpawn };
  const run = await (stage.live ? launchLive(stage, stage.live, what) : launch(stage, what));
  stage.commands.push(run);
  stage.latest = run;
  return run;
}
