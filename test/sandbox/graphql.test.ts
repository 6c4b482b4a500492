import { describe, expect, test } from "vitest";
import * as queries from "../../src/github/generated.ts";
import { minute } from "../../src/sandbox/model/clock.ts";
import { nodeId } from "../../src/sandbox/model/ids.ts";
import { contractViolations } from "./contract.ts";
import { manyFiles, rig } from "./rig.ts";

test("every query of the gate is answered whole in a world where everything has happened", async () => {
  const files = { ".kata/settings.json": "{}", "specs/1-a/spec.md": "a\n" };
  const { world, graphql } = await rig({ files, rules: { requiredChecks: ["ci"], approvals: 1, mergeQueue: true } });
  world.open({ branch: "lower" });
  world.open({ base: "lower" });
  world.merge(1);
  world.deleteBranch("lower");
  world.label(2, { name: "bug" });
  world.unlabel(2, { name: "bug" });
  world.label(2, { name: "hold" });
  world.review(2);
  world.dismiss(2);
  world.thread(2);
  world.resolve(2);
  world.deleteComment(world.comment(2, { by: "bob", body: "Gone" }));
  world.edit(world.comment(2, { body: "Before" }), { body: "After" });
  world.retitle(2, { title: "fix: another" });
  world.editBody(2, { body: "Another" });
  world.retarget(2, { base: "other" });
  world.retarget(2, { base: "main" });
  world.close(2);
  world.reopen(2);
  world.rebase(2, { keep: true });
  for (const method of ["merge", "squash", "rebase"]) world.enableAutoMerge(2, { method });
  world.disableAutoMerge(2);
  world.enableAutoMerge(2);
  world.enqueue(2);
  world.dequeue(2);
  world.enqueue(2);
  for (const on of [1, 2, world.mergeGroups()[0].group.head])
    world.status(on, { context: "kata/gate", state: "pending" });
  world.clock.advance(2 * minute);
  const variables = {
    ...{
      number: 2,
      size: 25,
      merged: true,
      commit: "HEAD",
      from: "HEAD",
      path: "src",
      text: "repo:acme/widgets is:pr",
    },
    ...{ kata: "HEAD:.kata", settings: "HEAD:.kata/settings.json", specs: "HEAD:specs" },
    since: "2026-01-01T00:00:00Z",
    at: "HEAD:specs",
    texts: true,
    ...{ openspec: "HEAD:a", kiro: "HEAD:b", two: true, three: true, four: true },
    branch: "main",
    ref: "refs/heads/main",
    named: true,
    head: world.change(2).head,
    ids: world.changes().map(nodeId),
    id: nodeId(world.change(2)),
    oid: world.repository.git.commit(world.tip()).tree,
  };
  // The work queue's queries need issues, and its own tests supply them.
  const reads = Object.entries(queries).filter(([, text]) =>
    /^query (?!Issue|Conversations|LabelUse|LatestIssues|Deletion)/.test(text),
  );
  expect(reads.length).toBeGreaterThan(10);
  for (const [name, query] of reads) {
    expect({ name, ...(await graphql(query, variables)) }).toEqual({ name, data: expect.any(Object) });
  }
});

