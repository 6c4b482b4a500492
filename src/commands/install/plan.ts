// The files of an install, as a plain list.
import { isDeepStrictEqual } from "node:util";
import { dispatchWorkflow } from "../../github/branch.ts";
import { settingsPath } from "../../policy/settings.ts";
import { listLocal, type PlannedFile, readLocal } from "./checkout.ts";
import { shiftWorkflow } from "./shift.ts";
import {
  type Choices,
  choicesFor,
  choicesIn,
  gateStepOf,
  gateWorkflows,
  signalWorkflow,
  vendoredAction,
  vendoredFiles,
  vendorFolder,
  workflowAt,
  workflowFiles,
} from "./templates.ts";
import { fitTriggers, type Setup } from "./triggers.ts";
import { parseWorkflow, type Workflow } from "./workflows.ts";

export function dispatchAmong(workflows: Workflow[]): Workflow | undefined {
  return workflowAt(workflows, dispatchWorkflow);
}

/** The default branch that the installed workflows name. An older install names it in the dispatch workflow. */
export function installedBranch(workflows: Workflow[]): string | undefined {
  const dispatch = dispatchAmong(workflows);
  if (gateStepOf(dispatch) === undefined) return undefined;
  const push = workflowAt(workflows, signalWorkflow)?.on.push ?? dispatch?.on.push;
  return push?.branches?.[0]?.replace(/\\(.)/g, "$1");
}

interface Wishes extends Partial<Pick<Choices, "action" | "cron" | "runner" | "observe">> {
  defaultCron: string;
  defaultRunner?: string;
}

/** What was asked for, then what the present workflows say, then the defaults. */
export function choose(setup: Setup, wishes: Wishes): Choices {
  const { action, cron, defaultCron, runner, defaultRunner, observe } = wishes;
  const present = choicesIn(setup.workflows);
  return {
    ...present,
    ...fitTriggers(present?.wakers ?? [], setup),
    ...choicesFor(setup.settings),
    observe: observe ?? present?.observe ?? false,
    action: action ?? present?.action ?? vendoredAction,
    cron: cron ?? present?.cron ?? defaultCron,
    runner: runner ?? present?.runner ?? defaultRunner,
  };
}

export function installFiles(choices: Choices, defaultBranch: string, settings: string | undefined): PlannedFile[] {
  return [
    ...workflowFiles(choices, defaultBranch),
    { path: settingsPath, text: settings },
    ...(choices.action === vendoredAction ? vendoredFiles() : []),
  ];
}

/** A workflow that already means what is planned keeps its own quotes, layout and comments. */
export function asSpelled(root: string, files: PlannedFile[]): PlannedFile[] {
  return files.map((file) => {
    const { path, text, bundled } = file;
    const planned = bundled || text === undefined ? undefined : parseWorkflow(path, text);
    const present = planned && readLocal(root, path);
    return present && isDeepStrictEqual(parseWorkflow(path, present)?.data, planned.data)
      ? { path, text: present }
      : file;
  });
}

/** Adds the removal of whatever else is in the vendored folder, such as an older version's chunks. */
export function withoutLeftovers(root: string, files: PlannedFile[]): PlannedFile[] {
  const planned = new Set(files.map(({ path }) => path));
  const leftovers = listLocal(root, vendorFolder).filter((path) => !planned.has(path));
  return [...files, ...leftovers.map((path) => ({ path, bundled: true }))];
}

export function removedFiles(root: string): PlannedFile[] {
  return withoutLeftovers(
    root,
    [...gateWorkflows, shiftWorkflow, settingsPath].map((path) => ({ path })),
  );
}
