import { describe, expect, test } from "vitest";
import { manyFiles, rig } from "./rig.ts";

describe("the repository", () => {
  test("describes itself, and only a person has a /user", async () => {
    const { world, rest, client } = await rig({ mergeMethods: ["squash"] });
    expect((await rest("GET")).body).toMatchObject({ full_name: "acme/widgets", allow_merge_commit: false });
    expect((await rest("GET /repos/acme/other")).status).toBe(404);
    expect((await rest("GET /user")).status).toBe(403);
    expect((await client(world.token("ada")).rest("GET /user")).body).toMatchObject({ login: "ada", type: "User" });
  });

  test("ranks contributors, bots among them, a page at a time", async () => {
    const { rest } = await rig({ users: { mia: { rank: 3 } } });
    const first = await rest("GET contributors?per_page=3");
    expect(first.body.map(({ login, type }) => `${login} ${type}`)).toEqual([
      "kata-team[bot] Bot",
      "ada User",
      "grace User",
    ]);
    const second = await rest(`GET ${first.headers.get("link").match(/<([^>]+)>; rel="next"/)[1]}`);
    expect(second.body).toMatchObject([{ login: "mia" }]);
    expect(second.headers.get("link")).not.toContain("next");
  });

  test.each([
    ["ADA", "admin", "admin"],
    ["mia", "write", "maintain"],
    ["tom", "read", "triage"],
    ["eve", "read", "read"],
  ])("gives %s the permission %s", async (name, permission, role_name) => {
    const { rest } = await rig({ users: { mia: { access: "maintain" }, tom: { access: "triage" } } });
    expect((await rest(`GET collaborators/${name}/permission`)).body).toMatchObject({ permission, role_name });
    expect((await rest("GET collaborators/nobody/permission")).status).toBe(404);
  });

  test("logs pushes newest first by cursor, on forks too, and can lag", async () => {
    const { world, rest } = await rig();
    const { head } = world.open({ by: "eve" });
    const pushed = world.push(1, { by: "bob", dated: "2001-01-01" });
    world.reset(1, { by: "eve", to: 1 });
    const log = "GET /repos/eve/widgets/activity?ref=refs/heads/change-1";
    const first = await rest(`${log}&per_page=2`);
    expect(first.body).toMatchObject([
      { activity_type: "force_push", before: pushed, after: head, actor: { login: "eve" } },
      { activity_type: "push", actor: { login: "bob" }, timestamp: "2026-06-01T09:00:00Z" },
    ]);
    const second = await rest(`GET ${first.headers.get("link").match(/<([^>]+)>/)[1]}`);
    expect(second.body).toMatchObject([{ activity_type: "branch_creation", before: "0".repeat(40) }]);
    expect((await rest("GET activity?ref=change-1")).body).toEqual([]);
    world.merge(1);
    expect((await rest("GET activity?ref=main")).body[0].activity_type).toBe("pr_merge");
    world.fault("push-log-lag");
    expect((await rest(log)).body[0].after).toBe(pushed);
    world.open({ by: "ghost" });
    expect((await rest("GET /repos/ghost/widgets/activity")).status).toBe(404);
  });
});

describe("issues", () => {
  test("share their numbers with changes, and can be edited and closed", async () => {
    const { world, rest, client } = await rig();
    world.open();
    expect((await rest("POST issues", { title: "Plain", labels: ["a"] })).body).toMatchObject({
      number: 2,
      labels: [{ name: "a" }],
    });
    expect((await rest("POST issues", { title: "" })).status).toBe(422);
    const update = { title: "New", body: "Text", labels: ["b"], state: "closed", state_reason: "not_planned" };
    expect((await client(world.token("eve")).rest("PATCH issues/2", update)).status).toBe(403);
    expect((await rest("PATCH issues/2", update)).body).toMatchObject({ ...update, labels: [{ name: "b" }] });
    const events = (await rest("GET issues/2/events")).body.map(({ event }) => event);
    expect(events).toEqual(["labeled", "renamed", "unlabeled", "labeled", "closed"]);
    expect((await rest("GET issues/1")).body).toHaveProperty("pull_request");
    expect((await rest("GET pulls/2")).status).toBe(404);
  });

  test("take and lose labels, in any case", async () => {
    const { world, rest } = await rig();
    world.open();
    expect((await rest("POST issues/1/labels", { labels: ["spec:approved", "a/b"] })).body).toHaveLength(2);
    expect((await rest("DELETE issues/1/labels/SPEC%3Aapproved")).body).toMatchObject([{ name: "a/b" }]);
    expect((await rest("DELETE issues/1/labels/spec%3Aapproved")).status).toBe(404);
  });

  test("keep comments, with the App that made them", async () => {
    const { world, rest, client } = await rig();
    world.open();
    world.comment(1, { body: "LGTM", via: "helper" });
    world.comment(1, { by: "ghost", body: "Boo" });
    const { status, body: posted } = await rest("POST issues/1/comments", { body: "One" });
    expect(status).toBe(201);
    expect((await rest("GET issues/1/comments")).body).toMatchObject([
      { user: { login: "ada" }, performed_via_github_app: { slug: "helper" } },
      { user: { login: "ghost", id: 10137 }, performed_via_github_app: null },
      { user: { login: "kata-team[bot]" }, performed_via_github_app: { slug: "kata-team" } },
    ]);
    const path = `issues/comments/${posted.id}`;
    world.clock.advance(5000);
    expect((await client(world.token("eve")).rest(`PATCH ${path}`, { body: "Two" })).status).toBe(403);
    await client(world.token("bob")).rest(`PATCH ${path}`, { body: "Two" });
    expect((await rest(`GET ${path}`)).body).toMatchObject({ body: "Two", updated_at: "2026-06-01T09:00:05Z" });
    expect((await rest(`PATCH ${path}`, { body: "x".repeat(65_537) })).status).toBe(422);
    expect((await rest(`DELETE ${path}`)).status).toBe(204);
    expect((await rest(`GET ${path}`)).status).toBe(404);
  });
});

