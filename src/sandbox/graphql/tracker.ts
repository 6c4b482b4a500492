import { requirePermission } from "../model/access.ts";
import { changesClosing } from "../model/closing.ts";
import { Refusal } from "../model/refusal.ts";
import type { Issue, World } from "../world.ts";
import { type IssueFilter, issueConnection } from "./issues.ts";
import { connection, type Fields, type Paging, type Resolvers } from "./resolver.ts";

function countOpen(issues: Issue[]): number {
  return issues.filter(({ closedAt }) => closedAt === undefined).length;
}

/** A link can lead into a repository that the token may not read. */
function shown(world: World, linked: Issue): Issue | Refusal {
  return world.faults.has("linked-issues-hidden") ? new Refusal(403, "Resource not accessible by integration") : linked;
}

function links(world: World, linked: Issue[], paging: Paging): Record<string, unknown> {
  return connection(
    linked.map((issue) => shown(world, issue)),
    paging,
  );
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
  parent: ({ parent }, _, { world }) => parent && shown(world, parent),
  subIssues: ({ children = [] }, paging: Paging, { world }) => links(world, children, paging),
  subIssuesSummary: ({ children = [] }) => ({
    total: children.length,
    completed: children.length - countOpen(children),
  }),
  blockedBy: ({ blockedBy = [] }, paging: Paging, { world }) => links(world, blockedBy, paging),
  // Merged changes are listed either way.
  closedByPullRequestsReferences(issue, args: Paging & { includeClosedPrs?: boolean | null }, { world }) {
    const linked = changesClosing(world, issue);
    return links(
      world,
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
