// A run that leaves work undone has the next one started.
import { attempt } from "../evaluate/evaluation.ts";
import { sendDispatch } from "../github/pulls/writes.ts";
import { sparedQuota } from "./due.ts";
import { observes, type Run, writesToGitHub } from "./run.ts";

const warnings = { budget: "This run used up its budget and stopped. The next run carries on.", quota: sparedQuota };

const leftOver = "This run left some changes for the next event, or for the schedule.";

/** The schedule's workflow lets ten minutes pass, without holding up other runs. */
const later = "kata-later";

/** A run that got nowhere would only start another like it, and so would one whose faults undo as much as it does. */
function nextEvent({ session, stoppedOn, headway }: Run): string | undefined {
  if (stoppedOn === "quota") return later;
  const done = headway.done + session.moved.length;
  if (done + headway.undone === 0) return undefined;
  return session.faults.size === 0 || done > headway.undone ? "kata-continue" : later;
}

export async function startNextRun(run: Run): Promise<void> {
  const { session, stoppedOn } = run;
  if (stoppedOn === undefined) return;
  // Starting a run takes the permission to write contents, which an observer does without.
  session.warnings.add(observes(run) ? leftOver : warnings[stoppedOn]);
  const event = nextEvent(run);
  if (writesToGitHub(run) && event !== undefined) await attempt(session, sendDispatch(session.github, event));
}
