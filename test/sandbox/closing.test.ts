import { expect, test } from "vitest";
import { office } from "../agents/work/rig.ts";

test("a merge into the default branch closes the issues that its description names, as whoever merged", async () => {
  const { stage, world, task } = await office();
  const issues = Array.from({ length: 8 }, () => task());
  const body = [
    "Closes #1, fixed: acme/widgets#2 and RESOLVES https://github.com/acme/widgets/issues/3, #4.",
    "Closes other/repo#5 `Closes #6` <!-- Closes #7 --> Closes #10. Closes #99",
  ].join("\n");
  await stage.step({ open: { pr: 9, body } }, { open: { pr: 10, body: "Closes #8", base: "release" } });
  await stage.step({ merge: { pr: 9, by: "grace" } }, { expect: { pr: 10, merged: false } }, { merge: { pr: 10 } });
  expect(issues.filter((number) => world.issue(number).closedAt)).toEqual([1, 2, 3]);
  expect(world.issue(1).timeline).toMatchObject([{ type: "ClosedEvent", by: { login: "grace" } }]);
});
