import { lstat, mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { Invalid } from "../../work/desk.ts";
import { type HookFile, hookFiles } from "../../work/hook-files.ts";
import { type Invocation, type Outcome, UsageError } from "../command.ts";
import { outputOf } from "../connect.ts";

const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

async function read(root: string, path: string): Promise<string | undefined> {
  for (const part of [dirname(path), path].filter((each) => each !== ".")) {
    const found = await lstat(join(root, part)).catch((error) =>
      error.code === "ENOENT" ? undefined : Promise.reject(error),
    );
    if (found === undefined) return undefined;
    const wanted = part === path ? "file" : "directory";
    if (found.isSymbolicLink()) throw new Invalid(`${part} is a symlink. Replace it with a ${wanted} of its own.`);
    if (!(part === path ? found.isFile() : found.isDirectory()))
      throw new Invalid(`${part} is not a ${wanted}. Move it.`);
  }
  const bytes = await readFile(join(root, path));
  try {
    if (!bytes.includes(0)) return utf8.decode(bytes);
  } catch {}
  throw new Invalid(`${path} is not UTF-8 text. Save it as UTF-8.`);
}

/** Reads and checks every file, so that a refusal comes before any write. */
async function survey<T>(use: (file: HookFile, text: string | undefined) => T): Promise<{ root: string; found: T[] }> {
  const root = (await outputOf("git", "rev-parse", "--show-toplevel")) ?? process.cwd();
  try {
    return { root, found: await Promise.all(hookFiles.map(async (file) => use(file, await read(root, file.path)))) };
  } catch (error) {
    throw error instanceof Invalid ? new UsageError(`${error.message} Nothing was written.`) : error;
  }
}

async function apply(
  { options: { dryRun = false } }: Invocation,
  edit: (file: HookFile, text: string | undefined) => string | undefined,
): Promise<Outcome> {
  const { root, found } = await survey((file, before) => ({ path: file.path, before, after: edit(file, before) }));
  const files = found.map(({ path, before, after }) => ({ path, changed: before !== after }));
  for (const { path, before, after } of dryRun ? [] : found) {
    if (after === undefined || after === before) continue;
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), after);
  }
  const verb = dryRun ? "would change" : "changed";
  const lines = files.map(({ path, changed }) => `${path}: ${changed ? verb : "unchanged"}`);
  return { json: { dryRun, files }, text: lines.join("\n") };
}

export function install(invocation: Invocation): Promise<Outcome> {
  return apply(invocation, (file, text) => file.add(text));
}

export function uninstall(invocation: Invocation): Promise<Outcome> {
  return apply(invocation, (file, text) => text && file.remove(text));
}

export async function status(): Promise<Outcome> {
  const { found } = await survey(({ path, add, remove }, text = "") => ({
    path,
    state: add(text) === text ? "installed" : remove(text) === text ? "absent" : "outdated",
  }));
  const lines = found.map(({ path, state }) => `${path}: ${state}`);
  if (found.every(({ state }) => state === "installed")) return { json: { files: found }, text: lines.join("\n") };
  return { json: { files: found }, text: [...lines, 'Run "kata hooks install".'].join("\n"), exitCode: 1 };
}
