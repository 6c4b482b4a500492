import assert from "node:assert";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";

const { env } = process;
const git = (...args) => execFileSync("git", args, { cwd: env.GITHUB_WORKSPACE });

assert.equal(env["INPUT_PERSIST-CREDENTIALS"], "false");
git("clone", "--no-checkout", "--branch", env.INPUT_REF, `${env.GITHUB_SERVER_URL}/${env.GITHUB_REPOSITORY}.git`, ".");
if (env["INPUT_SPARSE-CHECKOUT"]) {
  assert.notEqual(env["INPUT_SPARSE-CHECKOUT-CONE-MODE"], "false");
  git("sparse-checkout", "set", env["INPUT_SPARSE-CHECKOUT"]);
}
git("checkout");
console.log(`Checked out ${env.INPUT_REF}: ${readdirSync(env.GITHUB_WORKSPACE).sort().join(" ")}.`);
