// Decides the settings: flags first, then the file's own keys, then answers and proposals.

import { allowlistFault } from "../../commands/install/allowlist.ts";
import { describeHabits, type Habits, habitsOf } from "../../commands/install/habits.ts";
import { detectLayout } from "../../commands/install/layout.ts";
import { dispatchAmong } from "../../commands/install/plan.ts";
import { trustedNow } from "../../commands/install/preview.ts";
import { proposeAllowlist, proposeChecks, proposeRecordBranch } from "../../commands/install/proposal.ts";
import { keysIn, withSettings } from "../../commands/install/settings-file.ts";
import { type Suggestion, statesTrust, suggestionsFrom, withWriters } from "../../commands/install/suggestions.ts";
import { isRequired, lacksRulesets, lookUp, type Survey } from "../../commands/install/survey.ts";
import { gateStepOf } from "../../commands/install/templates.ts";
import type { Workflow } from "../../commands/install/workflows.ts";
import type { Session } from "../../evaluate/session.ts";
import { isGateCheck } from "../../github/admin/rulesets.ts";
import type { Glance } from "../../github/pulls/glance.ts";
import { readRecent } from "../../github/pulls/recent.ts";
import { valueOr } from "../../policy/fact.ts";
import { statusContext } from "../../policy/gates/checks.ts";
import { readSettings, type Settings, settingsPath } from "../../policy/settings.ts";
import { settingKeys } from "../../policy/settings-keys.ts";
import { isTeam } from "../../policy/trust.ts";
import { UsageError } from "../command.ts";
import { agentsWording, type Flags, loginsWording, splitList } from "./flags.ts";
import type { Asker } from "./prompts.ts";

export interface Online {
  session: Session;
  open: Glance[];
  survey: Survey;
}

export interface Interview {
  flags: Flags;
  ask: Asker;
  workflows: Workflow[];
  /** The files of the working tree. */
  paths: string[];
  online?: Online;
  /** The gate is already in force, so only a flag changes its settings, but for an unstated `selfApproval`. */
  installed: boolean;
  hasApp: boolean;
  /** Collects what could not be looked up. */
  gaps: string[];
  /** Shows what the history says, ahead of the questions. */
  tell(findings: string[]): void;
}

export interface Decided {
  text: string | undefined;
  settings: Settings;
  sharedCredentials?: boolean;
  /** Looked up for a first install. */
  habits?: Habits;
  /** What nobody was there to agree to. */
  proposed: Suggestion[];
}

function settingsIn(text: string | undefined): Settings {
  const settings = readSettings(text ?? "{}");
  if (!settings.known) throw new UsageError(`${settingsPath} is unreadable: ${settings.problem}`);
  return settings.value;
}

async function studyHabits({ online, gaps, tell }: Interview, settings: Settings): Promise<Habits | undefined> {
  if (online === undefined) return undefined;
  const recent = await lookUp(readRecent(online.session.github));
  if (!recent.known) gaps.push(`Who has been opening changes, and into which branches. ${recent.problem}`);
  const habits = habitsOf(online.session, valueOr(recent, []), settings);
  tell(describeHabits(habits));
  return habits;
}

async function agentLogins({ ask }: Interview, machines: string[]): Promise<string[]> {
  const { schema } = settingKeys.agentLogins;
  const answer = await ask.line(
    "Which user accounts are agents?",
    "Their changes are agents' changes, and their approvals never count. Enter takes the proposal, Tab edits it and Backspace clears it.",
    machines.join(", "),
    async (typed) => schema.safeParse(splitList(typed)).success || `Use ${agentsWording}.`,
  );
  return schema.parse(splitList(answer));
}

/** Without the list, a machine among the writers would go unnoticed. */
function listsWriters({ online }: Interview): boolean {
  return online !== undefined && proposeAllowlist(online.session).known;
}

function trustsWriters({ ask }: Interview): Promise<boolean> {
  return ask.yesNo(
    "Trust everyone who has write access?",
    "An untrusted person's change needs an approval. With a list of names, that would hold up whoever joins later.",
    true,
  );
}

