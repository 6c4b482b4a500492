import { reported, specsOn, unjudged } from "../../dispatch/board.ts";
import { fromStrangers } from "../../dispatch/skip/heads.ts";
import type { Surveyed } from "../../dispatch/skip/survey.ts";
import { lastProgress, survey } from "../../dispatch/skip/survey.ts";
import { evaluate } from "../../evaluate/evaluate.ts";
import { assumeRows } from "../../evaluate/rows.ts";
import type { Session } from "../../evaluate/session.ts";
import type { Glance } from "../../github/pulls/glance.ts";
import { specsOf } from "../../policy/kind.ts";
import type { Verdict } from "../../policy/verdict.ts";
import type { Board, BoardChange } from "../../report/board.ts";
import { unblockers } from "../../report/mentions.ts";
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

/** A report that the gate's next run would leave as it is. */
async function stillStands(session: Session, { memo, stands }: Surveyed): Promise<boolean> {
  const current = session.github.now() < (memo?.until ?? Number.POSITIVE_INFINITY);
  return current && memo?.who !== undefined && !memo.recheck && stands;
}

/** The gate's own report stands for a change that has not moved since. At most `most` others are judged here. */
export async function readStatus(session: Session, most: number): Promise<Status> {
  const reading = session.record();
  const heads = await survey(session, lastProgress(session)?.tips ?? {}, { teams: true });
  const [state, standing] = await Promise.all([
    reading,
    Promise.all(heads.map((group) => stillStands(session, group))),
  ]);
  const moved = heads.filter((_, index) => !standing[index]).reverse();
  const strangers = new Set(moved.filter((group) => fromStrangers(session, group)));
  const due = [...moved.filter((group) => !strangers.has(group)), ...strangers];
  const count = Math.min(most, affordableChanges(session.github));
  const ignored = [...session.open.values()].filter(({ base }) => !session.repo.gates(base));
  const evaluations = await evaluate(session, [...due.slice(0, count).flatMap(({ twins }) => twins), ...ignored]);
  const changes = [
    ...heads.filter((_, index) => standing[index]).flatMap((group) => reported(session, group)),
    ...(await assumeRows(session, evaluations)).map(({ glance, verdict }) => judged(session, glance, verdict)),
    ...due.slice(count).flatMap(({ twins }) => twins.map(unjudged)),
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
