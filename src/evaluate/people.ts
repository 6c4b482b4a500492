import type { Actor, Comment } from "../policy/change.ts";
import { known, valueOr } from "../policy/fact.ts";
import { type Standing, trustUnder } from "../policy/trust.ts";
import { rosterOf, type Session } from "./session.ts";

/** Looks up the actor's access if their standing depends on it. */
export async function standingOf(session: Session, actor: Actor): Promise<Standing> {
  const roster = rosterOf(session);
  const login = actor.login.toLowerCase();
  const access = new Map(roster.access);
  // GitHub's list of writers can leave out members of nested teams.
  const unlisted = valueOr(session.repo.settings, undefined)?.trustSource === "writers" && actor.kind === "user";
  if (trustUnder(session.repo.settings, roster)(actor) === "unknown" || (unlisted && !access.has(login)))
    access.set(login, known(await session.access(login)));
  return trustUnder(session.repo.settings, { ...roster, access })(actor);
}

export async function byTrustedHuman(session: Session, { by, id }: Comment): Promise<boolean> {
  return (await standingOf(session, by)) === "human" && !(await session.postedViaApp(id));
}
