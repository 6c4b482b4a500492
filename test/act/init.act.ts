import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { dispatchPath, openClone, schedulePath, signalPath } from "../commands/install/clone.ts";
import { runWorkflow } from "./act.ts";

const workflows = [dispatchPath, signalPath, schedulePath];

function lint(cwd: string) {
  execFileSync("actionlint", workflows, { cwd, encoding: "utf8" });
  execFileSync("zizmor", ["--offline", "--quiet", "--strict-collection", ...workflows], { cwd, encoding: "utf8" });
}

test("what init writes passes the linters, and takes a change from blocked to merged", async () => {
  const files = { ".gitignore": "dist\n", ".github/workflows/cpp.yml": "name: C++ [arm]\non: pull_request\n" };
  const { stage, world, root, kata, push } = await openClone({ files });
  expect((await kata(["init", "--apply", "--app", "kata-team"])).exitCode).toBe(0);
  lint(root);
  await push();

  async function dispatch() {
    const run = await runWorkflow(stage, { workflow: world.readFile(dispatchPath) });
    expect(run.exitCode, run.output).toBe(0);
    expect(run.output).toMatch(/Checked out main: \.git \.github\b/);
  }
  const broken = { ".github/actions/kata/dist/action/index.mjs": "process.exit(9)" };
  await stage.step({ open: { pr: 1, by: "eve", files: broken } }, { open: { pr: 2, spec: 2140 } });
  await dispatch();
  await stage.step(
    { expect: { pr: 2, merged: false, green: false, rows: { 2140: "spec draft" }, says: "spec:approved" } },
    { label: { pr: 2, name: "spec:approved" } },
  );
  await dispatch();
  await stage.step(
    { expect: { pr: 2, merged: true, green: true, rows: { 2140: "spec approved" } } },
    { expect: { pr: 1, merged: false, green: false } },
  );
});

test("the triggers for required checks pass the linters, whatever the checks are called", async () => {
  const rules = { requiredChecks: [`it's \${{ secrets.KEY }}`, "C++ [arm]"] };
  for (const flags of [[], ["--app", "kata-team"]]) {
    const { root, kata } = await openClone({ rules });
    expect((await kata(["init", ...flags])).settings.checks).toBe("required");
    lint(root);
  }
});

test.each(["acme/kata-gates@v1", `acme/kata-gates@${"a1".repeat(20)}`])(
  "--action %s passes the linters",
  async (action) => {
    const { root, kata, read } = await openClone();
    await kata(["init", "--action", action]);
    expect(read(dispatchPath)).toContain(`uses: ${action}`);
    lint(root);
  },
);
