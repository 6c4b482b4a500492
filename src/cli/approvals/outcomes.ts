import type { Delegated } from "../../commands/approve/delegate.ts";
import { Refusal } from "../../commands/refusal.ts";
import type { RowChange } from "../../commands/repair/cancel.ts";
import type { OpenReader } from "../../evaluate/neighbours.ts";
import type { Session } from "../../evaluate/session.ts";
import type { Glance } from "../../github/pulls/glance.ts";
import type { Verdict } from "../../policy/verdict.ts";
import { headline } from "../../report/headline.ts";
import { nextStep } from "../../report/next.ts";
import type { Wording } from "../../report/reasons.ts";
import { lineOf } from "../../report/summary.ts";
import { plain } from "../../report/text.ts";
import { plainVoice } from "../../report/voice.ts";
import type { Invocation, Outcome } from "../command.ts";
import { withSession } from "../connect.ts";
import { paint } from "../terminal.ts";

/** Runs a command in a session. A refusal is an answer, not a fault. */
export function answer(
  options: Invocation["options"],
  read: OpenReader,
  use: (session: Session, open: Glance[]) => Promise<Outcome>,
): Promise<Outcome> {
  return withSession(options, use, read).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    const text = `${paint("red", "Refused:")} ${plain(error.message)}`;
    return { json: { refused: error.message }, text, exitCode: 1 };
  });
}

export function wordingFor({ repo }: Session, { head }: Verdict): Wording {
  return { voice: plainVoice, head, repositoryUrl: repo.url };
}

export function verdictLines(session: Session, verdict: Verdict): string[] {
  const wording = wordingFor(session, verdict);
  const next = nextStep(verdict, wording);
  return [headline(verdict, wording), ...(next === undefined ? [] : [`Next: ${next}.`])];
}

export function settingsNotes({ repo: { settings } }: Session): string[] {
  return settings.known ? [] : [`The defaults stand in, with the settings unreadable: ${plain(settings.problem)}`];
}

export function appNotes({ app }: Session): string[] {
  const note = "The gate's App is not known yet, so its work shows as untrusted here. Set KATA_APP to its name.";
  return app === undefined ? [note] : [];
}

export function rowLine({ id, from, to }: RowChange): string {
  return from === to ? `${id}: ${to ?? "no row"}, unchanged` : `${id}: ${from ?? "no row"} -> ${to}`;
}

export function rowOutcome({ repo }: Session, change: RowChange, ...notes: string[]): Outcome {
  const evidence = change.number === undefined ? [] : [`Evidence: ${repo.url}/issues/${change.number}`];
  return { json: change, text: [rowLine(change), ...evidence, ...notes].join("\n") };
}

export function delegationOutcome(
  session: Session,
  { by, counts, url, verdict }: Delegated,
  { what, json }: { what: string; json: object },
): Outcome {
  const ignored = `This record does not count: ${by} is not the team. Use the token of the gate's App, or of one in trustApps.`;
  const lines = [
    `${url ? "Recorded" : "Already recorded"} ${what}.${url ? ` ${url}` : ""}`,
    ...settingsNotes(session),
    ...(counts ? verdictLines(session, verdict) : [paint("red", ignored)]),
  ];
  return {
    json: { ...lineOf(verdict, session.repo.url), ...json, by, counts, url },
    text: lines.join("\n"),
    exitCode: counts ? undefined : 1,
  };
}
