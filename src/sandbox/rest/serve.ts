import type { LoggedRequest, Reply } from "../http/exchange.ts";
import { canSee, requirePermission, requirePushAccess } from "../model/access.ts";
import { holderOf } from "../model/accounts.ts";
import { isGone } from "../model/changes.ts";
import { found, Unmodelled } from "../model/refusal.ts";
import type { Repository, Token, World } from "../world.ts";
import type { Call, Route, Site } from "./route.ts";
import { routes } from "./routes.ts";

function patternFor(name: string): string {
  if (/_(number|id)$/.test(name)) return "\\d+";
  return ["path", "basehead", "ref", "branch", "tree_sha"].includes(name) ? ".+" : "[^/]+";
}

const table = Object.entries(routes).map(([operation, route]) => ({
  operation,
  route,
  pattern: new RegExp(`^${operation.replace(/\{(\w+)\}/g, (_, name: string) => `(?<${name}>${patternFor(name)})`)}$`),
}));

export interface Match {
  operation: string;
  route: Route;
  params: Record<string, string>;
}

export function matchRoute(method: string, path: string): Match | undefined {
  for (const { operation, route, pattern } of table) {
    const match = pattern.exec(`${method} ${path}`);
    if (match) return { operation, route, params: match.groups ?? {} };
  }
  return undefined;
}

function repositoryFor(world: World, token: Token, { route, params }: Match): Repository {
  const { owner, repo } = params;
  if (owner === undefined || repo === undefined) return world.repository;
  const named = [world.repository, ...(route.forks ? world.forks.values() : [])].find(
    (candidate) => `${candidate.owner}/${candidate.name}`.toLowerCase() === `${owner}/${repo}`.toLowerCase(),
  );
  return found(named && canSee(world, token) && !isGone(world, named) ? named : undefined);
}

export function serveRest(site: Site, token: Token, { method, path, query, body, writes }: LoggedRequest): Reply {
  const match = matchRoute(method, path);
  if (!match) throw new Unmodelled(`${method} ${path}`);
  const { route, params } = match;
  const repository = repositoryFor(site.world, token, match);
  const param = (name: string): string => decodeURIComponent(params[name] ?? "");
  const call: Call = { ...site, token, who: holderOf(token), repository, path, param, query, body };
  requirePermission(
    token,
    typeof route.scope === "string" ? route.scope : route.scope(call),
    writes ? "write" : "read",
  );
  if (writes && !route.anyone) requirePushAccess(token);
  return route.serve(call);
}
