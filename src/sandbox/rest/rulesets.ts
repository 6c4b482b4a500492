import { permits } from "../model/accounts.ts";
import { allRulesets, setRulesets } from "../model/administration.ts";
import { found, Refusal } from "../model/refusal.ts";
import { requiredChecks, targets } from "../model/rules.ts";
import type { Ruleset } from "../world.ts";
import { commitShape } from "./commits.ts";
import { type Call, ok, paged, type Routes } from "./route.ts";
import { apiUrl, type Json, webUrl } from "./shapes.ts";

function rulesetsOf({ world }: Call): Ruleset[] {
  if (!world.administration.freePlan || !world.config.private) return allRulesets(world);
  throw new Refusal(403, "Upgrade to GitHub Pro or make this repository public to enable this feature.");
}

function summary({ repository: { owner, name: repo } }: Call, { id, name, enforcement, inherited }: Ruleset): Json {
  const source = inherited
    ? { source_type: "Organization", source: owner }
    : { source_type: "Repository", source: `${owner}/${repo}` };
  return { id, name, enforcement, target: "branch", ...source };
}

function shape(call: Call, ruleset: Ruleset): Json {
  const { rules, conditions, bypass_actors } = ruleset;
  return {
    ...summary(call, ruleset),
    rules,
    conditions,
    ...(permits(call.token, "administration", "write") && { bypass_actors }),
  };
}

function named(call: Call, { editable }: { editable: boolean }): Ruleset {
  const ruleset = rulesetsOf(call).find(({ id }) => String(id) === call.param("ruleset_id"));
  return found(editable && ruleset?.inherited ? undefined : ruleset);
}

/** `protection` is classic protection alone, and is the same whoever asks. */
function branchShape(call: Call, name: string): Json {
  const { world, repository } = call;
  const rules = world.rules.get(name);
  const contexts = requiredChecks(rules?.classic ? rules : undefined).map(({ context }) => context);
  const checks = contexts.map((context) => ({ context, app_id: null }));
  const self = apiUrl(call, `/branches/${encodeURIComponent(name)}`);
  return {
    name,
    commit: commitShape(call, repository.git.commit(world.tip(name))),
    _links: { self, html: webUrl(call, `/tree/${encodeURIComponent(name)}`) },
    protected: rules !== undefined,
    protection: { enabled: rules?.classic ?? false, required_status_checks: { contexts, checks } },
    protection_url: `${self}/protection`,
  };
}

export const rulesetRoutes: Routes = {
  "GET /repos/{owner}/{repo}/branches/{branch}": {
    scope: "contents",
    serve: (call) => ok(branchShape(call, call.param("branch"))),
  },

  "GET /repos/{owner}/{repo}/rulesets": {
    scope: "metadata",
    serve: (call) => paged(call, rulesetsOf(call), (ruleset) => summary(call, ruleset)),
  },

  "GET /repos/{owner}/{repo}/rulesets/{ruleset_id}": {
    scope: "metadata",
    serve: (call) => ok(shape(call, named(call, { editable: false }))),
  },

  "GET /repos/{owner}/{repo}/rules/branches/{branch}": {
    scope: "metadata",
    serve(call) {
      const active = rulesetsOf(call).filter(
        (ruleset) => ruleset.enforcement === "active" && targets(call.world, ruleset, call.param("branch")),
      );
      const rules = active.flatMap(({ id, rules }) => rules.map((rule) => ({ ...rule, ruleset_id: id })));
      return paged(call, rules, (rule) => rule);
    },
  },

  "POST /repos/{owner}/{repo}/rulesets": {
    scope: "administration",
    serve(call) {
      const { world } = call;
      const { name, enforcement, conditions, rules = [], bypass_actors = [] } = call.body as Ruleset;
      if (rulesetsOf(call).some((other) => other.name === name)) throw new Refusal(422, "Name must be unique");
      const ruleset = { id: world.nextId(), name, enforcement, conditions, rules, bypass_actors };
      setRulesets(world, [...world.administration.rulesets, ruleset]);
      return ok(shape(call, ruleset), 201);
    },
  },

  "PUT /repos/{owner}/{repo}/rulesets/{ruleset_id}": {
    scope: "administration",
    serve(call) {
      const ruleset = Object.assign(named(call, { editable: true }), call.body);
      setRulesets(call.world, call.world.administration.rulesets);
      return ok(shape(call, ruleset));
    },
  },

  "DELETE /repos/{owner}/{repo}/rulesets/{ruleset_id}": {
    scope: "administration",
    serve(call) {
      const ruleset = named(call, { editable: true });
      setRulesets(
        call.world,
        call.world.administration.rulesets.filter((other) => other !== ruleset),
      );
      return { status: 204 };
    },
  },
};
