// Objections that a writer makes in a comment, a review or a thread.
import type { Case } from "../case.ts";
import { type Act, type Actor, type Comment, eventsOf, type Review } from "../change.ts";
import { holdingIn } from "../said.ts";
import { giverApprovedSince, mayLift, namedHeadSince, type Objection } from "./objection.ts";

export function postsOf({ change }: Pick<Case, "change">): (Comment | Review)[] {
  return change.events.filter((event) => event.type === "comment" || event.type === "review");
}

const answered = { answered: true } as const;

export function reviewObjections(facts: Case): Objection[] {
  const requests = eventsOf(facts.change, "review").filter(
    ({ state, by }) => state === "changes" && facts.isWriter(by),
  );
  return requests.map((post) => {
    const { by: giver, at, dismissal } = post;
    const dismissed = dismissal && (mayLift(facts, giver, dismissal) || namedHeadSince(facts, giver, dismissal.at));
    const inPlace = { code: "changes-requested", by: giver.login, dismissedBy: dismissal?.by.login } as const;
    return { giver, post, state: dismissed || giverApprovedSince(facts, giver, at) ? answered : { inPlace } };
  });
}

export function threadObjections({ change, isWriter }: Case): Objection[] {
  const reviews = eventsOf(change, "review");
  return change.threads
    .filter(({ opening }) => isWriter(opening.by))
    .map(({ opening: { by: giver }, review, resolvedBy, lastCommentAt, path }) => ({
      giver,
      post: reviews.find(({ id }) => id === review),
      // GitHub does not say when a thread was resolved.
      state: resolvedBy
        ? { cleared: [{ by: resolvedBy, at: lastCommentAt }], what: "thread" }
        : { inPlace: { code: "open-thread", by: giver.login, path } },
    }));
}

/** An edit can put the words in, so a hold dates from its last edit, and an edited release counts for nothing. */
export function holdObjections(facts: Case): Objection[] {
  const posts = postsOf(facts).filter(({ by }) => facts.isWriter(by));
  const releases = posts.filter((post) => post.edit === undefined && holdingIn(post) === "release");
  return posts.flatMap((post): Objection[] => {
    const holding = holdingIn(post);
    if (holding !== "hold" && holding !== "wait") return [];
    const { by: giver } = post;
    const since = post.edit?.at ?? post.at;
    const lifts = (act: Act & { viaApp?: boolean }): boolean => act.at > since && mayLift(facts, giver, act);
    const lifted =
      releases.some((release) =>
        lifts({ ...release, viaApp: release.type === "comment" && release.viaApp !== false }),
      ) ||
      (post.type === "review" && post.dismissal !== undefined && lifts(post.dismissal)) ||
      (holding === "wait" && giverApprovedSince(facts, giver, since));
    const inPlace = { code: holding === "hold" ? "hold-comment" : "asked-to-wait", by: giver.login } as const;
    return [{ giver, post, state: lifted ? answered : { inPlace } }];
  });
}

/** Whatever was edited or deleted may have been an objection. */
export function erasedObjections(facts: Case): Objection[] {
  const { change, isWriter } = facts;
  const erased = (what: "edit" | "deletion", giver: Actor, act: Act | undefined): Objection[] =>
    act !== undefined && isWriter(giver) ? [{ giver, state: { cleared: [act], what } }] : [];
  return [
    ...postsOf(facts).flatMap(({ by, edit }) => erased("edit", by, edit)),
    ...change.threads.flatMap(({ edits }) => edits.flatMap(({ author, edit }) => erased("edit", author, edit))),
    ...eventsOf(change, "comment-deleted").flatMap((deletion) => erased("deletion", deletion.author, deletion)),
  ];
}
