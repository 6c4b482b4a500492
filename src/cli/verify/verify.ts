import { Failure, type Progress } from "../../commands/verify/steps.ts";
import { verify } from "../../commands/verify/verify.ts";
import { type Invocation, type Outcome, UsageError } from "../command.ts";
import { connectCli } from "../connect.ts";
import { askerFor } from "../install/prompts.ts";
import { paint, writeLines } from "../terminal.ts";
import { reportOf } from "./report.ts";

const meaning =
  "As you, this makes a branch with one new file under .kata/, opens a pull request that is held so that it cannot merge, approves it and pushes again. Then it closes the pull request and deletes the branch. Your CI runs on it, its watchers are notified, and the gate logs the approval. It takes a few minutes.";

/** On stderr, so that stdout holds the report alone. */
const progress: Progress = {
  starts: (doing) => writeLines(process.stderr, `${doing}...`),
  ends: ({ state, seconds }) =>
    writeLines(process.stderr, `  ${paint(state === "ok" ? "green" : "red", state)}, ${seconds.toFixed(1)} s`),
};

/** A second signal is sat out too: `npx` and a terminal each send one. */
async function guard<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const signals = ["SIGINT", "SIGTERM", "SIGHUP"];
  const controller = new AbortController();
  function interrupt(name: string): void {
    controller.abort(new Failure(`Interrupted by ${name}.`));
    writeLines(process.stderr, "Stopping, once the pull request and its branch are removed.");
  }
  for (const name of signals) process.on(name, interrupt);
  try {
    return await work(controller.signal);
  } finally {
    for (const name of signals) process.off(name, interrupt);
  }
}

function secondsFrom(value: Invocation["options"][string] = "300"): number {
  if (/^[1-9]\d{0,4}$/.test(String(value))) return Number(value);
  throw new UsageError(`--timeout takes a whole number of seconds, such as 600, not "${value}".`);
}

export async function run(invocation: Invocation): Promise<Outcome> {
  const { options } = invocation;
  const [readOnly, seconds] = [options.readOnly === true, secondsFrom(options.timeout)];
  const github = await connectCli(options);
  const { repository, serverUrl } = github.connection;
  const consent = async (): Promise<boolean> =>
    options.yes === true || askerFor(invocation).yesNo(`Try the gate on ${repository}?`, meaning, false);
  const verification = await verify(github, { readOnly, seconds, app: process.env.KATA_APP, progress, consent, guard });
  return reportOf(verification, { readOnly, serverUrl });
}
