// Which merged changes need judging: those that no run has seen, and those whose rows have fallen back.

import { attempt } from "../evaluate/evaluation.ts";
import { isDone, longestGap, type Memo, memoIn } from "../evaluate/memo.ts";
import { type MergedGlance, type Overview, readMerged } from "../github/overview.ts";
import { valueOr } from "../policy/fact.ts";
import { day, hour, minute } from "../policy/heads.ts";
import { isDue } from "../policy/moves.ts";
import { groupByHead } from "../policy/twins.ts";
import { affordable } from "./budget.ts";
import { isUnenforced } from "./observe.ts";
import { observes, type Run } from "./run.ts";
import { rememberedLines } from "./skip/heads.ts";

export interface PastMerge {
  numbers: number[];
  mergedAt: number;
  /** It has been judged, or was left to `kata reconcile`. No further run is started for it. */
  optional: boolean;
}

const week = 7 * day;
/** A merge can reach GitHub's list a little late. */
const listLag = 5 * minute;
/** A first run leaves any more than these to `kata reconcile`. */
const mostAtFirst = 150;
const rejudgedByHand = 10;

function doneMemo(run: Run, twins: MergedGlance[]): Memo | undefined {
  const { session } = run;
  const status = twins[0]?.status;
  if (isUnenforced(run, memoIn(session, status))) return undefined;
  return isDone(
    session,
    status,
    twins.map(({ number }) => number),
  )
    ? memoIn(session, status)
    : undefined;
}

/** The first page of a wiki wakes the gate, so other events look for a missing one only while that is news. */
async function hasFallenBack(run: Run, { rows = [], unlogged }: Memo, reportedAt: number): Promise<boolean> {
  const { session, options, startedAt } = run;
  const looks = unlogged ? options.trigger !== "event" || startedAt - reportedAt < hour : rows.length > 0;
  if (!looks || observes(run) || !session.repo.settings.known) return false;
  const record = await session.record();
  return record.kind === "rows" && (unlogged === true || rows.some((move) => isDue(record.rows, move)));
}

/** The list is ordered by last update, so an old merge on a page says nothing of how far back the page goes. */
function reachesBack(page: Overview["firstMerged"], since: number): boolean {
  return page !== undefined && (!page.pageInfo.hasNextPage || Date.parse(page.nodes.at(-1)?.updatedAt ?? "") < since);
}

/** Says so if merges that the gate should have judged lie further back than this run goes. */
async function noteGap(run: Run, listed: MergedGlance[], since: number): Promise<void> {
  const { session, progress, startedAt } = run;
  const unjudged = listed.filter((merge) => doneMemo(run, [merge]) === undefined);
  const beyond = listed.length >= mostAtFirst && progress.merges === 0 && unjudged[0] === listed[0];
  const latest = unjudged.findLast(({ mergedAt }) => mergedAt < since) ?? (beyond ? listed[0] : undefined);
  if (latest === undefined || latest.mergedAt < progress.merges) return;
  const installedAt = progress.merges || valueOr(await attempt(session, session.installedAt()), null);
  if (latest.mergedAt < Math.min(installedAt ?? startedAt, startedAt - week)) return;
  session.warnings.add("Some earlier merges have not been judged, so `kata reconcile` is due.");
}

/**
 * Oldest first. An event's run reads back only as far as the last run got. The whole week is gone through by the runs
 * that could find a row fallen back, and by `record`, which leaves no memo.
 */
export async function pastMerges(run: Run): Promise<PastMerge[]> {
  const { session, options, progress, startedAt } = run;
  const since = progress.merges ? Math.max(progress.merges - listLag, startedAt - longestGap) : startedAt - week;
  const wholeWeek = options.trigger !== "event" || options.command === "record";
  const { firstMerged } = session.repo;
  const pages = affordable(session, 0.5) > 0;
  const pagedTo = pages ? Math.min(since, wholeWeek ? startedAt - week : since) : Number.POSITIVE_INFINITY;
  const most = progress.merges || options.command === "record" ? undefined : mostAtFirst;
  const listing = await attempt(session, readMerged(session.repo, { pagedTo, most }));
  const listed = valueOr(listing, []);
  await noteGap(run, listed, since);

  const groups = groupByHead(listed.filter(({ mergedAt }) => mergedAt >= Math.min(since, startedAt - week)));
  const byHand = new Set(options.trigger === "manual" ? groups.slice(-rejudgedByHand) : []);
  const due = await Promise.all(
    groups.map(async (twins): Promise<PastMerge[]> => {
      const { head = "", status, mergedAt = 0 } = twins[0] ?? {};
      const numbers = twins.map(({ number }) => number);
      const memo = doneMemo(run, twins);
      for (const line of rememberedLines({ head, memo, status })) run.lines.set(line.number, line);
      if (memo === undefined && (mergedAt >= since || options.command === "record")) {
        return [{ numbers, mergedAt, optional: false }];
      }
      const isWatched = memo !== undefined && mergedAt >= startedAt - week;
      if (isWatched && (await hasFallenBack(run, memo, status?.at ?? 0)))
        return [{ numbers, mergedAt, optional: false }];
      return byHand.has(twins) || (!memo && options.trigger === "manual")
        ? [{ numbers, mergedAt, optional: true }]
        : [];
    }),
  );

  const owed = due.flat().filter(({ optional, mergedAt }) => !optional && mergedAt >= since);
  run.unjudgedMerges = new Map(owed.flatMap(({ numbers, mergedAt }) => numbers.map((number) => [number, mergedAt])));
  // Without the settings, the list lacks the merges into other gated branches.
  const sawAll = listing.known && session.repo.settings.known && (pages || reachesBack(firstMerged, since));
  // No change has the number 0, so this holds the progress back for as long as the run lasts.
  if (!sawAll) run.unjudgedMerges.set(0, progress.merges);
  noteJudged(run, []);
  return due.flat();
}

export function noteJudged(run: Run, numbers: number[]): void {
  const { unjudgedMerges, progress, startedAt } = run;
  if (unjudgedMerges === undefined) return;
  for (const number of numbers) unjudgedMerges.delete(number);
  run.progress = { ...progress, merges: Math.min(startedAt, ...unjudgedMerges.values()) };
}
