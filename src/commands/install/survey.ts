// What `kata init` and `kata doctor` look up. A look-up that fails is an unknown fact and stops nothing else.
import type { Session } from "../../evaluate/session.ts";
import { type Profile, readProfile, readVariables } from "../../github/admin/administration.ts";
import { listRulesets, type Ruleset } from "../../github/admin/rulesets.ts";
import { messageOf } from "../../github/errors.ts";
import { readFolder } from "../../github/folders.ts";
import { type Fact, known, unknown, valueOr } from "../../policy/fact.ts";
import { workflowsLogin } from "../../policy/trust.ts";
import { dispatchAmong } from "./plan.ts";
import { gateStepOf } from "./templates.ts";
import { parseWorkflows, type Workflows, workflowsFolder } from "./workflows.ts";

export const appVariable: string = "KATA_APP_CLIENT_ID";

export interface Survey {
  profile: Fact<Profile>;
  variables: Fact<Map<string, string>>;
  rulesets: Fact<Ruleset[] | "no-plan">;
  /** On the default branch. */
  workflows: Fact<Workflows>;
  /** Whether the dispatch workflow is set up to act as an App. */
  hasApp: Fact<boolean>;
  /** The login that the gate acts under. Absent if there may be an App and its name is not known. */
  poster?: string;
  /** The App that the maintainer says the gate acts as, or `workflowsLogin` for none. */
  named?: string;
  /** Whether the workflow gets an App's client ID, whatever the maintainer says. */
  wired: Fact<boolean>;
}

export function lookUp<T>(reading: Promise<T>): Promise<Fact<T>> {
  return reading.then(known, (error) => unknown(messageOf(error)));
}

/** `named` is the App that the maintainer says the gate acts as. */
export async function surveyOf(session: Session, named?: string): Promise<Survey> {
  const { github, repo } = session;
  const reading = readProfile(github);
  const [profile, variables, rulesets, workflows] = await Promise.all([
    lookUp(reading),
    lookUp(reading.then((found) => readVariables(github, found))),
    lookUp(listRulesets(github)),
    lookUp(readFolder(github, repo.tip, workflowsFolder, { texts: true }).then(parseWorkflows)),
  ]);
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
  return { profile, variables, rulesets, workflows, hasApp, poster, named, wired };
}

/** A variable that is out of sight may name an App. */
export function mayHaveApp({ hasApp, wired }: Survey): boolean {
  return valueOr(hasApp, true) || valueOr(wired, true);
}

export function lacksRulesets({ rulesets }: Survey): boolean {
  return rulesets.known && rulesets.value === "no-plan";
}
