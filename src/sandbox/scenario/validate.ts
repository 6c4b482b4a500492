import { closest, distance } from "fastest-levenshtein";
import * as z from "zod/mini";

export type Path = PropertyKey[];

/** A value that the format does not allow, and where it stands in its scenario. */
export class Invalid extends Error {
  readonly path: Path;

  constructor(path: Path, message: string) {
    super(message);
    this.path = path;
  }
}

/** Names the word that was probably meant, or else all that could stand there. */
export function suggest(word: string, known: readonly string[]): string {
  const near = closest(word, [...known]);
  const isNear = distance(word.toLowerCase(), near.toLowerCase()) <= Math.max(1, word.length / 3 + 1);
  return isNear ? `Did you mean \`${near}\`?` : `Use one of: ${known.join(", ")}.`;
}

const KINDS: Record<string, string> = { object: "a mapping", record: "a mapping", array: "a list", string: "text" };

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case "unrecognized_keys": {
      const { shape } = issue.inst as z.ZodMiniObject;
      return `is not a known key. ${suggest(issue.keys[0] ?? "", Object.keys(shape))}`;
    }
    case "invalid_value":
      return `cannot be ${JSON.stringify(issue.input)}. ${suggest(String(issue.input), issue.values.map(String))}`;
    case "invalid_type":
      return `must be ${KINDS[issue.expected] ?? `a ${issue.expected}`}`;
    case "invalid_key":
      return issue.issues[0]?.message;
    default:
      return undefined;
  }
}

/** Returns the checked value, or throws `Invalid` for its most telling fault. */
export function validate<Value>(schema: z.ZodMiniType<Value>, value: unknown, at: Path): Value {
  const result = z.safeParse(schema, value, { error: explain, reportInput: true });
  if (result.success) return result.data;
  const { issues } = result.error;
  // A misspelt key also leaves the right one missing.
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? (issues[0] as z.core.$ZodIssue);
  const path = [...at, ...issue.path, ...(issue.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [])];
  const name = path.findLast((part) => typeof part === "string");
  const fault = issue.input === undefined ? "is missing" : issue.message;
  throw new Invalid(path, `${name === undefined ? "A scenario" : `\`${name}\``} ${fault.replace(/(?<![.?])$/, ".")}`);
}
