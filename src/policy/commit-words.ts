// What the gate's merge commit says. GitHub's own wording could hold words that changed after the approval.
import type { Case } from "./case.ts";
import { mergeMethod } from "./contents.ts";
import { approvedAt, bodyAt } from "./words.ts";

export interface CommitWords {
  title?: string;
  message?: string;
}

/** Empty where GitHub's wording holds only what was approved. A change that was retitled is handed over instead. */
export function commitWords(facts: Case): CommitWords {
  const { change, rules, approvals, messages } = facts;
  const at = approvedAt(facts);
  const method = mergeMethod(facts);
  const source = rules.messages?.[method];
  if (at === undefined) return {};
  const carried = approvals.some(({ pin }) => pin === change.head) ? undefined : approvals.at(-1)?.pin;
  // GitHub can take a squash's title from its only commit.
  const title = carried && method === "squash" ? `${change.title} (#${change.number})` : undefined;
  if (source === "description" && (change.describedAt ?? 0) >= at) return { title, message: bodyAt(change, at) ?? "" };
  const approved = source === "commits" && carried ? (messages?.get(carried) ?? []) : undefined;
  return { title, message: approved?.map((message) => `* ${message}`).join("\n\n") };
}