describe("commits", () => {
  test("a change's files show renames, edited or not, and a new mode without a SHA", async () => {
    const { world, rest } = await rig({ files: { a: "a\n", b: "1\n2\n3\n", c: "c\n", d: "d\n" } });
    world.open({ files: { a2: { from: "a" }, b2: { from: "b", text: "1\n2\n4\n" }, c: { mode: "100755" }, d: null } });
    expect((await rest("GET pulls/1/files")).body).toMatchObject([
      { filename: "a2", previous_filename: "a", status: "renamed", changes: 0 },
      { filename: "b2", previous_filename: "b", status: "renamed", additions: 1, deletions: 1 },
      { filename: "c", status: "changed", sha: null },
      { filename: "d", status: "removed" },
    ]);
  });

  test("a comparison is against the merge base and stops at 300 files", async () => {
    const { world, rest } = await rig();
    const [base, { head }] = [world.tip(), world.open({ files: manyFiles(301) })];
    for (const text of ["1", "2"]) world.commit({ files: { other: text } });
    const { body } = await rest(`GET compare/main...${head}`);
    expect(body).toMatchObject({ status: "diverged", ahead_by: 1, behind_by: 2, merge_base_commit: { sha: base } });
    expect(body.files).toHaveLength(300);
    expect((await rest(`GET compare/main...${head}?per_page=1&page=2`)).body.files).toEqual([]);
    expect((await rest("GET compare/main...nothing")).status).toBe(404);
  });

  test("a recursive tree is truncated at the limit", async () => {
    const { world, rest } = await rig({ files: manyFiles(3), treeLimit: 4 });
    const { body } = await rest(`GET git/trees/${world.tip()}`);
    expect(body).toMatchObject({ truncated: false, tree: [{ path: "README.md" }, { mode: "040000", type: "tree" }] });
    const cut = (await rest(`GET git/trees/${world.tip()}?recursive=1`)).body;
    expect([cut.truncated, cut.tree.at(-1).path]).toEqual([true, "pad/1.txt"]);
    expect((await rest(`GET git/trees/${body.tree[1].sha}?recursive=1`)).body.truncated).toBe(false);
  });

  test("contents follow a symlink inside the repository", async () => {
    const { rest } = await rig({ files: { "d/in": { link: "../README.md" }, "d/out": { link: "/nowhere" } } });
    expect((await rest("GET contents/d/in")).body).toMatchObject({ type: "file", content: btoa("# Widgets\n") });
    expect((await rest("GET contents/d/out")).body).toMatchObject({ type: "symlink", target: "/nowhere" });
    expect((await rest("GET contents/d")).body).toMatchObject([{ path: "d/in" }, { path: "d/out" }]);
    expect((await rest("GET contents/none")).status).toBe(404);
  });

  test("a status has 140 characters, and a context 1,000 statuses", async () => {
    const { world, rest } = await rig();
    const post = async (description, sha = world.tip()) =>
      (await rest(`POST statuses/${sha}`, { state: "success", context: "Gate", description })).status;
    expect([await post("x".repeat(140)), await post("x".repeat(141)), await post("", "f".repeat(40))]).toEqual([
      201, 422, 422,
    ]);
    for (let count = 2; count < 1000; count++) world.status(world.tip(), { context: "gate", state: "pending" });
    expect([await post("last"), await post("one more")]).toEqual([201, 422]);
  });
});

