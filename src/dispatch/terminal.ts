import { readMerged } from "../github/overview.ts";
import { type Hit, readComments, search } from "../github/search.ts";
import { postedViaApp } from "../github/timeline.ts";
import type { Comment } from "../policy/change.ts";
import { known } from "../policy/fact.ts";
import { day } from "../policy/heads.ts";
import { includesSpec, specsInBody } from "../policy/kind.ts";
import { type RecordOf, recordIn } from "../policy/records.ts";
import { type SpecId, specKey } from "../policy/rows.ts";
import { readTitle } from "../policy/title.ts";
import { trustUnder } from "../policy/trust.ts";
import { rosterOf, type Session } from "./session.ts";

function namesSpec({ title, body }: { title: string; body?: string }, id: SpecId): boolean {
  const { specs, references } = readTitle(title);
  const { whole, partial } = specsInBody(body ?? "");
  return includesSpec([...specs, ...references, ...whole, ...partial], id);
}

async function searchFor(session: Session, id: SpecId, filter: string): Promise<Hit[]> {
  const spellings = [...new Set([id, specKey(id)])];
  return (await Promise.all(spellings.map((each) => search(session.github, `${filter} ${each}`)))).flat();
}

/** The merged changes whose title or body names a spec, newest first. Search lags, so the last day's are added. */
export async function mergedNaming(session: Session, id: SpecId): Promise<number[]> {
  const [hits, recent] = await Promise.all([
    searchFor(session, id, "is:pr is:merged"),
    readMerged(session.github, session.repo, { since: session.github.now() - day }),
  ]);
  const changes = [...hits.filter((hit) => hit.__typename === "PullRequest"), ...recent];
  return [...new Set(changes.filter((change) => namesSpec(change, id)).map(({ number }) => number))].sort(
    (a, b) => b - a,
  );
}

async function byTrustedHuman(session: Session, { by, id }: Comment): Promise<boolean> {
  const roster = rosterOf(session);
  const login = by.login.toLowerCase();
  const access = new Map(roster.access);
  if (trustUnder(session.repo.settings, roster)(by) === "unknown")
    access.set(login, known(await session.access(login)));
  return (
    trustUnder(session.repo.settings, { ...roster, access })(by) === "human" &&
    !(await postedViaApp(session.github, id))
  );
}

export type Cancellation = RecordOf<"cancel"> & { number: number; comment: Comment };

/** The latest `kata cancel` or undo for a spec that a trusted human posted. The record only says where to look. */
export async function lastCancellation(session: Session, id: SpecId): Promise<Cancellation | undefined> {
  const [hits, entries] = await Promise.all([searchFor(session, id, "kata cancel"), session.book().entries()]);
  const noted = (entries.known ? entries.value : []).filter(
    ({ how, subject }) => how.includes("cancel") && includesSpec(subject.match(/\d+/g) ?? [], id),
  );
  const numbers = [...new Set([...noted.map(({ change }) => change).reverse(), ...hits.map(({ number }) => number)])];
  const found = await Promise.all(
    numbers.slice(0, 20).map(async (number) =>
      (await readComments(session.github, number)).flatMap((comment) => {
        const record = recordIn("cancel", comment);
        return record && includesSpec([record.spec], id) ? [{ ...record, number, comment }] : [];
      }),
    ),
  );
  for (const each of found.flat().sort((a, b) => b.comment.id - a.comment.id)) {
    if (await byTrustedHuman(session, each.comment)) return each;
  }
  return undefined;
}
