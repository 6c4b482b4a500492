// What `kata verify` asks of GitHub and nothing else does: a branch of its own, and a few probes.
import type { Actor } from "../policy/change.ts";
import { actorOf, restActor } from "./actors.ts";
import type { GitHub } from "./client.ts";
import { GitHubError } from "./errors.ts";
import { classicRuleQuery, queuedMergesQuery, statusLinksQuery } from "./generated.ts";
import { whole } from "./pages.ts";

export async function createBranch({ octokit, at }: GitHub, branch: string, sha: string): Promise<void> {
  await octokit.rest.git.createRef({ ...at, ref: `refs/heads/${branch}`, sha });
}

/** One that does not exist is as good as deleted. */
export async function deleteBranch({ octokit, at }: GitHub, branch: string): Promise<void> {
  await octokit.rest.git.deleteRef({ ...at, ref: `heads/${branch}` }).catch((error) => {
    if (!(error instanceof GitHubError && /reference does not exist/i.test(error.detail))) throw error;
  });
}

export async function branchesFrom({ octokit, at }: GitHub, prefix: string): Promise<string[]> {
  const { data } = await octokit.rest.git.listMatchingRefs({ ...at, ref: `heads/${prefix}` });
  return data.map(({ ref }) => ref.replace("refs/heads/", ""));
}

export interface Written {
  head: string;
  blob: string;
}

/** Commits one file. `earlier` is the write that this one replaces. */
export async function commitFile(
  { octokit, at }: GitHub,
  { text, ...file }: { branch: string; path: string; message: string; text: string },
  earlier?: Written,
): Promise<Written> {
  const content = Buffer.from(text).toString("base64");
  const { data } = await octokit.rest.repos.createOrUpdateFileContents({ ...at, ...file, content, sha: earlier?.blob });
  if (!data.commit.sha || !data.content?.sha) throw new Error("GitHub did not name the commit it made. Try again.");
  return { head: data.commit.sha, blob: data.content.sha };
}

export async function openFrom({ octokit, at }: GitHub, branch: string): Promise<{ number: number; by: Actor }[]> {
  const { data } = await octokit.rest.pulls.list({ ...at, head: `${at.owner}:${branch}`, state: "open" });
  // GitHub ignores a filter that it does not understand, and what is listed here gets closed.
  const own = data.filter(({ head, base }) => head.ref === branch && head.repo?.id === base.repo.id);
  return own.map(({ number, user }) => ({ number, by: restActor(user) }));
}

export async function closeChange({ octokit, at }: GitHub, number: number): Promise<void> {
  await octokit.rest.pulls.update({ ...at, pull_number: number, state: "closed" });
}

const probeContext = "kata/verify";

/** It is pending, so it vouches for nothing and wakes no gate. */
export async function postLink({ octokit, at }: GitHub, sha: string, link: string): Promise<void> {
  const status = { context: probeContext, description: "Tries a long link.", target_url: link };
  await octokit.rest.repos.createCommitStatus({
    ...at,
    ...status,
    sha,
    state: "pending",
    request: { repeatable: true },
  });
}

export async function readLink(github: GitHub, head: string): Promise<string | undefined> {
  const { object } = (await github.query(statusLinksQuery, { head })).repository;
  const statuses = object?.__typename === "Commit" ? (object.status?.contexts ?? []) : [];
  const status = statuses.find(({ context }) => context === probeContext);
  return status && (status.targetUrl ?? "");
}

/** Among the latest twenty merges, one that was put in the merge queue. */
export async function readQueuedMerge(github: GitHub): Promise<{ queuedBy: Actor; mergedBy: Actor } | undefined> {
  const { nodes } = (await github.query(queuedMergesQuery, {})).repository.pullRequests;
  for (const { mergedBy, timelineItems } of whole(nodes, "the merged changes")) {
    const [event] = timelineItems.nodes;
    if (event?.__typename === "AddedToMergeQueueEvent") {
      return { queuedBy: actorOf(event.actor), mergedBy: actorOf(mergedBy) };
    }
  }
  return undefined;
}

/** How many checks classic protection requires, as it is set and as it is said to bind the viewer. */
export async function readClassicRule(github: GitHub): Promise<{ set: number; binding: number }> {
  const branch = (await github.query(classicRuleQuery, {})).repository.defaultBranchRef;
  return {
    set: branch?.branchProtectionRule?.requiredStatusCheckContexts?.length ?? 0,
    binding: branch?.refUpdateRule?.requiredStatusCheckContexts?.length ?? 0,
  };
}

/** The oldest entry that the activity log still has for a branch. */
export async function readOldestPush(
  { octokit, at }: GitHub,
  branch: string,
): Promise<{ at: number; isCreation: boolean } | undefined> {
  const range = { ref: `refs/heads/${branch}`, direction: "asc", per_page: 1 } as const;
  const [first] = (await octokit.rest.repos.listActivities({ ...at, ...range })).data;
  return first && { at: Date.parse(first.timestamp), isCreation: first.activity_type === "branch_creation" };
}

/** Whether the wiki's git server offers partial clones. Nothing if it does not answer as one. */
export async function wikiOffersFilters({ connection }: GitHub): Promise<boolean | undefined> {
  const { serverUrl, repository, token, timeoutMs } = connection;
  const reply = await (connection.fetch ?? fetch)(
    `${serverUrl}/${repository}.wiki.git/info/refs?service=git-upload-pack`,
    {
      headers: { authorization: `Basic ${btoa(`x-access-token:${token}`)}`, "git-protocol": "version=2" },
      redirect: "manual",
      signal: AbortSignal.timeout(timeoutMs),
    },
  );
  const text = await reply.text();
  return reply.ok && text.includes("version 2") ? /fetch=.*\bfilter\b/.test(text) : undefined;
}
