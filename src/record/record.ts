import { type Fact, known, unknown } from "../policy/fact.ts";
import { isDue } from "../policy/moves.ts";
import { movesForward, type RowMove, type RowState, type Rows, type SpecId, specKey, stateOf } from "../policy/rows.ts";
import { addEntries, approvalsPage, type Entry, isApprovalsPage, newEntries, readEntries } from "./approvals.ts";
import { FileError, StoreError } from "./location.ts";
import { type RowEdit, readStatusFile, setRows } from "./status-file.ts";
import { statusFileName } from "./status-layout.ts";
import type { GitStore, Snapshot } from "./store.ts";

export type RecordState =
  { kind: "rows"; rows: Rows } | { kind: "damaged" | "missing" | "denied" | "failed"; problem: string };

export interface SpecRecord {
  /** Never throws. A missing `STATUS.md` reads as no rows. */
  read(options?: { fresh?: boolean }): Promise<RecordState>;
  /**
   * One commit. A move applies only if it takes its row forward on the tip being pushed to, and an entry is added
   * once. While `STATUS.md` is damaged, only a write without moves adds its entries. Returns the state after.
   */
  write(moves: RowMove[], entries: Entry[]): Promise<RecordState>;
  /** Sets a row in any direction, for `kata cancel` and its undo. A damaged row is left, and no entry is added. */
  overwrite(id: SpecId, next: (from: RowState | undefined) => RowState, entries: Entry[]): Promise<RecordState>;
  entries(): Promise<Fact<Entry[]>>;
  store: GitStore;
}

/** The row edits to make on a tip, or `undefined` to write nothing at all. */
type Plan = (state: RecordState) => RowEdit[] | undefined;

function failure(error: unknown): Exclude<RecordState, { kind: "rows" }> {
  const problem = error instanceof Error ? error.message : String(error);
  if (error instanceof FileError) return { kind: "damaged", problem };
  return { kind: error instanceof StoreError ? error.kind : "failed", problem };
}

function stateFrom(text: string): RecordState {
  const rows = readStatusFile(text);
  return rows.known ? { kind: "rows", rows: rows.value } : { kind: "damaged", problem: rows.problem };
}

/** Reads `STATUS.md`. The `pages` ride along in its fetch, which saves a later write two requests. */
async function openStatusFile(tip: Snapshot, pages: string[]): Promise<{ text: string; state: RecordState }> {
  try {
    const text = (await tip.read([statusFileName, ...pages])).get(statusFileName) ?? "";
    return { text, state: stateFrom(text) };
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return pages.length > 0 ? openStatusFile(tip, []) : { text: "", state: failure(error) };
  }
}

async function listPages(tip: Snapshot): Promise<string[]> {
  return (await tip.list()).filter(isApprovalsPage);
}

async function entriesAt(tip: Snapshot): Promise<Entry[]> {
  return [...(await tip.read(await listPages(tip))).values()].flatMap(readEntries);
}

/** A carry is dated by the run that sees it, so last year's page may already have it. */
function pagesFor(entries: readonly Entry[]): string[] {
  return [
    ...new Set(entries.flatMap(({ at, carriedFrom }) => [approvalsPage(at), approvalsPage(at, carriedFrom ? 1 : 0)])),
  ];
}

function forwardEdits(rows: Rows, moves: readonly RowMove[]): RowEdit[] {
  const edits = new Map<string, RowEdit>();
  for (const move of moves) {
    const key = specKey(move.id);
    const from = edits.get(key)?.state ?? stateOf(rows, key);
    if (isDue(rows, move) && movesForward(from, move.state)) edits.set(key, move);
  }
  return [...edits.values()];
}

function describe(edits: readonly RowEdit[], entries: readonly Entry[]): string {
  const lines = [
    ...edits.map(({ id, state }) => `${id} ${state}`),
    ...entries.map(({ change, how, by }) => `${how} by ${by} on change ${change}`),
  ];
  const subject = `Record ${lines[0]}`;
  return lines.length > 1 ? `${subject} and ${lines.length - 1} more\n\n${lines.join("\n")}` : subject;
}

/** `likely` names other pages that the caller may read afterwards. They are fetched with `STATUS.md`. */
export function openRecord(store: GitStore, likely: string[] = []): SpecRecord {
  async function read(options?: { fresh?: boolean }): Promise<RecordState> {
    const tip = await store.snapshot(options);
    return (await openStatusFile(tip, [...(await listPages(tip)).slice(-1), ...likely])).state;
  }

  function commit(plan: Plan, entries: readonly Entry[]): Promise<RecordState> {
    return store.transact(async (tip) => {
      const names = pagesFor(entries);
      const { text, state } = await openStatusFile(tip, names);
      const edits = plan(state);
      if (!edits) return { files: {}, message: "", result: state };

      const pages = await tip.read(names);
      const added = newEntries([...pages.values()].flatMap(readEntries), entries);
      const files: Record<string, string> = {};
      for (const [name, page] of pages) {
        const own = added.filter(({ at }) => approvalsPage(at) === name);
        if (own.length > 0) files[name] = addEntries(page, own);
      }
      const message = describe(edits, added);
      if (edits.length === 0) return { files, message, result: state };

      const after = setRows(text, edits);
      const result = stateFrom(after);
      // A write that would take the file past its limits is not made.
      return { files: result.kind === "rows" ? { ...files, [statusFileName]: after } : {}, message, result };
    });
  }

  async function write(moves: RowMove[], entries: Entry[]): Promise<RecordState> {
    if (moves.length === 0) return entries.length === 0 ? read() : commit(() => [], entries);
    return commit((state) => (state.kind === "rows" ? forwardEdits(state.rows, moves) : undefined), entries);
  }

  const parsed = new WeakMap<Snapshot, Promise<Entry[]>>();

  async function listEntries(): Promise<Entry[]> {
    const tip = await store.snapshot();
    const entries = parsed.get(tip) ?? entriesAt(tip);
    parsed.set(tip, entries);
    return entries;
  }

  return {
    store,
    read: (options) => read(options).catch(failure),
    write: (moves, entries) => write(moves, entries).catch(failure),
    overwrite: (id, next, entries) =>
      commit((state) => {
        if (state.kind !== "rows" || state.rows.get(specKey(id))?.kind === "damaged") return undefined;
        return [{ id, state: next(stateOf(state.rows, id)) }];
      }, entries).catch(failure),
    entries: () =>
      listEntries().then(known, (error) => {
        const { kind, problem } = failure(error);
        return kind === "missing" ? known([]) : unknown(problem);
      }),
  };
}
