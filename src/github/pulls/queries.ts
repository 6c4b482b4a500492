// Every GraphQL document of the gate. GitHub charges one point per hundred connections that a query could open,
// so a glance holds five and a page of 29 glances costs a single point.

const who = "{ __typename login }";
const page = "pageInfo { hasNextPage endCursor }";
const statusFields = `context state description targetUrl createdAt creator ${who}`;

const checkConnection = `totalCount ${page} nodes {
  __typename
  ... on StatusContext { ${statusFields} }
  ... on CheckRun {
    databaseId name status conclusion startedAt completedAt
    checkSuite {
      createdAt app { databaseId }
      workflowRun { databaseId event workflow { name resourcePath } }
    }
  }
}`;

// The gate's own acts (its comment, taking a label off, turning auto-merge off) are not among these.
const moves = `LABELED_EVENT, PULL_REQUEST_REVIEW, REVIEW_DISMISSED_EVENT, RENAMED_TITLE_EVENT,
  BASE_REF_CHANGED_EVENT, AUTOMATIC_BASE_CHANGE_SUCCEEDED_EVENT, CLOSED_EVENT, REOPENED_EVENT,
  HEAD_REF_FORCE_PUSHED_EVENT, AUTO_MERGE_ENABLED_EVENT, AUTO_SQUASH_ENABLED_EVENT, AUTO_REBASE_ENABLED_EVENT,
  ADDED_TO_MERGE_QUEUE_EVENT, REMOVED_FROM_MERGE_QUEUE_EVENT, COMMENT_DELETED_EVENT`;

const glance = `fragment Glance on PullRequest {
  id number url title body state isDraft createdAt lastEditedAt mergedAt changedFiles
  author ${who} mergedBy ${who}
  baseRefName headRefName headRefOid headRepository { nameWithOwner }
  mergeable mergeStateStatus isInMergeQueue
  potentialMergeCommit { oid }
  mergeCommit { oid }
  autoMergeRequest { enabledBy ${who} }
  comments(first: 2, orderBy: { field: UPDATED_AT, direction: DESC }) {
    totalCount nodes { id updatedAt body author ${who} }
  }
  moves: timelineItems(last: 30, itemTypes: [${moves}]) {
    filteredCount nodes { ... on Node { id } ... on PullRequestReview { lastEditedAt } }
  }
  threads: reviewThreads(first: 100) { totalCount nodes { isResolved resolvedBy { login } } }
  statusCheckRollup { contexts(first: 100) { ${checkConnection} } }
  labels(first: 100) { nodes { id name } }
}`;

const edits = `createdAt lastEditedAt author ${who} editor ${who}`;
const act = `createdAt actor ${who}`;

const timelineConnection = (after: string): string => `timelineItems(first: 100${after}, itemTypes: [${moves},
  ISSUE_COMMENT, UNLABELED_EVENT, AUTO_MERGE_DISABLED_EVENT]) { ${page} nodes {
  __typename
  ... on HeadRefForcePushedEvent { beforeCommit { oid } afterCommit { oid } }
  ... on IssueComment { fullDatabaseId body ${edits} }
  ... on PullRequestReview { id state body submittedAt commit { oid } ${edits} }
  ... on ReviewDismissedEvent { ${act} previousReviewState review { id } }
  ... on CommentDeletedEvent { ${act} deletedCommentAuthor ${who} }
  ... on LabeledEvent { id label { id } }
  ... on UnlabeledEvent { id label { id } }
  ... on RenamedTitleEvent { ${act} previousTitle currentTitle }
  ... on BaseRefChangedEvent { ${act} }
  ... on AutomaticBaseChangeSucceededEvent { ${act} }
  ... on ClosedEvent { ${act} }
  ... on ReopenedEvent { ${act} }
  ... on AutoMergeEnabledEvent { ${act} }
  ... on AutoSquashEnabledEvent { ${act} }
  ... on AutoRebaseEnabledEvent { ${act} }
  ... on AutoMergeDisabledEvent { ${act} }
  ... on AddedToMergeQueueEvent { ${act} }
  ... on RemovedFromMergeQueueEvent { ${act} reason }
} }`;

const threadConnection = (after: string): string => `reviewThreads(first: 50${after}) { ${page} nodes {
  isResolved resolvedBy ${who} path
  opening: comments(first: 1) { nodes { ${edits} pullRequestReview { id } } }
  latest: comments(last: 50) { nodes { ${edits} pullRequestReview { id } } }
} }`;

const commitConnection = (after: string): string => `commits(first: 100${after}) {
  totalCount ${page} nodes { commit { oid } }
}`;

// The directory is listed as well as the file, because only a tree entry tells a symlink from a file.
const settingsAt = (folder: string, file: string): string => `
  kata: object(expression: ${folder}) { __typename ... on Tree { entries { name mode } } }
  settings: object(expression: ${file}) { __typename ... on Blob { text isBinary isTruncated byteSize } }`;

const specsAt = (folder: string): string =>
  `specs: object(expression: ${folder}) { __typename ... on Tree { entries { name type oid } } }`;

const mergedConnection = (after: string): string => `merged: pullRequests(
  states: MERGED, first: 50${after}, orderBy: { field: UPDATED_AT, direction: DESC }
) { ${page} nodes {
  number title updatedAt mergedAt baseRefName headRefOid
  commits(last: 1) { nodes { commit { oid status { context(name: "kata/gate") { ${statusFields} } } } } }
} }`;

