import { expect, onTestFinished, test } from "vitest";
import { openStage } from "../../src/sandbox/scenario/index.ts";

async function approved(config, open = {}) {
  const stage = await openStage({ settings: { humanApproval: "all" } });
  onTestFinished(() => stage.close());
  Object.assign(stage.world.config, config);
  await stage.step({ open }, "review");
  return stage;
}

async function mergedMessage(stage) {
  await stage.step("run", { expect: { merged: true } });
  return stage.world.repository.git.commit(stage.world.tip()).message;
}

test("a description that changed after the approval stays out of the commit", async () => {
  const stage = await approved({ describesCommits: true }, { body: "Trims names." });
  await stage.step({ describe: { by: "team", body: "Trims names. [skip ci]" } });
  expect(await mergedMessage(stage)).toBe("fix: change 1 (#1)\n\nTrims names.");
});

test("so do the messages of commits that came after it", async () => {
  const stage = await approved({});
  const { world } = stage;
  const { message } = world.repository.git.commit(world.change(1).head);
  await stage.step({ push: { files: { "scratch.txt": "x" } } }, { push: { files: { "scratch.txt": null } } });
  expect(await mergedMessage(stage)).toBe(`fix: change 1 (#1)\n\n* ${message}`);
});

test("a writer on a later page of collaborators is heard", async () => {
  const readers = Array.from({ length: 100 }, (_, n) => [`reader${n}`, { access: "read" }]);
  const stage = await openStage({ users: { ...Object.fromEntries(readers), zoe: { access: "write" } } });
  onTestFinished(() => stage.close());
  await stage.step("open", { comment: { by: "zoe", body: "This looks slow." } }, "run");
  await stage.step({ expect: { verdict: "handover", says: "zoe" } });
});
