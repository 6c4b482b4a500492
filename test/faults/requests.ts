// Requests race, so one is known by its kind, what it is about, and how many like it came before.
import { Octokit } from "@octokit/rest";
import type { LoggedRequest } from "../../src/sandbox/server.ts";

const shape = (route) => route.replace(/\{\w+\}/g, "{}");

const methods = new Map(
  Object.entries(new Octokit().rest).flatMap(([scope, group]) =>
    Object.keys(group).flatMap((name) => {
      const { method, url } = group[name].endpoint?.DEFAULTS ?? {};
      return url ? [[`${scope}.${name}`, shape(`${method} ${url}`)]] : [];
    }),
  ),
);

const aliases = new Set(["repos.compareCommits"]);
const names = new Map([...methods].filter(([name]) => !aliases.has(name)).map(([name, route]) => [route, name]));

/** A GraphQL operation's name, Octokit's name for a REST call, or one of git's four exchanges. */
export function kindOf({ kind, method, operation = "" }: LoggedRequest): string {
  if (kind === "graphql") return operation;
  if (kind === "rest") return names.get(shape(operation)) ?? operation;
  if (operation === "git-upload-pack") return method === "GET" ? "git-greet" : "git-fetch";
  return method === "GET" ? "git-offer" : "git-push";
}

/** The writes that Kata sends again at once, since a second copy does no harm. */
export function isRetried(request: LoggedRequest): boolean {
  return ["repos.createCommitStatus", "repos.createDispatchEvent"].includes(kindOf(request));
}

function subjectOf({ path, query, body }: LoggedRequest): string {
  const number = body?.variables?.number ?? path.match(/\/(?:pulls|issues)\/(\d+)/)?.[1];
  const later = Number(query.page) > 1 || query.after || body?.variables?.after;
  return `${number ? ` #${number}` : ""}${later ? " later" : ""}`;
}

/** Labels requests as they arrive: `Detail #1 (2)` is the second reading of change 1. */
export function labeller() {
  const counts = new Map();
  return (request: LoggedRequest): string => {
    const stem = kindOf(request) + subjectOf(request);
    counts.set(stem, (counts.get(stem) ?? 0) + 1);
    return `${stem} (${counts.get(stem)})`;
  };
}

/** A pattern is some of a label's words: `Detail`, `Detail #2`, `Detail (2)`, `Open later`, `git`, or `all`. */
export function matches(pattern: string, label: string): boolean {
  const words = ["all", label.split("-")[0], ...label.split(" ")];
  return pattern.split(" ").every((word) => words.includes(word));
}

/** The same for a request and its retries. A page that is asked for again at half the size is a retry. */
export function fingerprint({ kind, method, path, query, body, headers }: LoggedRequest): string {
  // A push that is tried again carries a new commit.
  const content = kind === "git" ? !body && headers?.["content-length"] : body;
  return JSON.stringify([method, path, query, content], (key, value) => (key === "size" ? undefined : value));
}
