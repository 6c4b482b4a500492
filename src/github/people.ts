import { known } from "../policy/fact.ts";
import type { Access, Roster } from "../policy/facts.ts";
import { restActor } from "./actors.ts";
import type { GitHub } from "./client.ts";
import { GitHubError } from "./errors.ts";
import { type CollaboratorsFragment, collaboratorsQuery } from "./generated.ts";
import { allItems, present, readAllNodes } from "./pages.ts";

/** The humans among the contributors, in GitHub's order: a page of them, or as many pages as hold `count`. */
export async function readRanking({ octokit, at }: GitHub, count = 0): Promise<string[]> {
  const humans = (all: { login?: string; type: string }[]): string[] =>
    all.map(restActor).flatMap(({ kind, login }) => (kind === "user" ? [login.toLowerCase()] : []));
  const pages = octokit.paginate.iterator(octokit.rest.repos.listContributors, { ...at, per_page: 100 });
  return humans(await allItems("The contributors", pages, (all) => humans(all).length >= count));
}

/** A login that no account has, such as a mistyped one, has none. */
export async function readAccess({ octokit, at }: GitHub, username: string): Promise<Access> {
  const reply = await octokit.rest.repos.getCollaboratorPermissionLevel({ ...at, username }).catch((error) => {
    if (!(error instanceof GitHubError && /is not a user/.test(error.detail))) throw error;
  });
  const { permission, role_name, user } = reply?.data ?? {};
  if (permission === "admin" || permission === "write") return permission;
  return role_name === "triage" || user?.permissions?.triage ? "triage" : "none";
}

const levels: Record<string, Access> = { ADMIN: "admin", MAINTAIN: "write", WRITE: "write", TRIAGE: "triage" };

/** Those with triage access or more. GitHub can leave out members of nested teams. */
export function accessIn(edges: CollaboratorsFragment["edges"] | undefined): Roster["access"] {
  return new Map(
    (edges ?? []).flatMap((edge) => {
      const access = levels[edge?.permission ?? ""];
      return edge && access ? [[edge.node.login.toLowerCase(), known(access)] as const] : [];
    }),
  );
}

export async function readCollaborators(github: GitHub): Promise<Roster["access"]> {
  const edges = await readAllNodes("The collaborators", async (after) => {
    const { repository } = await github.query(collaboratorsQuery, { after });
    const page = present(repository.collaborators, "the collaborators");
    return { pageInfo: page.pageInfo, nodes: present(page.edges, "the collaborators") };
  });
  return accessIn(edges);
}
