// Glances are costly for GitHub to compute, so whatever is about one change or one spec reads few of them.

import type { GitHub } from "../github/client.ts";
import { type Glance, readGlance } from "../github/pulls/glance.ts";
import { type Listed, readCommits, readHeads, readOpen, readOpenPage, wholeList } from "../github/pulls/open.ts";
import { anyMemoIn } from "./memo.ts";
import type { Session } from "./session.ts";
import { seeOpen } from "./session.ts";

export type OpenReader = (github: GitHub) => Promise<Glance[]>;

async function readChosen(github: GitHub, choose: () => Promise<Listed[]>): Promise<Glance[]> {
  const page = await readOpenPage(github);
  const { glances } = page;
  if (page.next === undefined && page.problem === undefined) return glances;
  const others = (await choose()).filter(({ number }) => !glances.some((glance) => glance.number === number));
  const read = await Promise.all(others.map(({ number }) => readGlance(github, number)));
  return [...glances, ...read.filter(({ state }) => state === "OPEN")];
}

/** The oldest page of open changes, which shows who posts the gate's status. Each reader here includes it. */
export const someOpen: OpenReader = async (github) => wholeList(await readOpenPage(github));

/** One change, those that share its head, those that it is stacked on, and the front of the line for updates. */
export function openAround(number: number): OpenReader {
  return (github) =>
    readChosen(github, async () => {
      const [all, commits] = await Promise.all([readHeads(github), readCommits(github, number)]);
      const front = ["updated", "waiting"].map((place) => all.find(({ status }) => anyMemoIn(status)?.place === place));
      // A branch that has just been updated has no status yet.
      if (front.some(Boolean)) front.push(...all.filter(({ status }) => status === undefined).slice(0, 3));
      // GitHub lists only the first 250 commits, which may leave out the head.
      const heads = new Set([...commits, all.find((change) => change.number === number)?.head]);
      return all.filter((change) => heads.has(change.head) || front.includes(change));
    });
}

/** Every open change, oldest first, which the session then judges any one of them among. */
export async function readAllOpen(session: Session): Promise<Glance[]> {
  const open = await readOpen(session.github);
  session.open.clear();
  seeOpen(session, open);
  return open;
}
