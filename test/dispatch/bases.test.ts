// Gated branches besides the default one, in states that no scenario step leads to.
import { expect, onTestFinished, test } from "vitest";
import { measure, openStage } from "../../src/sandbox/scenario/index.ts";

const base = "release/1.x";

async function play(settings, ...steps) {
  const stage = await openStage({
    settings: { gatedBranches: ["release/*"], ...settings },
    latency: settings.humanApproval ? 100 : 0,
  });
  onTestFinished(() => stage.close());
  await stage.step(...steps);
  return stage;
}

const baseReads = ({ log }) => log.filter(({ operation }) => operation === "OtherBase").length;
const loseBases = ({ sandbox }) =>
  sandbox.intercept(({ operation }) => (operation === "OtherBase" ? { kind: "reply", status: 403 } : undefined));

test("a first verdict takes three round trips, and reads no branch but the change's own", async () => {
  const stale = [{ open: { pr: 1, base: "release/0.x" } }, "close"];
  const stage = await play({ humanApproval: "all" }, ...stale, { open: { pr: 2, base } });
  const run = await stage.run({ event: "pull_request" });
  await stage.step({ expect: { pr: 2, gates: ["approval"] } });
  expect([measure(run.log).roundTrips, baseReads(run)]).toEqual([3, 1]);
});

test("without gatedBranches, no other base is read", async () => {
  const stage = await play({ gatedBranches: [] }, { open: { base } });
  expect(baseReads(await stage.run())).toBe(0);
});

test("a base that cannot be read ends its greens, and is not taken for ungated", async () => {
  const stage = await play({ autoMerge: false }, { open: { base } }, "run", { expect: { green: true } });
  loseBases(stage);
  await stage.step("run", { expect: { green: false, verdict: "blocked", failed: true } });
});

test("the branch's own rules count, and a change in them is noticed, for a twin too", async () => {
  const stage = await play({ autoMerge: false }, "open", { open: { pr: 2, headOf: 1, base } }, "run");
  await stage.step({ expect: { green: true } });
  stage.world.setRules({ requiredChecks: ["backport"] }, base);
  await stage.step({ run: { event: "push" } }, { expect: { pr: 2, green: false, gates: ["checks"] } });
});

test.each([
  ["a hold", (stage) => stage.step({ label: { name: "hold" } })],
  ["a base that cannot be read", loseBases],
  ["settings that cannot be read", (stage) => stage.step({ fault: "settings-down" })],
])("a release branch's own queue gets the change, and %s ends its group's green", async (_, mishap) => {
  const stage = await play({}, { open: { base } });
  stage.world.setRules({ mergeQueue: true, requiredChecks: ["kata/gate"] }, base);
  await stage.step("run", "run", { expect: { queued: true, groupGreen: true } });
  await mishap(stage);
  await stage.step("run", { expect: { groupGreen: false } });
});

test("a merge into a branch that has since been deleted is still judged", async () => {
  const stage = await play({}, { open: { base, spec: 2140 } }, { merge: { by: "bob" } });
  stage.world.repository.branches.delete(base);
  await stage.step("run", { expect: { verdict: "merged", failed: false, rows: { 2140: null } } });
});

test("the gate never updates a gated branch that is itself a change's head", async () => {
  const stage = await play({ gatedBranches: ["change-*"] }, "open", { commit: { files: { "x.txt": "x" } } });
  stage.world.setRules({ upToDate: true, requiredChecks: ["ci"] });
  await stage.step("run", { expect: { heads: 1, merged: false, verdict: "blocked" } });
});

test("greens on many branches all keep their memos", async () => {
  const opens = Array.from({ length: 15 }, (_, i) => ({
    open: { pr: i + 1, base: `release/long-term-support-${i}.x` },
  }));
  const stage = await play({ autoMerge: false }, ...opens, "run", { expect: { pr: 15, green: true, writes: 15 } });
  await stage.step({ run: { event: "push" } }, { expect: { writes: 0 } });
});
