import type { Act, Actor, Comment, Event, Labelling, Review, Thread } from "../../policy/change.ts";
import { actorOf, restActor } from "../actors.ts";
import type { GitHub } from "../client.ts";
import type { CommentFragment, PostFragment, ThreadFragment, TimelineItemFragment } from "../generated.ts";
import { originalQuery, type ReviewerFragment } from "../generated.ts";
import { allItems, whole } from "../pages.ts";

const plainEvents = {
  BaseRefChangedEvent: "retargeted",
  AutomaticBaseChangeSucceededEvent: "retargeted",
  ClosedEvent: "closed",
  ReopenedEvent: "reopened",
  ConvertToDraftEvent: "drafted",
  ReadyForReviewEvent: "readied",
  AutoMergeEnabledEvent: "merge-asked",
  AutoSquashEnabledEvent: "merge-asked",
  AutoRebaseEnabledEvent: "merge-asked",
  AddedToMergeQueueEvent: "merge-asked",
  AutoMergeDisabledEvent: "merge-unasked",
} as const;

type Item<Name> = Extract<TimelineItemFragment, { __typename: Name }>;
type PlainEvent = Item<keyof typeof plainEvents>;

function isPlain(node: TimelineItemFragment): node is PlainEvent {
  return node.__typename in plainEvents;
}

function actOf({ actor, createdAt }: Pick<PlainEvent, "actor" | "createdAt">): Act {
  return { by: actorOf(actor), at: Date.parse(createdAt) };
}

export function postOf({ author, createdAt, editor, lastEditedAt }: PostFragment): Act & { edit?: Act } {
  const edit = lastEditedAt === null ? undefined : actOf({ actor: editor, createdAt: lastEditedAt });
  return { ...actOf({ actor: author, createdAt }), edit };
}

export function commentOf(node: CommentFragment): Comment {
  return { type: "comment", ...postOf(node), id: Number(node.fullDatabaseId), body: node.body };
}

const reviewStates: Record<string, Review["state"]> = { APPROVED: "approved", CHANGES_REQUESTED: "changes" };

function reviewOf(
  node: Item<"PullRequestReview">,
  dismissal: Item<"ReviewDismissedEvent"> | undefined,
  hasThreads: boolean,
): Review[] {
  if (node.submittedAt === null || node.state === "PENDING") return [];
  const { by, at: draftedAt, edit } = postOf(node);
  const at = Date.parse(node.submittedAt);
  // A dismissal that cannot be traced may have hidden a request for changes.
  const untraced = node.state === "DISMISSED" && dismissal === undefined;
  const state = untraced ? "changes" : (reviewStates[dismissal?.previousReviewState ?? node.state] ?? "comment");
  const dismissed = untraced ? { by: actorOf(null), at } : dismissal && actOf(dismissal);
  const { id, body, commit } = node;
  return [
    { type: "review", id, by, at, draftedAt, edit, state, body, hasThreads, commit: commit?.oid, dismissal: dismissed },
  ];
}

type Reviewer = ReviewerFragment | null;

function reviewerOf(node: Reviewer): Actor | undefined {
  return node && "login" in node ? actorOf(node) : undefined;
}

