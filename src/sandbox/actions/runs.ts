// One run of a workflow: its jobs in the order of their `needs`, and the checks that they leave.
import { actionsAppId } from "../model/accounts.ts";
import { Unmodelled } from "../model/refusal.ts";
import type { CheckRun, CheckSuite, World } from "../world.ts";
import type { Conclusion, ConcurrencyGroups, Work } from "./concurrency.ts";
import type { WorkflowEvent } from "./events.ts";
import { type Contexts, textOf, textsOf } from "./expressions.ts";
import { type Assignment, type GitHubContext, jobWork, type Machines } from "./jobs.ts";
import { repositoryPayload, userPayload } from "./payloads.ts";
import type { WorkflowRun } from "./run-events.ts";
import type { JobDefinition, Workflow } from "./workflows.ts";

export interface Service extends Machines {
  groups: ConcurrencyGroups;
}

interface Scope extends Omit<Assignment, "definition"> {
  /** The workflows that a job may call. */
  neighbours: Workflow[];
  /** Absent where the jobs do not show among a commit's checks. */
  suite?: CheckSuite;
}

const checkedEvents = /^(push|pull_request.*|merge_group)$/;

function githubContext(world: World, event: WorkflowEvent, { name, path }: Workflow, id: number): GitHubContext {
  const { owner, name: repo } = world.repository;
  const ofChange = /^pull_request(_target)?$/.test(event.name);
  return {
    event_name: event.name,
    event: { ...event.payload, repository: repositoryPayload(world), sender: userPayload(event.by) },
    actor: event.by.login,
    triggering_actor: event.by.login,
    repository: `${owner}/${repo}`,
    repository_owner: owner,
    sha: event.sha,
    ref: event.ref,
    ref_name: event.ref.replace(/^refs\/\w+\//, ""),
    base_ref: ofChange ? event.branch : "",
    head_ref: ofChange ? event.head.branch : "",
    workflow: name,
    workflow_ref: `${owner}/${repo}/${path}@${event.ref}`,
    run_id: String(id),
    run_attempt: "1",
  };
}

function defaultInputs({ on }: Workflow, event: string): Contexts {
  return Object.fromEntries(Object.entries(on[event]?.inputs ?? {}).map(([key, input]) => [key, input.default ?? ""]));
}

function withCheck({ world }: Service, { run, suite }: Scope, name: string, work: Work): Work {
  if (!suite) return work;
  return (done) => {
    const check: CheckRun = {
      type: "CheckRun",
      id: world.nextId(),
      name,
      state: "pending",
      at: world.clock.now(),
      suite,
    };
    world.checkRuns.set(run.head.sha, [...(world.checkRuns.get(run.head.sha) ?? []), check]);
    return work((conclusion) => {
      check.state = conclusion;
      check.endedAt = world.clock.now();
      done(conclusion);
    });
  };
}

function skipped({ agenda }: Service): Work {
  return (done) => {
    agenda.after(0, () => done("skipped"));
    return () => {};
  };
}

function oneJob(service: Service, scope: Scope, definition: JobDefinition, results: Map<string, Conclusion>): Work {
  const needs = Object.fromEntries(definition.needs.map((id) => [id, { result: results.get(id), outputs: {} }]));
  const contexts = { ...scope.contexts, needs };
  const name = textOf(definition.name, contexts) || definition.id;
  const passing = definition.needs.every((id) => results.get(id) === "success");
  if (!definition.if.holds(contexts, passing)) return withCheck(service, scope, name, skipped(service));
  const inner = { ...scope, contexts, permissions: definition.permissions ?? scope.permissions };
  const inTurn = (work: Work): Work => service.groups.inTurn(definition.concurrency, contexts, work);
  if (definition.uses === undefined)
    return withCheck(service, scope, name, inTurn(jobWork(service, { ...inner, definition })));
  const called = scope.neighbours.find(({ path, on }) => `./${path}` === definition.uses && on.workflow_call);
  if (!called) throw new Unmodelled(`a call to ${definition.uses}, which is no reusable workflow of this repository`);
  const inputs = { ...defaultInputs(called, "workflow_call"), ...textsOf(definition.with, contexts) };
  return inTurn(allJobs(service, { ...inner, contexts: { ...contexts, inputs } }, called));
}

function allJobs(service: Service, outer: Scope, workflow: Workflow): Work {
  const contexts = { ...outer.contexts, env: textsOf(workflow.env, outer.contexts) };
  const scope = { ...outer, contexts, permissions: workflow.permissions ?? outer.permissions };
  return service.groups.inTurn(workflow.concurrency, contexts, (done) => {
    const results = new Map<string, Conclusion>();
    const started = new Map<string, () => void>();
    function proceed(): void {
      const ends = [...results.values()];
      if (ends.length === workflow.jobs.length) {
        done((["failure", "cancelled", "success"] as const).find((end) => ends.includes(end)) ?? "skipped");
      }
      for (const job of workflow.jobs) {
        if (started.has(job.id) || !job.needs.every((id) => results.has(id))) continue;
        started.set(job.id, () => {});
        const cancel = oneJob(
          service,
          scope,
          job,
          results,
        )((conclusion) => {
          results.set(job.id, conclusion);
          proceed();
        });
        started.set(job.id, cancel);
      }
    }
    proceed();
    return () => {
      for (const cancel of [...started.values()]) cancel();
    };
  });
}

export function planRun(
  service: Service,
  event: WorkflowEvent,
  workflow: Workflow,
  neighbours: Workflow[],
): { run: WorkflowRun; work: Work } {
  const { world } = service;
  const [{ name, path }, id] = [workflow, world.nextId()];
  const forked = event.head.repository !== world.repository && event.name !== "pull_request_target";
  const { variables, organisationVariables } = world.administration;
  const contexts = {
    github: githubContext(world, event, workflow, id),
    vars: forked ? {} : { ...organisationVariables, ...variables },
    inputs: { ...defaultInputs(workflow, event.name), ...(event.payload.inputs as Contexts | undefined) },
    env: {},
  };
  const run: WorkflowRun = {
    id,
    name,
    path,
    title: textOf(workflow["run-name"], contexts).trim() || (event.title ?? name),
    event: event.name,
    actor: event.by,
    head: event.head,
    chain: [...(event.chain ?? []), event.name],
  };
  const suite = checkedEvents.test(event.name)
    ? { id, at: world.clock.now(), appId: actionsAppId, workflow: { name, path, event: event.name } }
    : undefined;
  return {
    run,
    work: allJobs(service, { run, contexts, forked, neighbours, suite, permissions: undefined }, workflow),
  };
}
