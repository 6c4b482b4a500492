// What falls short of an objection. The change passes, but the gate leaves the merge to a human.
import type { Case } from "../case.ts";
import { type Comment, eventsOf, type Review, type ReviewRequest, sameActor } from "../change.ts";
import { readHolding } from "../comment-holds.ts";
import type { Reason } from "../finding.ts";
import { includesSpec } from "../kind.ts";
import { specsNamed } from "../naming.ts";
import { holdingIn, saidIn } from "../said.ts";
import { approvedAt, bodyAt } from "../words.ts";
import { objectionsTo } from "./all.ts";
import { giverApprovedSince, mayLift, whyItStands } from "./objection.ts";
import { postsOf } from "./posts.ts";

/** A cancel is an objection, even with nothing to withdraw. So may an edited comment have been, whatever it says now. */
function isRemark(post: Comment | Review): boolean {
  if (post.type === "review" && post.state === "approved") return false;
  if (post.type === "review" && (post.hasThreads || post.body === "")) return true;
  if (post.edit === undefined && holdingIn(post) === "release" && !post.body.trim().includes("\n")) return false;
  return post.edit !== undefined || ["remark", "cancel"].includes(saidIn(post).kind);
}

function approvedSince({ signals }: Case, time: number): boolean {
  return signals.some(({ flaw, at }) => flaw === undefined && at > time);
}

/** An untrusted writer's approval answers their own remarks. Lifting an objection answers the post that made it. */
export function remarks(facts: Case): Reason[] {
  const lifted = objectionsTo(facts).filter((objection) => whyItStands(facts, objection) === undefined);
  const answered = new Set(lifted.map(({ post }) => post));
  // An edit can put new words in, so a post dates from its last one.
  const posts = postsOf(facts).map((post) => ({ post, by: post.by, at: post.edit?.at ?? post.at }));
  const remark = posts
    .sort((a, b) => a.at - b.at)
    .findLast(({ post, by, at }) => {
      if (!facts.isWriter(by) || answered.has(post) || approvedSince(facts, at)) return false;
      return !(facts.trust(by) !== "human" && giverApprovedSince(facts, by, at)) && isRemark(post);
    });
  return remark ? [{ code: "remark", by: remark.by.login, at: remark.at }] : [];
}

/** A template can put such words in every description, so there they are a doubt and not an objection. */
function descriptionHolds(facts: Case): Reason[] {
  const { author, openedAt, body, describedAt, descriptions } = facts.change;
  const versions = descriptions ?? (describedAt === undefined ? [{ by: author, at: openedAt, body }] : []);
  const last = versions.findLast(({ by }) => facts.isWriter(by));
  const holding = last?.body === undefined ? undefined : readHolding(last.body);
  if (last === undefined || holding === undefined || holding === "release" || approvedSince(facts, last.at)) return [];
  return [{ code: "description-waits", by: last.by.login, at: last.at }];
}

function reviewRequests(facts: Case): Reason[] {
  const removals = eventsOf(facts.change, "review-unrequested");
  const isRemoved = ({ by, at, of }: ReviewRequest): boolean =>
    removals.some((it) => it.at >= at && (of && it.of ? sameActor(of, it.of) : of === it.of) && mayLift(facts, by, it));
  const request = eventsOf(facts.change, "review-requested").findLast(
    (it) => facts.isWriter(it.by) && !it.asCodeOwner && it.of?.kind !== "bot" && !isRemoved(it),
  );
  if (request === undefined || approvedSince(facts, request.at)) return [];
  return [{ code: "review-requested", by: request.by.login, of: request.of?.login, at: request.at }];
}

/** A new description matters where it names other specs, or where a merge queue would put it in the commit. */
function rewordings(facts: Case): Reason[] {
  const { change, rules, trust } = facts;
  const at = approvedAt(facts);
  if (at === undefined) return [];
  const [then, now] = [bodyAt(change, at), change.body].map((body) => specsNamed({ title: "", body }, facts));
  const sameSpecs = [...(then ?? []), ...(now ?? [])].every(
    (id) => includesSpec(then ?? [], id) && includesSpec(now ?? [], id),
  );
  const matters = !sameSpecs || (rules.queue && Object.values(rules.messages ?? {}).includes("description"));
  const edits = [...eventsOf(change, "retitled"), ...(matters ? (change.descriptions?.slice(1) ?? []) : [])];
  const edit = edits.findLast((it) => it.at >= at && trust(it.by) !== "human");
  return edit ? [{ code: "reworded", by: edit.by.login, at: edit.at }] : [];
}

export function doubtsAbout(facts: Case): Reason[] {
  return [...remarks(facts), ...descriptionHolds(facts), ...reviewRequests(facts), ...rewordings(facts)];
}

/** Whether someone's request to merge, by auto-merge or the queue, came before one of these doubts. */
export function predatesDoubt({ change }: Case, handovers: Reason[]): boolean {
  const askedAt = eventsOf(change, "merge-asked").at(-1)?.at ?? 0;
  return handovers.some((reason) => "at" in reason && reason.at >= askedAt);
}