describe("requests", () => {
  const inRepository = (fields) => `{ repository(owner: "acme", name: "widgets") { ${fields} } }`;

  test.each([
    ["nonsense", "Cannot query field"],
    ["pullRequests(first: 101) { nodes { number } }", "exceeds the limit of 100"],
    ["pullRequests { nodes { number } }", "must provide a `first` or `last`"],
    ["pullRequests(first: 1, last: 1) { totalCount }", "both"],
    [
      "pullRequests(first: 100) { nodes { reviewThreads(first: 100) { nodes { comments(first: 100) { totalCount } } } } }",
      "500,000",
    ],
    ["{", "Syntax Error"],
  ])("%s is refused", async (fields, message) => {
    const { graphql, sandbox } = await rig();
    expect(await graphql(inRepository(fields))).not.toHaveProperty("data");
    expect(sandbox.requests.splice(0).flatMap(contractViolations)).toEqual([expect.stringContaining(message)]);
  });

  test("a field that is not modelled is an error, not a null", async () => {
    const { graphql, sandbox } = await rig();
    expect((await graphql(inRepository("homepageUrl"))).errors).toHaveLength(1);
    expect(sandbox.errors.splice(0)).toEqual(["The sandbox does not model the GraphQL field Repository.homepageUrl."]);
  });

  test("a missing change or permission is an error beside partial data", async () => {
    const { world, client } = await rig();
    world.open();
    const { graphql } = client(world.token("actions", { permissions: { checks: "none" } }));
    const fields = `a: pullRequest(number: 9) { id }
      b: pullRequest(number: 1) { number statusCheckRollup { contexts(first: 1) { totalCount } } }`;
    expect(await graphql(inRepository(fields))).toMatchObject({
      data: { repository: { a: null, b: { number: 1, statusCheckRollup: null } } },
      errors: [{ type: "NOT_FOUND" }, { type: "FORBIDDEN", message: "Resource not accessible by integration" }],
    });
    const collaborators = inRepository("collaborators(first: 9) { edges { permission node { login } } }");
    expect((await graphql(collaborators)).data.repository.collaborators.edges).toEqual([
      { permission: "ADMIN", node: { login: "ada" } },
      { permission: "WRITE", node: { login: "grace" } },
      { permission: "WRITE", node: { login: "bob" } },
    ]);
    expect((await client(world.token("eve")).graphql(collaborators)).errors).toMatchObject([{ type: "FORBIDDEN" }]);
  });

  test("points follow GitHub's formula, and the log names the operation", async () => {
    const { graphql, sandbox } = await rig();
    await graphql(`query Costly($size: Int = 100) ${inRepository("pullRequests(first: $size) { nodes { ...Threads } }")}
      fragment Threads on PullRequest { reviewThreads(first: 50) { nodes { comments(first: 60) { totalCount } } } }`);
    expect(sandbox.requests).toMatchObject([{ kind: "graphql", operation: "Costly", points: 51, writes: false }]);
  });

  test("a cursor stays right when an earlier change is closed, and later-pages-down fails it", async () => {
    const { world, repository, graphql } = await rig();
    for (let count = 0; count < 3; count++) world.open();
    const page = (after) =>
      `pullRequests(states: OPEN, first: 2${after}) { pageInfo { hasNextPage endCursor } nodes { number } }`;
    const { pageInfo } = (await repository(page(""))).pullRequests;
    expect(pageInfo.hasNextPage).toBe(true);
    world.close(1);
    const next = page(`, after: "${pageInfo.endCursor}"`);
    expect((await repository(next)).pullRequests).toMatchObject({
      pageInfo: { hasNextPage: false },
      nodes: [{ number: 3 }],
    });
    world.fault("later-pages-down");
    expect((await graphql(inRepository(next))).errors).toHaveLength(1);
    expect((await repository(page(""))).pullRequests.nodes).toHaveLength(2);
  });
});

describe("people", () => {
  test.each([
    ["team", "kata-team[bot]"],
    ["actions", "github-actions[bot]"],
    ["ada", "ada"],
  ])("the viewer %s is %s", async (name, login) => {
    const { world, client } = await rig();
    expect(await client(world.token(name)).graphql("{ viewer { login } }")).toEqual({ data: { viewer: { login } } });
  });

  test.each([
    ["team", { __typename: "Bot", login: "kata-team" }, { nameWithOwner: "acme/widgets" }],
    ["eve", { __typename: "User", login: "eve" }, { nameWithOwner: "eve/widgets" }],
    ["ghost", null, null],
  ])("a change by %s", async (by, author, headRepository) => {
    const { world, pull } = await rig();
    world.open({ by });
    expect(await pull("author { __typename login } headRepository { nameWithOwner }")).toEqual({
      author,
      headRepository,
    });
  });
});

describe("git objects", () => {
  test("an absent path is a plain null, a symlink shows in its mode, and settings-down is an error", async () => {
    const { world, repository, graphql } = await rig({ files: { ".kata/settings.json": { link: "../README.md" } } });
    const fields = `absent: object(expression: "HEAD:nothing") { oid }
      kata: object(expression: "main:.kata") { ... on Tree { entries { name mode type } } }
      link: object(expression: "HEAD:.kata/settings.json") { ... on Blob { text } }`;
    expect(await repository(fields)).toEqual({
      absent: null,
      kata: { entries: [{ name: "settings.json", mode: 0o120000, type: "blob" }] },
      link: { text: "../README.md" },
    });
    world.fault("settings-down");
    const { data, errors } = await graphql(`{ repository(owner: "acme", name: "widgets") { ${fields} } }`);
    expect(data.repository).toEqual({ absent: null, kata: null, link: null });
    expect(errors.map(({ path }) => path[1])).toEqual(["kata", "link"]);
  });

  test.each(["merge", "squash", "rebase"])(
    "a path's history leads to the change that came in by %s",
    async (method) => {
      const { world, repository } = await rig();
      world.open({ files: { "specs/1/spec.md": "one\n" } });
      const before = world.commit({ files: { other: "x\n" } });
      world.merge(1, { method });
      const { object, parent } = await repository(`parent: object(expression: "HEAD^") { oid }
      object(expression: "HEAD") { ... on Commit {
        history(first: 9, path: "specs/1") { nodes { associatedPullRequests(first: 9) { nodes { number } } } } } }`);
      expect(object.history.nodes).toEqual([{ associatedPullRequests: { nodes: [{ number: 1 }] } }]);
      expect(parent.oid).toBe(before);
    },
  );
});

