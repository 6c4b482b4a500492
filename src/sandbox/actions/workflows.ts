// Workflow files, as GitHub's own parser reads them.
import {
  convertWorkflowTemplate,
  isBasicExpression,
  isMapping,
  isSequence,
  NoOperationTraceWriter,
  parseWorkflow,
} from "@actions/workflow-parser";
import type { WorkflowJob } from "@actions/workflow-parser/model/workflow-template";
import type { TemplateToken } from "@actions/workflow-parser/templates/tokens/template-token";
import { entriesOf, entryAt, subtree } from "../git/trees.ts";
import type { World } from "../world.ts";
import { Expression, type Scalar } from "./expressions.ts";

export type Concurrency = Scalar | { group: Scalar; "cancel-in-progress"?: Scalar; queue?: string };
export type WrittenPermissions = string | Record<string, string>;

export interface StepDefinition {
  id?: string;
  if?: Expression;
  uses?: string;
  run?: Scalar;
  with?: Record<string, Scalar>;
  env?: Record<string, Scalar>;
  "continue-on-error"?: Scalar;
}

export interface JobDefinition {
  id: string;
  name?: Scalar;
  if: Expression;
  needs: string[];
  concurrency?: Concurrency;
  permissions?: WrittenPermissions;
  "runs-on"?: unknown;
  "timeout-minutes"?: Scalar;
  env?: Record<string, Scalar>;
  steps: StepDefinition[];
  /** The workflow that it calls, and that workflow's inputs. */
  uses?: string;
  with?: Record<string, Scalar>;
}

export type Filters = Partial<
  Record<
    "types" | "workflows" | "branches" | "branches-ignore" | "tags" | "tags-ignore" | "paths" | "paths-ignore",
    string[]
  >
> & { inputs?: Record<string, { default?: unknown }> };

export interface Workflow {
  path: string;
  name: string;
  "run-name"?: Scalar;
  on: Record<string, Filters | undefined>;
  crons: { cron: string; timezone?: string }[];
  concurrency?: Concurrency;
  permissions?: WrittenPermissions;
  env?: Record<string, Scalar>;
  jobs: JobDefinition[];
}

/** A file that GitHub would not run. */
export interface InvalidWorkflow {
  path: string;
  problem: string;
}

function plain(token: TemplateToken): unknown {
  if (isMapping(token)) return Object.fromEntries([...token].map(({ key, value }) => [key.toString(), plain(value)]));
  if (isSequence(token)) return [...token].map(plain);
  return isBasicExpression(token) ? new Expression(token.expression) : token.toString();
}

/** The converted job has the conditions with their implied `success()`, and the written one has all the rest. */
function jobFrom(converted: WorkflowJob, written: Partial<JobDefinition> | undefined): JobDefinition {
  const steps = converted.type === "job" ? converted.steps : [];
  return {
    ...written,
    id: converted.id.value,
    if: new Expression(converted.if.expression),
    needs: converted.needs?.map(({ value }) => value) ?? [],
    steps: steps.map((step, index) => ({
      ...written?.steps?.[index],
      if: step.if && new Expression(step.if.expression),
    })),
  };
}

export async function readWorkflow(path: string, content: string): Promise<Workflow | InvalidWorkflow> {
  const { context, value } = parseWorkflow({ name: path, content }, new NoOperationTraceWriter());
  const template = value && (await convertWorkflowTemplate(context, value));
  const [error] = context.errors.getErrors();
  if (error || !value || !template) return { path, problem: error?.message ?? "It is empty." };
  const { schedule = [], ...on } = template.events;
  if (on.workflow_run && !on.workflow_run.workflows?.length)
    return { path, problem: "`workflow_run` names no workflow." };
  const written = plain(value) as Partial<Omit<Workflow, "jobs">> & { jobs: Record<string, Partial<JobDefinition>> };
  return {
    ...written,
    path,
    name: written.name || path,
    on: on as Workflow["on"],
    crons: schedule,
    jobs: template.jobs.map((job) => jobFrom(job, written.jobs[job.id.value])),
  };
}

const folder = ".github/workflows";
const known = new Map<string, Promise<Workflow | InvalidWorkflow>>();

/** The valid workflows of a commit. */
export async function workflowsAt({ repository: { git } }: World, commit: string): Promise<Workflow[]> {
  const entries = [...entriesOf(git, subtree(entryAt(git, git.commit(commit).tree, folder)))];
  const files = entries.filter(([name, entry]) => /\.ya?ml$/.test(name) && !subtree(entry));
  const reading = files.map(([name, { oid }]) => {
    const workflow = known.get(oid + name) ?? readWorkflow(`${folder}/${name}`, git.blob(oid).bytes.toString());
    known.set(oid + name, workflow);
    return workflow;
  });
  return (await Promise.all(reading)).filter((workflow) => "jobs" in workflow);
}
