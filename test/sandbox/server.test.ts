import { describe, expect, test } from "vitest";
import { hour } from "../../src/sandbox/model/clock.ts";
import { rig } from "./rig.ts";

test("the log tells what each request was, and the Date header tells the sandbox's time", async () => {
  const { world, sandbox, rest } = await rig();
  world.open();
  world.clock.advance(61_500);
  expect((await rest("GET /api/v3/repos/acme/widgets/pulls?state=all")).headers.get("date")).toBe(
    "Mon, 01 Jun 2026 09:01:01 GMT",
  );
  await rest("POST issues/1/comments", { body: "Hello" });
  expect(sandbox.requests).toMatchObject([
    {
      kind: "rest",
      method: "GET",
      path: "/repos/acme/widgets/pulls",
      query: { state: "all" },
      writes: false,
      status: 200,
    },
    { operation: "POST /repos/{owner}/{repo}/issues/{issue_number}/comments", writes: true, body: { body: "Hello" } },
  ]);
  expect(sandbox.requests[1].start).toBeGreaterThanOrEqual(sandbox.requests[0].end);
});

test("the clock follows real time only during a run, and latency delays a reply", async () => {
  const { world, rest } = await rig({ latency: 30 });
  const start = world.clock.now();
  await rest("GET");
  expect(world.clock.now()).toBe(start);
  await world.clock.running(() => rest("GET"));
  expect(world.clock.now()).toBeGreaterThanOrEqual(start + 25);
});

test("a route that is not modelled says so", async () => {
  const { sandbox, rest } = await rig();
  expect((await rest("GET stargazers")).status).toBe(501);
  expect(sandbox.errors.splice(0)).toEqual(["The sandbox does not model GET /repos/acme/widgets/stargazers."]);
  sandbox.requests.length = 0;
});

test("tokens are checked for validity, permission and access", async () => {
  const { world, client } = await rig();
  world.open();
  const comment = async (token) => (await client(token).rest("POST issues/1/comments", { body: "Hello" })).body;
  expect((await comment("unknown")).message).toBe("Bad credentials");
  const reader = world.token("actions", { permissions: { pull_requests: "read" } });
  expect((await comment(reader)).message).toBe("Resource not accessible by integration");
  expect((await comment(world.token("eve", { via: "helper" }))).performed_via_github_app.slug).toBe("helper");
  expect((await client(world.token("eve")).rest("PUT pulls/1/merge", {})).status).toBe(403);
  world.config.private = true;
  expect((await comment(world.token("eve"))).message).toBe("Not Found");
});

test("GITHUB_TOKEN has 1,000 points and 1,000 requests an hour", async () => {
  const { world, client, sandbox, rest: teamRest } = await rig();
  const { rest, graphql } = client(world.token("actions"));
  const costly = `{ repository(owner: "acme", name: "widgets") { pullRequests(first: 100) { nodes {
    reviewThreads(first: 99) { nodes { comments(first: 1) { totalCount } } } } } } }`;
  for (let count = 0; count < 10; count++) expect((await graphql(costly)).errors).toBeUndefined();
  expect((await graphql(costly)).errors).toMatchObject([{ type: "RATE_LIMITED" }]);
  for (let count = 0; count < 999; count++) await rest("GET pulls");
  sandbox.requests.length = 0;
  const [last, refused] = [await rest("GET pulls"), await rest("GET pulls")];
  expect([last.status, last.headers.get("x-ratelimit-remaining"), refused.status]).toEqual([200, "0", 403]);
  expect(Number(refused.headers.get("x-ratelimit-reset")) * 1000).toBe(world.clock.now() + hour);
  expect((await teamRest("GET pulls")).headers.get("x-ratelimit-remaining")).toBe("4999");
  world.clock.advance(hour);
  expect((await rest("GET pulls")).status).toBe(200);
});

describe("an interceptor", () => {
  test.each([false, true])("replies in GitHub's place (after the effect: %s) until it is removed", async (after) => {
    const { world, sandbox, rest } = await rig();
    const remove = sandbox.intercept(() => ({ kind: "reply", after, status: 403, headers: { "retry-after": "1" } }));
    const { status, headers } = await rest("POST issues", { title: "One" });
    expect([status, headers.get("retry-after"), world.issues.size]).toEqual([403, "1", Number(after)]);
    remove();
    expect((await rest("POST issues", { title: "Two" })).status).toBe(201);
  });

  test.each([
    ["cut-connection", false, 0],
    ["cut-connection", true, 1],
    ["cut-body", false, 1],
  ])("does %s (after the effect: %s)", async (kind, after, issues) => {
    const { world, sandbox, rest } = await rig();
    sandbox.intercept(() => ({ kind, after }));
    await expect(rest("POST issues", { title: "One" })).rejects.toThrow(TypeError);
    expect(world.issues.size).toBe(issues);
    expect(sandbox.requests).toMatchObject([{ intercepted: kind }]);
  });

  test("hangs until the client gives up", async () => {
    const { sandbox, rest } = await rig();
    const client = new AbortController();
    sandbox.intercept(() => {
      setTimeout(() => client.abort(), 20);
      return { kind: "hang" };
    });
    await expect(rest("GET pulls", undefined, client.signal)).rejects.toThrow(/abort/);
    expect(sandbox.requests[0].status).toBeUndefined();
  });

  test("fails some of a query's fields", async () => {
    const { world, sandbox, graphql } = await rig();
    world.open();
    sandbox.intercept(() => ({ kind: "partial" }));
    expect(
      await graphql('{ repository(owner: "acme", name: "widgets") { name pullRequests(first: 1) { nodes { id } } } }'),
    ).toMatchObject({
      data: { repository: { name: "widgets", pullRequests: { nodes: null } } },
      errors: [{ path: ["repository", "pullRequests", "nodes"] }],
    });
  });

  test.each([false, true])("fails a mutation (after the effect: %s)", async (after) => {
    const { world, sandbox, graphql, pull } = await rig();
    world.open();
    world.enableAutoMerge(1);
    const { id } = await pull("id");
    sandbox.intercept(() => ({ kind: "partial", after }));
    const mutation = `mutation { disablePullRequestAutoMerge(input: { pullRequestId: "${id}" }) { clientMutationId } }`;
    expect((await graphql(mutation)).errors).toHaveLength(1);
    expect(world.change(1).autoMerge === undefined).toBe(after);
  });
});

describe("a named fault", () => {
  test.each([
    ["settings-down", "contents/.kata/settings.json"],
    ["contributors-down", "contributors"],
    ["push-log-down", "activity"],
    ["later-pages-down", "contributors?page=2"],
    ["later-pages-down", "activity?after=1"],
  ])("%s fails %s and nothing else, until it ends", async (fault, path) => {
    const { world, rest } = await rig({ files: { ".kata/settings.json": "{}" } });
    world.fault(fault);
    expect([(await rest(`GET ${path}`)).status, (await rest("GET pulls?page=1")).status]).toEqual([500, 200]);
    world.fault("none");
    expect((await rest(`GET ${path}`)).status).toBe(200);
  });

  test.each([
    ["merge-refused", 405, false],
    ["merge-reply-lost", 502, true],
    ["push-before-merge", 409, false],
  ])("%s answers a merge with %i", async (fault, status, merged) => {
    const { world, rest } = await rig();
    const { head } = world.open();
    world.fault(fault);
    expect((await rest("PUT pulls/1/merge", { sha: head })).status).toBe(status);
    expect(world.change(1).merge !== undefined).toBe(merged);
    expect(world.faults.has(fault)).toBe(fault !== "push-before-merge");
  });
});
