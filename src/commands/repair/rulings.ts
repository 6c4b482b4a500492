import type { Naming } from "../../evaluate/merges-naming.ts";
import { mergesNaming } from "../../evaluate/merges-naming.ts";
import type { Placed, Settlement } from "../../evaluate/rulings.ts";
import type { Session } from "../../evaluate/session.ts";
import { openClosedIssue } from "../../github/issues/posts.ts";
import { readGlance } from "../../github/pulls/glance.ts";
import { readHeads } from "../../github/pulls/open.ts";
import { distinctSpecs, includesSpec } from "../../policy/kind.ts";
import { specsNamed } from "../../policy/naming.ts";
import { terminalOf } from "../../policy/records.ts";
import { phases, type SpecId } from "../../policy/rows.ts";
import { about, type Entry, type Subject, settledHow } from "../../record/approvals.ts";
import { withTerminalNote } from "../../report/records.ts";
import { atTerminal, postInPerson } from "../approve/person.ts";

export const unwritten =
  "The comment is posted, but the row could not be written. Put this right and run the command again: ";

/** Only a change about this one spec will do, so that `readRulings` can pass over the places of finished specs. */
async function placeFor(session: Session, id: SpecId): Promise<number> {
  const fits = (change: Naming): boolean => {
    const named = distinctSpecs(specsNamed(change, session.repo));
    return named.length === 1 && includesSpec(named, id);
  };
  const listed = (await readHeads(session.github)).filter(fits);
  const open = await Promise.all(
    listed.map(({ number }) => session.open.get(number) ?? readGlance(session.github, number)),
  );
  // GitHub can remove a stranger's change along with their account.
  const own = session.github.connection.repository.toLowerCase();
  const change =
    open.filter(({ headRepository }) => headRepository?.toLowerCase() === own).findLast(fits) ??
    (await mergesNaming(session, id)).find(fits);
  const why = "No pull request is about this spec alone, so Kata keeps decisions about its row here.";
  return change?.number ?? openClosedIssue(session.github, `Decisions on spec ${id}`, why);
}

/** `beside` is where an earlier ruling on the spec stands. */
export async function postRuling(
  session: Session,
  { id, body, beside }: { id: SpecId; body: string; beside?: number },
): Promise<Placed> {
  const number = beside ?? (await placeFor(session, id));
  return { number, comment: await postInPerson(session, number, withTerminalNote(body, atTerminal())) };
}

export function entryFor({ number, comment }: Placed, what: Subject & Pick<Entry, "how" | "head">): Entry {
  return { change: number, by: comment.by.login, at: comment.at, ...terminalOf(comment), ...what };
}

export function settlementEntry(settlement: Settlement): Entry {
  const { spec, state, commit } = settlement;
  const part = phases.find((phase) => state.startsWith(phase) && state !== "plan implemented") ?? "implementation";
  return entryFor(settlement, { how: settledHow, ...about({ part, id: spec }), head: commit });
}
