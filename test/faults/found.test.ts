// Cells that once failed, which the seeded sample would seldom draw.
import { describe, test } from "vitest";
import { openStage } from "../../src/sandbox/scenario/index.ts";
import { cases } from "./case.ts";
import { playCell, survey } from "./matrix.ts";
import { kindOf } from "./requests.ts";

const found = {
  "an approved spec is recorded and merged": [
    "issues.createComment #1 (1) | 500",
    "pulls.merge #1 (1) | kill-after",
    "pulls.listFiles #1 (1) | rate-limit",
  ],
  "an approval that needs no row is logged": ["git-greet (1) | 404"],
  "an implemented spec is retired": ["Detail #1 (1) | 404"],
  "a green merge group whose change is held": ["Overview (1) | 500"],
  "an approver who is not on the allowlist": ["Overview (1) | partial:collaborators"],
  "kata cancel": ["issues.create (1) | 500-after"],
};

function leaveQuota({ world }, left: number) {
  for (const resource of ["core", "graphql"]) {
    world.quotaWindows.set(`kata-team[bot] ${resource}`, { used: 5000 - left, endsAt: world.clock.now() + 3_600_000 });
  }
}

describe.concurrent("stays put right", () => {
  test.for(Object.entries(found))("%s", async ([story, names], { expect }) => {
    const { cells } = await survey(cases.find(({ name }) => name === story));
    for (const name of names) {
      expect(await playCell(cells.find((cell) => cell.name === `${story} | ${name}`)), name).toEqual([]);
    }
  });

  test("one server error does not leave a stale green standing", async ({ onTestFinished }) => {
    const stage = await openStage({ settings: { autoMerge: false } });
    onTestFinished(() => stage.close());
    await stage.step("open", "run", { expect: { green: true } }, { label: { name: "hold" } });
    const stop = stage.sandbox.intercept(({ path }) => {
      if (!path.includes("/statuses/")) return undefined;
      stop();
      return { kind: "reply", status: 500 };
    });
    await stage.step("run", { expect: { green: false, failed: false } });
  });

  test.for([
    ["merge group", { rules: { mergeQueue: true, requiredChecks: ["kata/gate"] } }, "groupGreen"],
    ["change", { settings: { autoMerge: false } }, "green"],
  ])("a green %s falls when a later look cannot list it", async ([, given, key], { onTestFinished }) => {
    const stage = await openStage(given);
    onTestFinished(() => stage.close());
    await stage.step("open", "run", { expect: { [key]: true } }, { open: { pr: 2 } });
    let looks = 0;
    stage.sandbox.intercept((request) =>
      kindOf(request) === "Open" && ++looks > 1 ? { kind: "reply", status: 404 } : undefined,
    );
    await stage.step({ run: { wait: 1, after: "5s" } }, { expect: { pr: 1, [key]: false, failed: true } });
  });

  test("a merge beyond the first page is not passed over while quota is short", async ({ onTestFinished }) => {
    const stage = await openStage({ settings: { autoMerge: false } });
    onTestFinished(() => stage.close());
    const others = Array.from({ length: 50 }, (_, index) => index + 3);
    await stage.step("open", "run", { open: { pr: 2, spec: 2140 } }, { merge: { pr: 2 } });
    await stage.step(...others.flatMap((pr) => [{ open: { pr, base: "elsewhere" } }, { merge: { pr } }]));
    await stage.step({ label: { name: "hold", after: "2h" } });
    leaveQuota(stage, 2000);
    await stage.step("run", { expect: { green: false, rows: { 2140: null } } });
    await stage.step({ run: { after: "2h" } }, { expect: { rows: { 2140: "spec approved" } } });
  });

  test("a green that the event names falls if the quota does not pay for reading it", async ({ onTestFinished }) => {
    const stage = await openStage({ settings: { autoMerge: false } });
    onTestFinished(() => stage.close());
    await stage.step("open", "run", { expect: { green: true } });
    leaveQuota(stage, 56);
    await stage.step({ run: { event: "workflow_run" } }, { expect: { green: false, output: "hourly quota" } });
  });

  test("a run that gets nowhere starts no other", async ({ expect, onTestFinished }) => {
    const stage = await openStage({ permissions: { statuses: "read" } });
    onTestFinished(() => stage.close());
    const numbers = Array.from({ length: 130 }, (_, index) => index + 1);
    await stage.step(...numbers.flatMap((pr) => [{ open: { pr } }, { merge: { pr } }]));
    await stage.step("run", { expect: { failed: true, output: "used up its budget" } });
    expect(stage.runs.at(-1).log.map(kindOf)).not.toContain("repos.createDispatchEvent");
  });
});
