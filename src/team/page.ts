import { parse } from "yaml";
import * as z from "zod/mini";
import { Invalid } from "../work/desk.ts";

export type Page<T> = T & { body: string };

export function cleanText(text: string): string {
  return text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}

/** `path` is only for the message. */
export function readYaml<T>(path: string, yaml: string, schema: z.ZodMiniType<T>): T {
  let value: unknown;
  try {
    value = parse(cleanText(yaml), { schema: "failsafe", logLevel: "error" }) || {};
  } catch (error) {
    const cause = (error as Error).message.split("\n")[0]?.replace(/:$/, "");
    throw new Invalid(`${path} is not valid YAML: ${cause}. Put quotes around a value with * or : in it.`);
  }
  const { data, error } = schema.safeParse(value);
  if (error === undefined) return data;
  const [issue] = error.issues;
  if (issue?.code === "unrecognized_keys")
    throw new Invalid(`${path} has the unknown key "${issue.keys[0]}". Remove it.`);
  const [key] = issue?.path ?? [];
  const rule = issue?.message.replace("Invalid input", "is not valid");
  throw new Invalid(`${path}${key === undefined ? "" : `: "${String(key)}"`} ${rule}.`);
}

/** A Markdown file with optional front matter. */
export function readPage<T>(path: string, text: string, schema: z.ZodMiniType<T>): Page<T> {
  const clean = cleanText(text).trimStart();
  const [front = "", yaml = ""] = /^---[ \t]*\n(.*?)^---[ \t]*$/ms.exec(clean.startsWith("---") ? clean : "") ?? [];
  if (front === "" && /^---[ \t]*\n/.test(clean))
    throw new Invalid(`${path} never ends its front matter. Add a line ---.`);
  return { ...readYaml(path, yaml, schema), body: clean.slice(front.length).trim() };
}

export const phrase: z.ZodMiniString<string> = z
  .string("must be text")
  .check(z.trim(), z.minLength(1, "must not be empty"));

export function oneOf<const T extends string>(...words: T[]): z.ZodMiniType<T> {
  return z.pipe(phrase.check(z.toLowerCase()), z.enum(words, `must be one of ${words.join(", ")}`));
}

export function wholeNumber(least: number, most: number): z.ZodMiniType<number> {
  const rule = `must be a whole number from ${least} to ${most}`;
  return z.pipe(z.pipe(phrase, z.transform(Number)), z.int(rule).check(z.gte(least, rule), z.lte(most, rule)));
}

/** `a`, `a, b` or `[a, b]`, in lower case and without `@`. */
export const names: z.ZodMiniType<string[]> = z.pipe(
  z.union([z.string(), z.array(z.string())], "must be a name or a list of names"),
  z.transform((value) => [value].flat().flatMap((each) => each.toLowerCase().match(/[^\s,@]+/g) ?? [])),
);
