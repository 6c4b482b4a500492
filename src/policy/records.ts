import * as z from "zod/mini";
import type { Comment } from "./change.ts";
import { arc } from "./rows.ts";

export const severities = ["low", "medium", "high", "blocker"] as const;
export type Severity = (typeof severities)[number];

const count = z.int().check(z.nonnegative());
const delegated = { head: z.string().check(z.regex(/^[0-9a-f]{40}$/)), agent: z.string() };

export const recordSchemas = {
  panel: z.object({
    ...delegated,
    reviewers: z.record(z.string(), count),
    findings: z.array(
      z.object({ panel: z.string(), severity: z.enum(severities), votes: count, title: z.optional(z.string()) }),
    ),
  }),
  retention: z.object({ ...delegated, keptIn: z.record(z.string(), z.string()) }),
  cancel: z.object({ spec: z.string(), undo: z.boolean(), was: z.optional(z.string()) }),
  settle: z.object({ spec: z.string(), state: z.enum(arc), commit: z.string() }),
};

export type RecordType = keyof typeof recordSchemas;
export type RecordOf<T extends RecordType> = z.infer<(typeof recordSchemas)[T]>;

/** A record is the very first line of its comment, so nothing that Kata echoes further down can pass for one. */
export function recordLine<T extends RecordType>(type: T, record: RecordOf<T>): string {
  const inert = JSON.stringify(record).replace(
    /[<>@\u2028\u2029]|-(?=-)/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return `<!-- kata:${type} v1 ${inert} -->`;
}

/** The record in a comment, unless it has been edited. Who may post one is for the caller to check. */
export function recordIn<T extends RecordType>(
  type: T,
  comment: Pick<Comment, "body" | "edit">,
): RecordOf<T> | undefined {
  const [, found, json = ""] = /^<!-- kata:([a-z]+) v1 (.*) -->(?:\r?\n|$)/.exec(comment.body) ?? [];
  if (found !== type || comment.edit !== undefined) return undefined;
  try {
    return recordSchemas[type].parse(JSON.parse(json)) as RecordOf<T>;
  } catch {
    return undefined;
  }
}
