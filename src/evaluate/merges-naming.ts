import { type Hit, search } from "../github/issues/search.ts";
import { readMerged } from "../github/overview.ts";
import { day } from "../policy/heads.ts";
import { amongWith, includesSpec } from "../policy/kind.ts";
import { specsNamed } from "../policy/naming.ts";
import { type SpecId, specKey } from "../policy/rows.ts";
import type { Session } from "./session.ts";

export interface Naming {
  number: number;
  title: string;
  body?: string;
}

export async function searchFor(session: Session, id: SpecId, filter: string): Promise<Hit[]> {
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
  const naming = changes.filter((change) => includesSpec(specsNamed(change, amongWith(session.repo, [{ id }])), id));
  return [...new Map(naming.map((change) => [change.number, change])).values()].sort((a, b) => b.number - a.number);
}
