import { prepare } from "../graphql/documents.ts";
import { rejected, serveGraphql } from "../graphql/serve.ts";
import { quotaOf, type Resource, spend } from "../model/quotas.ts";
import { Refusal, Unmodelled } from "../model/refusal.ts";
import type { Site } from "../rest/route.ts";
import { matchRoute, serveRest } from "../rest/serve.ts";
import type { Token } from "../world.ts";
import type { Exchange, Incoming, LoggedRequest, Reply } from "./exchange.ts";
import type { SecondaryLimits } from "./secondary-limits.ts";

export interface Api {
  site: Site;
  limits: SecondaryLimits;
  report(error: Error): void;
}

export function failure(status: number, message: string): Reply {
  return { status, body: { message, documentation_url: "https://docs.github.com/rest", status: String(status) } };
}

const badJson = Symbol("bad JSON");

function parseBody({ bytes }: Incoming): unknown {
  try {
    return bytes.length === 0 ? undefined : JSON.parse(bytes.toString());
  } catch {
    return badJson;
  }
}

function attempt({ report }: Api, serve: () => Reply): Reply {
  try {
    return serve();
  } catch (error) {
    if (error instanceof Refusal) return failure(error.status, error.message);
    if (!(error instanceof Unmodelled)) throw error;
    report(error);
    return failure(501, error.message);
  }
}

function tooMany({ kind }: LoggedRequest, message: string): Reply {
  return kind === "graphql"
    ? { status: 200, body: { errors: [{ type: "RATE_LIMITED", message }] } }
    : failure(403, message);
}

/** Charges the request to its limits, or refuses it. */
function charge(api: Api, { account }: Token, resource: Resource, request: LoggedRequest): Reply | undefined {
  const { world } = api.site;
  const cost = request.operation === "GET /rate_limit" ? 0 : resource === "graphql" ? request.points : 1;
  if (request.operation !== "GET /rate_limit" && quotaOf(world, account, resource).remaining === 0) {
    request.limited = "primary";
    const holder = account.type === "Bot" ? "installation" : "user";
    return tooMany(request, `API rate limit exceeded for ${holder} ID ${account.id}.`);
  }
  const wait = api.limits.admit(request);
  if (wait > 0) {
    request.limited = "secondary";
    const headers = { "retry-after": String(Math.ceil(wait / 1000)) };
    return { ...tooMany(request, "You have exceeded a secondary rate limit."), headers };
  }
  if (cost > 0) spend(world, account, resource, cost);
  return undefined;
}

/** Checks the credentials, the body and the limits. */
function admit(api: Api, incoming: Incoming, request: LoggedRequest, serve: (token: Token) => Reply): Reply {
  const { token, headers } = incoming;
  if (!token) return failure(401, headers.authorization ? "Bad credentials" : "Requires authentication");
  if (request.body === badJson) return failure(400, "Problems parsing JSON");
  const resource = request.kind === "graphql" ? "graphql" : "core";
  const reply = charge(api, token, resource, request) ?? attempt(api, () => serve(token));
  const quota = Object.entries({ ...quotaOf(api.site.world, token.account, resource), resource });
  const quotaHeaders = Object.fromEntries(quota.map(([name, value]) => [`x-ratelimit-${name}`, String(value)]));
  return { ...reply, headers: { ...quotaHeaders, ...reply.headers } };
}

export function restExchange(api: Api, incoming: Incoming): Exchange {
  const { method, path, headers } = incoming;
  const [operation, body] = [matchRoute(method, path)?.operation, parseBody(incoming)];
  const facts: Exchange["facts"] = { kind: "rest", operation, writes: method !== "GET", points: 0, headers, body };
  return { facts, serve: (request) => admit(api, incoming, request, (token) => serveRest(api.site, token, request)) };
}

export function graphqlExchange(api: Api, incoming: Incoming): Exchange {
  const body = parseBody(incoming);
  const prepared = prepare(body);
  const valid = "errors" in prepared ? undefined : prepared;
  const facts: Exchange["facts"] = {
    kind: "graphql",
    operation: valid?.operation.name?.value,
    writes: valid?.operation.operation === "mutation",
    points: valid?.points ?? 0,
    headers: incoming.headers,
    body,
  };
  return {
    facts,
    serve: (request, fails) =>
      admit(api, incoming, request, (token) =>
        "errors" in prepared
          ? rejected(prepared.errors)
          : serveGraphql({ ...api.site, token, points: prepared.points }, prepared, { fails, report: api.report }),
      ),
  };
}
