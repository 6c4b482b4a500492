// Makes a child process wait on the story's clock, which stands still while the process works.
import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import type { Timed } from "../actions/jobs.ts";
import { type Exit, type Launch, runChild } from "./child.ts";

export const PRELOAD_FILE = "story-time.cjs";

/**
 * Loaded before the bundle. A timer keeps nothing alive, so Node reports `beforeExit` once the process has only
 * timers left. It then tells the player how long the nearest has to go, and hears back when that time has passed.
 */
export const preload: string = `
const timers = require("node:timers/promises");
const { setTimeout: realTimeout, clearTimeout: realClear } = globalThis;
const waits = new Map();
let now = 0;
performance.now = () => now;

globalThis.setTimeout = (act, delay, ...args) => {
  // A timer that its owner has unref'd is a watchdog, and keeps to real time.
  const timer = realTimeout(() => waits.has(timer) || act(...args), delay).unref();
  waits.set(timer, { at: now + Math.max(1, Math.ceil(delay) || 0), act: () => act(...args) });
  timer.unref = () => (waits.delete(timer), timer);
  return timer;
};
globalThis.clearTimeout = (timer) => {
  waits.delete(timer);
  realClear(timer);
};
timers.setTimeout = (delay, value, { signal } = {}) =>
  new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = () => (clearTimeout(timer), reject(signal.reason));
    const timer = setTimeout(() => (signal?.removeEventListener("abort", abort), resolve(value)), delay);
    signal?.addEventListener("abort", abort);
  });
require("node:module").syncBuiltinESMExports();

process.on("beforeExit", () => {
  if (waits.size === 0) return;
  const next = Math.min(...[...waits.values()].map(({ at }) => at));
  process.once("message", () => {
    now = next;
    for (const [timer, { at, act }] of [...waits]) {
      if (at > now || !waits.has(timer)) continue;
      clearTimeout(timer);
      act();
    }
  });
  process.send(next - now);
});
`;

/** Runs one stretch of the process, from its start or the end of a wait to its next wait or its exit. */
export type Turn = <Result>(stretch: () => Promise<Result>) => Promise<Result>;

/** `launch` must load `preload`. Ending the generator early kills the process. */
export async function* runOnStoryTime(launch: Launch, turn: Turn): Timed<Exit> {
  let child: ChildProcess | undefined;
  let exit: Promise<Exit> | undefined;
  const onSpawn = (spawned: ChildProcess): void => {
    child = spawned;
    launch.onSpawn?.(spawned);
  };
  function stretch(): Promise<Exit | number> {
    child?.send("resume", () => {});
    exit ??= runChild({ ...launch, onSpawn, channel: true });
    return child ? Promise.race([exit, once(child, "message").then(([wait]) => Number(wait))]) : exit;
  }
  try {
    for (;;) {
      const result = await turn(stretch);
      if (typeof result !== "number") return result;
      yield result;
    }
  } finally {
    child?.kill("SIGKILL");
    await exit;
  }
}
