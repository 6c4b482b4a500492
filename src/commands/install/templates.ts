// Fills in templates/*.yml by exact replacement, which keeps their comments and layout.
import { parse as parseJson } from "jsonc-parser";
import { parse } from "yaml";
import { dispatchWorkflow } from "../../github/branch.ts";
import type { Settings } from "../../policy/settings.ts";
import { pushFilterFor } from "./branch-patterns.ts";
import type { PlannedFile } from "./checkout.ts";
import { packaged, packagedIn } from "./package.ts";
import type { Triggers } from "./triggers.ts";
import { isUnowned } from "./unowned.ts";
import { type Job, literalPattern, type Step, type Workflow, workflowsFolder } from "./workflows.ts";

export const signalWorkflow: string = `${workflowsFolder}/kata-signal.yml`;
export const scheduleWorkflow: string = `${workflowsFolder}/kata-schedule.yml`;
export const gateWorkflows: string[] = [signalWorkflow, scheduleWorkflow, dispatchWorkflow];
export const vendorFolder: string = ".github/actions/kata";
export const vendoredAction: string = `./${vendorFolder}`;
export const schedules: Record<"hourly" | "daily", string> = { hourly: "17 * * * *", daily: "17 5 * * *" };

const ownWakers = ["Kata signal", "Kata schedule"];

/** What differs between one repository's workflows and another's. */
export interface Choices extends Triggers {
  /** `OWNER/REPO@REF`, or `vendoredAction`. */
  action: string;
  cron: string;
  runner?: unknown;
  environment?: unknown;
  mergesWorkflows?: boolean;
  /** The gate posts its status and does nothing else. */
  observe?: boolean;
  /** Filters for the gated branches besides the default one. */
  branches?: string[];
  /** The App's token is to read the organisation's teams, if the App may. */
  readsTeams?: boolean;
  /** The action's inputs besides the token and the killswitch. */
  inputs?: Record<string, unknown>;
}

export function gateStepOf(workflow: Workflow | undefined): { job: Job; step: Step } | undefined {
  const isGate = ({ id, uses = "" }: Step): boolean =>
    uses.endsWith(`/${vendorFolder}`) || /\/kata-gates@/i.test(uses) || (id === "kata" && uses !== "");
  return workflow?.jobs.flatMap((job) => (job.steps ?? []).filter(isGate).map((step) => ({ job, step })))[0];
}

export function workflowAt(workflows: Workflow[], path: string): Workflow | undefined {
  return workflows.find((workflow) => workflow.path === path);
}

/** An expression has no escapes and YAML folds lines, so whatever either could misread is spelled in JSON's. */
function statusFilter(contexts: string[]): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const list = contexts.map((context) => `"${context.replace(/[^\w /:.,()-]/g, escaped)}"`).join(", ");
  return `contains(fromJSON('[${list}]'), github.event.context)`;
}

function statusesIn({ on }: Workflow, job: Job): Triggers["statuses"] {
  if (on.status === undefined) return [];
  const list = /contains\(fromJSON\('(\[[^']*\])'\), github\.event\.context\)/.exec(String(job.if))?.[1];
  return list === undefined ? "all" : [parseJson(list) ?? []].flat().map(String);
}

export function choicesIn(workflows: Workflow[]): Choices | undefined {
  const workflow = workflowAt(workflows, dispatchWorkflow);
  const gate = gateStepOf(workflow);
  if (workflow === undefined || gate === undefined) return undefined;
  const { uses } = gate.step;
  const { token: _token, killswitch: _killswitch, ...inputs } = gate.step.with ?? {};
  const observe = String(inputs.command).trim().toLowerCase() === "observe";
  if (observe) delete inputs.command;
  return {
    action: uses === undefined || isUnowned(uses) ? vendoredAction : uses,
    // An older install has the cron in the dispatch workflow.
    cron: workflowAt(workflows, scheduleWorkflow)?.cron ?? workflow.cron ?? schedules.daily,
    wakers: workflow.on.workflow_run?.workflows?.filter((name) => !ownWakers.includes(name)) ?? [],
    statuses: statusesIn(workflow, gate.job),
    checkSuites: workflow.on.check_suite !== undefined,
    runner: gate.job["runs-on"],
    environment: gate.job.environment,
    mergesWorkflows: gate.job.steps?.some((step) => step.with?.["permission-workflows"] === "write"),
    observe,
    inputs,
  };
}

