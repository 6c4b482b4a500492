import * as z from "zod/mini";
import { minute } from "../model/clock.ts";
import type { Cause } from "./events.ts";
import type { Stage } from "./stage.ts";
import { Invalid, type Path, validate } from "./validate.ts";
import { duration, ordinal, text } from "./values.ts";

const common = { pr: z.optional(ordinal), by: z.optional(text), after: z.optional(duration) };

type Written<Shape extends z.core.$ZodShape> = z.output<z.ZodMiniObject<Shape, z.core.$strict>>;

/** A step's own arguments, and those that every step takes. `namedPr` is `pr` if the step gave one. */
export type Args<Shape extends z.core.$ZodShape> = Written<Shape> & { pr: number; by: string; namedPr?: number };

export interface Definition<Shape extends z.core.$ZodShape> {
  args: Shape;
  /** Who acts unless the step says. */
  by?: "team";
  /** The argument that may stand alone, as in `fault: none`. */
  shorthand?: keyof Shape & string;
  /** What GitHub tells the workflows afterwards. Left out where it tells them nothing. */
  causes?: Cause["kind"];
  /** Names a fault that lies between arguments, such as "needs `rows` or `files`". */
  refuse?: (args: Written<Shape>) => string | false;
  /** Milliseconds since the step before, where the arguments decide that. */
  after?: (args: Written<Shape>) => number;
  /** Reports through `fail` what does not hold, and throws if the story cannot go on. */
  apply: (stage: Stage, args: Args<Shape>, fail: (message: string) => void) => unknown;
}

export interface Step {
  /** The people that it names, by argument. */
  people: { by?: string; of?: string };
  /** Moves the clock on, acts, and returns the expectations that failed. */
  play: (stage: Stage) => Promise<string[]>;
}

export type StepReader = (written: unknown, at: Path) => Step;
export type StepTable = Record<string, StepReader>;

export function defineStep<Shape extends z.core.$ZodShape>(definition: Definition<Shape>): StepReader {
  const { shorthand, causes } = definition;
  const schema = z.strictObject({ ...definition.args, ...common });
  return (written, at) => {
    const alone =
      shorthand !== undefined && written !== null && (typeof written !== "object" || Array.isArray(written));
    const args = validate(schema, alone ? { [shorthand]: written } : (written ?? {}), at) as Written<Shape> &
      Written<typeof common> & { of?: string };
    const fault = definition.refuse?.(args);
    if (fault) throw new Invalid(at, `\`${String(at.at(-1))}\` ${fault}.`);
    const { pr = 1, by = definition.by ?? "ada", after = definition.after?.(args) ?? 2 * minute } = args;
    return {
      people: { by: args.by, of: args.of },
      async play(stage) {
        const failures: string[] = [];
        if (stage.live) await stage.live.advance(after);
        else stage.world.clock.advance(after);
        await definition.apply(stage, { ...args, pr, by, namedPr: args.pr }, (message) => failures.push(message));
        stage.cause = causes && { kind: causes, pr, by };
        return failures;
      },
    };
  };
}
