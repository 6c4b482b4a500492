// What `kata init` and `kata doctor` look up. A look-up that fails is an unknown fact and stops nothing else.
import type { Session } from "../../evaluate/session.ts";
import {
  listWorkflows,
  type Profile,
  type Registered,
  readProfile,
  readServerVersion,
  readVariables,
} from "../../github/admin/administration.ts";
import {
  isGateCheck,
  listRulesets,
  type Ruleset,
  readClassicChecks,
  readRequiredWorkflows,
} from "../../github/admin/rulesets.ts";
import { messageOf } from "../../github/errors.ts";
import { readFolder } from "../../github/folders.ts";
import { type Fact, known, unknown, valueOr } from "../../policy/fact.ts";
import type { BranchRules } from "../../policy/facts.ts";
import { workflowsLogin } from "../../policy/trust.ts";
import { dispatchAmong } from "./plan.ts";
import { gateStepOf } from "./templates.ts";
import type { Setup } from "./triggers.ts";
import { filelessAmong, parseWorkflows, type Workflows, workflowsFolder } from "./workflows.ts";

export const appVariable: string = "KATA_APP_CLIENT_ID";

export interface Survey {
  profile: Fact<Profile>;
  variables: Fact<Map<string, string>>;
  rulesets: Fact<Ruleset[] | "no-plan">;
  /** The checks that the default branch requires, also of those whom its protection does not bind. */
  enforced: BranchRules["requiredChecks"];
  classicChecks: Fact<string[]>;
  requiredWorkflows: Fact<string[]>;
  /** Every workflow that Actions knows. */
  registered: Fact<Registered[]>;
  /** The version of GitHub Enterprise Server, if that is the host. */
  serverVersion: Fact<string | undefined>;
  /** On the default branch. */
  workflows: Fact<Workflows>;
  /** Whether the dispatch workflow is set up to act as an App. */
  hasApp: Fact<boolean>;
  /** The login that the gate acts under. Absent if there may be an App and its name is not known. */
  poster?: string;
  /** The App that the maintainer says the gate acts as, or `workflowsLogin` for none. */
  named?: string;
  /** That App's id, which GitHub does not tell if the App is private. */
  namedId?: number;
  /** Whether the workflow gets an App's client ID, whatever the maintainer says. */
  wired: Fact<boolean>;
}

export function lookUp<T>(reading: Promise<T>): Promise<Fact<T>> {
  return reading.then(known, (error) => unknown(messageOf(error)));
}

/** `named` is the App that the maintainer says the gate acts as. */
export async function surveyOf(session: Session, named?: string, namedId?: number): Promise<Survey> {
  const { github, repo } = session;
  const reading = readProfile(github);
  const [profile, variables, rulesets, workflows, classicChecks, requiredWorkflows, registered, serverVersion] =
    await Promise.all([
      lookUp(reading),
      lookUp(reading.then((found) => readVariables(github, found))),
      lookUp(listRulesets(github)),
      lookUp(readFolder(github, repo.tip, workflowsFolder, { texts: true }).then(parseWorkflows)),
      lookUp(readClassicChecks(github, repo.defaultBranch)),
      lookUp(readRequiredWorkflows(github, repo.defaultBranch)),
      lookUp(listWorkflows(github)),
      lookUp(readServerVersion(github)),
    ]);
  const binding = repo.rules.requiredChecks;
  const exempt = valueOr(classicChecks, []).filter((name) => !binding.some((check) => check.name === name));
  const enforced = [...binding, ...exempt.map((name) => ({ name }))];
  const seen = session.app === workflowsLogin ? undefined : session.app;
  const dispatch = dispatchAmong(valueOr(workflows, undefined)?.valid ?? []);
  const isSet = Boolean(valueOr(variables, undefined)?.get(appVariable));
  // Any App that can write may post the status, so who did is evidence only where the variable could be out of sight.
  const hidden = !variables.known || gateStepOf(dispatch)?.job.environment !== undefined;
  const uses = named === undefined ? isSet || (hidden && seen !== undefined) : named !== workflowsLogin;
  const hasApp = named !== undefined || uses || variables.known ? known(uses) : variables;
  const poster = uses ? (named ?? seen) : hasApp.known ? workflowsLogin : undefined;
  const unseen = variables.known ? unknown("An environment's variables are not read.") : variables;
  const wired = isSet || !hidden ? known(isSet) : unseen;
  return {
    profile,
    variables,
    rulesets,
    enforced,
    classicChecks,
    requiredWorkflows,
    registered,
    serverVersion,
    workflows,
    hasApp,
    poster,
    named,
    namedId,
    wired,
  };
}

export function isRequired({ enforced }: Survey): boolean {
  return enforced.some(({ name }) => isGateCheck(name));
}

/** What GitHub adds to the files, in deciding which CI wakes the gate. */
export function setupFrom(survey: Survey): Pick<Setup, "enforced" | "fileless" | "mayHaveApp"> {
  const { enforced, registered } = survey;
  return { enforced, fileless: filelessAmong(valueOr(registered, [])), mayHaveApp: mayHaveApp(survey) };
}

/** A variable that is out of sight may name an App. */
function mayHaveApp({ hasApp, wired }: Survey): boolean {
  return valueOr(hasApp, true) || valueOr(wired, true);
}

export function lacksRulesets({ rulesets }: Survey): boolean {
  return rulesets.known && rulesets.value === "no-plan";
}
