// The steps of a verification, each with its time and what came of it.
import type { Anonymiser } from "./anonymise.ts";

export interface Step {
  id: string;
  state: "ok" | "failed";
  seconds: number;
  /** Fit to publish: Kata's own words, or an error with the names taken out. */
  detail: string;
}

/** The install is at fault. Its message is Kata's own, and holds no name. */
export class Failure extends Error {}

export interface Progress {
  starts(doing: string): void;
  ends(step: Step): void;
}

export interface Steps {
  done: Step[];
  /** `work` returns what it saw. Says whether it went well, and never throws. */
  take(id: string, doing: string, work: () => Promise<string>): Promise<boolean>;
}

export function openSteps(progress: Progress, anonymiser: Anonymiser): Steps {
  const done: Step[] = [];
  async function take(id: string, doing: string, work: () => Promise<string>): Promise<boolean> {
    progress.starts(doing);
    const started = performance.now();
    const result = await work().then(
      (detail) => ({ state: "ok", detail }) as const,
      (error) =>
        ({ state: "failed", detail: error instanceof Failure ? error.message : anonymiser.tell(error) }) as const,
    );
    const step = { id, ...result, seconds: Math.round((performance.now() - started) / 100) / 10 };
    done.push(step);
    progress.ends(step);
    return step.state === "ok";
  }
  return { done, take };
}