describe("a change", () => {
  test("has a test merge on the base's tip, unless it is stale, unknown or in conflict", async () => {
    const { world, pull } = await rig();
    const [old, { head }] = [world.tip(), world.open()];
    const tip = world.commit({ files: { other: "x\n" } });
    const read = async () => {
      const it = await pull("mergeable mergeStateStatus potentialMergeCommit { parents(first: 2) { nodes { oid } } }");
      return [it.mergeable, it.mergeStateStatus, it.potentialMergeCommit?.parents.nodes.map(({ oid }) => oid)];
    };
    expect(await read()).toEqual(["MERGEABLE", "CLEAN", [tip, head]]);
    world.setRules({ upToDate: true });
    world.fault("test-merge-stale");
    expect(await read()).toEqual(["MERGEABLE", "BEHIND", [old, head]]);
    world.fault("mergeable-unknown");
    expect(await read()).toEqual(["UNKNOWN", "UNKNOWN", undefined]);
    world.fault("none");
    world.commit({ files: { "src/change-1.ts": "rival\n" } });
    expect(await read()).toEqual(["CONFLICTING", "DIRTY", undefined]);
  });

  test("lists every attempt of a check and the latest status of a context", async () => {
    const { world, pull } = await rig();
    world.open({ checks: "none" });
    const fields = `statusCheckRollup { state contexts(first: 9) { nodes {
      ... on CheckRun { databaseId conclusion checkSuite { workflowRun { databaseId } } }
      ... on StatusContext { context state } } } }`;
    expect(await pull(fields)).toEqual({ statusCheckRollup: null });
    world.check(1, { state: "failure" });
    world.check(1);
    world.check(1, { workflow: "Other" });
    world.status(1, { context: "deploy", state: "pending" });
    world.status(1, { context: "Deploy", state: "success" });
    const { state, contexts } = (await pull(fields)).statusCheckRollup;
    const [first, rerun, other, ...statuses] = contexts.nodes;
    expect([state, first.conclusion, rerun.conclusion]).toEqual(["SUCCESS", "FAILURE", "SUCCESS"]);
    expect(rerun.databaseId).toBeGreaterThan(first.databaseId);
    expect(rerun.checkSuite).toEqual(first.checkSuite);
    expect(other.checkSuite).not.toEqual(first.checkSuite);
    expect(statuses).toEqual([{ context: "Deploy", state: "SUCCESS" }]);
  });

  test("shows a label's present name, where REST keeps the name of the time under the same id", async () => {
    const { world, pull, rest } = await rig();
    world.open();
    world.label(1, { name: "bug" });
    world.renameLabel({ name: "bug", to: "spec:approved" });
    const [event] = (await rest("GET issues/1/events")).body;
    expect(event).toMatchObject({ event: "labeled", label: { name: "bug" }, actor: { login: "ada" } });
    const { timelineItems } = await pull(
      "timelineItems(first: 9) { nodes { ... on LabeledEvent { id label { name } } } }",
    );
    expect(timelineItems.nodes).toEqual([{ id: event.node_id, label: { name: "spec:approved" } }]);
  });

  test("keeps a trace of a comment only when someone else deleted it", async () => {
    const { world, pull } = await rig();
    world.open();
    world.label(1, { name: "bug" });
    world.deleteComment(world.comment(1, { body: "One" }));
    world.deleteComment(world.comment(1, { body: "Two" }), { by: "bob" });
    const { timelineItems } = await pull(`timelineItems(first: 9, itemTypes: [ISSUE_COMMENT, COMMENT_DELETED_EVENT]) {
      filteredCount nodes { ... on CommentDeletedEvent { actor { login } deletedCommentAuthor { login } } } }`);
    expect(timelineItems).toEqual({
      filteredCount: 1,
      nodes: [{ actor: { login: "bob" }, deletedCommentAuthor: { login: "ada" } }],
    });
  });

  test("lists its body's versions newest first, once it has been edited", async () => {
    const { world, pull } = await rig();
    world.open({ body: "one" });
    const fields = "editor { login } userContentEdits(first: 9) { nodes { diff } }";
    expect(await pull(fields)).toEqual({ editor: null, userContentEdits: { nodes: [] } });
    world.editBody(1, { body: "two" });
    world.editBody(1, { by: "bob", body: "three" });
    const nodes = [{ diff: "three" }, { diff: "two" }, { diff: "one" }];
    expect(await pull(fields)).toEqual({ editor: { login: "bob" }, userContentEdits: { nodes } });
  });

  test("dates a review of an earlier head from that head, and lets its commit drift", async () => {
    const { world, pull } = await rig();
    const { head } = world.open();
    world.clock.advance(minute);
    const later = world.push(1);
    world.clock.advance(minute);
    world.review(1, { head: 1 });
    world.dismiss(1);
    const read = async () =>
      (await pull("reviews(first: 1) { nodes { state createdAt submittedAt commit { oid } } }")).reviews.nodes;
    expect(await read()).toEqual([
      {
        state: "DISMISSED",
        createdAt: "2026-06-01T09:00:59Z",
        submittedAt: "2026-06-01T09:02:00Z",
        commit: { oid: head },
      },
    ]);
    world.fault("review-drift");
    expect(await read()).toMatchObject([{ commit: { oid: later } }]);
  });

  test("counts all its files and lists 3,000", async () => {
    const { world, pull, rest } = await rig();
    world.open({ files: manyFiles(3001) });
    expect(await pull("changedFiles files(first: 1) { totalCount }")).toEqual({
      changedFiles: 3001,
      files: { totalCount: 3000 },
    });
    expect((await rest("GET pulls/1/files?per_page=100&page=30")).body).toHaveLength(100);
    expect((await rest("GET pulls/1/files?per_page=100&page=31")).body).toEqual([]);
  });
});

