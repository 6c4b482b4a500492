// The parts of webhook payloads. Each has the fields that say who did what to what, and leaves out the links.
import { bareLogin } from "../model/accounts.ts";
import { timestamp } from "../model/clock.ts";
import { baseTip } from "../model/comparisons.ts";
import { isChange, lastTouched } from "../model/issues.ts";
import { association, type Json } from "../rest/shapes.ts";
import type { Account, Change, Issue, Post, Repository, World } from "../world.ts";

export function userPayload({ login, id, type }: Account): Json {
  return { login, id, type };
}

export function repositoryPayload(world: World, repository: Repository = world.repository): Json {
  const { id, owner, name, defaultBranch } = repository;
  return {
    id,
    name,
    full_name: `${owner}/${name}`,
    owner: { login: owner },
    private: world.config.private,
    fork: repository !== world.repository,
    default_branch: defaultBranch,
  };
}

export function postPayload(post: Post, body: string = post.body): Json {
  const app = post.by.type === "Bot" ? post.by : post.via;
  return {
    id: post.id,
    body,
    user: userPayload(post.by),
    author_association: association(post.by),
    performed_via_github_app: app ? { slug: bareLogin(app) } : null,
    created_at: timestamp(post.at),
    updated_at: timestamp(lastTouched(post)),
  };
}

export function issuePayload(issue: Issue): Json {
  return {
    ...postPayload(issue),
    number: issue.number,
    title: issue.title,
    state: issue.closedAt === undefined ? "open" : "closed",
    labels: issue.labels.map(({ name }) => ({ name })),
    updated_at: timestamp(issue.updatedAt),
    closed_at: timestamp(issue.closedAt),
    ...(isChange(issue) && { draft: issue.draft, pull_request: { merged_at: timestamp(issue.merge?.at) } }),
  };
}

/** As a workflow run or a check suite lists a change. */
export function pullReference(world: World, change: Change, head: string = change.head): Json {
  return {
    id: change.id,
    number: change.number,
    head: { sha: head, ref: change.branch, repo: repositoryPayload(world, change.source) },
    base: { sha: baseTip(world, change), ref: change.base, repo: repositoryPayload(world) },
  };
}

export function pullPayload(world: World, change: Change, head?: string): Json {
  const { merge, autoMerge } = change;
  return {
    ...issuePayload(change),
    ...pullReference(world, change, head),
    pull_request: undefined,
    merged: merge !== undefined,
    merged_at: timestamp(merge?.at),
    merged_by: merge ? userPayload(merge.by) : null,
    merge_commit_sha: merge?.commit ?? null,
    auto_merge: autoMerge ? { enabled_by: userPayload(autoMerge.by), merge_method: autoMerge.method } : null,
  };
}

export function commitPayload({ repository }: World, oid: string): Json {
  const { tree, message, author, committer } = repository.git.commit(oid);
  return {
    id: oid,
    tree_id: tree,
    message,
    timestamp: timestamp(committer.at),
    author: { name: author.name, email: author.email },
    committer: { name: committer.name, email: committer.email },
  };
}
