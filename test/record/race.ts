import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { build } from "esbuild";
import pRetry from "p-retry";
import { expect, onTestFinished } from "vitest";
import { readEntries } from "../../src/record/approvals.ts";
import { gitEnv } from "./server.ts";
import { entry } from "./setup.ts";

const run = promisify(execFile);
export const page = (rows: string[]) => ["\uFEFF# Status", "", "```", ...rows, "```", "Signed."].join("\r\n");

/** Races Kata's processes against three writers that use plain git, on a wiki whose `STATUS.md` is `page([])`. */
export async function race(location, processes: number) {
  const folder = mkdtempSync(join(tmpdir(), "kata-race-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const outfile = join(folder, "writer.mjs");
  await build({
    entryPoints: [join(import.meta.dirname, "writer.ts")],
    outfile,
    bundle: true,
    platform: "node",
    format: "esm",
  });
  const header = `http.extraHeader=Authorization: Basic ${btoa(`x-access-token:${location.token}`)}`;
  const git = (cwd, ...args) => run("git", ["-c", header, ...args], { cwd, env: gitEnv });
  const clone = async (name) => {
    await git(folder, "clone", `${location.serverUrl}/${location.repository}.wiki.git`, name);
    return join(folder, name);
  };

  async function kata(id) {
    const write = { location, moves: [{ id: String(id), state: "spec approved" }], entries: [entry({ change: id })] };
    await run(process.execPath, [outfile], { env: { PATH: process.env.PATH, WRITE: JSON.stringify(write) } });
  }

  async function plain(id) {
    const work = await clone(`plain-${id}`);
    const file = join(work, "STATUS.md");
    const attempt = async () => {
      await git(work, "fetch");
      await git(work, "reset", "--hard", "@{upstream}");
      writeFileSync(file, readFileSync(file, "utf8").replace("```\r\nSigned", `${id}  Plan Draft\r\n$&`));
      await git(work, "commit", "-am", `Add ${id}`);
      await git(work, "push");
    };
    await pRetry(attempt, { retries: 200, minTimeout: 50, factor: 1, randomize: true });
  }

  const ids = Array.from({ length: processes }, (_, index) => index + 1);
  const others = [901, 902, 903];
  await Promise.all([...ids.map(kata), ...others.map(plain)]);

  const result = await clone("result");
  const status = readFileSync(join(result, "STATUS.md"), "utf8");
  const theirs = status.match(/90\d {2}Plan Draft/g) ?? [];
  expect(theirs.toSorted()).toEqual(others.map((id) => `${id}  Plan Draft`));
  expect(status.replace(/90\d {2}Plan Draft\r\n/g, "")).toBe(page(ids.map((id) => `${id}\tspec\tapproved`)));
  const entries = readEntries(readFileSync(join(result, "Approvals-2026.md"), "utf8"));
  expect(entries.map(({ change }) => change).sort((a, b) => a - b)).toEqual(ids);
  expect((await git(result, "rev-list", "--merges", "HEAD")).stdout).toBe("");
}
