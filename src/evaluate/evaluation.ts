import type { Branch } from "../github/branch.ts";
import { messageOf, UnreadableError } from "../github/errors.ts";
import type { Overview } from "../github/overview.ts";
import type { Detail } from "../github/pulls/detail.ts";
import type { Glance } from "../github/pulls/glance.ts";
import type { Change } from "../policy/change.ts";
import type { Subject } from "../policy/decide.ts";
import { type Fact, known, unknown } from "../policy/fact.ts";
import type { Verdict } from "../policy/verdict.ts";
import type { Session } from "./session.ts";

/** What is read of every change. */
export interface Reading {
  change: Change;
  detail: Detail;
  /** The base's tip, or for a merged change the commit that it was merged onto. */
  onto: string;
  /** The settings and specs that it is judged by. */
  branch: Branch;
}

/** One change, with the facts that were read of it and the verdict on them. */
export interface Evaluation {
  glance: Glance;
  /** The repository as it stood for this reading. */
  repo: Overview;
  /** Absent when the change could not be read, or is ignored. */
  reading?: Reading;
  subject: Subject;
  verdict: Verdict;
  /** Something could not be read, so the verdict may be harsher than the truth and must not be remembered. */
  partlyRead: boolean;
  /** It was pushed to or retargeted while it was being read. The glance is the later one. */
  moved?: boolean;
}

/** Whoever is to be marked if a request fails. */
export type Reader = Pick<Evaluation, "partlyRead">;

export function noteFailure(session: Session, error: unknown, reader?: Reader): string {
  if (reader) reader.partlyRead = true;
  if (!(error instanceof UnreadableError)) session.faults.add(messageOf(error));
  return messageOf(error);
}

/** Turns a failed request into a fact that blocks. */
export function attempt<T>(session: Session, request: Promise<T>, reader?: Reader): Promise<Fact<T>> {
  return request.then(known, (error) => unknown(noteFailure(session, error, reader)));
}
