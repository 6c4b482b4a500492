import type { Glance } from "../github/pulls/glance.ts";
import { deleteComment, editComment, postComment, removeLabel } from "../github/pulls/writes.ts";
import { type Event, eventsOf } from "../policy/change.ts";
import { valueOr } from "../policy/fact.ts";
import { day } from "../policy/heads.ts";
import { staleLabels } from "../policy/stale-labels.ts";
import { mergedUnapproved } from "../policy/verdict.ts";
import { commentFor, mentionsIn } from "../report/comment.ts";
import type { Dossier } from "./dossier.ts";
import { isGate, isGateComment, type Memo } from "./memo.ts";
import { planMentions } from "./mentions.ts";
import type { Run } from "./run.ts";
import type { Session } from "./session.ts";

/** The writes that one change needs beside its status, and how it will look to the next run once they are made. */
export interface Upkeep extends Pick<Memo, "until" | "hush"> {
  writes: (() => Promise<unknown>)[];
  glance: Glance;
}

const mostNotified = 10;

function deservesComment(session: Session, { verdict, glance }: Dossier): boolean {
  if (glance.state === "OPEN") return verdict.outcome === "blocked" || verdict.approval !== undefined;
  // The run that merged it may have ended before it could say so.
  if (glance.merge && isGate(session, glance.merge.by) && verdict.approval !== undefined) return true;
  const installedAt = valueOr(verdict.facts?.installedAt, null);
  return mergedUnapproved(verdict) && installedAt !== null && installedAt <= (glance.merge?.at ?? 0);
}

export function upkeepOf(run: Run, dossier: Dossier, hushedUntil = 0): Upkeep {
  const { session } = run;
  const { github } = session;
  const { verdict, detail, glance, shaky } = dossier;
  // Without the timeline the gate cannot know whether it has a comment already.
  if (detail === undefined || (shaky && glance.state !== "OPEN")) return { writes: [], glance };
  const now = github.now();
  const own = eventsOf(detail, "comment").filter((comment) => isGateComment(session, comment));
  const current = own.at(-1);
  const earlier = current && mentionsIn(current.body);
  const commented = current !== undefined || deservesComment(session, dossier);
  const isOwn = (event: Event): boolean =>
    event.type === "comment" ? isGateComment(session, event) : event.type !== "review" && isGate(session, event.by);

  let plan = planMentions({ verdict, earlier, commented, isOwn, now });
  let hush: number | undefined;
  if (plan.notifies && (shaky || now < hushedUntil || run.notified >= mostNotified)) {
    hush = now < hushedUntil ? hushedUntil : shaky ? undefined : now + day;
    plan = { mentions: earlier, notifies: false, repost: false, until: hush };
  }
  if (plan.notifies) run.notified += 1;

  const writes: Upkeep["writes"] = [];
  let { commentCount, latestComments } = glance;
  const body = commentFor(verdict, dossier.repo.url, plan.mentions);
  const posts = plan.repost || (current === undefined && (commented || plan.notifies));
  const surplus = posts ? own : own.slice(0, -1);
  const dropSurplus = (): Promise<unknown> => Promise.all(surplus.map(({ id }) => deleteComment(github, id)));
  if (posts) {
    run.newComments += 1;
    writes.push(() => postComment(github, glance.number, body).then(dropSurplus));
  } else if (current !== undefined && (current.body !== body || surplus.length > 0)) {
    writes.push(() => editComment(github, current.id, body).then(dropSurplus));
  }
  if (writes.length > 0) {
    commentCount += (posts ? 1 : 0) - surplus.length;
    const written = { id: "", updatedAt: "", body, by: { login: dossier.repo.viewer, kind: "bot" as const } };
    latestComments = [written, ...latestComments.filter((comment) => !isGateComment(session, comment))].slice(0, 2);
  }

  const stale = verdict.facts && verdict.outcome !== "merged" && !shaky ? staleLabels(verdict.facts) : [];
  writes.push(...stale.map((name) => () => removeLabel(github, glance.number, name)));
  const labels = glance.labels.filter(({ name }) => !stale.includes(name));
  return { writes, glance: { ...glance, commentCount, latestComments, labels }, until: plan.until, hush };
}
