import {
  byUrgency,
  contextHolds,
  fromStrangers,
  type Lot,
  lotsOf,
  rememberedLines,
  rotation,
  standingMemo,
} from "./lots.ts";
import type { Run } from "./run.ts";

/** What one pass judges. `later` waits for the record, so that `now` need not. */
export interface Selection {
  now: Lot[];
  later: Promise<Lot[]>;
}

const mostPerPass = 60;
const requestsPerLot = 8;

/** The last third of the hour's quota is kept for trusted work, and the last 40 requests for finishing it. */
function affordable(run: Run, lots: Lot[], room: number): Lot[] {
  const { remaining, limit } = run.session.github.quota();
  const chosen = byUrgency(run.session, lots).filter((lot, index) => {
    const reserve = fromStrangers(run.session, lot) && lot.status?.state !== "success" ? limit / 3 : 40;
    return remaining - Math.min(index + 1, room) * requestsPerLot > reserve;
  });
  if (chosen.length < lots.length) {
    run.session.warnings.add("The token's hourly quota is running low, so some changes were left for a later run.");
  }
  return chosen.slice(0, room);
}

/**
 * The lots that need judging. One that this run has judged comes up again only if its head or what it depends on has
 * moved since, or if `again` names it.
 */
export function select(run: Run, again: ReadonlySet<number>, first: boolean): Selection {
  const { session, options } = run;
  const lots = lotsOf(session, [...run.open.values()]);
  const memos = new Map(lots.map((lot) => [lot, standingMemo(session, lot)]));
  const seen = ({ twins, head }: Lot): boolean =>
    twins.every(({ number }) => run.judged.get(number)?.glance.head === head);
  const rotated =
    first && options.trigger === "schedule"
      ? rotation(
          session,
          lots.filter((lot) => memos.get(lot)),
        )
      : [];

  const due = (lot: Lot): boolean => {
    if (lot.twins.some(({ number }) => again.has(number))) return true;
    if (seen(lot)) return false;
    const memo = memos.get(lot);
    const overdue = session.github.now() >= (memo?.until ?? Number.POSITIVE_INFINITY);
    return memo === undefined || overdue || options.trigger === "manual" || rotated.includes(lot);
  };
  const now = affordable(run, lots.filter(due), mostPerPass);
  const resting = lots.filter((lot) => !due(lot));

  async function moved(): Promise<Lot[]> {
    const holds = await Promise.all(
      resting.map((lot) => {
        const memo = memos.get(lot);
        return memo === undefined || contextHolds(session, memo);
      }),
    );
    for (const lot of resting.filter((each) => !seen(each))) {
      for (const line of rememberedLines(lot.head, memos.get(lot), lot.status)) run.lines.set(line.number, line);
    }
    const stale = resting.filter((_, index) => !holds[index]);
    return affordable(run, stale, mostPerPass - now.length);
  }
  return { now, later: moved() };
}
