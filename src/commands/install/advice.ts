// What an install means, and what is left to do, in plain words.
import { type Fact, valueOr } from "../../policy/fact.ts";
import type { RecordFact } from "../../policy/facts.ts";
import { statusContext } from "../../policy/gates/checks.ts";
import { type LayoutName, layoutOf, tools } from "../../policy/layouts.ts";
import { phases } from "../../policy/rows.ts";
import type { Settings } from "../../policy/settings.ts";
import { isTeam, trustedTeams } from "../../policy/trust.ts";
import { counted, some } from "../../report/voice.ts";
import { appVariable } from "./survey.ts";
import { type Choices, schedules } from "./templates.ts";

export interface Situation {
  settings: Settings;
  choices: Choices;
  defaultBranch: string;
  /** Absent offline. */
  trusted?: Fact<string[]>;
  /** Empty if they are not known. */
  writers: string[];
  /** The teams that `CODEOWNERS` names. */
  ownerTeams: string[];
  sharedCredentials?: boolean;
  /** The names of the workflows that wake the gate and have no file. */
  fileless: string[];
  hasApp: boolean;
  /** The App was named, and its variable is not set. */
  appPending: boolean;
  /** The plan has no rulesets. */
  advisory: boolean;
  required: boolean;
  applied: boolean;
  /** Why each part of `--apply` that failed did. */
  failures: string[];
  /** Neither GitHub, a flag nor the remote said which branch is the default. */
  branchGuessed: boolean;
  record?: RecordFact;
  /** There are specs from before the gate, or from before this layout. */
  hasNewSpecs: boolean;
  /** What the files point to, where the settings name no layout. */
  otherLayout?: LayoutName;
  /** `--shift` was given. */
  shift: boolean;
  /** The paths that git has yet to commit. */
  uncommitted: string[];
  /** The gate's workflow is on the default branch. */
  installed: boolean;
}

function trustMeaning({ settings, trusted }: Situation): string {
  const named = settings.trustSource === "allowlist" ? settings.trustAllowlist : undefined;
  const people = trusted?.known ? trusted.value : named;
  const ranked =
    settings.trustSource === "writers"
      ? "all who have write access, now or later"
      : `those of the top ${settings.trustContributorCount} contributors who can write`;
  if (people === undefined) return `The trusted humans are ${ranked}. To name them, pass --trust LOGIN,LOGIN.`;
  if (people.length === 0) return "No human is trusted, so nothing can be approved. Pass --trust LOGIN,LOGIN.";
  return `Trusted humans: ${some(people, 20)}${named ? ". Take out any account that an agent uses" : ` (${ranked})`}.`;
}

const approvalMeanings: Record<Settings["humanApproval"], string> = {
  all: "Every change needs a trusted human's approval.",
  agents:
    "Every agent's change needs a trusted human's approval. A trusted person's needs one only for specs, designs and protected paths, such as workflows. An agent that uses their credentials passes as them, unless a commit names it.",
  phases: "Specs, designs and protected paths need a trusted human. A trusted author's fix needs only green checks.",
};

function rulesMeaning({ settings }: Situation): string[] {
  const { approvals, agentApprovals = approvals, codeOwners, exemptPaths, agentLogins } = settings;
  const people = (count: number): string => counted(count, "person", "people");
  const forAgents = agentApprovals === approvals ? "" : `, and ${people(agentApprovals)} for an agent's change`;
  const lines = [
    approvalMeanings[settings.humanApproval],
    Math.max(approvals, agentApprovals) > 1 && `An approval takes ${people(approvals)}${forAgents}.`,
    codeOwners && "Where an approval is needed, each path that CODEOWNERS assigns needs one from a trusted owner.",
    exemptPaths.length > 0 && `A trusted author's fix wholly inside ${some(exemptPaths)} needs only green checks.`,
    agentLogins.length > 0 && `These count as agents, and never as trusted humans: ${some(agentLogins, 20)}.`,
  ];
  return lines.filter((line) => typeof line === "string");
}

function layoutMeaning({ settings }: Situation): string[] {
  const { name, roots, files } = layoutOf(settings);
  if (name === "kata") return [];
  const meaning =
    name === "none"
      ? `There are no specs: ${tools.kata.root}/ is an ordinary folder, and no wiki is needed.`
      : `Specs are in the ${name} layout: ${phases.map((phase) => files[phase].name).join(", ")} in each folder of ${roots.join(", ")}.`;
  return [`${meaning} To change that, pass --spec-layout.`];
}

