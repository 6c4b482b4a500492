import { Refusal } from "../model/refusal.ts";
import type { Account, Token, World } from "../world.ts";

export interface Context {
  world: World;
  url: string;
  token: Token;
  /** What the request costs. */
  points: number;
}

/** A resolver declares the type of the arguments that it reads; the schema has checked them by then. */
export type Fields<Source> = Record<string, (source: Source, args: never, context: Context) => unknown>;

/**
 * By the schema's type names. A type that is not listed is served from its value's own properties.
 * A value of an interface or a union names its type in `type`.
 */
export type Resolvers = Record<string, Fields<never>>;

export interface Paging {
  first?: number | null;
  last?: number | null;
  after?: string | null;
  before?: string | null;
}

function cursorAt(position: number): string {
  return Buffer.from(`cursor:${position}`).toString("base64");
}

function positionOf(cursor: string | null | undefined, otherwise: number): number {
  if (!cursor) return otherwise;
  const position = Number(
    Buffer.from(cursor, "base64")
      .toString()
      .match(/^cursor:(-?\d+)$/)?.[1],
  );
  if (Number.isNaN(position)) throw new Refusal(422, `\`${cursor}\` does not appear to be a valid cursor.`);
  return position;
}

export interface Listing<Item> {
  /** Rises along the list. A cursor holds it, and so stays right when earlier items leave. */
  position?: (item: Item, index: number) => number;
  /** More fields for an item's edge. */
  edge?: (item: Item) => object;
}

export function connection<Item>(items: Item[], paging: Paging, listing: Listing<Item> = {}): Record<string, unknown> {
  const { position = (_, index) => index, edge } = listing;
  const [after, before] = [positionOf(paging.after, -Infinity), positionOf(paging.before, Infinity)];
  const all = items.map((node, index) => ({ node, at: position(node, index) }));
  const window = all.filter(({ at }) => at > after && at < before);
  const start = typeof paging.last === "number" ? Math.max(0, window.length - paging.last) : 0;
  const page = window.slice(start, paging.first ?? undefined);
  const [first, last] = [page[0], page.at(-1)];
  return {
    totalCount: items.length,
    filteredCount: window.length,
    nodes: page.map(({ node }) => node),
    get edges() {
      return page.map(({ node, at }) => ({ node, cursor: cursorAt(at), ...edge?.(node) }));
    },
    pageInfo: {
      hasNextPage: last ? last !== all.at(-1) : window.length > 0,
      hasPreviousPage: first !== undefined && first !== all[0],
      startCursor: first ? cursorAt(first.at) : null,
      endCursor: last ? cursorAt(last.at) : null,
    },
  };
}

/** GraphQL shows a deleted account as null. */
export function actor(account: Account | undefined): Account | undefined {
  return account?.deleted ? undefined : account;
}
