import { requirePushAccess } from "../model/access.ts";
import { canPush } from "../model/accounts.ts";
import { hour, timestamp } from "../model/clock.ts";
import { nodeIdOf } from "../model/ids.ts";
import { quotaOf } from "../model/quotas.ts";
import { found, Refusal } from "../model/refusal.ts";
import type { Push } from "../world.ts";
import { type Call, ok, paged, pagedByCursor, type Routes } from "./route.ts";
import { type Json, profileShape, repositoryShape, userShape } from "./shapes.ts";

function pushShape(call: Call, push: Push): Json {
  const { id, before, after, branch, at, kind, by } = push;
  return {
    ...{ id, node_id: nodeIdOf("Push", push), before, after, ref: `refs/heads/${branch}` },
    ...{ timestamp: timestamp(at), activity_type: kind, actor: by.deleted ? null : userShape(call, by) },
  };
}

function pushLog({ world, repository, query }: Call): Push[] {
  const wanted = query.ref?.replace(/^refs\/heads\//, "");
  const pushes = repository.pushes.filter(({ branch }) => branch === (wanted ?? branch));
  const lagging = world.faults.has("push-log-lag") ? pushes : [];
  const missing = new Map(lagging.map((push) => [push.branch, push]));
  const keptFrom = world.faults.has("push-log-expired") ? world.clock.now() - 90 * 24 * hour : 0;
  const skipped = world.faults.has("push-log-gap") ? pushes.at(-2) : undefined;
  const listed = pushes.filter(
    (push) =>
      missing.get(push.branch) !== push &&
      push.at >= keptFrom &&
      push !== skipped &&
      push.kind === (query.activity_type ?? push.kind) &&
      push.by.login === (query.actor ?? push.by.login),
  );
  return query.direction === "asc" ? listed : listed.reverse();
}

export const repositoryRoutes: Routes = {
  "GET /user": {
    scope: "metadata",
    serve(call) {
      const { account } = call.token;
      if (account.type === "Bot") throw new Refusal(403, "Resource not accessible by integration");
      return ok(profileShape(call, account));
    },
  },

  "GET /rate_limit": {
    scope: "metadata",
    serve({ world, token: { account } }) {
      const [core, graphql] = [quotaOf(world, account, "core"), quotaOf(world, account, "graphql")];
      const search = { limit: 30, used: 0, remaining: 30, reset: Math.ceil(world.clock.now() / 1000) + 60 };
      return ok({ resources: { core, graphql, search }, rate: core });
    },
  },

  "GET /repos/{owner}/{repo}": {
    scope: "metadata",
    forks: true,
    serve(call) {
      const { account } = call.token;
      const permissions = { admin: account.access === "admin", push: canPush(account), pull: true };
      return ok({ ...repositoryShape(call, call.repository), permissions });
    },
  },

  "GET /repos/{owner}/{repo}/contributors": {
    scope: "metadata",
    serve(call) {
      const ranked = [...call.world.accounts.values()]
        .filter(({ rank, deleted }) => rank !== undefined && !deleted)
        .sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0));
      return paged(call, ranked, (account) => ({
        ...userShape(call, account),
        contributions: Math.max(1, 1000 - (account.rank ?? 0)),
      }));
    },
  },

  "GET /repos/{owner}/{repo}/collaborators/{username}/permission": {
    scope: "metadata",
    serve(call) {
      requirePushAccess(call.token);
      const known = call.world.accounts.get(call.param("username").toLowerCase());
      const account = found(known?.deleted ? undefined : known, `${call.param("username")} is not a user`);
      // An App is no collaborator, and everyone can read a public repository.
      const outsider = call.world.config.private ? "none" : "read";
      const role_name = account.type === "Bot" ? "none" : account.access === "none" ? outsider : account.access;
      const permission = role_name === "maintain" ? "write" : role_name === "triage" ? "read" : role_name;
      return ok({ permission, role_name, user: { ...userShape(call, account), role_name } });
    },
  },

  "GET /repos/{owner}/{repo}/activity": {
    scope: "contents",
    forks: true,
    serve: (call) => pagedByCursor(call, pushLog(call), (push) => pushShape(call, push)),
  },
};
