import type { Access } from "../policy/facts.ts";
import { restActor } from "./actors.ts";
import type { GitHub } from "./client.ts";
import { allItems } from "./pages.ts";

/** The humans among the contributors, in GitHub's order: a page of them, or as many pages as hold `count`. */
export async function readRanking({ octokit, at }: GitHub, count = 0): Promise<string[]> {
  const humans = (all: { login?: string; type: string }[]): string[] =>
    all.map(restActor).flatMap(({ kind, login }) => (kind === "user" ? [login.toLowerCase()] : []));
  const pages = octokit.paginate.iterator(octokit.rest.repos.listContributors, { ...at, per_page: 100 });
  return humans(await allItems("The contributors", pages, (all) => humans(all).length >= count));
}

export async function readAccess({ octokit, at }: GitHub, username: string): Promise<Access> {
  const { permission } = (await octokit.rest.repos.getCollaboratorPermissionLevel({ ...at, username })).data;
  return permission === "admin" || permission === "write" ? permission : "none";
}
