// Checks and statuses as they arrive from outside, where they may set off an auto-merge.
import { account, act, appId, type By } from "./accounts.ts";
import type { CheckRun, CheckState, CheckSuite } from "./check-state.ts";
import { addCheckRun, type NewCheck, newSuite } from "./checks.ts";
import { announce } from "./happenings.ts";
import { change } from "./issues.ts";
import { runAutoMerges } from "./merging.ts";
import { Refusal } from "./refusal.ts";
import type { State, Status } from "./state.ts";

function commitOf(state: State, on: number | string): string {
  return typeof on === "number" ? change(state, on).head : on;
}

/** `on` is a change, for its head, or a SHA. The same name and workflow again is a rerun. */
export function check(state: State, on: number | string, options: NewCheck = {}): CheckRun {
  const run = addCheckRun(state, commitOf(state, on), options);
  runAutoMerges(state);
  return run;
}

/** A run that has no jobs. A later check of its workflow and event is its first. */
export function workflowRun(
  state: State,
  on: number | string,
  options: NewCheck & Pick<CheckSuite, "jobless">,
): CheckSuite {
  const oid = commitOf(state, on);
  const suite = { ...newSuite(state, options), jobless: options.jobless };
  state.suites.set(oid, [...(state.suites.get(oid) ?? []), suite]);
  return suite;
}

/** Ends a pending check in place, where `check` would add an attempt. */
export function endCheck(state: State, commit: string, run: CheckRun, result: Exclude<CheckState, "pending">): void {
  const by = [...state.accounts.values()].find((app) => appId(app) === run.suite.appId) ?? account(state, "actions");
  run.state = result;
  run.endedAt = state.clock.now();
  announce(state, { kind: "check", by, commit, run, created: false });
  runAutoMerges(state);
}

export type NewStatus = By & Pick<Status, "context" | "state" | "description" | "targetUrl">;

export function status(state: State, on: number | string, { by, via, ...fields }: NewStatus): Status {
  const oid = commitOf(state, on);
  const statuses = state.statuses.get(oid) ?? [];
  if ([...(fields.description ?? "")].length > 140) {
    throw new Refusal(422, "Validation Failed: description is too long (maximum is 140 characters)");
  }
  if (statuses.filter(({ context }) => context.toLowerCase() === fields.context.toLowerCase()).length >= 1000) {
    throw new Refusal(422, "Validation Failed: This SHA and context has reached the maximum number of statuses.");
  }
  const posted: Status = { ...fields, type: "StatusContext", ...act(state, { by, via }) };
  statuses.push(posted);
  state.statuses.set(oid, statuses);
  announce(state, { kind: "status", by: posted.by, commit: oid, status: posted });
  runAutoMerges(state);
  return posted;
}
