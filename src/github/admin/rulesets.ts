import { statusContext } from "../../policy/gates/checks.ts";
import type { GitHub } from "../client.ts";
import { GitHubError } from "../errors.ts";
import { allItems } from "../pages.ts";

interface RequiredCheck {
  context: string;
  integration_id?: number;
}

export interface Rule {
  type: string;
  parameters?: {
    required_status_checks?: RequiredCheck[];
    strict_required_status_checks_policy?: boolean;
    do_not_enforce_on_create?: boolean;
    workflows?: { path: string }[];
  };
}

export interface Ruleset {
  id: number;
  name: string;
  source_type?: string;
  enforcement: string;
  conditions?: { ref_name?: { include?: string[]; exclude?: string[] } } | null;
  rules?: Rule[];
  /** GitHub shows it only to those who may edit the ruleset. */
  bypass_actors?: { actor_id?: number | null; actor_type: string; bypass_mode?: string }[];
}

/** The ids of `RepositoryRole` actors. */
export const roleIds: Record<"maintain" | "write" | "admin", number> = { maintain: 2, write: 4, admin: 5 };

export function isGateCheck(name: string): boolean {
  return name.toLowerCase() === statusContext;
}

export function checksIn(rules: Rule[] = []): RequiredCheck[] {
  return rules.flatMap(({ parameters }) => parameters?.required_status_checks ?? []);
}

export function gateCheckIn(rules: Rule[] = []): RequiredCheck | undefined {
  return checksIn(rules).find(({ context }) => isGateCheck(context));
}

export async function readRuleset({ octokit, at }: GitHub, id: number): Promise<Ruleset> {
  return (await octokit.rest.repos.getRepoRuleset({ ...at, ruleset_id: id })).data as Ruleset;
}

/** Every ruleset's id and name, or `"no-plan"` for a private repository on the Free plan, which can have none. */
export async function listRulesets({ octokit, at }: GitHub): Promise<Ruleset[] | "no-plan"> {
  try {
    const pages = octokit.paginate.iterator(octokit.rest.repos.getRepoRulesets, { ...at, per_page: 100 });
    return (await allItems("The rulesets", pages)) as Ruleset[];
  } catch (error) {
    if (error instanceof GitHubError && /\bupgrade to\b/i.test(error.detail)) return "no-plan";
    throw error;
  }
}

async function readBranchRules({ octokit, at }: GitHub, branch: string): Promise<(Rule & { ruleset_id: number })[]> {
  const pages = octokit.paginate.iterator(octokit.rest.repos.getBranchRules, { ...at, branch, per_page: 100 });
  return (await allItems("The branch's rules", pages)) as (Rule & { ruleset_id: number })[];
}

/** The paths of the workflows that an organisation's rulesets run on every change. */
export async function readRequiredWorkflows(github: GitHub, branch: string): Promise<string[]> {
  const rules = await readBranchRules(github, branch);
  return rules.flatMap(({ parameters }) => parameters?.workflows ?? []).map(({ path }) => path);
}

/** What classic protection requires. GraphQL tells only what binds the viewer, which for an admin may be nothing. */
export async function readClassicChecks({ octokit, at }: GitHub, branch: string): Promise<string[]> {
  const { protection } = (await octokit.rest.repos.getBranch({ ...at, branch })).data;
  const required = protection.required_status_checks;
  return protection.enabled === false || required?.enforcement_level === "off" ? [] : (required?.contexts ?? []);
}

/** The active rulesets that require `kata/gate` on a branch. Classic branch protection is not among them. */
export async function readRequiring(github: GitHub, branch: string): Promise<Ruleset[]> {
  const rules = await readBranchRules(github, branch);
  const ids = new Set(rules.filter((rule) => gateCheckIn([rule])).map(({ ruleset_id }) => ruleset_id));
  return Promise.all([...ids].map((id) => readRuleset(github, id)));
}

export async function createRuleset(
  { octokit, at }: GitHub,
  name: string,
  poster: number,
  checks: string[],
): Promise<void> {
  const required_status_checks = [
    { context: statusContext, integration_id: poster },
    ...checks.map((context) => ({ context })),
  ];
  await octokit.rest.repos.createRepoRuleset({
    ...at,
    name,
    target: "branch",
    enforcement: "active",
    conditions: { ref_name: { include: ["~DEFAULT_BRANCH"], exclude: [] } },
    bypass_actors: [{ actor_type: "RepositoryRole", actor_id: roleIds.admin, bypass_mode: "always" }],
    rules: [
      {
        type: "required_status_checks",
        parameters: { required_status_checks, strict_required_status_checks_policy: false },
      },
    ],
  });
}

/** A rule that is left with no check goes. */
function replaceChecks(rules: Rule[], replace: (check: RequiredCheck) => RequiredCheck | RequiredCheck[]): Rule[] {
  return rules.flatMap((rule) => {
    const checks = rule.parameters?.required_status_checks?.flatMap(replace);
    if (checks === undefined) return [rule];
    return checks.length > 0 ? [{ ...rule, parameters: { ...rule.parameters, required_status_checks: checks } }] : [];
  });
}

/** The rules with `kata/gate` replaced or, without a replacement, taken out. */
export function replaceGateCheck(rules: Rule[] = [], replacement?: RequiredCheck): Rule[] {
  return replaceChecks(rules, (check) => (isGateCheck(check.context) ? (replacement ?? []) : check));
}

/** The rules with these checks required beside `kata/gate`. */
export function withChecks(rules: Rule[] | undefined, names: string[]): Rule[] {
  const added = names.map((context) => ({ context }));
  return replaceChecks(rules ?? [], (check) => (isGateCheck(check.context) ? [check, ...added] : check));
}

export function withoutChecks(rules: Rule[], names: string[]): Rule[] {
  return replaceChecks(rules, (check) => (names.includes(check.context) ? [] : check));
}

export async function setRules({ octokit, at }: GitHub, id: number, rules: Rule[]): Promise<void> {
  await octokit.rest.repos.updateRepoRuleset({ ...at, ruleset_id: id, rules: rules as [] });
}

/** A new branch is cut from a commit that has no status, so the checks must not apply to its creation. */
export async function setBranches({ octokit, at }: GitHub, ruleset: Ruleset, include: string[]): Promise<void> {
  const rules = ruleset.rules?.map((rule) =>
    gateCheckIn([rule]) ? { ...rule, parameters: { ...rule.parameters, do_not_enforce_on_create: true } } : rule,
  );
  const conditions = { ref_name: { include, exclude: ruleset.conditions?.ref_name?.exclude ?? [] } };
  await octokit.rest.repos.updateRepoRuleset({ ...at, ruleset_id: ruleset.id, conditions, rules: rules as [] });
}

export async function deleteRuleset({ octokit, at }: GitHub, id: number): Promise<void> {
  await octokit.rest.repos.deleteRepoRuleset({ ...at, ruleset_id: id });
}
