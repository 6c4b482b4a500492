import { countLines, statusOf } from "../git/renames.ts";
import type { Difference } from "../git/trees.ts";
import { requirePermission } from "../model/access.ts";
import { canPush } from "../model/accounts.ts";
import { isGone } from "../model/changes.ts";
import { timestamp } from "../model/clock.ts";
import { baseTip, mergeability, mostFiles } from "../model/comparisons.ts";
import { openRequests } from "../model/reviews.ts";
import { mergeStateStatus, reviewsOf } from "../model/rules.ts";
import type { Change } from "../world.ts";
import { type IssueFilter, issueConnection, issueFields, lookUp } from "./issues.ts";
import { commitAt } from "./objects.ts";
import { actor, connection, type Fields, type Paging, type Resolvers } from "./resolver.ts";

const Repository: Fields<unknown> = {
  pullRequest: (_, { number }: { number: number }, context) => lookUp(context, number, "PullRequest"),
  pullRequests(
    _,
    filter: IssueFilter & { baseRefName?: string | null; headRefName?: string | null },
    { world, token },
  ) {
    requirePermission(token, "pull_requests", "read");
    const changes = world
      .changes()
      .filter(({ base, branch }) => base === (filter.baseRefName ?? base) && branch === (filter.headRefName ?? branch));
    return issueConnection(changes, filter);
  },
};

const mostCommits = 250;

const PullRequest: Fields<Change> = {
  ...issueFields,
  isDraft: ({ draft }) => draft,
  baseRefName: ({ base }) => base,
  baseRefOid: (change, _, { world }) => baseTip(world, change),
  headRefName: ({ branch }) => branch,
  headRefOid: ({ head }) => head,
  headRepository: ({ source }, _, { world }) => (isGone(world, source) ? null : source),
  isCrossRepository: ({ source }, _, { world }) => source !== world.repository,
  merged: ({ merge }) => merge !== undefined,
  mergedAt: ({ merge }) => timestamp(merge?.at),
  mergedBy: ({ merge }) => actor(merge?.by),
  mergeCommit: ({ merge }, _, { world }) => commitAt(world, merge?.commit),
  mergeable: (change, _, { world }) => mergeability(world, change).mergeable,
  mergeStateStatus: (change, _, { world }) => mergeStateStatus(world, change),
  potentialMergeCommit: (change, _, { world }) => commitAt(world, mergeability(world, change).commit),
  autoMergeRequest: ({ autoMerge }) =>
    autoMerge && {
      enabledBy: actor(autoMerge.by),
      enabledAt: timestamp(autoMerge.at),
      mergeMethod: autoMerge.method.toUpperCase(),
    },
  changedFiles: (change, _, { world }) => (world.faults.has("files-null") ? 0 : world.contentOf(change).files.length),
  files: (change, paging: Paging, { world }) =>
    world.faults.has("files-null") ? null : connection(world.contentOf(change).files.slice(0, mostFiles), paging),
  reviewDecision(change, _, { world }) {
    const { approvals = 0 } = world.rules.get(change.base) ?? {};
    if (approvals === 0) return null;
    const opinions = reviewsOf(change).filter(
      ({ state, by }) => state !== "COMMENTED" && canPush(by) && by !== change.by,
    );
    const standing = [...new Map(opinions.map(({ by, state }) => [by, state])).values()];
    if (standing.includes("CHANGES_REQUESTED")) return "CHANGES_REQUESTED";
    return standing.filter((state) => state === "APPROVED").length < approvals ? "REVIEW_REQUIRED" : "APPROVED";
  },
  commits(change, paging: Paging, { world }) {
    const { commits } = world.contentOf(change);
    const listed = commits.slice(-mostCommits).map((commit) => ({ commit }));
    return Object.assign(connection(listed, paging), { totalCount: commits.length });
  },
  reviews: (change, args: Paging & { states?: string[] | null }) =>
    connection(
      reviewsOf(change).filter(({ state }) => args.states?.includes(state) ?? true),
      args,
    ),
  totalCommentsCount: (change, _, { world }) =>
    world.commentsOn(change.number).length +
    reviewsOf(change).filter(({ body }) => body !== "").length +
    change.threads.flatMap(({ comments }) => comments).length,
  reviewRequests: (change, paging: Paging) =>
    connection(
      openRequests(change).map(({ reviewer, asCodeOwner }) => ({ asCodeOwner, requestedReviewer: actor(reviewer) })),
      paging,
    ),
  reviewThreads: ({ threads }, paging: Paging) => connection(threads, paging),
};

const PullRequestChangedFile: Fields<Difference> = {
  path: ({ path }) => path,
  changeType: (file) => statusOf(file).toUpperCase().replace("REMOVED", "DELETED"),
  additions: (file, _, { world }) => countLines(world.repository.git, file).additions,
  deletions: (file, _, { world }) => countLines(world.repository.git, file).deletions,
};

export const pullResolvers: Resolvers = { Repository, PullRequest, PullRequestChangedFile };
