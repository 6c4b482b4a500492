export class GitHubError extends Error {
  /** 0 when no whole reply arrived; 200 for errors inside a GraphQL reply. */
  readonly status: number;
  /** GitHub's own words. */
  readonly detail: string;
  readonly kind: "transient" | "rate-limit" | "denied" | "refused";
  /** For a rate limit, how long GitHub asks to be left alone. */
  readonly retryInMs: number;

  constructor(request: string, reply: Pick<GitHubError, "status" | "detail" | "kind"> & { retryInMs?: number }) {
    super(
      `${request} failed: ${reply.detail}${reply.status > 200 ? ` (${reply.status})` : ""}. ${fix(request, reply)}`,
    );
    this.status = reply.status;
    this.detail = reply.detail;
    this.kind = reply.kind;
    this.retryInMs = reply.retryInMs ?? 0;
  }
}

/** GitHub answered, but the change is too large or would not keep still. It is blocked; the run has not failed. */
export class UnreadableError extends Error {}

const locked = /\b(issue|conversation) is locked/i;
const unknownToServer = /doesn't exist on type|^No such type/;
const tooFast = /rate limit|submitted too quickly|abuse detection/i;

const permissions: [RegExp, string][] = [
  [/^(POST|PUT|DELETE) .*\/rulesets|\/actions\/policies/, "an admin's access, or `administration: write`"],
  [/\/actions\/(organization-)?variables/, "a writer's access, and `variables: read`"],
  [/^POST .*\/dispatches$/, "`contents: write`"],
  [/^POST .*\/statuses\//, "`statuses: write`"],
  [/^PUT .*\/(merge|update-branch)$|Enqueue/, "`contents: write` and `pull-requests: write`"],
  [/^(POST|PATCH|DELETE) .*\/issues|DisableAutoMerge/, "`pull-requests: write` and `issues: write`"],
  [/^GET |^GraphQL /, "read access to `contents`, `pull-requests`, `issues`, `checks`, `statuses` and `actions`"],
];

function fix(request: string, { status, kind, detail }: Pick<GitHubError, "status" | "kind" | "detail">): string {
  if (locked.test(detail)) return "Unlock the conversation.";
  if (unknownToServer.test(detail)) return "This GitHub Enterprise Server is too old for that; see docs/github.md.";
  if (status === 401) return "The token is wrong or has expired; supply a fresh one.";
  if (kind === "rate-limit") return "The token's rate limit is spent; try again when it has reset.";
  if (kind === "transient")
    return "This is usually passing; try again, and see https://www.githubstatus.com if it lasts.";
  if (kind === "refused") return "GitHub will refuse it again until that is put right.";
  const needed = permissions.find(([pattern]) => pattern.test(request))?.[1] ?? "the permission for it";
  return `Check that it exists and that the token has ${needed}, in the workflow's permissions or the App's settings.`;
}

type Headers = Record<string, string | number | undefined>;

/** `Retry-After` holds seconds, or a date. Without a word from GitHub, the wait is a minute. */
function pause(headers: Headers): number {
  const [now, after] = [Date.parse(String(headers.date)), headers["retry-after"]];
  const spent = String(headers["x-ratelimit-remaining"]) === "0";
  const untilReset = Number(headers["x-ratelimit-reset"]) * 1000 - now;
  const told = [
    Number(after) * 1000,
    Date.parse(String(after)) - now,
    spent && untilReset >= 0 ? untilReset + 1000 : -1,
  ];
  return told.find((ms) => ms >= 0) ?? 60_000;
}

/** `fetch` wraps what went wrong, such as a proxy's refusal, in errors that say nothing. */
function rootCause(error: unknown): string {
  return (error instanceof Error && error.cause !== undefined && rootCause(error.cause)) || messageOf(error);
}

type Cause = string | Partial<Record<"message" | "resource" | "field" | "code", string>> | null;

interface ErrorBody {
  message?: unknown;
  errors?: Cause | Cause[];
}

/** A 422 says only "Validation Failed", and gives its causes in a list: as text, as messages or as codes. */
function wordsIn({ message = "no reason given", errors }: ErrorBody): string {
  const causes = [errors ?? []].flat().flatMap((cause) => {
    if (typeof cause === "string") return cause;
    return cause?.message || [cause?.resource, cause?.field, cause?.code].filter(Boolean).join(" ") || [];
  });
  const news = causes.filter((cause) => !String(message).includes(cause));
  return news.length === 0 ? String(message) : `${message}: ${news.join("; ")}`;
}

/** Whatever answered may quote the request, and what it says goes into statuses and comments, where nothing masks it. */
export function httpError(request: string, error: unknown, token: string): GitHubError {
  const { response } = error as { response?: { status: number; headers: Headers; data?: ErrorBody } };
  const said = response === undefined ? rootCause(error) : wordsIn(response.data ?? {});
  const detail = said.replaceAll(token, "***").replace(/[.\s]+$/, "");
  if (response === undefined) return new GitHubError(request, { status: 0, detail, kind: "transient" });
  const { status, headers } = response;
  const askedToWait = status === 429 || (status === 403 && headers["retry-after"] !== undefined);
  if (askedToWait || ([403, 422].includes(status) && tooFast.test(detail))) {
    return new GitHubError(request, { status, detail, kind: "rate-limit", retryInMs: pause(headers) });
  }
  const kind = status >= 500 ? "transient" : [401, 403, 404].includes(status) ? "denied" : "refused";
  return new GitHubError(request, { status, detail, kind });
}

export interface GraphQLFault {
  type?: string;
  message: string;
  path?: (string | number)[];
}

/** A secondary limit has no type of its own. */
export function isRateLimit({ type, message }: GraphQLFault): boolean {
  return type?.startsWith("RATE_LIMIT") || tooFast.test(message);
}

export function graphqlError(request: string, fault: GraphQLFault, headers: Headers): GitHubError {
  const { type, message } = fault;
  const reply = { status: 200, detail: message.replace(/\.$/, "") };
  if (isRateLimit(fault)) {
    return new GitHubError(request, { ...reply, kind: "rate-limit", retryInMs: pause(headers) });
  }
  const denied = ["FORBIDDEN", "NOT_FOUND", "INSUFFICIENT_SCOPES"].includes(type ?? "");
  return new GitHubError(request, {
    ...reply,
    kind: denied ? "denied" : type === "UNPROCESSABLE" || unknownToServer.test(message) ? "refused" : "transient",
  });
}

/** GraphQL has no change or issue of that number. */
export function isNotFound(error: unknown): boolean {
  return error instanceof GitHubError && /^Could not resolve to an? (PullRequest|issue)/i.test(error.detail);
}

/** Someone has locked the conversation, and the token may not comment there. */
export function isLocked(error: unknown): boolean {
  return error instanceof GitHubError && locked.test(error.detail);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
