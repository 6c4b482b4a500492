import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { packageRoot } from "../../commands/install/package.ts";

export interface Installation {
  action: string;
  cli: string;
  /** What the runner passes for each input that a workflow leaves out. */
  defaults: Record<string, string>;
}

interface Manifest {
  inputs: Record<string, { default?: string }>;
  runs: { main: string };
}

/** `root` holds `action.yml` and `dist`. */
export function installationAt(root: string = packageRoot): Installation {
  const { inputs, runs }: Manifest = parse(readFileSync(join(root, "action.yml"), "utf8"));
  return {
    action: join(root, runs.main),
    cli: join(root, "dist", "cli.js"),
    defaults: Object.fromEntries(Object.entries(inputs).map(([name, input]) => [name, input.default ?? ""])),
  };
}
