import {
  type Act,
  type Actor,
  type Change,
  type Comment,
  erasuresIn,
  eventsOf,
  type Review,
  sameActor,
} from "./change.ts";
import { closedByHumanSince } from "./closings.ts";
import type { PushLog } from "./heads.ts";
import { isApprovalLabel, labelFits, removalsAfter, vanished } from "./labels.ts";
import { type Pin, pinByName, pinByReview, pinByTime, withoutLog } from "./pins.ts";
import { terminalOf } from "./records.ts";
import type { Phase } from "./rows.ts";
import { saidIn } from "./said.ts";
import type { Trust } from "./trust.ts";

/** Why a signal does not count. */
export type Flaw =
  | Extract<Pin, { flaw: string }>["flaw"]
  | "untrusted"
  | "self"
  | "not-accepted"
  | "via-app"
  | "edited"
  | "removed"
  | "dismissed"
  | "wrong-phase"
  | "closed"
  | "closed-since"
  | "retargeted"
  | "withdrawn"
  | "tampered"
  | "must-name-head"
  | "just-pushed";

export interface Signal extends Act {
  how: "command" | "comment" | "review" | "label" | "auto-merge" | "merge";
  label?: { name: string; id?: string };
  noTerminal?: true;
  pin?: string;
  namesHead: boolean;
  /** Someone other than its giver had pushed since the change opened. */
  afterPush: boolean;
  /** It counts, or would but for trust, the settings or a new base. So its giver's own objections are met. */
  meant: boolean;
  flaw?: Flaw;
}

export interface Scene {
  change: Change;
  log: PushLog;
  trust: Trust;
  isWriter(actor: Actor): boolean;
  authors: Actor[];
  untrusted: boolean;
  selfApproval: boolean;
  /** The ways of approving that count. A merge always does. */
  accepted: readonly Signal["how"][];
  phase?: Phase;
}

type Offer = Act & Pick<Signal, "how" | "label" | "noTerminal" | "flaw"> & { pinned: Pin };

const readingTime = 90_000;
const queueLogin = "github-merge-queue[bot]";

/** Strangers' comments approve nothing. A few short ones are read all the same, to tell them so. */
function commentsWorthReading({ change, isWriter }: Scene): Comment[] {
  const comments = eventsOf(change, "comment");
  return comments.filter(
    (comment, index) => isWriter(comment.by) || (comment.body.length < 200 && index >= comments.length - 10),
  );
}

function commentOffers(scene: Scene): Offer[] {
  return commentsWorthReading(scene).flatMap((comment): Offer[] => {
    const said = saidIn(comment);
    if (said.kind !== "approve") return [];
    const { by, at } = comment;
    const flaw = comment.edit ? "edited" : comment.viaApp === false ? undefined : "via-app";
    if (said.sha === undefined) return [{ by, at, flaw, how: "comment", pinned: pinByTime(scene.log, at) }];
    const pinned = pinByName(scene.log, scene.change.head, said.sha, at);
    return [{ by, at, flaw, how: "command", pinned, ...terminalOf(comment) }];
  });
}

/** A command in a review's body counts as it does in a comment. Approving words there do not. */
function commandIn({ change, log, isWriter }: Scene, review: Review): Offer[] {
  const said = isWriter(review.by) ? saidIn(review) : undefined;
  if (said?.kind !== "approve" || !said.command) return [];
  const { by, at } = review;
  const flaw = review.dismissal ? "dismissed" : review.edit ? "edited" : undefined;
  if (said.sha !== undefined)
    return [{ by, at, flaw, how: "command", pinned: pinByName(log, change.head, said.sha, at) }];
  const pinned = pinByReview(log, review);
  return review.state === "approved"
    ? []
    : [{ by, at, flaw, how: "comment", pinned: "pin" in pinned ? { ...pinned, namesHead: false } : pinned }];
}

function reviewOffers(scene: Scene): Offer[] {
  return eventsOf(scene.change, "review").flatMap((review): Offer[] => {
    const { by, at, state, dismissal } = review;
    const flaw = dismissal ? "dismissed" : undefined;
    const own: Offer[] =
      state === "approved" ? [{ by, at, flaw, how: "review", pinned: pinByReview(scene.log, review) }] : [];
    return [...own, ...commandIn(scene, review)];
  });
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
        flaw: removed ? "removed" : misfit,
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
    closedByHumanSince(change, scene.trust, signal.at) && "closed-since",
    eventsOf(change, "retargeted").some(({ at }) => at >= signal.at) && "retargeted",
    withdrawn(change, signal) && "withdrawn",
    tampered(scene, signal) && "tampered",
  ];
}

/** The signal, with every flaw that it has. */
function weigh(scene: Scene, { pinned, flaw, ...offer }: Offer): Omit<Signal, "flaw" | "meant"> & { flaws: Flaw[] } {
  const { change, log, selfApproval } = scene;
  const pushes = log.state === "unreadable" ? [] : log.pushes;
  const othersPushes = pushes.filter(
    (push) => push.at > change.openedAt && push.at <= offer.at && !sameActor(push.by, offer.by),
  );
  const pin = "pin" in pinned ? pinned : { namesHead: false };
  const signal = { ...offer, ...pin, afterPush: othersPushes.length > 0 };
  const trusted = scene.trust(offer.by) === "human";
  if (!trusted && !scene.isWriter(offer.by)) return { ...signal, flaws: ["untrusted"] };

  const flaws: (Flaw | false | undefined)[] = [
    !trusted && "untrusted",
    !selfApproval && scene.authors.some((author) => sameActor(author, offer.by)) && "self",
    // The push that the log has not shown may be the giver's own.
    !selfApproval && log.state !== "whole" && withoutLog(log).flaw,
    flaw,
    !offer.how.endsWith("merge") && !scene.accepted.includes(offer.how) && "not-accepted",
    // A merge cannot be taken back, even by something in its own second.
    ...(offer.how === "merge" ? [] : endings(scene, offer)),
    "flaw" in pinned && pinned.flaw,
    !signal.namesHead && scene.untrusted && "must-name-head",
    !signal.namesHead && othersPushes.some((push) => offer.at - push.at <= readingTime) && "just-pushed",
  ];
  return { ...signal, flaws: flaws.filter((each) => typeof each === "string") };
}

const harmless: Flaw[] = ["untrusted", "self", "not-accepted", "retargeted"];

/** Every signal on the change, oldest first, with its pin or its flaw. */
export function signalsIn(scene: Scene): Signal[] {
  const weighed = [...commentOffers(scene), ...reviewOffers(scene), ...labelOffers(scene), ...mergeOffers(scene)]
    .sort((a, b) => a.at - b.at)
    .map((offer) => weigh(scene, offer));
  // Where the log cannot be read, anyone may be an author.
  const byAuthors = weighed.filter(
    ({ flaws, pin }) => pin !== undefined && ["self", "no-log", "self,no-log"].includes(flaws.join()),
  );
  return weighed.map((each) => {
    const { flaws, ...signal } = each;
    // When two of its authors approve one head, each has read the other's part.
    const joint =
      byAuthors.includes(each) && byAuthors.some(({ by, pin }) => pin === each.pin && !sameActor(by, each.by));
    return {
      ...signal,
      flaw: joint ? undefined : flaws[0],
      meant: scene.isWriter(each.by) && flaws.every((it) => harmless.includes(it)),
    };
  });
}
