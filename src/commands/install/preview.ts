// What the gate would make of the repository as it is now, under given settings.
import { wholeRoster } from "../../evaluate/access.ts";
import { inspect } from "../../evaluate/inspect.ts";
import type { Session } from "../../evaluate/session.ts";
import type { Glance } from "../../github/pulls/glance.ts";
import { type Fact, known } from "../../policy/fact.ts";
import type { Settings } from "../../policy/settings.ts";
import { trustedHumans } from "../../policy/trust.ts";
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

/** Unknown if the ranking, a team or anyone's access is. `also` are people who matter, should GitHub's list lack them. */
export function trustedNow(session: Session, settings: Settings, also?: string[]): Promise<Fact<string[]>> {
  return lookUp(wholeRoster(session, settings, also).then((roster) => trustedHumans(settings, roster)));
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
