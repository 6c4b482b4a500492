import { type Contexts, Expression, textOf } from "./expressions.ts";
import type { Concurrency } from "./workflows.ts";

export type Conclusion = "success" | "failure" | "cancelled" | "skipped";

/** Starts a job or a run, which calls `done` once, and returns a function that cancels it. */
export type Work = (done: (conclusion: Conclusion) => void) => () => void;

interface Member {
  start(): void;
  cancel(): void;
}

const longestQueue = 100;

/** In each group the first member runs, and the rest are pending. */
export class ConcurrencyGroups {
  readonly #groups = new Map<string, Member[]>();

  /** The same work, once its turn has come. */
  inTurn(written: Concurrency | undefined, contexts: Contexts, work: Work): Work {
    if (written === undefined) return work;
    const setting = typeof written === "string" || written instanceof Expression ? { group: written } : written;
    const name = textOf(setting.group, contexts).toLowerCase();
    const members = this.#groups.get(name) ?? [];
    this.#groups.set(name, members);
    return (done) => {
      const leave = (conclusion: Conclusion): void => {
        const place = members.indexOf(member);
        if (place < 0) return;
        members.splice(place, 1);
        if (place === 0) members[0]?.start();
        done(conclusion);
      };
      const member: Member = {
        start() {
          member.cancel = work(leave);
        },
        cancel: () => leave("cancelled"),
      };
      const [running, ...pending] = members;
      if (setting.queue !== "max") for (const replaced of pending) replaced.cancel();
      members.push(member);
      if (running === undefined) member.start();
      else if (textOf(setting["cancel-in-progress"], contexts) === "true") running.cancel();
      else if (members.length > longestQueue + 1) member.cancel();
      return () => member.cancel();
    };
  }
}
