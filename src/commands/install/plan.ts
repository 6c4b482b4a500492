// The files of an install, as a plain list.
import { isDeepStrictEqual } from "node:util";
import { dispatchWorkflow } from "../../github/branch.ts";
import { settingsPath } from "../../policy/settings.ts";
import { listLocal, type PlannedFile, readLocal } from "./checkout.ts";
import { shiftWorkflow } from "./shift.ts";
import {
  type Choices,
  choicesIn,
  signalWorkflow,
  vendoredAction,
  vendoredFiles,
  vendorFolder,
  workflowFiles,
} from "./templates.ts";
import { ciWorkflows, filterAdmits, literalPattern, parseWorkflow, type Workflow } from "./workflows.ts";

export function dispatchAmong(workflows: Workflow[]): Workflow | undefined {
  return workflows.find(({ path }) => path === dispatchWorkflow);
}

/** The CI workflows whose end would not wake the gate. */
export function unheard(workflows: Workflow[], wakers: string[], defaultBranch: string): Workflow[] {
  return ciWorkflows(workflows, defaultBranch).filter(({ name }) => !filterAdmits(wakers, name));
}

/** What was asked for, then what the present workflow says, then the defaults. */
export function choose(
  workflows: Workflow[],
  defaultBranch: string,
  { action, cron, defaultCron }: { action?: string; cron?: string; defaultCron: string },
): Choices {
  const present = choicesIn(dispatchAmong(workflows));
  const wakers = present?.wakers ?? [];
  return {
    ...present,
    action: action ?? present?.action ?? vendoredAction,
    cron: cron ?? present?.cron ?? defaultCron,
    wakers: [...wakers, ...unheard(workflows, wakers, defaultBranch).map(({ name }) => literalPattern(name))],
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
    [signalWorkflow, dispatchWorkflow, shiftWorkflow, settingsPath].map((path) => ({ path })),
  );
}
