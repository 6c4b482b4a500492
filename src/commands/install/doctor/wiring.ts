import { createHash } from "node:crypto";
import { posix } from "node:path";
import { dispatchWorkflow } from "../../../github/branch.ts";
import { readText } from "../../../github/files.ts";
import { readFolder } from "../../../github/folders.ts";
import { valueOr } from "../../../policy/fact.ts";
import { defaultSettings, settingsPath } from "../../../policy/settings.ts";
import { some } from "../../../report/voice.ts";
import { appSteps } from "../advice.ts";
import { otherBasesInUse } from "../other-bases.ts";
import {
  choicesFor,
  choicesIn,
  gateStepOf,
  gateWorkflows,
  scheduleWorkflow,
  signalWorkflow,
  vendoredAction,
  vendoredFiles,
  workflowAt,
  workflowFiles,
} from "../templates.ts";
import { runningUnowned, unownedRisk } from "../unowned.ts";
import { parseWorkflow, pushWorkflows, type Workflow } from "../workflows.ts";
import { type Diagnosis, type DoctorContext, need, ok, problem, settingsOf } from "./check.ts";
import { installedDispatch, onlyObserves, runInit } from "./installed.ts";

/** Dependabot moves the pins of other people's actions, and that leaves a workflow current. */
function gist(workflow: Workflow | undefined): string | undefined {
  return JSON.stringify(workflow?.data, (key, value) => (key === "uses" ? String(value).replace(/@.*/, "") : value));
}

function blobId(text: string): string {
  return createHash("sha1")
    .update(`blob ${Buffer.byteLength(text)}\0`)
    .update(text)
    .digest("hex");
}

async function bundleIsCurrent({ session: { github, repo } }: DoctorContext): Promise<boolean> {
  const files = vendoredFiles();
  const folders = [...new Set(files.map(({ path }) => posix.dirname(path)))];
  const listed = await Promise.all(folders.map((folder) => readFolder(github, repo.tip, folder, { texts: false })));
  const ids = new Map(listed.flat().map(({ path, oid }) => [path, oid]));
  return files.every(({ path, text = "" }) => ids.get(path) === blobId(text));
}

/** A change's events run the workflows of its own merge with its base. */
async function lackingSignal({ session }: DoctorContext): Promise<string[]> {
  const bases = await otherBasesInUse(session);
  const texts = await Promise.all(bases.map(({ tip }) => readText(session.github, tip, signalWorkflow)));
  return bases.filter((_, index) => texts[index] === undefined).map(({ name }) => name);
}

export async function checkWorkflows(context: DoctorContext): Promise<Diagnosis> {
  const { defaultBranch } = context.session.repo;
  const { valid } = need(context.survey.workflows);
  const at = (path: string): Workflow | undefined => workflowAt(valid, path);
  const unowned = runningUnowned(valid);
  if (unowned.length > 0) {
    return problem(`kata-gates/kata-gates is run by ${some(unowned, 30)}. ${unownedRisk}`, runInit(context));
  }
  const choices = choicesIn(valid);
  if (choices !== undefined && at(dispatchWorkflow)?.cron !== undefined && at(scheduleWorkflow) === undefined) {
    return problem(
      `The workflows are an older release's. They work, but bill more jobs, miss edits of the wiki, and leave a run that stops on a budget to the next event. GitHub may also turn off ${dispatchWorkflow} for its cron.`,
      runInit(context),
    );
  }
  const missing = gateWorkflows.filter((path) => !(path === dispatchWorkflow ? choices : at(path)));
  if (choices === undefined || missing.length > 0) {
    return problem(`Missing from ${defaultBranch}, or not valid: ${missing.join(", ")}.`, runInit(context));
  }
  const settings = valueOr(context.session.repo.settings, defaultSettings);
  const stale = workflowFiles({ ...choices, ...choicesFor(settings) }, defaultBranch)
    .filter(({ path, text = "" }) => gist(parseWorkflow(path, text)) !== gist(at(path)))
    .map(({ path }) => path);
  if (choices.action === vendoredAction && !(await bundleIsCurrent(context))) stale.push(vendoredAction.slice(2));
  if (stale.length > 0) return problem(`Not what this version of Kata writes: ${stale.join(", ")}.`, runInit(context));

  const mute = await lackingSignal(context);
  if (mute.length > 0) {
    return problem(
      `${signalWorkflow} is missing from ${some(mute)}, so a change into it may wake no gate, nor may a hold or a review.`,
      `Copy that file there from ${defaultBranch}.`,
    );
  }

  const disabled = need(context.registered).filter(({ state }) => state !== "active");
  if (disabled.length === 0) return ok(`The three workflows are on ${defaultBranch}, current and enabled.`);
  return problem(
    `GitHub has turned off ${disabled.map(({ path, state }) => `${path} (${state})`).join(", ")}.`,
    disabled.map(({ path }) => `gh workflow enable ${posix.basename(path)}`).join(" && "),
  );
}

export function checkWiring(context: DoctorContext): Diagnosis {
  const running = [installedDispatch(context), ...need(context.survey.workflows).valid].filter(gateStepOf);
  const isWired = (workflow: Workflow): boolean =>
    /^\s*\$\{\{\s*vars\.KATA_KILLSWITCH\s*\}\}\s*$/i.test(String(gateStepOf(workflow)?.step.with?.killswitch));
  const loose = new Set(running.filter((workflow) => !isWired(workflow)).map(({ path }) => path));
  if (loose.size === 0) return ok("The gate's step is passed KATA_KILLSWITCH.");
  return problem(
    `KATA_KILLSWITCH does not reach the gate's step in ${some([...loose])}.`,
    `Under that step's "with", write:\nkillswitch: \${{ vars.KATA_KILLSWITCH }}`,
  );
}

export function checkPushWorkflows(context: DoctorContext): Diagnosis {
  const { session, survey } = context;
  const names = pushWorkflows(need(survey.workflows).valid, session.repo.defaultBranch).map(({ name }) => name);
  if (names.length === 0) return ok(`No workflow of yours runs on a push to ${session.repo.defaultBranch}.`);
  if (settingsOf(context).autoMerge !== true || onlyObserves(context) || need(survey.hasApp)) {
    return ok(`GITHUB_TOKEN does not merge here, so a merge starts ${some(names)}.`);
  }
  return problem(
    `The gate merges with GITHUB_TOKEN, so its merges do not start ${some(names)}.`,
    `Take "autoMerge" out of ${settingsPath}, or use an App: ${appSteps}.`,
  );
}
