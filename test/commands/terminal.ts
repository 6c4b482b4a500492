import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Stage } from "../../src/sandbox/scenario/index.ts";

/** Runs the CLI at a terminal, which util-linux's `script` provides, and types `keys` at each yes-or-no question. */
export async function kataAtTerminal(stage: Stage, args: string[], { by = "ada", keys = "\r" } = {}) {
  const cwd = join(stage.folder, "work");
  mkdirSync(cwd, { recursive: true });
  const env = { ...stage.sandbox.env, PATH: process.env.PATH, HOME: stage.folder, GH_TOKEN: stage.world.token(by) };
  const command = [process.execPath, resolve("dist/cli.js"), ...args].map((word) => `'${word}'`).join(" ");
  const child = spawn("script", ["-qec", `stty cols 200 rows 50; ${command}`, "/dev/null"], { cwd, env });
  const asked = new Set<string>();
  let output = "";
  child.stdout.setEncoding("utf8").on("data", (chunk) => {
    output += chunk;
    for (const [, question] of output.matchAll(/([A-Z][\w '/]+\?)[^\n]{0,20}?[([]y\/n/gi)) {
      if (asked.has(question)) continue;
      asked.add(question);
      child.stdin.write(keys);
    }
  });
  const [exitCode] = await once(child, "close");
  return { exitCode, output };
}
