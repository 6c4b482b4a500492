import type { RecordFact } from "../policy/facts.ts";
import { afterMoves, isDue } from "../policy/moves.ts";
import type { RowMove } from "../policy/rows.ts";
import { revise } from "./evaluate.ts";
import type { Evaluation } from "./evaluation.ts";
import type { Session } from "./session.ts";

/** The rows that a verdict calls for and the record lacks. */
export function dueRows({ verdict }: Evaluation, record: RecordFact | undefined): RowMove[] {
  if (record?.kind !== "rows" || verdict.facts?.record?.kind === "failed") return [];
  return verdict.rows.filter((move) => isDue(record.rows, move));
}

export function recordFor(session: Session, evaluations: Evaluation[]): Promise<RecordFact> | undefined {
  return evaluations.some(({ verdict }) => verdict.rows.length > 0) ? session.record() : undefined;
}

/** Judges whichever of these changes depend on a row by the record that these moves left. */
export function afterRows(
  session: Session,
  evaluations: Evaluation[],
  moves: RowMove[],
  record: RecordFact & { kind: "rows" },
): Promise<Evaluation[]> {
  session.remember(record);
  session.moved.push(...moves.filter((move) => !isDue(record.rows, move)));
  return revise(session, evaluations, (facts) => (facts.record?.kind === "rows" ? { ...facts, record } : facts));
}

/** A row that one change restores can be what lets another's through, though never further than the arc is long. */
export const mostRowRounds = 4;

/** The verdicts as they will be once the gate has written the rows that these changes call for. */
export async function assumeRows(session: Session, given: Evaluation[]): Promise<Evaluation[]> {
  let evaluations = given;
  for (let round = 0; round < mostRowRounds; round += 1) {
    const before = await recordFor(session, evaluations);
    const moves = evaluations.flatMap((evaluation) => dueRows(evaluation, before));
    const after = afterMoves(before, moves);
    if (moves.length === 0 || after?.kind !== "rows") break;
    evaluations = await afterRows(session, evaluations, moves, after);
  }
  return evaluations;
}
