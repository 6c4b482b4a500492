import * as z from "zod";
import { countLines } from "../git/renames.ts";
import { requirePermission, workflowRefusal } from "../model/access.ts";
import { isGone } from "../model/changes.ts";
import { timestamp } from "../model/clock.ts";
import { baseTip, compare, mergeability, mostFiles } from "../model/comparisons.ts";
import { nodeId } from "../model/ids.ts";
import { Refusal } from "../model/refusal.ts";
import { reportedCommit } from "../model/reviews.ts";
import { allowedMethods, mergeStateStatus, reviewsOf, unmetRule } from "../model/rules.ts";
import type { Change, MergeMethod, Repository, Review } from "../world.ts";
import { fileShape } from "./commits.ts";
import { issueBasics, issuePage } from "./issues.ts";
import { bodyOf, type Call, ok, paged, type Routes, type Site } from "./route.ts";
import { apiUrl, association, type Json, repositoryShape, userShape } from "./shapes.ts";

function changeOf(call: Call): Change {
  return call.world.change(Number(call.param("pull_number")));
}

function endShape(site: Site, repository: Repository, ref: string, sha: string): Json {
  const repo = repositoryShape(site, repository);
  return {
    label: `${repository.owner}:${ref}`,
    ref,
    sha,
    user: repo.owner,
    repo: isGone(site.world, repository) ? null : repo,
  };
}

function listedShape(site: Site, change: Change): Json {
  const { number, merge, autoMerge } = change;
  const [url, page] = [apiUrl(site, `/pulls/${number}`), issuePage(site, change)];
  const related = {
    issue: apiUrl(site, `/issues/${number}`),
    commits: `${url}/commits`,
    statuses: apiUrl(site, `/statuses/${change.head}`),
    review_comments: `${url}/comments`,
    review_comment: apiUrl(site, "/pulls/comments{/number}"),
  };
  const links = { ...related, self: url, html: page, comments: `${related.issue}/comments` };
  return {
    ...issueBasics(site, change),
    ...{ url, diff_url: `${page}.diff`, patch_url: `${page}.patch`, draft: change.draft },
    ...Object.fromEntries(Object.entries(related).map(([name, href]) => [`${name}_url`, href])),
    _links: Object.fromEntries(Object.entries(links).map(([name, href]) => [name, { href }])),
    head: endShape(site, change.source, change.branch, change.head),
    base: endShape(site, site.world.repository, change.base, baseTip(site.world, change)),
    merged_at: timestamp(merge?.at),
    merge_commit_sha: merge?.commit ?? mergeability(site.world, change).commit ?? null,
    auto_merge: autoMerge
      ? {
          enabled_by: userShape(site, autoMerge.by),
          merge_method: autoMerge.method,
          commit_title: "",
          commit_message: "",
        }
      : null,
  };
}

export function pullShape(site: Site, change: Change): Json {
  const { world } = site;
  const { commits, files } = world.contentOf(change);
  const lines = files.map((file) => countLines(world.repository.git, file));
  const { mergeable } = mergeability(world, change);
  return {
    ...listedShape(site, change),
    merged: change.merge !== undefined,
    merged_by: change.merge ? userShape(site, change.merge.by) : null,
    mergeable: mergeable === "UNKNOWN" ? null : mergeable === "MERGEABLE",
    mergeable_state: mergeStateStatus(world, change).toLowerCase(),
    maintainer_can_modify: false,
    ...{ commits: commits.length, changed_files: files.length, comments: world.commentsOn(change.number).length },
    review_comments: change.threads.flatMap(({ comments }) => comments).length,
    additions: lines.reduce((sum, { additions }) => sum + additions, 0),
    deletions: lines.reduce((sum, { deletions }) => sum + deletions, 0),
  };
}

function reviewShape(site: Site, review: Review): Json {
  const { id, body, state, by, change } = review;
  const [page, pull] = [`${issuePage(site, change)}#pullrequestreview-${id}`, apiUrl(site, `/pulls/${change.number}`)];
  return {
    ...{ id, node_id: nodeId(review), body, state, user: userShape(site, by), author_association: association(by) },
    ...{ commit_id: reportedCommit(site.world, review), submitted_at: timestamp(review.at) },
    ...{ html_url: page, pull_request_url: pull, _links: { html: { href: page }, pull_request: { href: pull } } },
  };
}

