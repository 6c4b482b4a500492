import { createHash } from "node:crypto";
import { posix } from "node:path";
import { dispatchWorkflow } from "../../../github/branch.ts";
import { readFolder } from "../../../github/pulls/files.ts";
import { settingsPath } from "../../../policy/settings.ts";
import { some } from "../../../report/voice.ts";
import { appSteps } from "../advice.ts";
import { editsFor, readLocal } from "../checkout.ts";
import { asSpelled, choose, dispatchAmong, installFiles, unheard } from "../plan.ts";
import {
  choicesIn,
  gateStepOf,
  schedules,
  signalWorkflow,
  vendoredAction,
  vendoredFiles,
  workflowFiles,
} from "../templates.ts";
import { ciWorkflows, localWorkflows, parseWorkflow, pushWorkflows, type Workflow } from "../workflows.ts";
import { type Diagnosis, need, ok, type Patient, problem, settingsOf, unseen } from "./check.ts";

/** Whether `kata init` has nothing left to write in the working tree. */
function isWritten(root: string, defaultBranch: string): boolean {
  const choices = choose(localWorkflows(root).valid, defaultBranch, { defaultCron: schedules.daily });
  const files = installFiles(choices, defaultBranch, readLocal(root, settingsPath));
  return editsFor(root, asSpelled(root, files)).length === 0;
}

function runInit({ session, root }: Patient): string {
  const { defaultBranch } = session.repo;
  return root.known && isWritten(root.value, defaultBranch)
    ? `The working tree has the right files. Commit them, and get them onto ${defaultBranch}.`
    : `Run "kata init", and get what it writes onto ${defaultBranch}.`;
}

function installedDispatch({ survey }: Patient): Workflow {
  const dispatch = dispatchAmong(need(survey.workflows).valid);
  if (!dispatch || !gateStepOf(dispatch)) throw new Error("This depends on the dispatch workflow, which is missing.");
  return dispatch;
}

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

async function bundleIsCurrent({ session: { github, repo } }: Patient): Promise<boolean> {
  const files = vendoredFiles();
  const folders = [...new Set(files.map(({ path }) => posix.dirname(path)))];
  const listed = await Promise.all(folders.map((folder) => readFolder(github, repo.tip, folder, { texts: false })));
  const ids = new Map(listed.flat().map(({ path, oid }) => [path, oid]));
  return files.every(({ path, text = "" }) => ids.get(path) === blobId(text));
}

export async function checkWorkflows(patient: Patient): Promise<Diagnosis> {
  const { defaultBranch } = patient.session.repo;
  const { valid } = need(patient.survey.workflows);
  const at = (path: string): Workflow | undefined => valid.find((workflow) => workflow.path === path);
  const choices = choicesIn(at(dispatchWorkflow));
  const missing = [...(at(signalWorkflow) ? [] : [signalWorkflow]), ...(choices ? [] : [dispatchWorkflow])];
  if (choices === undefined || missing.length > 0) {
    return problem(`Missing from ${defaultBranch}, or not valid: ${missing.join(", ")}.`, runInit(patient));
  }
  const stale = workflowFiles(choices, defaultBranch)
    .filter(({ path, text = "" }) => gist(parseWorkflow(path, text)) !== gist(at(path)))
    .map(({ path }) => path);
  if (choices.action === vendoredAction && !(await bundleIsCurrent(patient))) stale.push(vendoredAction.slice(2));
  if (stale.length > 0) return problem(`Not what this version of Kata writes: ${stale.join(", ")}.`, runInit(patient));

  const disabled = need(patient.registered).filter(({ state }) => state !== "active");
  if (disabled.length === 0) return ok(`Both workflows are on ${defaultBranch}, current and enabled.`);
  return problem(
    `GitHub has turned off ${disabled.map(({ path, state }) => `${path} (${state})`).join(", ")}.`,
    disabled.map(({ path }) => `gh workflow enable ${posix.basename(path)}`).join(" && "),
  );
}

export function checkWiring(patient: Patient): Diagnosis {
  const running = [installedDispatch(patient), ...need(patient.survey.workflows).valid].filter(gateStepOf);
  const isWired = (workflow: Workflow): boolean =>
    /^\s*\$\{\{\s*vars\.KATA_KILLSWITCH\s*\}\}\s*$/i.test(String(gateStepOf(workflow)?.step.with?.killswitch));
  const loose = new Set(running.filter((workflow) => !isWired(workflow)).map(({ path }) => path));
  if (loose.size === 0) return ok("The gate's step is passed KATA_KILLSWITCH.");
  return problem(
    `KATA_KILLSWITCH does not reach the gate's step in ${some([...loose])}.`,
    `Under that step's "with", write:\nkillswitch: \${{ vars.KATA_KILLSWITCH }}`,
  );
}

export function checkCi(patient: Patient): Diagnosis {
  const { defaultBranch } = patient.session.repo;
  const { valid, invalid } = need(patient.survey.workflows);
  const silent = unheard(valid, installedDispatch(patient).on.workflow_run?.workflows ?? [], defaultBranch);
  if (silent.length > 0) {
    const names = some(silent.map(({ name }) => `"${name}"`));
    return problem(`The end of ${names} does not wake the gate, so changes wait for the schedule.`, runInit(patient));
  }
  if (invalid.length > 0) return unseen(`Not valid, so the triggers are not known: ${some(invalid)}.`);
  const names = ciWorkflows(valid, defaultBranch).map(({ name }) => name);
  return ok(names.length > 0 ? `Every CI workflow wakes the gate: ${some(names)}.` : "No workflow runs on changes.");
}

export function checkPushWorkflows(patient: Patient): Diagnosis {
  const { session, survey } = patient;
  const names = pushWorkflows(need(survey.workflows).valid, session.repo.defaultBranch).map(({ name }) => name);
  if (names.length === 0) return ok(`No workflow of yours runs on a push to ${session.repo.defaultBranch}.`);
  if (settingsOf(patient).autoMerge !== true || need(survey.hasApp)) {
    return ok(`GITHUB_TOKEN does not merge here, so a merge starts ${some(names)}.`);
  }
  return problem(
    `The gate merges with GITHUB_TOKEN, so its merges do not start ${some(names)}.`,
    `Take "autoMerge" out of ${settingsPath}, or use an App: ${appSteps}.`,
  );
}
