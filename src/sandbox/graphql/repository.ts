import { canSee, requirePermission } from "../model/access.ts";
import { bareLogin, canPush, permits } from "../model/accounts.ts";
import { timestamp } from "../model/clock.ts";
import { nodeId, nodeIdOf } from "../model/ids.ts";
import { quotaOf } from "../model/quotas.ts";
import { found, Refusal } from "../model/refusal.ts";
import { requiredChecks, rulesOn } from "../model/rules.ts";
import { webUrl } from "../rest/shapes.ts";
import type { Account, Repository, Rules } from "../world.ts";
import { connection, type Fields, type Paging, type Resolvers } from "./resolver.ts";

const Query: Fields<unknown> = {
  viewer: (_, __, { token }) => token.account,
  rateLimit(_, __, { world, token, points }) {
    const { reset, ...quota } = quotaOf(world, token.account, "graphql");
    return { ...quota, cost: points, resetAt: timestamp(reset * 1000) };
  },
  repository(_, { owner, name }: { owner: string; name: string }, { world, token }) {
    const { repository } = world;
    const named = `${owner}/${name}`.toLowerCase() === `${repository.owner}/${repository.name}`;
    const message = `Could not resolve to a Repository with the name '${owner}/${name}'.`;
    return found(named && canSee(world, token) ? repository : undefined, message);
  },
};

// Where the schema can only give a User (`viewer`, `resolvedBy`), an App appears as one, with its `[bot]`.
const User: Fields<Account> = { id: nodeId, databaseId: ({ id }) => id, login: ({ login }) => login };

const RepositoryFields: Fields<Repository> = {
  id: (repository) => nodeIdOf("Repository", repository),
  name: ({ name }) => name,
  nameWithOwner: ({ owner, name }) => `${owner}/${name}`,
  url: (repository, _, context) => webUrl(context, "", repository),
  isPrivate: (_, __, { world }) => world.config.private,
  isFork: (repository, _, { world }) => repository !== world.repository,
  hasWikiEnabled: (_, __, { world }) => world.administration.wikiEnabled,
  mergeCommitAllowed: (_, __, { world }) => world.config.mergeMethods.includes("merge"),
  squashMergeCommitMessage: (_, __, { world }) => (world.config.describesCommits ? "PR_BODY" : "COMMIT_MESSAGES"),
  mergeCommitMessage: (_, __, { world }) => (world.config.describesCommits ? "PR_BODY" : "PR_TITLE"),
  squashMergeAllowed: (_, __, { world }) => world.config.mergeMethods.includes("squash"),
  rebaseMergeAllowed: (_, __, { world }) => world.config.mergeMethods.includes("rebase"),
  viewerPermission(_, __, { token: { account } }) {
    if (account.type === "Bot") return null;
    return account.access === "none" ? "READ" : account.access.toUpperCase();
  },
  defaultBranchRef({ defaultBranch }, _, { token }) {
    requirePermission(token, "contents", "read");
    return defaultBranch;
  },
  ref({ branches }, { qualifiedName }: { qualifiedName: string }, { token }) {
    requirePermission(token, "contents", "read");
    const branch = qualifiedName.replace(/^refs\/heads\//, "");
    return branches.has(branch) ? branch : null;
  },
  collaborators(_, paging: Paging, { world, token }) {
    if (!canPush(token.account) || !permits(token, "contents", "write")) {
      throw new Refusal(403, "You do not have permission to view repository collaborators.");
    }
    const people = [...world.accounts.values()].filter(
      ({ type, access, deleted }) => type === "User" && access !== "none" && !deleted,
    );
    return connection(people, paging, { edge: ({ access }) => ({ permission: access.toUpperCase() }) });
  },
};

function rulesetRules(rules: Rules): object[] {
  const { upToDate = false, approvals = 0, resolvedThreads = false, mergeMethods } = rules;
  const requiredStatusChecks = requiredChecks(rules).map((check) => ({ integrationId: null, ...check }));
  const checks = {
    type: "RequiredStatusChecksParameters",
    requiredStatusChecks,
    strictRequiredStatusChecksPolicy: upToDate,
  };
  const reviews = {
    type: "PullRequestParameters",
    allowedMergeMethods: (mergeMethods ?? ["merge", "squash", "rebase"]).map((method) => method.toUpperCase()),
    requiredApprovingReviewCount: approvals,
    requiredReviewThreadResolution: resolvedThreads,
  };
  return [
    (requiredStatusChecks.length > 0 || upToDate) && { type: "REQUIRED_STATUS_CHECKS", parameters: checks },
    (approvals > 0 || resolvedThreads || mergeMethods) && { type: "PULL_REQUEST", parameters: reviews },
    rules.linearHistory && { type: "REQUIRED_LINEAR_HISTORY", parameters: null },
    rules.mergeQueue && { type: "MERGE_QUEUE", parameters: { type: "MergeQueueParameters" } },
  ].flatMap((rule) => rule || []);
}

const Ref: Fields<string> = {
  name: (branch) => branch,
  prefix: () => "refs/heads/",
  target: (branch, _, { world }) => world.repository.git.commit(world.tip(branch)),
  refUpdateRule(branch, _, { world, token }) {
    // It is what is enforced on the viewer.
    if (world.administration.adminsExempt && token.account.access === "admin") return null;
    const rules = world.rules.get(branch);
    if (!rules?.classic) return null;
    return {
      requiredStatusCheckContexts: requiredChecks(rules).map(({ context }) => context),
      requiresLinearHistory: rules.linearHistory ?? false,
      requiredApprovingReviewCount: rules.approvals ?? 0,
      requiresConversationResolution: rules.resolvedThreads ?? false,
    };
  },
  rules(branch, paging: Paging, { world }) {
    const rules = rulesOn(world, branch);
    const inherited = Array(world.faults.has("many-rules") ? 100 : 0).fill({ type: "DELETION", parameters: null });
    return connection([...inherited, ...(rules && !rules.classic ? rulesetRules(rules) : [])], paging);
  },
};

export const repositoryResolvers: Resolvers = {
  Query,
  User,
  Bot: { ...User, login: bareLogin },
  Repository: RepositoryFields,
  Ref,
};
