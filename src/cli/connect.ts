import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { HttpClient } from "@actions/http-client";
import parseRemote from "git-url-parse";
import { fetch as undiciFetch } from "undici";
import type { OpenReader } from "../evaluate/neighbours.ts";
import { adoptApp, openSession, type Session, seeOpen } from "../evaluate/session.ts";
import { connect, connectionFrom, type GitHub } from "../github/client.ts";
import { GitHubError } from "../github/errors.ts";
import type { Glance } from "../github/pulls/glance.ts";
import { readOpen } from "../github/pulls/open.ts";
import { type Invocation, UsageError } from "./command.ts";

type Options = Invocation["options"];

export async function outputOf(program: string, ...args: string[]): Promise<string | undefined> {
  const result = await promisify(execFile)(program, args).catch(() => undefined);
  return result?.stdout.trim() || undefined;
}

/** A remote on another host is not taken for the repository of the same name on this one. */
async function fromRemote(host: string): Promise<string | undefined> {
  const url = await outputOf("git", "remote", "get-url", "origin");
  if (url === undefined || !/^[\w+]+:\/\/|^[^/]+:/.test(url)) return undefined;
  const { resource, owner, name } = parseRemote(url);
  if (resource === host || resource === `ssh.${host}` || resource.startsWith(`${host}-`)) return `${owner}/${name}`;
  throw new UsageError(
    `The remote "origin" is on ${resource}, not ${host}. Pass --repo OWNER/NAME, or set GITHUB_SERVER_URL and GITHUB_API_URL.`,
  );
}

function serverHost(): string {
  return new URL(connectionFrom(process.env, "", "").serverUrl).hostname;
}

/** `--repo`, then `GITHUB_REPOSITORY`, then the remote `origin`. */
export async function repositoryFrom(options: Options): Promise<string> {
  const repository = options.repo || process.env.GITHUB_REPOSITORY || (await fromRemote(serverHost()));
  if (typeof repository !== "string") {
    throw new UsageError('This is not a clone with a remote "origin" on GitHub. Pass --repo OWNER/NAME.');
  }
  if (!/^[\w-]+\/(?!\.\.?$)[\w.-]+$/.test(repository)) throw new UsageError(`"${repository}" is not OWNER/NAME.`);
  return repository;
}

export async function findToken(): Promise<string | undefined> {
  const { GH_TOKEN, GITHUB_TOKEN } = process.env;
  return GH_TOKEN?.trim() || GITHUB_TOKEN?.trim() || outputOf("gh", "auth", "token", "--hostname", serverHost());
}

/** Node's own `fetch` ignores `https_proxy`. This one reads it, and `no_proxy`, as the action does. */
function proxyFetch(apiUrl: string): typeof fetch {
  const dispatcher = new HttpClient().getAgentDispatcher(apiUrl);
  const send: typeof undiciFetch = (url, init) => undiciFetch(url, { ...init, dispatcher });
  return send as typeof fetch;
}

export async function connectCli(options: Options): Promise<GitHub> {
  const [repository, token] = await Promise.all([repositoryFrom(options), findToken()]);
  if (token === undefined) throw new Error('There are no credentials. Set GH_TOKEN, or run "gh auth login".');
  const connection = connectionFrom(process.env, token, repository);
  const github = connect({ ...connection, fetch: proxyFetch(connection.apiUrl) });
  function explain(error: unknown): never {
    if (!(error instanceof GitHubError && /^Could not resolve to a Repository/i.test(error.detail))) throw error;
    const source = options.repo
      ? "--repo"
      : process.env.GITHUB_REPOSITORY
        ? "GITHUB_REPOSITORY"
        : 'the remote "origin"';
    throw new Error(
      `${serverHost()} has no repository ${repository} that your token can see. Check the name in ${source} and, if the repository is private, the token's access to it.`,
    );
  }
  return { ...github, query: (...args) => github.query(...args).catch(explain) };
}

/** Runs a command with the repository as the gate sees it, and with every open change unless `read` picks some. */
export async function withSession<T>(
  options: Options,
  use: (session: Session, open: Glance[]) => Promise<T>,
  read: OpenReader = readOpen,
): Promise<T> {
  const github = await connectCli(options);
  const [session, open] = await Promise.all([openSession(github, { merged: true }), read(github)]);
  seeOpen(session, open);
  adoptApp(session, open, process.env.KATA_APP);
  try {
    return await use(session, open);
  } finally {
    await session.close();
  }
}

/** `12`, `#12` or the change's address. */
export function numberFrom(text: string | undefined): number {
  const found = /^(?:#|https?:\/\/\S+\/(?:pull|issues)\/)?([1-9]\d{0,8})(?:[/#?]\S*)?$/.exec(text?.trim() ?? "")?.[1];
  if (found === undefined) throw new UsageError(`"${text}" is not the number of a pull request or an issue.`);
  return Number(found);
}
