import { CommanderError, Option as Flag, Command as Program } from "commander";
import { version } from "../../package.json";
import { type Command, type Invocation, UsageError } from "./command.ts";
import { writeLines } from "./terminal.ts";

const EXIT_USAGE = 2;
const EXIT_FAULT = 3;
const EXIT_CODES = `Exit codes:
  0  done
  1  the answer is no
  2  wrong usage, or a file that is not valid
  3  could not do the work`;

function print(text: string): void {
  writeLines(process.stdout, text);
}

function printJson(value: unknown): void {
  print(JSON.stringify(value ?? null, null, 2));
}

async function invoke(command: Command, parsed: Program): Promise<void> {
  const { json, ...options } = parsed.opts<Invocation["options"]>();
  const args = parsed.processedArgs.flat().filter((arg) => arg !== undefined);
  const { run } = await command.load();
  const outcome = await run({ args, options, print: json ? undefined : print });
  if (json) printJson(outcome.json);
  else if (outcome.text !== "") print(outcome.text);
  process.exitCode = outcome.exitCode ?? 0;
}

/** The first word of a two-word command may be a command itself, or only a heading for its subcommands. */
function place(parent: Program, word: string, heading: string): Program {
  return parent.commands.find((child) => child.name() === word) ?? parent.command(word).helpGroup(heading);
}

function register(program: Program, command: Command, heading: string): void {
  const [first = "", second] = command.name.split(" ");
  const top = place(program, first, `${heading}:`);
  const entry = second === undefined ? top : place(top, second, "Commands:");
  entry.description(command.summary);
  for (const [name, description] of Object.entries(command.args ?? {})) entry.argument(name, description);
  for (const { flags, description, repeatable } of command.options ?? []) {
    const flag = new Flag(flags, description);
    entry.addOption(repeatable ? flag.argParser((value, earlier: string[] = []) => [...earlier, value]) : flag);
  }
  entry
    .option("--json", "Print the result as JSON")
    .addHelpText("after", `\nExample:\n  ${command.example}\n\n${EXIT_CODES}`)
    .action(() => invoke(command, entry));
}

function usageTerm(entry: Program): string {
  return `${entry.name()} ${entry.usage().replace("[options]", "").trim()}`.trim();
}

function summary(entry: Program): string {
  return entry.description() || entry.commands.map((child) => `${child.name()}: ${child.description()}`).join("\n");
}

function buildProgram(groups: Record<string, Command[]>): Program {
  const program = new Program("kata")
    .description("Deterministic approval gates for repositories that take changes from AI agents")
    .version(version, "-V, --version", "Print the version")
    .helpOption("-h, --help", "Show this help")
    .helpCommand(false)
    .enablePositionalOptions()
    .configureOutput({ outputError: () => {} })
    .configureHelp({ subcommandTerm: usageTerm, subcommandDescription: summary })
    .addHelpText("after", `\nRun "kata <command> --help" for a command's options and an example.\n\n${EXIT_CODES}`)
    .exitOverride();
  for (const [heading, commands] of Object.entries(groups)) {
    for (const command of commands) register(program, command, heading);
  }
  return program;
}

function report(error: unknown, json: boolean): number {
  const usage = error instanceof UsageError || error instanceof CommanderError;
  const exitCode = usage ? EXIT_USAGE : EXIT_FAULT;
  const cause = error instanceof Error ? error.message : String(error);
  const message =
    error instanceof CommanderError ? `${cause.replace(/^error: /, "")}\nAdd --help to see the usage.` : cause;
  if (json) printJson({ error: message, exitCode });
  else writeLines(process.stderr, `kata: ${message}`);
  return exitCode;
}

/** Runs the command that `argv` names, prints its outcome or its error, and sets the exit code. */
export async function runCli(groups: Record<string, Command[]>, argv: string[]): Promise<void> {
  for (const stream of [process.stdout, process.stderr]) {
    // A reader such as `head` may leave early. The work goes on, so that a write is never left half done.
    stream.on("error", (error: NodeJS.ErrnoException) => {
      if (error.code !== "EPIPE") process.once("exit", () => process.exit(EXIT_FAULT));
    });
  }
  try {
    await buildProgram(groups).parseAsync(argv.length > 0 ? argv : ["--help"], { from: "user" });
  } catch (error) {
    const helped = error instanceof CommanderError && /^commander\.(help|version)/.test(error.code);
    if (helped) process.exitCode = error.exitCode === 0 ? 0 : EXIT_USAGE;
    else process.exitCode = report(error, argv.includes("--json"));
  }
}
