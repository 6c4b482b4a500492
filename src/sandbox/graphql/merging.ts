import { requirePermission, requirePushAccess } from "../model/access.ts";
import { holderOf } from "../model/accounts.ts";
import { timestamp } from "../model/clock.ts";
import { mergeability } from "../model/comparisons.ts";
import { nodeId } from "../model/ids.ts";
import type { Group } from "../model/merging.ts";
import { found, Refusal } from "../model/refusal.ts";
import { unmetRule } from "../model/rules.ts";
import type { Change, World } from "../world.ts";
import { commitAt } from "./objects.ts";
import { type Context, connection, type Fields, type Paging, type Resolvers } from "./resolver.ts";

type Entry = Group & { position: number };

function entries(world: World, branch: string): Entry[] {
  return world
    .mergeGroups()
    .filter(({ change }) => change.base === branch)
    .map((group, index) => ({ ...group, position: index + 1 }));
}

function entryOf(world: World, change: Change): Entry | undefined {
  return entries(world, change.base).find((entry) => entry.change === change);
}

const Repository: Fields<unknown> = {
  mergeQueue(_, args: { branch?: string | null }, { world }) {
    const branch = args.branch ?? world.repository.defaultBranch;
    const exists = world.rules.get(branch)?.mergeQueue || world.queue.some(({ change }) => change.base === branch);
    return exists ? { branch } : null;
  },
};

const MergeQueue: Fields<{ branch: string }> = {
  entries: ({ branch }, paging: Paging, { world }) => connection(entries(world, branch), paging),
};

const MergeQueueEntry: Fields<Entry> = {
  position: ({ position }) => position,
  pullRequest: ({ change }) => change,
  enqueuer: ({ by }) => by,
  enqueuedAt: ({ at }) => timestamp(at),
  baseCommit: ({ group }, _, { world }) => commitAt(world, group.base),
  headCommit: ({ group }, _, { world }) => commitAt(world, group.head),
};

const PullRequest: Fields<Change> = {
  isInMergeQueue: (change, _, { world }) => entryOf(world, change) !== undefined,
  isMergeQueueEnabled: ({ base }, _, { world }) => world.rules.get(base)?.mergeQueue === true,
  mergeQueueEntry: (change, _, { world }) => entryOf(world, change),
};

export interface Input {
  input: { pullRequestId: string; expectedHeadOid?: string | null; clientMutationId?: string | null };
}

export function writable({ world, token }: Context, id: string): Change {
  requirePermission(token, "pull_requests", "write");
  requirePushAccess(token);
  const change = world.changes().find((candidate) => nodeId(candidate) === id);
  return found(change, `Could not resolve to a node with the global id of '${id}'`);
}

function whyNotQueued(world: World, change: Change, expectedHead: string): string | undefined {
  if (!world.rules.get(change.base)?.mergeQueue) return `No merge queue found for branch '${change.base}'`;
  if (expectedHead !== change.head) return "The expected head oid does not match the head of the pull request";
  if (entryOf(world, change)) return "Pull request is already in the queue";
  if (change.draft) return "Pull request is in draft";
  if (mergeability(world, change).mergeable !== "MERGEABLE") return "Pull request is not mergeable";
  return unmetRule(world, change);
}

const Mutation: Fields<unknown> = {
  disablePullRequestAutoMerge(_, { input }: Input, context) {
    const pullRequest = writable(context, input.pullRequestId);
    if (!pullRequest.autoMerge) throw new Refusal(422, "Can't disable auto-merge for this pull request.");
    context.world.disableAutoMerge(pullRequest.number, holderOf(context.token));
    return { clientMutationId: input.clientMutationId, pullRequest };
  },
  enqueuePullRequest(_, { input }: Input, context) {
    const [{ world, token }, change] = [context, writable(context, input.pullRequestId)];
    requirePermission(token, "contents", "write");
    const reason = whyNotQueued(world, change, input.expectedHeadOid ?? change.head);
    if (reason) throw new Refusal(422, reason);
    world.enqueue(change.number, holderOf(token));
    return { clientMutationId: input.clientMutationId, mergeQueueEntry: entryOf(world, change) };
  },
};

export const mergingResolvers: Resolvers = { Repository, MergeQueue, MergeQueueEntry, PullRequest, Mutation };