describe("changes", () => {
  test("are listed, read and reviewed", async () => {
    const { world, rest } = await rig();
    const { head } = world.open();
    world.open({ by: "eve" });
    world.open();
    world.merge(3);
    world.label(1, { name: "automerge" });
    world.review(1);
    world.enableAutoMerge(1);
    const numbers = async (query) => (await rest(`GET pulls?${query}`)).body.map(({ number }) => number);
    expect([await numbers(""), await numbers("state=closed"), await numbers("head=eve:change-2")]).toEqual([
      [2, 1],
      [3],
      [2],
    ]);
    expect((await rest("GET pulls/1")).body).toMatchObject({
      head: { sha: head },
      mergeable: true,
      mergeable_state: "clean",
    });
    expect((await rest("GET pulls/3")).body).toMatchObject({
      merged: true,
      merged_by: { login: "ada" },
      changed_files: 1,
    });
    expect((await rest("GET pulls/1/reviews")).body).toMatchObject([{ state: "APPROVED", commit_id: head }]);
  });

  test("a deleted account's change has no head repository", async () => {
    const { world, rest } = await rig();
    world.open({ by: "ghost" });
    expect((await rest("GET pulls/1")).body).toMatchObject({ user: { login: "ghost" }, head: { repo: null } });
  });

  test.each([
    ["merge", 2, "Merge pull request #1 from acme/change-1\n\nfix: change 1"],
    ["squash", 1, "fix: change 1 (#1)\n\n* fix: change 1"],
    ["rebase", 1, "fix: change 1"],
  ])("merge by %s, at the named head only", async (merge_method, parents, message) => {
    const { world, rest } = await rig();
    const { head } = world.open();
    expect((await rest("PUT pulls/1/merge", { sha: world.tip(), merge_method })).status).toBe(409);
    expect((await rest("PUT pulls/1/merge", { sha: head, merge_method })).body).toMatchObject({ sha: world.tip() });
    expect(world.repository.git.commit(world.tip())).toMatchObject({ parents: { length: parents }, message });
    expect(world.change(1).merge.by.login).toBe("kata-team[bot]");
    expect(world.readFile("src/change-1.ts")).toBeDefined();
    expect((await rest("PUT pulls/1/merge", { merge_method })).status).toBe(405);
  });

  test.each([
    ["conflicts", (world) => world.commit({ files: { "src/change-1.ts": "rival\n" } })],
    ["draft", (world) => world.setDraft(1, { draft: true })],
    ['"lint" is expected', (world) => world.setRules({ requiredChecks: ["lint"] })],
    ['"ci" is expected', (world) => world.setRules({ requiredChecks: [{ context: "ci", integrationId: 7 }] })],
    ["approving review", (world) => world.setRules({ approvals: 1, classic: true })],
    ["must be resolved", (world) => [world.setRules({ resolvedThreads: true }), world.thread(1)]],
    ["not up to date", (world) => [world.setRules({ upToDate: true }), world.commit({ files: { x: "" } })]],
    ["Merge commits are not allowed", (world) => world.setRules({ linearHistory: true })],
    ["merge queue", (world) => world.setRules({ mergeQueue: true })],
  ])("are refused a merge: %s", async (reason, arrange) => {
    const { world, rest } = await rig();
    world.open();
    arrange(world);
    expect(await rest("PUT pulls/1/merge", {})).toMatchObject({
      status: 405,
      body: { message: expect.stringContaining(reason) },
    });
    expect(world.change(1).merge).toBeUndefined();
  });

  test("to a workflow need a permission that GITHUB_TOKEN cannot have", async () => {
    const { world, rest, client } = await rig();
    world.open({ files: { ".github/workflows/ci.yml": "on: push\n" } });
    const actions = client(world.token("actions", { permissions: { workflows: "write" } }));
    const message = expect.stringContaining("refusing to allow a GitHub App to create or update workflow");
    expect(await actions.rest("PUT pulls/1/merge", {})).toMatchObject({ status: 403, body: { message } });
    expect((await rest("PUT pulls/1/merge", {})).status).toBe(200);
  });

  test.each([
    ["team", ["pending"]],
    ["actions", []],
  ])("are brought up to date by %s, and CI reports %j", async (name, states) => {
    const { world, client } = await rig();
    const [{ head }, { rest }] = [world.open(), client(world.token(name))];
    const update = async (expected_head_sha) => (await rest("PUT pulls/1/update-branch", { expected_head_sha })).status;
    expect(await update(head)).toBe(422);
    const tip = world.commit({ files: { other: "x\n" } });
    expect([await update(tip), await update(head)]).toEqual([422, 202]);
    expect(world.repository.git.commit(world.change(1).head).parents).toEqual([head, tip]);
    expect(world.checkRuns.get(world.change(1).head).map(({ state }) => state)).toEqual(states);
  });
});
