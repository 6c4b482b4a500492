import { once } from "node:events";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { version } from "../../package.json";
import { contract } from "../agents/work/contract.ts";
import type { Invocation, Outcome } from "../cli/command.ts";
import { neutralise } from "../cli/terminal.ts";
import { tools } from "./tools.ts";

export async function run({ options: fixed }: Invocation): Promise<Outcome> {
  const server = new McpServer({ name: "kata", version }, { instructions: contract });
  for (const { command, writes, input, invocation } of tools) {
    const annotations = { readOnlyHint: !writes, destructiveHint: false };
    // The SDK turns whatever a command throws into a failed result.
    server.registerTool(
      command.name,
      { description: command.summary, inputSchema: input, annotations },
      async (given) => {
        const { args, options } = invocation(given);
        const outcome = await (await command.load()).run({ args, options: { ...options, ...fixed, agent: true } });
        const text = neutralise(given.json ? JSON.stringify(outcome.json) : outcome.text);
        // A "no" from a tool that only reads is an answer. From one that writes, it means that nothing was done.
        return { content: [{ type: "text", text }], isError: writes && outcome.exitCode !== undefined };
      },
    );
  }
  await server.connect(new StdioServerTransport());
  await once(process.stdin, "end");
  return { json: null, text: "" };
}
