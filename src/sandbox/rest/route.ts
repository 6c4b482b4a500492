import type { ZodType } from "zod";
import type { Reply } from "../http/exchange.ts";
import type { By } from "../model/accounts.ts";
import { Refusal } from "../model/refusal.ts";
import type { Repository, Scope, Token, World } from "../world.ts";

/** What a reply's shape needs to know. */
export interface Site {
  world: World;
  url: string;
}

export interface Call extends Site {
  token: Token;
  /** The token's holder, to pass to an operation of the world. */
  who: By;
  /** The repository or fork that the path names. */
  repository: Repository;
  path: string;
  /** A decoded part of the path, by its name in the route. */
  param(name: string): string;
  query: Record<string, string>;
  body: unknown;
}

export interface Route {
  /** The permission that the token needs: read for a GET, write for the rest. */
  scope: Scope | ((call: Call) => Scope);
  /** Lets someone without push access write. */
  anyone?: boolean;
  /** Serves forks as well. */
  forks?: boolean;
  serve(call: Call): Reply;
}

/** Keyed by method and path, spelt as in GitHub's OpenAPI description. */
export type Routes = Record<string, Route>;

export function ok(body: unknown, status = 200): Reply {
  return { status, body };
}

export function bodyOf<Body>({ body }: Call, schema: ZodType<Body>): Body {
  const { data, error } = schema.safeParse(body ?? {});
  if (!error) return data;
  const problems = error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`);
  throw new Refusal(422, `Invalid request. ${problems.join("; ")}`);
}

function pageSize({ query }: Call): number {
  return Math.min(Math.max(Math.trunc(Number(query.per_page)) || 30, 1), 100);
}

function links({ url, path, query }: Call, key: string, targets: Record<string, number | false>): Reply["headers"] {
  const entries = Object.entries(targets).flatMap(([rel, value]) =>
    value === false ? [] : `<${url}${path}?${new URLSearchParams({ ...query, [key]: String(value) })}>; rel="${rel}"`,
  );
  return entries.length > 0 ? { link: entries.join(", ") } : {};
}

export function paged<Item>(call: Call, items: Item[], shape: (item: Item) => unknown): Reply {
  const [size, page] = [pageSize(call), Math.max(Math.trunc(Number(call.query.page)) || 1, 1)];
  const last = Math.ceil(items.length / size);
  const [earlier, later] = [page > 1, page < last];
  const targets = { prev: earlier && page - 1, next: later && page + 1, last: later && last, first: earlier && 1 };
  const body = items.slice((page - 1) * size, page * size).map((item) => shape(item));
  return { status: 200, headers: links(call, "page", targets), body };
}

/** For lists that ignore `page` and go on from the `after` of their Link header. */
export function pagedByCursor<Item extends { id: number }>(
  call: Call,
  items: Item[],
  shape: (item: Item) => unknown,
): Reply {
  const start = items.findIndex(({ id }) => String(id) === call.query.after) + 1;
  const page = items.slice(start, start + pageSize(call));
  const next = start + page.length < items.length && (page.at(-1)?.id ?? false);
  return { status: 200, headers: links(call, "after", { next }), body: page.map((item) => shape(item)) };
}
