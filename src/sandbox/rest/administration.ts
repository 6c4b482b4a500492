import * as z from "zod";
import { requirePushAccess } from "../model/access.ts";
import { timestamp } from "../model/clock.ts";
import { ensureLabel, findLabel } from "../model/issues.ts";
import { found, Refusal } from "../model/refusal.ts";
import type { Administration } from "../world.ts";
import { bodyOf, type Call, ok, type Route, type Routes } from "./route.ts";
import { apiUrl, appShape, type Json, labelShape, profileShape, repositoryShape, webUrl } from "./shapes.ts";

function dates({ world }: Call): Json {
  return { created_at: timestamp(world.clock.now()), updated_at: timestamp(world.clock.now()) };
}

function variablesRoute(level: "variables" | "organisationVariables"): Route {
  return {
    scope: "actions",
    serve(call) {
      if (call.token.account.type === "Bot") throw new Refusal(403, "Resource not accessible by integration");
      requirePushAccess(call.token);
      const all = Object.entries(call.world.administration[level]);
      return ok({ total_count: all.length, variables: all.map(([name, value]) => ({ name, value, ...dates(call) })) });
    },
  };
}

const codeScanning = "dynamic/github-code-scanning/codeql";

function workflowPaths({ world }: Call): string[] {
  const files = world.listFiles().filter((path) => path.startsWith(".github/workflows/"));
  return world.administration.codeScanning ? [...files, codeScanning] : files;
}

function workflowShape(call: Call, path: string, index: number): Json {
  const id = index + 1;
  const state = call.world.administration.disabled[path] ?? "active";
  const links = {
    url: apiUrl(call, `/actions/workflows/${id}`),
    html_url: webUrl(call, ""),
    badge_url: webUrl(call, ""),
  };
  return {
    id,
    node_id: `W_${id}`,
    name: path === codeScanning ? "CodeQL" : path,
    path,
    state,
    ...links,
    ...dates(call),
  };
}

function runShape(call: Call, run: Administration["runs"][number], id: number): Json {
  const url = apiUrl(call, `/actions/runs/${id}`);
  const links = ["jobs", "logs", "check_suite", "artifacts", "cancel", "rerun", "workflow"];
  const repository = repositoryShape(call, call.repository);
  return {
    ...{ ...run, id, node_id: `WFR_${id}`, run_number: id, status: "completed", display_title: run.path },
    ...{ workflow_id: Number(call.param("workflow_id")), url, html_url: webUrl(call, `/actions/runs/${id}`) },
    ...{ head_branch: call.repository.defaultBranch, head_sha: call.world.tip(), head_commit: null },
    ...{ pull_requests: [], repository, head_repository: repository, ...dates(call) },
    ...Object.fromEntries(links.map((name) => [`${name}_url`, `${url}/${name}`])),
  };
}

function policyShape(
  { repository }: Call,
  { name, include, events }: Administration["policies"][number],
  id: number,
): Json {
  return {
    ...{ id, name, target: "actions", enforcement: "active", source_type: "Repository", source: repository.name },
    conditions: { workflow_path: { include, exclude: [] } },
    rules: [{ type: "restrict_action_events", parameters: { allowed_events: events } }],
  };
}

const newLabel = z.object({ name: z.string(), color: z.string().optional(), description: z.string().optional() });

export const administrationRoutes: Routes = {
  "GET /apps/{app_slug}": {
    scope: "metadata",
    serve(call) {
      const slug = call.param("app_slug").toLowerCase();
      const by = slug === "github-actions" ? call.world.account("actions") : call.world.accounts.get(`${slug}[bot]`);
      return ok(appShape(call, { by: found(call.world.administration.privateApps?.includes(slug) ? undefined : by) }));
    },
  },

  "GET /meta": {
    scope: "metadata",
    serve: ({ world }) =>
      ok({ verifiable_password_authentication: false, installed_version: world.administration.enterpriseVersion }),
  },

  "GET /users/{username}": {
    scope: "metadata",
    serve(call) {
      const account = call.world.accounts.get(call.param("username").toLowerCase());
      return ok(profileShape(call, found(account?.deleted ? undefined : account)));
    },
  },

  "POST /repos/{owner}/{repo}/labels": {
    scope: "issues",
    serve(call) {
      const fields = bodyOf(call, newLabel);
      if (findLabel(call.world.labels, fields.name)) throw new Refusal(422, "Validation Failed");
      return ok(labelShape(call, Object.assign(ensureLabel(call.world, fields.name), fields)), 201);
    },
  },

  "DELETE /repos/{owner}/{repo}/labels/{name}": {
    scope: "issues",
    serve({ world, param }) {
      world.deleteLabel({ name: param("name") });
      return { status: 204 };
    },
  },

  "GET /repos/{owner}/{repo}/actions/variables": variablesRoute("variables"),
  "GET /repos/{owner}/{repo}/actions/organization-variables": variablesRoute("organisationVariables"),

  "GET /repos/{owner}/{repo}/actions/workflows": {
    scope: "actions",
    serve(call) {
      const workflows = workflowPaths(call).map((path, index) => workflowShape(call, path, index));
      return ok({ total_count: workflows.length, workflows });
    },
  },

  "GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}/runs": {
    scope: "actions",
    serve(call) {
      const path = found(workflowPaths(call)[Number(call.param("workflow_id")) - 1]);
      const { runs } = call.world.administration;
      const own = runs.flatMap((run, index) => (run.path === path ? [runShape(call, run, index + 1)] : []));
      return ok({ total_count: own.length, workflow_runs: own.reverse() });
    },
  },

  "GET /repos/{owner}/{repo}/actions/policies": {
    scope: "administration",
    serve(call) {
      if (call.world.administration.enterpriseVersion) throw new Refusal(404, "Not Found");
      const policies = call.world.administration.policies.map((policy, index) => policyShape(call, policy, index + 1));
      return ok({ total_count: policies.length, policies });
    },
  },

  "GET /repos/{owner}/{repo}/actions/policies/{policy_id}": {
    scope: "administration",
    serve(call) {
      const id = Number(call.param("policy_id"));
      return ok(policyShape(call, found(call.world.administration.policies[id - 1]), id));
    },
  },
};
