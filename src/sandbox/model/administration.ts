// Rulesets made through the API, and how they add to the rules that a story starts with.

import type { Rules, Ruleset } from "./admin-state.ts";
import { combined, requiredChecks, rulesOn, setRules, targets } from "./rules.ts";
import type { Account, State } from "./state.ts";

const adminRole = 5;

/** The default branch's rules apart from those of `administration.rulesets`. */
function baseRules({ administration, rules, repository }: State): Rules | undefined {
  return administration.rulesets.length > 0 ? administration.baseRules : rules.get(repository.defaultBranch);
}

/** Only a ruleset's required checks are enforced. */
export function setRulesets(state: State, rulesets: Ruleset[]): void {
  const base = baseRules(state);
  Object.assign(state.administration, { baseRules: base, rulesets });
  setRules(
    state,
    combined(
      base,
      rulesets.filter((ruleset) => targets(state, ruleset, state.repository.defaultBranch)),
    ),
  );
}

/** A story's own rules appear as one ruleset of the organisation's, which nobody bypasses. */
export function allRulesets(state: State): Ruleset[] {
  const base = baseRules(state);
  const checks = requiredChecks(base).map(({ context, integrationId }) => ({ context, integration_id: integrationId }));
  const parameters = { required_status_checks: checks, strict_required_status_checks_policy: base?.upToDate ?? false };
  const rules = [{ type: "required_status_checks", parameters }];
  const given: Ruleset = {
    id: 1,
    name: "Branch rules",
    enforcement: "active",
    bypass_actors: [],
    rules,
    inherited: true,
  };
  return [...(checks.length > 0 && !base?.classic ? [given] : []), ...state.administration.rulesets];
}

/** The rules that hold for one pusher. */
export function rulesBinding(state: State, { access }: Account, branch: string): Rules | undefined {
  if (access !== "admin") return rulesOn(state, branch);
  const binds = ({ bypass_actors }: Ruleset): boolean =>
    !bypass_actors.some(
      ({ actor_type, actor_id, bypass_mode }) =>
        actor_type === "RepositoryRole" && actor_id === adminRole && bypass_mode !== "pull_request",
    );
  const own = branch === state.repository.defaultBranch ? baseRules(state) : state.rules.get(branch);
  return combined(
    own,
    state.administration.rulesets.filter((ruleset) => targets(state, ruleset, branch) && binds(ruleset)),
  );
}
