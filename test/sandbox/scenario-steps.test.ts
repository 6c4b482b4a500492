import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { eventFor } from "../../src/sandbox/scenario/events.ts";
import { loadScenarios, openStage, play, readRows, readStatus } from "../../src/sandbox/scenario/index.ts";

async function stageOf(given, ...steps) {
  const stage = await openStage(given);
  onTestFinished(() => stage.close());
  await stage.step(...steps);
  return stage;
}

const pathsOf = ({ world }, pr) => world.contentOf(world.change(pr)).files.map(({ path }) => path);

test("specs have their files as far as their rows are approved", async () => {
  const specs = { 1: "spec draft", 2: "design draft", 3: "plan draft", 4: "plan implemented", 5: "plan cancelled" };
  const { world } = await stageOf({ specs, installed: false });
  expect(readRows(readStatus(world))).toEqual(specs);
  expect(world.listFiles().sort()).toEqual([
    "README.md",
    "specs/2-topic/spec.md",
    ...["design-a", "spec"].map((name) => `specs/3-topic/${name}.md`),
    ...["design-a", "plan-a", "spec"].map((name) => `specs/4-topic/${name}.md`),
    "specs/5-topic/spec.md",
  ]);
});

test("an id keeps its leading zero, and the settings keep their numbers", async () => {
  const source = `
    name: x
    given: {specs: {010: spec approved}, settings: {trustContributorCount: 2.0}}
    steps: [open: {design: 010, body: 1.10}, expect: {rows: {10: spec approved}}]`;
  const inspect = (stage) => {
    expect(stage.world.change(1)).toMatchObject({ title: "design(010): topic", body: "1.10" });
    expect(pathsOf(stage, 1)).toEqual(["specs/010-topic/design-a.md"]);
    expect(JSON.parse(stage.world.readFile(".kata/settings.json"))).toEqual({ trustContributorCount: 2 });
  };
  const result = await play(loadScenarios(source, "a.yaml")[0], { inspect });
  expect(result).toMatchObject({ passed: true, rows: { "010": "spec approved" } });
});

test("open gives each kind of change its files", async () => {
  const stage = await stageOf(
    {},
    { open: { count: 2 } },
    { open: { pr: 3, files: { ".github/a": "a" }, pad: 1 } },
    { open: { pr: 4, headOf: 1 } },
    { open: { pr: 5, on: 1 } },
    { open: { pr: 6, spec: 7, files: { b: "b" } } },
  );
  expect([2, 3, 5, 6].map((pr) => pathsOf(stage, pr))).toEqual([
    ["src/change-2.ts"],
    ["+pad/3-00000.txt", ".github/a"],
    ["src/change-1.ts", "src/change-5.ts"],
    ["b", "specs/7-topic/spec.md"],
  ]);
  expect(stage.world.change(4).head).toBe(stage.world.change(1).head);
});

test("steps are two minutes apart unless they say otherwise", async () => {
  const { world, step } = await stageOf({}, "open");
  const gaps = [];
  for (const one of ["push", { push: { after: "5s" } }, { wait: "3d" }, { fault: { name: "none", after: "1h30m" } }]) {
    const before = world.clock.now();
    await step(one);
    gaps.push((world.clock.now() - before) / 1000);
  }
  expect(gaps).toEqual([120, 5, 259_200, 5400]);
  await step({ review: { drafted: "10m" } });
  expect(world.change(1).timeline.at(-1).draftedAt).toBe(world.clock.now() - 600_000);
});

test("each step causes its event", async () => {
  const stage = await stageOf({});
  const events = [];
  for (const one of ["open", "review", { comment: { body: "Hi" } }, "check", "enqueue", "install", { wait: "1s" }]) {
    await stage.step(one);
    const { name, payload } = eventFor(stage.world, stage.cause);
    events.push([name, payload.workflow_run?.name, payload.workflow_run?.event].join(" ").trim());
  }
  expect(events).toEqual([
    "workflow_run Kata signal pull_request",
    "workflow_run Kata signal pull_request_review",
    "issue_comment",
    "workflow_run CI pull_request",
    "workflow_run Kata signal merge_group",
    "push",
    "schedule",
  ]);
});

test("records name the head, and placeholders the heads", async () => {
  const { world } = await stageOf(
    { specs: { 7: "plan implemented" } },
    { open: { files: { "specs/7-topic/spec.md": null } } },
    { push: { files: { "specs/7-topic/plan-a.md": null } } },
    { comment: { body: "{head1} {head}" } },
    { panel: { findings: [{ panel: "devex", severity: "low", votes: 2, title: "a --> b" }] } },
    "retain",
  );
  const [first, head] = world.change(1).heads.map(({ oid }) => oid);
  expect(world.commentsOn(1).map(({ body }) => body.split("\n")[0])).toEqual([
    `${first} ${head}`,
    `<!-- kata:panel v1 {"head":"${head}","agent":"staff-engineer","reviewers":{"technical":3,"devex":3},"findings":[{"panel":"devex","severity":"low","votes":2,"title":"a --\\u003e b"}]} -->`,
    `<!-- kata:retention v1 {"head":"${head}","agent":"product-manager","keptIn":{"7":"README.md"}} -->`,
  ]);
});

test("a queue lands a group once its required checks pass", async () => {
  const { world } = await stageOf(
    { rules: { mergeQueue: true, requiredChecks: ["e2e"] } },
    ...["open", "enqueue", "dequeue", { expect: { queued: false } }, "enqueue", "queue"],
    { expect: { queued: true, merged: false, groupGreen: false } },
    ...[{ check: { name: "e2e", group: true } }, "queue"],
  );
  expect(world.change(1).merge).toBeDefined();
});

test("a change is made ready, described, closed, reopened and squashed", async () => {
  const { world } = await stageOf(
    {},
    ...[{ open: { draft: true } }, "ready", { describe: { body: "Why" } }, "close", "reopen"],
    ...["autoMerge", { expect: { autoMerge: true } }, { autoMerge: false }, { expect: { autoMerge: false } }],
    { merge: { method: "squash" } },
  );
  expect(world.change(1)).toMatchObject({ draft: false, body: "Why" });
  expect(world.repository.git.commit(world.tip()).parents).toHaveLength(1);
});

test("recordBranch stands in for a missing wiki", async () => {
  const given = { wiki: false, settings: { recordBranch: "record" }, specs: { 7: "spec draft" } };
  const { world } = await stageOf(given, { wiki: { rows: { 8: "spec draft" } } });
  expect(readRows(world.readFile("STATUS.md", "record"))).toEqual({ 7: "spec draft", 8: "spec draft" });
  expect(world.listWiki()).toEqual([]);
});

test("kata runs the CLI among its files", async () => {
  const kata = { args: ["simulate", "in/a.yaml"], files: { "in/a.yaml": "{head}" } };
  const stage = await stageOf({}, "open", { kata }, { expect: { exit: 2, output: "in/a.yaml:1" } });
  expect(readFileSync(join(stage.folder, "work/in/a.yaml"), "utf8")).toBe(stage.world.change(1).head);
});

test("a step that cannot be played ends the story and fails it", async () => {
  const [scenario] = loadScenarios("name: x\nsteps:\n  - push\n  - open\n", "a.yaml");
  expect(await play(scenario)).toMatchObject({
    passed: false,
    failures: ["a.yaml:3: step 1 cannot be played: There is no pull request #1."],
  });
});
