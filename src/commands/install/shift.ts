import { type PlannedFile, readLocal } from "./checkout.ts";
import { packaged, packagedIn } from "./package.ts";
import { type Choices, shiftText, vendoredFiles, vendorFolder } from "./templates.ts";
import { workflowsFolder } from "./workflows.ts";

export const shiftWorkflow: string = `${workflowsFolder}/kata-shift.yml`;

/**
 * A shift runs the CLI, so that is copied too, and upgraded for as long as the workflow exists. The workflow holds the
 * project's toolchain, so it is rewritten only when `asked`.
 */
export function withShift(root: string, files: PlannedFile[], asked: boolean, choices: Choices): PlannedFile[] {
  if (!asked && readLocal(root, shiftWorkflow) === undefined) return files;
  const bundle = ["dist/cli.js", "dist/licenses.txt", ...packagedIn("dist/cli")].map((path) => [path, packaged(path)]);
  // Node would otherwise take the kind of module from the project's own package.json.
  const copied = [...bundle, ["package.json", '{ "private": true, "type": "module" }\n']];
  return [
    ...(asked ? [{ path: shiftWorkflow, text: shiftText(choices) }] : []),
    ...files.filter(({ bundled }) => !bundled),
    ...vendoredFiles(),
    ...copied.map(([path, text]) => ({ path: `${vendorFolder}/${path}`, text, bundled: true })),
  ];
}
