// A run that leaves work undone has the next one started.
import { attempt } from "../evaluate/evaluation.ts";
import { sendDispatch } from "../github/pulls/writes.ts";
import { sparedQuota } from "./due.ts";
import { type Run, writesToGitHub } from "./run.ts";

const nextRuns = {
  budget: { event: "kata-continue", warning: "This run used up its budget and stopped. The next run carries on." },
  // The schedule's workflow lets ten minutes pass, without holding up other runs.
  quota: { event: "kata-later", warning: sparedQuota },
};

export async function startNextRun(run: Run): Promise<void> {
  const { session, stoppedOn } = run;
  if (stoppedOn === undefined) return;
  const { event, warning } = nextRuns[stoppedOn];
  session.warnings.add(warning);
  // A run that got nowhere would only start another like it.
  const isWorthIt = stoppedOn === "quota" || (session.github.writes() > 0 && run.failed.judging.size < run.judged.size);
  if (writesToGitHub(run) && isWorthIt) await attempt(session, sendDispatch(session.github, event));
}
