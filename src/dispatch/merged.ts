import { type MergedGlance, readMerged } from "../github/overview.ts";
import { readGlance } from "../github/pulls/glance.ts";
import { day } from "../policy/heads.ts";
import { isDue } from "../policy/moves.ts";
import { attempt } from "./dossier.ts";
import { type Gathered, gather } from "./gather.ts";
import { groupByHead, rememberedLines } from "./lots.ts";
import { memoIn, mergedDigest } from "./memo.ts";
import type { Run } from "./run.ts";
import type { Session } from "./session.ts";

const memory = 7 * day;
const mostPerRun = 30;

async function isSettled(run: Run, twins: MergedGlance[]): Promise<boolean> {
  const { session } = run;
  const { status, head = "" } = twins[0] ?? {};
  const memo = memoIn(session, status);
  if (
    status === undefined ||
    memo?.own !==
      mergedDigest(
        twins.map(({ number }) => number),
        status,
      )
  )
    return false;
  for (const line of rememberedLines(head, memo, status)) run.lines.set(line.number, line);
  const { rows = [], unlogged } = memo;
  if ((rows.length === 0 && !unlogged) || !session.repo.settings.known) return true;
  const record = await session.record();
  return record.kind !== "rows" || !(unlogged || rows.some((move) => isDue(record.rows, move)));
}

export async function gatherMerged(session: Session, number: number): Promise<Gathered[]> {
  const glance = await attempt(session, { shaky: false }, readGlance(session.github, number));
  return glance.known ? [await gather(session, glance.value)] : [];
}

/** The last week's merges that have not been judged, or whose rows have fallen back, grouped by head. */
export async function judgeRecentMerges(run: Run): Promise<Gathered[][]> {
  const { session, options } = run;
  const { github, repo } = session;
  const recent = await attempt(session, { shaky: false }, readMerged(repo, { since: github.now() - memory }));
  const groups = groupByHead(recent.known ? recent.value : []);
  const settled = await Promise.all(groups.map((twins) => isSettled(run, twins)));
  const unsettled = groups.filter((_, index) => !settled[index]);
  // Some can never be settled (their record is missing, say), so the newest go first when there are too many.
  const due = options.trigger === "manual" ? groups : unsettled.slice(options.command === "record" ? 0 : -mostPerRun);
  const judged = await Promise.all(
    due.map(async (twins) => (await Promise.all(twins.map(({ number }) => gatherMerged(session, number)))).flat()),
  );
  return judged.filter((twins) => twins.length > 0);
}
