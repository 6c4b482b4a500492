import { approvalCommands } from "./approvals/table.ts";
import type { Command } from "./command.ts";
import { insightCommands } from "./insight/table.ts";
import { installCommands } from "./install/table.ts";
import { teamCommands } from "./team/table.ts";
import { verifyCommand } from "./verify/table.ts";
import { agentSetupCommands } from "./work/setup-table.ts";
import { workCommands } from "./work/table.ts";

/** The copy of the CLI that `kata init --shift` puts in a repository has no sandbox. */
function withoutSandbox(error: NodeJS.ErrnoException): never {
  if (error.code !== "ERR_MODULE_NOT_FOUND") throw error;
  throw new Error("This copy of Kata has no sandbox, which the command needs. Run it from an installed kata-gates.");
}

/** Every command, under the heading that `kata --help` gives it. */
export const groups: Record<string, Command[]> = {
  "Approve and repair": approvalCommands,
  "Try it": [
    {
      name: "demo",
      summary: "Watch the gate at work, with no token and no network",
      args: { "[story]": "Which story to tell: gate (the default), spec-kit, work or team" },
      example: "kata demo",
      load: () => import("./demo/index.ts").catch(withoutSandbox),
    },
    {
      name: "simulate",
      summary: "Play scenario files against a sandbox, to try a policy",
      args: { "<file...>": "YAML files with one scenario in each document" },
      example: "kata simulate policy.yaml",
      load: () => import("./simulate.ts").catch(withoutSandbox),
    },
  ],
  Install: [...installCommands, verifyCommand],
  "See what the gate sees": insightCommands,
  "Work queue, for agents": [...workCommands, ...agentSetupCommands],
  "Run a team": teamCommands,
};

export const commands: Command[] = Object.values(groups).flat();