async function allowlist({ ask, online, gaps }: Interview, agents: string[]): Promise<Partial<Settings>> {
  const writers = online && proposeAllowlist(online.session);
  if (writers?.known === false) gaps.push(`Who has write access. ${writers.problem}`);
  const { schema } = settingKeys.trustAllowlist;
  async function check(typed: string): Promise<true | string> {
    const logins = schema.safeParse(splitList(typed)).data;
    if (logins === undefined) return `Use ${loginsWording}.`;
    return valueOr(online && (await lookUp(allowlistFault(online.session, logins))), undefined) ?? true;
  }
  const answer = await ask.line(
    "Who may approve changes?",
    "Name people or teams, as @org/team, and leave out any account that an agent uses. Enter takes the proposal, Tab edits it and Backspace clears it. With no names, Kata trusts the top contributors who can write, and a long history makes that ranking stale.",
    valueOr(writers, [])
      .filter((login) => !agents.includes(login))
      .join(", "),
    check,
  );
  const trustAllowlist = schema.parse(splitList(answer));
  return trustAllowlist.length > 0 ? { trustSource: "allowlist", trustAllowlist } : {};
}

/** A team that cannot be read is taken to have several members. */
async function trustsSeveral({ online }: Interview, settings: Settings, least = 2): Promise<boolean> {
  const trusted = online && (await trustedNow(online.session, settings));
  if (trusted?.known) return new Set(trusted.value).size >= least;
  const named = settings.trustSource === "allowlist" ? settings.trustAllowlist : [];
  return settings.trustSource === "writers" || named.some(isTeam) || new Set(named).size >= least;
}

/** Without self-approval it takes three people, since whoever directed the agent does not count. */
async function wantsTwo(interview: Interview, settings: Settings): Promise<boolean> {
  const { ask } = interview;
  if (!ask.interactive || settings.humanApproval !== "agents") return false;
  if (!(await trustsSeveral(interview, settings, settings.selfApproval ? 2 : 3))) return false;
  return ask.yesNo("Must two people approve an agent's change?", "Otherwise one is enough.", false);
}

/** Turning self-approval off for a lone maintainer would leave nobody who can approve their changes. */
async function selfApproval(interview: Interview, settings: Settings): Promise<boolean> {
  const several = await trustsSeveral(interview, settings);
  const alone = several ? "" : " With one trusted human, nobody could then approve that person's changes.";
  return interview.ask.yesNo(
    "May authors approve their own changes?",
    `Without self-approval, whoever wrote or pushed to a change needs another trusted human to approve it.${alone}`,
    !several,
  );
}

/** Only an admin at a terminal is asked, so a script changes nothing on GitHub without `--apply`. */
export async function wantsRuleset({ ask, online }: Interview, breaks?: string): Promise<boolean> {
  if (!ask.interactive || online === undefined) return false;
  const { session, survey } = online;
  if (isRequired(survey) || lacksRulesets(survey)) return false;
  if (valueOr(await lookUp(session.access(session.repo.viewer)), "none") !== "admin") return false;
  return ask.yesNo(
    `Create the ruleset that requires ${statusContext}?`,
    `Without it, any writer can merge past the gate. With it, only admins can, or can push straight to ${session.repo.defaultBranch}. The labels and STATUS.md are created too.${breaks ? ` ${breaks}` : ""}`,
    breaks === undefined,
  );
}

async function proposals({ online, workflows, gaps }: Interview, keys: string[]): Promise<Partial<Settings>> {
  if (online === undefined) return {};
  const { session, open, survey } = online;
  // After a first "kata init --apply", the rules that name checks may be Kata's own.
  const isFirst = gateStepOf(dispatchAmong(workflows)) === undefined;
  const rulesNameChecks = survey.enforced.some(({ name }) => !isGateCheck(name));
  const [checks, recordBranch] = await Promise.all([
    keys.includes("requiredChecks") || rulesNameChecks ? undefined : lookUp(proposeChecks(session, open, workflows)),
    keys.includes("recordBranch") ? undefined : proposeRecordBranch(session, survey),
  ]);
  if (checks?.known === false) gaps.push(`The checks of recent changes. ${checks.problem}`);
  return {
    checks: isFirst && rulesNameChecks && !keys.includes("checks") ? "required" : undefined,
    requiredChecks: checks?.known && checks.value.length > 0 ? checks.value : undefined,
    recordBranch,
  };
}

