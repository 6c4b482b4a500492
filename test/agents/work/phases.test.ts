import { expect, test } from "vitest";
import { office, proof } from "./rig.ts";

const settings = { workQueue: true };
const issuesOf = (world) =>
  [...world.issues.values()]
    .filter(({ type }) => type === "Issue")
    .map(({ title, closedAt }) => `${title}${closedAt ? ": closed" : ""}`);

test("each merge closes its phase's issue and opens the next, once", async () => {
  const { stage, world, readyNumbers } = await office({ settings, specs: { 7: "design approved" } });
  await stage.step({ run: { "dry-run": "true" } }, { run: { command: "record" } });
  expect(issuesOf(world)).toEqual([]);
  await stage.step("run", { open: { pr: 2, plan: 7 } }, { review: { pr: 2 } }, "run");
  expect(issuesOf(world)).toEqual(["Write the plan for spec 7: closed", "Implement spec 7"]);
  expect(await readyNumbers()).toEqual([3]);
  world.reopen(1);
  await stage.step({ open: { pr: 4, title: "feat(7): export" } }, "run", { expect: { pr: 4, merged: true } });
  expect(issuesOf(world)).toEqual(["Write the plan for spec 7", "Implement spec 7: closed"]);
  expect(world.commentsOn(3)[0].body).toContain("verified: #4 is merged");
  expect((await stage.run()).log.filter(({ writes }) => writes)).toEqual([]);
});

test("a row alone opens and closes nothing", async () => {
  const { stage, world } = await office({ settings, specs: { 7: "spec approved", 8: "plan approved" } });
  await stage.step("run", { wiki: { rows: { 7: "plan approved", 8: "plan implemented", 9: "spec approved" } } }, "run");
  expect(issuesOf(world)).toEqual(["Write the design for spec 7", "Implement spec 8"]);
});

test("an issue that the workflow's own token opened is ready in Kata's words only", async () => {
  const { stage, world, readyNumbers } = await office({ settings, specs: { 7: "spec approved" } });
  await stage.run({ inputs: { token: world.token("actions") } });
  expect(await readyNumbers()).toEqual([1]);
  world.editBody(1, { by: "actions", body: `${world.issue(1).body} And more.` });
  expect(await readyNumbers()).toEqual([]);
});

test("the gate asks nothing about issues unless the setting is on, and its verdicts outlive a failing queue", async () => {
  const { stage, world, sandbox } = await office({ specs: { 7: "spec approved" } });
  sandbox.intercept(({ operation }) => (operation === "Conversations" ? { kind: "partial" } : undefined));
  expect((await stage.run()).exitCode).toBe(0);
  world.commit({ files: { ".kata/settings.json": JSON.stringify(settings) } });
  await stage.step("open", "run", { expect: { verdict: "merged", merged: true, failed: true } });
  expect(stage.latest.output).toContain("Work queue: GraphQL Conversations failed");
});

test("the demo goes as it is told", async () => {
  const { stage } = await office();
  expect(await stage.kata(["demo", "work"])).toMatchObject({
    exitCode: 0,
    output: expect.stringContaining("#3 exists"),
  });
});

test("a phase's issue waits for its change, and stays open until the phase is done", async () => {
  const { stage, world, worker, readyNumbers } = await office({ settings, specs: { 1: "plan approved" } });
  await stage.step("run");
  expect(world.issue(1).body).toContain("`Closes #N`");
  const closing = { verb: "close", issue: 1, ...proof };
  await expect(worker().does(closing)).rejects.toThrow("The merge of its change closes #1");
  await stage.step({ open: { pr: 2, title: "feat: the first half", body: "Part of spec 1. Closes #1" } });
  expect(await readyNumbers()).toEqual([]);
  await stage.step("run", { expect: { pr: 2, merged: true, output: "Reopened #1" } });
  expect(await readyNumbers()).toEqual([1]);
  await stage.step({ open: { pr: 3, title: "feat(1): the rest", body: "Closes #1" } }, "run");
  await stage.step({ expect: { pr: 3, merged: true, rows: { 1: "plan implemented" } } }, "run");
  expect(issuesOf(world)).toEqual(["Implement spec 1: closed"]);
  expect(await worker().does(closing)).toMatchObject({ changed: false });
});

test("a cancelled spec's issue says so, even if it was labelled", async () => {
  const { stage, world, worker } = await office({ settings, specs: { 7: "spec approved" } });
  await stage.step("run", { label: { name: "bug" } }, { wiki: { rows: { 7: "design cancelled" } } });
  expect((await stage.kata(["show", "1"], { by: "team" })).output).toContain("not ready: spec 7 is cancelled");
  expect((await stage.kata(["inbox", "--app", "kata-team"])).output).toContain("#1  cancelled");
  await expect(worker().does({ verb: "close", issue: 1, ...proof })).rejects.toThrow("Spec 7 is cancelled");
  expect(world.issue(1).closedAt).toBeUndefined();
});
