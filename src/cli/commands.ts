import type { Command } from "./command.ts";

/** Every command, under the heading that `kata --help` gives it. */
export const groups: Record<string, Command[]> = {
  "Try it": [],
};

export const commands: Command[] = Object.values(groups).flat();
