import { parse, type YAMLError } from "yaml";
import * as z from "zod/mini";
import { unknownKeyFix } from "../../policy/settings.ts";
import { Invalid } from "../work/invalid.ts";

export type Page<T> = T & { body: string };

export function cleanText(text: string): string {
  return text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}

type Schema<T> = z.ZodMiniType<T> & { shape: object };

function yamlFix({ code, linePos }: YAMLError, yaml: string): string {
  if (code === "DUPLICATE_KEY") return "Keep only one.";
  if (code === "TAB_AS_INDENT" || /^ *\t/.test(yaml.split("\n")[(linePos?.[0].line ?? 0) - 1] ?? ""))
    return "Indent with spaces, not tabs.";
  return "Put quotes around a value with * or : in it, and check the indentation.";
}

/** `path` is only for the message. */
export function readYaml<T>(path: string, yaml: string, schema: Schema<T>): T {
  const text = cleanText(yaml);
  let value: unknown;
  try {
    value = parse(text, { schema: "failsafe", logLevel: "error" }) || {};
  } catch (error) {
    // The parser takes a line that starts with a tab for more of the value above it, and blames that one.
    const tabbed = text.split("\n").findIndex((line) => /^\t\s*[^\s#]/.test(line)) + 1;
    if (tabbed > 0)
      throw new Invalid(`${path} is not valid YAML: line ${tabbed} starts with a tab. Indent with spaces, not tabs.`);
    const cause = (error as Error).message.split("\n")[0]?.replace(/:$/, "");
    throw new Invalid(`${path} is not valid YAML: ${cause}. ${yamlFix(error as YAMLError, text)}`);
  }
  const { data, error } = schema.safeParse(value);
  if (error === undefined) return data;
  const [issue] = error.issues;
  if (issue?.code === "unrecognized_keys") {
    const [name = ""] = issue.keys;
    throw new Invalid(`${path} has the unknown key "${name}". ${unknownKeyFix(name, Object.keys(schema.shape))}`);
  }
  const [key] = issue?.path ?? [];
  const rule = issue?.message.replace("Invalid input", "is not valid");
  throw new Invalid(`${path}${key === undefined ? "" : `: "${String(key)}"`} ${rule}.`);
}

/** A Markdown file with optional front matter. */
export function readPage<T>(path: string, text: string, schema: Schema<T>): Page<T> {
  const clean = cleanText(text).trimStart();
  const [front = "", yaml = ""] = /^---[ \t]*\n(.*?)^---[ \t]*$/ms.exec(clean.startsWith("---") ? clean : "") ?? [];
  if (front === "" && /^---[ \t]*\n/.test(clean))
    throw new Invalid(`${path} never ends its front matter. Add a line ---.`);
  // So that a fault's line is the file's.
  const above = `${/^\s*/.exec(cleanText(text))?.[0].replace(/[^\n]/g, "")}\n`;
  return { ...readYaml(path, above + yaml, schema), body: clean.slice(front.length).trim() };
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
