import { requirePermission } from "../model/access.ts";
import { actionsLogin } from "../model/accounts.ts";
import { found } from "../model/refusal.ts";
import { membersOf } from "../model/teams.ts";
import { paged, type Routes } from "./route.ts";
import { userShape } from "./shapes.ts";

export const teamRoutes: Routes = {
  "GET /orgs/{org}/teams/{team_slug}/members": {
    scope: "metadata",
    serve(call) {
      const { world, token } = call;
      // To GITHUB_TOKEN, and to a person outside the organisation, every team looks like one that does not exist.
      const inside = token.account.login !== actionsLogin && token.account.access !== "none";
      const visible = inside && call.param("org").toLowerCase() === world.repository.owner;
      if (visible) requirePermission(token, "members", "read");
      const members = found(visible ? membersOf(world, call.param("team_slug")) : undefined);
      return paged(call, members, (member) => userShape(call, member));
    },
  },
};
