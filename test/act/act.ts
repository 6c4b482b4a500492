import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join, resolve } from "node:path";
import { eventFor } from "../../src/sandbox/scenario/events.ts";
import type { Stage } from "../../src/sandbox/scenario/index.ts";

export interface ActOptions {
  /** The workflow's text. By default, the dispatch template. */
  workflow?: string;
  /** A folder to run in, for a workflow that uses a local action. */
  checkout?: string;
  /** By default, the one that the stage's last step would cause. */
  event?: { name: string; payload: object };
  vars?: Record<string, string>;
  /** `false` configures no App, which leaves the workflow with `GITHUB_TOKEN`. */
  app?: boolean;
  /** `GITHUB_TOKEN`. act gives every job the same one, whatever its `permissions`. */
  token?: string;
}

/** act opens a socket towards a public address at every start. */
function requireLoopbackOnly() {
  const outward = Object.entries(networkInterfaces()).filter(([, addresses]) => addresses?.some((a) => !a.internal));
  if (outward.length === 0) return;
  const names = outward.map(([name]) => name).join(", ");
  throw new Error(`act may only run where loopback is the sole network, and ${names} is up. Use "npm run test:act".`);
}

/** Serves other people's actions from disk. */
function localActions(workflow: string) {
  const folders = {
    "actions/create-github-app-token": resolve("test/act/app-token"),
    "actions/checkout": resolve("test/act/checkout"),
    "actions/upload-artifact": resolve("test/act/upload"),
    "actions/download-artifact": resolve("test/act/download"),
  };
  return Object.entries(folders).flatMap(([name, path]) => {
    const reference = new RegExp(`uses: (${name}@\\S+)`).exec(workflow)?.[1];
    return reference ? ["--local-repository", `${reference}=${path}`] : [];
  });
}

/** Outside a repository with a commit and a remote, act buries its log in warnings. */
function emptyCheckout(folder: string) {
  const git = (...args: string[]) => execFileSync("git", args, { cwd: folder, env: { PATH: process.env.PATH } });
  git("init", "--quiet", "--initial-branch=main", "checkout");
  git("-C", "checkout", "-c", "user.name=a", "-c", "user.email=a@example.com", "commit", "--allow-empty", "-m", "a");
  git("-C", "checkout", "remote", "add", "origin", "http://127.0.0.1/acme/widgets");
  return join(folder, "checkout");
}

function flags(flag: string, values: Record<string, string>) {
  return Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`]);
}

/** Runs a workflow under act against the stage's sandbox, two minutes after the stage's last step. */
export async function runWorkflow(stage: Stage, options: ActOptions = {}) {
  requireLoopbackOnly();
  const { world, sandbox } = stage;
  const folder = mkdtempSync(join(stage.folder, "act-"));
  const { workflow = readFileSync("templates/kata-dispatch.yml", "utf8"), app = true, vars } = options;
  const { event = eventFor(world, stage.cause, undefined), checkout = emptyCheckout(folder) } = options;
  writeFileSync(join(folder, "workflow.yml"), workflow);
  writeFileSync(join(folder, "event.json"), JSON.stringify(event.payload));

  const args = [
    ...[event.name, "--workflows", join(folder, "workflow.yml"), "--eventpath", join(folder, "event.json")],
    ...["--platform", "ubuntu-slim=-self-hosted", "--platform", "ubuntu-latest=-self-hosted"],
    ...["--action-offline-mode", "--pull=false", "--no-cache-server", "--container-daemon-socket", "-"],
    ...localActions(workflow),
    ...flags("--env", sandbox.env),
    ...flags("--var", { ...(app && { KATA_APP_CLIENT_ID: "sandbox" }), ...vars }),
    ...flags("--secret", {
      GITHUB_TOKEN: options.token ?? world.token("actions"),
      ...(app && { KATA_APP_PRIVATE_KEY: stage.token }),
    }),
  ];
  const env = { PATH: process.env.PATH, HOME: folder, ACT_DISABLE_VERSION_CHECK: "1" };
  const first = sandbox.requests.length;
  let output = "";
  world.clock.advance(120_000);
  const [exitCode] = await world.clock.running(() => {
    const act = spawn("act", args, { cwd: checkout, env, stdio: ["ignore", "pipe", "pipe"], timeout: 100_000 });
    for (const stream of [act.stdout, act.stderr]) {
      stream.setEncoding("utf8").on("data", (chunk) => {
        output += chunk;
      });
    }
    return once(act, "close");
  });
  return { exitCode, output, minted: output.includes("App token minted"), requests: sandbox.requests.slice(first) };
}
