// What `kata init` and `kata doctor` look up. A look-up that fails is an unknown fact and stops nothing else.
import type { Session } from "../dispatch/session.ts";
import { type Profile, readProfile, readVariables } from "../github/administration.ts";
import { messageOf } from "../github/errors.ts";
import { readFolder } from "../github/files.ts";
import { listRulesets, type Ruleset } from "../github/rulesets.ts";
import { type Fact, known, unknown } from "../policy/fact.ts";
import { workflowsLogin } from "../policy/trust.ts";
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
}

export function lookUp<T>(reading: Promise<T>): Promise<Fact<T>> {
  return reading.then(known, (error) => unknown(messageOf(error)));
}

/** The App that was named, or that has been posting the gate's statuses. */
export function appOf({ app }: Session): string | undefined {
  return app === workflowsLogin ? undefined : app;
}

export async function surveyOf(session: Session): Promise<Survey> {
  const { github, repo } = session;
  const reading = readProfile(github);
  const [profile, variables, rulesets, workflows] = await Promise.all([
    lookUp(reading),
    lookUp(reading.then((found) => readVariables(github, found))),
    lookUp(listRulesets(github)),
    lookUp(readFolder(github, repo.tip, workflowsFolder, { texts: true }).then(parseWorkflows)),
  ]);
  // An App that posts statuses settles it, since an environment's variables are not among those read.
  const hasApp = appOf(session)
    ? known(true)
    : variables.known
      ? known(Boolean(variables.value.get(appVariable)))
      : variables;
  return { profile, variables, rulesets, workflows, hasApp };
}

export function lacksRulesets({ rulesets }: Survey): boolean {
  return rulesets.known && rulesets.value === "no-plan";
}
