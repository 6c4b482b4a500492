// What Kata needs to know of a repository's workflow files.
import { parseDocument } from "yaml";
import * as z from "zod/mini";
import type { Registered } from "../../github/admin/administration.ts";
import { listLocal, readLocal } from "./checkout.ts";

export const workflowsFolder: string = ".github/workflows";

const scalar = z.pipe(z.union([z.string(), z.number(), z.boolean()]), z.transform(String));
const strings = z.optional(
  z.pipe(
    z.union([scalar, z.array(scalar)]),
    z.transform((value) => [value].flat()),
  ),
);
const trigger = z.object({
  branches: strings,
  "branches-ignore": strings,
  tags: strings,
  "tags-ignore": strings,
  paths: strings,
  "paths-ignore": strings,
  workflows: strings,
  types: strings,
});
// An expression may stand for a whole mapping.
const mapping = z.catch(z.optional(z.record(z.string(), z.unknown())), undefined);
const step = z.object({
  id: z.optional(scalar),
  if: z.optional(z.unknown()),
  uses: z.optional(scalar),
  run: z.optional(scalar),
  with: mapping,
  env: mapping,
  "continue-on-error": z.optional(z.unknown()),
});
const job = z.object({
  name: z.optional(z.nullable(scalar)),
  if: z.optional(z.unknown()),
  needs: strings,
  uses: z.optional(scalar),
  strategy: z.optional(z.unknown()),
  env: mapping,
  "continue-on-error": z.optional(z.unknown()),
  permissions: z.optional(z.unknown()),
  environment: z.optional(z.unknown()),
  "runs-on": z.optional(z.unknown()),
  steps: z.optional(z.array(step)),
});
const shape = z.object({
  name: z.optional(z.nullable(scalar)),
  on: z.union([strings, z.record(z.string(), z.unknown())]),
  permissions: z.optional(z.unknown()),
  jobs: z.catch(z.record(z.string(), job), {}),
});

export type Trigger = z.output<typeof trigger>;
/** `name` and `permissions` are those in force: the job's own, or else its id and its workflow's. */
export type Job = z.output<typeof job> & { id: string; name: string };
export type Step = z.output<typeof step>;

export interface Workflow {
  path: string;
  /** What `workflow_run` knows it by: its `name`, or else its path. */
  name: string;
  on: Record<string, Trigger | undefined>;
  cron?: string;
  jobs: Job[];
  /** The whole file, without its comments and layout. */
  data: unknown;
}

export interface Workflows {
  valid: Workflow[];
  /** The paths of those that GitHub could not run either. */
  invalid: string[];
}

export function parseWorkflow(path: string, text: string): Workflow | undefined {
  const document = parseDocument(text, { logLevel: "silent" });
  if (document.errors.length > 0) return undefined;
  let data: unknown;
  try {
    data = document.toJS();
  } catch {
    return undefined;
  }
  const { name, on, permissions, jobs = {} } = shape.safeParse(data).data ?? {};
  if (on === undefined) return undefined;
  const events: Record<string, unknown> = Array.isArray(on) ? Object.fromEntries(on.map((event) => [event, {}])) : on;
  const triggers = Object.entries(events).map(([event, filters]) => [event, trigger.safeParse(filters).data ?? {}]);
  const cron = z.array(z.object({ cron: z.string() })).safeParse(events.schedule).data?.[0]?.cron;
  return {
    path,
    name: name || path,
    on: Object.fromEntries(triggers),
    cron,
    jobs: Object.entries(jobs).map(([id, each]) => ({ permissions, ...each, id, name: each.name || id })),
    data,
  };
}

function isWorkflowPath(path: string): boolean {
  return /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path);
}

export function parseWorkflows(files: { path: string; text?: string }[]): Workflows {
  const parsed = files
    .filter(({ path }) => isWorkflowPath(path))
    .map(({ path, text = "" }) => ({ path, workflow: parseWorkflow(path, text) }));
  return {
    valid: parsed.flatMap(({ workflow }) => workflow ?? []),
    invalid: parsed.flatMap(({ path, workflow }) => (workflow ? [] : [path])),
  };
}

