import * as z from "zod/mini";
import type { Checks, Files, MergeMethod } from "../world.ts";

const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const DURATION_PART = /(\d+(?:\.\d+)?) ?([smhd])/g;

function toMilliseconds(written: string): number {
  const parts = [...written.matchAll(DURATION_PART)];
  return parts.reduce((sum, [, amount, unit = ""]) => sum + Number(amount) * (UNIT_MS[unit] ?? 0), 0);
}

function staysInside(path: string): boolean {
  return path.split("/").every((part) => !["", ".", "..", ".git"].includes(part.toLowerCase()) && !part.includes("\0"));
}

/** YAML reads `body: 42` as a number and `killswitch: false` as a boolean. Their author meant text. */
export const text: z.ZodMiniType<string> = z.pipe(
  z.union([z.string(), z.number(), z.boolean()], "must be text"),
  z.transform((value) => String(value)),
);

export function whole(least: number, most: number): z.ZodMiniType<number> {
  const message = `must be a whole number from ${least} to ${most}`;
  return z.int(message).check(z.minimum(least, message), z.maximum(most, message));
}

/** The number of a change, or the place of a head. */
export const ordinal: z.ZodMiniType<number> = whole(1, 1_000_000);

export const amount: z.ZodMiniType<number> = whole(0, 1_000_000);

export const flag: z.ZodMiniType<boolean> = z.boolean("must be true or false");

export const duration: z.ZodMiniType<number> = z.pipe(
  text.check(z.regex(/^(0|(\d{1,7}(\.\d+)? ?[smhd] ?)+)$/, "must be a time such as 5s, 10m, 2h or 3d")),
  z.transform(toMilliseconds),
);

/** The shorthands that take one write Kata's own folders. */
export const specId: z.ZodMiniType<string> = text.check(z.regex(/^\d+$/, "must be a spec's id, such as 2140"));

export const filePath: z.ZodMiniString<string> = z
  .string()
  .check(z.refine(staysInside, "must be a relative path with no `.`, `..` or `.git` in it"));

export const texts: z.ZodMiniType<Record<string, string>> = z.record(filePath, text);

const reshaping = z
  .partial(z.strictObject({ from: filePath, mode: z.pipe(text, z.enum(["100644", "100755"])), link: text }))
  .check(z.refine((edit) => Object.keys(edit).length > 0, "needs `from`, `mode` or `link`"));

export const fileEdits: z.ZodMiniType<Files> = z.record(
  filePath,
  z.union([text, z.null(), reshaping], 'must be text, null, {from: old/path}, {mode: "100755"} or {link: target}'),
);

/** One value, or a list of them. */
export const textList: z.ZodMiniType<string[]> = z.pipe(
  z.union([text, z.array(text)], "must be text or a list of texts"),
  z.transform((value) => [value].flat()),
);

export const mergeMethod: z.ZodMiniType<MergeMethod> = z.enum(["squash", "merge", "rebase"]);

/** What `ci` reports on a new head. */
export const checks: z.ZodMiniOptional<z.ZodMiniType<Checks>> = z.optional(
  z.enum(["passing", "none", "pending", "failing"]),
);
