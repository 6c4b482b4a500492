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
    /** It only holds the change until its panel has sat. */
    due: z.optional(z.boolean()),
    reviewers: z.record(z.string(), count),
    findings: z.array(
      z.object({ panel: z.string(), severity: z.enum(severities), votes: count, title: z.optional(z.string()) }),
    ),
  }),
  retention: z.object({ ...delegated, keptIn: z.record(z.string(), z.string()) }),
  cancel: z.object({ spec: z.string(), undo: z.boolean(), was: z.optional(z.string()) }),
  /** Settles many specs at once. */
  existing: z.object({
    commit: z.string(),
    groups: z.array(z.object({ state: z.enum(arc), specs: z.array(z.string()) })),
  }),
  settle: z.object({ spec: z.string(), state: z.enum(arc), commit: z.string() }),
};

export type RecordType = keyof typeof recordSchemas;
export type RecordOf<T extends RecordType> = z.infer<(typeof recordSchemas)[T]>;

/** A marker is the very first line of its post, so nothing that Kata echoes further down can pass for one. */
export function markerLine(type: string, record: object): string {
  const inert = JSON.stringify(record).replace(
    /[<>@\u2028\u2029]|-(?=-)/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return `<!-- kata:${type} v1 ${inert} -->`;
}

export function markerIn<T>(type: string, schema: z.ZodMiniType<T>, body: string): T | undefined {
  const [, found, json = ""] = /^<!-- kata:([a-z]+) v1 (.*) -->(?:\r?\n|$)/.exec(body) ?? [];
  try {
    return found === type ? schema.parse(JSON.parse(json)) : undefined;
  } catch {
    return undefined;
  }
}

export function recordLine<T extends RecordType>(type: T, record: RecordOf<T>): string {
  return markerLine(type, record);
}

/** The record in a comment, unless it has been edited. Who may post one is for the caller to check. */
export function recordIn<T extends RecordType>(
  type: T,
  comment: Pick<Comment, "body" | "edit">,
): RecordOf<T> | undefined {
  if (comment.edit !== undefined) return undefined;
  return markerIn<unknown>(type, recordSchemas[type], comment.body) as RecordOf<T> | undefined;
}

/** Ends a comment that `kata` posted in a person's name with nobody at a terminal, as an agent with their token would. */
export const noTerminalNote = "Sent by the kata command, with no terminal.";

export function terminalOf({ body }: Pick<Comment, "body">): { noTerminal?: true } {
  return body.trimEnd().endsWith(noTerminalNote) ? { noTerminal: true } : {};
}
