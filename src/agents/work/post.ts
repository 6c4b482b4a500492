import { GitHubError } from "../../github/errors.ts";
import { readComments } from "../../github/issues/search.ts";
import { addComment } from "../../github/issues/writes.ts";
import { type Comment, sameActor } from "../../policy/change.ts";
import { markerLine } from "../../policy/records.ts";
import { type Desk, fingerprint, isHumanAddress, isTrusted } from "./desk.ts";
import { inert } from "./inert.ts";
import { type CommentMark, commentMarkIn, handleOf } from "./marks.ts";
import type { Operation } from "./operations.ts";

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
export function operationId(desk: Desk, op: Operation, salt?: unknown): string {
  return op.key === undefined ? fingerprint(desk.as, op, salt) : fingerprint(desk.as, op.verb, op.key);
}

/** What an operation says, whatever its key and its lease. */
export function sumOf(desk: Desk, op: Operation): string {
  return fingerprint(desk.as, { ...op, key: undefined, lease: undefined });
}

function isOwn(desk: Desk, { by }: Comment): boolean {
  return sameActor(by, desk.self) || isTrusted(desk, by);
}

export function repeats(desk: Desk, op: Operation, comment: Comment): boolean {
  return commentMarkIn(comment)?.sum === sumOf(desk, op) && isOwn(desk, comment);
}

/** Not an error here, since a job that is run again may word the same step differently. */
export function reuseOf(desk: Desk, op: Operation, earlier: Comment | undefined): Keyed {
  return earlier && !repeats(desk, op, earlier) ? { reused: true } : {};
}

/** The comment that an earlier try of the operation left. */
export function ownPost(desk: Desk, comments: Comment[], id: string): Comment | undefined {
  return comments.find((comment) => commentMarkIn(comment)?.id === id && isOwn(desk, comment));
}

export function posted(desk: Desk, issue: number, id: number, changed: boolean): Posted {
  const url = `${desk.session.repo.url}/issues/${issue}#issuecomment-${id}`;
  return { issue, handle: handleOf(id), url, changed, counts: isTrusted(desk, desk.self) };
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
function heading(desk: Desk, issue: number, { kind, re, to = [] }: Omit<CommentMark, "as">): string {
  const names = to.map((name) => (kind === "request" && isHumanAddress(desk, name) ? `@${name}` : `\`${name}\``));
  const target = re === undefined ? [] : [`[${handleOf(re)}](${posted(desk, issue, re, false).url})`];
  const whom = names.length === 0 ? [] : [`${kind === "clear" ? "for " : ""}${names.join(", ")}`];
  return [`**\`${desk.as}\`**`, verbs[kind], ...target, ...whom].join(" ");
}

/** The marker on the first line keeps it from approving, whoever's token posts it. `evidence` is Kata's own words. */
export async function post(
  desk: Desk,
  issue: number,
  mark: Omit<CommentMark, "as">,
  message: string,
  evidence: string[] = [],
): Promise<Posted> {
  const { github } = desk;
  const head = [heading(desk, issue, mark), ...evidence.map((line) => `- ${line}`)].join("\n");
  const body = `${markerLine("work", { as: desk.as, ...mark })}\n${head}\n\n---\n\n${inert(message)}`;
  const id = await addComment(github, issue, message === "" ? body.replace(/\s*---\s*$/, "") : body).catch(
    async (error) => {
      const unsure = error instanceof GitHubError && error.kind === "transient";
      const landed = unsure ? ownPost(desk, await readComments(github, issue), mark.id) : undefined;
      if (landed === undefined) throw error;
      return landed.id;
    },
  );
  return posted(desk, issue, id, true);
}
