import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import pRetry from "p-retry";
import { expect, onTestFinished, test } from "vitest";
import { stateOf } from "../../src/policy/rows.ts";
import { page, race } from "./race.ts";
import { recordAt } from "./setup.ts";

const binary = process.env.GITEA_BIN;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function startGitea() {
  const folder = mkdtempSync(join(tmpdir(), "kata-gitea-"));
  // Gitea does not run as root.
  const root = userInfo().uid === 0;
  const user = root ? { uid: 65534, gid: 65534 } : {};
  const name = root ? "nobody" : userInfo().username;
  const port = await freePort();
  const serverUrl = `http://127.0.0.1:${port}`;
  const settings = `
RUN_USER = ${name}
WORK_PATH = ${folder}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = ${serverUrl}/
OFFLINE_MODE = true
DISABLE_SSH = true
[database]
DB_TYPE = sqlite3
[security]
INSTALL_LOCK = true
[cron.update_checker]
ENABLED = false
[picture]
DISABLE_GRAVATAR = true
ENABLE_FEDERATED_AVATAR = false
[actions]
ENABLED = false
`;
  writeFileSync(join(folder, "app.ini"), settings);
  if (root) for (const path of [folder, join(folder, "app.ini")]) chownSync(path, user.uid, user.gid);
  const config = ["--config", join(folder, "app.ini")];
  const env = { PATH: process.env.PATH, HOME: folder, USER: name };
  const gitea = (words) => execFileSync(binary, [...config, ...words.split(" ")], { env, ...user }).toString();
  gitea("migrate");
  gitea("admin user create --username acme --email acme@example.com --random-password --must-change-password=false");
  const token = gitea("admin user generate-access-token --username acme --scopes all --raw").trim().split("\n").at(-1);
  const server = spawn(binary, [...config, "web"], { env, ...user, stdio: "ignore" });
  const exited = once(server, "exit");
  onTestFinished(async () => {
    server.kill();
    await exited;
    rmSync(folder, { recursive: true, force: true });
  });
  await pRetry(async () => await fetch(`${serverUrl}/api/healthz`), { retries: 200, minTimeout: 200, factor: 1 });

  async function post(path, body) {
    const headers = { authorization: `token ${token}`, "content-type": "application/json" };
    const reply = await fetch(`${serverUrl}/api/v1/${path}`, { method: "POST", headers, body: JSON.stringify(body) });
    expect(reply.status).toBe(201);
  }
  return { post, location: { serverUrl, repository: "acme/app", token, author: "acme" } };
}

test.skipIf(!binary)("the record works on Gitea", { timeout: 400_000 }, async () => {
  const { post, location } = await startGitea();
  await post("user/repos", { name: "app", private: true, auto_init: true, default_branch: "main" });
  expect((await recordAt(location).read()).problem).toMatch(/has no wiki/);

  await post("repos/acme/app/wiki/new", { title: "STATUS", content_base64: Buffer.from(page([])).toString("base64") });
  expect((await recordAt({ ...location, token: "0".repeat(40) }).read()).kind).toBe("denied");
  await race(location, 20);

  const branch = { ...location, branch: "kata-record" };
  await recordAt(branch).write([{ id: "10", state: "spec draft" }], []);
  expect(stateOf((await recordAt(branch).read()).rows, "10")).toBe("spec draft");
  expect((await recordAt({ ...location, branch: "main" }).read()).problem).toMatch(/default branch/);
});
