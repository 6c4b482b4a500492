// A gated branch's tip, rules and merge queue.
import picomatch from "picomatch";
import type { Act } from "../policy/change.ts";
import type { Fact } from "../policy/fact.ts";
import type { BranchRules, MergeMethod } from "../policy/facts.ts";
import type { Settings } from "../policy/settings.ts";
import { actorOf } from "./actors.ts";
import type { GitHub } from "./client.ts";
import type { GraphQLFault } from "./errors.ts";
import type { BaseRefFragment, MergeSettingsFragment, QueueEntriesFragment, RulePageFragment } from "./generated.ts";
import { moreRulesQuery, otherBaseQuery, queueQuery } from "./generated.ts";
import { allNodes, present, whole } from "./pages.ts";
import { type GateStatus, gateStatus } from "./pulls/checks.ts";

type RepositoryNode = MergeSettingsFragment & { mergeQueue: QueueEntriesFragment | null };

/** A place in the merge queue. Its group is its own change and every one ahead of it. */
export interface QueueEntry {
  number?: number;
  enqueued?: Act;
  base?: string;
  head?: string;
  status?: GateStatus;
}

/** A branch whose changes the gate judges. */
export interface Base {
  tip: string;
  rules: BranchRules;
  /** Front first. */
  queue: QueueEntry[];
}

export function isOtherGated(settings: Fact<Settings>, name: string): boolean {
  return settings.known && picomatch.isMatch(name, settings.value.gatedBranches, { dot: true });
}

/** Private repositories on the free plan are told to upgrade when asked for rules that they cannot have. */
export function asksForUpgrade({ message }: GraphQLFault): boolean {
  return /\bupgrade to\b/i.test(message);
}

const messageSources: Record<string, "description" | "commits"> = {
  PR_BODY: "description",
  COMMIT_MESSAGES: "commits",
};

type Rule = NonNullable<RulePageFragment["nodes"][number]>;

/** Each ruleset of the repository, its organisation and its enterprise adds its own. */
async function allRules(github: GitHub, { name, rules: first }: BaseRefFragment): Promise<Rule[]> {
  if (first === null) return [];
  return allNodes("the branch's rules", first, async (after) => {
    const { ref } = (await github.query(moreRulesQuery, { ref: `refs/heads/${name}`, after })).repository;
    return present(ref?.rules ?? null, "the branch's rules");
  });
}

function rulesOf(node: RepositoryNode, ref: BaseRefFragment, rules: Rule[]): BranchRules {
  const classic = ref.refUpdateRule;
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

export async function baseFrom(github: GitHub, node: RepositoryNode, ref: BaseRefFragment): Promise<Base> {
  return {
    tip: present(ref.target, `the commit of ${ref.name}`).oid,
    rules: rulesOf(node, ref, await allRules(github, ref)),
    queue: whole(node.mergeQueue ? present(node.mergeQueue.entries, "the merge queue").nodes : [], "the merge queue")
      .sort((a, b) => a.position - b.position)
      .map(({ pullRequest, baseCommit, headCommit, enqueuer, enqueuedAt }) => ({
        enqueued: { by: actorOf(enqueuer), at: Date.parse(enqueuedAt) },
        number: pullRequest?.number,
        base: baseCommit?.oid,
        head: headCommit?.oid,
        status: gateStatus(headCommit?.status?.context),
      })),
  };
}

export async function readOtherBase(github: GitHub, branch: string): Promise<Base | undefined> {
  const variables = { branch, ref: `refs/heads/${branch}` };
  const { repository } = await github.query(otherBaseQuery, variables, { tolerate: asksForUpgrade });
  return repository.ref === null ? undefined : baseFrom(github, repository, repository.ref);
}

/** The merge groups alone, for when their base cannot be read. */
export async function readQueue(github: GitHub, branch?: string): Promise<{ url: string; queue: QueueEntry[] }> {
  const { url, mergeQueue } = (await github.query(queueQuery, { branch })).repository;
  const entries = whole(mergeQueue ? present(mergeQueue.entries, "the merge queue").nodes : [], "the merge queue");
  const queue = entries.map(({ headCommit }) => ({
    head: headCommit?.oid,
    status: gateStatus(headCommit?.status?.context),
  }));
  return { url, queue };
}
