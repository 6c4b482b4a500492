// The named faults that act on requests. Those that bend a fact, such as `push-log-lag`, are read where the model
// reports that fact.
import { failure } from "./http/api.ts";
import type { GraphqlField, Interception, LoggedRequest } from "./http/exchange.ts";
import { type RefUpdate, repositoryAt } from "./http/git.ts";
import { commitOn, readFrom } from "./model/branches.ts";
import { emptyStatus } from "./model/wiki.ts";
import type { Fault, World } from "./world.ts";

type Effect = (request: LoggedRequest, world: World) => Interception | undefined;

const serverError: Interception = { kind: "reply", ...failure(500, "Server Error") };

const untypedLimit: Interception = {
  kind: "reply",
  status: 200,
  headers: { "retry-after": "1" },
  body: { errors: [{ message: "You have exceeded a secondary rate limit. Please wait before you try again." }] },
};

function down(applies: (request: LoggedRequest, world: World) => unknown): Effect {
  return (request, world) => (applies(request, world) ? serverError : undefined);
}

function mergedNumber({ method, path }: LoggedRequest): number | undefined {
  const number = method === "PUT" ? path.match(/\/pulls\/(\d+)\/merge$/)?.[1] : undefined;
  return number === undefined ? undefined : Number(number);
}

function addRivalRow({ kind, writes, path, body }: LoggedRequest, world: World): undefined {
  const repository = kind === "git" && writes ? repositoryAt(world, path) : undefined;
  if (!repository) return;
  world.faults.delete("wiki-race");
  const branch = (body as RefUpdate[])[0]?.ref.replace("refs/heads/", "") ?? repository.defaultBranch;
  const status = readFrom(world, repository, "STATUS.md", branch) ?? emptyStatus;
  const fence = Math.max(0, status.lastIndexOf("```"));
  const files = { "STATUS.md": `${status.slice(0, fence)}9990\tspec\tdraft\n${status.slice(fence)}` };
  commitOn(world, repository, branch, { by: "bob", files, message: "Draft spec 9990" });
}

// In order: one that only changes the world comes before those that answer.
const effects: Partial<Record<Fault, Effect>> = {
  "wiki-race": addRivalRow,
  "push-before-merge"(request, world) {
    const number = mergedNumber(request);
    if (number !== undefined && world.faults.delete("push-before-merge")) world.push(number);
    return undefined;
  },
  "settings-down": down(({ path }) => /\/contents\/\.kata/.test(path)),
  "contributors-down": down(({ path }) => path.endsWith("/contributors")),
  "push-log-down": down(({ path }) => path.endsWith("/activity")),
  "wiki-down": down(({ path }, world) => repositoryAt(world, path) === world.wiki),
  "later-pages-down": down(({ query }) => Number(query.page) > 1 || query.after || query.before),
  "conversations-locked": ({ method, path, login }) =>
    method === "POST" && /\/issues\/\d+\/comments$/.test(path) && login?.endsWith("[bot]")
      ? { kind: "reply", ...failure(403, "Unable to create comment because issue is locked.") }
      : undefined,
  "merge-refused": (request) =>
    mergedNumber(request) ? { kind: "reply", ...failure(405, "Pull Request is not mergeable") } : undefined,
  "merge-refused-once": (request, world) =>
    mergedNumber(request) && world.faults.delete("merge-refused-once")
      ? { kind: "reply", ...failure(405, 'Required status check "kata/gate" is expected.') }
      : undefined,
  "merge-reply-lost": (request) =>
    mergedNumber(request) ? { kind: "reply", after: true, ...failure(502, "Bad Gateway") } : undefined,
};

const failingFields: Partial<Record<Fault, (field: GraphqlField) => boolean>> = {
  "settings-down": ({ name, args }) => name === "object" && String(args.expression).includes(":.kata"),
  "later-pages-down": ({ args }) => Boolean(args.after || args.before),
};

export function namedFault(world: World, request: LoggedRequest): Interception | undefined {
  if (request.kind === "graphql") {
    if (world.faults.delete("secondary-limit")) return untypedLimit;
    const tests = [...world.faults].flatMap((fault) => failingFields[fault] ?? []);
    return tests.length > 0 ? { kind: "partial", fails: (field) => tests.some((test) => test(field)) } : undefined;
  }
  for (const [fault, effect] of Object.entries(effects)) {
    const interception = world.faults.has(fault as Fault) ? effect(request, world) : undefined;
    if (interception) return interception;
  }
  return undefined;
}
