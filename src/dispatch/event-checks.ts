// What a glance does not show of the checks on the head that the event names.
import { sameName } from "../policy/check-names.ts";
import type { Run } from "./run.ts";

/** GitHub can tell of a check's end a minute before it shows it, and no other event will come. */
export function isCheckLate({ options: { head, ended }, listed, session, lines }: Run): boolean {
  const glance = [...session.open.values()].find((each) => each.head === head);
  if (glance === undefined || ended === undefined) return false;
  const line = lines.get(glance.number);
  if (line?.verdict !== "waiting" || !line.gates.some((gate) => gate === "checks" || gate === "evidence")) return false;
  if (typeof ended === "number") {
    return listed.suites?.some(({ databaseId, status }) => databaseId === ended && status !== "COMPLETED") ?? false;
  }
  return !glance.checks.some(({ status, state }) => status && sameName(status, ended) && state !== "PENDING");
}

/** A glance counts jobs. These states are those of a run that has none. */
export function hasRunWithoutJobs({ options, listed }: Run, head: string): boolean {
  const suites = head === options.head ? (listed.suites ?? []) : [];
  return suites.some(
    ({ status, conclusion }) =>
      status === "PENDING" || conclusion === "STARTUP_FAILURE" || conclusion === "ACTION_REQUIRED",
  );
}
