import { account, act, type By } from "./accounts.ts";
import { nthHead } from "./changes.ts";
import { second } from "./clock.ts";
import { contentOf } from "./comparisons.ts";
import { announce } from "./happenings.ts";
import { addEvent, append, change } from "./issues.ts";
import { runAutoMerges } from "./merging.ts";
import { found } from "./refusal.ts";
import { reviewsOf } from "./rules.ts";
import type { Account, Change, Review, State, Thread, ThreadComment } from "./state.ts";

export interface NewReview extends By {
  state?: "approved" | "changes" | "comment";
  body?: string;
  /** The head that it was written on, counting from 1. Its draft then dates from when that was the head. */
  head?: number;
}

const reviewStates = { approved: "APPROVED", changes: "CHANGES_REQUESTED", comment: "COMMENTED" } as const;

export function review(state: State, number: number, options: NewReview = {}): Review {
  const [target, submission] = [change(state, number), act(state, options)];
  const { head = target.heads.length, body = "" } = options;
  const [written, next] = target.heads.slice(head - 1);
  const submitted = append<Review>(target, {
    type: "PullRequestReview",
    ...submission,
    change: target,
    state: reviewStates[options.state ?? "approved"],
    body,
    versions: [],
    commit: nthHead(state, number, head),
    draftedAt: written && next ? Math.max(written.at, next.at - second) : submission.at,
  });
  announce(state, { kind: "posted", by: submitted.by, post: submitted, body });
  runAutoMerges(state);
  return submitted;
}

/** The commit that GitHub reports for a review, which can drift to a later head. */
export function reportedCommit(state: State, { change: target, commit }: Review): string {
  return state.faults.has("review-drift") ? target.head : commit;
}

/** Dismisses the latest review by `of` that approves or requests changes. */
export function dismiss(state: State, number: number, { of = "ada", ...who }: By & { of?: string } = {}): void {
  const [target, author] = [change(state, number), account(state, of)];
  const latest = reviewsOf(target).findLast(
    (candidate) => candidate.by === author && ["APPROVED", "CHANGES_REQUESTED"].includes(candidate.state),
  );
  const dismissed = found(latest, `${of} has no review on #${number} that can be dismissed.`);
  addEvent(state, target, who, { type: "ReviewDismissedEvent", review: dismissed, previousState: dismissed.state });
  dismissed.state = "DISMISSED";
  runAutoMerges(state);
}

function latestThread(state: State, number: number): Thread {
  return found(change(state, number).threads.at(-1), `#${number} has no review thread.`);
}

/** Comments in the latest thread. GitHub wraps each such comment in a review with no body. */
export function reply(state: State, number: number, options: By & { body?: string } = {}): void {
  const { by, via, body = "What about this line?" } = options;
  const { comments } = latestThread(state, number);
  const wrapper = review(state, number, { by, via, state: "comment" });
  const post: ThreadComment = {
    type: "PullRequestReviewComment",
    ...act(state, options),
    body,
    versions: [],
    review: wrapper,
  };
  comments.push(post);
  announce(state, { kind: "posted", by: post.by, post, body });
}

export function thread(state: State, number: number, options: By & { body?: string; path?: string } = {}): Thread {
  const target = change(state, number);
  const path = options.path ?? contentOf(state, target).files[0]?.path ?? "README.md";
  const opened: Thread = { id: state.nextId(), path, comments: [] };
  target.threads.push(opened);
  reply(state, number, options);
  return opened;
}

/** Resolves the latest thread, or with `undo` opens it again. Neither leaves an event or a time. */
export function resolve(state: State, number: number, { by = "ada", undo }: By & { undo?: boolean } = {}): void {
  latestThread(state, number).resolvedBy = undo ? undefined : account(state, by);
  runAutoMerges(state);
}

export function requestReview(
  state: State,
  number: number,
  { of, removed = false, asCodeOwner = false, ...who }: By & { of: string; removed?: boolean; asCodeOwner?: boolean },
): void {
  const type = removed ? "ReviewRequestRemovedEvent" : "ReviewRequestedEvent";
  addEvent(state, change(state, number), who, { type, reviewer: account(state, of), asCodeOwner });
}

/** A review by whoever was asked ends the request. */
export function openRequests({ timeline }: Change): { reviewer: Account; asCodeOwner: boolean }[] {
  const requests = new Map<Account, { reviewer: Account; asCodeOwner: boolean }>();
  for (const item of timeline) {
    if (item.type === "ReviewRequestedEvent") requests.set(item.reviewer, item);
    if (item.type === "ReviewRequestRemovedEvent") requests.delete(item.reviewer);
    if (item.type === "PullRequestReview") requests.delete(item.by);
  }
  return [...requests.values()];
}