const inRepository = (name: string, variables: string, fields: string): string =>
  `query ${name}($owner: String!, $repo: String!${variables}) { repository(owner: $owner, name: $repo) { ${fields} } }`;

const inChange = (name: string, variables: string, fields: string): string =>
  inRepository(name, `, $number: Int!${variables}`, `pullRequest(number: $number) { ${fields} }`);

const more = ", $after: String";
const after = ", after: $after";

export const overviewQuery: string = `query Overview($owner: String!, $repo: String!, $merged: Boolean!) {
  viewer { login }
  repository(owner: $owner, name: $repo) {
    url squashMergeAllowed mergeCommitAllowed rebaseMergeAllowed
    defaultBranchRef {
      name target { oid }
      refUpdateRule { requiredStatusCheckContexts requiresLinearHistory }
      rules(first: 100) { ${page} nodes { type parameters {
        ... on RequiredStatusChecksParameters { requiredStatusChecks { context integrationId } }
        ... on PullRequestParameters { allowedMergeMethods }
      } } }
    }
    mergeQueue { entries(first: 100) { ${page} nodes {
      position baseCommit { oid } pullRequest { number }
      headCommit { oid status { context(name: "kata/gate") { ${statusFields} } } }
    } } }
    collaborators(first: 100) { edges { permission node { login } } }
    ${settingsAt('"HEAD:.kata"', '"HEAD:.kata/settings.json"')}
    ${specsAt('"HEAD:specs"')}
    ... @include(if: $merged) { ${mergedConnection("")} }
  }
}`;

export const mergedQuery: string = inRepository("Merged", more, mergedConnection(after));

export const openQuery: string = `${inRepository(
  "Open",
  `, $size: Int!${more}`,
  `pullRequests(states: OPEN, first: $size${after}, orderBy: { field: CREATED_AT, direction: ASC }) {
    ${page} nodes { ...Glance }
  }`,
)} ${glance}`;

export const headsQuery: string = inRepository(
  "Heads",
  more,
  `pullRequests(states: OPEN, first: 100${after}, orderBy: { field: CREATED_AT, direction: ASC }) {
    ${page} nodes { number title body head: headRefOid }
  }`,
);

export const glanceQuery: string = `${inChange("Glance", "", "...Glance")} ${glance}`;

export const detailQuery: string = inChange(
  "Detail",
  "",
  `headRefOid baseRefName
  labels(first: 100) { totalCount nodes { id name } }
  files(first: 100) { totalCount nodes { path changeType } }
  potentialMergeCommit { oid parents(first: 2) { nodes { oid } } }
  mergeCommit { oid messageHeadline parents(first: 2) { nodes { oid } } }
  recent: commits(last: 30) { nodes { commit { parents(first: 1) { totalCount } } } }
  ${commitConnection("")} ${timelineConnection("")} ${threadConnection("")}`,
);

export const timelineQuery: string = inChange("Timeline", more, timelineConnection(after));
export const threadsQuery: string = inChange("Threads", more, threadConnection(after));
export const commitsQuery: string = inChange("Commits", more, commitConnection(after));
export const checksQuery: string = inChange(
  "Checks",
  more,
  `statusCheckRollup { contexts(first: 100${after}) { ${checkConnection} } }`,
);
export const bodyEditsQuery: string = inChange(
  "BodyEdits",
  more,
  `userContentEdits(first: 100${after}) { ${page} nodes { editedAt deletedAt diff } }`,
);

export const branchQuery: string = inRepository(
  "Branch",
  ", $commit: String!, $kata: String!, $settings: String!, $specs: String!",
  `commit: object(expression: $commit) { oid } ${settingsAt("$kata", "$settings")} ${specsAt("$specs")}`,
);

export const historyQuery: string = inRepository(
  "History",
  `, $from: String!, $path: String, $size: Int!${more}`,
  `object(expression: $from) { ... on Commit { history(first: $size, path: $path${after}) { ${page} nodes {
    oid committedDate associatedPullRequests(first: 5) { nodes { number mergedAt } }
  } } } }`,
);

export const searchQuery: string = `query Search($text: String!${more}) {
  search(type: ISSUE, query: $text, first: 50${after}) { ${page} nodes {
    __typename
    ... on Issue { number }
    ... on PullRequest { number title body state }
  } }
}`;

export const disableAutoMergeMutation: string = `mutation DisableAutoMerge($id: ID!) {
  disablePullRequestAutoMerge(input: { pullRequestId: $id }) { clientMutationId }
}`;

export const enqueueMutation: string = `mutation Enqueue($id: ID!, $head: GitObjectID!) {
  enqueuePullRequest(input: { pullRequestId: $id, expectedHeadOid: $head }) { clientMutationId }
}`;

const lastDeletion = `timelineItems(last: 1, itemTypes: [COMMENT_DELETED_EVENT]) {
  nodes { ... on CommentDeletedEvent { createdAt } }
}`;

export const deletionQuery: string = inRepository(
  "Deletion",
  ", $number: Int!",
  `issueOrPullRequest(number: $number) { ... on Issue { ${lastDeletion} } ... on PullRequest { ${lastDeletion} } }`,
);

const commentConnection = `comments(first: 100${after}) { ${page} nodes { fullDatabaseId body ${edits} } }`;

export const commentsQuery: string = inRepository(
  "Comments",
  `, $number: Int!${more}`,
  `issueOrPullRequest(number: $number) { ... on Issue { ${commentConnection} } ... on PullRequest { ${commentConnection} } }`,
);
