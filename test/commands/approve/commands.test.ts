import { expect, onTestFinished, test } from "vitest";
import { openStage } from "../../../src/sandbox/scenario/index.ts";

async function stageOf(given = {}) {
  const stage = await openStage(given);
  onTestFinished(() => stage.close());
  return stage;
}

const wikiPushesFail = ({ kind, operation }) =>
  kind === "git" && operation?.includes("receive-pack") ? { kind: "reply", status: 403 } : undefined;

test("an App that acts in a person's name neither approves nor cancels", async () => {
  const stage = await stageOf({ specs: { 10: "spec approved" } });
  await stage.step({ open: { spec: 20 } }, "run");
  const env = { GH_TOKEN: stage.world.token("ada", { via: "helper" }) };
  for (const args of [
    ["approve", "1", "--head", stage.world.change(1).head],
    ["cancel", "10"],
  ]) {
    expect(await stage.kata(args, { env })).toMatchObject({
      exitCode: 1,
      output: expect.stringContaining("does not count"),
    });
  }
  await stage.step("run", { kata: ["reconcile"] });
  await stage.step({ expect: { merged: false, rows: { 10: "spec approved", 20: "spec draft" } } });
});

test("a head that moves after it was shown is not approved", async () => {
  const stage = await stageOf();
  await stage.step({ open: { spec: 20 } });
  const { head } = stage.world.change(1);
  stage.sandbox.intercept(async ({ operation }) => {
    if (operation === "Glance" && stage.world.change(1).head === head) await stage.step("push");
  });
  const { exitCode, output, log } = await stage.kata(["approve", "1", "--head", head]);
  expect({ exitCode, writes: log.filter(({ writes }) => writes) }).toEqual({ exitCode: 1, writes: [] });
  expect(output).toMatch(/Stopped by.*has moved/s);
});

test("a cancellation whose row was not written is finished without a second comment", async () => {
  const stage = await stageOf({ specs: { 10: "design approved" } });
  let down = true;
  stage.sandbox.intercept((request) => (down ? wikiPushesFail(request) : undefined));
  await stage.step({ kata: ["cancel", 10] }, { expect: { exit: 3, output: "The comment is posted" } });
  down = false;
  await stage.step({ kata: ["cancel", 10] }, { expect: { exit: 0, rows: { 10: "design cancelled" } } });
  expect(stage.world.comments.size).toBe(1);
  const again = await stage.kata(["cancel", "10", "--json"]);
  expect(again.log.filter(({ writes }) => writes)).toEqual([]);
});

test("an approval stands when the record refuses the person's push", async () => {
  const stage = await stageOf();
  await stage.step({ open: { spec: 20 } }, "run");
  stage.sandbox.intercept((request) => (request.login === "ada" ? wikiPushesFail(request) : undefined));
  await stage.step({ kata: ["approve", 1, "--head", "{head}"] }, { expect: { exit: 0, output: "approval stands" } });
  await stage.step("run", { expect: { merged: true, rows: { 20: "spec approved" } } });
});

test("finished specs cost reconcile no request, and one in progress costs one", async () => {
  const cost = async (count, state) => {
    const specs = Object.fromEntries(Array.from({ length: count }, (_, index) => [index + 10, state]));
    const { exitCode, log } = await (await stageOf({ specs })).kata(["reconcile"]);
    expect({ exitCode, writes: log.filter(({ writes }) => writes) }).toEqual({ exitCode: 0, writes: [] });
    return log.length;
  };
  const base = await cost(1, "plan implemented");
  expect(await cost(40, "plan implemented")).toBe(base);
  expect(await cost(5, "plan approved")).toBe(base + 5);
});
