import picomatch from "picomatch";
import { type ActionsPolicy, listRuns, readPolicies, type WorkflowRun } from "../../../github/admin/administration.ts";
import { killswitchIsOn } from "../../../policy/killswitch.ts";
import { some } from "../../../report/voice.ts";
import { lookUp } from "../survey.ts";
import { gateStepOf, scheduleWorkflow } from "../templates.ts";
import { isKatas, type Workflow } from "../workflows.ts";
import { type Diagnosis, type DoctorContext, need, ok, problem, unseen } from "./check.ts";
import { installedDispatch } from "./installed.ts";

export function checkKillswitch({ survey }: DoctorContext): Diagnosis {
  if (!killswitchIsOn(need(survey.variables).get("KATA_KILLSWITCH") ?? "")) return ok("The killswitch is off.");
  // The repository's own value hides its organisation's, which deleting would not.
  return problem(
    "The killswitch is on, so the gate does nothing. Statuses that are already green stay green.",
    "To resume:\ngh variable set KATA_KILLSWITCH --body off",
  );
}

export function checkRunner(context: DoctorContext): Diagnosis {
  const runner = gateStepOf(installedDispatch(context))?.job["runs-on"];
  const version = runner === "ubuntu-slim" ? need(context.survey.serverVersion) : undefined;
  if (version === undefined) return ok(`The gate runs on ${JSON.stringify(runner)}.`);
  return problem(
    `GitHub Enterprise Server ${version} has no hosted runners, so a job on ubuntu-slim never starts.`,
    'Run "kata init --runner LABEL", with a label of your own runners.',
  );
}

function refusedEvents({ conditions, rules = [] }: ActionsPolicy, { path, on }: Workflow): string[] {
  const { include = [], exclude = [] } = conditions?.workflow_path ?? {};
  const listed = (patterns: string[]): boolean =>
    patterns.some((pattern) => pattern === "~ALL" || picomatch.isMatch(path, pattern, { dot: true }));
  if (listed(exclude) || (include.length > 0 && !listed(include))) return [];
  return Object.keys(on).filter((event) =>
    rules.some(({ parameters }) => parameters?.allowed_events?.includes(event) === false),
  );
}

/** A refusal that a later run of the same event has got past is history. */
function refusedRun(runs: WorkflowRun[]): WorkflowRun | undefined {
  return runs.find(
    (run) => run.conclusion === "startup_failure" && runs.find(({ event }) => event === run.event) === run,
  );
}

export async function checkActionsPolicy({ session, survey, registered }: DoctorContext): Promise<Diagnosis> {
  const { github, repo } = session;
  const page = `${repo.url}/settings/actions`;
  const [policies, runs] = await Promise.all([
    lookUp(readPolicies(github)),
    Promise.all(need(registered).map((workflow) => listRuns(github, workflow))),
  ]);
  for (const policy of policies.known ? policies.value : []) {
    for (const workflow of need(survey.workflows).valid.filter(isKatas)) {
      const events = some(refusedEvents(policy, workflow), 10);
      if (events === "") continue;
      const detail = `The Actions policy "${policy.name}" does not let ${events} start ${workflow.path}.`;
      return problem(detail, `Allow ${events} in that policy, or exclude the file from it: ${page}`);
    }
  }
  const refused = runs.map(refusedRun).find(Boolean);
  if (refused !== undefined) {
    return problem(
      `GitHub refused to start the latest run on ${refused.event}, as it does when a policy forbids an event, an actor or an action.`,
      `Read the reason at ${refused.html_url} and allow what it names at ${page}`,
    );
  }
  // The schedule's first run may be a day away.
  const started = need(registered).every(({ path }, index) => path === scheduleWorkflow || runs[index]?.length);
  if (runs.length > 0 && started) return ok("GitHub has been starting Kata's runs.");
  return unseen(`A workflow of Kata's has never run. Open a change, and if it still does not, see ${page}`);
}
