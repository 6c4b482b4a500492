import { prepare } from "../graphql/documents.ts";
import { rejected, serveGraphql } from "../graphql/serve.ts";
import { Refusal, Unmodelled } from "../model/refusal.ts";
import type { Site } from "../rest/route.ts";
import { matchRoute, serveRest } from "../rest/serve.ts";
import type { Token } from "../world.ts";
import type { Exchange, Incoming, Reply } from "./exchange.ts";
import type { Quotas } from "./quotas.ts";

export interface Api {
  site: Site;
  quotas: Quotas;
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

/** Checks the credentials and the body, and charges the quota. */
function admit(api: Api, incoming: Incoming, facts: Exchange["facts"], serve: (token: Token) => Reply): Reply {
  const { token, headers } = incoming;
  if (!token) return failure(401, headers.authorization ? "Bad credentials" : "Requires authentication");
  if (facts.body === badJson) return failure(400, "Problems parsing JSON");
  const graphql = facts.kind === "graphql";
  const quota = api.quotas.spend(token.account, graphql ? "graphql" : "core", graphql ? facts.points : 1);
  const message = `API rate limit exceeded for ${token.account.type === "Bot" ? "installation" : "user"} ID ${token.account.id}.`;
  const limited = graphql
    ? { status: 200, body: { errors: [{ type: "RATE_LIMITED", message }] } }
    : failure(403, message);
  const reply: Reply = quota.allowed ? attempt(api, () => serve(token)) : limited;
  return { ...reply, headers: { ...quota.headers, ...reply.headers } };
}

export function restExchange(api: Api, incoming: Incoming): Exchange {
  const { method, path, headers } = incoming;
  const [operation, body] = [matchRoute(method, path)?.operation, parseBody(incoming)];
  const facts: Exchange["facts"] = { kind: "rest", operation, writes: method !== "GET", points: 0, headers, body };
  return { facts, serve: (request) => admit(api, incoming, facts, (token) => serveRest(api.site, token, request)) };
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
    serve: (_, fails) =>
      admit(api, incoming, facts, (token) =>
        "errors" in prepared
          ? rejected(prepared.errors)
          : serveGraphql({ ...api.site, token }, prepared, { fails, report: api.report }),
      ),
  };
}
