import { afterEach, expect, test } from "vitest";
import { openStage, type Player } from "../../src/sandbox/scenario/index.ts";

const given = { token: "actions", settings: { autoMerge: true, trustApps: ["kata-team[bot]"] } };
let stage: Player;
afterEach(() => stage?.close());

/** Runs the action as the concurrency group would: the next job starts ten seconds after this one has rested. */
async function job() {
  const onSpawn = (child) => child.stdout.on("data", (text) => /Resting/.test(text) && child.kill());
  const { output } = await stage.run({ inputs: { wait: "1" }, onSpawn });
  const rest = Number(/Resting (\d+) seconds/.exec(output)?.[1] ?? 0);
  stage.world.clock.advance((rest + 10) * 1000);
  return rest;
}

/** Keeps a stranger at it for fifty minutes, then has a trusted human approve the first change. */
async function outlast(nuisance) {
  const start = stage.world.clock.now();
  const rests = [];
  while (stage.world.clock.now() - start < 50 * 60_000) {
    await stage.step(nuisance(rests.length));
    rests.push(await job());
  }
  await stage.step({ review: { after: "1s" } });
  expect(await job()).toBe(0);
  await stage.step({ expect: { merged: true, failed: false } });
  expect(stage.sandbox.requests.filter(({ status }) => status === 403 || status === 429)).toEqual([]);
  return rests;
}

test("a stranger's thousands of comments and reviews on a trusted change leave quota to merge it", async () => {
  stage = await openStage(given);
  await stage.step({ open: { spec: 2140 } }, { comment: { by: "eve", body: "LGTM", count: 2000 } });
  const rests = await outlast((n) => ({ [n % 2 ? "review" : "comment"]: { by: "eve", body: "LGTM", after: "1s" } }));
  expect(Math.max(...rests)).toBeLessThanOrEqual(600);
});

test("a stranger's hundreds of changes do not starve a trusted one", async () => {
  stage = await openStage(given);
  await stage.step({ open: { spec: 2140 } }, { open: { pr: 2, by: "eve", count: 300 } });
  await outlast((n) => ({ open: { pr: 302 + n, by: "eve", after: "1s" } }));
});

test("one stranger's comment costs no rest", async () => {
  stage = await openStage(given);
  await stage.step({ open: { spec: 2140 } }, { comment: { by: "eve", body: "Any news?" } });
  expect(await job()).toBe(0);
});

test("with half the quota gone, the stranger's change that a trusted human reviews is still judged", async () => {
  stage = await openStage(given);
  await stage.step({ open: { by: "eve", count: 300 } });
  for (let runs = 0; runs < 4; runs += 1) await stage.run();
  await stage.step({ review: { pr: 300, after: "1s" } }, { run: { after: "1m" } });
  await stage.step({ expect: { pr: 300, verdict: "handover" } }, { expect: { pr: 299, comments: 0 } });
});
