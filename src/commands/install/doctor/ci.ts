// Whether the CI that wakes the gate still fits the settings, the branch rules and the token.
import { valueOr } from "../../../policy/fact.ts";
import { some } from "../../../report/voice.ts";
import { inWords, requiredWorkflowClash } from "../neighbours.ts";
import { choicesIn } from "../templates.ts";
import { fitTriggers, missingTriggers, neededTriggers, type Setup, type Triggers, unenforced } from "../triggers.ts";
import { runsTwice } from "../workflows.ts";
import { type Diagnosis, type DoctorContext, need, note, ok, problem, settingsOf, unseen } from "./check.ts";
import { runInit, setupOnGitHub } from "./installed.ts";

function reasonToListen({ settings, enforced = [], mayHaveApp }: Setup): string {
  if (settings.checks === "all") return "Every check counts";
  const gatesOwn = unenforced(settings, enforced);
  if (gatesOwn.length > 0) return `The settings require ${some(gatesOwn)} and GitHub does not`;
  return `The gate merges${settings.autoMerge === undefined && mayHaveApp ? ", since it has an App" : ""}`;
}

function wakesNeedlessly(present: Triggers, setup: Setup): boolean {
  const { wakers, statuses, checkSuites } = fitTriggers(present.wakers, setup);
  const moreStatuses = statuses !== "all" && (present.statuses === "all" || present.statuses.length > statuses.length);
  return wakers.length < present.wakers.length || moreStatuses || (present.checkSuites && !checkSuites);
}

export function checkCi(context: DoctorContext): Diagnosis {
  const { survey } = context;
  const { valid, invalid } = need(survey.workflows);
  const present = choicesIn(valid);
  if (present === undefined) return unseen("This depends on the dispatch workflow, which is missing.");
  const setup = { ...setupOnGitHub(context), workflows: valid, settings: settingsOf(context) };
  const needed = neededTriggers(setup);

  const seen = { ...setup, mayHaveApp: valueOr(survey.hasApp, false) };
  const missing = missingTriggers(present, neededTriggers(seen));
  if (missing.length > 0) {
    const detail = `${reasonToListen(seen)}, but the end of ${some(missing)} does not wake the gate, so changes wait for the schedule.`;
    return problem(detail, runInit(context));
  }
  if (missingTriggers(present, needed).length > 0) {
    return unseen("No CI wakes the gate. That is right only if it has no App, which could not be seen.");
  }
  if (invalid.length > 0) return unseen(`Not valid, so the triggers are not known: ${some(invalid)}.`);
  if (wakesNeedlessly(present, setup)) {
    return note(`CI that the gate does not wait for wakes it, and each job is billed. ${runInit(context)}`);
  }

  const outside = needed.statuses.length > 0 ? requiredWorkflowClash(survey) : undefined;
  if (outside !== undefined) return note(inWords(outside));

  const doubled = needed.workflows.filter(runsTwice).map(({ name }) => `"${name}"`);
  if (doubled.length > 0) {
    return note(
      `A push to a change runs ${some(doubled)} twice, and each run's end wakes the gate. To halve that, give "push" the filter "branches: [${setup.defaultBranch}]".`,
    );
  }
  const names = needed.workflows.map(({ name }) => name);
  if (names.length > 0) return ok(`Every CI workflow that counts wakes the gate: ${some(names)}.`);
  return ok(setup.settings.checks === "all" ? "No workflow runs on changes." : "No CI workflow need wake the gate.");
}
