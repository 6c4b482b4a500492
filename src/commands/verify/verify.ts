import { inspect } from "../../evaluate/inspect.ts";
import { adoptApp, openSession, type Session, seeOpen } from "../../evaluate/session.ts";
import type { GitHub } from "../../github/client.ts";
import { readGlance } from "../../github/pulls/glance.ts";
import { readOpen } from "../../github/pulls/open.ts";
import { type Anonymiser, anonymiserFor } from "./anonymise.ts";
import { isTrialBranch } from "./cleanup.ts";
import { checkInstall } from "./install.ts";
import { runQueries } from "./queries.ts";
import { openSteps, type Progress, type Step, type Steps } from "./steps.ts";
import { mayApproveOwn, runTrial } from "./trial.ts";
import { type Answer, settleUnknowns, type Unknown } from "./unknowns.ts";

export interface Options {
  readOnly: boolean;
  /** How long to wait for each of the gate's answers. */
  seconds: number;
  /** The App that the gate acts as, if the person has named it. */
  app?: string;
  progress: Progress;
  /** Asked before the first write. */
  consent(): Promise<boolean>;
  /** Runs work that must get to its end. An interruption aborts the signal, and does not end the process. */
  guard<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T>;
}

export interface Verification {
  result: "passed" | "failed" | "interrupted" | "declined";
  steps: Step[];
  unknowns: Unknown[];
}

/** Reaches the REST lists and the record, as `kata explain` does. */
async function judgeOne(session: Session): Promise<string> {
  const { github, repo, open } = session;
  const other = [...open.values()].findLast(({ base, branch }) => repo.bases.has(base) && !isTrialBranch(branch));
  const number = (other ?? repo.firstMerged?.nodes[0])?.number;
  if (number === undefined) return "There is no other pull request to read.";
  const glance = await readGlance(github, number);
  const { verdict } = await inspect(session, glance, { assumeRows: true });
  const [fault] = session.faults;
  if (fault !== undefined) throw new Error(fault);
  return `Read all that the verdict on #${glance.number} rests on. It is: ${verdict.outcome}.`;
}

async function verifyIn(session: Session, steps: Steps, names: Anonymiser, options: Options): Promise<Verification> {
  const ended = (result: Verification["result"], unknowns: Unknown[] = []): Verification => ({
    result,
    steps: steps.done,
    unknowns,
  });
  let answers = new Map<string, Answer>();
  if (!options.readOnly) {
    let mayApprove = false;
    const sound = await steps.take("install", "Checking the install", async () => {
      if (session.repo.settingsDown) throw new Error([...session.faults].join(" "));
      const seen = await checkInstall(session);
      mayApprove = await mayApproveOwn(session);
      return seen;
    });
    if (!sound) return ended("failed");
    if (!(await options.consent())) return ended("declined");
    const interrupted = await options.guard(async (signal) => {
      answers = await runTrial({ session, mayApprove, patience: { seconds: options.seconds, signal } }, steps, names);
      return signal.aborted;
    });
    if (interrupted) return ended("interrupted");
  }
  // Also after a trial that failed, since a query that GitHub refuses is a likely cause.
  await steps.take("queries", "Running every query", () => runQueries(session, names));
  await steps.take("judge", "Judging a pull request", () => judgeOne(session));
  const unknowns = await settleUnknowns(session, answers, names);
  return ended(steps.done.every(({ state }) => state === "ok") ? "passed" : "failed", unknowns);
}

/** Whatever goes wrong is a step that failed, so that there is always a report. */
export async function verify(github: GitHub, options: Options): Promise<Verification> {
  const names = anonymiserFor(github);
  const steps = openSteps(options.progress, names);
  let session: Session | undefined;
  await steps.take("read", "Reading the repository", async () => {
    const [opened, open] = await Promise.all([openSession(github, { merged: true }), readOpen(github)]);
    seeOpen(opened, open);
    adoptApp(opened, open, options.app);
    names.learn(opened);
    session = opened;
    return "Read the repository and its open pull requests.";
  });
  if (session === undefined) return { result: "failed", steps: steps.done, unknowns: [] };
  return verifyIn(session, steps, names, options).finally(session.close);
}
