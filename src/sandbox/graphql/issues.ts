import { requirePermission } from "../model/access.ts";
import { timestamp } from "../model/clock.ts";
import { constantCase, nodeIdOf } from "../model/ids.ts";
import { isChange, lastTouched } from "../model/issues.ts";
import { found } from "../model/refusal.ts";
import { search } from "../model/search.ts";
import { issuePage, scopeFor } from "../rest/issues.ts";
import type { Issue, Label } from "../world.ts";
import { type Context, connection, type Fields, type Paging, type Resolvers } from "./resolver.ts";
import { postFields } from "./timeline.ts";

export interface Ordering {
  orderBy?: { field: string; direction: "ASC" | "DESC" } | null;
}

export function stateOf(issue: Issue): string {
  if (issue.closedAt === undefined) return "OPEN";
  return isChange(issue) && issue.merge ? "MERGED" : "CLOSED";
}

export type IssueFilter = Paging & Ordering & { states?: string[] | null; labels?: string[] | null };

/** A page of issues or changes, which stays in step when some on earlier pages are closed. */
export function issueConnection(issues: Issue[], filter: IssueFilter): Record<string, unknown> {
  const { states, labels, orderBy } = filter;
  const sign = orderBy?.direction === "DESC" ? -1 : 1;
  const position = ({ at, updatedAt, number }: Issue): number =>
    sign * (Math.floor((orderBy?.field === "UPDATED_AT" ? updatedAt : at) / 1000) * 1_000_000 + number);
  const listed = issues
    .filter((issue) => !states || states.includes(stateOf(issue)))
    .filter((issue) => !labels || issue.labels.some(({ name }) => labels.includes(name)))
    .sort((a, b) => position(a) - position(b));
  return connection(listed, filter, { position });
}

export function lookUp({ world, token }: Context, number: number, type?: Issue["type"]): Issue {
  const candidate = world.issues.get(number);
  const message = `Could not resolve to a ${type ?? "issue or pull request"} with the number of ${number}.`;
  const issue = found(!type || candidate?.type === type ? candidate : undefined, message);
  requirePermission(token, scopeFor(issue), "read");
  return issue;
}

export const issueFields: Fields<Issue> = {
  ...postFields,
  number: ({ number }) => number,
  title: ({ title }) => title,
  repository: (_, __, { world }) => world.repository,
  url: (issue, _, context) => issuePage(context, issue),
  state: stateOf,
  closed: ({ closedAt }) => closedAt !== undefined,
  closedAt: ({ closedAt }) => timestamp(closedAt),
  updatedAt: ({ updatedAt }) => timestamp(updatedAt),
  labels: ({ labels }, paging: Paging) => connection(labels, paging),
  comments({ number }, args: Paging & Ordering, { world }) {
    const comments = world.commentsOn(number);
    if (args.orderBy) comments.sort((a, b) => lastTouched(a) - lastTouched(b));
    return connection(args.orderBy?.direction === "DESC" ? comments.reverse() : comments, args);
  },
  timelineItems({ timeline }, args: Paging & { itemTypes?: string[] | null; since?: string | null }, { world }) {
    // An event's label is not nullable, so at worst those of a deleted label are left out. REST keeps them.
    const shown = timeline
      .filter((item) => !("label" in item) || world.labels.includes(item.label))
      .filter(({ type }) => type !== "AddedToMergeQueueEvent" || !world.faults.has("queue-event-lost"));
    const [wanted, since] = [args.itemTypes && new Set(args.itemTypes), args.since ? Date.parse(args.since) : 0];
    const items = shown.filter(({ type, at }) => at >= since && (wanted?.has(constantCase(type)) ?? true));
    // Only `filteredCount` heeds `itemTypes`.
    return Object.assign(connection(items, args, { position: ({ id }) => id }), { totalCount: timeline.length });
  },
};

const LabelFields: Fields<Label> = {
  id: (label) => nodeIdOf("Label", label),
  name: ({ name }) => name,
  color: ({ color }) => color,
  description: ({ description }) => description,
};

const Repository: Fields<unknown> = {
  issue: (_, { number }: { number: number }, context) => lookUp(context, number, "Issue"),
  issueOrPullRequest: (_, { number }: { number: number }, context) => lookUp(context, number),
};

const Query: Fields<unknown> = {
  search(_, args: Paging & { query: string }, { world, token }) {
    // An App's token, its own or a person's, cannot search issues and changes at once.
    const ofApp = token.account.type === "Bot" || token.via !== undefined;
    const matches = ofApp && !/\b(is|type):(issue|pr)\b/.test(args.query) ? [] : search(world, args.query);
    return Object.assign(connection(matches.slice(0, 1000), args), { issueCount: matches.length });
  },
};

export const issueResolvers: Resolvers = { Query, Repository, Issue: issueFields, Label: LabelFields };
