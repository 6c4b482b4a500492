// Pushes a turn's patch, and opens or updates its change.

import { readComments } from "../../github/issues/search.ts";
import { ensureChange, markReady } from "../../github/pulls/changes.ts";
import { readGlance } from "../../github/pulls/glance.ts";
import { postComment } from "../../github/pulls/writes.ts";
import { sameActor } from "../../policy/change.ts";
import { kindOf } from "../../policy/kind.ts";
import { specsInBody } from "../../policy/naming.ts";
import { recordLine } from "../../policy/records.ts";
import { plain } from "../../report/text.ts";
import { issueAt, type QueueContext } from "../work/context.ts";
import { inert } from "../work/inert.ts";
import { perform } from "../work/perform.ts";
import { isTaskList } from "../work/specs.ts";
import type { Edit } from "./artifact.ts";
import { holdFor, holdOverruled, isImplementing, lateObstacles } from "./holding.ts";
import type { Proposal } from "./outbox.ts";
import { commitPatch, pushCommit } from "./patch.ts";
import { withCopy } from "./repository.ts";
import { checkResolution } from "./resolution.ts";
import { ownName } from "./roster.ts";
import type { Turn } from "./turn.ts";
import type { Ending } from "./turn-log.ts";

export function signature({ agent, issue }: Turn): string {
  return `By **\`${agent}\`**, an AI agent, in a turn on #${issue}.`;
}

/** On a merge, GitHub closes any issue that a description or a commit names after one of these words. */
function closingNothing(text: string): string {
  return inert(text).replace(
    /\b(c(?=lose[sd]?)|f(?=ix(?:e[sd])?)|r(?=esolve[sd]?))(?=[a-z]+[:*_\s]+\S{0,200}(?:#|gh-|\/issues\/)\d)/gi,
    "$1\u200B",
  );
}

/** By its words or its list of tasks alone, since a later patch can add the code that makes it an implementation. */
function mayImplement(
  { session }: QueueContext,
  { title, body }: { title: string; body: string },
  patch: Edit[],
): boolean {
  if (patch.some(({ path }) => isTaskList(session.repo.layout, path))) return true;
  const specs = new Map([...session.repo.specs.keys()].map((id) => [id, []]));
  return (
    kindOf(
      { title, body, files: [{ path: "code", removed: false }] },
      { layout: session.repo.layout, specs, rows: new Map() },
    ).claims.length > 0
  );
}

/** The gate merges an implementation on green checks alone. An empty panel stops it until the real one reports. */
async function awaitPanel({ github, self }: QueueContext, number: number, head: string): Promise<void> {
  const record = recordLine("panel", { head, agent: ownName, due: true, reviewers: {}, findings: [] });
  const body = `${record}\n**\`${ownName}\`**: ${head} waits for its review panel, which sits in the next shift.`;
  const comments = await readComments(github, number);
  if (!comments.some((comment) => comment.body === body && sameActor(comment.by, self)))
    await postComment(github, number, body);
}

async function open(
  context: QueueContext,
  turn: Turn,
  { title, message }: Proposal,
  patch: Edit[],
  head: string,
): Promise<number> {
  const { defaultBranch } = context.session.repo;
  const issue = await issueAt(context, turn.issue);
  // Closing an issue would cut its open parts off from the human who asked for them.
  const partial = specsInBody(message, context.session.repo).partial.length > 0 || issue.openChildren > 0;
  const link = partial ? "" : ` Closes #${turn.issue}.`;
  const body = `${signature(turn)}${link}\n\n---\n\n${closingNothing(message)}`;
  const panelled = mayImplement(context, { title, body }, patch) || (await isImplementing(context, issue));
  const obstacles = lateObstacles(context, issue);
  // A draft cannot merge before what is to stop it is in place.
  const draft = panelled || obstacles.length > 0;
  const change = await ensureChange(context.github, { title, body, branch: turn.branch, base: defaultBranch, draft });
  await holdFor(context, turn, change.number, obstacles);
  if (panelled) await awaitPanel(context, change.number, head);
  if (draft && change.draft) await markReady(context.github, change);
  return change.number;
}

export function propose(context: QueueContext, turn: Turn, patch: Edit[], proposal: Proposal): Promise<Ending> {
  const title = closingNothing(plain(proposal.title));
  const overtaken: Ending = {
    outcome: "overtaken",
    summary: "Its change moved or closed during the turn, so the patch was dropped",
  };
  return withCopy(context, async (git) => {
    const pushed = await commitPatch(context, git, turn, patch, `${title}\n\nKata-Agent: ${turn.agent}`);
    if (turn.change !== undefined) {
      const glance = await readGlance(context.github, turn.change);
      if (glance.state !== "OPEN" || ![turn.head, pushed].includes(glance.head)) return overtaken;
      if (turn.kind === "conflict")
        await holdOverruled(context, turn, turn.change, await checkResolution(git, turn, pushed));
      const issue = await issueAt(context, turn.issue);
      await holdFor(context, turn, turn.change, lateObstacles(context, issue));
      if (mayImplement(context, glance, patch) || (await isImplementing(context, issue)))
        await awaitPanel(context, turn.change, pushed);
    }
    if (!(await pushCommit(git, turn, pushed))) return overtaken;
    const change = turn.change ?? (await open(context, turn, { ...proposal, title }, patch, pushed));
    if (turn.change !== undefined) {
      await perform(context, {
        verb: "comment",
        issue: change,
        message: proposal.message,
        key: `${turn.lease} pushed`,
      });
    }
    return { outcome: "pushed", summary: `change ${change}, ${title}`, change, pushed };
  });
}
