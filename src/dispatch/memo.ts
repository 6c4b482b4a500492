import { createHash } from "node:crypto";
import * as z from "zod/mini";
import manifest from "../../package.json" with { type: "json" };
import type { Overview } from "../github/overview.ts";
import { checkOf, type GateStatus } from "../github/pulls/checks.ts";
import type { Glance } from "../github/pulls/glance.ts";
import type { Actor } from "../policy/change.ts";
import type { RecordFact } from "../policy/facts.ts";
import { gateIds } from "../policy/finding.ts";
import { statusContext } from "../policy/gates/checks.ts";
import { distinctSpecs, specsOf } from "../policy/kind.ts";
import { arc, specKey } from "../policy/rows.ts";
import { candidates, trustedHumans } from "../policy/trust.ts";
import { stopsFor, type Verdict } from "../policy/verdict.ts";
import { commentMarker } from "../report/comment.ts";
import type { Dossier } from "./dossier.ts";
import { rosterOf, type Session } from "./session.ts";

const schema = z.object({
  /** The verdicts at this head, as `[number, outcome, gates]`. */
  said: z.array(
    z.tuple([z.number(), z.enum(["merged", "handover", "waiting", "blocked", "ready"]), z.array(z.enum(gateIds))]),
  ),
  /** For each of those, who can move it on, as `packPeople` spells them. It is only ever shown. */
  who: z.optional(z.array(z.array(z.string()))),
  /** Digests of the changes themselves and of what they depend on. Without them, the head is judged at every run. */
  own: z.optional(z.string()),
  context: z.optional(z.string()),
  specs: z.optional(z.array(z.string())),
  /** The verdict depends on the default branch's tip. */
  tip: z.optional(z.boolean()),
  /** When time alone gives the gate something to do. */
  until: z.optional(z.number()),
  /** Nobody is mentioned before this time. */
  hush: z.optional(z.number()),
  /** GitHub's reason for refusing the merge. */
  refusal: z.optional(z.string()),
  /** The rows that a merged change called for, to notice when one falls back. They are never written from here. */
  rows: z.optional(z.array(z.object({ id: z.string(), state: z.enum(arc) }))),
  /** A merged change's approvals await a wiki. A passing 404 looks the same as having none. */
  unlogged: z.optional(z.boolean()),
  /** How many statuses the gate has posted on this head; GitHub allows 1,000. */
  posts: z.optional(z.number()),
});

/** What a run leaves in the status's link so that the next can skip an unchanged head. It never lets anything merge. */
export type Memo = z.infer<typeof schema>;

export type Basis = Pick<Memo, "specs" | "tip" | "context">;

export function linkWith(url: string, memo: Memo): string {
  const link = `${url}#kata1.${Buffer.from(JSON.stringify(memo)).toString("base64url")}`;
  return link.length <= 1500 ? link : linkWith(url, { said: [], posts: memo.posts });
}

export function isGate({ app }: Session, { login }: Actor): boolean {
  return login.toLowerCase() === app;
}

export function memoIn(session: Session, status: GateStatus | undefined): Memo | undefined {
  const packed = status && isGate(session, status.by) ? status.targetUrl.split("#kata1.")[1] : undefined;
  try {
    return packed === undefined ? undefined : schema.parse(JSON.parse(Buffer.from(packed, "base64url").toString()));
  } catch {
    return undefined;
  }
}

export function isGateComment(session: Session, { by, body }: { by: Actor; body: string }): boolean {
  return isGate(session, by) && body.startsWith(commentMarker);
}

export function digest(...parts: unknown[]): string {
  return createHash("sha256")
    .update(JSON.stringify([manifest.version, parts]))
    .digest("base64url")
    .slice(0, 16);
}

/** Mergeability goes back to "computing" at every push to the base, which only matters to a change that could merge. */
function traceOf(session: Session, glance: Glance, green: boolean): unknown[] {
  const { number, title, body, base, head, draft, queued, autoMergeBy, labels, mergeability, latestComments } = glance;
  const own = latestComments.find((comment) => isGateComment(session, comment));
  const other = latestComments.find((comment) => comment !== own);
  const checks = glance.checks.nodes
    .flatMap((node) => (node ? [checkOf(node, session.job)] : []))
    .filter((check) => !check.own && check.name.toLowerCase() !== statusContext)
    .map(({ name, attempt, state }) => `${name} ${attempt} ${state}`);
  return [
    [number, title, body, base, head, draft, queued, autoMergeBy, labels, glance.headRepository],
    [glance.trace, glance.commentCount, own?.body, other?.id, other?.updatedAt, checks.sort()],
    green ? mergeability : mergeability === "conflict",
  ];
}

export function ownDigest(
  session: Session,
  twins: Glance[],
  status: Pick<GateStatus, "state" | "description">,
): string {
  const traces = twins.map((glance) => traceOf(session, glance, status.state === "success"));
  return digest(traces, status.state, status.description);
}

function humansIn(session: Session, { settings, writers }: Overview): string[] {
  return settings.known ? trustedHumans(settings.value, { ...rosterOf(session), access: writers }).sort() : [];
}

/** A long allowlist would not fit a link, so `*` stands for every trusted human and `-name` leaves one out. */
export function packPeople(session: Session, people: string[]): string[] {
  const humans = humansIn(session, session.repo);
  const missing = humans.filter((login) => !people.includes(login)).map((login) => `-${login}`);
  const packed = ["*", ...missing, ...people.filter((login) => !humans.includes(login))];
  return packed.length < people.length ? packed : people.toSorted();
}

export function unpackPeople(session: Session, packed: string[]): string[] {
  const named = packed.flatMap((each) => (each === "*" ? humansIn(session, session.repo) : [each]));
  return named.filter((login) => !login.startsWith("-") && !packed.includes(`-${login}`)).sort();
}

export function contextDigest(session: Session, repo: Overview, memo: Basis, record: RecordFact | undefined): string {
  const { settings, rules, tip, specs, defaultBranch } = repo;
  // The overview lists only the first hundred collaborators.
  const humans = [humansIn(session, repo), settings.known && candidates(settings.value, rosterOf(session)).sort()];
  const rows = (memo.specs ?? []).map((id) => {
    const row = record?.kind === "rows" ? record.rows.get(specKey(id)) : undefined;
    return [specs.get(specKey(id)), record?.kind, row?.kind === "row" ? row.state : row?.kind];
  });
  return digest(defaultBranch, settings, humans, rules, memo.tip && tip, rows);
}

export function mergedDigest(
  numbers: number[],
  { state, description }: Pick<GateStatus, "state" | "description">,
): string {
  return digest("merged", numbers.toSorted(), state, description);
}

function dependsOnTip(verdict: Verdict): boolean {
  return verdict.facts?.testMerge !== undefined || stopsFor(verdict, "breaks-settings", "stale-pin", "conflict");
}

/** What the verdicts on these changes rested on, other than the changes themselves. */
export function basisOf(session: Session, twins: Dossier[]): Basis {
  const verdicts = twins.map(({ verdict }) => verdict);
  const specs = distinctSpecs(verdicts.flatMap(({ facts }) => (facts ? specsOf(facts.kind) : [])));
  const tip = verdicts.some(dependsOnTip);
  const record = verdicts.map(({ facts }) => facts?.record).find((each) => each !== undefined);
  return { specs, tip, context: contextDigest(session, twins[0]?.repo ?? session.repo, { specs, tip }, record) };
}
