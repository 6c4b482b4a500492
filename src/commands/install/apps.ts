// Which App the gate can act as, and what an App's id stands for.
import type { Session } from "../../evaluate/session.ts";
import { readAccountType, readApp } from "../../github/admin/administration.ts";
import { isHostedApp } from "../../github/admin/apps.ts";
import type { Glance } from "../../github/pulls/glance.ts";
import { valueOr } from "../../policy/fact.ts";
import { workflowsLogin } from "../../policy/trust.ts";
import { appVariable, lookUp, type Survey } from "./survey.ts";

export function hostedAppFault(login: string): string | undefined {
  if (!isHostedApp(login)) return undefined;
  return `${login} is someone else's App, and the gate can act only as one whose private key you hold. To make its changes the team's, name it in "trustApps" (kata init --trust-app).`;
}

/** An App that is private can be hidden from the token, but its bot account never is. */
export async function missingAppFault({ github }: Session, login: string): Promise<string | undefined> {
  if (valueOr(await lookUp(readAccountType(github, login)), "Bot") !== undefined) return undefined;
  return `GitHub has no App named "${login.replace(/\[bot\]$/, "")}". Use the name that ends its address, as in /apps/NAME.`;
}

/** Why the gate could not post its status as this App. A ruleset pinned to it would then block every change. */
export async function gateAppFault(session: Session, survey: Survey, login: string): Promise<string | undefined> {
  const clientId = valueOr(survey.variables, undefined)?.get(appVariable)?.trim();
  if (login === workflowsLogin) {
    return clientId ? `${appVariable} is set, so the gate acts as that App. Delete the variable first.` : undefined;
  }
  const app = await lookUp(readApp(session.github, login));
  if (!app.known) return missingAppFault(session, login);
  if (survey.namedId !== undefined && survey.namedId !== app.value.id) {
    return `The id of ${login} is ${app.value.id}. Leave out --app-id, or name the App that it belongs to.`;
  }
  if (!app.value.postsStatuses) {
    return `${login} may not write commit statuses, so the gate cannot act as it. If it is yours, grant it that permission.`;
  }
  const ids = [app.value.clientId, String(app.value.id)];
  if (!clientId || app.value.clientId === undefined || ids.includes(clientId)) return undefined;
  return `${appVariable} is not the client ID of ${login}. Name the App that it belongs to, or correct the variable.`;
}

export async function appIdOf({ github }: Session, { named, namedId }: Survey, login: string): Promise<number> {
  if (login === named && namedId !== undefined) return namedId;
  const app = await lookUp(readApp(github, login));
  if (app.known) return app.value.id;
  throw new Error(
    `The id of ${login} could not be read (${app.problem}). GitHub hides a private App: pass --app NAME --app-id ID, with the App ID from its settings page.`,
  );
}

/** GitHub has no look-up by id, so the Apps that the repository is known to deal with are tried. */
export async function appNamer(session: Session, open: Glance[], named?: string): Promise<(id: number) => string> {
  const trusted = valueOr(session.repo.settings, undefined)?.trustApps ?? [];
  const active = open.flatMap(({ author, status }) => [status?.by.login, author.login]);
  const logins = [...new Set([workflowsLogin, named, session.app, ...trusted, ...active])]
    .filter((login): login is string => login?.endsWith("[bot]") ?? false)
    .slice(0, 20);
  const apps = await Promise.all(logins.map((login) => lookUp(readApp(session.github, login))));
  return (id) => logins[apps.findIndex((app) => app.known && app.value.id === id)] ?? `the App with id ${id}`;
}
