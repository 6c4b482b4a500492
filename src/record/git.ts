import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { FileError, remoteOf, StoreError, type StoreLocation, serverOf } from "./location.ts";

const maxMegabytes = 64;

export interface Outcome {
  ok: boolean;
  timedOut: boolean;
  stdout: Buffer;
  /** Git's own words, on one line and without the token. */
  said: string;
}

export interface Call {
  input?: string | Buffer;
  config?: Record<string, string>;
}

/** A bare repository in a temporary folder. Only `remote` calls know of `origin` or hold the token. */
export interface Git {
  folder: string;
  local(args: string[], input?: string | Buffer): Promise<Buffer>;
  remote(args: string[], call?: Call): Promise<Outcome>;
  remove(): Promise<void>;
}

function timeoutSeconds(): number {
  const seconds = Number(process.env.KATA_TIMEOUT);
  return seconds > 0 ? Math.min(seconds, 86_400) : 30;
}

/** Keeps proxy and certificate variables; drops the user's git settings, credential prompts, `.netrc` and traces. */
function environment(folder: string, config: Record<string, string>): NodeJS.ProcessEnv {
  const dropped = /^(?:GIT_(?!SSL_|PROXY_SSL_|EXEC_PATH$)|SSH_ASKPASS$|NETRC$)/i;
  const settings = Object.entries(config).flatMap(([key, value], index) => [
    [`GIT_CONFIG_KEY_${index}`, key],
    [`GIT_CONFIG_VALUE_${index}`, value],
  ]);
  return {
    ...Object.fromEntries([...Object.entries(process.env).filter(([name]) => !dropped.test(name)), ...settings]),
    GIT_CONFIG_COUNT: String(settings.length / 2),
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_DIR: folder,
    GIT_TERMINAL_PROMPT: "0",
    // The toolkit reads this in either case, and curl only in lower case.
    http_proxy: process.env.http_proxy || process.env.HTTP_PROXY,
    HOME: folder,
    XDG_CONFIG_HOME: folder,
    LC_ALL: "C",
  };
}

/** Does what `git init --bare` does, without its process. */
function makeRepository(): string {
  const folder = mkdtempSync(join(tmpdir(), "kata-record-"));
  mkdirSync(join(folder, "objects"));
  mkdirSync(join(folder, "refs"));
  writeFileSync(join(folder, "HEAD"), "ref: refs/heads/unused\n");
  const config = "[core]\nbare = true\nfsync = none\n[maintenance]\nauto = false\n[fastimport]\nunpackLimit = 0\n";
  writeFileSync(join(folder, "config"), config);
  return folder;
}

export function openGit(location: StoreLocation): Git {
  const seconds = timeoutSeconds();
  const credential = Buffer.from(`x-access-token:${location.token}`).toString("base64");
  const origin = {
    "remote.origin.url": remoteOf(location),
    // Sent with the first request, which saves the round trip of a 401.
    ...(location.token ? { [`http.${serverOf(location)}.extraHeader`]: `Authorization: Basic ${credential}` } : {}),
    // After a redirect git would send that header to the new host.
    "http.followRedirects": "false",
    // Ends git's HTTP helper too, which outlives a git that was killed for hanging.
    "http.lowSpeedLimit": "1",
    "http.lowSpeedTime": String(Math.ceil(seconds) + 1),
  };
  const folder = makeRepository();

  function summarise(stderr: string): string {
    const safe = location.token ? stderr.replaceAll(credential, "***").replaceAll(location.token, "***") : stderr;
    return safe
      .replace(/^hint:.*/gm, "")
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim()
      .replace(/\.$/, "")
      .slice(-600);
  }

  function run(args: string[], { input, config = {} }: Call): Promise<Outcome> {
    const env = environment(folder, config);
    const limits = { timeout: Math.ceil(seconds * 1000), maxBuffer: maxMegabytes * 2 ** 20 };
    return new Promise((resolve, reject) => {
      const child = execFile("git", args, { env, encoding: "buffer", ...limits }, (error, stdout, stderr) => {
        if (error?.code === "ENOENT") {
          reject(new StoreError("failed", "The record needs git, which is not on PATH. Install git 2.31 or later."));
        } else if (error?.code === "ERR_CHILD_PROCESS_STDIO_MAXBUFFER") {
          reject(new FileError(`The record's files are too large (${maxMegabytes} MB at once). Shorten them.`));
        } else {
          const timedOut = error?.killed === true;
          const said = timedOut ? `no answer in ${seconds} seconds (KATA_TIMEOUT)` : summarise(stderr.toString());
          resolve({ ok: !error, timedOut, stdout, said });
        }
      });
      // A git that exits before reading its input says why on stderr.
      child.stdin?.on("error", () => {}).end(input);
    });
  }

  return {
    folder,
    async local(args, input) {
      const { ok, stdout, said } = await run(args, { input });
      if (!ok) throw new StoreError("failed", `git ${args[0]} failed on the record's temporary copy: ${said}`);
      return stdout;
    },
    remote: (args, call) => run(args, { ...call, config: { ...origin, ...call?.config } }),
    remove: () => rm(folder, { recursive: true, force: true, maxRetries: 3 }),
  };
}
