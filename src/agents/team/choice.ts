// Which turn an issue needs next, and whose it is. It reads nothing.
import type { Case } from "../../policy/case.ts";
import { planAgent, retentionAgent, teamRecords } from "../../policy/delegations.ts";
import type { Finding, Reason } from "../../policy/finding.ts";
import { panelsFor, tally } from "../../policy/panels.ts";
import { stopsFor, type Verdict } from "../../policy/verdict.ts";
import { why } from "../../report/reasons.ts";
import { code } from "../../report/text.ts";
import { counted, markdownVoice } from "../../report/voice.ts";
import type { HumanActivity } from "./mentions.ts";
import { type Agent, agentList, ownName } from "./roster.ts";
import type { TurnKind } from "./turn.ts";
import type { Entry } from "./turn-log.ts";

export const mostUnheardTurns = 3;

type AuthorKind = Exclude<TurnKind, "review">;

interface OpenChange {
  owner: string;
  verdict: Verdict;
  facts: Case;
  implementing: boolean;
}

export interface Situation {
  agents: Agent[];
  turnsPerDay: number;
  repositoryUrl: string;
  /** This turns, oldest first. */
  past: Entry[];
  heard: HumanActivity;
  /** Whom a teammate or a routine has asked. Absent: anyone. */
  asked?: string[];
  change?: OpenChange;
  /** What became of the last change, if it is no longer open. */
  earlier?: "rejected" | "finished";
}

export interface Seat {
  agent: Agent;
  panel?: string;
}

export type Choice =
  | { kind: AuthorKind; among: Agent[]; called: boolean }
  | { kind: "review"; seats: Seat[]; chair: string; called: boolean }
  | {
      kind: "ask";
      message: string;
      called: boolean;
      /** What a reply resumes, if not an author's turn. */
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
  const askThenReview = (message: string): Choice => ({ kind: "ask", message, called, resumes: "review" });
  if (seats.length === 0) return askThenReview("The team has no agent that could review this.");
  // A limit of 0 is a pause, which someone has chosen.
  if (turnsPerDay > 0 && seats.length > turnsPerDay) {
    if (facts.isApproved) return undefined;
    return askThenReview(
      `The panel on #${facts.change.number} has ${seats.length} reviewers, and a day has only ${counted(turnsPerDay, "turn")}. Raise \`turnsPerDay\` in \`.kata/team.yml\`, narrow \`reviewPanel\`, or review the change yourself.`,
    );
  }
  return { kind: "review", seats, chair: named(planAgent) ? planAgent : ownName, called };
}

