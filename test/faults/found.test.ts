// Cells that once failed, which the seeded sample would seldom draw.
import { describe, test } from "vitest";
import { openStage } from "../../src/sandbox/scenario/index.ts";
import { cases } from "./case.ts";
import { playCell, survey } from "./matrix.ts";

const found = {
  "an approved spec is recorded and merged": [
    "issues.createComment #1 (1) | 500",
    "pulls.merge #1 (1) | kill-after",
    "pulls.listFiles #1 (1) | rate-limit",
  ],
  "an approval that needs no row is logged": ["git-greet (1) | 404"],
  "an implemented spec is retired": ["Detail #1 (1) | 404"],
  "kata cancel": ["issues.create (1) | 500-after"],
};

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
});
