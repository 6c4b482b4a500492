import type { GateStatus } from "../github/pulls/checks.ts";
import { disableAutoMerge, postStatus } from "../github/pulls/writes.ts";
import { valueOr } from "../policy/fact.ts";
import { blocked } from "../policy/finding.ts";
import { amongTwins, speaker } from "../policy/twins.ts";
import { passes, stopped, stopsFor } from "../policy/verdict.ts";
import { type StatusText, statusOf } from "../report/headline.ts";
import { lineOf } from "../report/summary.ts";
import { type Upkeep, upkeepOf } from "./commenting.ts";
import { attempt, type Dossier } from "./dossier.ts";
import { basisOf, isGate, linkWith, type Memo, memoIn, mergedDigest, ownDigest, packPeople } from "./memo.ts";
import { unblockers } from "./mentions.ts";
import { hasBudget, type Run, writesToGitHub } from "./run.ts";
import type { Session } from "./session.ts";
import { isRestless } from "./waits.ts";

/** Past this many, a status is no longer posted just to refresh its memo, so that a verdict always can be. */
const mostPosts = 300;

/** Posts a status unless the one that stands says the same. Returns the status that stands afterwards. */
export async function setStatus(
  session: Session,
  { head, url, status: current }: { head: string; url: string; status?: GateStatus },
  text: StatusText,
  memo: Memo,
): Promise<GateStatus> {
  const posts = memoIn(session, current)?.posts ?? 0;
  const same =
    current && isGate(session, current.by) && current.state === text.state && current.description === text.description;
  if (same && (posts >= mostPosts || current.targetUrl === linkWith(url, { ...memo, posts }))) return current;
  const status = { ...text, targetUrl: linkWith(url, { ...memo, posts: posts + 1 }) };
  await postStatus(session.github, head, status);
  return { ...status, by: { login: session.repo.viewer, kind: "bot" } };
}

/** Applies the rule that twins share a fate. Returns the one whose verdict the status shows. */
export function reconcileTwins<T extends Dossier>(twins: T[]): T | undefined {
  for (const [index, verdict] of amongTwins(twins.map((twin) => twin.verdict)).entries()) {
    Object.assign(twins[index] ?? {}, { verdict });
  }
  const verdict = speaker(twins.map((twin) => twin.verdict));
  return twins.find((twin) => twin.verdict === verdict);
}

/** GitHub would merge at the green status, on the say-so of whoever enabled auto-merge. */
export async function disarmAutoMerge({ session }: Run, twins: Dossier[]): Promise<void> {
  const trust = twins.find(({ verdict }) => passes(verdict))?.verdict.facts?.trust;
  for (const twin of twins) {
    const { autoMergeBy } = twin.glance;
    if (trust === undefined || autoMergeBy === undefined || trust(autoMergeBy) === "human") continue;
    const done = await attempt(session, twin, disableAutoMerge(session.github, twin.glance));
    if (done.known) twin.glance = { ...twin.glance, autoMergeBy: undefined };
    for (const each of done.known ? [] : twins) {
      const problem = `An auto-merge that no trusted human enabled could not be turned off. ${done.known ? "" : done.problem}`;
      each.verdict = stopped(each.verdict, [blocked("facts", { code: "unreadable", problem })]);
    }
  }
}

function memoFor(session: Session, twins: Dossier[], upkeeps: Upkeep[], text: StatusText): Memo {
  const verdicts = twins.map(({ verdict }) => verdict);
  const said = verdicts.map((verdict): Memo["said"][number] => {
    const { number, gates } = lineOf(verdict, "");
    return [number, verdict.outcome === "ignored" ? "waiting" : verdict.outcome, gates];
  });
  const earliest = (times: (number | undefined)[]): number | undefined =>
    times.filter((time) => time !== undefined).sort()[0];
  const hush = earliest(upkeeps.map((upkeep) => upkeep.hush));
  const [first] = twins;
  const who = verdicts.map((verdict) => packPeople(session, unblockers(verdict)));
  if (first === undefined || twins.some(({ shaky }) => shaky)) return { said, who, hush };
  if (first.verdict.outcome === "merged") {
    const unsettled = verdicts.some(
      (verdict) => stopsFor(verdict, "record-unavailable", "people-unknown") || verdict.facts?.log.state === "lagging",
    );
    const own = mergedDigest(
      said.map(([number]) => number),
      text,
    );
    const unlogged = twins.some((twin) => twin.unlogged) || undefined;
    return unsettled ? { said } : { said, own, rows: verdicts.flatMap(({ rows }) => rows), unlogged };
  }
  const basis = basisOf(session, twins);
  // A glance shows only the first page of checks.
  if (verdicts.some(isRestless) || twins.some(({ glance }) => glance.checks.pageInfo.hasNextPage))
    return { said, who, specs: basis.specs, hush };

  const refusal = verdicts.flatMap(({ handovers }) => handovers).find((reason) => reason.code === "refused");
  const glances = upkeeps.map(({ glance }) => glance);
  return {
    ...{ said, who, hush, ...basis },
    own: ownDigest(session, glances, text),
    until: earliest(upkeeps.map(({ until }) => until)),
    refusal: refusal && "problem" in refusal ? refusal.problem.slice(0, 300) : undefined,
  };
}

/** The status, comments and labels of the changes at one head: in one round trip, while they are open. */
export async function publish(run: Run, twins: Dossier[], { status = true } = {}): Promise<void> {
  const { session } = run;
  const writing = writesToGitHub(run) && (twins.some(({ verdict }) => verdict.outcome === "merged") || hasBudget(run));
  reconcileTwins(twins);
  if (writing && twins.some(({ glance }) => glance.autoMergeBy)) await disarmAutoMerge(run, twins);
  const lead = reconcileTwins(twins);
  for (const { verdict } of twins) run.lines.set(verdict.number, lineOf(verdict, session.repo.url));
  if (lead === undefined || !writing) return;

  const current = lead.glance.status ?? lead.detail?.status;
  const upkeeps = twins.map((twin) => upkeepOf(run, twin, memoIn(session, current)?.hush));
  const text = statusOf(lead.verdict, session.repo.url);
  const writes = upkeeps.flatMap((upkeep) => upkeep.writes);
  const upkept = Promise.all(writes.map((write) => attempt(session, lead, write())));
  const merged = lead.verdict.outcome === "merged";
  // An open change's memo names the comment that it expects. A merged one's says that all is done, so it goes last.
  if (merged) await upkept;
  const memo = memoFor(session, twins, upkeeps, text);
  const unread = merged && lead.shaky;
  const [posted] = await Promise.all([
    status && !unread
      ? attempt(session, lead, setStatus(session, { ...lead.glance, status: current }, text, memo))
      : undefined,
    upkept,
  ]);
  for (const { glance } of upkeeps) {
    if (run.open.has(glance.number)) run.open.set(glance.number, { ...glance, status: valueOr(posted, current) });
  }
}
