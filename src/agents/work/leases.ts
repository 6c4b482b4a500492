// Anyone with write access can edit the record, so a lease coordinates workers and grants nothing.
import * as z from "zod/mini";
import { Refusal } from "../../commands/refusal.ts";
import { day } from "../../policy/heads.ts";
import { type QueueContext, timeOf } from "./context.ts";
import { type JsonFile, jsonFileWith, readJsonFile } from "./json-file.ts";
import { address } from "./operations.ts";

const time = z.int().check(z.gte(0), z.lte(8e15));
/** `ttl` is the number of seconds that it was taken for, which a renewal repeats. */
const leaseSchema = z.object({ owner: address, nonce: z.string(), until: time, ttl: z.optional(z.int()) });
const entrySchema = z.object({
  seq: z.int(),
  at: time,
  issue: z.int(),
  type: z.enum(["claimed", "released"]),
  owner: address,
});
const schema = z.object({
  /** By issue. One that has run out stays, so that its worker can be told. */
  leases: z._default(z.record(z.string(), leaseSchema), () => ({})),
  /** The latest claims and releases, for `kata events`. */
  log: z._default(z.array(entrySchema), () => []),
});

export type Lease = z.infer<typeof leaseSchema>;
export type Leases = z.infer<typeof schema>;

const file: JsonFile<Leases> = { path: "work/leases.json", schema };
const mostLogged = 500;

export async function readLeases({ store }: QueueContext, options?: { fresh?: boolean }): Promise<Leases> {
  return readJsonFile(await store.snapshot(options), file);
}

export function liveLease({ github }: QueueContext, { leases }: Leases, issue: number): Lease | undefined {
  const lease = leases[issue];
  return lease !== undefined && lease.until > github.now() ? lease : undefined;
}

/** Sets an issue's lease, or with `null` ends it. */
export type LeaseEdit = { issue: number; lease: Lease | null };

function applied({ leases, log }: Leases, { issue, lease }: LeaseEdit, now: number): Leases {
  const { [issue]: before, ...others } = leases;
  const kept = Object.fromEntries(Object.entries(others).filter(([, { until }]) => until > now - 30 * day));
  const after = lease ? { ...kept, [issue]: lease } : kept;
  const owner = (lease ?? before)?.owner;
  if (owner === undefined || (lease?.nonce === before?.nonce && (before?.until ?? 0) > now))
    return { leases: after, log };
  const { seq = 0, at = 0 } = log.at(-1) ?? {};
  const entry = { seq: seq + 1, at: Math.max(at, now), issue, type: lease ? "claimed" : "released", owner } as const;
  return { leases: after, log: [...log, entry].slice(-mostLogged) };
}

/** A compare-and-swap: `decide` runs again on the new leases whenever another worker has pushed first. */
export async function swapLease<Edit extends LeaseEdit | undefined>(
  context: QueueContext,
  decide: (leases: Leases) => Promise<Edit> | Edit,
): Promise<Edit> {
  const outcome = await context.store.transact<{ edit: Edit } | Refusal>(async (tip) => {
    const leases = await readJsonFile(tip, file);
    try {
      const edit = await decide(leases);
      const files = edit ? jsonFileWith(file, applied(leases, edit, context.github.now())) : {};
      return { files, message: `${edit?.lease ? "Lease" : "Release"} issue ${edit?.issue}`, result: { edit } };
    } catch (error) {
      // As a result, a refusal is checked against the newest tip like any other answer.
      if (error instanceof Refusal) return { files: {}, message: "", result: error };
      throw error;
    }
  });
  if (outcome instanceof Refusal) throw outcome;
  return outcome.edit;
}

export function describeLease({ owner, until }: Lease): string {
  return `held by ${owner} until ${timeOf(until)}`;
}

export function refuseStray({ leases }: Leases, issue: number, nonce: string | undefined): void {
  const other = Object.keys(leases).find((number) => leases[number]?.nonce === nonce);
  if (other === undefined || leases[issue]?.nonce === nonce) return;
  throw new Refusal(`That lease is for #${other}, not #${issue}. Check the number and the --lease.`);
}

/** The live lease with that nonce. Any other state of affairs is a refusal. */
export function requireLease(context: QueueContext, leases: Leases, issue: number, nonce: string): Lease {
  const lease = liveLease(context, leases, issue);
  if (lease?.nonce === nonce) return lease;
  refuseStray(leases, issue, nonce);
  const now = lease ? `It is ${describeLease(lease)}. Stop work on it.` : `Run "kata claim ${issue}" before you go on.`;
  throw new Refusal(`Your lease on #${issue} has run out or was released. ${now}`);
}

/** Long enough for a few writes to GitHub, each of which it ends after ten seconds. */
export const finishingMs = 120_000;

/** Checks the lease, and makes sure that it outlasts the writes that depend on it. */
export async function holdLease(context: QueueContext, issue: number, nonce: string): Promise<void> {
  await swapLease(context, (leases) => {
    const lease = requireLease(context, leases, issue, nonce);
    const until = context.github.now() + finishingMs;
    return lease.until < until ? { issue, lease: { ...lease, until } } : undefined;
  });
}

/** Ends the lease if it is still that one, or without a nonce whichever it is. Returns whether there was one. */
export async function dropLease(context: QueueContext, issue: number, nonce?: string): Promise<boolean> {
  const edit = await swapLease(context, ({ leases: { [issue]: lease } }) =>
    lease && (nonce ?? lease.nonce) === lease.nonce ? { issue, lease: null } : undefined,
  );
  return edit !== undefined;
}
