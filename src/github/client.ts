import { setTimeout as sleep } from "node:timers/promises";
import { Octokit } from "@octokit/rest";
import pLimit from "p-limit";
import pRetry from "p-retry";
import { GitHubError, type GraphQLFault, graphqlError, httpError, isRateLimit } from "./errors.ts";
import type { Operation, OwnVariables } from "./operation.ts";
import { type Scrub, scrubberFor, scrubJson } from "./secrets.ts";

export interface Connection {
  token: string;
  /** `owner/name` */
  repository: string;
  apiUrl: string;
  graphqlUrl: string;
  serverUrl: string;
  fetch?: typeof fetch;
  /** How long one request may take. */
  timeoutMs: number;
  /** The longest rate-limit pause that is sat out. After a longer one, every request fails at once. */
  patienceMs: number;
}

export interface QueryOptions {
  /** Errors inside a 200 fail the query, unless this accepts them. */
  tolerate?: (fault: GraphQLFault) => boolean;
  retries?: number;
}

/** What a call may say of itself, in Octokit's `request` option. */
interface Handling {
  operation?: string;
  write?: boolean;
  /** A second copy of this write does no harm, so it is retried as a read is. */
  repeatable?: boolean;
  /** This write does not wait for others, until GitHub has complained of the pace. */
  urgent?: boolean;
}

export interface GitHub {
  connection: Connection;
  octokit: Octokit;
  /** Every request passes through this. It is for text that leaves in another way. */
  scrub: Scrub;
  /** The parameters that name the repository. */
  at: { owner: string; repo: string };
  /** `$owner` and `$repo` are supplied. */
  query<Reply, Variables>(
    document: Operation<Reply, Variables>,
    variables: NoInfer<OwnVariables<Variables>>,
    options?: QueryOptions,
  ): Promise<Reply>;
  /** GitHub's clock, as of its latest reply. */
  now(): number;
  /** The smaller of what is left of the hour's REST and GraphQL quotas. */
  quota(): { remaining: number; limit: number };
  /** The larger of the shares of those two quotas that this client has used. */
  share(): number;
  /** How many requests that change something have been sent. */
  writes(): number;
  /** How many REST requests that change nothing have been sent. */
  reads(): number;
}

export function connectionFrom(env: NodeJS.ProcessEnv, token: string, repository: string): Connection {
  const url = (value: string | undefined, fallback: string): string => (value || fallback).replace(/\/+$/, "");
  const apiUrl = url(env.GITHUB_API_URL, "https://api.github.com");
  const seconds = Number(env.KATA_TIMEOUT);
  return {
    token,
    repository,
    apiUrl,
    graphqlUrl: url(env.GITHUB_GRAPHQL_URL, `${apiUrl.replace(/\/v3$/, "")}/graphql`),
    serverUrl: url(env.GITHUB_SERVER_URL, "https://github.com"),
    timeoutMs: Math.ceil(1000 * (seconds > 0 ? Math.min(seconds, 86_400) : 30)),
    patienceMs: 60_000,
  };
}

