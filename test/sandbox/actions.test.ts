import { describe, expect, test } from "vitest";
import { Actions } from "../../src/sandbox/actions/service.ts";
import { createWorld } from "../../src/sandbox/world.ts";

const job = (extra = "", inputs = "") =>
  `jobs:\n  one: {runs-on: ubuntu-slim, steps: [{uses: a/b@v1, with: {${inputs}}}], ${extra}}`;

/** A world with these workflows, whose one action notes its call and waits for `seconds`. */
function playing(workflows) {
  const files = Object.entries(workflows).map(([name, text]) => [
    `.github/workflows/${name}.yml`,
    `name: ${name}\n${text}`,
  ]);
  const world = createWorld({ files: Object.fromEntries(files) });
  const calls = [];
  const runner = {
    secrets: { KEY: "key" },
    token: JSON.stringify,
    duration: () => 15_000,
    async *act(call) {
      calls.push(call);
      if (call.inputs.seconds) yield call.inputs.seconds * 1000;
      return { passed: true, outputs: {} };
    },
  };
  const actions = new Actions(world, runner, () => true);
  const heard = async () => {
    await actions.settle();
    return calls.splice(0);
  };
  const events = async () => (await heard()).map(({ github }) => github.event);
  return { world, actions, heard, events };
}

describe("events", () => {
  test("pass a workflow's types, branches and paths", async () => {
    const { world, heard } = playing({
      pulls: `on: pull_request\n${job()}`,
      docs: `on: {push: {branches: [main], paths: ["**/*.md", "!private/**"]}}\n${job()}`,
    });
    world.open();
    world.label(1, { name: "hold" });
    world.push(1, { files: { "a.md": "a" } });
    world.commit({ files: { "private/a.md": "a" } });
    const wanted = world.commit({ files: { "b.md": "b" } });
    expect((await heard()).map(({ github: { event } }) => event.action ?? event.after)).toEqual([
      "opened",
      "synchronize",
      wanted,
    ]);
  });

  test("of GITHUB_TOKEN start nothing but a dispatch", async () => {
    const { world, events } = playing({
      all: `on: {push: {}, status: null, gollum: null, issue_comment: {}, repository_dispatch: {}}\n${job()}`,
    });
    world.open({ by: "actions" });
    for (const by of ["actions", "team"]) {
      world.comment(1, { by, body: "x" });
      world.status(1, { by, context: "c", state: "success" });
      world.writeWiki({ by, files: { [`By-${by}.md`]: "x" } });
    }
    world.merge(1, { by: "actions" });
    world.announce({ kind: "repository-dispatch", by: world.account("actions"), type: "again", payload: { n: 1 } });
    expect(await events()).toMatchObject([
      { comment: { body: "x" }, issue: { number: 1, pull_request: {} }, sender: { type: "Bot" } },
      { context: "c", state: "success" },
      { pages: [{ page_name: "By-team", action: "created" }] },
      { action: "again", client_payload: { n: 1 } },
    ]);
  });

  test("of a change run its own copy of the workflow, and none while it conflicts", async () => {
    const { world, heard } = playing({ pulls: `on: {pull_request: {types: [labeled]}}\n${job()}` });
    world.open({ files: { ".github/workflows/pulls.yml": null } });
    world.open({ files: { "README.md": "ours\n" } });
    world.open();
    world.commit({ files: { "README.md": "theirs\n" } });
    for (const number of [1, 2, 3]) world.label(number, { name: "hold" });
    expect((await heard()).map(({ github }) => github.ref)).toEqual(["refs/pull/3/merge"]);
  });

  test("tell of CI when the last of its checks ends, and of an App's suite", async () => {
    const { world, events } = playing({
      ear: `on: {workflow_run: {workflows: ["C*"], types: [completed]}, check_suite: {}}\n${job()}`,
    });
    const { head } = world.open({ checks: "pending" });
    world.check(1, { name: "lint", state: "failure" });
    world.check(1, { workflow: "Other" });
    expect(await events()).toEqual([]);
    world.endCheck(head, world.checkRuns.get(head)[0], "success");
    world.check(1, { app: "scanner[bot]" });
    expect(await events()).toMatchObject([
      {
        workflow_run: {
          name: "CI",
          event: "pull_request",
          conclusion: "failure",
          head_sha: head,
          pull_requests: [{ number: 1 }],
        },
      },
      { check_suite: { head_sha: head, conclusion: "success", app: { slug: "scanner" } } },
    ]);
  });

  test("of the schedule follow the default branch's crons", async () => {
    const { world, actions } = playing({ clock: `on: {schedule: [cron: "17 * * * *"]}\n${job()}` });
    await actions.advance(2 * 3_600_000);
    world.commit({ files: { ".github/workflows/clock.yml": null } });
    await actions.advance(2 * 3_600_000);
    expect(actions.jobs.map(({ startedAt }) => new Date(startedAt).toISOString().slice(11, 16))).toEqual([
      "09:17",
      "10:17",
    ]);
  });
});

