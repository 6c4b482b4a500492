// The gate's comment on a change, and the approval labels that it takes off.

import type { Evaluation } from "../evaluate/evaluation.ts";
import { isGate, isGateComment, type Session } from "../evaluate/session.ts";
import { isLocked } from "../github/errors.ts";
import { commentsShown, type Glance, movesShown, unlabelling } from "../github/pulls/glance.ts";
import { deleteComment, editComment, postComment, removeLabel } from "../github/pulls/writes.ts";
import { type Event, eventsOf, type Label } from "../policy/change.ts";
import { valueOr } from "../policy/fact.ts";
import { day } from "../policy/heads.ts";
import { staleLabels } from "../policy/stale-labels.ts";
import { mergedUnapproved } from "../policy/verdict.ts";
import { commentFor, mentionsIn } from "../report/comment.ts";
import { isLeftAlone, planMentions } from "../report/mentions.ts";
import type { Run } from "./run.ts";
import type { Expected } from "./skip/compose.ts";

/** The writes that one change needs beside its status. */
export interface Upkeep extends Expected {
  writes: number;
  /** How many of them are new comments. */
  posts: number;
  /** If the conversation turns out to be locked, this sets `locked` and takes the comment out of `glance`. */
  send(): Promise<unknown>;
  locked?: true;
}

const mostNotified = 10;

function deservesComment(session: Session, { verdict, glance }: Evaluation): boolean {
  if (glance.state === "OPEN")
    return !glance.draft && !isLeftAlone(verdict) && (verdict.outcome === "blocked" || verdict.approval !== undefined);
  // The run that merged it may have ended before it could say so.
  if (glance.merge && isGate(session, glance.merge.by) && verdict.approval !== undefined) return true;
  const installedAt = valueOr(verdict.facts?.installedAt, null);
  return mergedUnapproved(verdict) && installedAt !== null && installedAt <= (glance.merge?.at ?? 0);
}

function withoutLabels({ moves }: Glance, labels: Label[]): Glance["moves"] {
  const latest = [...moves.latest, ...labels.map(({ id }) => unlabelling(id))];
  return { count: moves.count + labels.length, latest: latest.slice(-movesShown) };
}

/** Nobody is mentioned before `quietUntil`. */
export function upkeepOf(run: Run, evaluation: Evaluation, quietUntil = 0): Upkeep {
  const { session, spent } = run;
  const { github } = session;
  const { verdict, reading, glance, partlyRead, repo } = evaluation;
  // Without the timeline the gate cannot know whether it has a comment already.
  if (reading === undefined || (partlyRead && glance.state !== "OPEN")) {
    return { writes: 0, posts: 0, send: async () => {}, glance };
  }
  const now = github.now();
  const own = eventsOf(reading.detail, "comment").filter((comment) => isGateComment(session, comment));
  const current = own.at(-1);
  const earlier = current && mentionsIn(current.body);
  const commented = current !== undefined || deservesComment(session, evaluation);
  const isOwn = (event: Event): boolean =>
    event.type === "comment" ? isGateComment(session, event) : event.type !== "review" && isGate(session, event.by);

  let plan = planMentions({ verdict, earlier, commented, isOwn, now });
  let mentionAfter: number | undefined;
  if (plan.notifies && (partlyRead || now < quietUntil || spent.mentions >= mostNotified)) {
    mentionAfter = now < quietUntil ? quietUntil : partlyRead ? undefined : now + day;
    plan = { mentions: earlier, notifies: false, repost: false, until: mentionAfter };
  }
  if (plan.notifies) spent.mentions += 1;

  const body = commentFor(verdict, repo.url, plan.mentions);
  const posts = plan.repost || (current === undefined && (commented || plan.notifies));
  const surplus = posts ? own : own.slice(0, -1);
  const edits = !posts && current !== undefined && (current.body !== body || surplus.length > 0);
  const names = verdict.facts && verdict.outcome !== "merged" && !partlyRead ? staleLabels(verdict.facts) : [];
  const stale = reading.detail.labels.filter(({ name }) => names.includes(name));

  async function comment(): Promise<void> {
    if (posts) await postComment(github, glance.number, body);
    if (edits) await editComment(github, current.id, body);
    for (const { id } of surplus) await deleteComment(github, id);
  }
  async function unlabel(): Promise<void> {
    for (const { name } of stale) await removeLabel(github, glance.number, name);
  }

  const written = { id: 0, updatedAt: "", body, by: { login: repo.viewer, kind: "bot" as const } };
  const others = glance.latestComments.filter((each) => !isGateComment(session, each));
  const moves = withoutLabels(glance, stale);
  function doWithoutComment(error: unknown): void {
    if (!isLocked(error)) throw error;
    session.warnings.add(`#${glance.number} is locked, so only its status has the verdict.`);
    upkeep.locked = true;
    upkeep.glance = { ...glance, moves };
  }
  const upkeep: Upkeep = {
    writes: Number(posts || edits) + surplus.length + stale.length,
    posts: Number(posts),
    send: () => Promise.all([(posts || edits) && comment().catch(doWithoutComment), unlabel()]),
    glance: {
      ...glance,
      commentCount: glance.commentCount + Number(posts) - surplus.length,
      latestComments: posts || edits ? [written, ...others].slice(0, commentsShown) : glance.latestComments,
      moves,
    },
    until: plan.until,
    mentionAfter,
  };
  return upkeep;
}
