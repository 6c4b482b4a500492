import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test } from "vitest";
import { measure, openStage, type Player } from "../../src/sandbox/scenario/index.ts";

let stage: Player;
afterEach(() => stage?.close());

/** Holds every reply until the action has been quiet for a moment, so that a round is a round on any machine. */
function inRounds() {
  let [held, timer] = [[], undefined];
  stage.sandbox.intercept(({ kind }) => {
    if (kind === "git") return undefined;
    clearTimeout(timer);
    timer = setTimeout(() => {
      for (const release of held.splice(0)) release();
    }, 700);
    return new Promise((resolve) => held.push(() => resolve(undefined)));
  });
}

test.each([
  ["a spec", "blocked", [{ open: { spec: 20 } }]],
  [
    "a labelled design",
    "waiting",
    [{ open: { design: 10, checks: "pending" } }, { label: { name: "design:approved" } }],
  ],
  ["a rename", "blocked", [{ open: { files: { "AGENTS.md": { from: "README.md" } } } }]],
  ["a stranger's fix", "blocked", [{ open: { by: "eve" } }]],
  ["a person's feature", "handover", [{ open: { by: "grace", title: "feat: x" } }, { comment: { body: "LGTM" } }]],
])("the first verdict on %s takes three round trips, its report included", async (_, verdict, steps) => {
  stage = await openStage({ specs: { 10: "spec approved" } });
  await stage.step(...steps, { wait: "2m" });
  inRounds();
  const { log } = await stage.run();
  await stage.step({ expect: { verdict } });
  expect(measure(log).roundTrips).toBe(3);
});

test("the wiki is not touched in a repository without specs", async () => {
  stage = await openStage();
  await stage.step("open", "run", { expect: { merged: true } }, "run");
  expect(stage.sandbox.requests.filter(({ kind }) => kind === "git")).toEqual([]);
});

test("a change with no row does not wait for the wiki, whose board follows the merge", async () => {
  stage = await openStage({ specs: { 10: "spec approved" } });
  await stage.step("open", { wait: "2m" });
  const { log } = await stage.run();
  await stage.step({ expect: { merged: true } });
  const merge = log.find(({ path }) => path.endsWith("/merge"));
  expect(log.find(({ kind }) => kind === "git").start).toBeGreaterThan(merge.end);
  expect((await stage.run({ event: "push" })).log.filter(({ kind }) => kind === "git")).toEqual([]);
});

test("a page of open changes that GitHub gives up on is halved", async () => {
  stage = await openStage({ settings: { humanApproval: "all" } });
  await stage.step({ open: { count: 20 } });
  stage.sandbox.intercept(({ operation, body }) =>
    operation === "Open" && body.variables.size > 10 ? { kind: "reply", status: 502 } : undefined,
  );
  await stage.step("run", { expect: { pr: 20, verdict: "blocked", failed: false } });
});

test("a forged green status is taken down at the next run", async () => {
  stage = await openStage();
  await stage.step({ open: { spec: 20 } }, "run");
  const { head } = stage.world.change(1);
  const { targetUrl, description } = stage.world.latestStatus(head, "kata/gate");
  await fetch(`${stage.sandbox.env.GITHUB_API_URL}/repos/acme/widgets/statuses/${head}`, {
    method: "POST",
    headers: { authorization: `token ${stage.token}` },
    body: JSON.stringify({ context: "kata/gate", state: "success", description, target_url: targetUrl }),
  });
  await stage.step(
    { expect: { green: true } },
    { run: { event: "push" } },
    { expect: { green: false, merged: false } },
  );
});

test("a merge group that is not in the queue is blocked", async () => {
  stage = await openStage({ rules: { mergeQueue: true, requiredChecks: ["ci", "kata/gate"] } });
  await stage.step({ open: { spec: 20 } }, { enqueue: { by: "team" } });
  const [{ group }] = stage.world.mergeGroups();
  await stage.step({ dequeue: { by: "team" } });
  const event = join(stage.folder, "group.json");
  writeFileSync(event, JSON.stringify({ workflow_run: { event: "merge_group", head_sha: group.head } }));
  await stage.run({ event: "workflow_run", env: { GITHUB_EVENT_PATH: event } });
  expect(stage.world.latestStatus(group.head, "kata/gate")).toMatchObject({ state: "failure" });
});

test("a status that cannot be posted gets its three tries, and no later pass sends it again", async () => {
  stage = await openStage();
  await stage.step({ open: { spec: 20 } }, "run", {
    commit: { files: { ".kata/settings.json": '{"reviewPanel":"light"}' } },
  });
  stage.sandbox.intercept(({ path }) => (path.includes("/statuses/") ? { kind: "reply", status: 500 } : undefined));
  const { log, exitCode } = await stage.run();
  expect(exitCode).toBe(1);
  expect(log.filter(({ path }) => path.includes("/statuses/"))).toHaveLength(3);
});

test("a page of 49 glances costs one point", async () => {
  stage = await openStage({ token: "actions", settings: { humanApproval: "all" } });
  await stage.step({ open: { count: 50, by: "grace" } });
  const { log } = await stage.run();
  expect(log.filter(({ operation }) => operation === "Open").map(({ points }) => points)).toEqual([1, 1]);
  expect(new Set(log.filter(({ operation }) => operation === "Detail").map(({ points }) => points))).toEqual(
    new Set([1]),
  );
});

test("a bot's comment and a check that ends before the others cost no reading", async () => {
  stage = await openStage();
  await stage.step(
    { open: { title: "feat: x", checks: "pending" } },
    { check: { name: "lint", state: "pending" } },
    "run",
  );
  const { head } = stage.world.change(1);
  stage.world.endCheck(head, stage.world.checkRuns.get(head).at(-1), "success");
  await stage.step({ comment: { by: "preview[bot]", body: "It is up." } }, "run", { expect: { requests: 3 } });
  await stage.step({ comment: { body: "LGTM" } }, { comment: { by: "preview[bot]", body: "Again.", count: 5 } }, "run");
  await stage.step({ expect: { verdict: "waiting", only: ["checks"] } });
});

test("a run's writes stay inside its budget, its comments go one at a time, and it starts the next run", async () => {
  stage = await openStage({ settings: { humanApproval: "all" } }, { keepBodies: true });
  await stage.step({ open: { count: 120 } });
  const { log } = await stage.run();
  const comments = log.filter(({ method, path }) => method === "POST" && path.endsWith("/comments"));
  expect(comments.length).toBeGreaterThan(50);
  expect(measure(comments).roundTrips).toBe(comments.length);
  expect(measure(log).writes).toBeLessThanOrEqual(170);
  expect(log.filter(({ limited }) => limited)).toEqual([]);
  expect(log.at(-1).body).toEqual({ event_type: "kata-continue" });
});
