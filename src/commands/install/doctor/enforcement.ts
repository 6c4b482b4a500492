import { gateCheckIn, type Ruleset, roleIds } from "../../../github/admin/rulesets.ts";
import { statusContext } from "../../../policy/gates/checks.ts";
import { workflowsLogin } from "../../../policy/trust.ts";
import { some } from "../../../report/voice.ts";
import { appSteps } from "../advice.ts";
import { appIdOf, gateAppFault } from "../apps.ts";
import { otherBasesInUse, requiresGate } from "../other-bases.ts";
import { rulesetName } from "../provision.ts";
import { appVariable, isRequired, lacksRulesets } from "../survey.ts";
import { type Diagnosis, type DoctorContext, need, note, ok, problem, unseen } from "./check.ts";
import { onlyObserves } from "./installed.ts";

type Bypasser = NonNullable<Ruleset["bypass_actors"]>[number];

async function checkOtherBases({ session }: DoctorContext): Promise<Diagnosis> {
  const bases = await otherBasesInUse(session);
  const required = await Promise.all(bases.map((base) => requiresGate(session, base)));
  const names = bases.map(({ name }) => name);
  const loose = names.filter((_, index) => !required[index]);
  if (loose.length === 0) return ok(`${statusContext} is required on ${some([session.repo.defaultBranch, ...names])}.`);
  return problem(
    `Nothing requires ${statusContext} on ${some(loose)}, so the gate is advisory there: any writer can merge past it.`,
    'Run "kata init --apply" as an admin.',
  );
}

export async function checkRequired(context: DoctorContext): Promise<Diagnosis> {
  const { session, survey } = context;
  const { defaultBranch } = session.repo;
  if (onlyObserves(context)) {
    const effect = isRequired(survey)
      ? `, although ${defaultBranch} requires that status`
      : ", so any writer can merge past it";
    return note(
      `The gate only observes: it posts ${statusContext} and does nothing else${effect}. To enforce it, run "kata init --no-observe --apply" as an admin.`,
    );
  }
  if (isRequired(survey)) return checkOtherBases(context);
  const advisory = "so the gate is advisory: any writer can merge past it.";
  if (lacksRulesets(survey)) {
    return note(`This plan has no rulesets, ${advisory} A public repository or a paid plan can enforce it.`);
  }
  return problem(
    `Nothing requires ${statusContext} on ${defaultBranch}, ${advisory}`,
    'Run "kata init --apply" as an admin.',
  );
}

function needsNoRule(context: DoctorContext): boolean {
  return onlyObserves(context) && !isRequired(context.survey);
}

function requiringRulesets({ session, survey, requiring }: DoctorContext): Ruleset[] {
  if (!isRequired(survey)) throw new Error(`This depends on a rule that requires ${statusContext}, and there is none.`);
  const rulesets = need(requiring);
  if (rulesets.length > 0) return rulesets;
  throw new Error(`Classic branch protection requires the status. See ${session.repo.url}/settings/branches`);
}

function editIn({ session }: DoctorContext, { name }: Ruleset): string {
  return `In the ruleset "${name}" (${session.repo.url}/settings/rules)`;
}

