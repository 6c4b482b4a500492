import { expect, test } from "vitest";
import { proposes, scripted } from "../agents/team/rig.ts";
import { openClone } from "../commands/install/clone.ts";
import { runWorkflow } from "./act.ts";

async function install(agents) {
  const files = Object.fromEntries(
    Object.entries(agents).map(([name, script]) => [`.kata/agents/${name}.md`, scripted(script)]),
  );
  const { stage, world, kata, push } = await openClone({ files });
  expect((await kata(["init", "--shift", "--app", "kata-team"])).exitCode).toBe(0);
  await push();
  const permissions = { contents: "read", issues: "read", pull_requests: "read", statuses: "read" };
  const shift = (name, payload = {}, vars = {}) =>
    runWorkflow(stage, {
      workflow: world.readFile(".github/workflows/kata-shift.yml"),
      event: { name, payload: { repository: { default_branch: "main" }, ...payload } },
      token: world.token("actions", { permissions }),
      vars,
    });
  return { world, shift };
}

test("one agent's change is opened although the other's job is killed", async () => {
  const { world, shift } = await install({ ash: `echo a > a.js; ${proposes()}`, birch: "kill -9 $PPID" });
  for (const title of ["Sort", "Filter"]) world.openIssue({ by: "ada", title });
  const { output } = await shift("schedule");
  expect(
    world.changes().map(({ by, title }) => [by.login, title]),
    output,
  ).toEqual([["kata-team[bot]", "fix: sort"]]);
  expect(world.readFile("a.js", world.change(3).head)).toBe("a\n");
  expect(world.issue(2).labels.map(({ name }) => name)).toEqual(["needs-human"]);
});

test("a trusted human's comment wakes a shift; the killswitch and other comments do not", async () => {
  const { world, shift } = await install({ ash: `echo a > a.js; ${proposes()}` });
  world.openIssue({ by: "ada", title: "Sort" });
  const comment = (login, body, vars) => {
    world.comment(1, { by: login, body });
    return shift(
      "issue_comment",
      { action: "created", issue: { number: 1, labels: [] }, comment: { body }, sender: { login, type: "User" } },
      vars,
    );
  };
  const quiet = await comment("ada", "Nice weather");
  expect(quiet, quiet.output).toMatchObject({ exitCode: 0, minted: false, requests: [] });
  expect((await comment("eve", "agent:ash go")).output).toContain("Only a trusted human wakes a shift");
  expect(await comment("ada", "agent:ash go", { KATA_KILLSWITCH: "on" })).toMatchObject({
    exitCode: 1,
    minted: false,
    requests: [],
  });
  const run = await comment("ada", "agent:ash go");
  expect([run.exitCode, world.changes().length], run.output).toEqual([0, 1]);
});
