import { unknown } from "../policy/fact.ts";
import type { Roster } from "../policy/facts.ts";
import { asksForUpgrade, type Base, baseFrom, isOtherGated, readOtherBase } from "./bases.ts";
import { type Branch, branchOf } from "./branch.ts";
import type { GitHub } from "./client.ts";
import type { GraphQLFault } from "./errors.ts";
import type { MergedPageFragment } from "./generated.ts";
import { mergedQuery, overviewQuery } from "./generated.ts";
import { type Link, symlinksIn } from "./links.ts";
import { present, whole } from "./pages.ts";
import { accessIn } from "./people.ts";
import { type GateStatus, gateStatus } from "./pulls/checks.ts";
import type { Glance } from "./pulls/glance.ts";
import type { Sharer } from "./pulls/open.ts";
import { rootVariables } from "./spec-folders.ts";
import { once } from "./trees.ts";

export type { Base, QueueEntry } from "./bases.ts";

export interface MergedGlance {
  number: number;
  title: string;
  head: string;
  mergedAt: number;
  status?: GateStatus;
}

/** The repository as a whole, from one query. Its own `tip`, `rules` and `queue` are the default branch's. */
export interface Overview extends Branch, Base {
  /** The login that the token acts as. */
  viewer: string;
  url: string;
  defaultBranch: string;
  /** Whether changes into a branch are judged. Without the settings, only the default branch is known to be gated. */
  gates(this: Overview, name: string): boolean;
  /** By name: the default branch, and those that `baseOf` has read. */
  bases: ReadonlyMap<string, Base>;
  /** Reads a gated branch when it is first needed, so that stale ones cost nothing. Absent if it has been deleted. */
  baseOf(name: string): Promise<Base | undefined>;
  /** The settings could not be fetched, as opposed to being wrong. */
  settingsDown: boolean;
  /** From the first hundred collaborators. */
  people: Pick<Roster, "access" | "lacks">;
  /** The last 50 changes that were closed unmerged, each with its first commits and its last. */
  closed: (Sharer & Pick<Glance, "url" | "head" | "status">)[];
  workflows: { oid?: string; texts: string[] };
  symlinks: Link[];
  firstMerged?: MergedPageFragment;
  /** The page after a cursor, or the first for an empty one. Each is read once, however many specs ask. */
  mergedAfter(cursor: string): Promise<MergedPageFragment>;
}

export async function readOverview(github: GitHub, { merged }: { merged: boolean }): Promise<Overview> {
  let settingsFault: string | undefined;
  const tolerate = (fault: GraphQLFault): boolean => {
    const { path, message } = fault;
    const field = path?.[1];
    const ofSettings = field === "kata" || field === "inKata" || field === "settings";
    if (ofSettings) settingsFault = message;
    return ofSettings || field === "collaborators" || asksForUpgrade(fault);
  };
  const { viewer, repository } = await github.query(overviewQuery, { merged, ...rootVariables("HEAD") }, { tolerate });
  if (repository.defaultBranchRef === null) {
    throw new Error(`${github.connection.repository} has no default branch yet. Push a first commit.`);
  }
  const { collaborators, workflows } = repository;
  const base = await baseFrom(github, repository, repository.defaultBranchRef);
  const branch = await branchOf(github, base.tip, repository);
  const defaultBranch = repository.defaultBranchRef.name;
  const bases = new Map([[defaultBranch, base]]);
  const otherBase = once(async (name) => {
    const other = await readOtherBase(github, name);
    if (other !== undefined) bases.set(name, other);
    return other;
  });
  const down = `GitHub could not serve the file (${settingsFault}). The next run tries again.`;
  return {
    ...branch,
    ...base,
    settings: settingsFault === undefined ? branch.settings : unknown(down),
    settingsDown: settingsFault !== undefined,
    viewer: viewer.login,
    url: repository.url,
    defaultBranch,
    gates(name) {
      return name === defaultBranch || isOtherGated(this.settings, name);
    },
    bases,
    baseOf: async (name) => bases.get(name) ?? otherBase(name),
    people: {
      access: accessIn(collaborators?.edges),
      lacks: collaborators === null ? "list" : collaborators.pageInfo.hasNextPage ? "pages" : undefined,
    },
    closed: whole(repository.closed.nodes, "the closed changes").map((node) => ({
      number: node.number,
      url: node.url,
      head: node.headRefOid,
      status: gateStatus(node.statusCheckRollup?.commit?.status?.context),
      openedAt: Date.parse(node.createdAt),
      commits: [...whole(node.commits.nodes, "the commits").map(({ commit }) => commit.oid), node.headRefOid],
    })),
    workflows: {
      oid: workflows?.oid,
      texts: (workflows?.__typename === "Tree" ? (workflows.entries ?? []) : []).flatMap(({ name, object }) =>
        object?.__typename === "Blob" && /\.ya?ml$/.test(name) ? (object.text ?? []) : [],
      ),
    },
    symlinks: symlinksIn(repository),
    firstMerged: repository.merged,
    mergedAfter: once(async (cursor) => {
      return (await github.query(mergedQuery, { after: cursor || null })).repository.merged;
    }),
  };
}

export interface MergedRange {
  since?: number;
  /** Only the latest this many. */
  most?: number;
  /** No further page is read for merges before this time. */
  pagedTo?: number;
}

/** The changes merged into a gated branch, oldest first. */
export async function readMerged(
  overview: Overview,
  { since = 0, most = Number.POSITIVE_INFINITY, pagedTo = since }: MergedRange,
): Promise<MergedGlance[]> {
  const found = new Map<number, MergedGlance>();
  const latest = (): MergedGlance[] => [...found.values()].sort((a, b) => a.mergedAt - b.mergedAt).slice(-most);
  for (
    let page = overview.firstMerged ?? (await overview.mergedAfter(""));
    ;
    page = await overview.mergedAfter(page.pageInfo.endCursor ?? "")
  ) {
    const nodes = whole(page.nodes, "the merged changes");
    for (const { number, title, headRefOid: head, baseRefName, statusCheckRollup, ...node } of nodes) {
      const mergedAt = Date.parse(present(node.mergedAt, `when #${number} was merged`));
      const status = gateStatus(statusCheckRollup?.commit?.status?.context);
      if (overview.gates(baseRefName) && mergedAt >= since) {
        found.set(number, { number, title, head, mergedAt, status });
      }
    }
    // The list is ordered by last update, which is never before the merge.
    const floor = found.size >= most ? Math.max(latest()[0]?.mergedAt ?? 0, pagedTo) : pagedTo;
    if (!page.pageInfo.hasNextPage || Date.parse(nodes.at(-1)?.updatedAt ?? "") < floor) return latest();
  }
}
