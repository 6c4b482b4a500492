import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { fileURLToPath } from "node:url";

/** This file lies at one depth in the bundle and at another in the source. */
function rootAbove(folder: string): string {
  if (existsSync(join(folder, "action.yml"))) return folder;
  if (dirname(folder) === folder)
    throw new Error("This copy of Kata has no action.yml. Install it again, from where you got it.");
  return rootAbove(dirname(folder));
}

/** Where this copy of Kata is installed. */
export const packageRoot: string = rootAbove(dirname(fileURLToPath(import.meta.url)));

export function packaged(path: string): string {
  return readFileSync(join(packageRoot, path), "utf8");
}

/** The paths of the files directly in one of the package's folders. */
export function packagedIn(folder: string): string[] {
  return readdirSync(join(packageRoot, folder), { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name }) => posix.join(folder, name))
    .sort();
}
