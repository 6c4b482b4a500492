import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished } from "vitest";
import { isolatedGit } from "../../src/sandbox/git/bare.ts";
import { startSandbox } from "../../src/sandbox/server.ts";
import { createWorld, type WorldOptions } from "../../src/sandbox/world.ts";
import { contractViolations } from "./contract.ts";

/** A sandbox for one test, with clients for it. The test fails if any REST traffic broke GitHub's description. */
export async function rig(options: WorldOptions = {}) {
  const world = createWorld(options);
  const sandbox = await startSandbox(world, { keepBodies: true });
  const folder = mkdtempSync(join(tmpdir(), "kata-test-"));
  onTestFinished(async () => {
    await sandbox.close();
    rmSync(folder, { recursive: true, force: true });
    expect(sandbox.requests.flatMap(contractViolations)).toEqual([]);
    expect(sandbox.errors).toEqual([]);
  });

  function client(token: string) {
    /** A path without a leading slash is under the repository. */
    async function rest(route: string, body?: unknown, signal?: AbortSignal) {
      const [method, path = ""] = route.split(" ");
      const url = new URL(path || "../widgets", `${sandbox.url}/repos/acme/widgets/`);
      const headers = { authorization: `token ${token}` };
      const response = await fetch(url, { method, headers, body: JSON.stringify(body), signal });
      const text = await response.text();
      return { status: response.status, headers: response.headers, body: text && JSON.parse(text) };
    }
    async function graphql(query: string, variables = {}) {
      const reply = await rest("POST /graphql", { query, variables: { owner: "acme", repo: "widgets", ...variables } });
      return reply.body;
    }
    /** Those fields of the repository; an error fails the test. */
    async function repository(fields: string) {
      const { data, errors } = await graphql(`{ repository(owner: "acme", name: "widgets") { ${fields} } }`);
      expect(errors).toBeUndefined();
      return data.repository;
    }
    async function pull(fields: string, number = 1) {
      return (await repository(`pullRequest(number: ${number}) { ${fields} }`)).pullRequest;
    }
    async function git(...args: string[]) {
      const header = `Authorization: Basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`;
      const config = ["-c", `http.extraHeader=${header}`, "-c", "user.name=Test", "-c", "user.email=test@example.com"];
      const { stdout } = await promisify(execFile)("git", [...config, ...args], { cwd: folder, env: isolatedGit });
      return stdout.trim();
    }
    return { rest, graphql, repository, pull, git };
  }

  const team = client(world.token("team"));
  async function commitFile(path: string, text: string) {
    writeFileSync(join(folder, path), text);
    await team.git("add", path);
    await team.git("commit", "-m", `Write ${path}`);
    return team.git("rev-parse", "HEAD");
  }
  const remotes = { main: `${sandbox.url}/acme/widgets.git`, wiki: `${sandbox.url}/acme/widgets.wiki.git` };
  return { world, sandbox, folder, client, commitFile, remotes, ...team };
}

export function manyFiles(count: number, folder = "pad") {
  return Object.fromEntries(Array.from({ length: count }, (_, index) => [`${folder}/${index}.txt`, `${index}\n`]));
}
