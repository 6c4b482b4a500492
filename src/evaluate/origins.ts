// Finds the other changes that had some of this one's commits first.
import { type Glance, readGlance } from "../github/pulls/glance.ts";
import type { Sharer } from "../github/pulls/open.ts";
import { valueOr } from "../policy/fact.ts";
import type { Facts, Origin } from "../policy/facts.ts";
import { headAt } from "../policy/heads.ts";
import type { Reading } from "./evaluation.ts";
import type { Session } from "./session.ts";

/** Reads another change whatever its base, less what it inherits. */
export type ReadOther = (glance: Glance) => Promise<{ reading: Reading; facts: Facts }>;

const mostPushes = 20;

async function contains({ trees }: Session, { detail }: Reading, head: string, commit: string): Promise<boolean> {
  const index = detail.commits.indexOf(head);
  if (head === commit || head === detail.glance.head) return true;
  if (detail.linear && index >= 0) return index >= detail.commits.indexOf(commit);
  return (await trees.compare(commit, head)).mergeBase === commit;
}

/** Without a push log that reaches back so far, a change is taken to have had its commits from its opening. */
async function hadAt(session: Session, own: Reading, commit: string, time: number): Promise<boolean> {
  const { openedAt, pushes, head } = own.change;
  const then = headAt(valueOr(pushes, []), time) ?? head;
  return openedAt <= time && contains(session, own, then, commit);
}

async function hadSince(session: Session, reading: Reading, commit: string): Promise<number> {
  const { openedAt, pushes } = reading.change;
  const later = valueOr(pushes, []).flatMap(({ at }) => (at > openedAt ? [at] : []));
  const times = [openedAt, ...later].slice(0, mostPushes);
  for (const time of times) if (await hadAt(session, reading, commit, time)) return time;
  return times.at(-1) ?? openedAt;
}

/** The list of open changes adds those whose heads GitHub's look-up by commit has missed, as it can a fork's. */
function sharersOf({ open, repo }: Session, { change, detail }: Reading): Sharer[] {
  const own = new Set([...detail.commits, change.head]);
  const listed = [...open.values()].map(({ number, openedAt, head }) => ({ number, openedAt, commits: [head] }));
  const all = [...repo.closed, ...listed, ...detail.sharers]
    .map((other) => ({ ...other, commits: other.commits.filter((commit) => own.has(commit)) }))
    .filter(({ number, commits }) => number !== change.number && commits.length > 0);
  return [...new Map(all.map((other) => [other.number, other])).values()];
}

function ends(commits: string[]): string[] {
  return [...new Set([...commits.slice(0, 1), ...commits.slice(-1)])];
}

/** Another change, and those of its commits that this one contains. */
interface Holder extends Origin {
  reading: Reading;
  shared: string[];
}

/** Within GitHub's one second, the older change is first. */
function hadBefore(
  session: Session,
  reading: Reading,
  commit: string,
  other: number,
  theirs: number,
): Promise<boolean> {
  return hadAt(session, reading, commit, theirs - Number(other < reading.change.number));
}

async function holderOf(session: Session, own: Reading, sharer: Sharer, readOther: ReadOther): Promise<Holder[]> {
  const { number, openedAt, commits } = sharer;
  const early = ends(commits).map((commit) => hadBefore(session, own, commit, number, openedAt));
  if (!(await Promise.all(early)).includes(false)) return [];

  const { reading, facts } = await readOther(await readGlance(session.github, number));
  const { state } = reading.detail.glance;
  const shared = [
    ...own.detail.commits.filter((commit) => reading.detail.commits.includes(commit)),
    ...commits.filter((commit) => commit === reading.change.head),
  ];
  const firsts = ends(shared).map(async (commit) =>
    hadBefore(session, own, commit, number, await hadSince(session, reading, commit)),
  );
  const isOlder = state !== "MERGED" && (await Promise.all(firsts)).includes(false);
  return isOlder ? [{ open: state === "OPEN", facts, reading, shared }] : [];
}

/**
 * Whether it only builds on the same open change as this one does. A closed change takes no commits from a later one,
 * or opening and closing it first would hide the later one's rejection.
 */
async function isSibling(session: Session, { reading, shared }: Holder, holders: Holder[]): Promise<boolean> {
  const { number, head } = reading.change;
  const last = shared.at(-1);
  if (last === undefined || last === head) return false;
  const below = holders.filter((it) => it.open && it.reading !== reading && shared.every((c) => it.shared.includes(c)));
  if (below.length === 0) return false;
  const since = await hadSince(session, reading, last);
  return (await Promise.all(below.map((it) => hadBefore(session, it.reading, last, number, since)))).includes(true);
}

export async function readOrigins(session: Session, own: Reading, readOther: ReadOther): Promise<Origin[]> {
  const found = sharersOf(session, own).map((sharer) => holderOf(session, own, sharer, readOther));
  const holders = (await Promise.all(found)).flat();
  const siblings = await Promise.all(holders.map((holder) => isSibling(session, holder, holders)));
  return holders.filter((_, index) => !siblings[index]).map(({ open, facts }) => ({ open, facts }));
}
