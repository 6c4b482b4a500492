import { GitHubError } from "../../github/errors.ts";
import { readComments } from "../../github/issues/search.ts";
import { addComment } from "../../github/issues/writes.ts";
import { type Comment, sameActor } from "../../policy/change.ts";
import { markerLine } from "../../policy/records.ts";
import { fingerprint, isHumanAddress, isTrusted, type QueueContext } from "./context.ts";
import { inert } from "./inert.ts";
import { type CommentMark, commentMarkIn, handleOf } from "./marks.ts";
import type { Operation } from "./operations.ts";
import { signing } from "./signatures.ts";

export interface Keyed {
  /** Its key had been used to say something else, which stands. */
  reused?: boolean;
}

export interface Posted extends Keyed {
  issue: number;
  handle: string;
  url: string;
  changed: boolean;
  /** False if the token is neither the team's nor a trusted human's, so that the comment is only text to others. */
  counts: boolean;
}

/** With a key, the key names the operation. Without one, its content does, and `salt` if that may rightly recur. */
export function operationId(context: QueueContext, op: Operation, salt?: unknown): string {
  return op.key === undefined ? fingerprint(context.as, op, salt) : fingerprint(context.as, op.verb, op.key);
}

/** What an operation says, whatever its key and its lease. */
export function sumOf(context: QueueContext, op: Operation): string {
  return fingerprint(context.as, { ...op, key: undefined, lease: undefined });
}

function isOwn(context: QueueContext, { by }: Comment): boolean {
  return sameActor(by, context.self) || isTrusted(context, by);
}

export function repeats(context: QueueContext, op: Operation, comment: Comment): boolean {
  return commentMarkIn(comment)?.sum === sumOf(context, op) && isOwn(context, comment);
}

/** Not an error here, since a job that is run again may word the same step differently. */
export function reuseOf(context: QueueContext, op: Operation, earlier: Comment | undefined): Keyed {
  return earlier && !repeats(context, op, earlier) ? { reused: true } : {};
}

/** The comment that an earlier try of the operation left. */
export function ownPost(context: QueueContext, comments: Comment[], id: string): Comment | undefined {
  return comments.find((comment) => commentMarkIn(comment)?.id === id && isOwn(context, comment));
}

export function posted(context: QueueContext, issue: number, id: number, changed: boolean): Posted {
  const url = `${context.session.repo.url}/issues/${issue}#issuecomment-${id}`;
  return { issue, handle: handleOf(id), url, changed, counts: isTrusted(context, context.self) };
}

const verbs: Record<CommentMark["kind"], string> = {
  note: "notes",
  request: "asks",
  clear: "clears",
  close: "closes this",
  reply: "replies to",
  confirm: "confirms",
  refute: "refutes",
  supersede: "supersedes",
};

/** Only a trusted human is mentioned: an agent's name may be some stranger's login. */
function heading(context: QueueContext, issue: number, { kind, re, to = [] }: Omit<CommentMark, "as">): string {
  const names = to.map((name) => (kind === "request" && isHumanAddress(context, name) ? `@${name}` : `\`${name}\``));
  const target = re === undefined ? [] : [`[${handleOf(re)}](${posted(context, issue, re, false).url})`];
  const whom = names.length === 0 ? [] : [`${kind === "clear" ? "for " : ""}${names.join(", ")}`];
  return [`**\`${context.as}\`**`, verbs[kind], ...target, ...whom].join(" ");
}

/** The marker on the first line keeps it from approving, whoever's token posts it. `evidence` is Kata's own words. */
export async function post(
  context: QueueContext,
  issue: number,
  mark: Omit<CommentMark, "as">,
  message: string,
  evidence: string[] = [],
): Promise<Posted> {
  const { github } = context;
  const head = [heading(context, issue, mark), ...evidence.map((line) => `- ${line}`)].join("\n");
  const body = `${markerLine("work", { as: context.as, ...mark, ...signing(context) })}\n${head}\n\n---\n\n${inert(message)}`;
  const id = await addComment(github, issue, message === "" ? body.replace(/\s*---\s*$/, "") : body).catch(
    async (error) => {
      const unsure = error instanceof GitHubError && error.kind === "transient";
      const landed = unsure ? ownPost(context, await readComments(github, issue), mark.id) : undefined;
      if (landed === undefined) throw error;
      return landed.id;
    },
  );
  return posted(context, issue, id, true);
}
