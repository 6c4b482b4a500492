import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type SandboxOptions, startSandbox } from "../server.ts";
import {
  buildWorld,
  type Given,
  givenSchema,
  holderOf,
  isGateWorkflow,
  mintToken,
  WORKFLOW_FOLDER,
  WORKFLOWS,
} from "./given.ts";
import { workflowsByInit } from "./install.ts";
import { type Installation, installationAt } from "./installation.ts";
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

export interface StageOptions extends SandboxOptions {
  /** The copy of Kata to play: a folder with `action.yml`, `dist` and `templates`. By default, this one. */
  root?: string;
}

async function gateWorkflows(given: Given, installation: Installation): Promise<Record<string, string>> {
  if (!given.live) return WORKFLOWS;
  if (!given.files?.[`${WORKFLOW_FOLDER}/kata-dispatch.yml`]) return workflowsByInit(given, installation);
  return Object.fromEntries(
    Object.entries(given.files).flatMap(([path, content]) =>
      isGateWorkflow(path) && typeof content === "string" ? [[path, content]] : [],
    ),
  );
}

export async function setStage(given: Given, { root, ...options }: StageOptions = {}): Promise<Player> {
  const installation = installationAt(root);
  const workflows = await gateWorkflows(given, installation);
  const world = buildWorld(given, workflows);
  const sandbox = await startSandbox(world, options);
  const folder = await mkdtemp(join(tmpdir(), "kata-stage-"));
  const player: Player = {
    ...{ world, sandbox, folder, token: mintToken(world, given), holder: world.account(holderOf(given)) },
    installation,
    workflows,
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
      await Promise.resolve(player.live?.stop()).finally(() => sandbox.close());
      await rm(folder, { recursive: true, force: true, maxRetries: 3 });
    },
  };
  try {
    // Only a live story pays for loading GitHub's parser.
    if (given.live) player.live = await (await import("./live.ts")).goLive(player, given);
  } catch (error) {
    await player.close();
    throw error;
  }
  return player;
}

/** Builds the world that `given` describes, as it is written in a file, and serves it until `close`. */
export function openStage(given: unknown = {}, options?: StageOptions): Promise<Player> {
  return setStage(validate(givenSchema, given, ["given"]), options);
}
