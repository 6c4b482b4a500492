import { expect, test } from "vitest";
import { office } from "./rig.ts";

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
