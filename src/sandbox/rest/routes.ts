import { administrationRoutes } from "./administration.ts";
import { branchRoutes } from "./branches.ts";
import { commentRoutes } from "./comments.ts";
import { commitRoutes } from "./commits.ts";
import { dispatchRoutes } from "./dispatches.ts";
import { issueRoutes } from "./issues.ts";
import { linkRoutes } from "./links.ts";
import { proposalRoutes } from "./proposals.ts";
import { pullRoutes } from "./pulls.ts";
import { repositoryRoutes } from "./repository.ts";
import type { Routes } from "./route.ts";
import { rulesetRoutes } from "./rulesets.ts";
import { teamRoutes } from "./teams.ts";

export const routes: Routes = {
  ...repositoryRoutes,
  ...administrationRoutes,
  ...rulesetRoutes,
  ...branchRoutes,
  ...commitRoutes,
  ...dispatchRoutes,
  ...issueRoutes,
  ...linkRoutes,
  ...commentRoutes,
  ...pullRoutes,
  ...proposalRoutes,
  ...teamRoutes,
};
