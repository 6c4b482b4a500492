import type { ChildProcess } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod/mini";
import { runCli } from "../runs.ts";
import type { Stage } from "../stage.ts";
import { defineStep, type StepTable } from "../step.ts";
import { flag, textList } from "../values.ts";

const readOnly = { contents: "read", issues: "read", pull_requests: "read", statuses: "read" } as const;

interface Shift {
  agent?: string;
  killed?: boolean;
  publish?: boolean;
}

function killOnceStarted(child: ChildProcess): void {
  child.stdout?.once("data", () => child.kill("SIGKILL"));
}

/** The three jobs of kata-shift.yml, each with the token that it has there. */
async function runShift(
  stage: Stage,
  { agent, killed, publish = true }: Shift,
  fail: (message: string) => void,
): Promise<void> {
  const output = join(stage.folder, `pick-${agent}`);
  await writeFile(output, "");
  const args = ["shift", "pick", ...(agent ? ["--agent", agent] : [])];
  const picked = await runCli(stage, args, { by: "team", env: { GITHUB_OUTPUT: output } });
  if (picked.exitCode !== 0) return fail(`pick failed: ${picked.output}`);
  const json = (await readFile(output, "utf8")).replace("turns=", "");
  if (json === "") return;
  const turns: unknown[] = JSON.parse(json);
  const GH_TOKEN = stage.world.token("actions", { permissions: readOnly });
  for (const turn of turns) {
    const env = { GH_TOKEN, KATA_TURNS: JSON.stringify(turn) };
    await runCli(stage, ["shift", "work", "artifacts"], { env, onSpawn: killed ? killOnceStarted : undefined });
  }
  await writeFile(join(stage.folder, "work", "turns.json"), json);
  if (!publish) return;
  const published = await runCli(stage, ["shift", "publish", "artifacts"], { by: "team", env: { KATA_TURNS: json } });
  if (published.exitCode !== 0) fail(`publish failed: ${published.output}`);
}

export const shiftSteps: StepTable = {
  shift: defineStep({
    args: { race: z.optional(textList), killed: z.optional(flag), publish: z.optional(flag) },
    apply: (stage, { race = [undefined], killed, publish }, fail) =>
      Promise.all(race.map((agent) => runShift(stage, { agent, killed, publish }, fail))),
  }),
};
