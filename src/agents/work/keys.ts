// GitHub cannot create an issue conditionally, so the right to create a key's issue is reserved in the record.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import * as z from "zod/mini";
import { GitHubError } from "../../github/errors.ts";
import { type Issue, readIssue, readIssues } from "../../github/issues/issues.ts";
import { sameActor } from "../../policy/change.ts";
import { type Desk, fingerprint, isTrusted, Refusal, timeOf } from "./desk.ts";
import { issueMarkIn } from "./marks.ts";
import { readShelf, type Shelf, shelved } from "./shelf.ts";

/** `since` is when the key was first reserved: its issue, if there is one, is no older. */
const reservation = z.object({ nonce: z.string(), since: z.int(), until: z.int() });
const schema = z.record(z.string(), z.union([z.int(), reservation]));
type Keys = z.infer<typeof schema>;
type Entry = Keys[string];

const shelf: Shelf<Keys> = { path: "work/keys.json", schema };
const reservedMs = 60_000;
/** GitHub ends a request after ten seconds, so one sent this long before the end has landed by then, or never will. */
const landingMs = 30_000;

export function keyId(key: string): string {
  return fingerprint("create", key);
}

/** Says whether a key's issue has been created. */
export async function readKeys({ store }: Desk): Promise<(key: string) => boolean> {
  const keys = await readShelf(await store.snapshot(), shelf);
  return (key) => typeof keys[keyId(key)] === "number";
}

function swapKey({ store }: Desk, id: string, next: (entry?: Entry) => Entry): Promise<Entry> {
  return store.transact(async (tip) => {
    const keys = await readShelf(tip, shelf);
    const result = next(keys[id]);
    const files = result === keys[id] ? {} : shelved(shelf, { ...keys, [id]: result });
    return { files, message: typeof result === "number" ? `Key issue ${result}` : `Reserve key ${id}`, result };
  });
}

/** A stranger can copy a marker, so it counts only in an issue by the caller or someone trusted. */
async function findByKey(desk: Desk, id: string, since: number): Promise<Issue | undefined> {
  const recent = await readIssues(desk.github, { backTo: since - reservedMs });
  return recent.findLast(
    (issue) => issueMarkIn(issue)?.key === id && (isTrusted(desk, issue.by) || sameActor(issue.by, desk.self)),
  );
}

export interface Once {
  key: string;
  open(): Promise<number>;
  /** Whether to sit out another creator's reservation. */
  patient: boolean;
}

/** The number of the key's issue, which `open` makes if nobody has. */
export async function openOnce(
  desk: Desk,
  { key, open, patient }: Once,
): Promise<{ number: number; created: boolean }> {
  const { github } = desk;
  const [id, nonce] = [keyId(key), randomUUID()];

  async function settle(number: number, created: boolean): Promise<{ number: number; created: boolean }> {
    await swapKey(desk, id, (entry) => (typeof entry === "number" ? entry : number));
    return { number, created };
  }

  async function recover(error: unknown, since: number): Promise<number> {
    if (error instanceof GitHubError && error.kind !== "transient") {
      await swapKey(desk, id, (entry = 0) =>
        typeof entry === "object" && entry.nonce === nonce ? { ...entry, until: entry.since } : entry,
      );
      throw error;
    }
    const landed = await findByKey(desk, id, since);
    if (landed === undefined) throw error;
    return landed.number;
  }

  for (let pause = 250; ; pause = Math.min(pause * 2, 5000)) {
    const now = github.now();
    const entry = await swapKey(desk, id, (held) => {
      if (typeof held === "number") return held;
      // No creator reserves so far ahead, so a later time was not written by one.
      const stands = held && held.nonce !== nonce && held.until > now && held.until <= now + 10 * reservedMs;
      return stands ? held : { nonce, since: Math.min(held?.since ?? now, now), until: now + reservedMs };
    });
    if (typeof entry === "number") {
      if ((await readIssue(github, entry)) !== "absent") return { number: entry, created: false };
      throw new Refusal(`That key made #${entry}, which has been deleted or moved. Use a new key.`);
    }
    const found = await findByKey(desk, id, entry.since);
    if (found !== undefined) return settle(found.number, false);
    if (entry.nonce !== nonce) {
      if (!patient) throw new Refusal(`Another worker is creating that issue. Try again after ${timeOf(entry.until)}.`);
      await sleep(pause);
    } else if (github.now() <= entry.until - landingMs) {
      return settle(await open().catch((error) => recover(error, entry.since)), true);
    }
  }
}
