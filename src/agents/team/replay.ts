// An author's turn: its patch and its outbox, done under the name that pick gave.

import { Refusal } from "../../commands/refusal.ts";
import { GitHubError, messageOf } from "../../github/errors.ts";
import { clip, code } from "../../report/text.ts";
import { counted, markdownVoice, some } from "../../report/voice.ts";
import { fingerprint, isHumanAddress, issueAt, type QueueContext } from "../work/context.ts";
import { Invalid } from "../work/invalid.ts";
import { perform } from "../work/perform.ts";
import type { TurnArtifact } from "./artifact.ts";
import { askHuman } from "./asking.ts";
import { type HandOff, isHandOff, mostRequests, type Request, sift } from "./outbox.ts";
import { propose, signature } from "./proposing.ts";
import { agentList, type Team } from "./roster.ts";
import type { Turn } from "./turn.ts";
import { type Ending, readTurnLog, spentToday } from "./turn-log.ts";

export interface Delivery {
  context: QueueContext;
  team: Team;
  turn: Turn;
  artifact: TurnArtifact;
}

/** Sending it again would get the same answer. */
function isRefusal(error: unknown): boolean {
  return (
    error instanceof Refusal || error instanceof Invalid || (error instanceof GitHubError && error.kind === "refused")
  );
}

interface Sorted {
  requests: Request[];
  handOff?: HandOff;
  /** The calls for a human besides the hand-off. */
  calls: Call[];
  remarks: string[];
}

type Call = Extract<HandOff, { verb: "notify" | "release" }>;

function isAgent({ agents }: Team, name: string): boolean {
  return agents.some((agent) => agent.name === name);
}

/** A call for a human stands before any other hand-off, and otherwise the first. Of a failed run only calls are left. */
function sort({ context, team, artifact, turn }: Delivery): Sorted {
  const { requests: all, refused } = sift(artifact.outbox, turn);
  const handOffs = all.filter((request): request is HandOff => isHandOff(request));
  const isCall = (each: HandOff): each is Call =>
    each.verb === "notify" || (each.verb === "release" && !(each.to ?? []).every((name) => isAgent(team, name)));
  const calls = handOffs.filter(isCall).slice(0, mostRequests);
  if (artifact.problem !== undefined) return { requests: [], calls, remarks: [] };

  const handOff = calls[0] ?? handOffs[0];
  const requests = all.filter((request) => !isHandOff(request));
  const unknown = [...requests.slice(0, mostRequests), ...calls]
    .flatMap((request) => ("to" in request && request.to) || [])
    .filter((name) => !isAgent(team, name) && !isHumanAddress(context, name));
  const remarks = [
    ...handOffs
      .filter((each) => each !== handOff && !isCall(each))
      .map(({ verb, message }) => `A turn has one hand-off, so its \`${verb}\` was dropped. It said: ${message}`),
    ...unknown.map((name) => `No agent or trusted human is called ${name}. ${agentList(team)}`),
    ...(requests.length > mostRequests ? [`Only the first ${mostRequests} requests of a turn are done.`] : []),
    ...(artifact.remarks ?? []).slice(0, 3),
    ...refused,
  ];
  return { requests: requests.slice(0, mostRequests), handOff, calls: calls.slice(1), remarks };
}

async function replay({ context, team, turn }: Delivery, requests: Request[], remarks: string[]): Promise<number> {
  const room = team.issuesPerDay - spentToday(await readTurnLog(context), context.github.now()).issues;
  let opened = 0;
  for (const [index, request] of requests.entries()) {
    const key = `${turn.lease} ${index}`;
    try {
      if (request.verb === "create") {
        if (opened >= room) throw new Refusal(`The team opens at most ${counted(team.issuesPerDay, "issue")} a day.`);
        const body = [signature(turn), request.body && clip(request.body, 29_000)].filter(Boolean).join("\n\n");
        // The repository shares these keys, so an agent's own could otherwise stand in for a phase's or a routine's.
        await perform(context, {
          ...request,
          body,
          key: `shift ${fingerprint(turn.agent, turn.issue, request.key ?? key)}`,
        });
        opened += 1;
      } else if (request.verb !== "remember" && request.verb !== "propose") await perform(context, { ...request, key });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      remarks.push(`A request was refused. ${messageOf(error)}`);
    }
  }
  return opened;
}

