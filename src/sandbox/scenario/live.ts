// Live play: the installed workflows start the gate, with no step that says so.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { WorkflowEvent } from "../actions/events.ts";
import {
  type ActionCall,
  type Job,
  permissionsFrom,
  type Runner,
  type StepResult,
  type Timed,
} from "../actions/jobs.ts";
import { Actions } from "../actions/service.ts";
import { readWorkflow, type Workflow } from "../actions/workflows.ts";
import { minute, second } from "../model/clock.ts";
import type { LoggedRequest } from "../server.ts";
import type { Permissions } from "../world.ts";
import { type Given, isGateWorkflow, permissionChanges, WORKFLOW_FOLDER } from "./given.ts";
import { actionOnStoryTime, type ProcessOptions } from "./runs.ts";
import type { Run, Stage } from "./stage.ts";
import { PRELOAD_FILE, preload } from "./story-time.ts";

/** A job of the gate's that GitHub bills. */
export interface GateJob extends Job {
  /** The schedule started it. */
  scheduled: boolean;
  /** The action's processes that have ended in it. */
  processes: Run[];
  /** What it has sent, git's requests included. */
  log: LoggedRequest[];
}

export interface Live extends Pick<Actions, "advance" | "settle" | "after" | "stop" | "runs"> {
  /** No run is under way or pending. */
  idle(): boolean;
  /** Oldest first, with any that are still running. */
  jobs(): GateJob[];
  /** Presses "Run workflow" on one of the default branch's files, by default `kata-dispatch.yml`. */
  dispatch(options?: { file?: string; inputs?: Record<string, string>; by?: string }): void;
  /** Its keys apply to each process that starts after they are set. */
  readonly process: ProcessOptions;
}

function isGateAction(uses = ""): boolean {
  return /kata/i.test(uses);
}

function isGates({ path, jobs }: Workflow): boolean {
  return isGateWorkflow(path) || jobs.some(({ steps }) => steps.some(({ uses }) => isGateAction(uses)));
}

/** What the story keeps of the gate's jobs. */
interface Watch {
  gatePaths: Set<string>;
  traces: Map<Job, Pick<GateJob, "processes" | "log">>;
  process: ProcessOptions;
}

function runnerFor(stage: Stage, given: Given, { gatePaths, traces, process }: Watch): Runner {
  const others = new Set<string>();
  const tokens = new Map<string, string>();
  function mint(login: string, granted: Permissions): string {
    const permissions = { ...granted, ...(login === stage.holder.login && permissionChanges(given)) };
    const key = JSON.stringify([login, permissions]);
    const token = tokens.get(key) ?? stage.world.token(login, { permissions });
    tokens.set(key, token);
    return token;
  }
  function appToken({ inputs }: ActionCall): string {
    const asked = Object.entries(inputs).flatMap(([name, level]) =>
      name.startsWith("permission-") ? [[name.replace("permission-", ""), level]] : [],
    );
    return mint(stage.holder.login, asked.length > 0 ? permissionsFrom(Object.fromEntries(asked)) : {});
  }
  return {
    secrets: given.token === "actions" ? {} : { KATA_APP_PRIVATE_KEY: "a made-up key" },
    token: (permissions) => mint(stage.world.account("actions").login, permissions),
    duration({ run: { path } }) {
      if (gatePaths.has(path)) return 15 * second;
      // Workflows that ended together would share one of the gate's jobs, and flatter the bill.
      return 2 * minute + [...others.add(path)].indexOf(path) * 30 * second;
    },
    async *act(call): Timed<StepResult> {
      if (call.uses.startsWith("actions/create-github-app-token@"))
        return { passed: true, outputs: { token: appToken(call) } };
      if (!isGateAction(call.uses)) return { passed: true, outputs: {} };
      const trace = traces.get(call.job) ?? { processes: [], log: [] };
      traces.set(call.job, trace);
      const run = yield* actionOnStoryTime(stage, call, trace.log, process);
      trace.processes.push(run);
      return { passed: run.exitCode === 0, outputs: run.outputs };
    },
  };
}

export async function goLive(stage: Stage, given: Given): Promise<Live> {
  const { world } = stage;
  for (const [path, content] of Object.entries(stage.workflows)) {
    const workflow = await readWorkflow(path, content);
    if ("problem" in workflow) throw new Error(`GitHub would not run ${path}. ${workflow.problem}`);
  }
  await writeFile(join(stage.folder, PRELOAD_FILE), preload);
  const watch: Watch = { gatePaths: new Set(), traces: new Map(), process: {} };
  const { gatePaths, traces, process } = watch;
  /** On a change or a merge group, the story's own checks stand for its CI. */
  function plays(workflow: Workflow, { name, head }: WorkflowEvent): boolean {
    if (isGates(workflow)) gatePaths.add(workflow.path);
    const onDefaultBranch = head.repository === world.repository && head.branch === world.repository.defaultBranch;
    return isGates(workflow) || (onDefaultBranch && !name.startsWith("pull_request"));
  }
  const actions = new Actions(world, runnerFor(stage, given, watch), plays);
  const live: Live = {
    process,
    runs: actions.runs,
    advance: (milliseconds) => actions.advance(milliseconds),
    settle: () => actions.settle(),
    after: (milliseconds, act) => actions.after(milliseconds, act),
    stop: () => actions.stop(),
    idle: () => actions.idle,
    jobs: () =>
      actions.jobs
        .filter(({ run }) => gatePaths.has(run.path))
        .map((job) => ({
          ...job,
          scheduled: job.run.chain[0] === "schedule",
          processes: [],
          log: [],
          ...traces.get(job),
        })),
    dispatch({ file = "kata-dispatch.yml", inputs = {}, by = "ada" } = {}) {
      world.announce({ kind: "workflow-dispatch", by: world.account(by), path: `${WORKFLOW_FOLDER}/${file}`, inputs });
    },
  };
  await live.advance(0);
  return live;
}
