// Git's smart HTTP, served by git itself from a bare repository.
import { execFile, spawnSync } from "node:child_process";
import { gunzipSync } from "node:zlib";
import { isolatedGit } from "../git/bare.ts";
import { contains } from "../git/history.ts";
import { noCommit } from "../git/objects.ts";
import { canSee, workflowRefusal } from "../model/access.ts";
import { canPush, permits } from "../model/accounts.ts";
import { rulesBinding } from "../model/administration.ts";
import { moveBranch, refsOf } from "../model/branches.ts";
import { compare } from "../model/comparisons.ts";
import type { Repository, Token, World } from "../world.ts";
import type { Exchange, Incoming, Reply } from "./exchange.ts";

export const gitPath: RegExp = /^\/([^/]+\/[^/]+?)(?:\.git)?\/(info\/refs|git-upload-pack|git-receive-pack)$/;

export interface RefUpdate {
  ref: string;
  before: string;
  after: string;
}

export function repositoryAt(world: World, path: string): Repository | undefined {
  const wanted = gitPath.exec(path)?.[1]?.toLowerCase();
  return [world.repository, world.wiki].find(({ owner, name }) => `${owner}/${name}` === wanted);
}

function packet(text: string): string {
  return (Buffer.byteLength(text) + 4).toString(16).padStart(4, "0") + text;
}

function packetsIn(bytes: Buffer): string[] {
  const packets: string[] = [];
  for (let at = 0; ; ) {
    const size = Number.parseInt(bytes.toString("latin1", at, at + 4), 16);
    if (!(size >= 4)) return packets;
    packets.push(bytes.toString("utf8", at + 4, at + size));
    at += size;
  }
}

function updatesIn(bytes: Buffer): RefUpdate[] {
  return packetsIn(bytes).flatMap((line) => {
    const [, before, after, ref] = line.match(/^([0-9a-f]{40}) ([0-9a-f]{40}) (refs\/[^\0\n]+)/) ?? [];
    return before && after && ref && !ref.includes("..") ? { before, after, ref } : [];
  });
}

function text(status: number, message: string, headers: Reply["headers"] = {}): Reply {
  return { status, headers: { "content-type": "text/plain", ...headers }, body: Buffer.from(`${message}\n`) };
}

function denial(world: World, { token, headers, path }: Incoming, pushing: boolean): Reply | undefined {
  if (!token && (headers.authorization || pushing || world.config.private)) {
    return text(401, "Invalid username or token.", { "www-authenticate": 'Basic realm="GitHub"' });
  }
  const readable = canSee(world, token) && (!world.config.private || (token && permits(token, "contents", "read")));
  if (!repositoryAt(world, path)?.branches.size || !readable) return text(404, "Repository not found.");
  if (pushing && token && !(canPush(token.account) && permits(token, "contents", "write"))) {
    return text(403, `Permission to ${gitPath.exec(path)?.[1]}.git denied to ${token.account.login}.`);
  }
  return undefined;
}

function branchOf({ ref }: RefUpdate): string {
  return ref.replace(/^refs\/heads\//, "");
}

function objection(world: World, token: Token, update: RefUpdate): string | undefined {
  const { before, after } = update;
  const rules = rulesBinding(world, token.account, branchOf(update));
  const rewrites = after === noCommit || (before !== noCommit && !contains(world.repository.git, after, before));
  if (rules && (rewrites || rules.requiredChecks?.length || rules.approvals || rules.mergeQueue)) {
    return rules.classic ? "protected branch hook declined" : "push declined due to repository rule violations";
  }
  if (after === noCommit) return undefined;
  return workflowRefusal(token, compare(world, before === noCommit ? world.tip() : before, after).files);
}

interface Service {
  world: World;
  repository: Repository;
  args: string[];
  env: NodeJS.ProcessEnv;
  input: Buffer;
}

function run({ args, env, input }: Service): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    // When git turns a request down, what it has to say to the client is in its output.
    const child = execFile("git", args, { env, encoding: "buffer", maxBuffer: Infinity }, (error, stdout) =>
      error && typeof error.code === "string" ? reject(error) : resolve(stdout),
    );
    child.stdin?.on("error", () => undefined).end(input);
  });
}

/** Synchronous, so that nothing moves a branch between git's check of its old value and the model's update. */
function receive({ world, repository, args, env, input }: Service, token: Token): Buffer {
  const { git } = repository;
  const { stdout, error } = spawnSync("git", args, { env, input });
  if (error && !stdout) throw error;
  const taken = updatesIn(input).filter(
    ({ ref, after }) => ref.startsWith("refs/heads/") && (git.pushedRef(ref) ?? noCommit) === after,
  );
  for (const { after } of taken) git.load(after);
  const [reason] = repository === world.wiki ? [] : taken.flatMap((update) => objection(world, token, update) ?? []);
  for (const update of reason ? [] : taken) {
    const to = update.after === noCommit ? undefined : update.after;
    moveBranch(world, repository, { branch: branchOf(update), to, by: token.account.login });
  }
  git.saveRefs(refsOf(world, repository), repository.defaultBranch);
  if (!reason) return stdout;
  const lines = ["unpack ok\n", ...updatesIn(input).map(({ ref }) => `ng ${ref} ${reason}\n`)];
  return Buffer.from(`${packet(`\x01${lines.map(packet).join("")}0000`)}0000`);
}

async function serve(world: World, incoming: Incoming, name: string, input: Buffer): Promise<Reply> {
  const { method, path, headers, token } = incoming;
  if (name !== "git-upload-pack" && name !== "git-receive-pack") return text(403, "Please upgrade your git client.");
  const [pushing, advertising, repository] = [name === "git-receive-pack", method === "GET", repositoryAt(world, path)];
  const denied = denial(world, incoming, pushing);
  if (denied || !repository) return denied ?? text(404, "Repository not found.");
  repository.git.saveRefs(refsOf(world, repository), repository.defaultBranch);
  // A client may want an object that no ref reaches any more.
  repository.git.save(
    pushing ? [] : Array.from(input.toString().matchAll(/want ([0-9a-f]{40})/g), ([, oid = ""]) => oid),
  );
  const protocol = String(headers["git-protocol"] ?? "");
  const options = ["--stateless-rpc", ...(advertising ? ["--advertise-refs"] : [])];
  const args = [
    "-c",
    `uploadpack.allowFilter=${world.config.gitFilters}`,
    name.slice(4),
    ...options,
    repository.git.folder,
  ];
  const service = { world, repository, args, env: { ...isolatedGit, GIT_PROTOCOL: protocol }, input };
  const output = pushing && token && !advertising ? receive(service, token) : await run(service);
  const banner =
    advertising && (pushing || !protocol.includes("version=2")) ? `${packet(`# service=${name}\n`)}0000` : "";
  const type = `application/x-${name}-${advertising ? "advertisement" : "result"}`;
  return { status: 200, headers: { "content-type": type }, body: Buffer.concat([Buffer.from(banner), output]) };
}

export function gitExchange(world: World, incoming: Incoming): Exchange {
  const { method, path, query, headers, bytes } = incoming;
  const operation = (method === "GET" ? query.service : gitPath.exec(path)?.[2]) ?? "";
  const input = headers["content-encoding"] === "gzip" ? gunzipSync(bytes) : bytes;
  const updates = operation === "git-receive-pack" ? updatesIn(input) : [];
  const writes = updates.length > 0;
  return {
    facts: { kind: "git", operation, writes, points: 0, headers, body: writes ? updates : undefined },
    serve: () => serve(world, incoming, operation, input),
  };
}
