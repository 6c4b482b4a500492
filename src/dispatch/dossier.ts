import { messageOf, UnreadableError } from "../github/errors.ts";
import type { Overview } from "../github/overview.ts";
import type { Detail } from "../github/pulls/detail.ts";
import type { Glance } from "../github/pulls/glance.ts";
import { type Fact, known, unknown } from "../policy/fact.ts";
import type { Verdict } from "../policy/verdict.ts";
import type { Session } from "./session.ts";

/** One change as it has been read and judged. */
export interface Dossier {
  glance: Glance;
  /** The repository as it stood for this reading. */
  repo: Overview;
  /** Absent when the change could not be read. */
  detail?: Detail;
  verdict: Verdict;
  /** For a change behind others in the merge queue: its verdict once they have landed. */
  later?: Verdict;
  /** Something could not be read, so the verdict may be harsher than the truth and must not be remembered. */
  shaky: boolean;
  /** Its approvals are not on the approvals page, for want of a wiki. */
  unlogged?: boolean;
}

export function noteFailure(session: Session, dossier: Pick<Dossier, "shaky">, error: unknown): string {
  dossier.shaky = true;
  if (!(error instanceof UnreadableError)) session.faults.add(messageOf(error));
  return messageOf(error);
}

/** Turns a failed request into a fact that blocks. */
export function attempt<T>(session: Session, dossier: Pick<Dossier, "shaky">, reading: Promise<T>): Promise<Fact<T>> {
  return reading.then(known, (error) => unknown(noteFailure(session, dossier, error)));
}
