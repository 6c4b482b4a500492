import type { Case } from "../case.ts";
import { type Act, type Actor, eventsOf, sameActor } from "../change.ts";
import { blocked, type Finding, type Reason } from "../finding.ts";
import { holdLabel, removalsAfter, vanished } from "../labels.ts";

/** Where someone else has undone a human's objection, only an approval that names the head and comes later lifts it. */
function unlessLifted({ approvals, repair }: Case, since: number, reason: Reason): Reason[] {
  return [...approvals, repair].some((signal) => signal?.how === "command" && signal.at > since) ? [] : [reason];
}

function labelHolds(facts: Case): Reason[] {
  const { change, trust } = facts;
  const applications = eventsOf(change, "labelled").filter(({ name }) => name.toLowerCase() === holdLabel);
  const last = applications.at(-1);
  const stillOn = applications.some((on) => removalsAfter(change, on).length === 0 && !vanished(change, on));
  if (stillOn || change.labels.some(({ name }) => name.toLowerCase() === holdLabel)) {
    return [{ code: "hold-label", by: last?.by.login }];
  }
  const human = applications.findLast(({ by }) => trust(by) === "human");
  if (human === undefined) return [];
  const removals = applications.slice(applications.indexOf(human)).flatMap((on) => removalsAfter(change, on));
  if (removals.some(({ by, viaApp }) => trust(by) === "human" && !viaApp)) return [];
  const removal = removals.at(-1);
  const reason = { code: "overridden", what: "label", of: human.by.login, by: removal?.by.login } as const;
  return unlessLifted(facts, (removal ?? human).at, reason);
}

function threadHolds(facts: Case): Reason[] {
  const { change, trust } = facts;
  return change.threads.flatMap(({ opening, resolvedBy, lastCommentAt, path }): Reason[] => {
    if (trust(opening.by) !== "human") return [];
    if (resolvedBy === undefined) return [{ code: "open-thread", by: opening.by.login, path }];
    if (trust(resolvedBy) === "human") return [];
    const reason = { code: "overridden", what: "thread", of: opening.by.login, by: resolvedBy.login } as const;
    return unlessLifted(facts, lastCommentAt, reason);
  });
}

function reviewHolds(facts: Case): Reason[] {
  const { change, trust, signals, repair } = facts;
  return eventsOf(change, "review").flatMap(({ state, by, at, dismissal }): Reason[] => {
    if (state !== "changes" || trust(by) !== "human") return [];
    const approvedSince = [...signals, ...(repair ? [repair] : [])].some(
      (signal) => sameActor(signal.by, by) && signal.at > at && signal.meant,
    );
    if (approvedSince || (dismissal !== undefined && trust(dismissal.by) === "human")) return [];
    const reason = { code: "changes-requested", by: by.login, dismissedBy: dismissal?.by.login } as const;
    return dismissal === undefined ? [reason] : unlessLifted(facts, dismissal.at, reason);
  });
}

function tamperingHolds(facts: Case): Reason[] {
  const { change, trust } = facts;
  const tampered = (what: "edit" | "deletion", author: Actor, act: Act | undefined): Reason[] => {
    if (act === undefined || trust(author) !== "human" || trust(act.by) === "human") return [];
    return unlessLifted(facts, act.at, { code: "overridden", what, of: author.login, by: act.by.login });
  };
  const posts = [...eventsOf(change, "comment"), ...eventsOf(change, "review")];
  return [
    ...posts.flatMap(({ by, edit }) => tampered("edit", by, edit)),
    ...change.threads.flatMap(({ edits }) => edits.flatMap(({ author, edit }) => tampered("edit", author, edit))),
    ...eventsOf(change, "comment-deleted").flatMap((deletion) => tampered("deletion", deletion.author, deletion)),
  ];
}

export function holdGate(facts: Case): Finding[] {
  const draft: Reason[] = facts.change.draft ? [{ code: "draft" }] : [];
  return [...draft, ...labelHolds(facts), ...reviewHolds(facts), ...threadHolds(facts), ...tamperingHolds(facts)].map(
    (reason) => blocked("hold", reason),
  );
}
