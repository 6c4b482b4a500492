import pLimit from "p-limit";
import { evaluateOne } from "../../evaluate/evaluate.ts";
import type { Evaluation } from "../../evaluate/evaluation.ts";
import type { Session } from "../../evaluate/session.ts";
import { GitHubError, isNotFound, messageOf } from "../../github/errors.ts";
import { readGlance } from "../../github/pulls/glance.ts";
import { type Fact, known, unknown } from "../../policy/fact.ts";
import { affordableChanges } from "./quota.ts";

export interface Pace {
  /** Sit out a spent quota instead of stopping. */
  wait: boolean;
  progress(done: number, total: number): void;
}

export interface Walk<T> {
  /** In the order asked for, less those that the rate limit left unread. */
  read: { number: number; result: Fact<T>; absent?: boolean }[];
  unread: number;
}

/** GitHub's secondary limits punish a wide burst. */
const width = 4;
const quotaWindowMs = 61 * 60_000;

function isRateLimit(error: unknown): boolean {
  return error instanceof GitHubError && error.kind === "rate-limit";
}

/** Reads many changes within the token's rate limits. One that a limit cut short is left out, not reported wrong. */
export async function walkChanges<T>(
  session: Session,
  numbers: number[],
  { wait, progress }: Pace,
  use: (evaluation: Evaluation) => Promise<T>,
): Promise<Walk<T>> {
  const { github } = session;
  if (wait) github.connection.patienceMs = quotaWindowMs;
  let limited = false;
  let done = 0;

  async function readOne(number: number): Promise<Walk<T>["read"]> {
    limited ||= !wait && affordableChanges(github) < 1;
    if (limited) return [];
    try {
      const glance = await readGlance(github, number);
      const evaluation = await evaluateOne(session, glance);
      const value = await use(evaluation);
      // An evaluation keeps only the words of a failure. Once a limit has been met, every request fails with it at once.
      if (evaluation.partlyRead) await readGlance(github, number);
      return [{ number, result: known(value) }];
    } catch (error) {
      limited ||= isRateLimit(error);
      return isRateLimit(error) ? [] : [{ number, result: unknown(messageOf(error)), absent: isNotFound(error) }];
    } finally {
      done += 1;
      progress(done, numbers.length);
    }
  }

  progress(0, numbers.length);
  const read = (await pLimit(width).map(numbers, readOne)).flat();
  return { read, unread: numbers.length - read.length };
}
