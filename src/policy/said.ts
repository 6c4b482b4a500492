import { readComment, type Said } from "./comment.ts";

const seen = new WeakMap<object, Said>();

/** A change is judged several times in a run, and parsing Markdown is the dearest part of that. */
export function saidIn(post: { body: string }): Said {
  const said = seen.get(post) ?? readComment(post.body);
  seen.set(post, said);
  return said;
}
