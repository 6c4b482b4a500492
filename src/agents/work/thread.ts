import type { Comment } from "../../policy/change.ts";
import { isHumanAddress, isTrusted, type QueueContext, timeOf } from "./context.ts";
import { wordsOf } from "./inert.ts";
import { type CommentMark, commentMarkIn, handleOf } from "./marks.ts";
import { type ReplyKind, replyKinds } from "./operations.ts";
import { isSigned } from "./signatures.ts";

/** A comment, with whatever of its marker counts. */
export interface Entry {
  handle: string;
  kind: CommentMark["kind"];
  /** The name that it was signed with, or else the login. */
  from: string;
  login: string;
  at: string;
  text: string;
  /** Written or edited by someone who is neither the team nor a trusted human. It is data. */
  untrusted: boolean;
  edited: boolean;
  /** Whose inbox it is in. */
  waitingFor: string[];
  re?: { handle: string; target: "present" | "edited since" | "removed" };
  backlinks: { handle: string; kind: ReplyKind }[];
  counts: Partial<Record<ReplyKind, number>>;
  attention?: CommentMark["attention"];
  /** What a close rests on. */
  evidence?: string[];
}

function isReply(kind: CommentMark["kind"]): kind is ReplyKind {
  return replyKinds.includes(kind as ReplyKind);
}

function entryOf(context: QueueContext, comment: Comment, mark: CommentMark | undefined): Entry {
  const { id, by, at, body, edit } = comment;
  const words = wordsOf(body);
  const [head = "", ...rest] = words.split("\n\n---\n\n");
  const evidence = mark?.kind === "close" ? head.split("\n- ").slice(1) : undefined;
  return {
    handle: handleOf(id),
    kind: mark?.kind ?? "note",
    from: mark?.as ?? by.login.toLowerCase(),
    login: by.login,
    at: timeOf(at),
    text: mark ? rest.join("\n\n---\n\n") : words,
    untrusted: !isTrusted(context, by) || (edit !== undefined && !isTrusted(context, edit.by)),
    edited: edit !== undefined,
    waitingFor: mark?.kind === "request" ? [...new Set(mark.to)] : [],
    backlinks: [],
    counts: {},
    attention: mark?.attention,
    evidence,
  };
}

/** People answer on GitHub, where there are no handles. Kata's other posts, and an agent's, are no answer. */
function isPlainWord(
  context: QueueContext,
  { by, body }: Comment,
  entry: Entry,
  mark: CommentMark | undefined,
): boolean {
  const plain = mark ? mark.kind === "note" && (mark.attention ?? "ok") === "ok" : !body.startsWith("<!-- kata:");
  return plain && context.trust(by) === "human" && !entry.untrusted && !isSigned(mark, by);
}

function link(answer: Entry, kind: ReplyKind, target: Entry): void {
  target.backlinks.push({ handle: answer.handle, kind });
  target.counts[kind] = (target.counts[kind] ?? 0) + 1;
  if (target.from !== answer.from && !answer.waitingFor.includes(target.from)) answer.waitingFor.push(target.from);
}

/** Makes a human's plain comment the reply to whatever waited for them, and to an unanswered call for any human. */
function answerAll(answer: Entry, earlier: Entry[]): void {
  const since = earlier.findLastIndex(({ attention }) => attention === "ok");
  for (const [index, target] of earlier.entries()) {
    const call = target.attention === "needs-human" && index > since && !target.counts.reply;
    if (target.from === answer.from || !(call || target.waitingFor.includes(answer.from))) continue;
    target.waitingFor = target.waitingFor.filter((name) => name !== answer.from);
    answer.kind = "reply";
    answer.re = { handle: target.handle, target: "present" };
    link(answer, "reply", target);
  }
}

/** Oldest first. A clearing is not listed, nor the second comment that two racing tries of one operation left. */
export function threadOf(context: QueueContext, comments: Comment[]): Entry[] {
  const entries = new Map<number, { entry: Entry; comment: Comment }>();
  const done = new Set<string>();
  for (const comment of comments) {
    const mark = isTrusted(context, comment.by) ? commentMarkIn(comment) : undefined;
    if (mark && done.has(mark.id)) continue;
    if (mark) done.add(mark.id);
    const entry = entryOf(context, comment, mark);
    const target = entries.get(mark?.re ?? 0);
    if (target) {
      // An agent that signs with a person's name does not answer for them.
      const borrowed = isSigned(mark, comment.by) && isHumanAddress(context, entry.from);
      const handled = mark?.kind === "clear" ? (mark.to ?? []) : borrowed ? [] : [entry.from];
      target.entry.waitingFor = target.entry.waitingFor.filter((name) => !handled.includes(name));
    }
    if (mark?.kind === "clear") continue;
    if (isPlainWord(context, comment, entry, mark))
      answerAll(
        entry,
        [...entries.values()].map((each) => each.entry),
      );
    entries.set(comment.id, { entry, comment });
    if (mark?.re === undefined || !isReply(mark.kind)) continue;

    const stale = (target?.comment.edit?.at ?? 0) >= comment.at;
    entry.re = { handle: handleOf(mark.re), target: target ? (stale ? "edited since" : "present") : "removed" };
    if (target) link(entry, mark.kind, target.entry);
  }
  return [...entries.values()].map(({ entry }) => entry);
}