export function connect(connection: Connection): GitHub {
  // The runtime's own complaint about such a header would quote it.
  if (/[^!-~]/.test(connection.token)) {
    throw new Error("The token holds a space, a line break or another character that no token has. Pass it alone.");
  }
  const [owner = "", repo = ""] = connection.repository.split("/");
  const quiet = (): void => {};
  const log = { debug: quiet, info: quiet, warn: quiet, error: quiet };
  const scrub = scrubberFor(connection.token);
  const scrubbingFetch: typeof fetch = (url, init) =>
    (connection.fetch ?? fetch)(
      url,
      typeof init?.body === "string" && init.body ? { ...init, body: scrubJson(init.body, scrub) } : init,
    );
  const octokit = new Octokit({
    auth: connection.token,
    baseUrl: connection.apiUrl,
    userAgent: "kata-gates",
    request: { fetch: scrubbingFetch, log },
    log,
  });
  const sideBySide = pLimit(40);
  /** GitHub asks for writes to be sent one at a time. */
  const oneAtATime = pLimit(1);
  const quotas = new Map<string, { remaining: number; limit: number; used: number }>();
  let clock = 0;
  let writes = 0;
  let reads = 0;
  let spent: GitHubError | undefined;
  /** A rate limit is on the token, so every request waits it out, not only the one that met it. */
  let quietUntil = 0;

  function observe(headers: Record<string, string | number | undefined>): void {
    clock = Math.max(clock, Date.parse(String(headers.date)) || 0);
    const [remaining, total] = [Number(headers["x-ratelimit-remaining"]), Number(headers["x-ratelimit-limit"])];
    const resource = String(headers["x-ratelimit-resource"] ?? "core");
    const used = (quotas.get(resource)?.used ?? 0) + 1;
    if (total > 0 && resource !== "search") quotas.set(resource, { remaining, limit: total, used });
  }

  /** A write may have taken effect although its reply was lost. A rate limit's refusal is known not to have. */
  function persist<T>(send: () => Promise<T>, repeatable: boolean, retries: number): Promise<T> {
    return pRetry(send, {
      retries,
      minTimeout: 150,
      onFailedAttempt: ({ error }) => {
        if (!(error instanceof GitHubError) || error.kind !== "rate-limit") return;
        if (error.retryInMs > connection.patienceMs) spent = error;
        else quietUntil = Math.max(quietUntil, performance.now() + error.retryInMs);
      },
      shouldRetry: ({ error }) =>
        error instanceof GitHubError &&
        (error.kind === "rate-limit" ? spent === undefined : error.kind === "transient" && repeatable),
    });
  }

  octokit.hook.wrap("request", (request, options) => {
    const { operation, write = options.method !== "GET", repeatable = !write, urgent } = options.request as Handling;
    const send = async (): Promise<Awaited<ReturnType<typeof request>>> => {
      while (spent === undefined && performance.now() < quietUntil) await sleep(quietUntil - performance.now());
      if (spent !== undefined) throw spent;
      if (write) writes += 1;
      else if (operation === undefined) reads += 1;
      const name = operation ?? `${options.method} ${new URL(octokit.request.endpoint.parse(options).url).pathname}`;
      const signal = AbortSignal.timeout(connection.timeoutMs);
      options.request = { ...options.request, signal };
      try {
        const response = await request(options);
        observe(response.headers);
        // Octokit hands back a body that was cut short as a string, which would read as an empty list.
        if (response.status === 204 || typeof response.data === "object") return response;
        throw new Error("the reply was cut short, or is not JSON");
      } catch (error) {
        const late = new Error(`no answer in ${connection.timeoutMs / 1000} seconds (KATA_TIMEOUT)`);
        throw httpError(name, signal.aborted ? late : error, connection.token);
      }
    };
    const inTurn: typeof send = () => (write && (!urgent || quietUntil > 0) ? oneAtATime : sideBySide)(send);
    return operation === undefined ? persist(inTurn, repeatable, 2) : inTurn();
  });

  function query<T>(
    document: Operation<T, unknown>,
    variables: object,
    { tolerate, retries = 2 }: QueryOptions = {},
  ): Promise<T> {
    const [, keyword, name] = /(query|mutation) (\w+)/.exec(document) ?? [];
    const request = { operation: `GraphQL ${name}`, write: keyword === "mutation" };
    const body = {
      query: document,
      variables: document.includes("$owner") ? { owner, repo, ...variables } : variables,
    };
    const send = async (): Promise<T> => {
      const response = await octokit.request({ method: "POST", url: connection.graphqlUrl, data: body, request });
      const reply = response.data as { data?: T; errors?: GraphQLFault[]; message?: string };
      const { data, errors = [], message = "the reply is empty" } = reply;
      // An error in a field that cannot be null empties all above it, and then nothing is left to tolerate it for.
      const emptied = !data || Object.values(data).includes(null);
      const fault =
        errors.find(isRateLimit) ??
        errors.find((each) => emptied || !tolerate?.(each)) ??
        (data ? undefined : { message });
      if (fault !== undefined) throw graphqlError(request.operation, fault, response.headers);
      return data as T;
    };
    return persist(send, !request.write, retries);
  }

  return {
    connection,
    octokit,
    scrub,
    at: { owner, repo },
    query,
    now: () => clock,
    quota: () => [...quotas.values()].sort((a, b) => a.remaining - b.remaining)[0] ?? { remaining: 5000, limit: 5000 },
    share: () => Math.max(0, ...[...quotas.values()].map(({ used, limit }) => used / limit)),
    writes: () => writes,
    reads: () => reads,
  };
}
