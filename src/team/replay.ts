// An author's turn: its patch and its outbox, done under the name that pick gave.
import { GitHubError, messageOf } from "../github/errors.ts";
import { clip, markdown } from "../report/text.ts";
import { type Desk, fingerprint, Invalid, issueAt, Refusal } from "../work/desk.ts";
import { perform } from "../work/perform.ts";
import { askHuman } from "./asking.ts";
import { type Ending, readLogbook, spentToday } from "./logbook.ts";
import { isHandOff, mostRequests, parseRequest, type Request } from "./outbox.ts";
import type { Parcel } from "./parcel.ts";
import { checkContents } from "./patch.ts";
import { propose, signature } from "./proposing.ts";
import type { Team } from "./roster.ts";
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

/** The last hand-off stands, and is not counted against the cap. */
function sort({ parcel, turn }: Delivery): { requests: Request[]; handOff?: Request; refused: string[] } {
  const refused: string[] = [];
  const all = parcel.outbox.slice(0, 10 * mostRequests).flatMap((value) => {
    try {
      return [parseRequest(value, turn)];
    } catch (error) {
      refused.push(messageOf(error));
      return [];
    }
  });
  const requests = all.filter((request) => !isHandOff(request) && request.verb !== "release");
  if (requests.length > mostRequests) refused.push(`Only the first ${mostRequests} requests of a turn are done.`);
  return { requests: requests.slice(0, mostRequests), handOff: all.findLast(isHandOff), refused };
}

async function replay({ desk, team, turn }: Delivery, requests: Request[], refused: string[]): Promise<number> {
  const room = team.issuesPerDay - spentToday(await readLogbook(desk), desk.github.now()).issues;
  let opened = 0;
  for (const [index, request] of requests.entries()) {
    const key = `${turn.lease} ${index}`;
    try {
      if (request.verb === "create") {
        if (opened >= room) throw new Refusal(`The team opens at most ${team.issuesPerDay} issues a day.`);
        const body = [signature(turn), request.body && clip(request.body, 29_000)].filter(Boolean).join("\n\n");
        // The repository shares these keys, so an agent's own could otherwise stand in for a phase's or a routine's.
        await perform(desk, { ...request, body, key: `shift ${fingerprint(turn.agent, request.key ?? key)}` });
        opened += 1;
      } else if (request.verb !== "remember" && request.verb !== "propose") await perform(desk, { ...request, key });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      refused.push(messageOf(error));
    }
  }
  return opened;
}

async function conclude({ desk, team, turn, parcel, secrets }: Delivery, handOff?: Request): Promise<Ending> {
  const { patch, problem } = parcel;
  const { issue, lease } = turn;
  const key = `${lease} hand-off`;
  if (problem !== undefined) throw new Refusal(markdown(clip(problem, 500)));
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
    await perform(desk, { ...handOff, key });
    return { outcome: "closed", summary: handOff.message };
  }
  if (handOff?.verb !== "release" && handOff?.verb !== "notify") throw new Refusal("The turn ended without a hand-off");

  const { to = [], message = "" } = handOff;
  const toAgents = to.every((name) => team.agents.some((agent) => agent.name === name));
  // A conflict, a failed check or a finding goes back once, so what is left of it is a human's.
  const goesOn =
    handOff.verb === "release" && toAgents && (turn.kind === "start" || (turn.kind === "called" && to.length === 0));
  if (goesOn && to.length === 0) await perform(desk, { verb: "comment", issue: turn.change ?? issue, message, key });
  else await perform(desk, { verb: "notify", issue, to, attention: goesOn ? undefined : "needs-human", message, key });
  return { outcome: goesOn ? "released" : "needs-human", summary: message };
}

export async function publishWork(delivery: Delivery): Promise<Ending> {
  const { desk, turn, parcel } = delivery;
  const { requests, handOff, refused } = sort(delivery);
  const notes = requests.flatMap((request) => (request.verb === "remember" ? [request.message] : []));
  const common = { notes, costs: [parcel.cost] };
  if (!(await issueAt(desk, turn.issue)).open) {
    return {
      ...common,
      outcome: "closed",
      summary: handOff?.verb === "close" ? handOff.message : "Closed during the turn",
    };
  }
  const opened = await replay(delivery, requests, refused);
  if (refused.length > 0) {
    const lines = [...new Set(refused)].slice(0, 10).map((line) => `- ${markdown(clip(line, 300))}`);
    const message = `Some of this turn's requests were refused:\n\n${lines.join("\n")}`;
    await perform(desk, { verb: "comment", issue: turn.issue, message, key: `${turn.lease} refused` });
  }
  const ending = await conclude(delivery, handOff).catch(async (error): Promise<Ending> => {
    if (!isRefusal(error)) throw error;
    await askHuman(desk, turn.issue, turn.lease, messageOf(error));
    return {
      outcome: "needs-human",
      summary: parcel.problem ? "The run failed; its issue says how" : messageOf(error),
    };
  });
  return { ...common, ...ending, opened };
}
