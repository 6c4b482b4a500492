// One job on a runner: its token, its steps and its time.
import { minute, second } from "../model/clock.ts";
import type { Level, Permissions, World } from "../world.ts";
import type { Agenda } from "./agenda.ts";
import type { Conclusion, Work } from "./concurrency.ts";
import { type Contexts, textOf, textsOf } from "./expressions.ts";
import type { WorkflowRun } from "./run-events.ts";
import type { JobDefinition, WrittenPermissions } from "./workflows.ts";

/** Something that takes time on the story's clock. It yields the milliseconds of each wait. */
export type Timed<Result> = AsyncGenerator<number, Result, undefined>;

/** A job that a runner has taken, which GitHub therefore bills. */
export interface Job {
  id: string;
  run: WorkflowRun;
  startedAt: number;
  /** These three are set at its end. */
  endedAt?: number;
  conclusion?: Conclusion;
  minutes: number;
}

/** A step that `uses` an action. */
export interface ActionCall {
  job: Job;
  uses: string;
  inputs: Record<string, string>;
  env: Record<string, string>;
  github: GitHubContext;
}

export interface StepResult {
  passed: boolean;
  outputs: Record<string, string>;
}

export interface GitHubContext extends Record<string, unknown> {
  event_name: string;
  event: Record<string, unknown>;
  token?: string;
}

/** What the story supplies to the model of Actions. */
export interface Runner {
  secrets: Record<string, string>;
  /** A `GITHUB_TOKEN` with these permissions. */
  token(permissions: Permissions): string;
  /** How long a job takes, apart from its actions' waits. */
  duration(job: Job): number;
  act(call: ActionCall): Timed<StepResult>;
}

/** A job with all that its run and its workflow give it. */
export interface Assignment {
  run: WorkflowRun;
  definition: JobDefinition;
  permissions: WrittenPermissions | undefined;
  /** It runs a fork's copy of the workflow, so it gets a token that only reads. */
  forked: boolean;
  contexts: Contexts & { github: GitHubContext; env: Record<string, string> };
}

const setUpTime = 3 * second;
const scopes = ["actions", "checks", "contents", "issues", "pull_requests", "statuses"] as const;

/** Naming any permission takes away those that are not named. */
export function permissionsFrom(written: WrittenPermissions = { contents: "read" }): Permissions {
  const levelOf = (scope: string): string =>
    typeof written === "string" ? written.replace("-all", "") : (written[scope.replace("_", "-")] ?? "none");
  return Object.fromEntries([...scopes, "workflows", "members"].map((scope) => [scope, levelOf(scope) as Level]));
}

function readOnly(permissions: Permissions): Permissions {
  return Object.fromEntries(
    Object.entries(permissions).map(([scope, level]) => [scope, level === "none" ? level : "read"]),
  );
}

/** A `run` step is not executed, and passes. One that only sleeps takes that long. */
async function* playSteps(runner: Runner, job: Job, assignment: Assignment): Timed<Conclusion> {
  const { definition, forked, contexts: given } = assignment;
  const granted = permissionsFrom(assignment.permissions);
  const token = runner.token(forked ? readOnly(granted) : granted);
  const github = { ...given.github, job: job.id, token };
  const steps: Record<string, object> = {};
  const outer = { ...given, github, steps, secrets: { ...(!forked && runner.secrets), GITHUB_TOKEN: token } };
  const jobEnv = { ...given.env, ...textsOf(definition.env, outer) };
  let passing = true;
  yield setUpTime;
  for (const step of definition.steps) {
    const env = { ...jobEnv, ...textsOf(step.env, { ...outer, env: jobEnv }) };
    const contexts = { ...outer, env };
    if (step.if?.holds(contexts, passing) === false) continue;
    const [, seconds] = /^sleep (\d+)$/.exec(textOf(step.run, contexts)) ?? [];
    if (seconds !== undefined) yield Number(seconds) * second;
    const { passed, outputs }: StepResult = step.uses
      ? yield* runner.act({ job, uses: step.uses, inputs: textsOf(step.with, contexts), env, github })
      : { passed: true, outputs: {} };
    const forgiven = passed || textOf(step["continue-on-error"], contexts) === "true";
    if (step.id)
      steps[step.id] = {
        outputs,
        outcome: passed ? "success" : "failure",
        conclusion: forgiven ? "success" : "failure",
      };
    passing &&= forgiven;
  }
  yield runner.duration(job) - setUpTime;
  return passing ? "success" : "failure";
}

function timeLimit({ definition, contexts }: Assignment): number {
  const minutes = Number(textOf(definition["timeout-minutes"], contexts)) || 360;
  return Math.min(minutes, definition["runs-on"] === "ubuntu-slim" ? 15 : 360) * minute;
}

export interface Machines {
  world: World;
  agenda: Agenda;
  runner: Runner;
  /** Every job that has started, oldest first. */
  jobs: Job[];
}

export function jobWork({ world, agenda, runner, jobs }: Machines, assignment: Assignment): Work {
  return (done) => {
    const job: Job = { id: assignment.definition.id, run: assignment.run, startedAt: world.clock.now(), minutes: 1 };
    jobs.push(job);
    const steps = playSteps(runner, job, assignment);
    function end(conclusion: Conclusion): void {
      stopWaiting();
      stopTiming();
      job.endedAt = world.clock.now();
      job.conclusion = conclusion;
      job.minutes = Math.max(1, Math.ceil((job.endedAt - job.startedAt) / minute));
      done(conclusion);
    }
    async function resume(): Promise<void> {
      const turn = await steps.next();
      if (turn.done) end(turn.value);
      else stopWaiting = agenda.after(turn.value, resume);
    }
    async function cancel(): Promise<void> {
      if (job.conclusion) return;
      await steps.return("cancelled");
      end("cancelled");
    }
    let stopWaiting = agenda.after(0, resume);
    const stopTiming = agenda.after(timeLimit(assignment), cancel);
    return () => void agenda.after(0, cancel);
  };
}
