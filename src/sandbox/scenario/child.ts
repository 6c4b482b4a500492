import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { minute } from "../model/clock.ts";

/** When GitHub ends a job on the runner that the gate uses. */
const LIMIT_MS = 15 * minute;

export interface Launch {
  script: string;
  args: string[];
  folder: string;
  /** An undefined value leaves the variable out. */
  env: Record<string, string | undefined>;
  onSpawn?: (child: ChildProcess) => void;
  /** For Node itself. */
  flags?: string[];
  /** Opens a channel for `send` and `message`. */
  channel?: boolean;
}

export interface Exit {
  /** Null if a signal ended it. */
  exitCode: number | null;
  ms: number;
  stdout: string;
  /** Both streams, as a terminal would show them. */
  output: string;
}

/** Runs a bundle with nothing of the caller's environment but the way to find programs: no proxy, token or git setup. */
export async function runChild({ script, args, folder, env, onSpawn, flags = [], channel }: Launch): Promise<Exit> {
  const { PATH, SystemRoot } = process.env;
  const started = performance.now();
  const child = spawn(process.execPath, [...flags, script, ...args], {
    cwd: folder,
    env: { PATH, SystemRoot, GIT_CONFIG_NOSYSTEM: "1", ...env },
    stdio: ["ignore", "pipe", "pipe", ...(channel ? ["ipc" as const] : [])],
    timeout: LIMIT_MS,
    killSignal: "SIGKILL",
  });
  const seen = { stdout: "", output: "" };
  child.stdout?.setEncoding("utf8").on("data", (chunk) => {
    seen.stdout += chunk;
    seen.output += chunk;
  });
  child.stderr?.setEncoding("utf8").on("data", (chunk) => {
    seen.output += chunk;
  });
  onSpawn?.(child);
  const [exitCode] = await once(child, "close");
  return { exitCode, ms: Math.round(performance.now() - started), ...seen };
}
