import { expect, test } from "vitest";
import { contentRoutes } from "../../src/sandbox/http/secondary-limits.ts";
import { nodeId } from "../../src/sandbox/model/ids.ts";
import { routes } from "../../src/sandbox/rest/routes.ts";
import { operationNamed } from "./contract.ts";
import { rig } from "./rig.ts";

async function untilRefused(send) {
  for (let sent = 0; ; sent += 1) {
    const { status, headers } = await send();
    if (status === 403) return { sent, retryAfter: Number(headers.get("retry-after")) };
  }
}

test("content is what GitHub's description warns of", () => {
  const warned = Object.keys(routes).filter((route) => operationNamed(route)["x-github"].triggersNotification);
  expect([...contentRoutes].sort()).toEqual(warned.sort());
});

test("comments stop at 80 a minute and 500 an hour", async () => {
  const { world, rest } = await rig({ secondaryLimits: "documented" });
  world.open();
  const minutes = [];
  for (let count = 0; count < 7; count += 1) {
    minutes.push(await untilRefused(() => rest("POST issues/1/comments", { body: "x" })));
    world.clock.advance(60_000);
  }
  expect(minutes).toEqual([...Array(6).fill({ sent: 80, retryAfter: 60 }), { sent: 20, retryAfter: 54 * 60 }]);
});

test.each([
  ["documented", 180],
  ["every-write", 80],
])("under the reading %s, statuses stop at %i a minute", async (secondaryLimits, sent) => {
  const { world, rest, sandbox } = await rig({ secondaryLimits });
  const post = () => rest(`POST statuses/${world.tip()}`, { state: "success" });
  expect(await untilRefused(post)).toEqual({ sent, retryAfter: 60 });
  expect(sandbox.requests.at(-1).limited).toBe("secondary");
});

test("no more than 100 requests are served at once", async () => {
  const { rest } = await rig({ secondaryLimits: "documented", latency: 1500 });
  const replies = await Promise.all(Array.from({ length: 110 }, () => rest("GET contributors")));
  expect(replies.map(({ status }) => status)).toContain(403);
});

test("a quota can be small, and asking after it is free", async () => {
  const { rest, graphql } = await rig({ hourlyQuota: 3 });
  expect((await untilRefused(() => rest("GET contributors"))).sent).toBe(3);
  expect((await graphql("{ rateLimit { cost remaining } }")).data).toEqual({ rateLimit: { cost: 1, remaining: 2 } });
  const { resources } = (await rest("GET /rate_limit")).body;
  expect(resources).toMatchObject({ core: { used: 3, remaining: 0 }, graphql: { used: 1 } });
});

test("mergeability takes a while after a push to the base", async () => {
  const { world, pull } = await rig({ mergeabilityDelay: 5000 });
  world.open();
  world.commit({ files: { a: "a" } });
  expect(await pull("mergeable")).toEqual({ mergeable: "UNKNOWN" });
  world.clock.advance(5000);
  expect(await pull("mergeable")).toEqual({ mergeable: "MERGEABLE" });
});

test("a dispatch needs to write contents", async () => {
  const { world, client } = await rig();
  const heard = [];
  world.listeners.add((happening) => heard.push(happening));
  const send = (contents) =>
    client(world.token("actions", { permissions: { contents } })).rest("POST dispatches", {
      event_type: "again",
      client_payload: { n: 1 },
    });
  expect([(await send("read")).status, (await send("write")).status]).toEqual([403, 204]);
  expect(heard).toMatchObject([{ kind: "repository-dispatch", type: "again", payload: { n: 1 } }]);
});

test("counts, ids and dated history give a cheap look", async () => {
  const { world, graphql, repository } = await rig();
  const first = world.open({ checks: "pending" });
  world.comment(1, { body: "x" });
  world.thread(1);
  const { data, errors } = await graphql(
    `query($ids: [ID!]!) { nodes(ids: $ids) { ... on PullRequest { totalCommentsCount
      statusCheckRollup { contexts { totalCount checkRunCountsByState { state count } } } } } }`,
    { ids: [nodeId(first), "PR_missing"] },
  );
  expect(errors).toMatchObject([{ type: "NOT_FOUND", path: ["nodes", 1] }]);
  expect(data.nodes).toMatchObject([{ totalCommentsCount: 2 }, null]);
  expect(data.nodes[0].statusCheckRollup.contexts.checkRunCountsByState).toContainEqual({
    state: "IN_PROGRESS",
    count: 1,
  });
  world.merge(1, { method: "squash" });
  const { object } = await repository(`object(expression: "main") { ... on Commit {
    history(first: 5, since: "2026-05-30T00:00:00Z") { nodes { associatedPullRequests(first: 1) { nodes { number } } } } } }`);
  expect(object.history.nodes).toEqual([{ associatedPullRequests: { nodes: [{ number: 1 }] } }]);
});
