import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openStage } from "../../src/sandbox/scenario/index.ts";

async function live(given, options) {
  const stage = await openStage({ live: true, ...given }, options);
  onTestFinished(async () => {
    await stage.close();
    expect(stage.sandbox.errors).toEqual([]);
  });
  return stage;
}

test.each([
  ["app", "kata-team[bot]"],
  ["actions", "github-actions[bot]"],
])("with the token %s, the files of kata init start the gate as %s", async (token, login) => {
  const stage = await live({ token });
  await stage.step({ open: { by: "grace", title: "chore: tidy" } }, { expect: { status: "success" } });
  await stage.step({ label: { name: "hold" } }, { expect: { green: false, maxJobs: 3 } });
  expect(stage.world.readFile(".kata/settings.json")).toBeUndefined();
  expect(stage.world.latestStatus(stage.world.change(1).head, "kata/gate").by.login).toBe(login);
  await expect(stage.step({ expect: { maxJobs: 1 } })).rejects.toThrow("expected at most 1");
});

const dispatch = (job) => ({
  ".github/workflows/kata-dispatch.yml": `on: workflow_dispatch\njobs: {gate: {runs-on: ubuntu-slim, ${job}}}`,
});

test("a gate's file that GitHub would refuse stops the story", async () => {
  await expect(openStage({ live: true, files: dispatch("stepz: []") })).rejects.toThrow("GitHub would not run");
});

/** Plays a script in place of the bundle. */
async function withAction(script) {
  const root = mkdtempSync(join(tmpdir(), "kata-test-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, "dist"));
  writeFileSync(join(root, "action.yml"), "inputs: {token: {}}\nruns: {main: dist/main.mjs}");
  writeFileSync(join(root, "dist/main.mjs"), `import { setTimeout as sleep } from "node:timers/promises";\n${script}`);
  const stage = await live(
    { files: dispatch("timeout-minutes: 14, steps: [uses: kata-gates/kata-gates@v0]") },
    { root },
  );
  stage.live.dispatch();
  return stage;
}

test("a job's waits pass on the story's clock, and the story goes on meanwhile", async () => {
  const stage = await withAction(`
    const look = async () => {
      const headers = { authorization: "token " + process.env.INPUT_TOKEN };
      const reply = await fetch(process.env.GITHUB_API_URL + "/repos/acme/widgets/activity", { headers });
      console.log(reply.headers.get("date").slice(17, 25), performance.now(), (await reply.json()).length);
    };
    await Promise.all([sleep(300_000), look()]);
    await new Promise((resolve) => setTimeout(resolve, 60_000));
    await look();`);
  await stage.live.advance(100_000);
  expect(stage.live.idle()).toBe(false);
  stage.world.commit({ files: { a: "a" } });
  await stage.live.settle();
  expect(stage.latest.output).toBe("09:00:03 0 1\n09:06:03 360000 2\n");
  expect(stage.live.jobs()).toMatchObject([{ minutes: 7, conclusion: "success", log: { length: 2 } }]);
});

test("a job that outlasts its timeout is killed", async () => {
  const stage = await withAction("await sleep(3_600_000);");
  const children = [];
  stage.live.process.onSpawn = (child) => children.push(child);
  await stage.live.settle();
  expect(stage.live.jobs()).toMatchObject([{ minutes: 14, conclusion: "cancelled" }]);
  expect(children).toMatchObject([{ signalCode: "SIGKILL" }]);
});
