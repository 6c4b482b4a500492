import type { GroupVerdict } from "../policy/merge-queue.ts";
import { mergedUnapproved, passes, type Verdict } from "../policy/verdict.ts";
import { onlyWaits } from "../policy/waits.ts";
import { progressLine } from "./approvers.ts";
import { gist, type Wording } from "./reasons.ts";
import { clip } from "./text.ts";
import { plainVoice } from "./voice.ts";

/** These come of who wrote a change or how the gate is set up, and call for no closer look. */
export const routineHandovers: readonly string[] = ["stranger", "human-wrote", "no-agent", "auto-merge-off"];

/** The verdict and its main reason, in one line. */
export function headline(verdict: Verdict, wording: Wording): string {
  const { outcome, stops, handovers, facts } = verdict;
  const main = stops[0]?.reason ?? handovers[0];
  if (outcome === "ignored") return "Ignored: its base is not the default branch, or in gatedBranches.";
  if (outcome === "merged") {
    const by = facts?.change.merge ? ` by ${wording.voice.text(facts.change.merge.by.login)}` : "";
    return mergedUnapproved(verdict) ? `Merged without approval,${by}.` : `Merged${by}.`;
  }
  if (main === undefined)
    return `Ready: every gate passed${facts?.change.queued ? ", and the merge queue has it" : ""}.`;
  const reason = gist(main, { ...wording, facts });
  if (outcome === "handover" && handovers.every(({ code }) => routineHandovers.includes(code))) {
    return verdict.approval
      ? "Approved: ready for a maintainer to merge."
      : `Ready for a maintainer to merge: ${reason}`;
  }
  const underWay = stops[0]?.approved && verdict.requirements[0]?.by.length && progressLine(verdict, wording.voice);
  const word = outcome === "handover" ? "Handed over" : outcome === "waiting" ? "Waiting" : "Blocked";
  return `${word}: ${underWay || reason}`;
}

/** A headline for a table that has the verdict in a column of its own. */
export function withoutVerdict(line: string): string {
  return line.replace(/^(Blocked|Waiting|Handed over|Ready[\w ]*|Ignored): /, "");
}

export interface StatusText {
  state: "success" | "pending" | "failure";
  description: string;
}

export function statusOf(verdict: Verdict, repositoryUrl: string): StatusText {
  const line = headline(verdict, { voice: plainVoice, head: verdict.head, repositoryUrl });
  const red = (verdict.outcome === "blocked" && !onlyWaits(verdict)) || mergedUnapproved(verdict);
  const green = passes(verdict) || verdict.outcome === "merged";
  return {
    state: red ? "failure" : green ? "success" : "pending",
    // GitHub refuses a description of over 140 characters, or with any beyond the Basic Multilingual Plane.
    description: clip(line.replace(/[\u{10000}-\u{10FFFF}]/gu, "\uFFFD"), 140),
  };
}

export const withdrawnStatus: StatusText = {
  state: "pending",
  description: "Waiting: the gate must look at this again.",
};

export function groupStatusOf(group: GroupVerdict): StatusText {
  switch (group.outcome) {
    case "ready":
      return { state: "success", description: "Ready: every change in this group passed every gate." };
    case "waiting":
      return { state: "pending", description: `Waiting: #${group.number} in this group has not passed.` };
    case "blocked":
      return { state: "failure", description: `Blocked: #${group.number} in this group may not merge.` };
    case "unknown":
      return { state: "failure", description: "Blocked: the changes in this merge group are unknown." };
  }
}

export const closedStatus: StatusText = { state: "pending", description: "Closed: it is judged again if it reopens." };
