import { afterAll, beforeAll, expect, test } from "vitest";
import { openStage, type Player } from "../../src/sandbox/scenario/index.ts";

let stage: Player;
afterAll(() => stage.close());

beforeAll(async () => {
  stage = await openStage({ specs: { 2140: "spec approved" } });
  await stage.step(
    { open: { count: 110, draft: true } },
    { open: { pr: 111, on: 60 } },
    { open: { pr: 112 } },
    { open: { pr: 113, headOf: 112, title: "feat: the same head" } },
    { open: { pr: 114, design: 2140 } },
  );
  for (let pr = 115; pr < 175; pr += 1) await stage.step({ open: { pr, spec: pr * 100 } }, { merge: { pr } });
});

const sent = ({ log }, name) => log.filter(({ operation }) => operation === name).length;

async function explain(pr) {
  const run = await stage.kata(["explain", String(pr), "--json"], { by: "team" });
  expect(sent(run, "Open")).toBe(1);
  return JSON.parse(run.stdout);
}

test("a command about one change finds its stack and its twin without glancing at every change", async () => {
  expect(await explain(111)).toMatchObject({ verdict: "blocked", reason: expect.stringContaining("#60") });
  expect(await explain(112)).toMatchObject({ verdict: "blocked", twins: [113] });
  expect((await stage.kata(["explain", "999"])).output).toContain("has no pull request #999");
});

test("so does the gate command", async () => {
  const run = await stage.run({ inputs: { command: "gate", pr: "112" } });
  await stage.step({ expect: { pr: 112, verdict: "blocked" } });
  expect(sent(run, "Open")).toBe(1);
});

test("reconcile reads each page of merges once, however many specs there are", async () => {
  const run = await stage.kata(["reconcile", "--dry-run", "--json"]);
  expect(JSON.parse(run.stdout).restored.length).toBeGreaterThanOrEqual(60);
  expect(sent(run, "Merged")).toBe(1);
});

test("a cancellation goes on the spec's own change, wherever that is in the list", async () => {
  const run = await stage.kata(["cancel", "2140", "--json"]);
  expect(JSON.parse(run.stdout)).toMatchObject({ number: 114, to: "spec cancelled" });
  expect(sent(run, "Open")).toBe(1);
});
