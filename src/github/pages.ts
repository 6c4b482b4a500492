import { UnreadableError } from "./errors.ts";
import type { PageInfoFragment } from "./generated.ts";

export interface Page<T> {
  pageInfo: PageInfoFragment;
  nodes: (T | null)[];
}

/** 5,000 items at a hundred a page: twice the comments that GitHub allows on a change. */
export const mostPages = 50;

export function whole<T>(nodes: (T | null)[], what: string): T[] {
  if (nodes.includes(null)) throw new Error(`GitHub left out some of ${what}. Try again.`);
  return nodes as T[];
}

/** For a field that the schema lets be null, where null would otherwise read as "there are none". */
export function present<T>(value: T | null, what: string): T {
  if (value === null) throw new Error(`GitHub left out ${what}. Try again.`);
  return value;
}

function tooLong(what: string): Error {
  return new UnreadableError(`${what} run past ${mostPages} pages, which is more than Kata reads. Open a new change.`);
}

/** Every node of a GraphQL connection, from its first page on. A list is read whole or not at all. */
export async function allNodes<T>(
  what: string,
  first: Page<T>,
  next: (after: string) => Promise<Page<T>>,
  most: number = mostPages,
): Promise<T[]> {
  const pages = [first];
  for (let last = first; last.pageInfo.hasNextPage; pages.push(last)) {
    if (pages.length === most) throw tooLong(what);
    last = await next(last.pageInfo.endCursor ?? "");
  }
  return whole(
    pages.flatMap(({ nodes }) => nodes),
    what,
  );
}

/** The same, where the first page is still to be read. */
export async function readAllNodes<T>(
  what: string,
  page: (after?: string) => Promise<Page<T>>,
  most?: number,
): Promise<T[]> {
  return allNodes(what, await page(), page, most);
}

/** Every item of a REST list, or as many pages as it takes to satisfy `enough`. */
export async function allItems<T>(
  what: string,
  pages: AsyncIterable<{ data: T[] }>,
  enough: (items: T[]) => boolean = () => false,
): Promise<T[]> {
  const items: T[] = [];
  let count = 0;
  for await (const { data } of pages) {
    if (++count > mostPages) throw tooLong(what);
    items.push(...(data || []));
    if (enough(items)) break;
  }
  return items;
}
