// How a repository works today: who opens its changes, into which branches, and who owns its files.
import type { Session } from "../../evaluate/session.ts";
import type { RecentChange } from "../../github/pulls/recent.ts";
import { codingAgents, isAgentActor, isAgentCredit } from "../../policy/agents.ts";
import type { Actor, Credit } from "../../policy/change.ts";
import { readCodeowners } from "../../policy/codeowners.ts";
import { valueOr } from "../../policy/fact.ts";
import type { Settings } from "../../policy/settings.ts";
import { isDependencyBot, isTeam, workflowsLogin } from "../../policy/trust.ts";
import { counted, some } from "../../report/voice.ts";
import { proposeAllowlist } from "./proposal.ts";

/** Names, each with its number of changes. The most frequent is first. */
type Tally = { name: string; changes: number }[];

export interface Habits {
  /** How many changes were looked at. */
  sample: number;
  /** The Apps and machine users that opened changes, but for `bots`. */
  agents: Tally;
  /** Dependency bots, workflows, and unknown ones that opened a single change. */
  bots: Tally;
  /** The agents that the commits of people's changes name. */
  assistants: Tally;
  /** Writers and authors that are user accounts, are named like machines, and are not on the allowlist. */
  machines: string[];
  /** As globs. */
  releaseBranches: Tally;
  codeowners?: { path: string; teams: string[] };
}

const machineName = /(^|[-_])(bot|robot|agent|automation)\d*($|[-_])/i;

function tally(names: string[]): Tally {
  return [...new Set(names)]
    .map((name) => ({ name, changes: names.filter((other) => other === name).length }))
    .sort((a, b) => b.changes - a.changes || a.name.localeCompare(b.name));
}

/** `release/1.x` and `acme-3.15` stand for their series. A bare `1.x` has no prefix to widen it by. */
export function releaseGlob(branch: string): string | undefined {
  if (!/^[\w./-]+$/.test(branch)) return undefined;
  const series = /^((?:releases?|stable|maint(?:enance)?|support|lts)[/_-])\w[\w.-]*$/i.exec(branch);
  const versioned = /^([a-z][a-z_-]*[/_-])v?\d+(?:\.(?:\d+|x))+$/i.exec(branch);
  const prefix = (series ?? versioned)?.[1];
  if (prefix !== undefined) return `${prefix}*`;
  return /^(v?\d+(\.(\d+|x))+(-\w+)?|v\d+|release|stable)$/i.test(branch) ? branch : undefined;
}

/** One agent has several addresses. */
function nameOf({ login, email }: Credit): string {
  const spelled = login ?? /^\d+\+([\w[\]-]+)@users\.noreply\./.exec(email)?.[1] ?? email;
  return Object.entries(codingAgents).find(([, names]) => names.includes(spelled.toLowerCase()))?.[0] ?? spelled;
}

export function ownerTeams({ repo }: Session): string[] {
  const owners = readCodeowners(repo.codeowners?.text ?? "").rules.flatMap((rule) => rule.owners);
  return [...new Set(owners.filter(isTeam).map((team) => `@${team}`))];
}

export function habitsOf(session: Session, recent: RecentChange[], settings: Settings): Habits {
  const { codeowners, defaultBranch } = session.repo;
  const users = recent.flatMap(({ author }) => (author.kind === "user" ? author.login.toLowerCase() : []));
  const machines = [...new Set([...valueOr(proposeAllowlist(session), []), ...users])].filter(
    (login) =>
      !settings.trustAllowlist.includes(login) &&
      (machineName.test(login) || isAgentActor({ login, kind: "user" }, settings)),
  );
  const isMachine = (actor: Actor): boolean =>
    isAgentActor(actor, settings) || machines.includes(actor.login.toLowerCase());
  const openers = recent.map(({ author }) => author).filter(isMachine);
  // One change from an App that nobody knows, such as an organisation's policy bot, is no sign of how agents work here.
  const isOneOff = ({ login }: Actor): boolean =>
    !isAgentCredit({ login, email: "" }, settings) && openers.filter((other) => other.login === login).length === 1;
  const isRoutine = (actor: Actor): boolean =>
    isDependencyBot(actor) || actor.login === workflowsLogin || isOneOff(actor);
  const assistants = recent
    .filter(({ author }) => !isMachine(author))
    .flatMap(({ credits }) => [...new Set(credits.filter((credit) => isAgentCredit(credit, settings)).map(nameOf))]);
  // The base of a stacked change is another change's branch.
  const bases = recent
    .map(({ base }) => base)
    .filter((base) => base !== defaultBranch && !recent.some(({ branch }) => branch === base));
  return {
    sample: recent.length,
    agents: tally(openers.filter((actor) => !isRoutine(actor)).map(({ login }) => login)),
    bots: tally(openers.filter(isRoutine).map(({ login }) => login)),
    assistants: tally(assistants),
    machines,
    releaseBranches: tally(bases.flatMap((base) => releaseGlob(base) ?? [])),
    codeowners: codeowners && { path: codeowners.path, teams: ownerTeams(session) },
  };
}

export function describeHabits(habits: Habits): string[] {
  const { sample, agents, bots, assistants, machines, releaseBranches, codeowners } = habits;
  const listed = (names: Tally): string => some(names.map(({ name, changes }) => `${name} (${changes})`));
  const among = `Of the newest ${counted(sample, "change")}`;
  const teams = codeowners?.teams.length
    ? `, which names ${some(codeowners.teams)}. --trust and --code-owners can use teams once the gate has an App to read them`
    : "";
  const lines = [
    agents.length > 0 && `${among}, these agents opened some under their own names: ${listed(agents)}.`,
    agents.length === 0 && sample > 0 && `${among}, no agent opened one under its own name.`,
    bots.length > 0 && `Other bots opened some: ${listed(bots)}. The gate counts every bot as an agent.`,
    assistants.length > 0 &&
      `People opened changes whose commits name an agent: ${listed(assistants)}. Only that credit, which can be left out, shows the agent.`,
    machines.length > 0 && `By their names, these user accounts are machines: ${some(machines, 20)}.`,
    releaseBranches.length > 0 && `Changes also go into release branches: ${listed(releaseBranches)}.`,
    codeowners && `There is a ${codeowners.path}${teams}.`,
  ];
  return lines.filter((line) => typeof line === "string");
}
