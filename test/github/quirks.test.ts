import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { hintFrom } from "../../src/action/event.ts";
import { restActor } from "../../src/github/actors.ts";
import { connect, connectionFrom } from "../../src/github/client.ts";
import { graphqlError, httpError } from "../../src/github/errors.ts";
import { readIssue, readIssues, readLinks } from "../../src/github/issues/issues.ts";
import { search } from "../../src/github/issues/search.ts";
import { readOverview } from "../../src/github/overview.ts";
import { postComment, postStatus, removeLabel } from "../../src/github/pulls/writes.ts";
import { addBlocker, addSubIssue } from "../../src/sandbox/model/links.ts";
import { rig } from "../sandbox/rig.ts";

async function connected() {
  const { world, sandbox, rest } = await rig();
  const github = connect(connectionFrom(sandbox.env, world.token("team"), "acme/widgets"));
  return { world, sandbox, rest, github };
}

test("a label's event names no App, and a comment does", async () => {
  const { world, rest } = await connected();
  world.open();
  world.label(1, { name: "bug", via: "helper" });
  world.label(1, { name: "docs", by: "team" });
  world.comment(1, { body: "Hello", via: "helper" });
  const apps = async (path) => (await rest(`GET issues/1/${path}`)).body.map((it) => it.performed_via_github_app);
  expect([await apps("events"), await apps("comments")]).toMatchObject([[null, null], [{ slug: "helper" }]]);
});

test.each([
  ["Copilot", "Bot", "https://github.com/apps/copilot-swe-agent", "copilot-swe-agent[bot]"],
  ["Copilot", "Bot", "https://github.com/apps/copilot-pull-request-reviewer", "copilot-pull-request-reviewer[bot]"],
  ["helper[bot]", "Bot", "https://git.example/github-apps/helper", "helper[bot]"],
  ["ada", "User", "https://git.example/apps/ada", "ada"],
])("REST's %s, a %s at %s, is %s", (login, type, html_url, name) => {
  expect(restActor({ login, type, html_url }).login).toBe(name);
});

test("a secondary limit inside a 200 is sat out", async () => {
  const { world, sandbox, github } = await connected();
  world.fault("secondary-limit");
  await readOverview(github, { merged: false });
  const [refused, served, ...more] = sandbox.requests;
  expect(served.start - refused.start).toBeGreaterThan(950);
  expect(more).toEqual([]);
});

test.each([
  { message: "You have exceeded a secondary rate limit." },
  { errors: [{ type: "FORBIDDEN", message: "You have exceeded a secondary rate limit." }] },
  {
    data: { repository: {} },
    errors: [{ path: ["repository", "collaborators"], type: "RATE_LIMITED", message: "No" }],
  },
])("nothing more is sent after the 200 %j", async (body) => {
  const { sandbox, github } = await connected();
  sandbox.intercept(() => ({ kind: "reply", status: 200, headers: { "retry-after": "600" }, body }));
  await expect(readOverview(github, { merged: false })).rejects.toMatchObject({ kind: "rate-limit" });
  await expect(postComment(github, 1, "Hello")).rejects.toMatchObject({ kind: "rate-limit" });
  expect(sandbox.requests).toHaveLength(1);
});

test("writes go one at a time, and so do statuses once a limit has been met", async () => {
  const { world, sandbox, github } = await connected();
  const { head } = world.open();
  let [serving, most] = [0, 0];
  sandbox.intercept(async () => {
    most = Math.max(most, ++serving);
    await sleep(60);
    serving -= 1;
  });
  const atOnce = async (...writes) => {
    most = 0;
    await Promise.all(writes);
    return most;
  };
  const withdraw = () => postStatus(github, head, { state: "pending", description: "Moved" });
  expect(await atOnce(postComment(github, 1, "a"), removeLabel(github, 1, "b"), postComment(github, 1, "c"))).toBe(1);
  expect(await atOnce(postComment(github, 1, "d"), withdraw(), withdraw())).toBeGreaterThan(1);
  world.fault("secondary-limit");
  await readOverview(github, { merged: false });
  expect(await atOnce(withdraw(), withdraw())).toBe(1);
});

