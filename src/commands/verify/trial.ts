// The throw-away change. Two things stop it from the moment that it exists, so no later write has to succeed for it to be
// safe: its title, which no approval lifts, and either its being a draft or a protected path that its author cannot approve.
import { longestLink } from "../../evaluate/memo.ts";
import { standingOf } from "../../evaluate/people.ts";
import type { Session } from "../../evaluate/session.ts";
import { GitHubError } from "../../github/errors.ts";
import { ensureChange } from "../../github/pulls/changes.ts";
import type { Glance } from "../../github/pulls/glance.ts";
import { readPushes } from "../../github/pulls/pushes.ts";
import { commitFile, createBranch, postLink, readLink, type Written } from "../../github/trial.ts";
import { commentMarker } from "../../policy/seen.ts";
import { approvalComment } from "../../report/records.ts";
import { atTerminal, postInPerson, requirePerson, requireSettings } from "../approve/person.ts";
import type { Anonymiser } from "./anonymise.ts";
import { removeLeftovers, removeTrial, trialBranch } from "./cleanup.ts";
import { Failure, type Steps } from "./steps.ts";
import { type Answer, settled } from "./unknowns.ts";
import { awaitGate, type Expectation, type Patience, poll } from "./watch.ts";

interface Trial {
  session: Session;
  patience: Patience;
  branch: string;
  /** Whether the person's approval of their own change counts. */
  mayApprove: boolean;
  answers: Map<string, Answer>;
  /** Set by the steps, as they go. */
  branched?: boolean;
  change?: { number: number; written: Written };
  glance?: Glance;
}

interface Stage {
  id: string;
  doing: string;
  work(trial: Trial): Promise<string>;
}

const title = "[DO NOT MERGE] kata verify";
const body =
  "`kata verify` opened this to try the gate, and closes it within minutes. If it is still open, close it and delete its branch.";

function changeOf({ change }: Trial): NonNullable<Trial["change"]> {
  if (change === undefined) throw new Error("The trial has no change yet.");
  return change;
}

function commit({ session, branch, change }: Trial, text: string): Promise<Written> {
  const file = { branch, path: `.kata/${branch}.txt`, message: "chore: try the gate", text };
  return commitFile(session.github, file, change?.written);
}

async function see(trial: Trial, what: string, met: Expectation["met"]): Promise<void> {
  const { number, written } = changeOf(trial);
  trial.glance = await awaitGate(trial.session, trial.patience, { number, head: written.head, what, met });
}

async function open(trial: Trial): Promise<string> {
  const { session, branch, mayApprove, patience } = trial;
  const { github, repo } = session;
  const removed = await removeLeftovers(session);
  trial.branched = true;
  await createBranch(github, branch, repo.tip);
  const written = await commit(trial, "The first head.\n");
  patience.signal.throwIfAborted();
  // The gate does not comment on a draft, and a comment is where it says that an approval does not count.
  const { number } = await ensureChange(github, { title, body, branch, base: repo.defaultBranch, draft: mayApprove });
  trial.change = { number, written };
  const earlier = removed > 0 ? ` Removed ${removed} that an earlier run had left.` : "";
  return `Opened #${number}, held by its title${mayApprove ? " and as a draft" : ""}.${earlier}`;
}

async function block(trial: Trial): Promise<string> {
  await see(trial, "block the change", (gates) => gates.includes("protected-path"));
  return "The gate blocked it, for its protected path and for the hold.";
}

function postApproval(trial: Trial): Promise<unknown> {
  const { number, written } = changeOf(trial);
  return postInPerson(trial.session, number, approvalComment(written.head, atTerminal()));
}

async function approve(trial: Trial): Promise<string> {
  await postApproval(trial);
  await see(trial, "count the approval", (gates) => !gates.includes("protected-path"));
  return "The gate counted your approval, and the hold stayed.";
}

function refusalOn({ latestComments }: Glance): string | undefined {
  const refusal =
    /does not count: (authors and pushers may not approve their own change|it is not from a trusted human)/;
  return refusal.exec(latestComments.find(({ body }) => body.startsWith(commentMarker))?.body ?? "")?.[1];
}

async function approveInVain(trial: Trial): Promise<string> {
  await postApproval(trial);
  await see(trial, "refuse the approval", (gates, it) => gates.includes("protected-path") && !!refusalOn(it));
  const reason = trial.glance && refusalOn(trial.glance);
  return `The gate said that your approval does not count: ${reason}. So no approval was seen to lapse.`;
}

