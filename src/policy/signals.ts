import { type Act, type Change, type Comment, erasuresIn, eventsOf, sameActor } from "./change.ts";
import type { PushLog } from "./heads.ts";
import { isApprovalLabel, labelFits, removalsAfter, vanished } from "./labels.ts";
import { type Pin, pinByName, pinByReview, pinByTime, withoutLog } from "./pins.ts";
import type { Phase } from "./rows.ts";
import { saidIn } from "./said.ts";
import type { Trust } from "./trust.ts";

/** Why a signal does not count. */
export type Flaw =
  | Extract<Pin, { flaw: string }>["flaw"]
  | "untrusted"
  | "self"
  | "via-app"
  | "edited"
  | "removed"
  | "dismissed"
  | "wrong-phase"
  | "closed"
  | "retargeted"
  | "withdrawn"
  | "tampered"
  | "must-name-head"
  | "just-pushed";

export interface Signal extends Act {
  how: "command" | "comment" | "review" | "label" | "auto-merge" | "merge";
  label?: { name: string; id?: string };
  pin?: string;
  namesHead: boolean;
  /** Someone other than its giver had pushed since the change opened. */
  afterPush: boolean;
  /** It counts, or would but for `selfApproval` or a new base. So its giver's own objections are met. */
  meant: boolean;
  flaw?: Flaw;
}

export interface Scene {
  change: Change;
  log: PushLog;
  trust: Trust;
  untrusted: boolean;
  selfApproval: boolean;
  phase?: Phase;
}

type Offer = Act & Pick<Signal, "how" | "label" | "flaw"> & { pinned: Pin };

const readingTime = 30_000;
const queueLogin = "github-merge-queue[bot]";

/** Strangers' comments approve nothing. A few short ones are read all the same, to tell them so. */
function commentsWorthReading({ change, trust }: Scene): Comment[] {
  const comments = eventsOf(change, "comment");
  return comments.filter(
    (comment, index) => trust(comment.by) === "human" || (comment.body.length < 200 && index >= comments.length - 10),
  );
}

function commentOffers(scene: Scene): Offer[] {
  return commentsWorthReading(scene).flatMap((comment): Offer[] => {
    const said = saidIn(comment);
    if (said.kind !== "approve") return [];
    const { by, at } = comment;
    const flaw = comment.edit ? "edited" : comment.viaApp === false ? undefined : "via-app";
    if (said.sha === undefined) return [{ by, at, flaw, how: "comment", pinned: pinByTime(scene.log, at) }];
    return [{ by, at, flaw, how: "command", pinned: pinByName(scene.log, scene.change.head, said.sha, at) }];
  });
}

function reviewOffers({ change, log }: Scene): Offer[] {
  return eventsOf(change, "review")
    .filter((review) => review.state === "approved")
    .map((review) => ({
      by: review.by,
      at: review.at,
      how: "review",
      flaw: review.dismissal ? "dismissed" : undefined,
      pinned: pinByReview(log, review),
    }));
}

function labelOffers({ change, log, phase }: Scene): Offer[] {
  return eventsOf(change, "labelled")
    .filter((applied) => isApprovalLabel(applied.name))
    .map((applied) => {
      const removed = vanished(change, applied) || removalsAfter(change, applied).some(({ by }) => by.kind !== "bot");
      const misfit = labelFits(applied.name, phase) ? undefined : "wrong-phase";
      return {
        by: applied.by,
        at: applied.at,
        how: "label",
        label: { name: applied.name, id: applied.labelId },
        flaw: applied.viaApp ? "via-app" : removed ? "removed" : misfit,
        pinned: pinByTime(log, applied.at),
      };
    });
}

