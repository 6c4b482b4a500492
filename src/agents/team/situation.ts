import { readOpenChange } from "../../commands/approve/change.ts";
import type { Issue } from "../../github/issues/issues.ts";
import { type Glance, readGlance } from "../../github/pulls/glance.ts";
import { issuesClosedBy } from "../../policy/naming.ts";
import type { QueueContext } from "../work/context.ts";
import { isOwnText, issueMarkIn } from "../work/marks.ts";
import { threadOf } from "../work/thread.ts";
import type { Situation } from "./choice.ts";
import { isImplementing } from "./holding.ts";
import { readHumanActivity } from "./mentions.ts";
import type { Team } from "./roster.ts";
import { changesByIssue, originOf } from "./turn.ts";
import type { Entry } from "./turn-log.ts";

/** The agents that a teammate has passed the issue to, or else those whom its routine is for. */
export function askedOf(
  context: QueueContext,
  { agents, routines }: Team,
  issue: Issue,
  past: Entry[],
): string[] | undefined {
  const last = past.at(-1);
  const passed = threadOf(context, issue.comments)
    .filter(({ kind, at }) => kind === "request" && Date.parse(at) >= (last?.at ?? 0))
    .map(({ waitingFor }) => waitingFor.filter((name) => agents.some((agent) => agent.name === name)))
    .findLast((names) => names.length > 0);
  const name = isOwnText(context, issue) ? issueMarkIn(issue)?.routine : undefined;
  const named = routines.find((routine) => routine.name === name)?.for;
  return passed ?? (named?.length ? named : undefined);
}

async function earlierChange({ github }: QueueContext, issue: Issue, past: Entry[]): Promise<Situation["earlier"]> {
  const number = past.at(-1)?.change;
  if (number === undefined) return undefined;
  const { merge, body } = await readGlance(github, number);
  if (merge === undefined) return "rejected";
  const reopened = (issue.reopenedAt ?? 0) >= merge.at;
  return !reopened && issuesClosedBy(body).includes(String(issue.number)) ? "finished" : undefined;
}

export async function situationOf(
  context: QueueContext,
  team: Team,
  open: Glance[],
  issue: Issue,
  past: Entry[],
): Promise<Situation> {
  const glance = changesByIssue(context, open).get(issue.number);
  const read = glance && (await readOpenChange(context.session, glance));
  const owner = (glance && originOf(context, glance)?.agent) ?? "";
  return {
    agents: team.agents,
    turnsPerDay: team.turnsPerDay,
    past,
    asked: askedOf(context, team, issue, past),
    repositoryUrl: context.session.repo.url,
    heard: await readHumanActivity(context, team.agents, issue, read?.facts.change),
    change: read && {
      owner,
      verdict: read.evaluation.verdict,
      facts: read.facts,
      implementing: await isImplementing(context, issue),
    },
    earlier: glance ? undefined : await earlierChange(context, issue, past),
  };
}