/** The choices that follow from the settings. */
export function choicesFor(settings: Settings): Pick<Choices, "branches" | "readsTeams"> {
  return {
    branches: settings.gatedBranches.map(pushFilterFor),
    readsTeams: settings.codeOwners || settings.trustAllowlist.some((name) => name.includes("/")),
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
  if (absent)
    throw new Error(
      `Kata's template lacks the line "${absent.from.trim()}". Install Kata again, from where you got it.`,
    );
  return found
    .sort((a, b) => b.at - a.at)
    .reduce((text, { at, from, to }) => text.slice(0, at) + to + text.slice(at + from.length), template);
}

function usesLine(action: string): string {
  const pinned = action === vendoredAction || /@[0-9a-f]{40}$/.test(action);
  const advice = "# A tag or a branch can be moved. A commit's full SHA cannot.\n        ";
  return pinned ? `uses: ${action}` : `${advice}uses: ${action} # zizmor: ignore[unpinned-uses]`;
}

function triggerLines({ wakers, statuses, checkSuites }: Triggers): [from: string, to: string][] {
  const [status, suite] = ["  status:\n", "  check_suite:\n    types: [completed]\n"];
  const anyContext = "github.event.context != 'kata/gate'";
  return [
    [`workflows: ${quoted([...ownWakers, "CI"])}`, `workflows: ${quoted([...new Set([...ownWakers, ...wakers])])}`],
    [status, statuses === "all" || statuses.length > 0 ? status : ""],
    [anyContext, statuses === "all" || statuses.length === 0 ? anyContext : statusFilter(statuses)],
    [suite, checkSuites ? suite : ""],
  ];
}

/** An observer writes nothing but statuses. */
function readOnlyLines(template: string): [from: string, to: string][] {
  const writes = template.matchAll(/^( +(?:permission-)?(?:contents|pull-requests|issues)): write.*/gm);
  return [...writes].map(([line, scope]) => [line, `${scope}: read`]);
}

const tokenStep = /^ {6}- name: .*\n {8}id: app\n(?: {8}.*\n)+/gm;

/** GitHub refuses a token that asks for more than the App has, so a step of its own asks for Members first. */
function withTeams(text: string, { readsTeams }: Choices): string {
  if (!readsTeams) return text;
  return text.replace(tokenStep, (step) => {
    const head = [
      "      - name: See whether the App may read teams",
      "        id: members",
      "        continue-on-error: true # an App without the Members permission still gets its token",
    ];
    const same = step
      .split("\n")
      .slice(2, -1)
      .filter((line) => !/^ +(# |permission-)/.test(line));
    const granted = `          permission-members: \${{ steps.members.outputs.token && 'read' || '' }}\n`;
    return [...head, ...same, "          permission-members: read", "", step + granted].join("\n");
  });
}

function dispatchText(choices: Choices): string {
  const { action, runner = "ubuntu-slim", environment, mergesWorkflows, observe } = choices;
  const inputs = { ...choices.inputs, ...(observe && { command: "observe" }) };
  const template = packaged("templates/kata-dispatch.yml");
  const runsOn = `runs-on: ${bare(runner)}`;
  const checkout = template.slice(
    template.indexOf("      # The gate's own code"),
    template.indexOf("      # Optional."),
  );
  const lastInput = `          killswitch: \${{ vars.KATA_KILLSWITCH }}\n`;
  const moreInputs = Object.entries(inputs).map(([name, value]) => `          ${name}: ${bare(value)}\n`);
  const permission = "permission-workflows: write";
  return fill(template, [
    ...triggerLines(choices),
    ...(observe ? readOnlyLines(template) : []),
    ["runs-on: ubuntu-slim", environment === undefined ? runsOn : `${runsOn}\n    environment: ${bare(environment)}`],
    [checkout, action === vendoredAction ? checkout : ""],
    [`# ${permission}`, mergesWorkflows && !observe ? permission : `# ${permission}`],
    [usesLine(vendoredAction), usesLine(action)],
    [lastInput, lastInput + moreInputs.join("")],
  ]);
}

export function workflowFiles(choices: Choices, defaultBranch: string): PlannedFile[] {
  const signal = fill(packaged("templates/kata-signal.yml"), [
    [
      'branches: ["main"]',
      `branches: ${quoted([...new Set([literalPattern(defaultBranch), ...(choices.branches ?? [])])])}`,
    ],
  ]);
  const schedule = fill(packaged("templates/kata-schedule.yml"), [
    [`- cron: "${schedules.hourly}"`, `- cron: ${quoted(choices.cron)}`],
    ["runs-on: ubuntu-slim", `runs-on: ${bare(choices.runner ?? "ubuntu-slim")}`],
  ]);
  return [
    { path: signalWorkflow, text: signal },
    { path: scheduleWorkflow, text: schedule },
    { path: dispatchWorkflow, text: withTeams(dispatchText(choices), choices) },
  ];
}

/** The job that runs an engine keeps GitHub's runner, which is thrown away afterwards. */
export function shiftText(choices: Choices): string {
  const { runner = "ubuntu-slim" } = choices;
  return withTeams(packaged("templates/kata-shift.yml"), choices).replaceAll(
    "runs-on: ubuntu-slim",
    () => `runs-on: ${bare(runner)}`,
  );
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
