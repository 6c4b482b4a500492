import { account, actionsAppId, appId } from "./accounts.ts";
import type { CheckRun, CheckState } from "./check-state.ts";
import { announce } from "./happenings.ts";
import type { Checks, State, Status } from "./state.ts";

export interface NewCheck {
  name?: string;
  state?: CheckState;
  workflow?: string;
  /** What started the workflow. Each workflow and event has one run on a commit. */
  event?: string;
  /** The workflow's file, by default made from its name. */
  path?: string;
  /** An App other than Actions, whose checks belong to no workflow. */
  app?: string;
}

export function addCheckRun(state: State, oid: string, options: NewCheck): CheckRun {
  const { name = "ci", workflow = "CI", event = "pull_request", app } = options;
  const { path = `.github/workflows/${workflow.toLowerCase().replace(/\W+/g, "-")}.yml` } = options;
  const [runs, at] = [state.checkRuns.get(oid) ?? [], state.clock.now()];
  const owner = app ? { appId: appId(account(state, app)) } : { appId: actionsAppId };
  const wanted = app ? undefined : { name: workflow, event, path };
  const earlier = runs.find(
    ({ suite }) =>
      suite.appId === owner.appId && suite.workflow?.path === wanted?.path && suite.workflow?.event === wanted?.event,
  );
  const suite = earlier?.suite ?? { id: state.nextId(), at, ...owner, workflow: wanted };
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
