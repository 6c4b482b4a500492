import type { Case } from "../policy/case.ts";
import type { Event } from "../policy/change.ts";
import type { Delegation } from "../policy/delegations.ts";
import { labelFor } from "../policy/labels.ts";
import { saidIn } from "../policy/said.ts";
import type { Flaw, Signal } from "../policy/signals.ts";
import type { Wording } from "./reasons.ts";
import { short, type Voice } from "./voice.ts";

const flaws: Record<Flaw, string> = {
  untrusted: "it is not from a trusted human",
  self: "authors and pushers may not approve their own change here",
  "not-accepted": "this repository does not take approvals in that way",
  "via-app": "an App gave it in their name",
  edited: "the comment was edited",
  removed: "the label was removed",
  dismissed: "the review was dismissed",
  "wrong-phase": "the label is for another phase",
  closed: "the change was closed at the time",
  "closed-since": "a trusted human has closed the change since",
  retargeted: "the base branch has changed since",
  withdrawn: "it was withdrawn",
  tampered: "someone else has edited or deleted a comment of theirs, which may have withdrawn it",
  "must-name-head": "on an untrusted change, an approval must name the head",
  "just-pushed": "someone else had pushed in the 90 seconds before",
  "no-log":
    "without a whole push log, approve the head's full SHA; if `selfApproval` is false, two trusted humans must",
  "lagging-log": "the push log has not caught up",
  "no-such-head": "it does not name exactly one of this change's heads",
  "moved-under-review": "the head moved while it was being reviewed",
};

export function manner(signal: Signal | Delegation, { code }: Voice): string {
  if ("label" in signal && signal.label !== undefined) return `label ${code(signal.label.name)}`;
  return signal.how === "command" ? code("/approve") : signal.how;
}

export function whyNot({ flaw }: Signal, { kind }: Case, { code }: Voice): string | undefined {
  if (flaw === undefined) return undefined;
  return flaw === "wrong-phase" ? `${flaws[flaw]}; this needs ${code(labelFor(kind.highestPhase))}` : flaws[flaw];
}

export function approvalNote(approval: Signal | Delegation, { voice, head }: Wording): string {
  const who = voice.text("agent" in approval ? approval.agent : approval.by.login);
  const pin = approval.pin ?? head;
  const carried = pin === head ? "" : ` The approval was re-verified for ${short(head)}, which changes the same bytes.`;
  return `${who} approved ${short(pin)} by ${manner(approval, voice)}.${carried}`;
}

/** Approving words in the body of a review that only comments are one too. */
function isNearMiss(event: Event): boolean {
  if (event.type !== "comment" && !(event.type === "review" && event.state === "comment")) return false;
  const said = saidIn(event);
  return said.kind === "remark" ? said.nearMiss : said.kind === "approve" && !said.command && event.type === "review";
}

/** For people who believe that they have approved: the latest signals that do not count, and a near miss. */
export function hints(facts: Case, { voice, head }: Wording): string[] {
  const lines = facts.signals
    .filter(({ flaw }) => flaw !== undefined && !["removed", "withdrawn", "dismissed"].includes(flaw))
    .map((signal) => {
      const reason = whyNot(signal, facts, voice);
      return `The ${manner(signal, voice)} from ${voice.text(signal.by.login)} does not count: ${reason}.`;
    });
  if (facts.isApproved) {
    lines.push("That is not enough here: it takes an approval that names the head, as a review does.");
  }
  const remark = facts.change.events.findLast(
    (event) => (event.type === "comment" || event.type === "review") && facts.trust(event.by) === "human",
  );
  if (remark !== undefined && isNearMiss(remark)) {
    const command = `To approve, write ${voice.code(`/approve ${head}`)} in a comment of its own.`;
    const how = facts.policy.approvalSignals.includes("command") ? ` ${command}` : "";
    lines.push(`The ${remark.type} from ${voice.text(remark.by.login)} was not read as an approval.${how}`);
  }
  return [...new Set(lines)].slice(-3);
}
