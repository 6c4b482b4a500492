import { Option as Flag } from "commander";
import * as z from "zod";
import type { Command, Invocation } from "../cli/command.ts";
import { insightCommands } from "../cli/insight/table.ts";
import { workCommands } from "../cli/work/table.ts";

/** A row of the command table as a tool. */
export interface Tool {
  command: Command;
  writes: boolean;
  input: z.ZodObject;
  invocation(input: Record<string, unknown>): Invocation;
}

/** Who and where are fixed when the server starts. A tool reads no local file, and supposes no approval. */
const withheld = ["as", "repo", "app", "settings", "approveAs"];
const value = z.union([z.string(), z.number()]);
/** The placeholders of options that take a number. Any other, such as a time or a lease, would be refused or garbled. */
const numeric = /<(issue|number|n|id|cursor)>/;
/** A command line repeats these for paragraphs, which a string can hold. */
const prose = ["message", "body"];

function toolOf(command: Command & { needs?: string[] }, writes: boolean): Tool {
  const args = Object.entries(command.args ?? {}).map(([spelling, description]) => ({
    name: spelling.replace(/\W/g, ""),
    schema: (spelling.startsWith("<") ? value : value.optional()).describe(description),
  }));
  const options = (command.options ?? [])
    .map(({ flags, description, repeatable }) => {
      const flag = new Flag(flags);
      const name = flag.attributeName();
      const one = numeric.test(flags) ? value : flag.required ? z.string() : z.boolean();
      const schema = repeatable && !prose.includes(name) ? z.array(one) : one;
      return { name, schema: (command.needs?.includes(name) ? schema : schema.optional()).describe(description) };
    })
    .filter(({ name }) => !withheld.includes(name));
  const json = { name: "json", schema: z.boolean().optional().describe("Answer in JSON") };
  const typed = (given: unknown): Invocation["options"][string] =>
    Array.isArray(given) ? given.map(String) : typeof given === "number" ? String(given) : (given as string | boolean);
  return {
    command,
    writes,
    input: z.strictObject(Object.fromEntries([...args, ...options, json].map(({ name, schema }) => [name, schema]))),
    invocation: (input) => ({
      args: args.flatMap(({ name }) => (input[name] === undefined ? [] : String(input[name]))),
      options: Object.fromEntries(options.map(({ name }) => [name, typed(input[name])])),
    }),
  };
}

/** Commands are let in by name or as the queue's own, so none that approves or merges can slip in. */
export const tools: Tool[] = [
  ...workCommands.map((command) => toolOf(command, command.writes !== false)),
  ...insightCommands
    .filter(({ name }) => ["explain", "status"].includes(name))
    .map((command) => toolOf(command, false)),
];
