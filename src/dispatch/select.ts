import { stopsFor } from "../policy/verdict.ts";
import {
  byUrgency,
  contextHolds,
  fromStrangers,
  isGreen,
  type Lot,
  lotsOf,
  rememberedLines,
  rotation,
  standingMemo,
} from "./lots.ts";
import { type Basis, basisOf, type Memo } from "./memo.ts";
import { wokenByTrusted } from "./pace.ts";
import type { Run } from "./run.ts";

/** What one pass judges. `later` waits for the record, so that `now` need not. */
export interface Selection {
  now: Lot[];
  later: Promise<Lot[]>;
}

const mostPerPass = 60;
const requestsPerLot = 6;
const mostStrangers = 50;

function isNamed({ options }: Run, { head, twins }: Lot): boolean {
  return options.head === head || twins.some(({ number }) => number === options.number);
}

/** Reasons to judge a lot although its digests match. */
function isInDoubt(run: Run, lot: Lot, { said }: Memo): boolean {
  // A merge group's status rests on this run's verdicts.
  if (lot.twins.some(({ queued }) => queued)) return true;
  // Some objections leave nothing that a glance shows, such as a label that was applied and then deleted.
  if (isGreen(lot)) return isNamed(run, lot);
  // The rule that a branch must be up to date can be dropped, and no digest holds it.
  const wasUnmergeable = said.some(([, , gates]) => gates.includes("mergeable"));
  return wasUnmergeable && lot.twins.every(({ mergeability }) => mergeability === "clean");
}

/** The last half of the hour's quota is kept for trusted work, and the last 40 requests for finishing it. */
function affordable(run: Run, lots: Lot[], room: number): Lot[] {
  const { remaining, limit } = run.session.github.quota();
  const chosen: Lot[] = [];
  for (const lot of byUrgency(run.session, lots)) {
    if (chosen.length >= room) break;
    const left = remaining - (chosen.length + 1) * requestsPerLot;
    const lowly = fromStrangers(run.session, lot) && !isGreen(lot) && !(wokenByTrusted(run) && isNamed(run, lot));
    if (lowly ? left > limit / 2 && run.strangers < mostStrangers : left > 40) {
      chosen.push(lot);
      run.strangers += Number(lowly);
    } else run.session.warnings.add("Some changes were left for a later run, to spare the token's hourly quota.");
  }
  return chosen;
}

/** What could not be read or written once in a run is left for the next. */
function basisInThisRun({ session, judged }: Run, { twins }: Lot): Basis | undefined {
  const dossiers = twins.flatMap(({ number }) => judged.get(number) ?? []);
  const failed = dossiers.some(({ shaky, verdict }) => shaky || stopsFor(verdict, "record-unavailable"));
  return failed ? undefined : basisOf(session, dossiers);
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
    if (memo === undefined || options.trigger === "manual" || rotated.includes(lot)) return true;
    return session.github.now() >= (memo.until ?? Number.POSITIVE_INFINITY) || isInDoubt(run, lot, memo);
  };
  const now = affordable(run, lots.filter(due), mostPerPass);
  const resting = lots.filter((lot) => !due(lot));

  async function moved(): Promise<Lot[]> {
    const holds = await Promise.all(
      resting.map((lot) => {
        const basis = seen(lot) ? basisInThisRun(run, lot) : memos.get(lot);
        return basis === undefined || contextHolds(session, basis);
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
