import { lstat, mkdir, readFile, rm, rmdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { type HookFile, hookFiles } from "../../agents/work/hook-files.ts";
import { Invalid } from "../../agents/work/invalid.ts";
import { type Invocation, type Outcome, UsageError } from "../command.ts";
import { outputOf } from "../connect.ts";

const contractFile = "AGENTS.md";
const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

async function read(root: string, path: string): Promise<string | undefined> {
  for (const part of [dirname(path), path].filter((each) => each !== ".")) {
    const found = await lstat(join(root, part)).catch((error) =>
      error.code === "ENOENT" ? undefined : Promise.reject(error),
    );
    if (found === undefined) return undefined;
    const wanted = part === path ? "file" : "directory";
    const otherwise = path === contractFile ? ", or pass --hooks-only to leave it alone" : "";
    if (found.isSymbolicLink())
      throw new Invalid(`${part} is a symlink. Replace it with a ${wanted} of its own${otherwise}.`);
    if (!(part === path ? found.isFile() : found.isDirectory()))
      throw new Invalid(`${part} is not a ${wanted}. Move it.`);
  }
  const bytes = await readFile(join(root, path));
  try {
    if (!bytes.includes(0)) return utf8.decode(bytes);
  } catch {}
  throw new Invalid(`${path} is not UTF-8 text. Save it as UTF-8.`);
}

function workTree(): Promise<string | undefined> {
  return outputOf("git", "rev-parse", "--show-toplevel");
}

/** Reads and checks every file, so that a refusal comes before any write. */
async function survey<T>(
  { options }: Invocation,
  use: (file: HookFile, text: string | undefined) => T,
): Promise<{ root: string; found: T[] }> {
  const root = (await workTree()) ?? process.cwd();
  const files = hookFiles.filter(({ path }) => !options.hooksOnly || path !== contractFile);
  try {
    return { root, found: await Promise.all(files.map(async (file) => use(file, await read(root, file.path)))) };
  } catch (error) {
    throw error instanceof Invalid ? new UsageError(`${error.message} Nothing was written.`) : error;
  }
}

async function write(root: string, path: string, text: string | undefined): Promise<void> {
  const folder = join(root, dirname(path));
  if (text !== undefined) {
    await mkdir(folder, { recursive: true });
    return writeFile(join(root, path), text);
  }
  await rm(join(root, path));
  // It fails for a folder that holds anything else.
  if (dirname(path) !== ".") await rmdir(folder).catch(() => {});
}

async function apply(
  invocation: Invocation,
  edit: (file: HookFile, text: string | undefined) => string | undefined,
): Promise<Outcome> {
  const { dryRun = false } = invocation.options;
  const { root, found } = await survey(invocation, (file, before) => ({
    path: file.path,
    before,
    after: edit(file, before),
  }));
  const files = found.map(({ path, before, after }) => ({
    path,
    changed: before !== after,
    removed: before !== after && after === undefined,
  }));
  for (const { path, before, after } of dryRun ? [] : found) {
    if (after !== before) await write(root, path, after);
  }
  const lines = files.map(({ path, changed, removed }) => {
    const verb = removed ? "remove" : "change";
    return `${path}: ${changed ? (dryRun ? `would ${verb}` : `${verb}d`) : "unchanged"}`;
  });
  return { json: { dryRun, files }, text: lines.join("\n") };
}

export async function install(invocation: Invocation): Promise<Outcome> {
  if ((await workTree()) === undefined) {
    throw new UsageError(
      "This is not a git work tree. Run it in the clone that the agents work in. Nothing was written.",
    );
  }
  return apply(invocation, (file, text) => file.add(text));
}

export function uninstall(invocation: Invocation): Promise<Outcome> {
  return apply(invocation, (file, text) => {
    const left = text && file.remove(text);
    return left !== text && /^\s*(\{\s*\}\s*)?$/.test(left ?? "") ? undefined : left;
  });
}

export async function status(invocation: Invocation): Promise<Outcome> {
  const { found } = await survey(invocation, ({ path, add, remove }, text = "") => ({
    path,
    state: add(text) === text ? "installed" : remove(text) === text ? "absent" : "outdated",
  }));
  const lines = found.map(({ path, state }) => `${path}: ${state}`);
  if (found.every(({ state }) => state === "installed")) return { json: { files: found }, text: lines.join("\n") };
  return {
    json: { files: found },
    text: [...lines, `Run "kata hooks install${invocation.options.hooksOnly ? " --hooks-only" : ""}".`].join("\n"),
    exitCode: 1,
  };
}