function needOf(situation: Situation, { verdict, facts, implementing }: OpenChange): TurnKind | undefined {
  const { agents, past } = situation;
  const { head } = facts.change;
  const tried = (kind: TurnKind): boolean => past.some((turn) => turn.kind === kind && turn.head === head);
  const record = teamRecords(facts.change, facts.trust, "panel").at(-1)?.record;
  const reviewed = record?.head === head && Object.keys(record.reviewers).length > 0;
  const approved = facts.isApproved;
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

/** A person's "not now", which no work answers. A review or a thread asks for work, and is not among them. */
const pauses: Reason["code"][] = ["hold-label", "hold-comment", "asked-to-wait", "origin-held", "overridden"];

/** An agent may have put these on its own change, and no turn takes them off. */
const ownHolds: Reason["code"][] = ["draft", "hold-title"];

/** The gate asks for an approval that would lift a stop, and any other hold is a human's own. */
function reachesNobody({ state, gate, reason, approved }: Finding): boolean {
  const told = gate === "hold" ? !ownHolds.includes(reason.code) : approved === "passes" && gate !== "retention";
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

/** How the turns so far and what humans have said since stand to each other. */
interface Progress {
  last: Entry | undefined;
  /** The turns in which an agent wrote something. */
  written: Entry[];
  /** When the latest of them that still stands began. */
  lastWrittenAt: number;
  /** A human has replied to the question that ended the last turn. */
  answered: boolean;
  /** A human has named an agent since then. */
  addressed: boolean;
  /** Either of those. */
  called: boolean;
}

function progressOf({ past, heard }: Situation): Progress {
  const last = past.at(-1);
  const written = past.filter(({ kind, agents }) => kind !== "review" && kind !== "fix" && agents.length > 0);
  // A turn whose patch was dropped has answered nobody.
  const lastWrittenAt = written.findLast(({ outcome }) => outcome !== "overtaken")?.at ?? 0;
  const lastFixAt = last?.kind === "fix" ? last.at : 0;
  const answered = last?.outcome === "needs-human" && heard.at > (last.ended ?? 0);
  const addressed = heard.call !== undefined && heard.call.at > Math.max(lastWrittenAt, lastFixAt);
  return { last, written, lastWrittenAt, answered, addressed, called: answered || addressed };
}

function ask(message: string, called: boolean): Choice {
  return { kind: "ask", message, called };
}

function agentsNamed({ agents }: Situation, ...names: (string | undefined)[]): Agent[] {
  return agents.filter(({ name }) => names.includes(name));
}

/** An author's turn, unless agents have gone on for too long without a human. */
function authorTurn({ heard }: Situation, { written, called }: Progress, kind: AuthorKind, among: Agent[]): Choice {
  const unheard = written.filter(({ at }) => at >= heard.at).length;
  if (unheard < mostUnheardTurns) return { kind, among, called };
  return ask(`Agents have taken ${mostUnheardTurns} turns on this with no word from a human.`, called);
}

function nextKind(situation: Situation, progress: Progress, change: OpenChange): TurnKind | "paused" | undefined {
  const { heard } = situation;
  const { last, lastWrittenAt, answered, addressed } = progress;
  const { approvals } = change.facts;
  // A reply that approves the head is no reason to move it, unless something else blocks it.
  const replyApproves = approvals.some(({ at }) => at >= heard.at) && change.verdict.outcome !== "blocked";
  const replied = answered && !replyApproves;
  if (replied && !addressed && last?.kind === "review" && approvals.length === 0) return "review";
  const wanted = addressed || replied || heard.changesRequestedAt > lastWrittenAt;
  const paused = change.verdict.stops.some(({ reason }) => pauses.includes(reason.code));
  if (!wanted) return paused ? "paused" : needOf(situation, change);
  return stopsFor(change.verdict, "conflict") ? "conflict" : "called";
}

function chooseForChange(situation: Situation, progress: Progress, change: OpenChange): Choice | undefined {
  const { agents, heard } = situation;
  const { addressed, called } = progress;
  const kind = nextKind(situation, progress, change);
  if (kind === "paused") return undefined;
  if (kind === undefined) return askIfStopped(situation, change.verdict, called);
  if (kind === "review")
    return panelFor(situation, change.facts, called) ?? askIfStopped(situation, change.verdict, called);
  const among =
    kind === "fix"
      ? agents.filter(({ takes }) => takes === "fixes")
      : agentsNamed(situation, addressed ? heard.call?.agent.name : change.owner);
  if (among[0]?.takes === "fixes") return { kind: "fix", among, called };
  if (among.length === 0) return ask(`${change.owner} has left the team. Address another agent.`, called);
  return authorTurn(situation, progress, kind, among);
}

function whoMayStart(situation: Situation, { addressed }: Progress): Agent[] {
  const { agents, heard, asked } = situation;
  if (addressed) return agentsNamed(situation, heard.call?.agent.name);
  if (asked) return agentsNamed(situation, ...asked);
  if (heard.call) return [heard.call.agent];
  return agents.filter(({ takes }) => takes === "any");
}

function chooseWithoutChange(situation: Situation, progress: Progress): Choice | undefined {
  const { earlier } = situation;
  const { called } = progress;
  if (earlier === "finished" && !called) return undefined;
  if (earlier === "rejected" && !called) return ask("Its change was closed without merging.", called);
  const among = whoMayStart(situation, progress);
  return among.length === 0 ? undefined : authorTurn(situation, progress, "start", among);
}

export function choose(situation: Situation): Choice | undefined {
  const { heard, change } = situation;
  const progress = progressOf(situation);
  const { last, answered } = progress;
  const running = last !== undefined && last.outcome === undefined;
  const awaitsReply = last?.outcome === "needs-human" && !answered;
  if (running || awaitsReply) return undefined;
  if (heard.unknownName && heard.unknownName.at > (last?.at ?? 0)) {
    return ask(
      `No agent is called ${code(heard.unknownName.name)}. ${agentList(situation)} Address one of them.`,
      true,
    );
  }
  return change ? chooseForChange(situation, progress, change) : chooseWithoutChange(situation, progress);
}
