import { withAutoMerge } from "./auto-merge.ts";
import { inLine } from "./branch-updates.ts";
import type { Change } from "./change.ts";
import type { Facts, Unread } from "./facts.ts";
import { blocked } from "./finding.ts";
import { judge } from "./judge.ts";
import { behindOthers } from "./merge-queue.ts";
import { amongTwins, groupByHead } from "./twins.ts";
import { bareVerdict, handedOver, stopped, type Verdict } from "./verdict.ts";

/** What is known of a change. Of one into a branch that is not gated, nothing but its name is read. */
export type Subject = Facts | Unread | Pick<Change, "number" | "head">;

function unreadVerdict(change: Unread): Verdict {
  const finding = blocked("facts", { code: "unreadable", problem: change.problem });
  return { ...stopped(bareVerdict(change, "blocked"), [finding]), outcome: change.merged ? "merged" : "blocked" };
}

function alone(subject: Subject): Verdict {
  if ("problem" in subject) return unreadVerdict(subject);
  if (!("change" in subject)) return bareVerdict(subject, "ignored");
  const { ahead, refused, change } = subject;
  const verdict = ahead ? behindOthers(judge(subject), judge(ahead)) : judge(subject);
  const stillRefused = refused?.of === "merge" && verdict.outcome === "ready" && !change.queued;
  return stillRefused ? handedOver(verdict, { code: "refused", problem: refused.problem }) : verdict;
}

/**
 * From facts to final verdicts, in the same order. Nothing else makes or alters one. Open changes that share a head
 * must be decided together.
 */
export function decide(subjects: Subject[]): Verdict[] {
  const verdicts = inLine(subjects.map(alone));
  const open = verdicts.filter(({ outcome }) => outcome !== "merged" && outcome !== "ignored");
  const shared = groupByHead(open).flatMap((twins) => withAutoMerge(amongTwins(twins)));
  const byNumber = new Map(shared.map((verdict) => [verdict.number, verdict]));
  return verdicts.map((verdict) => byNumber.get(verdict.number) ?? verdict);
}
