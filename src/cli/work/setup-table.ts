import type { Command, Option } from "../command.ts";
import { workerOptions } from "./table.ts";

const dryRun: Option = { flags: "--dry-run", description: "Say what would change, and write nothing" };
const hooksOnly: Option = { flags: "--hooks-only", description: "Leave AGENTS.md alone" };

export const agentSetupCommands: Command[] = [
  {
    name: "hooks install",
    summary: "Give Claude Code, Codex and other agents the contract",
    options: [hooksOnly, dryRun],
    example: "kata hooks install --dry-run",
    load: async () => ({ run: (await import("./hooks.ts")).install }),
  },
  {
    name: "hooks status",
    summary: "Say which hooks are in place",
    options: [hooksOnly],
    example: "kata hooks status",
    load: async () => ({ run: (await import("./hooks.ts")).status }),
  },
  {
    name: "hooks uninstall",
    summary: "Take them out again",
    options: [hooksOnly, dryRun],
    example: "kata hooks uninstall",
    load: async () => ({ run: (await import("./hooks.ts")).uninstall }),
  },
  {
    name: "hooks run",
    summary: "What the hooks call as a session starts and ends",
    args: { "<moment>": "start or end" },
    example: "kata hooks run start",
    load: () => import("./session-hook.ts"),
  },
  {
    name: "hooks flag",
    summary: "Mark the issues that this work tree still holds as stuck",
    example: "kata hooks flag",
    load: () => import("./flag.ts"),
  },
  {
    name: "mcp",
    summary: "Serve the work commands, explain and status over MCP on stdio",
    options: workerOptions,
    example: "kata mcp --as coder",
    load: () => import("../../mcp/server.ts"),
  },
];