async function conclude({ context, team, turn, artifact }: Delivery, handOff?: HandOff): Promise<Ending> {
  const { patch, problem } = artifact;
  const { issue, lease } = turn;
  const key = `${lease} hand-off`;
  if (problem !== undefined) throw new Refusal(markdownVoice.text(problem));
  if (turn.kind === "fix") {
    if (patch.length === 0) return { outcome: "unchanged", summary: "Nothing to fix" };
    return propose(context, turn, patch, {
      verb: "propose",
      title: "style: apply mechanical fixes",
      message: "Applied mechanical fixes.",
    });
  }
  if (handOff?.verb === "propose") {
    // A conflict without markers, as over a deleted file, can be resolved by leaving it as it is.
    if (patch.length === 0 && turn.kind !== "conflict")
      throw new Refusal("The agent proposed a change but edited nothing");
    return propose(context, turn, patch, handOff);
  }
  if (handOff?.verb === "close") {
    if (turn.change !== undefined) throw new Refusal(`The agent would close this issue, but #${turn.change} is open`);
    if (patch.length > 0) {
      const said = markdownVoice.text(handOff.message);
      throw new Refusal(`The agent would close this issue, but left edits that no change holds. It said: ${said}`);
    }
    if ((await issueAt(context, issue)).openChildren > 0) {
      const message = `${clip(handOff.message, 29_000)}\n\nThis stays open, and gets a turn when its parts are closed.`;
      await perform(context, { verb: "comment", issue, message, key });
      return { outcome: "released", summary: "It waits for its parts" };
    }
    await perform(context, { ...handOff, key });
    return { outcome: "closed", summary: handOff.message };
  }
  if (handOff === undefined) throw new Refusal("The turn ended without a hand-off");

  const { to = [], message = "" } = handOff;
  const toAgents = to.every((name) => isAgent(team, name));
  // A conflict, a failed check or a finding goes back once, so what is left of it is a human's.
  const goesOn =
    handOff.verb === "release" && toAgents && (turn.kind === "start" || (turn.kind === "called" && to.length === 0));
  if (goesOn && to.length === 0) await perform(context, { verb: "comment", issue: turn.change ?? issue, message, key });
  else
    await perform(context, { verb: "notify", issue, to, attention: goesOn ? undefined : "needs-human", message, key });
  return { outcome: goesOn ? "released" : "needs-human", summary: message };
}

/** Says which edits are in no commit. A fixer's are made again at no cost. */
async function reportDropped({ context, turn, artifact }: Delivery, why = ""): Promise<void> {
  const { patch } = artifact;
  if (patch.length === 0 || turn.kind === "fix") return;
  const paths = some(
    patch.map(({ path }) => code(clip(path, 200))),
    20,
  );
  // A conflict's patch holds each file with markers, whether or not the agent touched it.
  const what =
    turn.kind === "conflict" ? "Any work of this turn on the conflict was" : `This turn's edits to ${paths} were`;
  const message = `${what} dropped${why}.`;
  await perform(context, { verb: "comment", issue: turn.issue, message, key: `${turn.lease} dropped` });
}

export async function publishWork(delivery: Delivery): Promise<Ending> {
  const { context, turn, artifact } = delivery;
  const { issue, lease } = turn;
  const { requests, handOff, calls, remarks } = sort(delivery);
  const notes = requests.flatMap((request) => (request.verb === "remember" ? [request.message] : []));
  const common = { notes, costs: [artifact.cost] };
  if (!(await issueAt(context, issue)).open) {
    await reportDropped(delivery, ", since the issue was closed meanwhile");
    return {
      ...common,
      outcome: "closed",
      summary: handOff?.verb === "close" ? handOff.message : "Closed during the turn",
    };
  }
  const opened = await replay(delivery, requests, remarks);
  if (remarks.length > 0) {
    const lines = [...new Set(remarks)].slice(0, 10).map((line) => `- ${markdownVoice.text(clip(line, 300))}`);
    const message = `Not all of this turn went as asked:\n\n${lines.join("\n")}`;
    await perform(context, { verb: "comment", issue, message, key: `${lease} refused` });
  }
  for (const [index, { to, message = "" }] of calls.entries())
    await perform(context, {
      verb: "notify",
      issue,
      to,
      attention: "needs-human",
      message,
      key: `${lease} call ${index}`,
    });
  const ending = await conclude(delivery, handOff).catch(async (error): Promise<Ending> => {
    if (!isRefusal(error)) throw error;
    await askHuman(context, issue, lease, messageOf(error));
    return {
      outcome: "needs-human",
      summary: artifact.problem ? "The run failed; its issue says how" : messageOf(error),
    };
  });
  if (ending.outcome !== "pushed")
    await reportDropped(delivery, ending.outcome === "overtaken" ? ", since its change moved or closed meanwhile" : "");
  return { ...common, ...ending, opened };
}
