// The facts that every verdict needs: the change itself, and what its own words name.

import { GitHubError, UnreadableError } from "../github/errors.ts";
import type { Base, Overview } from "../github/overview.ts";
import { checkState } from "../github/pulls/checks.ts";
import { type Detail, readDetail } from "../github/pulls/detail.ts";
import type { Glance } from "../github/pulls/glance.ts";
import { readBaseAtMerge, readDescriptions, wasMergedItself } from "../github/pulls/merges.ts";
import { readPushes } from "../github/pulls/pushes.ts";
import type { Change } from "../policy/change.ts";
import { unknown, valueOr } from "../policy/fact.ts";
import { distinctSpecs } from "../policy/kind.ts";
import { asAtMerge } from "../policy/merged.ts";
import { specsNamed } from "../policy/naming.ts";
import { phases, specKey } from "../policy/rows.ts";
import { saidIn } from "../policy/said.ts";
import { defaultSettings } from "../policy/settings.ts";
import { readTitle } from "../policy/title.ts";
import { gateMerges, isTeam, trustUnder } from "../policy/trust.ts";
import { bodyAt } from "../policy/words.ts";
import { searchCancellations } from "./cancellations.ts";
import { attempt, type Reader, type Reading } from "./evaluation.ts";
import { ownerRules } from "./owners.ts";
import { linksIn, readLinkTargets } from "./protection.ts";
import { rosterOf, type Session } from "./session.ts";
import { landingsOf } from "./unsettled.ts";

function pushesOf(session: Session, glance: Glance, reader: Reader): Promise<Change["pushes"]> {
  const { github } = session;
  const { headRepository } = glance;
  if (headRepository === undefined) return Promise.resolve(unknown("the fork has been deleted."));
  const reading = readPushes(github, glance, headRepository).catch((error) => {
    // A private fork is closed to the token, which no maintainer can put right.
    const fork = headRepository.toLowerCase() !== github.connection.repository.toLowerCase();
    const closed = fork && error instanceof GitHubError && error.kind === "denied";
    throw closed ? new UnreadableError("the fork is closed to the gate's token.") : error;
  });
  return attempt(session, reading, reader);
}

const mostNamed = 3;

/** Where `CODEOWNERS` names only a few teams, a first verdict reads them before it knows which it needs. */
async function readFewOwners(session: Session): Promise<unknown> {
  const { rules } = await ownerRules(session, session.repo);
  const teams = [...new Set(rules.flatMap(({ owners }) => owners.filter(isTeam)))];
  return teams.length <= mostNamed && Promise.all(teams.map(session.team));
}

/** What its verdict is likely to ask for, so that it costs no further round trip. The session keeps the answers. */
function readNamed(session: Session, glance: Glance): Promise<unknown> {
  const { settings, specs, tip } = session.repo;
  const { type } = readTitle(glance.title);
  const buildsOn = glance.state === "OPEN" && type !== "spec";
  const trust = trustUnder(settings, rosterOf(session));
  const named = distinctSpecs(specsNamed(glance, session.repo)).slice(0, mostNamed);
  const folders = named.flatMap((id) => specs.get(specKey(id)) ?? []).slice(0, mostNamed);
  const approvals = glance.latestComments.filter(
    (post) => trust(post.by) === "human" && saidIn(post).kind === "approve",
  );
  const mayBeApproved = phases.some((phase) => phase === type) && glance.moves.count + approvals.length > 0;
  const mayPass =
    mayBeApproved && glance.state === "OPEN" && glance.checks.every(({ state }) => checkState(state) !== "running");
  const { trustSource, codeOwners } = valueOr(settings, defaultSettings);
  const author = glance.author.login.toLowerCase();
  const unsure =
    trustSource === "writers"
      ? glance.author.kind === "user" && !session.repo.people.access.has(author)
      : trust(glance.author) === "unknown" && (session.ranking.known || trustSource === "allowlist");
  // A failure is reported by whichever fact depends on it.
  return Promise.allSettled([
    ...folders.map(({ oid }) => session.trees.files(oid)),
    ...(buildsOn ? folders.map(({ path }) => landingsOf(session, tip, path)) : []),
    ...(mayBeApproved ? folders.map(({ path }) => linksIn(session, glance.head, path)) : []),
    ...(mayPass ? named.map((id) => searchCancellations(session, id)) : []),
    mayPass && gateMerges(valueOr(settings, defaultSettings), session) && session.installedAt(),
    readLinkTargets(session),
    ...approvals.map(({ id }) => session.postedViaApp(id)),
    unsure && session.access(author),
    codeOwners && glance.status === undefined && readFewOwners(session),
  ]);
}

/** One round trip. */
export async function readChange(session: Session, seen: Glance, reader: Reader): Promise<[Change, Detail]> {
  const [detail, pushes] = await Promise.all([
    readDetail(session.github, seen, session.job),
    pushesOf(session, seen, reader),
    readNamed(session, seen),
  ]);
  const { glance } = detail;
  const change: Change = {
    number: glance.number,
    title: glance.title,
    body: glance.body,
    describedAt: glance.bodyEditedAt,
    author: glance.author,
    openedAt: glance.openedAt,
    head: glance.head,
    draft: glance.draft,
    mergeability: glance.mergeability,
    queued: glance.queued,
    lacksReview: glance.lacksReview,
    autoMergeBy: glance.autoMergeBy,
    files: detail.files,
    truncated: detail.truncated,
    labels: detail.labels,
    events: detail.events,
    threads: detail.threads,
    checks: detail.checks,
    runs: detail.runs,
    credits: detail.credits,
    rewrites: detail.rewrites,
    pushes,
  };
  return [change, detail];
}

/** An open change is judged by the repository as it is, and a merged one by what its merge found. */
export async function readingOf(
  session: Session,
  [change, detail]: [Change, Detail],
  { repo, base }: { repo: Overview; base: Base },
): Promise<Reading> {
  const { glance, mergeCommit } = detail;
  const { merge, number } = glance;
  if (merge === undefined) return { change, detail, onto: base.tip, branch: repo };
  if (mergeCommit === undefined) throw new UnreadableError(`GitHub does not say which commit merged #${number}.`);
  const [onto, direct, descriptions] = await Promise.all([
    readBaseAtMerge(session.github, number, mergeCommit, detail),
    wasMergedItself(session.trees, glance, mergeCommit),
    (change.describedAt ?? 0) >= merge.at ? readDescriptions(session.github, number) : undefined,
  ]);
  const body = bodyAt({ ...change, descriptions }, merge.at);
  const merged = asAtMerge(
    { ...change, descriptions, body: body ?? "" },
    { ...merge, direct, bodyLost: body === undefined },
  );
  return {
    change: merged,
    detail,
    onto,
    branch: glance.base === repo.defaultBranch ? await session.policyAt(onto) : repo,
  };
}
