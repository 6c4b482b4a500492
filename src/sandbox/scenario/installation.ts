import { join } from "node:path";
import { parse } from "yaml";
import { packaged, packageRoot } from "../../commands/install/package.ts";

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

function locate(): Installation {
  const { inputs, runs }: Manifest = parse(packaged("action.yml"));
  return {
    action: join(packageRoot, runs.main),
    cli: join(packageRoot, "dist", "cli.js"),
    defaults: Object.fromEntries(Object.entries(inputs).map(([name, input]) => [name, input.default ?? ""])),
  };
}

export const installation: Installation = locate();
