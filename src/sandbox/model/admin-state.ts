// The ground truth of a repository's settings pages.
import type { MergeMethod } from "./state.ts";

export interface Rules {
  /** Classic branch protection in place of a ruleset. */
  classic?: boolean;
  requiredChecks?: (string | { context: string; integrationId?: number })[];
  upToDate?: boolean;
  linearHistory?: boolean;
  approvals?: number;
  resolvedThreads?: boolean;
  mergeMethods?: MergeMethod[];
  mergeQueue?: boolean;
}

/** As the REST API spells it. */
export interface Ruleset {
  id: number;
  name: string;
  enforcement: string;
  /** Without them it targets the default branch. */
  conditions?: { ref_name: { include: string[]; exclude: string[] } };
  bypass_actors: { actor_type: string; actor_id?: number; bypass_mode?: string }[];
  rules: { type: string; parameters?: { required_status_checks?: { context: string; integration_id?: number }[] } }[];
  /** It is the organisation's. */
  inherited?: boolean;
}

/** What the repository's settings pages and its Actions tab show. */
export interface Administration {
  /** A private repository then has no rulesets. */
  freePlan: boolean;
  wikiEnabled: boolean;
  variables: Record<string, string>;
  organisationVariables: Record<string, string>;
  /** Change them with `setRulesets`. */
  rulesets: Ruleset[];
  /** The default branch's rules before the first of `rulesets`. */
  baseRules?: Rules;
  /** Why a workflow is disabled, by its path. */
  disabled: Record<string, "disabled_inactivity" | "disabled_manually">;
  /** Oldest first. */
  runs: { path: string; event: string; conclusion: string }[];
  /** Each allows only `events` to start the workflows that `include` matches. */
  policies: { name: string; include: string[]; events: string[] }[];
  /** Classic branch protection does not bind admins, so GraphQL hides it from them. */
  adminsExempt?: boolean;
  /** The names of Apps that `GET /apps/NAME` does not find. */
  privateApps?: string[];
  /** CodeQL's default setup, which is a workflow with no file. */
  codeScanning?: boolean;
  /** The version of GitHub Enterprise Server, which has no Actions policies. */
  enterpriseVersion?: string;
  /** The logins whose pull requests and reviews start no run until a maintainer approves it. */
  heldActors?: string[];
}
