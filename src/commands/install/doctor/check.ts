import type { Session } from "../../../evaluate/session.ts";
import type { Registered } from "../../../github/admin/administration.ts";
import type { Ruleset } from "../../../github/admin/rulesets.ts";
import type { Fact } from "../../../policy/fact.ts";
import type { Settings } from "../../../policy/settings.ts";
import type { Survey } from "../survey.ts";

export type Diagnosis =
  | { state: "ok"; detail: string }
  | { state: "note"; detail: string }
  | { state: "problem"; detail: string; fix: string }
  | { state: "unknown"; detail: string };

export interface DoctorContext {
  session: Session;
  survey: Survey;
  /** The top of the repository's clone. */
  root: Fact<string>;
  /** The rulesets that require the gate's status. */
  requiring: Fact<Ruleset[]>;
  /** Kata's workflows, as Actions knows them. */
  registered: Fact<Registered[]>;
  appName(id: number): Promise<string>;
}

/** A check that throws is unknown, for the error's reason. */
export type Check = (context: DoctorContext) => Diagnosis | Promise<Diagnosis>;

export function ok(detail: string): Diagnosis {
  return { state: "ok", detail };
}

/** A limit of a supported set-up: seen, and with nothing to put right. */
export function note(detail: string): Diagnosis {
  return { state: "note", detail };
}

export function problem(detail: string, fix: string): Diagnosis {
  return { state: "problem", detail, fix };
}

export function unseen(detail: string): Diagnosis {
  return { state: "unknown", detail };
}

export function need<T>(fact: Fact<T>): T {
  if (!fact.known) throw new Error(fact.problem);
  return fact.value;
}

export function settingsOf({ session }: DoctorContext): Settings {
  if (!session.repo.settings.known) throw new Error("This depends on the settings, which are unreadable.");
  return session.repo.settings.value;
}
