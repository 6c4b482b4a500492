// GitHub cannot create an issue conditionally, so the right to create a key's issue is reserved in the record.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import * as z from "zod/mini";
import { Refusal } from "../../commands/refusal.ts";
import { GitHubError } from "../../github/errors.ts";
import { type Issue, readIssue, readIssues } from "../../github/issues/issues.ts";
import { sameActor } from "../../policy/change.ts";
import { fingerprint, isTrusted, type QueueContext, timeOf } from "./context.ts";
import { type JsonFile, jsonFileWith, readJsonFile } from "./json-file.ts";
import { issueMarkIn } from "./marks.ts";

/** `since` is when the key was first reserved: its issue, if there is one, is no older. */
const reservation = z.object({ nonce: z.string(), since: z.int(), until: z.int() });
const schema = z.record(z.string(), z.union([z.int(), reservation]));
type Keys = z.infer<typeof schema>;
type Entry = Keys[string];

const file: JsonFile<Keys> = { path: "work/keys.json", schema };
const reservedMs = 60_000;
/** GitHub ends a request after ten seconds, so one sent this long before the end has landed by then, or never will. */
const landingMs = 30_000;

export function keyId(key: string): string {
  return fingerprint("create", key);
}

/** Says whether a key's issue has been created. */
export async function readKeys({ store }: QueueContext): Promise<(key: string) => boolean> {
  const keys = await readJsonFile(await store.snapshot(), file);
  return (key) => typeof keys[keyId(key)] === "number";
}

function swapKey({ store }: QueueContext, id: string, next: (entry?: Entry) => Entry): Promise<Entry> {
  return store.transact(async (tip) => {
    const keys = await readJsonFile(tip, file);
    const result = next(keys[id]);
    const files = result === keys[id] ? {} : jsonFileWith(file, { ...keys, [id]: result });
    return { files, message: typeof result === "number" ? `Key issue ${result}` : `Reserve key ${id}`, result };
  });
}

/** A stranger can copy a marker, so it counts only in an issue by the caller or someone trusted. */
async function findByKey(context: QueueContext, id: string, since: number): Promise<Issue | undefined> {
  const recent = await readIssues(context.github, { backTo: since - reservedMs });
  return recent.findLast(
    (issue) => issueMarkIn(issue)?.key === id && (isTrusted(context, issue.by) || sameActor(issue.by, context.self)),
  );
}

export interface Once {
  key: string;
  open(): Promise<number>;
  /** Whether to sit out another creator's reservation. */
  waitForOthers: boolean;
}

/** The number of the key's issue, which `open` makes if nobody has. */
export async function openOnce(
  context: QueueContext,
  { key, open, waitForOthers }: Once,
): Promise<{ number: number; created: boolean }> {
  const { github } = context;
  const [id, nonce] = [keyId(key), randomUUID()];

  async function recordNumber(number: number, created: boolean): Promise<{ number: number; created: boolean }> {
    await swapKey(context, id, (entry) => (typeof entry === "number" ? entry : number));
    return { number, created };
  }

  async function recover(error: unknown, since: number): Promise<number> {
    if (error instanceof GitHubError && error.kind !== "transient") {
      await swapKey(context, id, (entry = 0) =>
        typeof entry === "object" && entry.nonce === nonce ? { ...entry, until: entry.since } : entry,
      );
      throw error;
    }
    const landed = await findByKey(context, id, since);
    if (landed === undefined) throw error;
    return landed.number;
  }

  for (let pause = 250; ; pause = Math.min(pause * 2, 5000)) {
    const now = github.now();
    const entry = await swapKey(context, id, (held) => {
      if (typeof held === "number") return held;
      // No creator reserves so far ahead, so a later time was not written by one.
      const stands = held && held.nonce !== nonce && held.until > now && held.until <= now + 10 * reservedMs;
      return stands ? held : { nonce, since: Math.min(held?.since ?? now, now), until: now + reservedMs };
    });
    if (typeof entry === "number") {
      if ((await readIssue(github, entry)) !== "absent") return { number: entry, created: false };
      throw new Refusal(`That key made #${entry}, which has been deleted or moved. Use a new key.`);
    }
    const found = await findByKey(context, id, entry.since);
    if (found !== undefined) return recordNumber(found.number, false);
    if (entry.nonce !== nonce) {
      if (!waitForOthers)
        throw new Refusal(`Another worker is creating that issue. Try again after ${timeOf(entry.until)}.`);
      await sleep(pause);
    } else if (github.now() <= entry.until - landingMs) {
      return recordNumber(await open().catch((error) => recover(error, entry.since)), true);
    }
  }
}
