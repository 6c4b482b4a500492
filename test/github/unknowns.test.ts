// What docs/github.md says is not known of GitHub, under the less convenient reading.
import { readFileSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { routes } from "../../src/sandbox/rest/routes.ts";
import { openStage } from "../../src/sandbox/scenario/index.ts";

async function play(given, ...steps) {
  const stage = await openStage(given);
  onTestFinished(() => stage.close());
  await stage.step(...steps);
  return stage;
}

test("if a long link is refused, statuses go without their memos", async () => {
  const stage = await play({}, { open: { by: "grace", title: "chore: tidy" } }, { open: { pr: 2 } });
  const body = { message: "Validation Failed", errors: [{ message: "target_url is too long" }] };
  stage.sandbox.intercept((request) =>
    request.body?.target_url?.includes("#") ? { kind: "reply", status: 422, body } : undefined,
  );
  await stage.step("run", { expect: { failed: false, green: true } }, { expect: { pr: 2, merged: true } });
  await stage.step({ label: { name: "hold" } }, "run", { expect: { failed: false, green: false } });
});

test("if a fork's log is closed to the token, its head can be approved by name", async () => {
  const stage = await play({}, { open: { by: "eve" } });
  const notFound = { kind: "reply", status: 404, body: { message: "Not Found" } };
  stage.sandbox.intercept(({ path }) => (path.endsWith("/activity") ? notFound : undefined));
  await stage.step("review", "run", { expect: { failed: false, green: false } });
  await stage.step({ comment: { body: "/approve {head}" } }, "run", { expect: { green: true } });
});

test("if a new merge group is listed late, it is waited for", async () => {
  const stage = await play({ rules: { mergeQueue: true } }, { open: { by: "grace", title: "chore: tidy" } }, "enqueue");
  const { world, sandbox, folder } = stage;
  const [{ group }] = world.mergeGroups();
  const event = `${folder}/group.json`;
  writeFileSync(event, JSON.stringify({ workflow_run: { event: "merge_group", head_sha: group.head } }));
  const hidden = world.queue.splice(0);
  let looks = 0;
  sandbox.intercept(
    ({ operation }) => void (["Overview", "Open"].includes(operation) && ++looks === 3 && world.queue.push(...hidden)),
  );
  await stage.run({ event: "workflow_run", inputs: { wait: "5" }, env: { GITHUB_EVENT_PATH: event } });
  expect(world.statuses.get(group.head).map(({ state }) => state)).toEqual(["success"]);
});

test("Enterprise Server 3.17 has every endpoint but those of Actions policies and of links between issues", () => {
  const { paths } = JSON.parse(readFileSync("node_modules/@octokit/openapi/generated/ghes-3.17.json", "utf8"));
  const missing = Object.keys(routes).filter((route) => {
    const [method, path] = route.split(" ");
    return paths[path]?.[method.toLowerCase()] === undefined;
  });
  expect(missing.filter((route) => !/\/(actions\/policies|sub_issues|dependencies)\b/.test(route))).toEqual([]);
});
