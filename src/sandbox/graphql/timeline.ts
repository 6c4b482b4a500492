import { timestamp } from "../model/clock.ts";
import { nodeId, nodeIdOf } from "../model/ids.ts";
import { lastTouched } from "../model/issues.ts";
import { reportedCommit } from "../model/reviews.ts";
import { issuePage } from "../rest/issues.ts";
import { association } from "../rest/shapes.ts";
import type { Comment, Post, Review, Thread, ThreadComment, TimelineEvent, Version } from "../world.ts";
import { commitAt } from "./objects.ts";
import { actor, connection, type Fields, type Paging, type Resolvers } from "./resolver.ts";

export const postFields: Fields<Post & { type: string }> = {
  id: nodeId,
  databaseId: ({ id }) => id,
  fullDatabaseId: ({ id }) => String(id),
  body: ({ body }) => body,
  author: ({ by }) => actor(by),
  authorAssociation: ({ by }) => association(by),
  createdAt: ({ at }) => timestamp(at),
  updatedAt: (post) => timestamp(lastTouched(post)),
  createdViaEmail: () => false,
  editor: ({ versions }) => actor(versions.at(-1)?.by),
  lastEditedAt: ({ versions }) => timestamp(versions.at(-1)?.at),
  userContentEdits: ({ versions }, paging: Paging) => connection(versions.toReversed(), paging),
};

const UserContentEdit: Fields<Version> = {
  createdAt: ({ at }) => timestamp(at),
  editedAt: ({ at }) => timestamp(at),
  deletedAt: () => null,
  editor: ({ by }) => actor(by),
  // Despite its name, it is the whole text after the edit.
  diff: ({ body }) => body,
};

const IssueComment: Fields<Comment> = {
  ...postFields,
  url: ({ issue, id }, _, context) => `${issuePage(context, issue)}#issuecomment-${id}`,
};

const PullRequestReview: Fields<Review> = {
  ...postFields,
  state: ({ state }) => state,
  createdAt: ({ draftedAt }) => timestamp(draftedAt),
  submittedAt: ({ at }) => timestamp(at),
  commit: (review, _, { world }) => commitAt(world, reportedCommit(world, review)),
};

const PullRequestReviewComment: Fields<ThreadComment> = { ...postFields, pullRequestReview: ({ review }) => review };

const PullRequestReviewThread: Fields<Thread> = {
  id: (thread) => nodeIdOf("PullRequestReviewThread", thread),
  path: ({ path }) => path,
  isResolved: ({ resolvedBy }) => resolvedBy !== undefined,
  resolvedBy: ({ resolvedBy }) => actor(resolvedBy),
  comments: ({ comments }, paging: Paging) => connection(comments, paging),
};

const eventFields: Fields<TimelineEvent> = {
  id: nodeId,
  createdAt: ({ at }) => timestamp(at),
  actor: ({ by }) => actor(by),
};

const eventDetails: { [Type in TimelineEvent["type"]]: Fields<TimelineEvent & { type: Type }> } = {
  LabeledEvent: { label: ({ label }) => label },
  UnlabeledEvent: { label: ({ label }) => label },
  RenamedTitleEvent: { previousTitle: ({ from }) => from, currentTitle: ({ to }) => to },
  BaseRefChangedEvent: { previousRefName: ({ from }) => from, currentRefName: ({ to }) => to },
  AutomaticBaseChangeSucceededEvent: { oldBase: ({ from }) => from, newBase: ({ to }) => to },
  HeadRefForcePushedEvent: {
    beforeCommit: ({ from }, _, { world }) => commitAt(world, from),
    afterCommit: ({ to }, _, { world }) => commitAt(world, to),
  },
  ReviewDismissedEvent: { review: ({ review }) => review, previousReviewState: ({ previousState }) => previousState },
  CommentDeletedEvent: { deletedCommentAuthor: ({ author }) => actor(author) },
  RemovedFromMergeQueueEvent: { reason: ({ reason }) => reason },
  MergedEvent: { commit: ({ commit }, _, { world }) => commitAt(world, commit) },
  ReviewRequestedEvent: { requestedReviewer: ({ reviewer }) => actor(reviewer) },
  ReviewRequestRemovedEvent: { requestedReviewer: ({ reviewer }) => actor(reviewer) },
  SubIssueAddedEvent: {},
  BlockedByAddedEvent: {},
  ClosedEvent: {},
  ReopenedEvent: {},
  ConvertToDraftEvent: {},
  ReadyForReviewEvent: {},
  AutoMergeEnabledEvent: {},
  AutoSquashEnabledEvent: {},
  AutoRebaseEnabledEvent: {},
  AutoMergeDisabledEvent: {},
  AddedToMergeQueueEvent: {},
};

export const timelineResolvers: Resolvers = {
  UserContentEdit,
  IssueComment,
  PullRequestReview,
  PullRequestReviewComment,
  PullRequestReviewThread,
  ...Object.fromEntries(Object.entries(eventDetails).map(([type, fields]) => [type, { ...eventFields, ...fields }])),
};
