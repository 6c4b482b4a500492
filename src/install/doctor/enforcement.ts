import { readAppId } from "../../github/administration.ts";
import { gateCheckIn, type Ruleset, roleIds } from "../../github/rulesets.ts";
import { statusContext } from "../../policy/gates/checks.ts";
import { workflowsLogin } from "../../policy/trust.ts";
import { isRequired, rulesetName } from "../provision.ts";
import { lacksRulesets } from "../survey.ts";
import { type Diagnosis, need, ok, type Patient, problem, unseen } from "./check.ts";

type Bypasser = NonNullable<Ruleset["bypass_actors"]>[number];

export function checkRequired({ session, survey }: Patient): Diagnosis {
  const { defaultBranch } = session.repo;
  if (isRequired(session)) return ok(`${statusContext} is required on ${defaultBranch}.`);
  return problem(
    `Nothing requires ${statusContext} on ${defaultBranch}, so the gate is advisory: any writer can merge past it.`,
    lacksRulesets(survey)
      ? 'This plan has no rulesets. Make the repository public or upgrade the plan, then run "kata init --apply".'
      : 'Run "kata init --apply" as an admin.',
  );
}

function requiringRulesets({ session, requiring }: Patient): Ruleset[] {
  if (!isRequired(session))
    throw new Error(`This depends on a rule that requires ${statusContext}, and there is none.`);
  const rulesets = need(requiring);
  if (rulesets.length > 0) return rulesets;
  throw new Error(`Classic branch protection requires the status. See ${session.repo.url}/settings/branches`);
}

function editIn({ session }: Patient, { name }: Ruleset): string {
  return `In the ruleset "${name}" (${session.repo.url}/settings/rules)`;
}

export async function checkPosters(patient: Patient): Promise<Diagnosis> {
  const { session, survey } = patient;
  const rulesets = requiringRulesets(patient);
  const { poster } = survey;
  const sourceIn = ({ rules }: Ruleset): number | undefined => gateCheckIn(rules)?.integration_id ?? undefined;
  const fix = (ruleset: Ruleset): string =>
    ruleset.name === rulesetName
      ? `Run "kata init --apply${poster === undefined ? " --app NAME" : ""}" as an admin.`
      : `${editIn(patient, ruleset)}, set the source of ${statusContext} to ${poster ?? "your App"}.`;
  const pinned = rulesets.filter((ruleset) => sourceIn(ruleset) !== undefined);
  if (pinned.length === 0) {
    const detail = `${statusContext} is accepted from any source, so anyone with write access can post it.`;
    return problem(detail, fix(rulesets[0] as Ruleset));
  }
  const id = await readAppId(session.github, poster ?? workflowsLogin);
  // An App whose name is not known is at least not Actions.
  const isWrong = (ruleset: Ruleset): boolean =>
    poster === undefined ? need(survey.hasApp) && sourceIn(ruleset) === id : sourceIn(ruleset) !== id;
  const wrong = pinned.find(isWrong);
  if (wrong !== undefined) {
    const detail = `${statusContext} is accepted only from App ${sourceIn(wrong)}, and the gate posts it as ${poster ?? "your App"}, so nothing can merge.`;
    return problem(detail, fix(wrong));
  }
  if (poster === undefined) return unseen("Only one App can post the status. Pass --app NAME to see if it is yours.");
  return ok(
    poster === workflowsLogin
      ? "Only Actions can post the status. That includes a workflow on any writer's branch, which an App would rule out."
      : `Only ${poster} can post the status.`,
  );
}

function nameOf({ actor_type, actor_id }: Bypasser): string {
  const role = Object.entries(roleIds).find(([, id]) => actor_type === "RepositoryRole" && id === actor_id)?.[0];
  if (role !== undefined) return `the ${role} role`;
  if (actor_type === "OrganizationAdmin") return "the organisation's admins";
  return actor_type === "DeployKey"
    ? "deploy keys"
    : `${actor_type === "Integration" ? "App" : actor_type} ${actor_id}`;
}

export async function checkBypass(patient: Patient): Promise<Diagnosis> {
  const { session, survey } = patient;
  const rulesets = requiringRulesets(patient);
  const { poster } = survey;
  const lists: string[] = [];
  for (const ruleset of rulesets) {
    const { name, bypass_actors: actors } = ruleset;
    if (actors === undefined) return unseen(`GitHub shows who can bypass "${name}" only to those who may edit it.`);
    if (actors.length === 0) {
      const detail = `Nobody can bypass "${name}", so the killswitch or an outage would block a hotfix.`;
      return problem(detail, `${editIn(patient, ruleset)}, add the admin role to the bypass list.`);
    }
    const apps = actors.filter(({ actor_type }) => actor_type === "Integration");
    if (apps.length > 0 && poster === undefined)
      return unseen(`An App can bypass "${name}". Pass --app NAME to see if it is yours.`);
    const own = apps.length > 0 && poster !== undefined ? await readAppId(session.github, poster) : undefined;
    const broad =
      apps.find(({ actor_id }) => actor_id === own) ??
      actors.find(({ actor_type, actor_id }) => actor_type === "RepositoryRole" && actor_id === roleIds.write);
    if (broad !== undefined) {
      const who = broad.actor_type === "Integration" ? `${poster}` : nameOf(broad);
      const detail = `Agents can merge past the gate, because ${who} can bypass "${name}".`;
      return problem(detail, `${editIn(patient, ruleset)}, take ${who} off the bypass list.`);
    }
    lists.push(`"${name}" can be bypassed by ${actors.map(nameOf).join(", ")}.`);
  }
  return ok(lists.join(" "));
}
