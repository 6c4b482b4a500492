import type { Glance } from "../github/pulls/glance.ts";
import type { Facts } from "../policy/facts.ts";
import { stopsFor } from "../policy/verdict.ts";
import { evaluate, find, revise } from "./evaluate.ts";
import type { Evaluation } from "./evaluation.ts";
import { assumeRows } from "./rows.ts";
import type { Session } from "./session.ts";

export interface Inspection {
  /** Judge as though the rows that the change calls for had been written, as `dispatch` would first do. */
  assumeRows: boolean;
  /** Alters the facts, to answer "what if". */
  suppose?: (facts: Facts) => Facts;
}

const mostUnreported = 10;

/** The changes that the gate has not reported on since their last push. One may be ahead in the line for updates. */
function unreported({ open }: Session, own: Glance): Glance[] {
  const others = [...open.values()].filter(({ status, head }) => status === undefined && head !== own.head);
  return others.sort((a, b) => a.number - b.number).slice(0, mostUnreported);
}

async function inspectAmong(session: Session, glance: Glance, others: Glance[], how: Inspection): Promise<Evaluation> {
  const { number } = glance;
  const { suppose } = how;
  let all = await evaluate(session, [glance, ...others]);
  if (suppose) all = await revise(session, all, (facts) => (facts.change.number === number ? suppose(facts) : facts));
  return find(how.assumeRows ? await assumeRows(session, all) : all, number);
}

/** The gate's verdict on one change, open or merged. It writes nothing. */
export async function inspect(session: Session, glance: Glance, how: Inspection): Promise<Evaluation> {
  const alone = await inspectAmong(session, glance, [], how);
  const rivals = stopsFor(alone.verdict, "updating") ? unreported(session, glance) : [];
  return rivals.length === 0 ? alone : inspectAmong(session, glance, rivals, how);
}