export function localWorkflows(root: string): Workflows {
  return parseWorkflows(listLocal(root, workflowsFolder).map((path) => ({ path, text: readLocal(root, path) })));
}

/** A filter pattern that matches this name alone. A leading `!` would negate it. */
export function literalPattern(name: string): string {
  return name.replace(/[\\*?+[\]]|^!/g, "\\$&");
}

/** In GitHub's filters, unlike in globs, `?` and `+` repeat the character before them. */
function matches(pattern: string, name: string): boolean {
  const wild: Record<string, string> = { "**": ".*", "*": "[^/]*", "?": "?", "+": "+" };
  const source = pattern.replace(/\\.|\*\*|\[[\w-]+\]|\W/g, (token) => {
    return wild[token] ?? (/^\[./.test(token) ? token : token.slice(-1).replace(/\W/, "\\$&"));
  });
  try {
    return new RegExp(`^${source}$`).test(name);
  } catch {
    return false;
  }
}

/** The last pattern that matches decides. */
export function filterAdmits(patterns: string[], name: string): boolean {
  return patterns.findLast((pattern) => matches(pattern.replace(/^!/, ""), name))?.startsWith("!") === false;
}

function tagsOnly(push: Trigger): boolean {
  return !push.branches && !push["branches-ignore"] && (push.tags ?? push["tags-ignore"]) !== undefined;
}

export function runsOnPushTo({ on: { push } }: Workflow, branch: string): boolean {
  if (push === undefined || tagsOnly(push)) return false;
  return push.branches ? filterAdmits(push.branches, branch) : !filterAdmits(push["branches-ignore"] ?? [], branch);
}

/** The reusable workflow that a job calls, if it is this repository's. */
export function calledBy({ uses }: Job, workflows: Workflow[]): Workflow | undefined {
  return workflows.find(({ path }) => uses?.replace(/^[.$]\//, "") === path);
}

/** The default set-up of code scanning runs on every change, from no file. `workflow_run` knows it by its name. */
export function filelessAmong(registered: Registered[]): Workflow[] {
  return registered
    .filter(({ path, state }) => path.startsWith("dynamic/github-code-") && state === "active")
    .map(({ path, name }) => ({
      path,
      name,
      on: { pull_request: {} },
      jobs: [{ id: "analyze", name: "Analyze", permissions: {} }],
      data: undefined,
    }));
}

export function isKatas({ path }: Workflow): boolean {
  return /\/kata-(signal|schedule|dispatch|shift)\.ya?ml$/.test(path);
}

function runsOnOtherBranches({ on: { push } }: Workflow, defaultBranch: string): boolean {
  if (push === undefined || tagsOnly(push)) return false;
  return push.branches?.some((pattern) => pattern !== literalPattern(defaultBranch)) ?? true;
}

/** One push to a change then ends two runs, and the gate must hear of both, since either may be the last. */
export function runsTwice(workflow: Workflow): boolean {
  const { push, pull_request } = workflow.on;
  if (push === undefined || pull_request === undefined || tagsOnly(push)) return false;
  return push.branches === undefined || filterAdmits(push.branches, "any-branch");
}

/** The workflows that can put a check on a change's head. */
export function ciWorkflows(workflows: Workflow[], defaultBranch: string): Workflow[] {
  return workflows.filter((workflow) => {
    const { pull_request, pull_request_target, pull_request_review, merge_group } = workflow.on;
    const onChange = pull_request ?? pull_request_target ?? pull_request_review ?? merge_group;
    return !isKatas(workflow) && (onChange !== undefined || runsOnOtherBranches(workflow, defaultBranch));
  });
}

/** Those that a merge by `GITHUB_TOKEN` would not start. */
export function pushWorkflows(workflows: Workflow[], defaultBranch: string): Workflow[] {
  return workflows.filter((workflow) => !isKatas(workflow) && runsOnPushTo(workflow, defaultBranch));
}
