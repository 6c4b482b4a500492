import picomatch from "picomatch";
import { appId, canPush } from "./accounts.ts";
import type { Rules, Ruleset } from "./admin-state.ts";
import { latestResults, type Outcome, outcomeOf } from "./checks.ts";
import { contentOf, mergeability } from "./comparisons.ts";
import type { Change, MergeMethod, Review, State } from "./state.ts";

/** Replaces a branch's rules; `undefined` removes them. */
export function setRules(
  state: State,
  rules: Rules | undefined,
  branch: string = state.repository.defaultBranch,
): void {
  if (rules) state.rules.set(branch, rules);
  else state.rules.delete(branch);
}

export function requiredChecks(rules: Rules | undefined): { context: string; integrationId?: number }[] {
  return (rules?.requiredChecks ?? []).map((check) => (typeof check === "string" ? { context: check } : check));
}

function checksOf({ rules }: Ruleset): ReturnType<typeof requiredChecks> {
  return rules
    .flatMap(({ parameters }) => parameters?.required_status_checks ?? [])
    .map(({ context, integration_id }) => ({ context, ...(integration_id && { integrationId: integration_id }) }));
}

export function combined(base: Rules | undefined, rulesets: Ruleset[]): Rules | undefined {
  const added = rulesets.filter(({ enforcement }) => enforcement === "active").flatMap(checksOf);
  return added.length === 0 ? base : { ...base, requiredChecks: [...requiredChecks(base), ...added] };
}

/** Patterns are Ruby's fnmatch for paths: no braces, and two stars cross a slash only where one follows them. */
export function targets({ repository }: State, { conditions }: Ruleset, branch: string): boolean {
  const { include = ["~DEFAULT_BRANCH"], exclude = [] } = conditions?.ref_name ?? {};
  const fits = (pattern: string): boolean =>
    pattern === "~ALL" ||
    (pattern === "~DEFAULT_BRANCH" && branch === repository.defaultBranch) ||
    picomatch.isMatch(`refs/heads/${branch}`, pattern.replace(/\*\*$/, "*"), { nobrace: true, noextglob: true });
  return include.some(fits) && !exclude.some(fits);
}

/** A branch's own rules with those of the rulesets that target it. `setRulesets` has added the default branch's already. */
export function rulesOn(state: State, branch: string): Rules | undefined {
  const own = state.rules.get(branch);
  if (branch === state.repository.defaultBranch) return own;
  return combined(
    own,
    state.administration.rulesets.filter((ruleset) => targets(state, ruleset, branch)),
  );
}

/** The required checks that have not passed on a commit. */
export function unmetChecks(state: State, branch: string, oid: string): { context: string; outcome: Outcome }[] {
  return requiredChecks(rulesOn(state, branch)).flatMap(({ context, integrationId }) => {
    const results = latestResults(state, oid).filter((result) => {
      const [name, app] =
        result.type === "CheckRun" ? [result.name, result.suite.appId] : [result.context, appId(result.by)];
      return name.toLowerCase() === context.toLowerCase() && (integrationId ?? app) === app;
    });
    const outcome = results.length === 0 ? "pending" : outcomeOf(results);
    return outcome === "success" ? [] : [{ context, outcome }];
  });
}

export function allowedMethods(state: State, branch: string): MergeMethod[] {
  const rules = state.rules.get(branch);
  return state.config.mergeMethods.filter(
    (method) => (rules?.mergeMethods?.includes(method) ?? true) && !(method === "merge" && rules?.linearHistory),
  );
}

export function reviewsOf(change: Change): Review[] {
  return change.timeline.filter((item) => item.type === "PullRequestReview");
}

function isBehind(state: State, change: Change): boolean {
  const rules = state.rules.get(change.base);
  return rules?.upToDate === true && !rules.mergeQueue && contentOf(state, change).behindBy > 0;
}

/** Why the base's rules forbid the merge, in GitHub's words. */
export function unmetRule(state: State, change: Change): string | undefined {
  const { approvals = 0, resolvedThreads } = state.rules.get(change.base) ?? {};
  const [check] = unmetChecks(state, change.base, change.head);
  if (check)
    return `Required status check "${check.context}" is ${check.outcome === "failure" ? "failing" : "expected"}.`;
  if (isBehind(state, change)) return "Head branch is not up to date with the base branch.";
  const opinions = reviewsOf(change).filter(
    (review) => review.state !== "COMMENTED" && canPush(review.by) && review.by !== change.by,
  );
  const standing = [...new Map(opinions.map((review) => [review.by, review.state])).values()];
  if (approvals > 0 && standing.includes("CHANGES_REQUESTED")) return "Changes were requested by a reviewer.";
  if (standing.filter((opinion) => opinion === "APPROVED").length < approvals) {
    return `At least ${approvals} approving review is required by reviewers with write access.`;
  }
  if (resolvedThreads && change.threads.some(({ resolvedBy }) => !resolvedBy)) return "All comments must be resolved.";
  return undefined;
}

export function mergeStateStatus(state: State, change: Change): string {
  const { mergeable } = mergeability(state, change);
  if (mergeable !== "MERGEABLE") return mergeable === "UNKNOWN" ? "UNKNOWN" : "DIRTY";
  if (change.draft) return "DRAFT";
  if (isBehind(state, change)) return "BEHIND";
  if (unmetRule(state, change)) return "BLOCKED";
  return outcomeOf(latestResults(state, change.head)) === "success" ? "CLEAN" : "UNSTABLE";
}
