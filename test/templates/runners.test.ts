// What a self-hosted runner needs: it keeps its workspace from one job to the next, and may sit behind a proxy.
import { execFileSync } from "node:child_process";
import { appendFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { isolatedGit } from "../../src/sandbox/git/bare.ts";

const steps = ["dispatch", "shift"]
  .flatMap((name) => Object.values(parse(readFileSync(`templates/kata-${name}.yml`, "utf8")).jobs))
  .flatMap((job) => job.steps);
const sparse = steps.filter((step) => step.with?.["sparse-checkout"]);

test.each(sparse)("after the step $name, the next job's checkout is whole", ({ with: inputs }) => {
  const cwd = mkdtempSync(join(tmpdir(), "kata-runner-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const git = (...args) => execFileSync("git", args, { cwd, env: isolatedGit, stdio: "pipe" });
  const paths = [".github/actions/kata/action.yml", "src/a.ts"];
  const present = () => paths.filter((path) => existsSync(join(cwd, path)));
  for (const path of paths) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), path);
  }
  git("init");
  git("add", ".");
  git("-c", "user.name=a", "-c", "user.email=a@example.com", "commit", "-m", "Start");

  // The git commands are those that actions/checkout runs, with a sparse checkout and then without.
  if (inputs["sparse-checkout-cone-mode"] === false) {
    git("config", "core.sparseCheckout", "true");
    mkdirSync(join(cwd, ".git/info"), { recursive: true });
    appendFileSync(join(cwd, ".git/info/sparse-checkout"), inputs["sparse-checkout"]);
  } else git("sparse-checkout", "set", inputs["sparse-checkout"]);
  git("checkout", "--force", "HEAD");
  expect(present()).toEqual([paths[0]]);

  git("sparse-checkout", "disable");
  git("config", "--local", "--unset-all", "extensions.worktreeConfig");
  git("checkout", "--force", "HEAD");
  expect(present()).toEqual(paths);
});

test("an App's token is asked for through the runner's proxy", () => {
  const minting = steps.filter(({ uses }) => uses?.startsWith("actions/create-github-app-token@"));
  expect(minting.map(({ env }) => env?.NODE_USE_ENV_PROXY)).toEqual(["1", "1", "1"]);
});
