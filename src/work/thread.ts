import type { Comment } from "../policy/change.ts";
import { type Desk, isTrusted, timeOf } from "./desk.ts";
import { wordsOf } from "./inert.ts";
import { type CommentMark, commentMarkIn, handleOf } from "./marks.ts";
import { type ReplyKind, replyKinds } from "./operations.ts";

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
  /** What a close rests on. */
  evidence?: string[];
}

function isReply(kind: CommentMark["kind"]): kind is ReplyKind {
  return replyKinds.includes(kind as ReplyKind);
}

function entryOf(desk: Desk, comment: Comment, mark: CommentMark | undefined): Entry {
  const { id, by, at, body, edit } = comment;
  const words = wordsOf(body);
  const [head = "", ...rest] = words.split("\n\n---\n\n");
  const evidence = mark?.kind === "close" ? head.split("\n- ").slice(1) : undefined;
  return {
    ...{ handle: handleOf(id), kind: mark?.kind ?? "note", from: mark?.as ?? by.login.toLowerCase(), login: by.login },
    ...{ at: timeOf(at), text: mark ? rest.join("\n\n---\n\n") : words },
    untrusted: !isTrusted(desk, by) || (edit !== undefined && !isTrusted(desk, edit.by)),
    edited: edit !== undefined,
    waitingFor: mark?.kind === "request" ? [...new Set(mark.to)] : [],
    ...{ backlinks: [], counts: {}, evidence },
  };
}

/** Oldest first. A clearing is not listed, nor the second comment that two racing tries of one operation left. */
export function threadOf(desk: Desk, comments: Comment[]): Entry[] {
  const entries = new Map<number, { entry: Entry; comment: Comment }>();
  const done = new Set<string>();
  for (const comment of comments) {
    const mark = isTrusted(desk, comment.by) ? commentMarkIn(comment) : undefined;
    if (mark && done.has(mark.id)) continue;
    if (mark) done.add(mark.id);
    const entry = entryOf(desk, comment, mark);
    const target = entries.get(mark?.re ?? 0);
    if (target) {
      const handled = mark?.kind === "clear" ? (mark.to ?? []) : [entry.from];
      target.entry.waitingFor = target.entry.waitingFor.filter((name) => !handled.includes(name));
    }
    if (mark?.kind === "clear") continue;
    entries.set(comment.id, { entry, comment });
    if (mark?.re === undefined || !isReply(mark.kind)) continue;

    const stale = (target?.comment.edit?.at ?? 0) >= comment.at;
    entry.re = { handle: handleOf(mark.re), target: target ? (stale ? "edited since" : "present") : "removed" };
    if (target === undefined) continue;
    target.entry.backlinks.push({ handle: entry.handle, kind: mark.kind });
    target.entry.counts[mark.kind] = (target.entry.counts[mark.kind] ?? 0) + 1;
    if (target.entry.from !== entry.from) entry.waitingFor = [target.entry.from];
  }
  return [...entries.values()].map(({ entry }) => entry);
}
