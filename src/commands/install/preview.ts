// What the gate would make of the repository as it is now, under given settings.
import { inspect } from "../../evaluate/inspect.ts";
import { rosterOf, type Session } from "../../evaluate/session.ts";
import type { Glance } from "../../github/pulls/glance.ts";
import { type Fact, known } from "../../policy/fact.ts";
import type { Settings } from "../../policy/settings.ts";
import { candidates, trustedHumans, trustUnder } from "../../policy/trust.ts";
import type { Outcome } from "../../policy/verdict.ts";
import { headline } from "../../report/headline.ts";
import { plainVoice } from "../../report/voice.ts";
import { lookUp } from "./survey.ts";

export interface Forecast {
  number: number;
  title: string;
  verdict: Outcome;
  reason: string;
}

/** Each change costs a few requests, and a longer list would not be read. */
export const mostForecasts: number = 30;

/** Unknown if the ranking or anyone's access is. */
export async function trustedNow(session: Session, settings: Settings): Promise<Fact<string[]>> {
  const roster = rosterOf(session);
  if (settings.trustSource === "top-contributors" && !roster.ranking.known) return roster.ranking;
  const trust = trustUnder(known(settings), roster);
  const unsure = candidates(settings, roster).filter((login) => trust({ login, kind: "user" }) === "unknown");
  const asked = await Promise.all(unsure.map(async (login) => [login, await lookUp(session.access(login))] as const));
  for (const [, access] of asked) if (!access.known) return access;
  return known(trustedHumans(settings, { ...roster, access: new Map([...roster.access, ...asked]) }));
}

/** The newest open changes, judged by the session's settings. `installed` is false if the gate arrives only now. */
export function forecast(session: Session, open: Glance[], installed: boolean): Promise<Forecast[]> {
  const installedAt = known(session.github.now());
  return Promise.all(
    open.slice(-mostForecasts).map(async (glance) => {
      const { verdict } = await inspect(session, glance, {
        assumeRows: true,
        suppose: installed ? undefined : (facts) => ({ ...facts, installedAt }),
      });
      const reason = headline(verdict, { voice: plainVoice, head: verdict.head, repositoryUrl: session.repo.url });
      return { number: glance.number, title: glance.title, verdict: verdict.outcome, reason };
    }),
  );
}
