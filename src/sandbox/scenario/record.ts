import type { Files, World } from "../world.ts";
import { STATUS_FILE } from "./rows.ts";

export const SETTINGS_FILE = ".kata/settings.json";

export function recordBranch(world: World): string | undefined {
  try {
    const { recordBranch } = JSON.parse(world.readFile(SETTINGS_FILE)?.trim() ?? "{}");
    return typeof recordBranch === "string" && recordBranch !== "" ? recordBranch : undefined;
  } catch {
    // Stories break the settings on purpose.
    return undefined;
  }
}

function readFrom(world: World, branch: string | undefined, path: string): string | undefined {
  return branch === undefined ? world.readWiki(path) : world.readFile(path, branch);
}

export function readStatus(world: World): string {
  return readFrom(world, recordBranch(world), STATUS_FILE) ?? "";
}

/** Where there is no wiki, `recordBranch` stands in for it. */
function standIn(world: World): string | undefined {
  return world.wiki.branches.size === 0 ? recordBranch(world) : undefined;
}

export function readPage(world: World, path: string): string | undefined {
  return readFrom(world, standIn(world), path);
}

export function writePages(world: World, files: Files, by: string): void {
  const branch = standIn(world);
  if (branch === undefined) world.writeWiki({ files, by });
  else world.commit({ branch, files, by });
}
