// The install on the default branch, and the way to bring it up to date.
import { valueOr } from "../../../policy/fact.ts";
import { readSettings, settingsPath } from "../../../policy/settings.ts";
import { editsFor, readLocal } from "../checkout.ts";
import { asSpelled, choose, dispatchAmong, installFiles } from "../plan.ts";
import { setupFrom } from "../survey.ts";
import { choicesIn, gateStepOf, schedules } from "../templates.ts";
import type { Setup } from "../triggers.ts";
import { runningUnowned } from "../unowned.ts";
import { localWorkflows, type Workflow } from "../workflows.ts";
import { type DoctorContext, need } from "./check.ts";

export function setupOnGitHub({ session: { repo }, survey }: DoctorContext): Omit<Setup, "workflows" | "settings"> {
  return { defaultBranch: repo.defaultBranch, ...setupFrom(survey) };
}

/** Whether `kata init` has nothing left to write in the working tree. */
function isWritten(context: DoctorContext, root: string): boolean {
  const text = readLocal(root, settingsPath);
  const settings = readSettings(text ?? "{}");
  if (!settings.known) return false;
  const setup = { ...setupOnGitHub(context), workflows: localWorkflows(root).valid, settings: settings.value };
  const files = installFiles(choose(setup, { defaultCron: schedules.daily }), setup.defaultBranch, text);
  return editsFor(root, asSpelled(root, files)).length + runningUnowned(setup.workflows).length === 0;
}

export function runInit(context: DoctorContext): string {
  const { session, root } = context;
  const { defaultBranch } = session.repo;
  return root.known && isWritten(context, root.value)
    ? `The working tree has the right files. Commit them, and get them onto ${defaultBranch}.`
    : `Run "kata init", and get what it writes onto ${defaultBranch}.`;
}

export function onlyObserves({ survey }: DoctorContext): boolean {
  return choicesIn(valueOr(survey.workflows, undefined)?.valid ?? [])?.observe === true;
}

export function installedDispatch({ survey }: DoctorContext): Workflow {
  const dispatch = dispatchAmong(need(survey.workflows).valid);
  if (!dispatch || !gateStepOf(dispatch)) throw new Error("This depends on the dispatch workflow, which is missing.");
  return dispatch;
}
