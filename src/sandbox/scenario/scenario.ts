import * as z from "zod/mini";
import { buildWorld, castOf, type Given, givenSchema } from "./given.ts";
import type { Step } from "./step.ts";
import { steps } from "./steps/index.ts";
import { Invalid, type Path, suggest, validate } from "./validate.ts";
import { text } from "./values.ts";

export interface Scenario {
  name: string;
  given: Given;
  /** The scenario's and each step's `place` is where it was written, for messages. */
  place: string;
  steps: (Step & { place: string })[];
}

const outline = z.strictObject({
  name: z.optional(text),
  given: z.optional(z.nullable(givenSchema)),
  steps: z.array(z.unknown()).check(z.minLength(1, "must list at least one step")),
});

/** A misspelt name would otherwise be a stranger, and a story about being blocked would pass for the wrong reason. */
function checkPeople({ people }: Step, given: Given, at: Path): void {
  const cast = castOf(given);
  for (const [key, name] of Object.entries(people)) {
    if (name === undefined || name.endsWith("[bot]")) continue;
    if (cast.some((known) => known.toLowerCase() === name.toLowerCase())) continue;
    throw new Invalid(
      [...at, key],
      `Nobody is called \`${name}\`. ${suggest(name, cast)} Add others to \`given.users\`.`,
    );
  }
}

/** Reads a step as it is written in a file: a bare name, or a name with its arguments. */
export function parseStep(written: unknown, given: Given, at: Path = []): Step {
  const bare = typeof written === "string" ? { [written]: null } : written;
  const [entry, extra] = typeof bare === "object" && !Array.isArray(bare) ? Object.entries(bare ?? {}) : [];
  if (entry === undefined) throw new Invalid(at, "A step is a name, or `name: {arguments}`.");
  const [name, args] = entry;
  const read = Object.hasOwn(steps, name) ? steps[name] : undefined;
  if (!read) throw new Invalid([...at, name], `\`${name}\` is not a step. ${suggest(name, Object.keys(steps))}`);
  if (extra !== undefined) {
    const [key] = extra;
    throw new Invalid([...at, key], `\`${key}\` stands beside \`${name}\`. Indent it, or make it a step of its own.`);
  }
  const step = read(args, [...at, name]);
  checkPeople(step, given, [...at, name]);
  return step;
}

function checkFiles(given: Given): void {
  try {
    if (given.files) buildWorld(given);
  } catch (error) {
    throw new Invalid(["given", "files"], (error as Error).message);
  }
}

export function parseScenario(written: unknown, locate: (path: Path) => string): Scenario {
  const parsed = validate(outline, written, []);
  const given = parsed.given ?? {};
  checkFiles(given);
  return {
    name: parsed.name ?? locate([]),
    given,
    place: locate([]),
    steps: parsed.steps.map((step, index) => ({
      ...parseStep(step, given, ["steps", index]),
      place: locate(["steps", index]),
    })),
  };
}
