import type { OpenReader } from "../../evaluate/neighbours.ts";
import { adoptApp, type Session } from "../../evaluate/session.ts";
import { isHostedApp } from "../../github/admin/apps.ts";
import { isNotFound } from "../../github/errors.ts";
import { type Glance, readGlance } from "../../github/pulls/glance.ts";
import { valueOr } from "../../policy/fact.ts";
import { defaultSettings, readSettings, type Settings } from "../../policy/settings.ts";
import { some } from "../../report/voice.ts";
import { type Invocation, UsageError } from "../command.ts";
import { withSession } from "../connect.ts";
import { readText } from "./files.ts";

type Options = Invocation["options"];

export function countFrom({ last = "50" }: Options): number {
  if (!/^[1-9]\d{0,5}$/.test(String(last).trim()))
    throw new UsageError(`--last takes a number from 1 up, not "${last}".`);
  return Number(last);
}

export async function settingsFrom({ settings: file }: Options): Promise<Settings | undefined> {
  if (typeof file !== "string") return undefined;
  const settings = readSettings(await readText(file));
  if (!settings.known) throw new UsageError(`${file} ${settings.problem}`);
  return settings.value;
}

export function loginFrom(value: Options[string], flag: string): string | undefined {
  if (typeof value !== "string") return undefined;
  const login = value.trim().replace(/^@/, "").toLowerCase();
  if (!/^\w[\w-]*(\[bot\])?$/.test(login)) throw new UsageError(`${flag} takes a login, and "${value}" is not one.`);
  return login;
}

/** `withSession`, with the team that `--app` names. */
export function withTeam<T>(
  options: Options,
  read: OpenReader,
  use: (session: Session, open: Glance[]) => Promise<T>,
): Promise<T> {
  const app = loginFrom(options.app, "--app");
  return withSession(
    options,
    (session, open) => {
      if (app !== undefined) adoptApp(session, open, app);
      return use(session, open);
    },
    read,
  );
}

export async function findChange({ github }: Session, open: Glance[], number: number): Promise<Glance | undefined> {
  return (
    open.find((glance) => glance.number === number) ??
    readGlance(github, number).catch((error) => {
      if (isNotFound(error)) return undefined;
      throw error;
    })
  );
}

/** `authors` wrote the changes shown. Until the gate has posted a status, nothing says which App it will run as. */
export function warningsOf({ faults, warnings, app, repo }: Session, authors: string[] = []): string[] {
  const trusted = valueOr(repo.settings, defaultSettings).trustApps;
  const bots = [...new Set(authors)].filter(
    (login) => login.endsWith("[bot]") && !trusted.includes(login.toLowerCase()),
  );
  const pointer = bots.every(isHostedApp)
    ? 'To make an App part of the team, add it to "trustApps" in the settings.'
    : `Name the gate's own App with --app, and any other in "trustApps" in the settings.`;
  const guess = `No App is known to be the team, so ${some(bots)} ${bots.length > 1 ? "count" : "counts"} as untrusted. ${pointer}`;
  return [...new Set([...faults, ...warnings]), ...(app === undefined && bots.length > 0 ? [guess] : [])];
}
