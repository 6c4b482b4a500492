import { mergedUnapproved, type Verdict } from "../policy/verdict.ts";
import { gist, type Wording } from "./reasons.ts";
import { clip } from "./text.ts";
import { plainVoice } from "./voice.ts";

/** The verdict and its main reason, in one line. */
export function headline(verdict: Verdict, wording: Wording): string {
  const { outcome, stops, handovers, facts } = verdict;
  const main = stops[0]?.reason ?? handovers[0];
  if (outcome === "ignored") return "Ignored: its base is not the default branch.";
  if (outcome === "merged") {
    const by = facts?.change.merge ? ` by ${wording.voice.text(facts.change.merge.by.login)}` : "";
    return mergedUnapproved(verdict) ? `Merged without approval,${by}.` : `Merged${by}.`;
  }
  if (main === undefined)
    return `Ready: every gate passed${facts?.change.queued ? ", and the merge queue has it" : ""}.`;
  const word = outcome === "handover" ? "Handed over" : outcome === "waiting" ? "Waiting" : "Blocked";
  return `${word}: ${gist(main, wording)}`;
}

/** A headline for a table that has the verdict in a column of its own. */
export function withoutVerdict(line: string): string {
  return line.replace(/^(Blocked|Waiting|Handed over|Ready|Ignored): /, "");
}

export interface StatusText {
  state: "success" | "pending" | "failure";
  description: string;
}

export function statusOf(verdict: Verdict, repositoryUrl: string): StatusText {
  const line = headline(verdict, { voice: plainVoice, head: verdict.head, repositoryUrl });
  const red = verdict.outcome === "blocked" || mergedUnapproved(verdict);
  const undecided = verdict.outcome === "waiting" || verdict.outcome === "ignored";
  return {
    state: red ? "failure" : undecided ? "pending" : "success",
    // GitHub refuses a description of over 140 characters, or with any beyond the Basic Multilingual Plane.
    description: clip(line.replace(/[\u{10000}-\u{10FFFF}]/gu, "\uFFFD"), 140),
  };
}
