import { resolve } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { expect, onTestFinished, test } from "vitest";
import { office } from "../agents/work/rig.ts";

test("the official client drives the loop, and is offered no way to approve or merge", async () => {
  const { stage, world, sandbox, task } = await office();
  await stage.step({ open: { spec: 9 } });
  const parent = task();
  const client = new Client({ name: "test", version: "1" });
  const noise = [];
  client.onerror = (error) => noise.push(error);
  const env = { ...sandbox.env, HOME: stage.folder, GH_TOKEN: world.token("team") };
  const args = [resolve("dist/cli.js"), "mcp", "--as", "coder"];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env, cwd: stage.folder }));
  onTestFinished(() => client.close());
  const call = async (name, input = {}) => {
    const { content, isError } = await client.callTool({ name, arguments: input });
    return `${isError ? "error: " : ""}${content[0].text}`;
  };

  const { tools } = await client.listTools();
  const named = (readOnly) =>
    tools.filter((tool) => tool.annotations.readOnlyHint === readOnly).map(({ name }) => name);
  expect(named(false)).toEqual(["create", "next", "claim", "release", "comment", "notify", "close"]);
  expect(named(true)).toEqual([
    "ready",
    "search",
    "show",
    "inbox",
    "events",
    "wait",
    "quickstart",
    "explain",
    "status",
  ]);

  const schemaOf = (wanted) => tools.find(({ name }) => name === wanted).inputSchema;
  for (const name of ["comment", "close"]) expect(schemaOf(name).required).toEqual(["issue", "message"]);
  const texts = [
    schemaOf("claim").properties.ttl,
    schemaOf("wait").properties.timeout,
    schemaOf("notify").properties.message,
  ];
  expect(texts.map(({ type }) => type)).toEqual(["string", "string", "string"]);

  const { issue } = JSON.parse(await call("create", { title: "Export", parent, key: "export", json: true }));
  const { lease } = JSON.parse(await call("claim", { issue, ttl: "10m", json: true }));
  expect(await call("claim", { issue })).toMatch(/^error: #3 is held by coder/);
  expect(await call("comment", { issue, message: "Hi", as: "ada" })).toMatch(/^error: /);
  expect(await call("comment", { issue, message: "Streaming the rows." })).toMatch(/^#3 c:\w+ posted$/);
  expect(await call("close", { issue, lease, message: "Done" })).toMatch(/^error: The message must say/);
  const done = { issue, lease, message: "Added the export and tested it.", commit: [world.tip()] };
  expect(await call("close", done)).toContain("#3 closed\nverified: commit");
  expect(world.issue(issue).closedAt).toBeDefined();
  expect(await call("explain", { pr: 1 })).toMatch(/blocked/i);
  expect(await call("status")).toContain("#1");
  expect(noise).toEqual([]);
});

test("a server with a person's token and no name is still an agent, and posts no secret", async () => {
  const { stage, world, sandbox, readyNumbers } = await office();
  const client = new Client({ name: "test", version: "1" });
  const env = { ...sandbox.env, HOME: stage.folder, GH_TOKEN: world.token("ada") };
  const args = [resolve("dist/cli.js"), "mcp"];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env, cwd: stage.folder }));
  onTestFinished(() => client.close());
  await client.callTool({ name: "create", arguments: { title: `Rotate ${env.GH_TOKEN}`, priority: 0 } });
  expect([world.issue(1).title, await readyNumbers()]).toEqual(["Rotate ***", []]);
});
