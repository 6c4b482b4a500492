// GitHub tells time to the second and can show an event late. So a cursor stays half a minute behind, and remembers
// which events of that stretch it has given out.
import { setTimeout as sleep } from "node:timers/promises";
import { readActivity } from "../../github/issues/activity.ts";
import { fingerprint, issueAt, type QueueContext, timeOf } from "./context.ts";
import { Invalid } from "./invalid.ts";
import { readLeases } from "./leases.ts";
import { handleOf } from "./marks.ts";

/** It holds nobody's prose: `show` has that. */
export interface Event {
  at: string;
  issue: number;
  type: string;
  by: string;
  handle?: string;
  label?: string;
}

export interface Events {
  events: Event[];
  cursor: string;
  /** The limit was reached. */
  more: boolean;
  /** Claims and releases after the cursor have left the record's log. Everything else is complete. */
  leasesLost: boolean;
}

interface Cursor {
  from: number;
  /** The last entry of the leases' log that was given out. */
  seq?: number;
  seen: string[];
}

const lagMs = 30_000;

function tagOf(id: string): string {
  return Buffer.from(fingerprint(id), "hex").toString("base64url").slice(0, 6);
}

function parseCursor(text: string): Cursor {
  if (text.trim() === "0") return { from: 0, seq: 0, seen: [] };
  const [, seconds, seq, tags = ""] = /^e(\d{1,11})\.(\d{1,12})\.((?:[\w-]{6})*)x$/.exec(text.trim()) ?? [];
  if (seconds === undefined)
    throw new Invalid('That is not a whole cursor. Pass the one that "kata events" printed, or 0.');
  return { from: Number(seconds) * 1000, seq: Number(seq), seen: tags.match(/.{6}/g) ?? [] };
}

/** Without a cursor it starts half a minute ago. */
export async function events(context: QueueContext, after?: string, limit = 100): Promise<Events> {
  const settled = context.github.now() - lagMs;
  const cursor = after === undefined ? { from: settled, seen: [] } : parseCursor(after);
  const [activity, { log }] = await Promise.all([
    readActivity(context.github, cursor.from),
    readLeases(context, { fresh: true }),
  ]);
  const newest = log.at(-1)?.seq ?? 0;
  const asked = cursor.seq ?? (log.find(({ at }) => at >= cursor.from)?.seq ?? newest + 1) - 1;
  // A log that ends before the cursor has been rewritten.
  const seq = asked > newest ? 0 : asked;
  const seen = new Set(cursor.seen);
  const tagged = activity.map(({ id, at, issue, type, by, comment, label }) => ({
    at,
    tag: tagOf(id),
    seq: 0,
    event: { issue, type, by: by.login, handle: comment === undefined ? undefined : handleOf(comment), label },
  }));
  const logged = log
    .filter((entry) => entry.seq > seq)
    .map(({ at, issue, type, owner, seq }) => ({ at, tag: "", seq, event: { issue, type, by: owner } }));
  const due = [...tagged.filter(({ tag }) => !seen.has(tag)), ...logged].sort((a, b) => a.at - b.at);
  const given = due.slice(0, limit);

  const from = Math.max(cursor.from, Math.min(settled, due[limit]?.at ?? settled));
  for (const { tag } of given) seen.add(tag);
  const tags = tagged.filter(({ at, tag }) => at >= from && seen.has(tag)).map(({ tag }) => tag);
  const reached = given.findLast((each) => each.seq > 0)?.seq ?? seq;
  return {
    events: given.map(({ at, event }) => ({ at: timeOf(at), ...event })),
    cursor: `e${Math.floor(from / 1000)}.${reached}.${tags.join("")}x`,
    more: due.length > limit,
    leasesLost: asked > newest || (log[0]?.seq ?? 0) > seq + 1,
  };
}

export interface Wait {
  after?: string;
  issue?: number;
  timeoutMs: number;
}

/** The first events after the cursor, or without one after now. It has none if the time ran out. */
export async function wait(context: QueueContext, { after, issue, timeoutMs }: Wait): Promise<Events> {
  const end = performance.now() + timeoutMs;
  const all = Number.MAX_SAFE_INTEGER;
  let cursor = after ?? (await events(context, undefined, all)).cursor;
  if (issue !== undefined) await issueAt(context, issue);
  let leasesLost = false;
  for (let pause = 1000; ; pause = Math.min(pause * 2, 20_000)) {
    const batch = await events(context, cursor, all);
    const found = batch.events.filter((event) => issue === undefined || event.issue === issue);
    const left = end - performance.now();
    leasesLost ||= batch.leasesLost;
    if (found.length > 0 || left <= 0) return { ...batch, events: found, leasesLost };
    cursor = batch.cursor;
    await sleep(Math.min(pause, left));
  }
}
