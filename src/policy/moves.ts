import type { Case } from "./case.ts";
import type { Facts } from "./facts.ts";
import type { Finding } from "./finding.ts";
import { includesSpec, kindOf } from "./kind.ts";
import { movesForward, type Row, type RowMove, type Rows, reaches, type SpecId, specKey, stateOf } from "./rows.ts";
import { approvedAt, bodyAt, titleAt } from "./words.ts";

export function approvedRows({ kind }: Case): RowMove[] {
  return kind.phaseWork.map(({ id, highest }) => ({ id, state: `${highest} approved` }));
}

/** A new row is spelt like the spec's directory, whatever the title says. The words count as they were approved. */
export function implementedRows(facts: Case): RowMove[] {
  const { kind, specs, rows, change } = facts;
  if (facts.layout.named) {
    // Boxes that are ticked with nobody's approval finish only a plan that has one.
    const mayFinish = (id: SpecId): boolean =>
      !kind.ticked.some((file) => file.id === id) || reaches(stateOf(rows, id), "plan approved");
    return kind.finished.filter(mayFinish).map((id) => ({ id, state: "plan implemented" }));
  }
  const at = facts.approvals.some(({ how }) => how === "merge") ? undefined : approvedAt(facts);
  const body = at === undefined ? change.body : bodyAt(change, at);
  if (change.merge?.bodyLost || body === undefined) return [];
  const approved = at === undefined ? kind : kindOf({ ...change, title: titleAt(change, at), body }, facts);
  const named = kind.implemented.map(({ id }) => id);
  const spelt = (id: SpecId): SpecId => specs.get(specKey(id))?.[0]?.id ?? id;
  return approved.implemented
    .filter(({ id, partial }) => !partial && includesSpec(named, id))
    .map(({ id }) => ({ id: spelt(id), state: "plan implemented" }));
}

/** The rows that an open change calls for. `findings` are those before any approval is counted. */
export function openRows(facts: Case, findings: Finding[], approved: boolean): RowMove[] {
  const unsound = findings.some(({ gate }) => ["identity", "lineage", "facts", "record", "cancelled"].includes(gate));
  if (unsound || !facts.settings.known || facts.otherBase !== undefined) return [];
  if (approved) return approvedRows(facts);
  if (facts.untrusted || facts.log.state !== "whole") return [];
  return facts.kind.phaseWork.flatMap(({ id, phases }): RowMove[] => {
    const lowest = phases.find((phase) => !reaches(stateOf(facts.rows, id), `${phase} approved`));
    return lowest === undefined ? [] : [{ id, state: `${lowest} draft` }];
  });
}

/** Whether the record is behind on this move. A plan is not implemented while one of its sub-rows is open. */
export function isDue(rows: Rows, { id, state }: RowMove): boolean {
  const row = rows.get(specKey(id));
  if (row?.kind === "damaged" || (state === "plan implemented" && (row?.openSubRows.length ?? 0) > 0)) return false;
  return movesForward(row?.state, state);
}

/** The record as it would be after these moves, for runs that write nothing. */
export function afterMoves(record: Facts["record"], moves: RowMove[]): Facts["record"] {
  if (record?.kind !== "rows") return record;
  const rows = new Map<string, Row>(record.rows);
  for (const move of moves) {
    const blank = { id: move.id, line: 0, openSubRows: [] };
    if (isDue(rows, move)) {
      rows.set(specKey(move.id), { ...blank, ...rows.get(specKey(move.id)), kind: "row", state: move.state });
    }
  }
  return { kind: "rows", rows };
}
