// What trusted humans have done on an issue and its change, in person.
import type { Issue } from "../../github/issues/issues.ts";
import { postedViaApp, readLabelEvents } from "../../github/pulls/timeline.ts";
import type { Change, Event } from "../../policy/change.ts";
import type { QueueContext } from "../work/context.ts";
import { isSignedLabelling } from "../work/signatures.ts";
import type { Agent } from "./roster.ts";

export interface HumanActivity {
  /** When one last commented, reviewed or labelled. 0 for never. */
  at: number;
  /** The agent that one addressed last, and when. */
  call?: { agent: Agent; at: number };
  /** The same, if that last name is no agent's. */
  unknownName?: { name: string; at: number };
  changesRequestedAt: number;
}

/** A name in a quotation or a block of code addresses nobody. */
export function addressedIn(text: string, agents: Agent[]): Agent | undefined {
  const own = text.replace(/```.*?(```|$)|<!--.*?(-->|$)/gs, "").replace(/^ *>.*/gm, "");
  const named = [...own.matchAll(/(?<![\w-])agent: ?([\w-]+)/gi)].map(([, name]) => name?.toLowerCase());
  return named.flatMap((name) => agents.find((agent) => agent.name === name) ?? [])[0];
}

/** Prose has other uses for the word, so this takes only a label, or a comment that opens as one would be spelt. */
export function nameOpening(text: string, isLabel: boolean): string | undefined {
  return (isLabel ? /^agent:\s*(.+)/i : /^\s*agent:([\w-]+)/i).exec(text)?.[1]?.toLowerCase();
}

export async function readHumanActivity(
  context: QueueContext,
  agents: Agent[],
  issue: Issue,
  change?: Change,
): Promise<HumanActivity> {
  const { github, trust } = context;
  const labelEvents = issue.labellings.length > 0 ? await readLabelEvents(github, issue.number) : [];
  const standing = [...issue.labels, ...(change?.labels ?? []).map(({ name }) => name.toLowerCase())];
  const events: Event[] = [...issue.comments, ...labelEvents, ...(change?.events ?? [])];
  const heard: HumanActivity = { at: 0, changesRequestedAt: 0 };

  for (const event of events.filter(({ by }) => trust(by) === "human").sort((a, b) => b.at - a.at)) {
    let text = "";
    if (event.type === "comment" || event.type === "review") {
      // Kata's marker shows an agent at work with a person's token.
      if (event.body.startsWith("<!-- kata:") || (event.edit && trust(event.edit.by) !== "human")) continue;
      text = event.body;
    } else if (event.type === "labelled" || event.type === "unlabelled") {
      if (isSignedLabelling(issue, event)) continue;
      if (event.type === "labelled" && standing.includes(event.name.toLowerCase())) text = event.name;
    } else continue;

    const agent = heard.call ? undefined : addressedIn(text, agents);
    const name = heard.call || heard.unknownName || agent ? undefined : nameOpening(text, event.type === "labelled");
    if (event.type === "comment" && (heard.at === 0 || agent || name) && (await postedViaApp(github, event.id)))
      continue;
    heard.at ||= event.at;
    if (name) heard.unknownName = { name, at: event.at };
    if (agent) heard.call = { agent, at: event.at };
    if (event.type === "review" && event.state === "changes" && !event.dismissal) heard.changesRequestedAt ||= event.at;
  }
  return heard;
}
