import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { rig } from "./rig.ts";

test.each(["0", "2"])("the wiki is cloned and pushed to over protocol %s", async (version) => {
  const { world, sandbox, git, commitFile, remotes } = await rig();
  await git("-c", `protocol.version=${version}`, "clone", "--depth=1", remotes.wiki, ".");
  expect(await git("branch", "--show-current")).toBe("master");
  const head = await commitFile("STATUS.md", "new\n");
  await git("push");
  expect(world.readWiki("STATUS.md")).toBe("new\n");
  expect(world.wiki.branches.get("master")).toBe(head);
  expect(sandbox.requests.filter(({ writes }) => writes)).toMatchObject([{ kind: "git", login: "kata-team[bot]" }]);

  world.writeWiki({ files: { "Home.md": "Hello\n" } });
  await git("pull", "--ff-only");
  expect(await git("show", "HEAD:Home.md")).toBe("Hello");
});

test("git finds every object that the model made sound", async () => {
  const { world, git, remotes } = await rig({ files: { "a.b": "1\n", "a/b": "2\n", a0: "3\n", "é/ü": "4\n" } });
  world.open({ files: { "a.b": { mode: "100755" }, link: { link: "a0" }, "c/d": { from: "a/b" } } });
  world.commit({ files: { z: "5\n" } });
  world.updateBranch(1);
  world.merge(1);
  await git("clone", "--mirror", remotes.main, ".");
  await git("fsck", "--strict");
  expect(await git("rev-parse", "main", "refs/pull/1/head")).toBe(`${world.tip()}\n${world.change(1).head}`);
  expect(await git("ls-tree", "-r", "--format=%(objectmode) %(path)", "main", "a.b", "a", "c", "link")).toBe(
    "100755 a.b\n100644 c/d\n120000 link",
  );
});

test.each([true, false])("with filters %s, blobs come only when the server allows it to wait", async (gitFilters) => {
  const { git, remotes } = await rig({ gitFilters, wiki: { "STATUS.md": "rows\n", "Big.md": "big\n" } });
  await git("clone", "--bare", "--depth=1", "--filter=blob:none", remotes.wiki, ".");
  const objects = await git("rev-list", "--objects", "--missing=print", "HEAD");
  expect(objects.match(/^\?/gm)?.length ?? 0).toBe(gitFilters ? 2 : 0);
  expect(await git("show", "HEAD:STATUS.md")).toBe("rows");
});

test("a push to a change's branch moves its head, starts CI and enters the push log", async () => {
  const { world, git, rest, commitFile, remotes } = await rig();
  world.open();
  await git("clone", "--branch=change-1", remotes.main, ".");
  const head = await commitFile("more.txt", "more\n");
  await git("push");
  expect(world.change(1).head).toBe(head);
  expect(world.checkRuns.get(head)).toMatchObject([{ name: "ci", state: "success" }]);
  await git("push", "--force", "origin", "HEAD^:change-1");
  await git("push", "origin", ":change-1");
  const { body } = await rest("GET activity?ref=refs/heads/change-1");
  expect(body.map((push) => push.activity_type)).toEqual(["branch_deletion", "force_push", "push", "branch_creation"]);
  expect(world.change(1).closedAt).toBeDefined();
});

test("what git pushed outlives the folder", async () => {
  const { world, git, commitFile, remotes } = await rig();
  await git("clone", remotes.main, ".");
  const head = await commitFile("new.txt", "new\n");
  await git("push", "origin", "HEAD:agent/work");
  world.dispose();
  expect(world.open({ branch: "agent/work" }).head).toBe(head);
  await git("clone", "--branch=agent/work", remotes.main, "again");
  expect(await git("-C", "again", "show", "HEAD:new.txt")).toBe("new");
});

test("wiki-race makes one push lose, and keeps the rival's row", async () => {
  const { world, git, commitFile, remotes } = await rig();
  await git("clone", remotes.wiki, ".");
  await commitFile("Page.md", "mine\n");
  world.fault("wiki-race");
  await expect(git("push")).rejects.toThrow(/rejected/);
  expect(world.readWiki("Page.md")).toBeUndefined();
  await git("pull", "--rebase");
  await git("push");
  expect(world.readWiki("STATUS.md")).toBe("# Status\n\n```\n9990\tspec\tdraft\n```\n");
  expect(world.readWiki("Page.md")).toBe("mine\n");
});

test("a missing wiki is not found, and one that is down is a server error", async () => {
  const { world, git, remotes } = await rig({ wiki: false });
  await expect(git("ls-remote", remotes.wiki)).rejects.toThrow(/not found/);
  world.writeWiki({ files: { "Home.md": "Hello\n" } });
  world.fault("wiki-down");
  await expect(git("ls-remote", remotes.wiki)).rejects.toThrow(/500/);
  expect(await git("ls-remote", remotes.main)).toContain("refs/heads/main");
});

test("a push needs a valid token, push access and the contents permission", async () => {
  const { world, client, git, commitFile, remotes } = await rig();
  await git("clone", remotes.wiki, ".");
  await commitFile("Page.md", "mine\n");
  const reader = world.token("team", { permissions: { contents: "read" } });
  await expect(client(reader).git("push")).rejects.toThrow(/403/);
  await expect(client(world.token("eve")).git("push")).rejects.toThrow(/403/);
  await expect(client("unknown").git("push")).rejects.toThrow(/could not read Username/);
  world.config.private = true;
  await expect(client(world.token("eve")).git("fetch")).rejects.toThrow(/not found/);
  expect(world.listWiki()).toEqual(["STATUS.md"]);
});

test("branch rules and the workflows permission refuse a push, which leaves no trace", async () => {
  const { world, client, folder, git, commitFile, remotes } = await rig({ rules: { requiredChecks: ["ci"] } });
  await git("clone", remotes.main, ".");
  mkdirSync(join(folder, ".github/workflows"), { recursive: true });
  await commitFile(".github/workflows/ci.yml", "on: push\n");
  await expect(git("push")).rejects.toThrow(/repository rule violations/);
  await expect(client(world.token("actions")).git("push", "origin", "HEAD:topic")).rejects.toThrow(/update workflow/);
  expect(await git("ls-remote", "--heads", "origin")).toBe(`${world.tip()}\trefs/heads/main`);
  await git("push", "origin", "HEAD:topic");
  expect(world.readFile(".github/workflows/ci.yml", "topic")).toBe("on: push\n");
});