/** Everything but the labels, whose names at the time only REST keeps. `owners` are asked as code owners now. */
export function eventsFrom(nodes: TimelineItemFragment[], threads: ThreadFragment[], owners: Reviewer[]): Event[] {
  const dismissals = new Map(
    nodes.flatMap((node) => (node.__typename === "ReviewDismissedEvent" ? [[node.review?.id, node] as const] : [])),
  );
  const threaded = new Set(
    threads.flatMap(({ opening, latest }) => [...opening.nodes, ...latest.nodes].map((c) => c?.pullRequestReview?.id)),
  );
  return nodes.flatMap((node): Event[] => {
    switch (node.__typename) {
      case "IssueComment":
        return [commentOf(node)];
      case "PullRequestReview":
        return reviewOf(node, dismissals.get(node.id), threaded.has(node.id));
      case "CommentDeletedEvent":
        return [{ type: "comment-deleted", ...actOf(node), author: actorOf(node.deletedCommentAuthor) }];
      case "RenamedTitleEvent":
        return [{ type: "retitled", ...actOf(node), from: node.previousTitle, to: node.currentTitle }];
      case "ReviewRequestedEvent":
      case "ReviewRequestRemovedEvent": {
        const of = reviewerOf(node.requestedReviewer);
        const type = node.__typename === "ReviewRequestedEvent" ? "review-requested" : "review-unrequested";
        return [
          { type, ...actOf(node), of, asCodeOwner: owners.some((owner) => reviewerOf(owner)?.login === of?.login) },
        ];
      }
      case "RemovedFromMergeQueueEvent":
        return node.reason?.toLowerCase() === "merged" ? [] : [{ type: "dequeued", ...actOf(node) }];
      default:
        return isPlain(node) ? [{ type: plainEvents[node.__typename], ...actOf(node) }] : [];
    }
  });
}

export function rewritesIn(nodes: TimelineItemFragment[]): string[] {
  return nodes
    .flatMap((node) => (node.__typename === "HeadRefForcePushedEvent" ? [node.beforeCommit, node.afterCommit] : []))
    .flatMap((commit) => commit?.oid ?? []);
}

export function threadOf({ isResolved, resolvedBy, path, opening, latest }: ThreadFragment): Thread[] {
  const posts = whole([...opening.nodes, ...latest.nodes], "a review thread").map(postOf);
  const [first] = posts;
  if (first === undefined) return [];
  return [
    {
      path,
      opening: { by: first.by, at: first.at },
      review: opening.nodes[0]?.pullRequestReview?.id,
      lastCommentAt: Math.max(...posts.map(({ at }) => at)),
      resolvedBy: isResolved ? actorOf(resolvedBy) : undefined,
      edits: posts.flatMap(({ by, edit }) => (edit === undefined ? [] : [{ author: by, edit }])),
    },
  ];
}

export type LabelEvent = Labelling & { nodeId: string };

export async function readLabelEvents({ octokit, at }: GitHub, number: number): Promise<LabelEvent[]> {
  const pages = octokit.paginate.iterator(octokit.rest.issues.listEvents, {
    ...at,
    issue_number: number,
    per_page: 100,
  });
  return (await allItems(`The events of #${number}`, pages)).flatMap((event): LabelEvent[] => {
    if (!("label" in event) || (event.event !== "labeled" && event.event !== "unlabeled")) return [];
    return [
      {
        type: event.event === "labeled" ? "labelled" : "unlabelled",
        nodeId: event.node_id,
        name: event.label.name,
        by: restActor(event.actor),
        at: Date.parse(event.created_at),
      },
    ];
  });
}

/** Joins REST's label events to GraphQL's, which say which label it was. */
export function labellings(nodes: TimelineItemFragment[], events: LabelEvent[]): Labelling[] {
  const labelIds = new Map(nodes.flatMap((node) => ("label" in node ? [[node.id, node.label.id] as const] : [])));
  const listed = new Set(events.map(({ nodeId }) => nodeId));
  if ([...labelIds.keys()].some((id) => !listed.has(id))) {
    throw new Error("GitHub's two lists of label events disagree. The next run tries again.");
  }
  return events.map(({ nodeId, ...event }) => ({ ...event, labelId: labelIds.get(nodeId) }));
}

/** Only REST says whether an App posted a comment in a person's name. */
export async function postedViaApp({ octokit, at }: GitHub, id: number): Promise<boolean> {
  return Boolean((await octokit.rest.issues.getComment({ ...at, comment_id: id })).data.performed_via_github_app);
}

/** What an edited comment first said, or null if that has been purged. Edits are listed newest first. */
export async function readOriginal(github: GitHub, id: string): Promise<string | null> {
  const { node } = await github.query(originalQuery, { id });
  const first = node?.__typename === "IssueComment" ? node.userContentEdits?.nodes[0] : undefined;
  return first?.deletedAt === null ? first.diff : null;
}
