import { checkResolvers } from "./checks.ts";
import { issueResolvers } from "./issues.ts";
import { labelResolvers } from "./labels.ts";
import { mergingResolvers } from "./merging.ts";
import { nodeResolvers } from "./nodes.ts";
import { objectResolvers } from "./objects.ts";
import { proposalResolvers } from "./proposals.ts";
import { protectionResolvers } from "./protection.ts";
import { pullResolvers } from "./pulls.ts";
import { repositoryResolvers } from "./repository.ts";
import type { Resolvers } from "./resolver.ts";
import { timelineResolvers } from "./timeline.ts";
import { trackerResolvers } from "./tracker.ts";

// Several topics may give fields to one type.
const topics: Resolvers[] = [
  repositoryResolvers,
  nodeResolvers,
  objectResolvers,
  issueResolvers,
  trackerResolvers,
  timelineResolvers,
  pullResolvers,
  proposalResolvers,
  protectionResolvers,
  checkResolvers,
  mergingResolvers,
  labelResolvers,
];

export const resolvers: Resolvers = {};
for (const [type, fields] of topics.flatMap((topic) => Object.entries(topic))) {
  resolvers[type] = { ...resolvers[type], ...fields };
}
