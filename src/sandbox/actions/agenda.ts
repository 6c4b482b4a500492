import type { Clock } from "../model/clock.ts";

interface Entry {
  at: number;
  act: () => unknown;
}

/** What is due on the story's clock. Entries act one at a time, and those due together in the order they were made. */
export class Agenda {
  readonly #clock: Clock;
  #entries: Entry[] = [];

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Returns a function that takes the entry back. */
  after(milliseconds: number, act: () => unknown): () => void {
    const entry = { at: this.#clock.now() + milliseconds, act };
    this.#entries.splice(this.#entries.findLastIndex(({ at }) => at <= entry.at) + 1, 0, entry);
    return () => {
      this.#entries = this.#entries.filter((other) => other !== entry);
    };
  }

  /** Moves the clock to the next entry and acts on it. False if none is due by `end`. */
  async next(end: number): Promise<boolean> {
    const [entry] = this.#entries;
    if (entry === undefined || entry.at > end) return false;
    this.#entries.shift();
    this.#clock.advance(Math.max(0, entry.at - this.#clock.now()));
    await entry.act();
    return true;
  }
}
