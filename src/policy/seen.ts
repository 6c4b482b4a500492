// What the gate notes in its own comment, since the wiki can be pushed back and a record deleted. It only ever blocks.
import * as z from "zod/mini";
import type { Case } from "./case.ts";
import { type Change, type Comment, eventsOf } from "./change.ts";
import { markerIn } from "./records.ts";

export const commentMarker = "<!-- kata:gate";

const schema = z.object({
  /** When the latest panel record was posted. GitHub keeps no trace of a comment that its author deletes. */
  panel: z.optional(z.number()),
  /** By `specKey`: when the gate first saw the spec cancelled. */
  cancelled: z.optional(z.record(z.string(), z.number())),
});
export type Seen = z.infer<typeof schema>;

export function gateComments(change: Change, app: string | undefined): Comment[] {
  return eventsOf(change, "comment").filter(
    ({ by, body }) => by.login.toLowerCase() === app && body.startsWith(commentMarker),
  );
}

/** It is the comment's second line. */
export function seenOn({ change, roster }: Pick<Case, "change" | "roster">): Seen {
  const body = gateComments(change, roster.app).at(-1)?.body ?? "";
  return markerIn("seen", schema, body.slice(body.indexOf("\n") + 1)) ?? {};
}
