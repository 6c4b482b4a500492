import type { Session } from "../../evaluate/session.ts";
import type { RecordFact, Specs } from "../../policy/facts.ts";
import { hasPhase } from "../../policy/kind.ts";
import { phaseOf } from "../../policy/layouts.ts";
import type { Phase } from "../../policy/rows.ts";
import { isTerminal, phases, type Row, type Rows, reaches, type SpecId, specKey, stateOf } from "../../policy/rows.ts";
import { Refusal } from "../refusal.ts";

export function rowsIn(record: RecordFact, preface = ""): Rows {
  if (record.kind === "rows") return record.rows;
  throw new Error(`${preface}${record.problem}`);
}

export function isLive(rows: Rows, id: SpecId): boolean {
  return rows.get(specKey(id))?.kind !== "damaged" && !isTerminal(stateOf(rows, id));
}

/** The last phase that a spec has a file for, if its row has not come that far. */
export function phaseAheadOfRow(specs: Specs, rows: Rows, id: SpecId): Phase | undefined {
  const highest = phases.findLast((phase) => hasPhase(specs, id, phase));
  return highest && !reaches(stateOf(rows, id), `${highest} approved`) ? highest : undefined;
}

/** An id as its row or its directory spells it. Undefined if it has neither. */
export function spelling({ repo }: Session, rows: Rows, id: SpecId): SpecId | undefined {
  return rows.get(specKey(id))?.id ?? repo.specs.get(specKey(id))?.[0]?.id;
}

/** Refuses a spec that does not exist or whose row is damaged. */
export async function findSpec(session: Session, given: SpecId): Promise<{ id: SpecId; row?: Row & { kind: "row" } }> {
  const rows = rowsIn(await session.record());
  const [id, row] = [spelling(session, rows, given), rows.get(specKey(given))];
  if (id === undefined) {
    throw new Refusal(`There is no spec ${given}: no row, and no directory on ${session.repo.defaultBranch}.`);
  }
  if (row?.kind === "damaged") throw new Refusal(row.problem);
  return { id, row };
}

export async function phaseFiles(session: Session, id: SpecId): Promise<{ phase: Phase; path: string }[]> {
  const folders = session.repo.specs.get(specKey(id)) ?? [];
  const listings = folders.map(async ({ path, oid }) =>
    (await session.trees.files(oid)).flatMap((file) => {
      const phase = phaseOf(session.repo.layout, file);
      return phase === undefined ? [] : [{ phase, path: `${path}/${file}` }];
    }),
  );
  return (await Promise.all(listings)).flat();
}
