import { setTimeout as sleep } from "node:timers/promises";
import { error, info, setFailed, setOutput, summary, warning } from "@actions/core";
import { context } from "@actions/github";
import { defaults } from "@actions/github/lib/utils";
import { dispatch } from "../dispatch/dispatch.ts";
import { gate } from "../dispatch/gate.ts";
import type { Session } from "../evaluate/session.ts";
import { connect, connectionFrom } from "../github/client.ts";
import { messageOf } from "../github/errors.ts";
import { type RunReport, summaryOf } from "../report/summary.ts";
import { plain } from "../report/text.ts";
import { hintFrom } from "./event.ts";
import { readInputs } from "./inputs.ts";

function unnamed(): never {
  throw new Error(
    `The event "${context.eventName}" names no change for "gate" to judge. Pass its number as the input "pr".`,
  );
}

/** The one place where the action loads an optional layer. Every verdict is out by then. */
async function feedQueue(session: Session): Promise<void> {
  const { settings } = session.repo;
  if (!settings.known || !settings.value.workQueue) return;
  const { advancePhases } = await import("../agents/work/phases.ts");
  const { done, problems } = await advancePhases(session).finally(session.close);
  for (const line of done) info(plain(line));
  for (const problem of problems) setFailed(plain(problem));
}

async function act(): Promise<void> {
  const { command, token, dryRun, waitMs, pr } = readInputs();
  const hint = hintFrom(context.eventName, context.payload);
  const { owner, repo } = context.repo;
  // The toolkit's fetch goes through the runner's proxy.
  const github = connect({ ...connectionFrom(process.env, token, `${owner}/${repo}`), fetch: defaults.request?.fetch });
  const job = { run: context.runId, name: context.job };
  const number = pr ?? hint.number;
  const report: RunReport & { session?: Session } =
    command === "gate"
      ? await gate(github, number ?? unnamed(), waitMs, job)
      : await dispatch(github, { ...hint, number, command, dryRun, waitMs, job });

  if (hint.warning !== undefined) report.warnings.push(hint.warning);
  for (const { number, reason } of report.lines) info(`#${number} ${plain(reason)}`);
  for (const { id, state } of report.rows) info(`Row ${id}: ${state}`);
  for (const message of report.warnings) warning(plain(message));
  for (const message of report.faults.slice(0, 20)) error(plain(message));
  setOutput("verdicts", report.lines);
  if (process.env.GITHUB_STEP_SUMMARY) await summary.addRaw(summaryOf(report, dryRun)).write();

  if (report.stop !== undefined) setFailed(plain(report.stop));
  if (report.faults.length > 0) process.exitCode = 1;
  if (report.session && command === "dispatch" && !dryRun) await feedQueue(report.session);
  if (report.restMs) {
    info(
      `Untrusted activity is using up the token's quota. Resting ${Math.ceil(report.restMs / 1000)} seconds, so that waiting events share one run.`,
    );
    await sleep(report.restMs);
  }
}

export async function main(): Promise<void> {
  await act().catch((failure) => setFailed(plain(messageOf(failure))));
}
