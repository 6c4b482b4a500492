// The leases that were taken from this work tree, kept in git's own folder for the session hooks.
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { outputOf } from "../connect.ts";

export interface Held {
  repo: string;
  issue: number;
  lease: string;
  as: string;
}

/** The notes are a courtesy. Outside a clone, or where an agent's sandbox guards `.git`, there are none. */
async function inFolder<T>(use: (folder: string) => Promise<T>): Promise<T | undefined> {
  const gitFolder = await outputOf("git", "rev-parse", "--absolute-git-dir");
  return gitFolder === undefined ? undefined : use(join(gitFolder, "kata-leases")).catch(() => undefined);
}

export async function remember(held: Held): Promise<void> {
  await inFolder(async (folder) => {
    await mkdir(folder, { recursive: true });
    await writeFile(join(folder, held.lease), JSON.stringify(held));
  });
}

export async function forget(lease: string): Promise<void> {
  await inFolder((folder) => rm(join(folder, lease), { force: true }));
}

export async function recall(): Promise<Held[]> {
  const notes = await inFolder(async (folder) =>
    Promise.all((await readdir(folder)).map(async (name) => JSON.parse(await readFile(join(folder, name), "utf8")))),
  );
  return notes ?? [];
}