/** GitHub credits an automatic merge to whoever asked for it, though they may have asked several heads ago. */
function mergeOffers({ change, log }: Scene): Offer[] {
  const { merge } = change;
  if (!merge?.direct) return [];
  // A request that ends in the second of the merge was ended by it.
  const ended = change.events.findLastIndex(
    ({ type, at }) => (type === "merge-unasked" || type === "dequeued") && at < merge.at,
  );
  // When auto-merge puts a change in the queue, that event bears the same person's name: the first one is theirs.
  const asked = change.events
    .slice(ended + 1)
    .find(({ type, by }) => type === "merge-asked" && (sameActor(by, merge.by) || merge.by.login === queueLogin));
  if (asked !== undefined) return [{ by: asked.by, at: asked.at, how: "auto-merge", pinned: pinByTime(log, asked.at) }];
  return [{ by: merge.by, at: merge.at, how: "merge", pinned: { pin: change.head, namesHead: true } }];
}

/** By the order of events, since a change can be reopened and closed again within GitHub's one second. */
function whileClosed({ events }: Change, time: number): boolean {
  const reopened = events.findIndex(({ type, at }) => type === "reopened" && at >= time);
  const before = events.slice(0, Math.max(reopened, 0));
  return before.findLast(({ type, at }) => ["closed", "reopened"].includes(type) && at <= time)?.type === "closed";
}

function withdrawn(change: Change, signal: Act): boolean {
  return change.events.some((event) => {
    if (event.at < signal.at || !sameActor(event.by, signal.by)) return false;
    if (event.type === "review" && event.state === "changes") return true;
    return (event.type === "comment" || event.type === "review") && saidIn(event).kind === "cancel";
  });
}

/** What someone else has erased of its giver's later words may have been a withdrawal. */
function tampered({ change, trust }: Scene, signal: Act): boolean {
  return (change.merge?.erasures ?? erasuresIn(change.events)).some(
    ({ author, by, writtenBy }) => sameActor(author, signal.by) && trust(by) !== "human" && writtenBy >= signal.at,
  );
}

function endings(scene: Scene, signal: Act): (Flaw | false)[] {
  const { change } = scene;
  return [
    whileClosed(change, signal.at) && "closed",
    eventsOf(change, "retargeted").some(({ at }) => at >= signal.at) && "retargeted",
    withdrawn(change, signal) && "withdrawn",
    tampered(scene, signal) && "tampered",
  ];
}

function weigh(scene: Scene, { pinned, flaw, ...offer }: Offer): Signal {
  const { change, log, selfApproval } = scene;
  const pushes = log.state === "unreadable" ? [] : log.pushes;
  const othersPushes = pushes.filter(
    (push) => push.at > change.openedAt && push.at <= offer.at && !sameActor(push.by, offer.by),
  );
  const signal = { ...offer, namesHead: false, ...pinned, afterPush: othersPushes.length > 0, meant: false };
  if (scene.trust(offer.by) !== "human") return { ...signal, flaw: "untrusted" };

  const own = sameActor(change.author, offer.by) || pushes.some((push) => sameActor(push.by, offer.by));
  const flaws: (Flaw | false | undefined)[] = [
    !selfApproval && own && "self",
    // The push that the log has not shown may be the giver's own.
    !selfApproval && log.state !== "whole" && withoutLog(log).flaw,
    flaw,
    // A merge cannot be taken back, even by something in its own second.
    ...(offer.how === "merge" ? [] : endings(scene, offer)),
    "flaw" in pinned && pinned.flaw,
    !signal.namesHead && scene.untrusted && "must-name-head",
    !signal.namesHead && othersPushes.some((push) => offer.at - push.at <= readingTime) && "just-pushed",
  ];
  const found = flaws.filter((each) => typeof each === "string");
  return { ...signal, flaw: found[0], meant: found.every((each) => each === "self" || each === "retargeted") };
}

/** Every signal on the change, oldest first, with its pin or its flaw. */
export function signalsIn(scene: Scene): Signal[] {
  return [...commentOffers(scene), ...reviewOffers(scene), ...labelOffers(scene), ...mergeOffers(scene)]
    .sort((a, b) => a.at - b.at)
    .map((offer) => weigh(scene, offer));
}
