import type { IncomingHttpHeaders } from "node:http";
import type { Token } from "../model/state.ts";

export interface Reply {
  status: number;
  headers?: Record<string, string>;
  /** A buffer is sent as it is, and anything else as JSON. */
  body?: unknown;
}

/** One request, as the log keeps it and as an interceptor sees it. */
export interface LoggedRequest {
  kind: "rest" | "graphql" | "git";
  method: string;
  /** Still percent-encoded, and without the query. */
  path: string;
  query: Record<string, string>;
  /** The GraphQL operation's name, the REST route (`GET /repos/{owner}/{repo}`) or git's service. */
  operation?: string;
  /** Whether it asks to change something. */
  writes: boolean;
  /** Whose token it carried. */
  login?: string;
  /** Real milliseconds, from `performance.now()`. `end` is missing while it is being served. */
  start: number;
  end?: number;
  /** When it arrived, on the story's clock. */
  at: number;
  /** The kind of rate limit that refused it. */
  limited?: "primary" | "secondary";
  /** Missing if no reply was begun. */
  status?: number;
  /** What a GraphQL query costs by GitHub's formula; 0 for the rest. */
  points: number;
  /** What an interceptor did to it. */
  intercepted?: Interception["kind"];
  /** Interceptors always see `headers` and `body`; the log keeps all three under `keepBodies`. A push's body is its refs. */
  headers?: IncomingHttpHeaders;
  body?: unknown;
  reply?: unknown;
}

export interface GraphqlField {
  type: string;
  name: string;
  args: Record<string, unknown>;
  /** From the root of the reply, such as `repository.pullRequests.nodes.0.labels`. */
  path: string;
}

/** With `after`, the request takes effect first and only its reply is lost. A cut body always follows the effect. */
export type Interception = { after?: boolean } & (
  | ({ kind: "reply" } & Reply)
  | { kind: "hang" | "cut-connection" | "cut-body" }
  /** GraphQL only: the chosen fields become errors inside a 200. By default, every list of nodes and git object. */
  | { kind: "partial"; fails?: (field: GraphqlField) => boolean }
);

/** Runs before the request is served, and may change the world. The first to return something decides. */
export type Interceptor = (request: LoggedRequest) => Interception | undefined | Promise<Interception | undefined>;

export interface SandboxOptions {
  /** Keeps the headers, body and reply of each API request in the log. */
  keepBodies?: boolean;
  port?: number;
}

export interface Sandbox {
  url: string;
  env: Record<"GITHUB_API_URL" | "GITHUB_GRAPHQL_URL" | "GITHUB_SERVER_URL" | "GITHUB_REPOSITORY", string>;
  /** Every request so far, in order of arrival. */
  requests: LoggedRequest[];
  /** Faults in the sandbox itself, such as a field or route that it does not model. */
  errors: string[];
  /** Returns a function that removes the interceptor. */
  intercept(interceptor: Interceptor): () => void;
  /** Stops the server and removes the world's folders. */
  close(): Promise<void>;
}

/** A request as it came off the wire. */
export interface Incoming {
  method: string;
  path: string;
  query: Record<string, string>;
  headers: IncomingHttpHeaders;
  bytes: Buffer;
  token: Token | undefined;
}

/** A request that has been understood and has not yet taken effect. */
export interface Exchange {
  facts: Pick<LoggedRequest, "kind" | "operation" | "writes" | "points" | "headers" | "body">;
  serve(request: LoggedRequest, fails?: (field: GraphqlField) => boolean): Reply | Promise<Reply>;
}
