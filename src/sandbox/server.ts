import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { namedFault } from "./faults.ts";
import { githubSchema } from "./graphql/documents.ts";
import { type Api, failure, graphqlExchange, restExchange } from "./http/api.ts";
import type {
  Exchange,
  GraphqlField,
  Incoming,
  Interception,
  Interceptor,
  LoggedRequest,
  Reply,
  Sandbox,
  SandboxOptions,
} from "./http/exchange.ts";
import { gitExchange, gitPath } from "./http/git.ts";
import { SecondaryLimits } from "./http/secondary-limits.ts";
import type { Token, World } from "./world.ts";

export type * from "./http/exchange.ts";

interface Server extends Api, SandboxOptions {
  requests: LoggedRequest[];
  interceptors: Set<Interceptor>;
}

function tokenIn(world: World, authorization = ""): Token | undefined {
  const [scheme = "", value = ""] = authorization.split(" ");
  const secret = /^basic$/i.test(scheme)
    ? Buffer.from(value, "base64")
        .toString()
        .replace(/^[^:]*:/, "")
    : value;
  const token = world.tokens.get(secret);
  return token?.account.deleted ? undefined : token;
}

function read({ world, url }: Api["site"], message: IncomingMessage, bytes: Buffer): Incoming {
  const { method = "GET", headers } = message;
  const { pathname, searchParams } = new URL(url + message.url);
  // Clients that take the sandbox for GitHub Enterprise Server put these in front.
  const path = pathname.replace(/^\/api(\/v3)?(?=\/)/, "");
  return {
    method,
    path,
    query: Object.fromEntries(searchParams),
    headers,
    bytes,
    token: tokenIn(world, headers.authorization),
  };
}

function exchangeFor(server: Server, incoming: Incoming): Exchange {
  if (gitPath.test(incoming.path)) return gitExchange(server.site.world, incoming);
  return incoming.path === "/graphql" ? graphqlExchange(server, incoming) : restExchange(server, incoming);
}

async function intercept({ interceptors, site }: Server, request: LoggedRequest): Promise<Interception | undefined> {
  for (const interceptor of interceptors) {
    const interception = await interceptor(request);
    if (interception) return interception;
  }
  return namedFault(site.world, request);
}

function holdsData({ name }: GraphqlField): boolean {
  return name === "nodes" || name === "edges" || name === "object";
}

/** Undefined when there is to be no reply. */
async function answer(
  exchange: Exchange,
  request: LoggedRequest,
  interception?: Interception,
): Promise<Reply | undefined> {
  if (!interception || interception.kind === "cut-body") return exchange.serve(request);
  if (interception.kind === "partial") {
    // A mutation takes effect in its top field, so failing only what lies below loses just the reply.
    const belowTop = ({ path }: GraphqlField): boolean => path.includes(".");
    const forMutation = interception.after ? belowTop : (): boolean => true;
    return exchange.serve(request, interception.fails ?? (request.writes ? forMutation : holdsData));
  }
  if (interception.after) await exchange.serve(request);
  return interception.kind === "reply" ? interception : undefined;
}

function send(world: World, response: ServerResponse, { status, headers, body }: Reply, cut = false): void {
  const bytes = Buffer.isBuffer(body) ? body : Buffer.from(JSON.stringify(body) ?? "");
  response.writeHead(status, {
    date: new Date(world.clock.now()).toUTCString(),
    ...(body !== undefined && { "content-type": "application/json; charset=utf-8" }),
    ...(status !== 204 && { "content-length": bytes.length }),
    ...headers,
  });
  if (!cut) response.end(bytes);
  else if (bytes.length === 0) response.destroy();
  else response.write(bytes.subarray(0, bytes.length >> 1), () => response.destroy());
}

async function handle(server: Server, message: IncomingMessage, response: ServerResponse): Promise<void> {
  const [{ world }, start] = [server.site, performance.now()];
  const bytes = await buffer(message).catch(() => undefined);
  if (!bytes) return;
  const incoming = read(server.site, message, bytes);
  const exchange = exchangeFor(server, incoming);
  const { method, path, query, token } = incoming;
  const request: LoggedRequest = {
    method,
    path,
    query,
    login: token?.account.login,
    start,
    at: world.clock.now(),
    ...exchange.facts,
  };
  server.requests.push(request);
  if (request.kind !== "git") response.once("close", server.limits.begin(request));
  response.once("close", () => {
    request.end ??= performance.now();
  });
  if (world.config.latency > 0) await sleep(world.config.latency);
  const interception = await intercept(server, request);
  request.intercepted = interception?.kind;
  const reply = await answer(exchange, request, interception);
  if (!server.keepBodies) Object.assign(request, { headers: undefined, body: undefined });
  else if (request.kind !== "git") request.reply = reply?.body;
  if (interception?.kind === "hang") return;
  request.status = reply?.status;
  request.end = performance.now();
  if (reply) send(world, response, reply, interception?.kind === "cut-body");
  else response.destroy();
}

/** Serves a world's REST API, GraphQL API and git repositories on a free loopback port. */
export async function startSandbox(world: World, options: SandboxOptions = {}): Promise<Sandbox> {
  // Built now, so that no run's time includes it.
  githubSchema();
  const http = createServer({ keepAliveTimeout: 600_000, noDelay: true }).listen(options.port ?? 0, "127.0.0.1");
  await once(http, "listening");
  const url = `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
  const errors: string[] = [];
  const server: Server = {
    ...options,
    site: { world, url },
    limits: new SecondaryLimits(world),
    requests: [],
    interceptors: new Set(),
    report({ message }) {
      if (!errors.includes(message)) errors.push(message);
    },
  };
  http.on("request", (message, response) => {
    handle(server, message, response).catch((error: Error) => {
      server.report(error);
      if (!response.headersSent) send(world, response, failure(500, `The sandbox failed: ${error.message}`));
    });
  });
  const { owner, name } = world.repository;
  return {
    url,
    env: {
      GITHUB_API_URL: url,
      GITHUB_GRAPHQL_URL: `${url}/graphql`,
      GITHUB_SERVER_URL: url,
      GITHUB_REPOSITORY: `${owner}/${name}`,
    },
    requests: server.requests,
    errors,
    intercept(interceptor) {
      server.interceptors.add(interceptor);
      return () => void server.interceptors.delete(interceptor);
    },
    async close() {
      const closed = new Promise((resolve) => http.close(resolve));
      http.closeAllConnections();
      await closed;
      world.dispose();
    },
  };
}