function credentialsMeaning({ settings, sharedCredentials }: Situation): string[] {
  if (!sharedCredentials) return [];
  const risk = settings.selfApproval
    ? "it can approve its own work, and the gate cannot tell"
    : "it cannot approve what it wrote or pushed, but can approve other people's changes";
  return [
    `An agent that uses a person's credentials is that person: ${risk}. With an admin's it can also bypass the ruleset. Give agents an App of their own.`,
  ];
}

const observeMeaning = `The gate only observes: it posts ${statusContext}, and never comments, merges or writes the record.`;

function appMeaning({ settings, hasApp, appPending }: Situation): string {
  if (hasApp) {
    const merging =
      settings.autoMerge === false ? "autoMerge is off, so a human presses merge" : "it merges what passes";
    return `${appPending ? `Once ${appVariable} is set, the` : "The"} gate acts as your App: that App's changes are the team's, and ${merging}.`;
  }
  const team = settings.trustApps.length > 0 ? `the team is only ${some(settings.trustApps)}` : "there is no team";
  const merging = settings.autoMerge
    ? "autoMerge is on, and a merge by GITHUB_TOKEN starts no push workflow"
    : `the gate will not merge: it turns ${statusContext} green, and a human presses merge`;
  return `Without an App, ${team}, and ${merging}.`;
}

function checksMeaning({ settings: { checks, requiredChecks }, choices: { statuses } }: Situation): string {
  if (checks === "all") {
    return requiredChecks.length > 0
      ? `Required checks: ${some(requiredChecks, 10)}.`
      : "No check is required by name. Whichever checks report must pass.";
  }
  if (statuses === "all") return 'Only the checks that "requiredChecks" or the branch rules name count.';
  return statuses.length > 0
    ? `Only the required checks count, and wake the gate: ${some(statuses, 10)}.`
    : 'Checks are left to the branch rules, so no CI wakes the gate. Run "kata init" again if you let the gate merge.';
}

export function meaningOf(situation: Situation): string[] {
  const { settings, choices, advisory, defaultBranch } = situation;
  const often = Object.entries(schedules).find(([, cron]) => cron === choices.cron)?.[0] ?? `at "${choices.cron}"`;
  return [
    trustMeaning(situation),
    ...rulesMeaning(situation),
    ...layoutMeaning(situation),
    settings.selfApproval
      ? "Authors may approve their own changes."
      : "An approval from a change's author or pusher does not count.",
    ...credentialsMeaning(situation),
    choices.observe ? observeMeaning : appMeaning(situation),
    checksMeaning(situation),
    ...situation.fileless.map((name) => `"${name}" has no workflow file, so the gate is woken by that name.`),
    `The gate ${choices.observe ? "watches" : "guards"} ${[defaultBranch, ...settings.gatedBranches].join(", ")}. It wakes on events, and ${often} as a backstop.`,
    ...(settings.recordBranch ? [`The record is kept on the branch ${settings.recordBranch}, not in a wiki.`] : []),
    ...(advisory ? ["This plan has no rulesets, so the gate is advisory: any writer can merge past it."] : []),
  ];
}

export function loneApproverWarning({ selfApproval }: Settings, humans: string[]): string | undefined {
  if (selfApproval || humans.length !== 1) return undefined;
  return `${humans[0]} is the only trusted human and selfApproval is off, so nobody can approve a change that they wrote or pushed to. Trust a second person, or run "kata init --self-approval yes".`;
}

function tooFewWarning({
  settings: { approvals, agentApprovals = approvals },
  trusted,
}: Situation): string | undefined {
  const needed = Math.max(approvals, agentApprovals);
  if (!trusted?.known || needed === 1 || trusted.value.length >= needed) return undefined;
  return `${needed} people must approve, but only ${trusted.value.length} can. Trust more people, or lower --approvals and --agent-approvals.`;
}

