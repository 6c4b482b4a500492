import { known } from "../policy/fact.ts";
import type { Roster } from "../policy/facts.ts";
import { rosterOf, type Session } from "./session.ts";

const mostLookUps = 100;

/**
 * The roster, with these people's access. The list of collaborators can leave out members of nested teams, so those whom
 * it lacks are asked after one by one. A team can have thousands, so past the first hundred they stay unknown.
 */
export async function rosterWith(session: Session, logins: string[]): Promise<Roster> {
  const roster = rosterOf(session);
  const access = new Map(roster.access);
  const unlisted = (): string[] => [...new Set(logins)].filter((login) => !access.has(login));
  if (roster.lacks === "pages" && unlisted().length > mostLookUps) {
    for (const [login, level] of await session.collaborators()) access.set(login, level);
  }
  const asked = unlisted().slice(0, mostLookUps);
  await Promise.all(asked.map(async (login) => access.set(login, known(await session.access(login)))));
  return { ...roster, access };
}
