import { findLabel } from "../model/issues.ts";
import type { Issue, Label, World } from "../world.ts";
import { connection, type Fields, type Paging, type Resolvers } from "./resolver.ts";

function bearing(world: World, label: Label, type: Issue["type"]): Issue[] {
  return [...world.issues.values()].filter((issue) => issue.type === type && issue.labels.includes(label));
}

const Repository: Fields<unknown> = {
  label: (_, { name }: { name: string }, { world }) => findLabel(world.labels, name),
};

const LabelFields: Fields<Label> = {
  description: ({ description }) => description,
  issues: (label, paging: Paging, { world }) => connection(bearing(world, label, "Issue"), paging),
  pullRequests: (label, paging: Paging, { world }) => connection(bearing(world, label, "PullRequest"), paging),
};

export const labelResolvers: Resolvers = { Repository, Label: LabelFields };
