// Fills in templates/*.yml by exact replacement, which keeps their comments and layout.
import { parse } from "yaml";
import { dispatchWorkflow } from "../../github/branch.ts";
import type { PlannedFile } from "./checkout.ts";
import { packaged, packagedIn } from "./package.ts";
import { type Job, literalPattern, type Step, type Workflow, workflowsFolder } from "./workflows.ts";

export const signalWorkflow: string = `${workflowsFolder}/kata-signal.yml`;
export const signalName: string = "Kata signal";
export const vendorFolder: string = ".github/actions/kata";
export const vendoredAction: string = `./${vendorFolder}`;
export const schedules: Record<"hourly" | "daily", string> = { hourly: "17 * * * *", daily: "17 5 * * *" };

/** What a maintainer may have changed in the dispatch workflow, which an upgrade keeps. */
export interface Choices {
  /** `OWNER/REPO@REF`, or `vendoredAction`. */
  action: string;
  cron: string;
  /** Patterns for `workflow_run`. */
  wakers: string[];
  runner?: unknown;
  environment?: unknown;
  mergesWorkflows?: boolean;
  /** The action's inputs besides the token and the killswitch. */
  inputs?: Record<string, unknown>;
}

export function gateStepOf(workflow: Workflow | undefined): { job: Job; step: Step } | undefined {
  const isGate = ({ id, uses = "" }: Step): boolean =>
    uses === vendoredAction || /\/kata-gates@/.test(uses) || (id === "kata" && uses !== "");
  return workflow?.jobs.flatMap((job) => (job.steps ?? []).filter(isGate).map((step) => ({ job, step })))[0];
}

export function choicesIn(workflow: Workflow | undefined): Choices | undefined {
  const gate = gateStepOf(workflow);
  if (workflow === undefined || gate === undefined) return undefined;
  const { token: _token, killswitch: _killswitch, ...inputs } = gate.step.with ?? {};
  return {
    action: gate.step.uses ?? vendoredAction,
    cron: workflow.cron ?? schedules.daily,
    wakers: workflow.on.workflow_run?.workflows ?? [],
    runner: gate.job["runs-on"],
    environment: gate.job.environment,
    mergesWorkflows: gate.job.steps?.some((step) => step.with?.["permission-workflows"] === "write"),
    inputs,
  };
}

/** JSON is YAML, and quotes whatever a name holds. */
function quoted(value: unknown): string {
  return Array.isArray(value) ? `[${value.map(quoted).join(", ")}]` : JSON.stringify(value);
}

/** As a person would type it: without quotes, unless YAML would then read something else. */
function bare(value: unknown): string {
  return typeof value === "string" && /^[a-z][\w.-]*$/i.test(value) && parse(value) === value ? value : quoted(value);
}

function fill(template: string, replacements: [from: string, to: string][]): string {
  // One pass, so that a user's name is never taken for a part of the template.
  const found = replacements.map(([from, to]) => ({ at: template.indexOf(from), from, to }));
  const absent = found.find(({ at }) => at < 0);
  if (absent) throw new Error(`Kata's template lacks the line "${absent.from.trim()}". Install kata-gates again.`);
  return found
    .sort((a, b) => b.at - a.at)
    .reduce((text, { at, from, to }) => text.slice(0, at) + to + text.slice(at + from.length), template);
}

const checkoutStep = `      # The gate's own code, from the default branch and never from a change.
      - name: Check out the gate
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          ref: \${{ github.event.repository.default_branch }}
          sparse-checkout: /${vendorFolder}/
          sparse-checkout-cone-mode: false
          persist-credentials: false

`;

function usesLine(action: string): string {
  const pinned = action === vendoredAction || /@[0-9a-f]{40}$/.test(action);
  const advice = "# A tag or a branch can be moved. A commit's full SHA cannot.\n        ";
  return pinned ? `uses: ${action}` : `${advice}uses: ${action} # zizmor: ignore[unpinned-uses]`;
}

export function dispatchText(choices: Choices, defaultBranch: string): string {
  const { action, cron, wakers, runner = "ubuntu-slim", environment, mergesWorkflows, inputs = {} } = choices;
  const template = packaged("templates/kata-dispatch.yml");
  const runsOn = `runs-on: ${bare(runner)}`;
  const appStep = "      # Optional. Set the variable";
  const lastInput = `          killswitch: \${{ vars.KATA_KILLSWITCH }}\n`;
  const moreInputs = Object.entries(inputs).map(([name, value]) => `          ${name}: ${bare(value)}\n`);
  const permission = "permission-workflows: write";
  return fill(template, [
    ['workflows: ["Kata signal", "CI"]', `workflows: ${quoted([...new Set([signalName, ...wakers])])}`],
    ['branches: ["main"]', `branches: ${quoted([literalPattern(defaultBranch)])}`],
    [`- cron: "${schedules.hourly}"`, `- cron: ${quoted(cron)}`],
    ["runs-on: ubuntu-slim", environment === undefined ? runsOn : `${runsOn}\n    environment: ${bare(environment)}`],
    [appStep, action === vendoredAction ? checkoutStep + appStep : appStep],
    [`# ${permission}`, mergesWorkflows ? permission : `# ${permission}`],
    [/# A template cannot hold .*\n.*uses: .*/.exec(template)?.[0] ?? "uses: kata-gates", usesLine(action)],
    [lastInput, lastInput + moreInputs.join("")],
  ]);
}

export function workflowFiles(choices: Choices, defaultBranch: string): PlannedFile[] {
  return [
    { path: signalWorkflow, text: packaged("templates/kata-signal.yml") },
    { path: dispatchWorkflow, text: dispatchText(choices, defaultBranch) },
  ];
}

export function vendoredFiles(): PlannedFile[] {
  const files = {
    // Most projects ignore `dist`, which would leave the action's code out of the commit.
    ".gitignore": "!*\n",
    ".gitattributes": "* -text\ndist/** linguist-generated linguist-vendored\n",
    ...Object.fromEntries(
      ["action.yml", "LICENSE", ...packagedIn("dist/action")].map((path) => [path, packaged(path)]),
    ),
  };
  return Object.entries(files).map(([path, text]) => ({ path: `${vendorFolder}/${path}`, text, bundled: true }));
}
