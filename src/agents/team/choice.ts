// Which turn an issue needs next, and whose it is. It reads nothing.
import type { Case } from "../../policy/case.ts";
import { planAgent, retentionAgent, teamRecords } from "../../policy/delegations.ts";
import type { Finding, Reason } from "../../policy/finding.ts";
import { panelsFor, tally } from "../../policy/panels.ts";
import { stopsFor, type Verdict } from "../../policy/verdict.ts";
import { why } from "../../report/reasons.ts";
import { code } from "../../report/text.ts";
import { counted, markdownVoice } from "../../report/voice.ts";
import type { Entry } from "./logbook.ts";
import { type Agent, agentList, ownName } from "./roster.ts";
import type { Heard } from "./summons.ts";
import type { TurnKind } from "./turn.ts";

export const mostUnheardTurns = 3;

export interface Situation {
  agents: Agent[];
  turnsPerDay: number;
  repositoryUrl: string;
  /** This turns, oldest first. */
  past: Entry[];
  heard: Heard;
  /** Whom a teammate or a routine has asked. Absent: anyone. */
  asked?: string[];
  change?: { owner: string; verdict: Verdict; facts: Case; implementing: boolean };
  /** What became of the last change, if it is no longer open. */
  earlier?: "rejected" | "finished";
}

export interface Seat {
  agent: Agent;
  panel?: string;
}

export type Choice =
  | { kind: Exclude<TurnKind, "review">; among: Agent[]; called: boolean }
  | { kind: "review"; seats: Seat[]; chair: string; called: boolean }
  | {
      kind: "ask";
      message: string;
      called: boolean /** What a reply resumes, if not an author's turn. */;
      resumes?: "review";
    };

/** The gate lets `staff-engineer`'s panel approve a plan, so that name is never put to a review of its own work. */
function panelFor({ agents, turnsPerDay, past, change }: Situation, facts: Case, called: boolean): Choice | undefined {
  const models = agents.filter(({ takes }) => takes !== "fixes");
  const authors = [change?.owner, ...past.flatMap((turn) => (turn.kind === "review" ? [] : turn.agents))];
  const others = models.filter(({ name }) => !authors.includes(name));
  const named = (name: string): Agent | undefined => others.find((agent) => agent.name === name);
  const seats = Object.entries(panelsFor(facts.kind.highestPhase, facts.policy)).flatMap(([panel, size]) => {
    const agent = (panel === "product" && named(retentionAgent)) || named(planAgent) || others[0] || models[0];
    return agent ? Array.from({ length: size }, () => ({ agent, panel })) : [];
  });
  const ask = (message: string): Choice => ({ kind: "ask", message, called, resumes: "review" });
  if (seats.length === 0) return ask("The team has no agent that could review this.");
  // A limit of 0 is a pause, which someone has chosen.
  if (turnsPerDay > 0 && seats.length > turnsPerDay) {
    if (facts.approvals.length > 0) return undefined;
    return ask(
      `The panel on #${facts.change.number} has ${seats.length} reviewers, and a day has only ${counted(turnsPerDay, "turn")}. Raise \`turnsPerDay\` in \`.kata/team.yml\`, narrow \`reviewPanel\`, or review the change yourself.`,
    );
  }
  return { kind: "review", seats, chair: named(planAgent) ? planAgent : ownName, called };
}

function needOf(
  situation: Situation,
  { verdict, facts, implementing }: NonNullable<Situation["change"]>,
): TurnKind | undefined {
  const { agents, past } = situation;
  const { head } = facts.change;
  const tried = (kind: TurnKind): boolean => past.some((turn) => turn.kind === kind && turn.head === head);
  const record = teamRecords(facts.change, facts.trust, "panel").at(-1)?.record;
  const reviewed = record?.head === head && Object.keys(record.reviewers).length > 0;
  const approved = facts.approvals.length > 0;
  const needs: [TurnKind, unknown][] = [
    ["conflict", stopsFor(verdict, "conflict")],
    [
      "fix",
      agents.some(({ takes }) => takes === "fixes") && !verdict.approval && !past.some(({ pushed }) => pushed === head),
    ],
    ["checks", stopsFor(verdict, "checks-failed")],
    ["findings", reviewed && !approved && tally(record, facts.kind.highestPhase, facts.policy).blocking.length > 0],
    ["review", !reviewed && (record || implementing || facts.kind.highestPhase || facts.kind.implemented.length > 0)],
  ];
  return needs.find(([kind, needed]) => needed && !tried(kind))?.[0];
}

