import { execFile, execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";

export const token = "ghs_recordTestToken0123456789";
export const credential = Buffer.from(`x-access-token:${token}`).toString("base64");
export const gitEnv = {
  PATH: process.env.PATH,
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "test",
  GIT_AUTHOR_EMAIL: "test@example.com",
  GIT_COMMITTER_NAME: "test",
  GIT_COMMITTER_EMAIL: "test@example.com",
};

type Files = Record<string, string | Buffer | { link: string }>;

/** `git http-backend` on loopback, for the repository `acme/app` and its wiki. */
export async function startServer({ filters = true as boolean | "refused", protocol2 = true, latency = 0 } = {}) {
  const root = mkdtempSync(join(tmpdir(), "kata-git-server-"));

  function repository(name: string, branch: string) {
    const folder = join(root, "acme", name);
    const bytes = (args: string[], input?: Buffer) =>
      execFileSync("git", ["--git-dir", folder, ...args], { env: gitEnv, input, maxBuffer: 2 ** 28 });
    const git = (...args: string[]) => bytes(args).toString().trim();
    return {
      folder,
      git,
      show: (path: string, ref = branch) => bytes(["show", `${ref}:${path}`]),
      commits: (ref = branch) => Number(git("rev-list", "--count", ref)),
      create() {
        execFileSync("git", ["init", "-q", "--bare", "--template=", "-b", branch, folder], { env: gitEnv });
        git("config", "uploadpack.allowFilter", String(filters !== false));
        git("config", "uploadpackfilter.allow", String(filters !== "refused"));
        git("config", "uploadpack.allowAnySHA1InWant", String(filters === true));
      },
      commit(files: Files, ref = branch) {
        const parent = git("for-each-ref", "--format=from %(objectname)", `refs/heads/${ref}`);
        const head = `commit refs/heads/${ref}\ncommitter test <test@example.com> 1 +0000\ndata 5\nEdit\n${parent && `${parent}\n`}`;
        const parts = Object.entries(files).flatMap(([path, file]) => {
          const link = typeof file === "object" && "link" in file;
          const data = Buffer.from(link ? file.link : file);
          return [Buffer.from(`M ${link ? 120000 : 100644} inline ${path}\ndata ${data.length}\n`), data];
        });
        bytes(["fast-import", "--quiet"], Buffer.concat([Buffer.from(head), ...parts]));
      },
    };
  }

  const seen = { requests: [] as string[], bytes: 0 };
  /** `before` may answer a request itself, and `after` may drop git's reply; each says so by returning true. */
  const hooks: Partial<Record<"before" | "after", (line: string, response: ServerResponse) => unknown>> = {};
  const server = createServer(async (request, response) => {
    const url = new URL(request.url ?? "", "http://127.0.0.1");
    const line = `${request.method} ${request.url}`;
    seen.requests.push(line);
    const body = await buffer(request);
    await setTimeout(latency);
    if (hooks.before?.(line, response)) return;
    if (request.headers.authorization !== `Basic ${credential}`) {
      response.writeHead(401, { "www-authenticate": 'Basic realm="git"' }).end();
      return;
    }
    const env = {
      ...gitEnv,
      GIT_PROJECT_ROOT: root,
      GIT_HTTP_EXPORT_ALL: "1",
      REMOTE_USER: "test",
      PATH_INFO: url.pathname,
      QUERY_STRING: url.search.slice(1),
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers["content-type"],
      HTTP_CONTENT_ENCODING: request.headers["content-encoding"],
      GIT_PROTOCOL: protocol2 ? request.headers["git-protocol"]?.toString() : undefined,
    };
    const backend = execFile("git", ["http-backend"], { env, encoding: "buffer", maxBuffer: 2 ** 28 }, (_, output) => {
      if (hooks.after?.(line, response)) return;
      const end = output.indexOf("\r\n\r\n");
      const fields = output.toString("latin1", 0, end).split("\r\n");
      const { Status = "200", ...headers } = Object.fromEntries(fields.map((field) => field.split(": ")));
      seen.bytes += output.length;
      response.writeHead(Number.parseInt(Status, 10), headers).end(output.subarray(end + 4));
    });
    backend.stdin?.on("error", () => {}).end(body);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const serverUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    root,
    seen,
    hooks,
    location: { serverUrl, repository: "acme/app", token, author: "kata-team[bot]" },
    wiki: repository("app.wiki.git", "master"),
    code: repository("app.git", "main"),
    stop() {
      server.closeAllConnections();
      server.close();
      rmSync(root, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
