export interface Option {
  /** As commander spells it, such as `--head <sha>`. */
  flags: string;
  description: string;
  repeatable?: boolean;
}

export interface Invocation {
  /** Positional arguments in order; a variadic one is spread. */
  args: string[];
  /** Options by their camel-cased names. */
  options: Record<string, string | string[] | boolean | undefined>;
  /** Shows lines ahead of the outcome's text. Absent where only the outcome is wanted, as under `--json`. */
  print?: (text: string) => void;
}

export interface Outcome {
  /** What `--json` prints. */
  json: unknown;
  /** What people and agents read. Colour it with `paint`: any other control character is shown as an escape. */
  text: string;
  /** 0 unless given. 1 means that the answer is no; 2 is left to `UsageError` and 3 to other errors. */
  exitCode?: 1;
}

/** One row of the command table. It holds no code, so that `kata --help` loads none. */
export interface Command {
  /** One word, or two for a subcommand, such as `panel show`. */
  name: string;
  summary: string;
  /** As commander spells them, such as `<pr>` or `[file...]`, each with its description. */
  args?: Record<string, string>;
  options?: Option[];
  example: string;
  load: () => Promise<{ run: (invocation: Invocation) => Promise<Outcome> }>;
}

export const repoOption: Option = {
  flags: "--repo <owner/name>",
  description: "The repository (default: the git remote's)",
};

/** The command line or a file that it names is wrong. The message names the cause and the fix. */
export class UsageError extends Error {}
