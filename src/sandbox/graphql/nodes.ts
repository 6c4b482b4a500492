// Look-ups by global id.
import { requirePermission } from "../model/access.ts";
import { nodeId } from "../model/ids.ts";
import { Refusal } from "../model/refusal.ts";
import { scopeFor } from "../rest/issues.ts";
import type { Comment, Issue } from "../world.ts";
import type { Context, Fields, Resolvers } from "./resolver.ts";

/** Issues, changes and their comments. An error stands in for one that is missing, so that the rest are served. */
function nodeWith({ world, token }: Context, id: string): Issue | Comment | Refusal {
  const number = Number(Buffer.from(id.slice(id.indexOf("_") + 1), "base64url").toString());
  const node = world.comments.get(number) ?? [...world.issues.values()].find((issue) => issue.id === number);
  if (!node || nodeId(node) !== id)
    return new Refusal(404, `Could not resolve to a node with the global id of '${id}'`);
  requirePermission(token, scopeFor(node.type === "IssueComment" ? node.issue : node), "read");
  return node;
}

const Query: Fields<unknown> = {
  node: (_, { id }: { id: string }, context) => nodeWith(context, id),
  nodes: (_, { ids }: { ids: string[] }, context) => ids.map((id) => nodeWith(context, id)),
};

export const nodeResolvers: Resolvers = { Query };