describe("runs", () => {
  const after = (name) => `on: {workflow_run: {workflows: [${name}], types: [completed]}}\n${job()}`;

  test("that are skipped bill nothing, leave a check and wake others, three levels deep", async () => {
    const { world, actions, events } = playing({
      a: `run-name: "#\${{ github.event.number }} \${{ github.event.action }}"\non: pull_request\n${job("if: false")}`,
      b: after("a"),
      c: after("b"),
      d: after("c"),
      e: after("d"),
    });
    const { head } = world.open({ by: "eve", checks: "none" });
    const [{ workflow_run }] = await events();
    expect(workflow_run).toMatchObject({
      display_title: "#1 opened",
      conclusion: "skipped",
      pull_requests: [],
      head_repository: { full_name: "eve/widgets" },
      actor: { login: "eve" },
    });
    expect(actions.jobs.map(({ run }) => run.name)).toEqual(["b", "c", "d"]);
    expect(world.checkRuns.get(head)).toMatchObject([{ name: "one", state: "skipped" }]);
  });

  test.each([
    ["concurrency: g", ["1", "3"], [0, 15]],
    ["concurrency: {group: g, queue: max}", ["1", "2", "3"], [0, 15, 30]],
    ["concurrency: {group: g, cancel-in-progress: true}", ["3"], [0, 1, 2]],
  ])("with %s take turns", async (setting, bodies, starts) => {
    const { world, actions, events } = playing({ ear: `on: issue_comment\n${job(setting)}` });
    const start = world.clock.now();
    world.open();
    for (const body of ["1", "2", "3"]) {
      world.comment(1, { body });
      await actions.advance(1000);
    }
    expect((await events()).map(({ comment }) => comment.body)).toEqual(bodies);
    expect(actions.jobs.map(({ startedAt }) => (startedAt - start) / 1000)).toEqual(starts);
  });

  test.each([
    [45, 1, "success"],
    [46, 2, "success"],
    [600, 3, "cancelled"],
  ])("that wait %i seconds bill %i minutes and end in %s", async (seconds, minutes, conclusion) => {
    const { world, actions } = playing({ slow: `on: push\n${job("timeout-minutes: 3", `seconds: ${seconds}`)}` });
    world.commit({ files: { a: "a" } });
    await actions.settle();
    expect(actions.jobs).toMatchObject([{ minutes, conclusion }]);
  });

  test("get their permissions, variables and secrets, but not from a fork", async () => {
    const inputs = `v: "\${{ vars.V }}", s: "\${{ secrets.KEY }}"`;
    const { world, heard } = playing({
      pulls: `on: pull_request\n${job("permissions: {pull-requests: write}", inputs)}`,
    });
    world.administration.variables.V = "on";
    world.open();
    world.open({ by: "eve" });
    expect((await heard()).map(({ inputs, github }) => ({ ...inputs, ...JSON.parse(github.token) }))).toMatchObject([
      { v: "on", s: "key", pull_requests: "write", contents: "none" },
      { v: "", s: "", pull_requests: "read", contents: "none" },
    ]);
  });

  test("call a reusable workflow after the jobs that they need", async () => {
    const { world, heard } = playing({
      outer: `on: push\n${job()}\n  two: {needs: one, uses: ./.github/workflows/inner.yml, with: {word: hello}}`,
      inner: `on: {workflow_call: {inputs: {word: {type: string}}}}\n${job("", `said: "\${{ inputs.word }}"`)}`,
    });
    world.commit({ files: { a: "a" } });
    const [first, second] = await heard();
    expect([second.inputs, second.job.startedAt]).toEqual([{ said: "hello" }, first.job.endedAt]);
  });
});
