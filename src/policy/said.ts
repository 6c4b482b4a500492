import { readComment, type Said } from "./comment.ts";
import { type Holding, readHolding } from "./comment-holds.ts";

const seen = new WeakMap<object, Said>();

/** A change is judged several times in a run, and parsing Markdown is the dearest part of that. */
export function saidIn(post: { body: string }): Said {
  const said = seen.get(post) ?? readComment(post.body);
  seen.set(post, said);
  return said;
}

const holdings = new WeakMap<object, Holding | undefined>();

export function holdingIn(post: { body: string }): Holding | undefined {
  if (!holdings.has(post)) holdings.set(post, readHolding(post.body));
  return holdings.get(post);
}
