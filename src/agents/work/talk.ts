import { Refusal } from "../../commands/refusal.ts";
import { type Issue, readIssue } from "../../github/issues/issues.ts";
import { readComments } from "../../github/issues/search.ts";
import { addLabel } from "../../github/issues/writes.ts";
import { removeLabel } from "../../github/pulls/writes.ts";
import type { Comment } from "../../policy/change.ts";
import { issueAt, type QueueContext } from "./context.ts";
import { Invalid } from "./invalid.ts";
import { handleOf } from "./marks.ts";
import { attentions, type Op, type Operation } from "./operations.ts";
import { operationId, ownPost, type Posted, post, posted, repeats, reuseOf, sumOf } from "./post.ts";
import { threadOf } from "./thread.ts";

function commentAt(issue: number, comments: Comment[], handle: string): Comment {
  const found = comments.find(({ id }) => handleOf(id) === handle);
  if (found === undefined) throw new Invalid(`#${issue} has no comment ${handle}. "kata show ${issue}" lists them.`);
  return found;
}

function postedBefore(context: QueueContext, op: Operation & { issue: number }, earlier: Comment): Posted {
  return { ...posted(context, op.issue, earlier.id, false), ...reuseOf(context, op, earlier) };
}

/** A note may go on a pull request. A reply may not, since no inbox would show it. */
async function commentsFor(context: QueueContext, op: Op<"comment">): Promise<Comment[]> {
  const issue = await readIssue(context.github, op.issue);
  if (issue === "change" && op.re === undefined) return readComments(context.github, op.issue);
  return (typeof issue === "object" ? issue : await issueAt(context, op.issue)).comments;
}

export async function comment(context: QueueContext, op: Op<"comment">): Promise<Posted> {
  const { issue, re, message } = op;
  const comments = await commentsFor(context, op);
  const target = re && commentAt(issue, comments, re.handle);
  const id = operationId(context, op, target?.edit?.at);
  const earlier = ownPost(context, comments, id);
  if (earlier && op.key !== undefined) return postedBefore(context, op, earlier);

  const twin = threadOf(context, comments).find((entry) => {
    if (entry.from !== context.as || re === undefined || entry.kind !== re.kind) return false;
    const current = entry.re?.handle === re.handle && entry.re.target === "present";
    return current && (re.kind === "confirm" || entry.text === message);
  });
  const same =
    earlier ??
    (re
      ? twin?.text === message && commentAt(issue, comments, twin.handle)
      : comments.find((each) => repeats(context, op, each)));
  if (same && op.key !== undefined) return posted(context, issue, same.id, false);
  const duplicate = same ? handleOf(same.id) : twin?.handle;
  if (duplicate) throw new Refusal(`That would repeat your ${duplicate} on #${issue}. Nothing was posted.`);
  return post(context, issue, { id, sum: sumOf(context, op), kind: re?.kind ?? "note", re: target?.id }, message);
}

async function setAttention({ github }: QueueContext, { number, labels }: Issue, wanted: string): Promise<void> {
  if (wanted !== "ok" && !labels.includes(wanted)) await addLabel(github, number, wanted);
  // Being stuck does not answer a call for a human.
  const ended = attentions.filter((name) => wanted === "ok" || (wanted === "needs-human" && name === "stuck"));
  for (const name of ended.filter((each) => labels.includes(each))) await removeLabel(github, number, name);
}

function isInForce({ labels }: Issue, wanted: string | undefined): boolean {
  return wanted === "ok" ? !attentions.some((name) => labels.includes(name)) : !wanted || labels.includes(wanted);
}

const resuming =
  "To resume, a trusted human answers here and removes the label `needs-human`. A shift resumes on the answer alone.";

export async function notify(context: QueueContext, op: Op<"notify">): Promise<Posted> {
  const { to = [], attention, message = "" } = op;
  const issue = await issueAt(context, op.issue);
  const { number, comments } = issue;
  // The same words are a new request once someone has spoken since, or has changed the label.
  const last = comments.at(-1);
  const id = operationId(context, op, last?.id);
  const repeated = last && repeats(context, op, last) && isInForce(issue, attention);
  const earlier = ownPost(context, comments, id) ?? (repeated ? last : undefined);
  if (earlier) return postedBefore(context, op, earlier);
  if (!issue.open) throw new Refusal(`#${number} is closed. Reopen it, or create a new issue.`);

  const standing = threadOf(context, comments).find(
    (entry) =>
      entry.from === context.as && entry.text === message && to.every((name) => entry.waitingFor.includes(name)),
  );
  if (standing && !attention) return posted(context, number, commentAt(number, comments, standing.handle).id, false);
  // The comment comes last, so that a retry that finds it has nothing left to do.
  if (attention !== undefined) await setAttention(context, issue, attention);
  const flag =
    attention === undefined ? [] : [`attention: ${attention}`, ...(attention === "needs-human" ? [resuming] : [])];
  const kind = to.length > 0 ? "request" : "note";
  return post(context, number, { id, sum: sumOf(context, op), kind, to, attention }, message, flag);
}

export async function clear(context: QueueContext, op: Op<"clear">): Promise<Posted> {
  const { number, comments } = await issueAt(context, op.issue);
  const target = commentAt(number, comments, op.handle);
  const name = op.for ?? context.as;
  const id = operationId(context, op);
  const waiting = threadOf(context, comments).find(({ handle }) => handle === op.handle)?.waitingFor ?? [];
  const earlier = ownPost(context, comments, id);
  if (earlier) return postedBefore(context, op, earlier);
  if (waiting.includes(name))
    return post(context, number, { id, sum: sumOf(context, op), kind: "clear", re: target.id, to: [name] }, "");
  if (waiting.length === 0) return posted(context, number, target.id, false);
  throw new Refusal(`${op.handle} is waiting for ${waiting.join(", ")}, not ${name}. Pass --as or --for.`);
}
