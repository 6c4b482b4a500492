import { appId, canPush } from "./accounts.ts";
import type { Rules } from "./admin-state.ts";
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

/** The required checks that have not passed on a commit. */
export function unmetChecks(state: State, branch: string, oid: string): { context: string; outcome: Outcome }[] {
  return requiredChecks(state.rules.get(branch)).flatMap(({ context, integrationId }) => {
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