test("search finds whole words in titles, bodies and comments, a minute late", async () => {
  const { world, graphql } = await rig();
  const found = async (text) =>
    (await graphql(queries.searchQuery, { text: `repo:acme/widgets ${text}` })).data.search.nodes.map(
      (it) => it.number,
    );
  world.open({ title: "feat(21): export" });
  world.open({ body: "Implements spec 210" });
  world.openIssue({ title: "Plain" });
  world.comment(3, { body: "See 21." });
  expect(await found("is:pr 21")).toEqual([]);
  world.clock.advance(minute);
  world.merge(1);
  expect([await found("is:issue 21"), await found("is:pr 21"), await found("21")]).toEqual([[3], [1], []]);
  expect(await found('is:pr "spec 210"')).toEqual([2]);
  expect(await found("is:pr is:merged")).toEqual([]);
  world.clock.advance(minute);
  expect(await found("is:pr is:merged")).toEqual([1]);
  expect(await found("is:pr is:open")).toEqual([2]);
});

test("mutations turn auto-merge off and enqueue only the expected head", async () => {
  const { world, graphql, pull, repository, sandbox } = await rig();
  const [base, { head }] = [world.tip(), world.open()];
  const { id } = await pull("id");
  world.enableAutoMerge(1, { by: "bob" });
  expect((await graphql(queries.disableAutoMergeMutation, { id })).errors).toBeUndefined();
  expect(sandbox.requests.at(-1).writes).toBe(true);
  expect(await pull("autoMergeRequest { enabledAt }")).toEqual({ autoMergeRequest: null });

  expect((await graphql(queries.enqueueMutation, { id, head })).errors[0].message).toContain("No merge queue");
  world.setRules({ mergeQueue: true });
  expect((await graphql(queries.enqueueMutation, { id, head: base })).errors[0].message).toContain("expected head");
  expect((await graphql(queries.enqueueMutation, { id, head })).errors).toBeUndefined();
  const { mergeQueue } = await repository("mergeQueue { entries(first: 9) { nodes { position baseCommit { oid } } } }");
  expect(mergeQueue.entries.nodes).toEqual([{ position: 1, baseCommit: { oid: base } }]);
});

test("a ruleset and classic protection show in different fields", async () => {
  const { world, repository } = await rig({ rules: { requiredChecks: ["ci"] } });
  const fields =
    "defaultBranchRef { refUpdateRule { requiredStatusCheckContexts } rules(first: 9) { nodes { type } } }";
  expect((await repository(fields)).defaultBranchRef).toEqual({
    refUpdateRule: null,
    rules: { nodes: [{ type: "REQUIRED_STATUS_CHECKS" }] },
  });
  world.setRules({ classic: true, requiredChecks: ["ci"] });
  expect((await repository(fields)).defaultBranchRef).toEqual({
    refUpdateRule: { requiredStatusCheckContexts: ["ci"] },
    rules: { nodes: [] },
  });
});