/** The next reading may get past these. */
const readFaults: Reason["code"][] = ["unreadable", "people-unknown", "log-unreadable", "record-unavailable"];

/** The gate asks for an approval that would lift a stop, and a hold is a human's own. */
function reachesNobody({ state, gate, reason, approved }: Finding): boolean {
  const told = gate === "hold" ? reason.code !== "draft" : approved === "passes" && gate !== "retention";
  return state === "blocked" && !told && !readFaults.includes(reason.code);
}

/** For a change that no turn is due for. The question parks its issue, so it is not repeated while it stands. */
function askIfStopped(
  { repositoryUrl }: Situation,
  { number, head, stops }: Verdict,
  called: boolean,
): Choice | undefined {
  const wording = { voice: markdownVoice, head, repositoryUrl };
  const reasons = stops.filter(reachesNobody).map(({ reason }) => `- ${why(reason, wording)}`);
  if (reasons.length === 0) return undefined;
  const message = `#${number} is stopped, and no turn is due for it:\n\n${reasons.join("\n")}\n\nPut that right or close it, or tell its agent what to do.`;
  return { kind: "ask", message, called };
}

export function choose(situation: Situation): Choice | undefined {
  const { agents, past, heard, asked, change, earlier } = situation;
  const last = past.at(-1);
  if (last && last.outcome === undefined) return undefined;
  const written = past.filter(({ kind, agents }) => kind !== "review" && kind !== "fix" && agents.length > 0);
  // A turn whose patch was dropped has answered nobody.
  const since = written.findLast(({ outcome }) => outcome !== "overtaken")?.at ?? 0;
  const answered = last?.outcome === "needs-human" && heard.at > (last.ended ?? 0);
  if (last?.outcome === "needs-human" && !answered) return undefined;
  if (heard.miscall && heard.miscall.at > (last?.at ?? 0)) {
    const message = `No agent is called ${code(heard.miscall.name)}. ${agentList(situation)} Address one of them.`;
    return { kind: "ask", message, called: true };
  }
  const addressed = heard.call !== undefined && heard.call.at > Math.max(since, last?.kind === "fix" ? last.at : 0);
  const called = answered || addressed;
  const named = (...names: (string | undefined)[]): Agent[] => agents.filter(({ name }) => names.includes(name));

  let kind: TurnKind | undefined = "start";
  let among: Agent[];
  if (change) {
    const { approvals } = change.facts;
    // A reply that approves the head is no reason to move it, unless something else blocks it.
    const settled = approvals.some(({ at }) => at >= heard.at) && change.verdict.outcome !== "blocked";
    const reply = answered && !settled;
    const wanted = addressed || reply || heard.changesRequestedAt > since;
    const again = reply && !addressed && last.kind === "review" && approvals.length === 0;
    kind = again ? "review" : wanted ? "called" : needOf(situation, change);
    if (kind === "called" && stopsFor(change.verdict, "conflict")) kind = "conflict";
    if (kind === undefined || kind === "review")
      return (kind && panelFor(situation, change.facts, called)) ?? askIfStopped(situation, change.verdict, called);
    among = addressed ? named(heard.call?.agent.name) : named(change.owner);
    if (kind === "fix") among = agents.filter(({ takes }) => takes === "fixes");
    if (among[0]?.takes === "fixes") return { kind: "fix", among, called };
    if (among.length === 0)
      return { kind: "ask", message: `${change.owner} has left the team. Address another agent.`, called };
  } else {
    if (earlier === "finished" && !called) return undefined;
    if (earlier === "rejected" && !called)
      return { kind: "ask", message: "Its change was closed without merging.", called };
    const anyone = agents.filter(({ takes }) => takes === "any");
    among = addressed
      ? named(heard.call?.agent.name)
      : asked
        ? named(...asked)
        : heard.call
          ? [heard.call.agent]
          : anyone;
    if (among.length === 0) return undefined;
  }
  if (written.filter(({ at }) => at >= heard.at).length < mostUnheardTurns) return { kind, among, called };
  return {
    kind: "ask",
    message: `Agents have taken ${mostUnheardTurns} turns on this with no word from a human.`,
    called,
  };
}
