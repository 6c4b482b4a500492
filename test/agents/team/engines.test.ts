// The stand-ins print the formats that the makers document. No real engine runs here.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { runEngine } from "../../../src/agents/team/engines.ts";
import { reportOf } from "../../../src/agents/team/panel.ts";

async function run(agent, events, { writable, exit = 0 } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "kata-engine-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "output"), events.map((event) => `${JSON.stringify(event)}\n`).join(""));
  const script = `#!/bin/sh\necho "$* <$(cat) $ANTHROPIC_API_KEY/$CODEX_API_KEY" > call\necho warming up\ncat output\nexit ${exit}`;
  writeFileSync(join(folder, agent.engine), script, { mode: 0o755 });
  const env = { PATH: `${folder}:/usr/bin:/bin`, ANTHROPIC_API_KEY: "a", CODEX_API_KEY: "c" };
  const result = await runEngine({ minutes: 1, ...agent }, { briefing: "Go", folder, env, writable });
  return { ...result, call: readFileSync(join(folder, "call"), "utf8").trim() };
}

const result = {
  type: "result",
  subtype: "success",
  is_error: false,
  num_turns: 3,
  result: "Done",
  total_cost_usd: 0.42,
};
const message = (text) => ({ type: "item.completed", item: { id: "item_1", type: "agent_message", text } });
const completed = { type: "turn.completed", usage: { input_tokens: 9, cached_input_tokens: 0, output_tokens: 2 } };

test("Claude Code writes as an author, only reads as a reviewer, and gets only its own key", async () => {
  expect(await run({ engine: "claude", model: "opus" }, [result], { writable: "/out" })).toMatchObject({
    answer: "Done",
    cost: 0.42,
    problem: undefined,
    call: "--print --output-format json --model opus --allowedTools Bash,Read,Edit,Write,Glob,Grep <Go a/",
  });
  expect(await run({ engine: "claude" }, [[{ type: "system" }, result]])).toMatchObject({
    answer: "Done",
    call: "--print --output-format json --strict-mcp-config --tools Read,Glob,Grep <Go a/",
  });
});

test("so does Codex, whose last message is its answer", async () => {
  const events = [
    { type: "thread.started" },
    message("Looking"),
    { type: "error", message: "Reconnecting" },
    message("Done"),
    completed,
  ];
  expect(await run({ engine: "codex", model: "m" }, events, { writable: "/out" })).toMatchObject({
    answer: "Done",
    problem: undefined,
    call: "exec --json --model m --sandbox workspace-write --add-dir /out --config sandbox_workspace_write.network_access=true - <Go /c",
  });
  expect((await run({ engine: "codex" }, events)).call).toBe("exec --json --sandbox read-only - <Go /c");
});

test.each([
  ["claude", [{ ...result, is_error: true, result: "Invalid API key" }], 0, "Invalid API key"],
  ["claude", [{ ...result, subtype: "error_max_turns", result: undefined }], 0, "error_max_turns"],
  ["claude", [], 0, "printed no result"],
  ["claude", [result], 2, "exited with code 2"],
  ["codex", [message("Hm"), { type: "turn.failed", error: { message: "Usage limit" } }], 1, "Usage limit"],
  ["codex", [message("Hm")], 0, "completed no turn"],
])("%s fails on %j", async (engine, events, exit, problem) => {
  expect((await run({ engine }, events, { exit })).problem).toContain(problem);
});

test("an engine that is missing or runs out of time is named, and leaves nothing running", async () => {
  const launch = { briefing: "", folder: tmpdir(), env: { PATH: "/usr/bin:/bin" } };
  const command = (command, minutes) => runEngine({ engine: "command", command, minutes }, launch);
  expect(
    (await runEngine({ engine: "codex", minutes: 1 }, { ...launch, env: { PATH: "/nowhere" } })).problem,
  ).toContain("could not start");
  expect((await command("sleep 600", 0.005)).problem).toContain("ran out of");
  expect(await command("sleep 600 & echo done", 1)).toMatchObject({ answer: "done\n", problem: undefined });
});

test("a reviewer's report is the object that it ends with, on the panel that pick gave", () => {
  const read = (answer) => reportOf({ panel: "devex" }, { answer });
  const finding = { severity: "high", title: "Loses {rows}" };
  const own = JSON.stringify({ findings: [finding], panel: "technical" }, null, 2);
  expect(read(`It says to answer {"findings": []}.\n\`\`\`json\n${own}\n\`\`\`\n`)).toEqual({
    panel: "devex",
    findings: [finding],
  });
  for (const answer of [
    "",
    "LGTM",
    "null",
    '{"findings": []} but it is broken',
    '{"findings": [{"severity": "bad"}]}',
  ]) {
    expect(read(answer)).toContain("did not end with a valid report");
  }
});
