import type { Session } from "../evaluate/session.ts";
import { messageOf } from "../github/errors.ts";
import type { Glance } from "../github/pulls/glance.ts";
import { includesSpec } from "../policy/kind.ts";
import { slugOf } from "../policy/layouts.ts";
import { bySpecKey, type Rows } from "../policy/rows.ts";
import {
  type BoardChange,
  type BoardSpec,
  boardMarkdown,
  boardPage,
  hasBoardsAddress,
  isBoard,
} from "../report/board.ts";
import { type Run, writesToGitHub } from "./run.ts";
import { unpackPeople } from "./skip/compose.ts";
import { type HeadGroup, headGroups } from "./skip/heads.ts";

export function unjudged({ number, title, author, head }: Glance): BoardChange {
  const blank = { gates: [], waitingOn: [], specs: [] };
  return { number, title, author: author.login, head, verdict: "unjudged", reason: "Not judged yet.", ...blank };
}

/** The changes at one head, as the gate last reported them. */
export function reported(session: Session, { twins, status, memo }: HeadGroup): BoardChange[] {
  return twins.map((glance) => {
    const index = memo?.said.findIndex(([number]) => number === glance.number) ?? -1;
    const [, verdict, gates = []] = memo?.said[index] ?? [];
    if (verdict === undefined) return unjudged(glance);
    const shared = `It shares a head with another change, and is ${verdict === "handover" ? "handed over" : verdict}.`;
    return {
      ...unjudged(glance),
      verdict,
      gates,
      reason: twins.length === 1 ? (status?.description ?? "") : shared,
      waitingOn: unpackPeople(session, memo?.who?.[index] ?? []),
      specs: memo?.specs ?? [],
    };
  });
}

/** Every spec that has a row or a directory, in id order. */
export function specsOn({ repo }: Session, rows: Rows, changes: BoardChange[]): BoardSpec[] {
  if (repo.layout.roots.length === 0) return [];
  const keys = [...new Set([...rows.keys(), ...repo.specs.keys()])];
  const onSpecs = changes.filter(({ specs }) => specs.length > 0);
  return keys.sort(bySpecKey).map((key) => {
    const row = rows.get(key);
    const folder = repo.specs.get(key)?.[0];
    return {
      id: row?.id ?? folder?.id ?? key,
      name: slugOf(repo.layout, folder?.path ?? ""),
      state: row === undefined ? "no row" : row.kind === "row" ? row.state : "damaged",
      problem: row?.kind === "damaged" ? row.problem : undefined,
      changes: onSpecs.filter(({ specs }) => includesSpec(specs, key)).map(({ number }) => number),
    };
  });
}

async function writeBoard({ session, judged }: Run): Promise<void> {
  const changes = headGroups(session)
    .flatMap((group) => reported(session, group))
    .sort((a, b) => a.number - b.number);
  // With no spec on the default branch, the record is looked at only if a change has already led there.
  const led = [...judged.values()].some(({ verdict }) => verdict.facts?.record) || session.moved.length > 0;
  if (session.repo.specs.size === 0 && !led && changes.every(({ specs }) => specs.length === 0)) return;
  const record = await session.record();
  const specs = record.kind === "rows" ? specsOn(session, record.rows, changes) : [];
  if (specs.length === 0) return;
  const files = { [boardPage]: boardMarkdown({ specs, changes }, session.repo.url) };
  await session.recordFiles().store.transact(async (tip) => {
    for (const [path, text = ""] of await tip.read((await tip.list()).filter(hasBoardsAddress))) {
      if (!isBoard(text)) throw new Error(`Kata did not write the page ${path}. Rename or delete it to get the board.`);
    }
    return { files, message: "Update the board", result: undefined };
  });
}

/** The page follows the gate's other writes, so a run that had nothing to report leaves the wiki alone. */
export async function publishBoard(run: Run): Promise<void> {
  const { session } = run;
  const news = session.github.writes() > 0 || session.moved.length > 0;
  if (!writesToGitHub(run) || !news || !session.repo.settings.known) return;
  await writeBoard(run).catch((error) => session.warnings.add(`${boardPage} was not updated. ${messageOf(error)}`));
}
