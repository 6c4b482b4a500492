import type { Branch } from "../github/branch.ts";
import { GitHubError, UnreadableError } from "../github/errors.ts";
import { type Detail, early, readDetail } from "../github/pulls/detail.ts";
import type { Glance } from "../github/pulls/glance.ts";
import { readBaseAtMerge, readBodyAt, wasMergedItself } from "../github/pulls/merges.ts";
import { readPushes } from "../github/pulls/pushes.ts";
import type { Change } from "../policy/change.ts";
import { unknown } from "../policy/fact.ts";
import { asAtMerge } from "../policy/merged.ts";
import { attempt, type Dossier } from "./dossier.ts";
import type { Session } from "./session.ts";

export interface Reading {
  change: Change;
  detail: Detail;
  /** The default branch: its tip, or for a merged change the commit that it was merged onto. */
  base: string;
  branch: Branch;
}

function pushesOf(session: Session, dossier: Dossier): Promise<Change["pushes"]> {
  const { github } = session;
  const { headRepository } = dossier.glance;
  if (headRepository === undefined) return Promise.resolve(unknown("the fork has been deleted."));
  const reading = readPushes(github, dossier.glance, headRepository).catch((error) => {
    // A private fork is closed to the token, which no maintainer can put right.
    const fork = headRepository.toLowerCase() !== github.connection.repository.toLowerCase();
    const closed = fork && error instanceof GitHubError && error.kind === "denied";
    throw closed ? new UnreadableError("the fork is closed to the gate's token.") : error;
  });
  return attempt(session, dossier, reading);
}

async function mergedReading(session: Session, glance: Glance, open: Reading): Promise<Reading> {
  const { merge } = glance;
  const commit = open.detail.mergeCommit;
  if (merge === undefined) return open;
  if (commit === undefined) throw new UnreadableError(`GitHub does not say which commit merged #${glance.number}.`);
  const [base, direct, body] = await Promise.all([
    readBaseAtMerge(session.github, glance.number, commit, open.detail),
    wasMergedItself(session.trees, glance, commit),
    readBodyAt(session.github, glance, merge.at),
  ]);
  const change = asAtMerge({ ...open.change, body: body ?? "" }, { ...merge, direct, bodyLost: body === undefined });
  return { ...open, change, base, branch: await session.branchAt(base) };
}

/** The facts that every verdict needs, in one round trip for an open change. */
export async function readChange(session: Session, dossier: Dossier, eager: boolean): Promise<Reading> {
  const { glance, repo } = dossier;
  const pushes = early(true, () => pushesOf(session, dossier));
  const detail = await readDetail(session.github, glance, { eager, job: session.job });
  const { number, title, body, author, openedAt, head, draft, mergeability, queued } = glance;
  const { files, truncated, labels, events, threads, checks, rewrites } = detail;
  const change: Change = {
    ...{ number, title, body, author, openedAt, head, draft, mergeability, queued },
    ...{ files, truncated, labels, events, threads, checks, rewrites },
    pushes: await pushes(),
  };
  return mergedReading(session, glance, { change, detail, base: repo.tip, branch: repo });
}
