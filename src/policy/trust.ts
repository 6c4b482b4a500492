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

/** The humans whom the settings would trust, before their write access is considered. */
export function candidates(settings: Settings, roster: Roster): string[] {
  if (settings.trustSource === "allowlist") return [...settings.trustAllowlist];
  return valueOr(roster.ranking, []).slice(0, settings.trustContributorCount);
}

function humanStanding(login: string, settings: Settings, roster: Roster): Standing {
  const listed = settings.trustSource === "allowlist";
  if (!listed && !roster.ranking.known) return "unknown";
  if (!candidates(settings, roster).includes(login)) return "untrusted";
  const access = roster.access.get(login);
  if (!access?.known) return "unknown";
  return access.value === "none" || (access.value === "triage" && !listed) ? "untrusted" : "human";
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
  return (actor) => {
    const login = actor.login.toLowerCase();
    if (actor.kind === "ghost") return "untrusted";
    if (actor.kind === "bot") {
      const own = login === roster.app && login !== workflowsLogin;
      return own || (settings.known && settings.value.trustApps.some((listed) => appNamed(listed) === login))
        ? "team"
        : "untrusted";
    }
    if (settings.known) return humanStanding(login, settings.value, roster);
    return isAdmin(actor, roster) ? "human" : "untrusted";
  };
}

export function trustedHumans(settings: Settings, roster: Roster): string[] {
  return candidates(settings, roster).filter((login) => humanStanding(login, settings, roster) === "human");
}