export async function checkPosters(context: DoctorContext): Promise<Diagnosis> {
  const { session, survey } = context;
  const { poster, named, wired } = survey;
  const fault = named && (await gateAppFault(session, survey, named));
  if (fault) return problem(fault, "Pass the gate's own App to --app, or leave the flag out.");
  if (needsNoRule(context)) return note("The gate only observes, so no rule says who may post its status.");
  const rulesets = requiringRulesets(context);
  const sourceIn = ({ rules }: Ruleset): number | undefined => gateCheckIn(rules)?.integration_id ?? undefined;
  const fix = (ruleset: Ruleset): string =>
    ruleset.name === rulesetName
      ? `Run "kata init --apply${poster === workflowsLogin ? "" : ` --app ${poster?.replace("[bot]", "") ?? "NAME"}`}" as an admin.`
      : `${editIn(context, ruleset)}, set the source of ${statusContext} to ${poster ?? "your App"}.`;
  const pinned = rulesets.filter((ruleset) => sourceIn(ruleset) !== undefined);
  if (pinned.length === 0) {
    const detail = `${statusContext} is accepted from any source, so anyone with write access can post it.`;
    return problem(detail, fix(rulesets[0] as Ruleset));
  }
  const id = await appIdOf(session, survey, poster ?? workflowsLogin);
  // An App whose name is not known is at least not Actions.
  const isWrong = (ruleset: Ruleset): boolean =>
    poster === undefined ? need(survey.hasApp) && sourceIn(ruleset) === id : sourceIn(ruleset) !== id;
  const wrong = pinned.find(isWrong);
  if (wrong !== undefined) {
    const source = await context.appName(sourceIn(wrong) as number);
    const detail = `${statusContext} is accepted only from ${source}, and the gate posts it as ${poster ?? "your App"}, so nothing can merge.`;
    if (poster !== workflowsLogin) return problem(detail, fix(wrong));
    const loosen =
      wrong.name === rulesetName ? 'Run "kata init --apply --app github-actions" as an admin.' : fix(wrong);
    return problem(detail, `${appSteps}. Or, to do without an App: ${loosen}`);
  }
  if (named !== undefined && named !== poster) {
    return problem(`${appVariable} is not set, so the gate acts as ${poster}, not as ${named}.`, `${appSteps}.`);
  }
  if (named !== undefined && named !== workflowsLogin && !wired.known) {
    return unseen(
      `Only ${named} can post the status, which takes ${appVariable}, and that was not seen. ${wired.problem}`,
    );
  }
  if (poster === undefined) return unseen("Only one App can post the status. Pass --app NAME to see if it is yours.");
  return ok(
    poster === workflowsLogin
      ? "Only Actions can post the status. That includes a workflow on any writer's branch, which an App would rule out."
      : `Only ${poster} can post the status.`,
  );
}

async function nameOf({ appName }: DoctorContext, { actor_type, actor_id }: Bypasser): Promise<string> {
  const role = Object.entries(roleIds).find(([, id]) => actor_type === "RepositoryRole" && id === actor_id)?.[0];
  if (role !== undefined) return `the ${role} role`;
  if (actor_type === "OrganizationAdmin") return "the organisation's admins";
  if (actor_type === "Integration" && actor_id) return appName(actor_id);
  return actor_type === "DeployKey" ? "deploy keys" : `${actor_type} ${actor_id}`;
}

export async function checkBypass(context: DoctorContext): Promise<Diagnosis> {
  const { session, survey } = context;
  if (needsNoRule(context)) return note("The gate only observes, so there is no rule to bypass.");
  const rulesets = requiringRulesets(context);
  const { poster } = survey;
  const lists: string[] = [];
  for (const ruleset of rulesets) {
    const { name, bypass_actors: actors } = ruleset;
    if (actors === undefined) return unseen(`GitHub shows who can bypass "${name}" only to those who may edit it.`);
    if (actors.length === 0) {
      const detail = `Nobody can bypass "${name}", so the killswitch or an outage would block a hotfix.`;
      return problem(detail, `${editIn(context, ruleset)}, add the admin role to the bypass list.`);
    }
    const apps = actors.filter(({ actor_type }) => actor_type === "Integration");
    if (apps.length > 0 && poster === undefined)
      return unseen(`An App can bypass "${name}". Pass --app NAME to see if it is yours.`);
    const own = apps.length > 0 && poster !== undefined ? await appIdOf(session, survey, poster) : undefined;
    const broad =
      apps.find(({ actor_id }) => actor_id === own) ??
      actors.find(({ actor_type, actor_id }) => actor_type === "RepositoryRole" && actor_id === roleIds.write);
    if (broad !== undefined) {
      const who = broad.actor_type === "Integration" ? `${poster}` : await nameOf(context, broad);
      const detail = `Agents can merge past the gate, because ${who} can bypass "${name}".`;
      return problem(detail, `${editIn(context, ruleset)}, take ${who} off the bypass list.`);
    }
    const who = await Promise.all(actors.map((actor) => nameOf(context, actor)));
    lists.push(`"${name}" can be bypassed by ${who.join(", ")}.`);
  }
  return ok(lists.join(" "));
}
