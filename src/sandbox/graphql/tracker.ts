import { requirePermission } from "../model/access.ts";
import { changesClosing } from "../model/closing.ts";
import type { Issue } from "../world.ts";
import { type IssueFilter, issueConnection } from "./issues.ts";
import { connection, type Fields, type Paging, type Resolvers } from "./resolver.ts";

function countOpen(issues: Issue[]): number {
  return issues.filter(({ closedAt }) => closedAt === undefined).length;
}

const Repository: Fields<unknown> = {
  issues(_, filter: IssueFilter & { filterBy?: (IssueFilter & { since?: string | null }) | null }, { world, token }) {
    requirePermission(token, "issues", "read");
    const since = Date.parse(filter.filterBy?.since ?? "") || 0;
    const issues = [...world.issues.values()].filter(({ type, updatedAt }) => type === "Issue" && updatedAt >= since);
    return issueConnection(issues, { ...filter, ...filter.filterBy });
  },
};

const IssueFields: Fields<Issue> = {
  parent: ({ parent }) => parent,
  subIssues: ({ children = [] }, paging: Paging) => connection(children, paging),
  subIssuesSummary: ({ children = [] }) => ({
    total: children.length,
    completed: children.length - countOpen(children),
  }),
  blockedBy: ({ blockedBy = [] }, paging: Paging) => connection(blockedBy, paging),
  // Merged changes are listed either way.
  closedByPullRequestsReferences(issue, args: Paging & { includeClosedPrs?: boolean | null }, { world }) {
    const linked = changesClosing(world, issue);
    return connection(
      linked.filter(({ closedAt, merge }) => args.includeClosedPrs || closedAt === undefined || merge),
      args,
    );
  },
  // Only the total counts closed blockers.
  issueDependenciesSummary: ({ blockedBy = [] }) => ({
    blockedBy: countOpen(blockedBy),
    totalBlockedBy: blockedBy.length,
  }),
};

export const trackerResolvers: Resolvers = { Repository, Issue: IssueFields };
