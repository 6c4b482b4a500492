import { account, actionsAppId, appId, bareLogin } from "./accounts.ts";
import type { CheckRun, CheckState, CheckSuite } from "./check-state.ts";
import { announce } from "./happenings.ts";
import type { Checks, State, Status } from "./state.ts";

export interface NewCheck {
  name?: string;
  state?: CheckState;
  workflow?: string;
  /** What started the workflow. */
  event?: string;
  /** Which run of that workflow and event, from 1. By default the latest. */
  run?: number;
  /** The workflow's file, by default made from its name. */
  path?: string;
  /** An App other than Actions, whose checks belong to no workflow. */
  app?: string;
}

/** Oldest first. */
export function suitesOn(state: State, oid: string): CheckSuite[] {
  const all = [...(state.suites.get(oid) ?? []), ...(state.checkRuns.get(oid) ?? []).map(({ suite }) => suite)];
  return [...new Set(all)].sort((a, b) => a.id - b.id);
}

export function newSuite(state: State, { workflow = "CI", event = "pull_request", app, path }: NewCheck): CheckSuite {
  const [id, at] = [state.nextId(), state.clock.now()];
  if (app) return { id, at, appId: appId(account(state, app)), slug: bareLogin(account(state, app)) };
  const file = path ?? `.github/workflows/${workflow.toLowerCase().replace(/\W+/g, "-")}.yml`;
  return { id, at, appId: actionsAppId, workflow: { name: workflow, event, path: file } };
}

function suiteFor(state: State, oid: string, options: NewCheck): CheckSuite {
  const fresh = newSuite(state, options);
  const earlier = suitesOn(state, oid).filter(
    ({ appId, workflow }) =>
      appId === fresh.appId && workflow?.path === fresh.workflow?.path && workflow?.event === fresh.workflow?.event,
  );
  return (options.run === undefined ? earlier.at(-1) : earlier[options.run - 1]) ?? fresh;
}

export function addCheckRun(state: State, oid: string, options: NewCheck): CheckRun {
  const { name = "ci", app } = options;
  const [runs, at] = [state.checkRuns.get(oid) ?? [], state.clock.now()];
  const suite = suiteFor(state, oid, options);
  suite.jobless = undefined;
  const run: CheckRun = { type: "CheckRun", id: state.nextId(), name, state: options.state ?? "success", at, suite };
  runs.push(run);
  state.checkRuns.set(oid, runs);
  if (state.listeners.size > 0)
    announce(state, { kind: "check", by: account(state, app ?? "actions"), commit: oid, run, created: true });
  return run;
}

/** CI's answer to a head. A commit that it has seen gets another check only on request. */
export function startCi(state: State, oid: string, checks: Checks | undefined, event?: string): void {
  if (checks === undefined && state.checkRuns.has(oid)) return;
  state.checkRuns.set(oid, state.checkRuns.get(oid) ?? []);
  if (checks === "none") return;
  const states = { passing: "success", pending: "pending", failing: "failure" } as const;
  addCheckRun(state, oid, { state: states[checks ?? "passing"], event });
}

export function latestStatuses(state: State, oid: string): Status[] {
  return [...new Map(state.statuses.get(oid)?.map((status) => [status.context.toLowerCase(), status])).values()];
}

export function latestStatus(state: State, oid: string, context: string): Status | undefined {
  return state.statuses.get(oid)?.findLast((status) => status.context.toLowerCase() === context.toLowerCase());
}

/** The last attempt of each check, and the last status of each context. */
export function latestResults(state: State, oid: string): (CheckRun | Status)[] {
  const attempts = new Map(state.checkRuns.get(oid)?.map((run) => [`${run.suite.id} ${run.name}`, run]));
  return [...attempts.values(), ...latestStatuses(state, oid)];
}

export type Outcome = "success" | "pending" | "failure";

export function outcomeOf(results: { state: string }[]): Outcome {
  const open = results.filter((result) => !["success", "skipped", "neutral"].includes(result.state));
  if (open.length === 0) return "success";
  return open.every((result) => result.state === "pending") ? "pending" : "failure";
}
