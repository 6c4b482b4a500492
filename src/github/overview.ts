import type { Act } from "../policy/change.ts";
import { unknown } from "../policy/fact.ts";
import type { BranchRules, MergeMethod, Roster } from "../policy/facts.ts";
import { actorOf } from "./actors.ts";
import { type Branch, branchOf } from "./branch.ts";
import type { GitHub } from "./client.ts";
import type { GraphQLFault } from "./errors.ts";
import type { MergedPageFragment, OverviewQuery, RulePageFragment } from "./generated.ts";
import { mergedQuery, moreRulesQuery, overviewQuery, queueQuery } from "./generated.ts";
import { type Link, symlinksIn } from "./links.ts";
import { allNodes, present, whole } from "./pages.ts";
import { accessIn } from "./people.ts";
import { type GateStatus, gateStatus } from "./pulls/checks.ts";
import type { Glance } from "./pulls/glance.ts";
import type { Sharer } from "./pulls/open.ts";
import { once } from "./trees.ts";

type RepositoryNode = OverviewQuery["repository"];

/** A place in the merge queue. Its group is its own change and every one ahead of it. */
export interface QueueEntry {
  number?: number;
  enqueued?: Act;
  base?: string;
  head?: string;
  status?: GateStatus;
}

export interface MergedGlance {
  number: number;
  title: string;
  head: string;
  mergedAt: number;
  status?: GateStatus;
}

/** A branch whose changes the gate judges. */
export interface Base {
  tip: string;
  rules: BranchRules;
  /** Front first. */
  queue: QueueEntry[];
}

/** The repository as a whole, from one query. Its own `tip`, `rules` and `queue` are the default branch's. */
export interface Overview extends Branch, Base {
  /** The login that the token acts as. */
  viewer: string;
  url: string;
  defaultBranch: string;
  /** By name. A change into any other branch is ignored. */
  bases: ReadonlyMap<string, Base>;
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

const messageSources: Record<string, "description" | "commits"> = {
  PR_BODY: "description",
  COMMIT_MESSAGES: "commits",
};

type Rule = NonNullable<RulePageFragment["nodes"][number]>;

/** Each ruleset of the repository, its organisation and its enterprise adds its own. */
async function allRules(github: GitHub, first: RulePageFragment | null): Promise<Rule[]> {
  if (first === null) return [];
  return allNodes("the branch's rules", first, async (after) => {
    const { defaultBranchRef } = (await github.query(moreRulesQuery, { after })).repository;
    return present(defaultBranchRef?.rules ?? null, "the branch's rules");
  });
}

function rulesOf(node: RepositoryNode, rules: Rule[]): BranchRules {
  const classic = node.defaultBranchRef?.refUpdateRule;
  const linear = classic?.requiresLinearHistory || rules.some(({ type }) => type === "REQUIRED_LINEAR_HISTORY");
  const enabled: [MergeMethod, boolean][] = [
    ["squash", node.squashMergeAllowed],
    ["merge", node.mergeCommitAllowed && !linear],
    ["rebase", node.rebaseMergeAllowed],
  ];
  const permitted = (method: MergeMethod): boolean =>
    rules.every(
      ({ parameters }) =>
        parameters?.__typename !== "PullRequestParameters" ||
        (parameters.allowedMergeMethods?.some((allowed) => allowed.toLowerCase() === method) ?? true),
    );
  return {
    requiredChecks: [
      ...whole(classic?.requiredStatusCheckContexts ?? [], "the required checks").map((name) => ({ name })),
      ...rules
        .flatMap(({ parameters }) =>
          parameters?.__typename === "RequiredStatusChecksParameters" ? parameters.requiredStatusChecks : [],
        )
        .map(({ context, integrationId }) => ({ name: context, app: integrationId ?? undefined })),
    ],
    methods: enabled.filter(([method, on]) => on && permitted(method)).map(([method]) => method),
    queue: node.mergeQueue !== null,
    upToDate: rules.some(
      ({ parameters }) =>
        parameters?.__typename === "RequiredStatusChecksParameters" && parameters.strictRequiredStatusChecksPolicy,
    ),
    messages: { squash: messageSources[node.squashMergeCommitMessage], merge: messageSources[node.mergeCommitMessage] },
  };
}

export async function readOverview(github: GitHub, { merged }: { merged: boolean }): Promise<Overview> {
  let settingsFault: string | undefined;
  const tolerate = ({ path, message }: GraphQLFault): boolean => {
    const field = path?.[1];
    const ofSettings = field === "kata" || field === "inKata" || field === "settings";
    if (ofSettings) settingsFault = message;
    // Private repositories on the free plan are told to upgrade when asked for rules that they cannot have.
    return ofSettings || field === "collaborators" || /\bupgrade to\b/i.test(message);
  };
  const { viewer, repository } = await github.query(overviewQuery, { merged }, { tolerate });
  if (repository.defaultBranchRef === null) {
    throw new Error(`${github.connection.repository} has no default branch yet. Push a first commit.`);
  }
  const { collaborators, workflows } = repository;
  const branch = branchOf(repository);
  const base: Base = {
    tip: present(repository.defaultBranchRef.target, "the default branch's commit").oid,
    rules: rulesOf(repository, await allRules(github, repository.defaultBranchRef.rules)),
    queue: whole(
      repository.mergeQueue ? present(repository.mergeQueue.entries, "the merge queue").nodes : [],
      "the merge queue",
    )
      .sort((a, b) => a.position - b.position)
      .map(({ pullRequest, baseCommit, headCommit, enqueuer, enqueuedAt }) => ({
        enqueued: { by: actorOf(enqueuer), at: Date.parse(enqueuedAt) },
        number: pullRequest?.number,
        base: baseCommit?.oid,
        head: headCommit?.oid,
        status: gateStatus(headCommit?.status?.context),
      })),
  };
  const down = `GitHub could not serve the file (${settingsFault}). The next run tries again.`;
  return {
    ...branch,
    ...base,
    settings: settingsFault === undefined ? branch.settings : unknown(down),
    settingsDown: settingsFault !== undefined,
    viewer: viewer.login,
    url: repository.url,
    defaultBranch: repository.defaultBranchRef.name,
    bases: new Map([[repository.defaultBranchRef.name, base]]),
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

/** The merge groups alone, for when the overview cannot be read. */
export async function readQueue(github: GitHub): Promise<Pick<Overview, "url" | "queue">> {
  const { url, mergeQueue } = (await github.query(queueQuery, {})).repository;
  const entries = whole(mergeQueue ? present(mergeQueue.entries, "the merge queue").nodes : [], "the merge queue");
  const queue = entries.map(({ headCommit }) => ({
    head: headCommit?.oid,
    status: gateStatus(headCommit?.status?.context),
  }));
  return { url, queue };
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
      if (overview.bases.has(baseRefName) && mergedAt >= since) {
        found.set(number, { number, title, head, mergedAt, status });
      }
    }
    // The list is ordered by last update, which is never before the merge.
    const floor = found.size >= most ? Math.max(latest()[0]?.mergedAt ?? 0, pagedTo) : pagedTo;
    if (!page.pageInfo.hasNextPage || Date.parse(nodes.at(-1)?.updatedAt ?? "") < floor) return latest();
  }
}
