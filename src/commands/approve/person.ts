import { isatty } from "node:tty";
import { standingOf } from "../../evaluate/people.ts";
import type { Session } from "../../evaluate/session.ts";
import { restActor } from "../../github/actors.ts";
import { type Posted, postAttributed } from "../../github/issues/posts.ts";
import type { Actor } from "../../policy/change.ts";
import type { Settings } from "../../policy/settings.ts";
import { Refusal } from "../refusal.ts";

const ownToken = 'Use your own token: run "gh auth login", with GH_TOKEN and GITHUB_TOKEN unset.';

export function atTerminal(): boolean {
  return isatty(0) && isatty(1);
}

export function tokenHolder({ repo }: Session): Actor {
  return restActor({ login: repo.viewer, type: "User" });
}

export function requirePerson(session: Session): Actor {
  const holder = tokenHolder(session);
  if (holder.kind === "user") return holder;
  throw new Refusal(`The token belongs to ${holder.login}, an App, and only a trusted human may do this. ${ownToken}`);
}

/** The defaults cannot stand in here: they might trust other people, and keep the record elsewhere. */
export function requireSettings({ repo }: Session): Settings {
  if (repo.settings.known) return repo.settings.value;
  const message = `settings unreadable: ${repo.settings.problem}`;
  if (repo.settingsDown) throw new Error(message);
  throw new Refusal(`${message} Until an admin approves a change that repairs only that file, nothing else counts.`);
}

export async function requireTrusted(session: Session): Promise<Actor> {
  const person = requirePerson(session);
  const { trustSource, trustContributorCount } = requireSettings(session);
  const standing = await standingOf(session, person);
  if (standing === "human") return person;
  if (standing === "unknown") throw new Error(`Whom to trust could not be read. ${[...session.faults].join(" ")}`);
  const who = {
    allowlist: "the people in trustAllowlist",
    writers: "the people who have write access",
    "top-contributors": `those of the top ${trustContributorCount} contributors who have write access`,
  }[trustSource];
  throw new Refusal(`${person.login} is not a trusted human here. The settings trust ${who}; ask one of them.`);
}

/** An App's user token looks like the person's own until GitHub has marked something that it posted. */
export async function postInPerson(session: Session, number: number, body: string): Promise<Posted> {
  const posted = await postAttributed(session.github, number, body);
  if (!posted.viaApp) return posted;
  throw new Refusal(
    `GitHub marks ${posted.url} as posted through an App, so it does not count and no row was written. ${ownToken}`,
  );
}
