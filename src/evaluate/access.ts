import { known } from "../policy/fact.ts";
import type { Roster } from "../policy/facts.ts";
import type { Settings } from "../policy/settings.ts";
import { candidates, trustedTeams } from "../policy/trust.ts";
import { rosterOf, type Session } from "./session.ts";

const mostLookUps = 100;

/**
 * The roster, with all that it takes to list the trusted humans, and to tell whether those in `also` are among them. It
 * throws if any of that cannot be read.
 */
export async function wholeRoster(session: Session, settings: Settings, also: string[] = []): Promise<Roster> {
  const { ranking, access: listed, lacks } = rosterOf(session);
  const teams = new Map(
    await Promise.all(trustedTeams(settings).map(async (name) => [name, await session.team(name)] as const)),
  );
  const writers = settings.trustSource === "writers";
  for (const fact of settings.trustSource === "top-contributors" ? [ranking] : teams.values()) {
    if (!fact.known) throw new Error(fact.problem);
  }
  const access = new Map(listed);
  const roster = { ...rosterOf(session), teams, access };
  const unlisted = (): string[] =>
    [...new Set(writers ? also : candidates(settings, roster))].filter((login) => !access.has(login));
  if (writers ? lacks : lacks === "pages" && unlisted().length > mostLookUps) {
    for (const [login, level] of await session.collaborators()) access.set(login, level);
    roster.lacks = undefined;
  }
  // The list can leave out members of nested teams. A team can have thousands, so past the first hundred they stay unknown.
  const asked = unlisted().slice(0, mostLookUps);
  await Promise.all(asked.map(async (login) => access.set(login, known(await session.access(login)))));
  return roster;
}
