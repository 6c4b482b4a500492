import { expect, onTestFinished, test } from "vitest";
import { openStage } from "../../src/sandbox/scenario/index.ts";

const names = ["lint", "test", "build"];
const files = Object.fromEntries(
  names.map((name) => [
    `.github/workflows/${name}.yml`,
    `name: ${name}\non: {pull_request: null, push: {branches: [main]}}\njobs: {${name}: {runs-on: ubuntu-latest, steps: [run: 'true']}}\n`,
  ]),
);
const ciEnds = names.map((name) => ({ check: { name, workflow: name } }));

/** Returns a function that plays steps, and counts the jobs that they bill. */
async function openLive(given = {}) {
  const stage = await openStage({ live: true, ...given });
  onTestFinished(async () => {
    await stage.close();
    expect(stage.sandbox.errors).toEqual([]);
  });
  const count = () => stage.live.jobs().filter(({ scheduled }) => !scheduled).length;
  return async (...steps) => {
    const before = count();
    await stage.step(...steps, { wait: "5m" });
    await stage.live.settle();
    return count() - before;
  };
}

test("one push and one approval bill a job for each workflow, and three more", async () => {
  const billed = await openLive({ files, settings: { requiredChecks: names } });
  const steps = [{ open: { spec: 7, checks: "none" } }, ...ciEnds, "review", { expect: { merged: true } }];
  expect(await billed(...steps)).toBe(names.length + 3);
});

test("with required checks, only their workflows bill a job, and the gate still merges", async () => {
  const billed = await openLive({ files, settings: { checks: "required", requiredChecks: ["build"] } });
  expect(await billed({ open: { checks: "none" } }, ...ciEnds, { expect: { merged: true } })).toBe(3);
});

test("a bot's chatter bills nothing, and a recheck, a person's comment or a closing one job", async () => {
  const billed = await openLive();
  await billed({ open: { spec: 7 } });
  expect([
    await billed({ comment: { by: "preview[bot]", body: "The preview is ready." } }),
    await billed({ comment: { by: "team", body: "/kata recheck" } }),
    await billed({ comment: { by: "grace", body: "Why?" } }),
    await billed("close"),
  ]).toEqual([0, 1, 1, 1]);
});

test("taking off a stale label does not wake the gate again", async () => {
  const billed = await openLive();
  await billed({ open: { spec: 7, checks: "failing" } }, { label: { name: "spec:approved" } });
  expect(await billed({ push: { checks: "none" } }, { expect: { labels: [] } })).toBe(1);
});

test.each([
  ["is held", "eve", "docs: a word"],
  ["is skipped", "grace", "docs: a word [skip ci]"],
])("a change whose signal %s has no status, until a comment wakes the gate", async (_, by, title) => {
  const stage = await openStage({ live: true });
  onTestFinished(() => stage.close());
  stage.world.administration.heldActors = ["eve"];
  stage.world.administration.disabled[".github/workflows/kata-schedule.yml"] = "disabled_inactivity";
  const status = async (step) => {
    await stage.step(step, { wait: "2h" });
    return stage.world.latestStatus(stage.world.changes()[0].head, "kata/gate")?.state;
  };
  expect(await status({ open: { spec: 7, by, title, checks: "none" } })).toBeUndefined();
  expect(await status({ comment: { by: "ada", body: "/kata recheck" } })).toBe("pending");
});