export async function decideSettings(before: string | undefined, interview: Interview): Promise<Decided> {
  const { flags, ask, installed, hasApp } = interview;
  const present = Object.entries(settingsIn(before)).filter(([key]) => keysIn(before).includes(key));
  const same = (key: string, value: unknown): boolean => present.some(([k, v]) => k === key && `${v}` === `${value}`);
  const changed = Object.entries(flags.settings).filter(([key, value]) => !same(key, value));
  let text = changed.length > 0 ? withSettings(before, Object.fromEntries(changed)) : before;
  let { sharedCredentials } = flags;
  const keys = keysIn(text);
  if (installed) {
    const isOpen = !keys.includes("selfApproval") && (await trustsSeveral(interview, settingsIn(text)));
    if (isOpen) text = withSettings(text, { selfApproval: await selfApproval(interview, settingsIn(text)) });
    return { text, settings: settingsIn(text), sharedCredentials, proposed: [] };
  }

  const { specLayout, specRoots } = settingsIn(text);
  const detected = keys.includes("specLayout") ? undefined : detectLayout(interview.paths, specRoots);
  if (detected !== specLayout) text = withSettings(text, { specLayout: detected });

  const habits = await studyHabits(interview, settingsIn(text));
  const suggestions = habits ? suggestionsFrom({ habits, stated: keys, hasApp, sharedCredentials }) : [];
  for (const { question, meaning, settings } of ask.interactive ? suggestions : []) {
    if (await ask.yesNo(question, meaning, true)) text = withSettings(text, settings);
  }
  const machines = habits?.machines ?? [];
  if (machines.length > 0 && !keys.includes("agentLogins")) {
    text = withSettings(text, { agentLogins: await agentLogins(interview, machines) });
  }
  const { humanApproval, agentLogins: agents } = settingsIn(text);
  // Where the file lists agents itself, nobody was asked about the other machines.
  const doubtful = keys.includes("agentLogins") ? machines.filter((login) => !agents.includes(login)) : [];
  const writersFit = !statesTrust(keys) && doubtful.length === 0 && listsWriters(interview);
  if (writersFit && humanApproval === "agents" && (await trustsWriters(interview))) {
    text = withSettings(text, { trustSource: "writers" });
  } else if (!statesTrust(keys)) {
    text = withSettings(text, await allowlist(interview, [...agents, ...doubtful]));
  }
  if (!keys.includes("selfApproval")) {
    sharedCredentials ??= await ask.yesNo(
      "Do agents use a person's credentials?",
      "To GitHub, an agent that runs with someone's token or gh login is that person, so it can approve whatever they can.",
      !hasApp || (habits?.assistants.length ?? 0) > 0,
    );
  }
  if (!keysIn(text).includes("humanApproval")) {
    const all = await ask.yesNo(
      "Does every change need a human's approval?",
      "Specs, designs and protected paths always need a human. Unless every change does, a trusted author's fix passes on green checks alone.",
      true,
    );
    text = withSettings(text, { humanApproval: all ? "all" : "phases" });
  }
  if (!keys.includes("selfApproval")) {
    const allowed = await selfApproval(interview, settingsIn(text));
    text = withSettings(text, { selfApproval: allowed });
  }
  if (!keys.some((key) => /^(agentA|a)pprovals$/.test(key)) && (await wantsTwo(interview, settingsIn(text)))) {
    text = withSettings(text, { agentApprovals: 2 });
  }
  text = withSettings(text, await proposals(interview, keys));
  const proposed = ask.interactive ? [] : suggestions.map((each) => (writersFit ? withWriters(each) : each));
  return { text, settings: settingsIn(text), sharedCredentials, habits, proposed };
}
