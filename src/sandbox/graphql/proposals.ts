import { holderOf } from "../model/accounts.ts";
import type { Account, Change } from "../world.ts";
import { type Input, writable } from "./merging.ts";
import { actor, connection, type Fields, type Paging, type Resolvers } from "./resolver.ts";

const PullRequest: Fields<Change> = {
  reactions: ({ thumbsUp = [] }, args: Paging & { content?: string | null }) =>
    connection((args.content ?? "THUMBS_UP") === "THUMBS_UP" ? thumbsUp : [], args),
};

const Reaction: Fields<Account> = { user: (account) => actor(account) };

const Mutation: Fields<unknown> = {
  markPullRequestReadyForReview(_, { input }: Input, context) {
    const pullRequest = writable(context, input.pullRequestId);
    if (pullRequest.draft) context.world.setDraft(pullRequest.number, { ...holderOf(context.token), draft: false });
    return { clientMutationId: input.clientMutationId, pullRequest };
  },
};

export const proposalResolvers: Resolvers = { PullRequest, Reaction, Mutation };