function listChanges({ world, query }: Call): Change[] {
  const { state = "open", sort = "created", direction = sort === "created" ? "desc" : "asc", head, base } = query;
  const listed = world
    .changes()
    .filter(({ closedAt }) => state === "all" || (state === "open") === (closedAt === undefined))
    .filter((change) => !base || change.base === base)
    // A head without its owner is ignored.
    .filter(({ source, branch }) => !head?.includes(":") || head === `${source.owner}:${branch}`)
    .sort((a, b) => (sort === "updated" ? a.updatedAt - b.updatedAt : a.at - b.at));
  return direction === "desc" ? listed.reverse() : listed;
}

const mergeRequest = z.object({
  sha: z.string().optional(),
  merge_method: z.enum(["merge", "squash", "rebase"]).default("merge"),
  commit_title: z.string().optional(),
  commit_message: z.string().optional(),
});

function whyUnmergeable({ world }: Call, change: Change, method: MergeMethod): string | undefined {
  const names = { merge: "Merge commits", squash: "Squash merges", rebase: "Rebase merges" };
  if (change.draft) return "Pull Request is still a draft";
  if (!allowedMethods(world, change.base).includes(method))
    return `${names[method]} are not allowed on this repository.`;
  const rules = world.rules.get(change.base);
  const unmet = rules?.mergeQueue ? "Changes must be made through the merge queue" : unmetRule(world, change);
  return unmet && !rules?.classic ? `Repository rule violations found\n\n${unmet}\n\n` : unmet;
}

export const pullRoutes: Routes = {
  "GET /repos/{owner}/{repo}/pulls": {
    scope: "pull_requests",
    serve: (call) => paged(call, listChanges(call), (change) => listedShape(call, change)),
  },

  "GET /repos/{owner}/{repo}/pulls/{pull_number}": {
    scope: "pull_requests",
    serve: (call) => ok(pullShape(call, changeOf(call))),
  },

  "GET /repos/{owner}/{repo}/pulls/{pull_number}/files": {
    scope: "pull_requests",
    serve(call) {
      const change = changeOf(call);
      const files = call.world.contentOf(change).files.slice(0, mostFiles);
      return paged(call, files, (file) => fileShape(call, change.head, file));
    },
  },

  "GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews": {
    scope: "pull_requests",
    serve: (call) => paged(call, reviewsOf(changeOf(call)), (review) => reviewShape(call, review)),
  },

  "PUT /repos/{owner}/{repo}/pulls/{pull_number}/merge": {
    scope: "contents",
    serve(call) {
      const [{ world, token, who }, change] = [call, changeOf(call)];
      const { sha, merge_method: method, commit_title: title, commit_message: message } = bodyOf(call, mergeRequest);
      if (change.closedAt !== undefined) throw new Refusal(405, "Pull Request is not mergeable");
      if (sha !== undefined && sha !== change.head) {
        throw new Refusal(409, "Head branch was modified. Review and try the merge again.");
      }
      const reason = whyUnmergeable(call, change, method);
      if (reason) throw new Refusal(405, reason);
      const refusal = workflowRefusal(token, world.contentOf(change).files);
      if (refusal) throw new Refusal(403, refusal);
      const commit = world.merge(change.number, { ...who, method, title, message });
      return ok({ sha: commit, merged: true, message: "Pull Request successfully merged" });
    },
  },

  "PUT /repos/{owner}/{repo}/pulls/{pull_number}/update-branch": {
    scope: "pull_requests",
    serve(call) {
      const [{ world, token, who }, change] = [call, changeOf(call)];
      const { expected_head_sha = change.head } = bodyOf(call, z.object({ expected_head_sha: z.string().optional() }));
      requirePermission(token, "contents", "write");
      if (change.source !== world.repository)
        throw new Refusal(403, "user doesn't have permission to update head repository");
      if (expected_head_sha !== change.head) throw new Refusal(422, "expected head sha didn't match current head ref.");
      const refusal = workflowRefusal(token, compare(world, change.head, baseTip(world, change)).files);
      if (refusal) throw new Refusal(403, refusal);
      world.updateBranch(change.number, who);
      return ok({ message: "Updating pull request branch.", url: apiUrl(call, `/pulls/${change.number}`) }, 202);
    },
  },
};
