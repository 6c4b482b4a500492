import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type SandboxOptions, startSandbox } from "../server.ts";
import { buildWorld, type Given, givenSchema, holderOf, mintToken } from "./given.ts";
import { type ActionOptions, type CliOptions, runAction, runCli } from "./runs.ts";
import { parseStep } from "./scenario.ts";
import type { Run, Stage } from "./stage.ts";
import { validate } from "./validate.ts";

/** A stage to play on, one step at a time. `sandbox` has the request log and `intercept`. */
export interface Player extends Stage {
  /** Plays steps as they are written in a file. Throws if one is not valid or an expectation does not hold. */
  step(...written: unknown[]): Promise<void>;
  /** Like the steps `run` and `kata`, with more control and without the two minutes before them. */
  run(options?: ActionOptions): Promise<Run>;
  kata(args: string[], options?: CliOptions): Promise<Run>;
  close(): Promise<void>;
}

export async function setStage(given: Given, options?: SandboxOptions): Promise<Player> {
  const world = buildWorld(given);
  const sandbox = await startSandbox(world, options);
  const folder = await mkdtemp(join(tmpdir(), "kata-stage-"));
  const player: Player = {
    ...{ world, sandbox, folder, token: mintToken(world, given), holder: world.account(holderOf(given)) },
    ...{ runs: [], commands: [], verdicts: new Map(), posted: new Set() },
    async step(...written) {
      for (const one of written) {
        const failures = await parseStep(one, given).play(player);
        if (failures.length > 0) throw new Error(failures.join("\n"));
      }
    },
    run: (runOptions) => runAction(player, runOptions),
    kata: (args, cliOptions) => runCli(player, args, cliOptions),
    async close() {
      await sandbox.close();
      await rm(folder, { recursive: true, force: true, maxRetries: 3 });
    },
  };
  return player;
}

/** Builds the world that `given` describes, as it is written in a file, and serves it until `close`. */
export function openStage(given: unknown = {}, options?: SandboxOptions): Promise<Player> {
  return setStage(validate(givenSchema, given, ["given"]), options);
}