test("a search finds issues and changes alike with an App's token", async () => {
  const { world, github } = await connected();
  world.open({ title: "fix: gears" });
  world.openIssue({ title: "Gears" });
  world.clock.advance(120_000);
  const found = async (words) => (await search(github, words)).map(({ number }) => number).sort();
  expect([await found("gears"), await found("is:pr gears")]).toEqual([[1, 2], [1]]);
});

const refusal = (errors) =>
  httpError(
    "POST /x",
    { response: { status: 422, headers: {}, data: { message: "Validation Failed", errors } } },
    "tkn",
  );

test.each([
  [[{ resource: "Status", code: "custom", message: "Too many statuses." }], "Too many statuses"],
  [[{ resource: "Label", field: "name", code: "already_exists" }], "Label name already_exists"],
  [["Name must be unique", "tkn is wrong"], "Name must be unique; *** is wrong"],
  ["Validation failed: Target url is too long", "Validation failed: Target url is too long"],
])("a 422 says its cause: %j", (errors, cause) => {
  expect(refusal(errors)).toMatchObject({ kind: "refused", detail: `Validation Failed: ${cause}` });
});

test("content that came too quickly is a rate limit, in either API", () => {
  const fault = { type: "UNPROCESSABLE", message: "was submitted too quickly" };
  expect([refusal([fault]).kind, graphqlError("GraphQL X", fault, {}).kind]).toEqual(["rate-limit", "rate-limit"]);
});

test("a linked issue that the token may not see still blocks, and the queue is read", async () => {
  const { world, github } = await connected();
  for (const title of ["Parent", "Child", "Blocker"]) world.openIssue({ title });
  world.open({ pr: 4, body: "Closes #1" });
  addSubIssue(world, 1, { child: 2 });
  addBlocker(world, 1, { blocker: 3 });
  world.fault("linked-issues-hidden");
  expect(await readIssues(github, {})).toMatchObject([{ openChildren: 1, openBlockers: 1 }, { parent: undefined }, {}]);
  expect(await readIssue(github, 2)).toMatchObject({ title: "Child" });
  const hidden = [{ ref: "an issue that this token cannot see", open: true }];
  expect(await readLinks(github, 1)).toEqual({ children: hidden, blockers: hidden });
});

test.each([
  ["8", 8000],
  ["Mon, 01 Jun 2026 09:00:08 GMT", 8000],
  ["soon", 60_000],
  [undefined, 60_000],
])("Retry-After: %s asks for %d ms", (after, retryInMs) => {
  const headers = { date: "Mon, 01 Jun 2026 09:00:00 GMT", "retry-after": after };
  expect(httpError("GET /x", { response: { status: 429, headers } }, "tkn")).toMatchObject({ retryInMs });
});

test("a notice of deprecation is not printed", async () => {
  const { sandbox, github } = await connected();
  const warn = vi.spyOn(console, "warn");
  onTestFinished(() => warn.mockRestore());
  sandbox.intercept(() => ({ kind: "reply", status: 200, headers: { deprecation: "true" }, body: { data: {} } }));
  await github.query("query Any { viewer { login } }", {});
  expect(warn).not.toHaveBeenCalled();
});

test("a check run's event names its head and its suite", () => {
  const check_run = { check_suite: { id: 7, head_sha: "abc" } };
  expect(hintFrom("check_run", { check_run })).toMatchObject({ head: "abc", ended: 7 });
});

test("a field that the server lacks is not tried again, and the error says why", () => {
  const error = graphqlError("GraphQL Issues", { message: "Field 'blockedBy' doesn't exist on type 'Issue'" }, {});
  expect(error).toMatchObject({ kind: "refused", message: expect.stringContaining("Server is too old") });
});
