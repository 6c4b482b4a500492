// Glances are costly for GitHub to compute, so whatever is about one change or one spec reads few of them.

import type { GitHub } from "../client.ts";
import { isNotFound } from "../errors.ts";
import type { CommitsFragment } from "../generated.ts";
import { commitsQuery, headsQuery } from "../generated.ts";
import { allNodes, readAllNodes } from "../pages.ts";
import { type Glance, readGlance, readOpenPage } from "./glance.ts";

export type Listed = Pick<Glance, "number" | "title" | "body" | "head">;
export type OpenReader = (github: GitHub) => Promise<Glance[]>;

async function listOpen(github: GitHub): Promise<Listed[]> {
  return readAllNodes(
    "The open changes",
    async (after) => (await github.query(headsQuery, { after })).repository.pullRequests,
    Number.POSITIVE_INFINITY,
  );
}

async function readCommits(github: GitHub, number: number): Promise<string[]> {
  const page = async (after?: string): Promise<CommitsFragment["commits"]> =>
    (await github.query(commitsQuery, { number, after })).repository.pullRequest.commits;
  const first = await page().catch((error) => {
    if (!isNotFound(error)) throw error;
  });
  return first ? (await allNodes("The commits", first, page)).map(({ commit }) => commit.oid) : [];
}

async function readChosen(github: GitHub, choose: () => Promise<Listed[]>): Promise<Glance[]> {
  const { glances, next } = await readOpenPage(github);
  if (next === undefined) return glances;
  const others = (await choose()).filter(({ number }) => !glances.some((glance) => glance.number === number));
  const read = await Promise.all(others.map(({ number }) => readGlance(github, number)));
  return [...glances, ...read.filter(({ state }) => state === "OPEN")];
}

/** The oldest page of open changes, which shows who posts the gate's status. Each reader here includes it. */
export const someOpen: OpenReader = async (github) => (await readOpenPage(github)).glances;

export function openWhere(fits: (change: Listed) => boolean): OpenReader {
  return (github) => readChosen(github, async () => (await listOpen(github)).filter(fits));
}

/** One change, those that share its head, and those that it is stacked on. */
export function openAround(number: number): OpenReader {
  return (github) =>
    readChosen(github, async () => {
      const [all, commits] = await Promise.all([listOpen(github), readCommits(github, number)]);
      // GitHub lists only the first 250 commits, which may leave out the head.
      const heads = new Set([...commits, all.find((change) => change.number === number)?.head]);
      return all.filter(({ head }) => heads.has(head));
    });
}
