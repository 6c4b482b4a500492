import { reported, specsOn, unjudged } from "../../dispatch/board.ts";
import { gather } from "../../dispatch/gather.ts";
import { contextHolds, fromStrangers, type Lot, lotsOf, standingMemo } from "../../dispatch/lots.ts";
import { unblockers } from "../../dispatch/mentions.ts";
import { reconcileTwins } from "../../dispatch/publish.ts";
import { record } from "../../dispatch/recording.ts";
import type { Session } from "../../dispatch/session.ts";
import type { Glance } from "../../github/pulls/glance.ts";
import { specsOf } from "../../policy/kind.ts";
import { bareVerdict, type Verdict } from "../../policy/verdict.ts";
import type { Board, BoardChange } from "../../report/board.ts";
import { lineOf } from "../../report/summary.ts";
import { affordableChanges } from "./quota.ts";

export interface Status extends Board {
  /** Whoever holds the token. */
  you: string;
  waitingOnYou: number[];
  /** Why there are no rows to show, if the record cannot be read. */
  recordProblem?: string;
}

function judged({ repo }: Session, glance: Glance, verdict: Verdict): BoardChange {
  return {
    ...unjudged(glance),
    ...lineOf(verdict, repo.url),
    waitingOn: unblockers(verdict).toSorted(),
    specs: verdict.facts ? specsOf(verdict.facts.kind) : [],
  };
}

async function remembered(session: Session, lot: Lot): Promise<BoardChange[] | undefined> {
  const memo = standingMemo(session, lot);
  const current = memo?.who !== undefined && session.github.now() < (memo.until ?? Number.POSITIVE_INFINITY);
  return current && (await contextHolds(session, memo)) ? reported(session, lot, memo) : undefined;
}

async function judgeLots(session: Session, lots: Lot[], open: Glance[]): Promise<BoardChange[]> {
  const read = await Promise.all(
    lots.map(({ twins }) => Promise.all(twins.map((glance) => gather(session, glance, { open })))),
  );
  await record(session, read.flat(), { pretend: true });
  for (const twins of read) reconcileTwins(twins);
  return read.flat().map(({ glance, verdict }) => judged(session, glance, verdict));
}

/** The gate's own report stands for a change that has not moved since. At most `most` others are judged here. */
export async function readStatus(session: Session, open: Glance[], most: number): Promise<Status> {
  const lots = lotsOf(session, open);
  const [state, memories] = await Promise.all([
    session.record(),
    Promise.all(lots.map((lot) => remembered(session, lot))),
  ]);
  const moved = lots.filter((_, index) => memories[index] === undefined).reverse();
  const strangers = new Set(moved.filter((lot) => fromStrangers(session, lot)));
  const due = [...moved.filter((lot) => !strangers.has(lot)), ...strangers];
  const count = Math.min(most, affordableChanges(session.github));
  const changes = [
    ...memories.flatMap((memory) => memory ?? []),
    ...(await judgeLots(session, due.slice(0, count), open)),
    ...due.slice(count).flatMap(({ twins }) => twins.map(unjudged)),
    ...open
      .filter(({ base }) => base !== session.repo.defaultBranch)
      .map((glance) => judged(session, glance, bareVerdict(glance, "ignored"))),
  ].sort((a, b) => a.number - b.number);

  const you = session.repo.viewer;
  const needless = state.kind === "missing" && session.repo.specs.size === 0;
  return {
    you,
    waitingOnYou: changes.filter(({ waitingOn }) => waitingOn.includes(you.toLowerCase())).map(({ number }) => number),
    changes,
    specs: specsOn(session, state.kind === "rows" ? state.rows : new Map(), changes),
    recordProblem: state.kind === "rows" || needless ? undefined : state.problem,
  };
}
