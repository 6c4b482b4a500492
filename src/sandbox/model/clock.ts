export const second: number = 1000;
export const minute: number = 60 * second;
export const hour: number = 60 * minute;

/** GitHub's clock. It stands still between steps, and follows real time during a run. */
export class Clock {
  #time: number;
  #since = 0;
  #runs = 0;

  constructor(start: number) {
    this.#time = start;
  }

  /** Milliseconds since 1970. */
  now(): number {
    return this.#time + (this.#runs > 0 ? Math.floor(performance.now() - this.#since) : 0);
  }

  advance(milliseconds: number): void {
    this.#time += milliseconds;
  }

  async running<Result>(run: () => Promise<Result>): Promise<Result> {
    this.#count(1);
    try {
      return await run();
    } finally {
      this.#count(-1);
    }
  }

  #count(runs: number): void {
    this.#time = this.now();
    this.#since = performance.now();
    this.#runs += runs;
  }
}

/** GitHub tells time to the second. */
export function timestamp(at: number): string;
export function timestamp(at: number | undefined): string | null;
export function timestamp(at: number | undefined): string | null {
  return at === undefined ? null : `${new Date(at).toISOString().slice(0, 19)}Z`;
}
