// What an agent may ask publish to do for it. The commands check it for the agent's sake, and publish for everyone's.
import * as z from "zod/mini";
import { messageOf } from "../../github/errors.ts";
import { Invalid } from "../work/invalid.ts";
import { checked, type Operation, parseOperation } from "../work/operations.ts";
import { longestEntry } from "./memory.ts";

export const mostRequests = 20;

function words(most: number): z.ZodMiniString<string> {
  const rule = `must have 1 to ${most} characters`;
  return z.string("is required").check(z.trim(), z.minLength(1, rule), z.maxLength(most, rule));
}

const proposal = z.strictObject({
  verb: z.literal("propose"),
  title: words(200).check(z.regex(/^\P{Cc}*$/u, "must be one line")),
  message: words(30_000),
});
const note = z.strictObject({ verb: z.literal("remember"), message: words(longestEntry) });

export type Proposal = z.infer<typeof proposal>;
export type Note = z.infer<typeof note>;
export type Request = Exclude<Operation, { verb: "claim" }> | Proposal | Note;

export type HandOff = Extract<Request, { verb: "propose" | "close" | "release" | "notify" }>;

export interface Bounds {
  issue: number;
  lease: string;
}

function overreach(op: Operation, { issue }: Bounds): string | undefined {
  if (op.verb === "create") {
    // Each of these would let an agent vouch for its own issue, or hand it to another.
    if (op.labels?.length || op.spec || op.phase || op.routine)
      return "In a shift a new issue takes no label, spec or routine.";
    return (op.parent ?? issue) === issue ? undefined : `In a shift only #${issue} can be the parent.`;
  }
  if (op.verb === "clear" && op.for !== undefined) return "In a shift you clear only your own inbox.";
  if (op.verb === "notify" && op.attention === "ok") return "Only a human's reply ends a call for attention.";
  if (op.verb === "release" && op.message === undefined)
    return "In a shift a release needs a --message that says what is done and what is left.";
  const own = op.verb === "close" || op.verb === "release" || (op.verb === "notify" && op.attention);
  return own && op.issue !== issue ? `In a shift that can only be done to #${issue}.` : undefined;
}

export function parseNote(value: unknown): Note {
  return checked(note, value);
}

/** Throws `Invalid` for anything outside the turn. The lease is always the turn's own. */
export function parseRequest(value: unknown, bounds: Bounds): Request {
  const { verb } = Object(value) as { verb?: unknown };
  if (verb === "propose") return checked(proposal, value);
  if (verb === "remember") return parseNote(value);
  const leased = verb === "close" || verb === "release";
  const op = parseOperation(leased ? { ...(value as object), lease: bounds.lease } : value);
  if (op.verb === "claim") throw new Invalid(`In a shift you hold #${bounds.issue} already, and claim nothing else.`);
  const problem = overreach(op, bounds);
  if (problem !== undefined) throw new Invalid(problem);
  return op;
}

export function isHandOff(request: Request): boolean {
  if (request.verb === "notify") return request.attention !== undefined;
  return ["propose", "close", "release"].includes(request.verb);
}

/** An outbox has a JSON value on each line. */
export function valuesIn(outbox: string): unknown[] {
  return outbox
    .split("\n")
    .filter((line) => line.trim())
    .map((line) => {
      try {
        return JSON.parse(line);
      } catch {
        return null;
      }
    });
}

/** Of a flood only the start is read, and the first calls for attention in the rest. */
export function sift(values: unknown[], bounds: Bounds): { requests: Request[]; refused: string[] } {
  const read = 10 * mostRequests;
  const late = values.slice(read).filter((value) => Object(value).attention);
  const refused: string[] = [];
  const requests = [...values.slice(0, read), ...late.slice(0, mostRequests)].flatMap((value) => {
    try {
      return [parseRequest(value, bounds)];
    } catch (error) {
      refused.push(`A request was refused. ${messageOf(error)}`);
      return [];
    }
  });
  return { requests, refused };
}
