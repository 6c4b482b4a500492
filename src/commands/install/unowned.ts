// An earlier template ran `kata-gates/kata-gates@v0`, from an account that is not the project's.
import { isMap, isSeq, parseDocument, visit } from "yaml";
import { type PlannedFile, readLocal } from "./checkout.ts";
import { packaged } from "./package.ts";
import type { Job, Workflow } from "./workflows.ts";

export const unownedRisk: string =
  "The account kata-gates is not this project's, and whoever registers it would get the workflow's token.";

/** The job may have checked a change out at the top of its workspace. */
const checkoutFolder = ".kata-gate";

export function isUnowned(action: unknown): boolean {
  return /^\s*kata-gates\//i.test(String(action));
}

/** The paths of the workflows that run something from that account. */
export function runningUnowned(workflows: Workflow[]): string[] {
  const runsIt = ({ steps = [] }: Job): boolean => steps.some(({ uses }) => isUnowned(uses));
  return workflows.filter(({ jobs }) => jobs.some(runsIt)).map(({ path }) => path);
}

/** The template's checkout of the default branch's copy, moved to a folder of its own. */
function checkoutStep(): object {
  const { jobs } = parseDocument(packaged("templates/kata-dispatch.yml")).toJS();
  const step = (jobs["kata-dispatch"] as Job).steps?.find(({ uses }) => uses?.startsWith("actions/checkout@"));
  return { ...step, with: { ...step?.with, path: checkoutFolder } };
}

function withAction(text: string, action: string): string {
  const document = parseDocument(text);
  const isLocal = action.startsWith("./");
  visit(document, {
    Pair(_, { key, value: steps }) {
      if (String(key) !== "steps" || !isSeq(steps)) return;
      steps.items = steps.items.flatMap((step) => {
        if (!isMap(step) || !isUnowned(step.get("uses"))) return [step];
        step.set("uses", document.createNode(isLocal ? `./${checkoutFolder}/${action.slice(2)}` : action));
        return isLocal ? [document.createNode(checkoutStep()), step] : [step];
      });
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

/** Adds the maintainer's own workflows that run it, with `action` in its place. */
export function withoutUnowned(
  root: string,
  files: PlannedFile[],
  workflows: Workflow[],
  action: string,
): PlannedFile[] {
  const others = runningUnowned(workflows).filter((path) => !files.some((file) => file.path === path));
  return [...files, ...others.map((path) => ({ path, text: withAction(readLocal(root, path) ?? "", action) }))];
}
