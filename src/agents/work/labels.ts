// What a label on an issue means to the queue.
import { attentions } from "./operations.ts";

/** Labels that say "not now" or "no". */
export const parkingLabels: readonly string[] = [
  ...["someday", "hold", "needs-human", "kata:linking"],
  ...["wontfix", "invalid", "duplicate", "spam", "question"],
];

/** Kata applies its own labels with whatever token it is given, so they are nobody's decision. The rest is triage. */
const undecided = [
  ...[...attentions, "kata", ...parkingLabels, "won ?t (fix|do)", "not planned"],
  ...["needs?", "needed", "required", "awaiting", "waiting", "pending", "more ?info\\w*", "no response", "incomplete"],
  ...["needs?(info|repro|triage)\\w*", "triage(?! accepted)", "untriaged", "unconfirmed"],
  ...["(can ?no?t|can t|not|no|unable to) repro\\w*", "blocked", "stale", "stalled", "inactive"],
];
const undecidedWord = new RegExp(`\\b(${undecided.join("|").replace(/[-:]/g, " ")})\\b`);

/** Whether a trusted human who applies it says that the work is wanted. It goes by words, as in `status: needs_info`. */
export function endorses(label: string): boolean {
  return !undecidedWord.test(label.toLowerCase().replace(/[^a-z\d]+/g, " "));
}