function teamsWarning({ settings, hasApp, ownerTeams }: Situation): string | undefined {
  const teams = new Set([
    ...trustedTeams(settings).map((team) => `@${team}`),
    ...(settings.codeOwners ? ownerTeams : []),
  ]);
  if (hasApp || teams.size === 0) return undefined;
  return `GITHUB_TOKEN cannot read ${some([...teams])}, so whatever needs their approval stays blocked. Give the gate an App with the Members permission, or name people.`;
}

function untrustedWritersWarning({ settings, trusted, writers }: Situation): string | undefined {
  if (settings.humanApproval !== "agents" || !trusted?.known) return undefined;
  const left = writers.filter((login) => !trusted.value.includes(login) && !settings.agentLogins.includes(login));
  if (left.length === 0) return undefined;
  return `${some(left)} can write but ${left.length > 1 ? "are" : "is"} not trusted, so their changes need an approval too. To trust every writer, run "kata init --trust-source writers".`;
}

export function warningsOf(situation: Situation): string[] {
  const { settings, trusted, branchGuessed, defaultBranch, otherLayout = settings.specLayout } = situation;
  const named =
    settings.trustSource === "allowlist" && !settings.trustAllowlist.some(isTeam) ? settings.trustAllowlist : [];
  const warnings = [
    branchGuessed &&
      `It is only a guess that ${defaultBranch} is the default branch. If it is not, run "kata init --default-branch NAME".`,
    loneApproverWarning(settings, valueOr(trusted, named)),
    situation.choices.observe &&
      situation.required &&
      `The branch rules require ${statusContext}, so it still holds changes, and no comment will say why. Take it out of the rules, or run "kata init --no-observe".`,
    otherLayout !== settings.specLayout &&
      `The files here suggest another layout of specs. To take it, run "kata init --spec-layout ${otherLayout}".`,
    tooFewWarning(situation),
    teamsWarning(situation),
    untrustedWritersWarning(situation),
  ];
  return warnings.filter((warning) => typeof warning === "string");
}

export const appSteps: string = `Set the Actions variable ${appVariable} and the secret KATA_APP_PRIVATE_KEY`;

const shiftSteps: string[] = [
  'Recruit the team with "kata team add NAME". Add staff-engineer, whose panel can approve plans.',
  "Set the secret ANTHROPIC_API_KEY or CODEX_API_KEY. Give that key a spending limit: an engine can read it.",
];

export function stepsLeft(situation: Situation): string[] {
  const { uncommitted, installed, required, applied, advisory, record, failures, defaultBranch, shift } = situation;
  const route = installed
    ? "open a pull request, which a trusted human must approve"
    : `push them to ${defaultBranch} or, if it is protected, merge them by a pull request${required ? `. Do either as an admin and bypass ${statusContext}, which nothing posts yet` : ""}`;
  const files = [
    uncommitted.length > 0 && `Commit the files and ${route}:\ngit add ${uncommitted.join(" ")}`,
    uncommitted.length === 0 && !installed && situation.trusted && `The files are committed. Now ${route}.`,
    situation.appPending && `${appSteps}, or the gate cannot act as your App.`,
  ];
  const needsRecord = situation.settings.specLayout !== "none" || record?.kind !== "missing";
  const observing = ['When its statuses look right, run "kata init --no-observe --apply" to enforce them.'];
  const enforcing = [
    record !== undefined && record.kind !== "rows" && needsRecord && record.problem,
    ...failures.map((failure) => `${failure.replace(/\.?$/, ".")} Then run "kata init --apply" again.`),
    !applied &&
      failures.length === 0 &&
      !required &&
      `Run "kata init --apply" to create the labels${advisory ? " and STATUS.md" : `, STATUS.md and a ruleset. Until then nothing enforces ${statusContext}`}.`,
    situation.hasNewSpecs &&
      `Once the settings are on ${defaultBranch}, run "kata approve --existing". It lists the specs that are there already, and asks whether to accept them.`,
    !situation.hasApp &&
      (shift || !installed) &&
      `${shift ? "Shifts need a GitHub App, which also lets the gate merge, so make one" : "Optional: to let the gate merge, make a GitHub App"}. ${appSteps}, then run "kata init --apply --app NAME".`,
  ];
  const steps = [
    ...files,
    ...(situation.choices.observe ? observing : enforcing),
    ...(shift ? shiftSteps : []),
    'Run "kata doctor" to check the install.',
  ];
  return steps.filter((step) => typeof step === "string");
}