async function push(trial: Trial): Promise<string> {
  const { session, patience, answers, glance } = trial;
  const { github } = session;
  const change = changeOf(trial);
  change.written = await commit(trial, "The second head, which nobody has approved.\n");
  const pushed = performance.now();
  const logged = await poll(patience, async () => {
    const pushes = glance ? await readPushes(github, glance, github.connection.repository) : [];
    return pushes.find(({ head }) => head === change.written.head);
  });
  if (!logged) throw new Failure(`GitHub's activity log lacks the push after ${patience.seconds} seconds. Try again.`);
  answers.set(
    "log-lag",
    settled(`At most ${Math.max(1, Math.ceil((performance.now() - pushed) / 1000))} s this time.`),
  );
  return "Pushed a second commit, and the activity log shows it.";
}

async function lapse(trial: Trial): Promise<string> {
  await see(trial, "let the approval lapse", (gates) => gates.includes("pin") && gates.includes("protected-path"));
  return "The approval lapsed: the gate says that it covers an earlier commit.";
}

/** The gate keeps its memo in a link of up to this length. It works without one, so either answer passes. */
async function tryLink(trial: Trial): Promise<string> {
  const { session, patience, answers } = trial;
  const { head } = changeOf(trial).written;
  const link = `${session.repo.url}#`.padEnd(longestLink, "k");
  try {
    await postLink(session.github, head, link);
  } catch (error) {
    if (!(error instanceof GitHubError && error.status === 422)) throw error;
    answers.set("status-link", settled("No: it is refused."));
    return "GitHub refused a status's longest link. Please report this.";
  }
  const kept = await poll(patience, () => readLink(session.github, head));
  if (kept === undefined) throw new Failure(`A status was not there after ${patience.seconds} seconds. Try again.`);
  answers.set("status-link", settled(kept === link ? "Yes." : `No: ${kept.length} came back.`));
  return kept === link
    ? "A status's longest link came back whole."
    : "GitHub altered a status's longest link. Please report this.";
}

function stagesOf({ mayApprove }: Trial): Stage[] {
  const approving: Stage[] = [
    { id: "approve", doing: "Approving, and waiting for the gate to count it", work: approve },
    { id: "push", doing: "Pushing again", work: push },
    { id: "lapse", doing: "Waiting for the approval to lapse", work: lapse },
  ];
  const refused: Stage = { id: "approve", doing: "Approving, and waiting for the gate to refuse", work: approveInVain };
  return [
    { id: "open", doing: "Opening a throw-away pull request", work: open },
    // Before any wait, since the verdicts are read from such links.
    { id: "link", doing: "Trying a long link on a status", work: tryLink },
    { id: "block", doing: "Waiting for the gate to block it", work: block },
    ...(mayApprove ? approving : [refused]),
  ];
}

/** Refuses a token that is not that of a person who can push. */
export async function mayApproveOwn(session: Session): Promise<boolean> {
  const person = requirePerson(session);
  // GitHub tells nobody's access to someone who cannot push.
  const access = await session.access(person.login).catch((error) => {
    if (!(error instanceof GitHubError && /push access/i.test(error.detail))) throw error;
  });
  if (access !== "write" && access !== "admin") {
    throw new Failure(
      "The trial pushes a branch, and you have no write access. Ask a maintainer to run it, or pass --read-only.",
    );
  }
  const standing = await standingOf(session, person);
  if (standing === "unknown") throw new Error(`Whom to trust could not be read. ${[...session.faults].join(" ")}`);
  return requireSettings(session).selfApproval && standing === "human";
}

/** Stops at the first step that fails, and cleans up whatever happened. Returns what it learnt of GitHub. */
export async function runTrial(
  given: Pick<Trial, "session" | "patience" | "mayApprove">,
  steps: Steps,
  { tell }: Anonymiser,
): Promise<Map<string, Answer>> {
  const { github } = given.session;
  const trial: Trial = { ...given, branch: trialBranch(github), answers: new Map() };
  for (const { id, doing, work } of stagesOf(trial)) {
    const passed = await steps.take(id, doing, async () => {
      trial.patience.signal.throwIfAborted();
      return work(trial);
    });
    if (!passed) break;
  }
  if (!trial.branched) return trial.answers;
  await steps.take("clean", "Closing the pull request and deleting its branch", async () => {
    await removeTrial(github, trial.branch).catch((error) => {
      const left = `The branch ${trial.branch} may be left, and its pull request, which cannot merge.`;
      throw new Failure(`${tell(error)} ${left} Delete the branch, or run "kata verify" again.`);
    });
    return "No pull request is left open, and the branch is gone.";
  });
  return trial.answers;
}
