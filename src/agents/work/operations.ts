// Every write of the queue as plain data, so that it can be checked, kept in a file and performed later.
import * as z from "zod/mini";
import { isName } from "../../policy/rows.ts";
import { Invalid } from "./invalid.ts";

export const replyKinds = ["reply", "confirm", "refute", "supersede"] as const;
export type ReplyKind = (typeof replyKinds)[number];
export const workPhases = ["design", "plan", "implementation"] as const;
export type WorkPhase = (typeof workPhases)[number];
export const attentions = ["stuck", "needs-human"] as const;

function shaped(pattern: RegExp, rule: string): z.ZodMiniString<string> {
  return z.string("is required").check(z.trim(), z.toLowerCase(), z.regex(pattern, rule));
}

function words(most: number): z.ZodMiniString<string> {
  return z.string("is required").check(
    z.overwrite((text) => text.replace(/\r\n?/g, "\n").trim()),
    z.minLength(1, "must not be empty"),
    z.maxLength(most, `must be at most ${most} characters`),
  );
}

function few<T extends z.ZodMiniType>(item: T): z.ZodMiniOptional<z.ZodMiniArray<T>> {
  return z.optional(z.array(item).check(z.maxLength(20, "takes at most 20")));
}

function between(least: number, most: number, rule: string): z.ZodMiniInt {
  return z.int(rule).check(z.gte(least, rule), z.lte(most, rule));
}

export const address: z.ZodMiniString<string> = shaped(
  /^[a-z\d][\w.-]{0,63}(\[bot\])?(\/[a-z\d][\w.-]{0,63})?$/,
  "must be a login, an agent's name, or agent/teammate",
);
const number = between(1, 2 ** 31 - 1, "must be the number of an issue or a pull request");
const handle = shaped(/^c:[a-z\d]{1,10}$/, 'must be a comment\'s handle as "kata show" gives it, such as c:1a2b3c');
const lease = z.optional(shaped(/^[\da-f]{16}$/, 'must be the lease that "kata claim" printed'));
const ttl = z.optional(between(1, 24 * 3600, "must be between 1 second and 24 hours"));
const time = z.optional(
  z.union([z.iso.date(), z.iso.datetime({ offset: true })], "must be like 2030-01-31 or 2030-01-31T09:00:00Z"),
);
const message = words(30_000);
/** The same key from the same name does the work once, however often it is sent. */
const key = z.optional(words(200));

export const origin = {
  spec: z.optional(z.string("is required").check(z.trim(), z.refine(isName, "must be a spec's id"))),
  /** Which phase of that spec the issue is for. */
  phase: z.optional(z.enum(workPhases)),
  /** A file in `.kata/routines/`, without `.md`. */
  routine: z.optional(z.string().check(z.regex(/^\w[\w.-]{0,99}$/))),
};

const schema = z.discriminatedUnion("verb", [
  z.strictObject({
    verb: z.literal("create"),
    title: words(256).check(z.regex(/^.*$/, "must be one line")),
    body: z.optional(message),
    parent: z.optional(number),
    blockedBy: few(number),
    priority: z.optional(between(0, 4, "must be 0 (most urgent) to 4")),
    notBefore: time,
    due: time,
    someday: z.optional(z.boolean()),
    labels: few(words(50)),
    ...origin,
    /** Unlike other keys, it is shared by everyone in the repository. */
    key,
  }),
  /** Without an issue it takes the next ready one. With a lease it renews. `ttl` is in seconds. */
  z.strictObject({
    verb: z.literal("claim"),
    issue: z.optional(number),
    label: z.optional(words(50)),
    ttl,
    lease,
    key,
  }),
  z.strictObject({
    verb: z.literal("release"),
    issue: number,
    lease,
    expectOwner: z.optional(address),
    to: few(address),
    message: z.optional(message),
    key,
  }),
  z.strictObject({
    verb: z.literal("comment"),
    issue: number,
    message,
    re: z.optional(z.strictObject({ kind: z.enum(replyKinds), handle })),
    key,
  }),
  z.strictObject({
    verb: z.literal("notify"),
    issue: number,
    message: z.optional(message),
    to: few(address),
    attention: z.optional(z.enum([...attentions, "ok"], "must be stuck, needs-human or ok")),
    key,
  }),
  z.strictObject({ verb: z.literal("clear"), issue: number, handle, for: z.optional(address), key }),
  z.strictObject({
    verb: z.literal("close"),
    issue: number,
    message,
    commits: few(shaped(/^[\da-f]{7,40}$/, "must be a commit's SHA")),
    prs: few(number),
    tests: few(words(500)),
    evidence: few(words(500)),
    lease,
    key,
  }),
]);

export type Operation = z.infer<typeof schema>;
export type Op<Verb extends Operation["verb"]> = Extract<Operation, { verb: Verb }>;

/** What the caller's user knows a field as. */
export type Spelling = (field: string) => string;
const quoted: Spelling = (field) => `"${field}"`;

export function checked<T>(rules: z.ZodMiniType<T>, value: unknown, name = "The operation", spell = quoted): T {
  const { data, error } = rules.safeParse(value);
  if (error === undefined) return data;
  const problems = error.issues.slice(0, 3).map((issue) => {
    const field = issue.path.findLast((step) => typeof step === "string");
    const rule = issue.code === "unrecognized_keys" ? `has no field ${issue.keys[0]}` : issue.message;
    return `${field === undefined ? name : spell(field)} ${rule.replace("Invalid input", "is not valid")}.`;
  });
  throw new Invalid(problems.join(" "));
}

function wordCount(text: string): number {
  const segments = [...new Intl.Segmenter("en", { granularity: "word" }).segment(text.slice(0, 500).toLowerCase())];
  return new Set(segments.filter(({ isWordLike }) => isWordLike).map(({ segment }) => segment)).size;
}

function problemWith(op: Operation): string | undefined {
  if (op.verb === "claim" && op.lease && !op.issue) return "Name the issue whose lease is to be renewed.";
  if (op.verb === "release" && !op.lease && !op.expectOwner) {
    return "Pass the --lease that the claim printed, or --expect-owner NAME to free someone's lease.";
  }
  if (op.verb === "release" && op.to?.length && !(op.message && op.lease)) {
    return "A hand-off needs your --lease, and a --message that says what is done and what is left.";
  }
  if (op.verb === "notify" && !op.to?.length && !op.attention) return "Pass --to, --attention or --clear.";
  if (op.verb === "notify" && !op.message && (op.to?.length || op.attention !== "ok")) {
    return "Pass a --message that says what you need.";
  }
  if (op.verb === "create" && op.due && op.notBefore && Date.parse(op.due) < Date.parse(op.notBefore)) {
    return "--due is before --not-before, so the issue would be late before it is ready. Change one.";
  }
  if (op.verb !== "close") return undefined;
  if (wordCount(op.message) < 4) return "The message must say what was done and how it was checked: 4 words or more.";
  const proof = [op.commits, op.prs, op.tests, op.evidence].some((given) => given?.length);
  return proof ? undefined : "Closing needs evidence. Pass --commit, --pr, --test or --evidence.";
}

/** Checks all that can be checked without GitHub. It throws `Invalid`. */
export function parseOperation(value: unknown, spell?: Spelling): Operation {
  const op = checked(schema, value, undefined, spell);
  const problem = problemWith(op);
  if (problem !== undefined) throw new Invalid(problem);
  return op;
}
