// What a run remembers, from the status's memo or from its own start, must not outlast the facts.
import { expect, onTestFinished, test } from "vitest";
import { openStage } from "../../src/sandbox/scenario/index.ts";

async function play(given, ...steps) {
  const stage = await openStage(given);
  onTestFinished(() => stage.close());
  await stage.step(...steps);
  return stage;
}

const unrelated = { run: { event: "push" } };
const handedSpec = { open: { spec: 2140, by: "grace", title: "docs: text" } };
const handed = { open: { by: "grace", title: "chore: tidy" } };

test.each([
  ["a check fails", (world) => world.check(2, { name: "security", state: "failure" }), [{ autoMerge: { pr: 2 } }]],
  ["the team enables auto-merge", (world) => world.enableAutoMerge(2, { by: "team" }), []],
])("a change that a merge unblocks does not merge if, earlier in the run, %s", async (_, act, before) => {
  const stage = await play(
    { specs: { 2140: "design approved" }, rules: { requiredChecks: ["kata/gate"] } },
    ...[{ open: { plan: 2140 } }, { open: { pr: 2, by: "grace", title: "feat(2140): build" } }, ...before],
    ...["run", "review", { wait: "2m" }],
  );
  stage.sandbox.intercept(({ path }) => void (path.endsWith("/1/merge") && act(stage.world)));
  await stage.run();
  await stage.step({ expect: { merged: true } }, { expect: { pr: 2, merged: false } });
});

test.each([
  ["ada turns her review into a cancel", "ada", "/approve cancel"],
  ["the team rewrites her review", "team", "Fine"],
])("green ends when %s", async (_, by, body) => {
  const stage = await play({}, handedSpec, { wait: "2m" });
  const review = stage.world.review(1, { body: "Nice" });
  await stage.step({ label: { name: "bug" } }, "run", { expect: { green: true } }, { wait: "2m" });
  stage.world.edit(review, { by, body });
  await stage.step(unrelated, { expect: { green: false } });
});

test("green ends when a hold's label is deleted before the run that it woke", async () => {
  const stage = await play({}, handed, "run", { expect: { green: true } }, { label: { name: "hold" } });
  stage.world.deleteLabel({ name: "hold" });
  await stage.run();
  await stage.step({ expect: { green: false, only: ["hold"] } });
});

test("green ends when an approver past the first hundred collaborators leaves the ranking", async () => {
  const readers = Array.from({ length: 100 }, (_, n) => [`reader${n}`, { access: "read" }]);
  const users = { ...Object.fromEntries(readers), zoe: { access: "write", rank: 3 } };
  const stage = await play({ users }, handedSpec, { review: { by: "zoe" } }, "run", { expect: { green: true } });
  stage.world.setUser("zoe", { rank: null });
  await stage.step(unrelated, { expect: { green: false } });
});

test("green ends when a status past the first hundred checks fails", async () => {
  const stage = await play({}, handed);
  for (let n = 0; n < 97; n += 1) stage.world.check(1, { name: `check ${n}` });
  await stage.step("run");
  for (const context of ["x", "y"]) stage.world.status(1, { by: "bob", context, state: "success" });
  await stage.step(unrelated, { expect: { green: true } });
  stage.world.status(1, { by: "bob", context: "z", state: "failure" });
  await stage.step(unrelated, { expect: { green: false } });
});

test("a branch that is behind passes once the rule is dropped", async () => {
  const given = { token: "actions", rules: { upToDate: true, requiredChecks: ["ci"] } };
  const stage = await play(given, handed, { commit: { files: { "a.txt": "a" } } }, "run");
  await stage.step({ expect: { only: ["mergeable"] } });
  stage.world.setRules({ requiredChecks: ["ci"] });
  await stage.step(unrelated, { expect: { green: true } });
});

test("a sub-row that is added during the merge keeps its plan unfinished", async () => {
  const stage = await play(
    { specs: { 2140: "plan approved" } },
    { open: { title: "feat(2140): build" } },
    { wait: "2m" },
  );
  const { world } = stage;
  const text = world.readWiki("STATUS.md").replace("approved\n", "approved\n2140/cli\tplan\tapproved\n");
  stage.sandbox.intercept(
    ({ path }) => void (path.endsWith("/merge") && world.writeWiki({ by: "ada", files: { "STATUS.md": text } })),
  );
  await stage.run();
  await stage.step({ expect: { merged: true } });
  expect(world.readWiki("STATUS.md")).toBe(text);
});
