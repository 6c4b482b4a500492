// The GraphQL documents of the work queue. An issue opens three connections, and a fourth with its comments, so a page
// of a hundred costs three or four points.

const who = "{ __typename login }";
const page = "pageInfo { hasNextPage endCursor }";
const post = `createdAt lastEditedAt author ${who} editor ${who}`;
const act = `createdAt actor ${who}`;

const issue = `fragment Task on Issue {
  fullDatabaseId number url title body state ${post}
  parent { number repository { nameWithOwner } }
  subIssuesSummary { total completed }
  issueDependenciesSummary { blockedBy }
  changes: closedByPullRequestsReferences(first: 100) { nodes { number state repository { nameWithOwner } author ${who} } }
  labels(first: 100) { nodes { name } }
  history: timelineItems(last: 100, itemTypes: [LABELED_EVENT, RENAMED_TITLE_EVENT, REOPENED_EVENT]) {
    pageInfo { hasPreviousPage }
    nodes {
      __typename
      ... on LabeledEvent { id ${act} label { name } }
      ... on RenamedTitleEvent { ${act} }
      ... on ReopenedEvent { ${act} }
    }
  }
}`;

const comments = `comments(first: 100) { ${page} nodes { fullDatabaseId body ${post} } }`;

const inRepository = (name: string, variables: string, fields: string): string =>
  `query ${name}($owner: String!, $repo: String!, ${variables}) { repository(owner: $owner, name: $repo) { ${fields} } }`;

const listing = (name: string, fields: string): string =>
  `${inRepository(
    name,
    "$size: Int!, $after: String, $states: [IssueState!], $labels: [String!], $since: DateTime, $order: OrderDirection!",
    `issues(
      first: $size, after: $after, filterBy: { states: $states, labels: $labels, since: $since },
      orderBy: { field: CREATED_AT, direction: $order }
    ) { ${page} nodes { ${fields} } }`,
  )} ${issue}`;

export const issuesQuery: string = listing("Issues", "...Task");
export const conversationsQuery: string = listing("Conversations", `...Task ${comments}`);

export const issueQuery: string = `${inRepository(
  "Issue",
  "$number: Int!",
  `issueOrPullRequest(number: $number) { __typename ...Task ... on Issue { ${comments} } }`,
)} ${issue}`;

export const issueLinksQuery: string = inRepository(
  "IssueLinks",
  "$number: Int!",
  `issue(number: $number) {
    subIssues(first: 100) { nodes { number state repository { nameWithOwner } } }
    blockedBy(first: 100) { nodes { number state repository { nameWithOwner } } }
  }`,
);

export const issueEditsQuery: string = inRepository(
  "IssueEdits",
  "$number: Int!, $after: String",
  `issue(number: $number) { userContentEdits(first: 100, after: $after) { ${page} nodes { editedAt editor ${who} } } }`,
);

export const issueSearchQuery: string = `query IssueSearch($text: String!, $size: Int!) {
  search(type: ISSUE, query: $text, first: $size) { nodes { __typename ...Task } }
} ${issue}`;

const plainEvents = [
  "ClosedEvent",
  "ReopenedEvent",
  "RenamedTitleEvent",
  "CommentDeletedEvent",
  "SubIssueAddedEvent",
  "SubIssueRemovedEvent",
  "BlockedByAddedEvent",
  "BlockedByRemovedEvent",
];

const happenings = (after: string): string => `timelineItems(first: 100${after}, since: $since, itemTypes: [
  ISSUE_COMMENT, LABELED_EVENT, UNLABELED_EVENT, CLOSED_EVENT, REOPENED_EVENT, RENAMED_TITLE_EVENT,
  COMMENT_DELETED_EVENT, SUB_ISSUE_ADDED_EVENT, SUB_ISSUE_REMOVED_EVENT, BLOCKED_BY_ADDED_EVENT,
  BLOCKED_BY_REMOVED_EVENT
]) { ${page} nodes {
  __typename
  ... on IssueComment { id fullDatabaseId createdAt actor: author ${who} }
  ... on LabeledEvent { id ${act} label { name } }
  ... on UnlabeledEvent { id ${act} label { name } }
  ${plainEvents.map((type) => `... on ${type} { id ${act} }`).join(" ")}
} }`;

export const activityQuery: string = inRepository(
  "Activity",
  "$since: DateTime!, $after: String",
  `issues(first: 100, after: $after, filterBy: { since: $since }, orderBy: { field: CREATED_AT, direction: ASC }) {
    ${page} nodes { number ${post} ${happenings("")} }
  }`,
);

export const issueActivityQuery: string = inRepository(
  "IssueActivity",
  "$number: Int!, $since: DateTime!, $after: String",
  `issue(number: $number) { ${happenings(", after: $after")} }`,
);
