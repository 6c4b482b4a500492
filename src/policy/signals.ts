import { type Act, type Change, type Comment, eventsOf, sameActor } from "./change.ts";
import type { PushLog } from "./heads.ts";
import { isApprovalLabel, labelFits, removalsAfter, vanished } from "./labels.ts";
import { type Pin, pinByName, pinByReview, pinByTime } from "./pins.ts";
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
  | "must-name-head"
  | "just-pushed";

export interface Signal extends Act {
  how: "command" | "comment" | "review" | "label" | "auto-merge" | "merge";
  label?: { name: string; id?: string };
  pin?: string;
  namesHead: boolean;
  /** Someone other than its giver had pushed since the change opened. */
  afterPush: boolean;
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
  const last = change.events.findLast(({ type }) => ["merge-asked", "merge-unasked", "dequeued"].includes(type));
  if (last?.type !== "merge-asked" || !(sameActor(last.by, merge.by) || merge.by.login === queueLogin)) {
    return [{ by: merge.by, at: merge.at, how: "merge", pinned: { pin: change.head, namesHead: true } }];
  }
  // When auto-merge puts a change in the queue, that event bears the same person's name: the first one is theirs.
  const cancelled = change.events.findLastIndex(({ type }) => type === "merge-unasked" || type === "dequeued");
  const asked = change.events.slice(cancelled + 1).find(({ type }) => type === "merge-asked") ?? last;
  return [{ by: asked.by, at: asked.at, how: "auto-merge", pinned: pinByTime(log, asked.at) }];
}

function whileClosed(change: Change, at: number): boolean {
  return eventsOf(change, "reopened").some((reopened) => {
    const closed = eventsOf(change, "closed").findLast((event) => event.at <= reopened.at);
    return closed !== undefined && closed.at <= at && at <= reopened.at;
  });
}

function withdrawn(change: Change, signal: Act): boolean {
  return change.events.some((event) => {
    if (event.at < signal.at || !sameActor(event.by, signal.by)) return false;
    if (event.type === "review" && event.state === "changes") return true;
    return (event.type === "comment" || event.type === "review") && saidIn(event).kind === "cancel";
  });
}

function weigh(scene: Scene, { pinned, flaw, ...offer }: Offer): Signal {
  const { change, log } = scene;
  const pushes = log.state === "unreadable" ? [] : log.pushes;
  const othersPushes = pushes.filter(
    (push) => push.at > change.openedAt && push.at <= offer.at && !sameActor(push.by, offer.by),
  );
  const signal = { ...offer, namesHead: false, ...pinned, afterPush: othersPushes.length > 0 };
  const flawed = (found: Flaw): Signal => ({ ...signal, flaw: found });

  if (scene.trust(offer.by) !== "human") return flawed("untrusted");
  const own = sameActor(change.author, offer.by) || pushes.some((push) => sameActor(push.by, offer.by));
  if (own && !scene.selfApproval) return flawed("self");
  if (log.state === "unreadable" && !scene.selfApproval) return flawed("no-log");
  if (flaw !== undefined) return flawed(flaw);
  if (whileClosed(change, offer.at)) return flawed("closed");
  if (eventsOf(change, "retargeted").some((event) => event.at >= offer.at)) return flawed("retargeted");
  if (withdrawn(change, offer)) return flawed("withdrawn");
  if ("flaw" in pinned || pinned.namesHead) return signal;
  if (scene.untrusted) return flawed("must-name-head");
  return othersPushes.some((push) => offer.at - push.at <= readingTime) ? flawed("just-pushed") : signal;
}

/** Every signal on the change, oldest first, with its pin or its flaw. */
export function signalsIn(scene: Scene): Signal[] {
  return [...commentOffers(scene), ...reviewOffers(scene), ...labelOffers(scene), ...mergeOffers(scene)]
    .sort((a, b) => a.at - b.at)
    .map((offer) => weigh(scene, offer));
}
