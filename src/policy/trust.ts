import { isAgentActor } from "./agents.ts";
import type { Actor } from "./change.ts";
import { type Fact, valueOr } from "./fact.ts";
import type { Roster } from "./facts.ts";
import type { Settings } from "./settings.ts";

export type Standing = "human" | "team" | "untrusted" | "unknown";
export type Trust = (actor: Actor) => Standing;

/** Every workflow of the repository acts under this login, so holding its token makes no team. */
export const workflowsLogin = "github-actions[bot]";

/** By default only an App merges, since a merge by `GITHUB_TOKEN` starts no `push` workflow. */
export function gateMerges({ autoMerge }: Settings, { app }: Pick<Roster, "app">): boolean {
  return autoMerge ?? app !== workflowsLogin;
}

export function isDependencyBot({ login }: Actor): boolean {
  return /^(dependabot|renovate)\[bot\]$/i.test(login);
}

export function isTeam(name: string): boolean {
  return name.includes("/");
}

/** Logins and teams, with each team that has been read replaced by its members. */
export function peopleIn(names: readonly string[], { teams }: Pick<Roster, "teams">): string[] {
  return [...new Set(names.flatMap((name) => (isTeam(name) ? valueOr(teams?.get(name), []) : [name])))];
}

/** The teams whose members the settings trust. */
export function trustedTeams({ trustSource, trustAllowlist }: Settings): string[] {
  return trustSource === "allowlist" ? trustAllowlist.filter(isTeam) : [];
}

/** The humans whom the settings would trust, before their write access is considered. */
export function candidates(settings: Settings, roster: Roster): string[] {
  const sources = {
    allowlist: () => peopleIn(settings.trustAllowlist, roster),
    writers: () => [...roster.access.keys()],
    "top-contributors": () => valueOr(roster.ranking, []).slice(0, settings.trustContributorCount),
  };
  return sources[settings.trustSource]().filter((login) => !isAgentActor({ login, kind: "user" }, settings));
}

function humanStandingUnder(settings: Settings, roster: Roster): (login: string) => Standing {
  const { trustSource } = settings;
  // Listing the writers would make every verdict rest on all of them.
  const listed = trustSource === "writers" ? undefined : new Set(candidates(settings, roster));
  const mayLackSome = !listed || trustedTeams(settings).some((team) => !roster.teams?.get(team)?.known);
  return (login) => {
    if (isAgentActor({ login, kind: "user" }, settings)) return "untrusted";
    if (trustSource === "top-contributors" && !roster.ranking.known) return "unknown";
    const isListed = listed?.has(login) ?? false;
    if (!isListed && !mayLackSome) return "untrusted";
    const access = roster.access.get(login);
    if (access === undefined) return isListed || roster.lacks ? "unknown" : "untrusted";
    if (!access.known) return "unknown";
    if (access.value === "none" || (access.value === "triage" && trustSource !== "allowlist")) return "untrusted";
    return isListed || !listed ? "human" : "unknown";
  };
}

/** Any writer can object: a person who is trusted, or who has write access today. */
export function writerUnder(trust: Trust, roster: Roster): (actor: Actor) => boolean {
  return (actor) => {
    if (actor.kind !== "user") return false;
    const access = valueOr(roster.access.get(actor.login.toLowerCase()), "none");
    return access === "write" || access === "admin" || trust(actor) === "human";
  };
}

export function isAdmin(actor: Actor, roster: Roster): boolean {
  return actor.kind === "user" && valueOr(roster.access.get(actor.login.toLowerCase()), "none") === "admin";
}

/** GitHub's pages show its coding agent as `Copilot`. */
function appNamed(login: string): string {
  return login === "copilot[bot]" ? "copilot-swe-agent[bot]" : login;
}

/** While the settings are unreadable only admins have a say, and only over the change that repairs them. */
export function trustUnder(settings: Fact<Settings>, roster: Roster): Trust {
  const humanStanding = settings.known ? humanStandingUnder(settings.value, roster) : undefined;
  return (actor) => {
    const login = actor.login.toLowerCase();
    if (actor.kind === "ghost") return "untrusted";
    if (actor.kind === "bot") {
      const own = login === roster.app && login !== workflowsLogin;
      return own || (settings.known && settings.value.trustApps.some((listed) => appNamed(listed) === login))
        ? "team"
        : "untrusted";
    }
    if (humanStanding) return humanStanding(login);
    return isAdmin(actor, roster) ? "human" : "untrusted";
  };
}

export function trustedHumans(settings: Settings, roster: Roster): string[] {
  const standing = humanStandingUnder(settings, roster);
  return candidates(settings, roster).filter((login) => standing(login) === "human");
}
