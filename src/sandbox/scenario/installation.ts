import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "yaml";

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

/** This file lies at one depth in the bundle and at another in the source. */
function packageRoot(folder: string): string {
  if (existsSync(join(folder, "action.yml"))) return folder;
  if (dirname(folder) === folder) throw new Error("This copy of Kata has no action.yml. Install kata-gates again.");
  return packageRoot(dirname(folder));
}

function locate(): Installation {
  const root = packageRoot(dirname(fileURLToPath(import.meta.url)));
  const { inputs, runs }: Manifest = parse(readFileSync(join(root, "action.yml"), "utf8"));
  return {
    action: join(root, runs.main),
    cli: join(root, "dist", "cli.js"),
    defaults: Object.fromEntries(Object.entries(inputs).map(([name, input]) => [name, input.default ?? ""])),
  };
}

export const installation: Installation = locate();
