// What GitHub does not document, and this repository may show.
import type { Session } from "../../evaluate/session.ts";
import { GitHubError } from "../../github/errors.ts";
import { readPushes } from "../../github/pulls/pushes.ts";
import { readClassicRule, readOldestPush, readQueuedMerge, wikiOffersFilters } from "../../github/trial.ts";
import { sameActor } from "../../policy/change.ts";
import { valueOr } from "../../policy/fact.ts";
import { day } from "../../policy/heads.ts";
import type { Anonymiser } from "./anonymise.ts";

export interface Answer {
  settled: boolean;
  answer: string;
}

export interface Unknown extends Answer {
  id: string;
  question: string;
}

export function settled(answer: string): Answer {
  return { settled: true, answer };
}

function unsettled(answer: string): Answer {
  return { settled: false, answer };
}

async function forkLogs({ github, open, repo }: Session): Promise<Answer> {
  const fork = [...open.values()].findLast(
    ({ headRepository }) => headRepository !== undefined && !repo.url.endsWith(`/${headRepository}`),
  );
  if (fork?.headRepository === undefined) return unsettled("No open pull request comes from a fork.");
  try {
    await readPushes(github, fork, fork.headRepository);
    return settled("Yes, with a person's token. The gate's may differ.");
  } catch (error) {
    if (error instanceof GitHubError && error.kind === "denied") return settled(`No: GitHub answers ${error.status}.`);
    throw error;
  }
}

async function wikiFilters({ github }: Session): Promise<Answer> {
  const offered = await wikiOffersFilters(github);
  return offered === undefined ? unsettled("There is no wiki to ask.") : settled(offered ? "Yes." : "No.");
}

async function queueCredit({ github }: Session): Promise<Answer> {
  const merge = await readQueuedMerge(github);
  if (merge === undefined) return unsettled("None of the last 20 merges was queued.");
  if (sameActor(merge.mergedBy, merge.queuedBy)) return settled("Whoever queued it.");
  return settled(/^github-merge-queue\b/.test(merge.mergedBy.login) ? "The queue's own bot." : "Someone else.");
}

async function classicRule({ github, repo }: Session): Promise<Answer> {
  const access = repo.people.access.get(repo.viewer.toLowerCase());
  if (access === undefined || valueOr(access, "none") !== "admin") return unsettled("It takes an admin's token.");
  const { set, binding } = await readClassicRule(github);
  if (set === 0) return unsettled("No classic branch protection requires a check.");
  return settled(binding > 0 ? "Yes." : "No.");
}

async function logReach({ github, repo }: Session): Promise<Answer> {
  const oldest = await readOldestPush(github, repo.defaultBranch);
  if (oldest === undefined) return unsettled("The default branch has no entry.");
  const days = Math.floor((github.now() - oldest.at) / day);
  if (!oldest.isCreation) return settled(`${days} days here, which is short of the branch's creation.`);
  return { settled: days > 90, answer: `To the branch's creation, ${days} days ago.` };
}

function takes(what: string): () => Promise<Answer> {
  return async () => unsettled(`It takes ${what}.`);
}

const questions: Record<string, [string, (session: Session) => Promise<Answer>]> = {
  "status-link": ["Does a status keep a link of 1,500 characters?", takes("a trial that gets that far")],
  "log-lag": ["How late is a push in the activity log?", takes("a trial that gets that far")],
  "log-reach": ["How far back does the activity log go?", logReach],
  "fork-logs": ["Can a fork's activity log be read?", forkLogs],
  "wiki-filters": ["Does a wiki offer partial clones?", wikiFilters],
  "queue-credit": ["Who is credited with a merge queue's merge?", queueCredit],
  "classic-rule": ["Does refUpdateRule show an admin the required checks?", classicRule],
  "held-run": ["Does a run held for approval fire workflow_run?", takes("a first-time contributor's fork")],
  "merge-group": ["Is a new merge group visible when the gate wakes?", takes("queueing a change, which could merge")],
};

/** `tried` has the answers that the trial gave. This only reads, and a failure leaves its question open. */
export function settleUnknowns(session: Session, tried: Map<string, Answer>, { tell }: Anonymiser): Promise<Unknown[]> {
  return Promise.all(
    Object.entries(questions).map(async ([id, [question, ask]]) => ({
      id,
      question,
      ...(tried.get(id) ?? (await ask(session).catch((error) => unsettled(tell(error))))),
    })),
  );
}
