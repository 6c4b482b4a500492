// What the gate leaves in its status's link, for the next run to read.

import { createHash } from "node:crypto";
import * as z from "zod/mini";
import manifest from "../../package.json" with { type: "json" };
import type { GateStatus } from "../github/pulls/checks.ts";
import { gateIds } from "../policy/finding.ts";
import { day } from "../policy/heads.ts";
import { arc } from "../policy/rows.ts";
import { isGate, type Session } from "./session.ts";

const strings = z.array(z.string());

const schema = z.object({
  /** The verdicts at this head, as `[number, outcome, gates]`. */
  said: z.array(
    z.tuple([z.number(), z.enum(["merged", "handover", "waiting", "blocked", "ready"]), z.array(z.enum(gateIds))]),
  ),
  /** For each of those, who can move it on, as `packPeople` spells them. It is only ever shown, as are the specs. */
  who: z.optional(z.array(strings)),
  specs: z.optional(strings),
  /** The digest of the changes themselves. Without it the head is judged again. A merged head's only says "done". */
  own: z.optional(z.string()),
  /** How much of the changes the verdicts read. */
  saw: z.optional(
    z.object({
      checks: z.enum(["none", "until-done", "all"]),
      mergeability: z.enum(["clean", "behind", "conflict", "computing"]),
      /** It passed every other gate, so it matters whether it is behind and what the base has lost. */
      passed: z.optional(z.boolean()),
      closer: z.optional(z.boolean()),
      /** The id of the newest comment but the gate's. */
      comment: z.optional(z.number()),
    }),
  ),
  /** Which of the repository's facts they read, each with its keys, and the digest of those. */
  read: z.optional(z.record(z.string(), strings)),
  context: z.optional(z.string()),
  /** The owning teams that they read, and the digest of their members. */
  teams: z.optional(z.object({ names: strings, digest: z.string() })),
  /** A verdict could change with nothing to show for it, so the head is judged at every run. */
  recheck: z.optional(z.boolean()),
  /** When time alone gives the gate something to do. */
  until: z.optional(z.number()),
  /** Nobody is mentioned before this time. */
  mentionAfter: z.optional(z.number()),
  place: z.optional(z.enum(["updated", "waiting"])),
  /** `under` is the digest of what the refusal was given under. */
  refused: z.optional(
    z.object({ of: z.enum(["merge", "update"]), problem: z.string(), at: z.number(), under: z.string() }),
  ),
  /** The rows that a merged change called for, to notice when one falls back. They are never written from here. */
  rows: z.optional(z.array(z.object({ id: z.string(), state: z.enum(arc) }))),
  /** A merged change awaits a record that can be read. A passing 404 looks the same as having no wiki. */
  unlogged: z.optional(z.boolean()),
  /** The gate only observed, so what the verdict calls for besides the status is not done. */
  observed: z.optional(z.boolean()),
  /** How many statuses the gate has posted on this head; GitHub allows 1,000. */
  posts: z.optional(z.number()),
  /** How far the run that wrote this had got: the tips that every green held at, and the time of the next merge to judge. */
  progress: z.optional(z.object({ tips: z.record(z.string(), z.string()), merges: z.number() })),
});

/** It lets a run skip a head or put something off. It never lets anything merge. */
export type Memo = z.infer<typeof schema>;
export type Progress = NonNullable<Memo["progress"]>;

export const longestLink = 1500;

/** A memo that is too long first loses what is only shown. */
export function linkWith(url: string, memo: Memo): string {
  const links = [memo, { ...memo, who: undefined, specs: undefined }, { said: [], posts: memo.posts }].map(
    (each) => `${url}#kata1.${Buffer.from(JSON.stringify(each)).toString("base64url")}`,
  );
  return links.find(({ length }) => length <= longestLink) ?? url;
}

const parsed = new WeakMap<GateStatus, Memo | undefined>();

function unpack(link: string): Memo | undefined {
  try {
    return schema.parse(JSON.parse(Buffer.from(link.split("#kata1.")[1] ?? "", "base64url").toString()));
  } catch {
    return undefined;
  }
}

/** Whoever posted the status. */
export function anyMemoIn(status: GateStatus | undefined): Memo | undefined {
  if (status !== undefined && !parsed.has(status)) parsed.set(status, unpack(status.targetUrl));
  return status && parsed.get(status);
}

export function memoIn(session: Session, status: GateStatus | undefined): Memo | undefined {
  return status && isGate(session, status.by) ? anyMemoIn(status) : undefined;
}

export function digest(...parts: unknown[]): string {
  return createHash("sha256")
    .update(JSON.stringify([manifest.version, parts]))
    .digest("base64url")
    .slice(0, 16);
}

/** Push logs and checks expire, and an older merge could then be taken for an unapproved one. */
export const longestGap: number = 60 * day;

/** Whether a merged head's status says that the gate has judged these changes. */
export function isDone(session: Session, status: GateStatus | undefined, numbers: number[]): boolean {
  const memo = memoIn(session, status);
  const covers = (number: number): boolean =>
    memo?.said.some(([it, outcome]) => it === number && outcome === "merged") ?? false;
  return memo?.own !== undefined && numbers.every(covers);
}
