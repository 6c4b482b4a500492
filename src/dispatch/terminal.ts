import { type Hit, readComments, readLastDeletion, search } from "../github/issues/search.ts";
import { readMerged } from "../github/overview.ts";
import { postedViaApp } from "../github/pulls/timeline.ts";
import type { Actor, Comment } from "../policy/change.ts";
import { known } from "../policy/fact.ts";
import { day } from "../policy/heads.ts";
import { includesSpec, specsInBody } from "../policy/kind.ts";
import { type RecordOf, recordIn } from "../policy/records.ts";
import { type SpecId, specKey } from "../policy/rows.ts";
import { readTitle } from "../policy/title.ts";
import { type Standing, trustUnder } from "../policy/trust.ts";
import { rosterOf, type Session } from "./session.ts";

export interface Naming {
  number: number;
  title: string;
  body?: string;
}

export function specsNamed({ title, body }: Naming): SpecId[] {
  const { specs, references } = readTitle(title);
  const { whole, partial } = specsInBody(body ?? "");
  return [...specs, ...references, ...whole, ...partial];
}

async function searchFor(session: Session, id: SpecId, filter: string): Promise<Hit[]> {
  const spellings = [...new Set([id, specKey(id)])];
  return (await Promise.all(spellings.map((each) => search(session.github, `${filter} ${each}`)))).flat();
}

/** The merged changes whose title or body names a spec, newest first. Search lags, so the last day's are added. */
export async function mergesNaming(session: Session, id: SpecId): Promise<Naming[]> {
  const [hits, recent] = await Promise.all([
    searchFor(session, id, "is:pr is:merged"),
    readMerged(session.repo, { since: session.github.now() - day }),
  ]);
  const changes = [...recent, ...hits.filter((hit) => hit.__typename === "PullRequest")];
  const naming = changes.filter((change) => includesSpec(specsNamed(change), id));
  return [...new Map(naming.map((change) => [change.number, change])).values()].sort((a, b) => b.number - a.number);
}

export async function mergedNaming(session: Session, id: SpecId): Promise<number[]> {
  return (await mergesNaming(session, id)).map(({ number }) => number);
}

/** Looks up the actor's access if their standing depends on it. */
export async function standingOf(session: Session, actor: Actor): Promise<Standing> {
  const roster = rosterOf(session);
  const login = actor.login.toLowerCase();
  const access = new Map(roster.access);
  if (trustUnder(session.repo.settings, roster)(actor) === "unknown")
    access.set(login, known(await session.access(login)));
  return trustUnder(session.repo.settings, { ...roster, access })(actor);
}

export async function byTrustedHuman(session: Session, { by, id }: Comment): Promise<boolean> {
  return (await standingOf(session, by)) === "human" && !(await postedViaApp(session.github, id));
}

export type Cancellation = RecordOf<"cancel"> & { number: number; comment: Comment };

/** The latest `kata cancel` or undo for a spec that a trusted human posted. The record only says where to look. */
export async function lastCancellation(session: Session, id: SpecId): Promise<Cancellation | undefined> {
  const [hits, entries] = await Promise.all([searchFor(session, id, "kata cancel"), session.book().entries()]);
  // Search lags, so without the page the latest ruling could be missed and an earlier one taken for it.
  if (!entries.known) throw new Error(entries.problem);
  const noted = entries.value.filter(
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

/** An undo stands beside its cancellation. It may since have been deleted or reworded, or its author lost trust. */
export async function isCancelledBeyondDoubt(session: Session, id: SpecId): Promise<boolean> {
  const ruling = await lastCancellation(session, id);
  if (ruling?.undo !== false) return false;
  const { github } = session;
  const [comments, deletedAt] = await Promise.all([
    readComments(github, ruling.number),
    readLastDeletion(github, ruling.number),
  ]);
  const mayUndo = (comment: Comment): boolean =>
    comment.id > ruling.comment.id &&
    comment.by.kind !== "bot" &&
    (comment.edit !== undefined || recordIn("cancel", comment)?.undo === true);
  return deletedAt < ruling.comment.at && !comments.some(mayUndo);
}
