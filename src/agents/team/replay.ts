// An author's turn: its patch and its outbox, done under the name that pick gave.
import { GitHubError, messageOf } from "../../github/errors.ts";
import { clip, code } from "../../report/text.ts";
import { counted, markdownVoice, some } from "../../report/voice.ts";
import { type Desk, fingerprint, Invalid, isHumanAddress, issueAt, Refusal } from "../work/desk.ts";
import { perform } from "../work/perform.ts";
import { askHuman } from "./asking.ts";
import { type Ending, readLogbook, spentToday } from "./logbook.ts";
import { type HandOff, isHandOff, mostRequests, type Request, sift } from "./outbox.ts";
import type { Parcel } from "./parcel.ts";
import { checkContents } from "./patch.ts";
import { propose, signature } from "./proposing.ts";
import { agentList, type Team } from "./roster.ts";
import type { Turn } from "./turn.ts";

export interface Delivery {
  desk: Desk;
  team: Team;
  turn: Turn;
  parcel: Parcel;
  secrets: string[];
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
function sort({ desk, team, parcel, turn }: Delivery): Sorted {
  const { requests: all, refused } = sift(parcel.outbox, turn);
  const handOffs = all.filter((request): request is HandOff => isHandOff(request));
  const isCall = (each: HandOff): each is Call =>
    each.verb === "notify" || (each.verb === "release" && !(each.to ?? []).every((name) => isAgent(team, name)));
  const calls = handOffs.filter(isCall).slice(0, mostRequests);
  if (parcel.problem !== undefined) return { requests: [], calls, remarks: [] };

  const handOff = calls[0] ?? handOffs[0];
  const requests = all.filter((request) => !isHandOff(request));
  const unknown = [...requests.slice(0, mostRequests), ...calls]
    .flatMap((request) => ("to" in request && request.to) || [])
    .filter((name) => !isAgent(team, name) && !isHumanAddress(desk, name));
  const remarks = [
    ...handOffs
      .filter((each) => each !== handOff && !isCall(each))
      .map(({ verb, message }) => `A turn has one hand-off, so its \`${verb}\` was dropped. It said: ${message}`),
    ...unknown.map((name) => `No agent or trusted human is called ${name}. ${agentList(team)}`),
    ...(requests.length > mostRequests ? [`Only the first ${mostRequests} requests of a turn are done.`] : []),
    ...(parcel.remarks ?? []).slice(0, 3),
    ...refused,
  ];
  return { requests: requests.slice(0, mostRequests), handOff, calls: calls.slice(1), remarks };
}

async function replay({ desk, team, turn }: Delivery, requests: Request[], remarks: string[]): Promise<number> {
  const room = team.issuesPerDay - spentToday(await readLogbook(desk), desk.github.now()).issues;
  let opened = 0;
  for (const [index, request] of requests.entries()) {
    const key = `${turn.lease} ${index}`;
    try {
      if (request.verb === "create") {
        if (opened >= room) throw new Refusal(`The team opens at most ${counted(team.issuesPerDay, "issue")} a day.`);
        const body = [signature(turn), request.body && clip(request.body, 29_000)].filter(Boolean).join("\n\n");
        // The repository shares these keys, so an agent's own could otherwise stand in for a phase's or a routine's.
        await perform(desk, {
          ...request,
          body,
          key: `shift ${fingerprint(turn.agent, turn.issue, request.key ?? key)}`,
        });
        opened += 1;
      } else if (request.verb !== "remember" && request.verb !== "propose") await perform(desk, { ...request, key });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      remarks.push(`A request was refused. ${messageOf(error)}`);
    }
  }
  return opened;
}

async function conclude({ desk, team, turn, parcel, secrets }: Delivery, handOff?: HandOff): Promise<Ending> {
  const { patch, problem } = parcel;
  const { issue, lease } = turn;
  const key = `${lease} hand-off`;
  if (problem !== undefined) throw new Refusal(markdownVoice.text(problem));
  if (turn.kind === "fix") {
    if (patch.length === 0) return { outcome: "unchanged", summary: "Nothing to fix" };
    checkContents(patch, turn, secrets);
    return propose(desk, turn, patch, {
      verb: "propose",
      title: "style: apply mechanical fixes",
      message: "Applied mechanical fixes.",
    });
  }
  if (handOff?.verb === "propose") {
    if (patch.length === 0) throw new Refusal("The agent proposed a change but edited nothing");
    checkContents(patch, turn, secrets);
    return propose(desk, turn, patch, handOff);
  }
  if (handOff?.verb === "close") {
    if (turn.change !== undefined) throw new Refusal(`The agent would close this issue, but #${turn.change} is open`);
    if (patch.length > 0) {
      const said = markdownVoice.text(handOff.message);
      throw new Refusal(`The agent would close this issue, but left edits that no change holds. It said: ${said}`);
    }
    if ((await issueAt(desk, issue)).openChildren > 0) {
      const message = `${clip(handOff.message, 29_000)}\n\nThis stays open, and gets a turn when its parts are closed.`;
      await perform(desk, { verb: "comment", issue, message, key });
      return { outcome: "released", summary: "It waits for its parts" };
    }
    await perform(desk, { ...handOff, key });
    return { outcome: "closed", summary: handOff.message };
  }
  if (handOff === undefined) throw new Refusal("The turn ended without a hand-off");

  const { to = [], message = "" } = handOff;
  const toAgents = to.every((name) => isAgent(team, name));
  // A conflict, a failed check or a finding goes back once, so what is left of it is a human's.
  const goesOn =
    handOff.verb === "release" && toAgents && (turn.kind === "start" || (turn.kind === "called" && to.length === 0));
  if (goesOn && to.length === 0) await perform(desk, { verb: "comment", issue: turn.change ?? issue, message, key });
  else await perform(desk, { verb: "notify", issue, to, attention: goesOn ? undefined : "needs-human", message, key });
  return { outcome: goesOn ? "released" : "needs-human", summary: message };
}

/** Says which edits are in no commit. A fixer's are made again at no cost. */
async function reportDropped({ desk, turn, parcel }: Delivery, why = ""): Promise<void> {
  const { patch } = parcel;
  if (patch.length === 0 || turn.kind === "fix") return;
  const paths = some(
    patch.map(({ path }) => code(clip(path, 200))),
    20,
  );
  // A conflict's patch holds the whole change, whether or not the agent touched it.
  const what =
    turn.kind === "conflict" ? "Any work of this turn on the conflict was" : `This turn's edits to ${paths} were`;
  const message = `${what} dropped${why}.`;
  await perform(desk, { verb: "comment", issue: turn.issue, message, key: `${turn.lease} dropped` });
}

export async function publishWork(delivery: Delivery): Promise<Ending> {
  const { desk, turn, parcel } = delivery;
  const { issue, lease } = turn;
  const { requests, handOff, calls, remarks } = sort(delivery);
  const notes = requests.flatMap((request) => (request.verb === "remember" ? [request.message] : []));
  const common = { notes, costs: [parcel.cost] };
  if (!(await issueAt(desk, issue)).open) {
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
    await perform(desk, { verb: "comment", issue, message, key: `${lease} refused` });
  }
  for (const [index, { to, message = "" }] of calls.entries())
    await perform(desk, {
      verb: "notify",
      issue,
      to,
      attention: "needs-human",
      message,
      key: `${lease} call ${index}`,
    });
  const ending = await conclude(delivery, handOff).catch(async (error): Promise<Ending> => {
    if (!isRefusal(error)) throw error;
    await askHuman(desk, issue, lease, messageOf(error));
    return {
      outcome: "needs-human",
      summary: parcel.problem ? "The run failed; its issue says how" : messageOf(error),
    };
  });
  if (ending.outcome !== "pushed")
    await reportDropped(delivery, ending.outcome === "overtaken" ? ", since its change moved or closed meanwhile" : "");
  return { ...common, ...ending, opened };
}
