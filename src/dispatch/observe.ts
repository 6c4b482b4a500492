// A gate that only observes posts the statuses that it would post if it enforced, and writes nothing else.
import { revise } from "../evaluate/evaluate.ts";
import type { Evaluation } from "../evaluate/evaluation.ts";
import type { Memo } from "../evaluate/memo.ts";
import { dueRows } from "../evaluate/rows.ts";
import type { Session } from "../evaluate/session.ts";
import { afterMoves } from "../policy/moves.ts";
import { observes, type Run } from "./run.ts";

/** An observer's memo tells an enforcing gate nothing, since all else that its verdict called for is yet to be done. */
export function isUnenforced(run: Pick<Run, "options">, memo: Memo | undefined): boolean {
  return memo?.observed === true && !observes(run);
}

/** Each change judged as if its own rows had been written. Its memo still rests on the record that the next run will find. */
export async function supposeOwnRows(session: Session, given: Evaluation[]): Promise<Evaluation[]> {
  const supposed = await revise(session, given, (facts, evaluation) => {
    const moves = dueRows(evaluation, facts.record);
    return moves.length > 0 ? { ...facts, record: afterMoves(facts.record, moves) } : facts;
  });
  return supposed.map((evaluation, index) => {
    const [before, after] = [given[index]?.subject, evaluation.subject];
    const record = before && "change" in before ? before.record : undefined;
    return record && "change" in after ? { ...evaluation, subject: { ...after, record } } : evaluation;
  });
}
