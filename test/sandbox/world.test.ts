import { execFileSync, spawnSync } from "node:child_process";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { isolatedGit } from "../../src/sandbox/git/bare.ts";
import { diverge } from "../../src/sandbox/git/history.ts";
import { mergeTree } from "../../src/sandbox/git/merge.ts";
import { applyFiles } from "../../src/sandbox/git/trees.ts";
import { createWorld } from "../../src/sandbox/world.ts";

function newWorld(options = {}) {
  const world = createWorld(options);
  onTestFinished(() => world.dispose());
  return world;
}

const eventsOf = (change) => change.timeline.map(({ type, reason }) => (reason ? `${type} ${reason}` : type));

describe("the model agrees with git", () => {
  const author = { name: "a", email: "a@example.com", at: 0 };
  const optionsFor = (git) => ({ env: { ...isolatedGit, GIT_DIR: git.folder }, encoding: "utf8" });

  test("on merges", () => {
    const { git } = newWorld().repository;
    const path = fc.constantFrom("a", "b", "d", "d/a", "d/b", "d/e/a", "f/a", "f/b");
    const texts = ["1\n2\n3\n4\n5\n", "0\n2\n3\n4\n5\n", "1\n2\n3\n4\n6\n", "other\n", null, null];
    const files = (maxKeys) => fc.dictionary(path, fc.constantFrom(...texts), { maxKeys });
    const commit = (parent, changed, message) => {
      const tree = applyFiles(git, parent && git.commit(parent).tree, changed);
      return git.addCommit({ tree, parents: parent ? [parent] : [], author, committer: author, message });
    };
    const agrees = fc.property(files(8), files(3), files(3), (start, left, right) => {
      const base = commit(undefined, start, "base");
      const sides = [commit(base, left, "left"), commit(base, right, "right")];
      git.save(sides);
      const { status, stdout } = spawnSync("git", ["merge-tree", "--write-tree", ...sides], optionsFor(git));
      expect(mergeTree(git, ...sides)).toBe(status === 0 ? stdout.slice(0, 40) : undefined);
    });
    fc.assert(agrees, { seed: 1, numRuns: 150 });
  });

  test("on merge bases and on what each side lacks", () => {
    const { git } = newWorld().repository;
    const tree = git.addTree([]);
    const graph = fc.array(fc.array(fc.nat(3), { minLength: 1, maxLength: 2 }), { minLength: 4, maxLength: 12 });
    const agrees = fc.property(graph, (steps) => {
      const oids = [];
      for (const back of [[], ...steps]) {
        const parents = [...new Set(back.map((count) => oids.at(-1 - count) ?? oids[0]))];
        oids.push(git.addCommit({ tree, parents, author, committer: author, message: `${oids.length}` }));
      }
      const [base, head] = oids.slice(-2);
      git.save(oids);
      const ask = (...args) => execFileSync("git", args, optionsFor(git)).split("\n").filter(Boolean).sort();
      const { ahead, behind, mergeBases } = diverge(git, base, head);
      expect(mergeBases.sort()).toEqual(ask("merge-base", "--all", base, head));
      expect([...ahead.map(({ oid }) => `>${oid}`), ...behind.map(({ oid }) => `<${oid}`)].sort()).toEqual(
        ask("rev-list", "--left-right", `${base}...${head}`),
      );
    });
    fc.assert(agrees, { seed: 1, numRuns: 40 });
  });
});

describe("a change", () => {
  test("lands its edit where the base has since moved the file", () => {
    const world = newWorld({ files: { "notes.md": "1\n2\n3\n" } });
    world.open({ files: { "notes.md": "1\n2\n3\n4\n" } });
    world.commit({ files: { "AGENTS.md": { from: "notes.md" } } });
    world.merge(1);
    expect([world.readFile("AGENTS.md"), world.readFile("notes.md")]).toEqual(["1\n2\n3\n4\n", undefined]);
    expect(world.contentOf(world.change(1)).files).toMatchObject([{ path: "notes.md" }]);
  });

  test("is rebased through a conflict only with keep", () => {
    const world = newWorld();
    world.open({ files: { "README.md": "mine\n" } });
    world.push(1, { files: { more: "x\n" } });
    const tip = world.commit({ files: { "README.md": "theirs\n", other: "y\n" } });
    expect(() => world.rebase(1)).toThrow(/keep: true/);
    const head = world.rebase(1, { keep: true });
    expect(world.contentOf(world.change(1))).toMatchObject({ mergeBase: tip, commits: { length: 2 } });
    expect([world.readFile("README.md", head), world.readFile("other", head)]).toEqual(["mine\n", "y\n"]);
    expect(eventsOf(world.change(1))).toEqual(["HeadRefForcePushedEvent"]);
  });

  test("finds an earlier head as CI left it", () => {
    const world = newWorld();
    const { head } = world.open({ checks: "failing" });
    world.push(1);
    world.reset(1, { to: 1 });
    expect(world.change(1).heads).toHaveLength(3);
    expect(world.checkRuns.get(head)).toMatchObject([{ state: "failure" }]);
  });

  test.each([
    ["merge", true],
    ["squash", undefined],
  ])("whose commits another brings in by %s is merged indirectly: %s", (method, indirect) => {
    const world = newWorld();
    world.open({ by: "eve" });
    world.open({ headOf: 1, files: { more: "x\n" } });
    world.merge(2, { method });
    expect(world.change(1).merge?.indirect).toBe(indirect);
    expect(world.contentOf(world.change(1)).files).toHaveLength(1);
  });

  test("keeps its head while it is closed", () => {
    const world = newWorld();
    const { head } = world.open();
    world.close(1);
    const pushed = world.push(1, { by: "bob" });
    expect(world.change(1).head).toBe(head);
    world.reopen(1);
    expect(world.change(1).heads.at(-1)).toMatchObject({ oid: pushed, by: { login: "bob" } });
  });

  test("is auto-merged in its enabler's name once the rules are met", () => {
    const world = newWorld({ rules: { requiredChecks: ["ci", "kata/gate"] } });
    world.open();
    world.enableAutoMerge(1, { by: "grace" });
    expect(world.change(1).merge).toBeUndefined();
    world.status(1, { by: "team", context: "kata/gate", state: "success" });
    expect(world.change(1).merge.by.login).toBe("grace");
  });

  test.each(["../x", "/x", "a/.git/config"])("cannot hold the path %s", (path) => {
    expect(() => newWorld().open({ files: { [path]: "" } })).toThrow(/Git cannot hold/);
  });
});

describe("the merge queue", () => {
  function queued() {
    const world = newWorld({ rules: { mergeQueue: true, requiredChecks: ["ci"] } });
    for (let count = 0; count < 3; count++) world.enqueue(world.open().number, { by: "grace", checks: "pending" });
    return world;
  }
  const headsOf = (world) => world.mergeGroups().map(({ group }) => group.head);

  test("stacks its groups and lands those that have passed, in order", () => {
    const world = queued();
    const [first, second] = headsOf(world);
    expect(world.mergeGroups().map(({ group }) => group.base)).toEqual([world.tip(), first, second]);
    world.check(second, { event: "merge_group" });
    world.advanceQueue();
    expect(world.queue).toHaveLength(3);
    world.check(first, { event: "merge_group" });
    world.advanceQueue();
    expect([world.tip(), world.queue.length, world.change(2).merge.by.login]).toEqual([second, 1, "grace"]);
    expect(eventsOf(world.change(1))).toEqual([
      "AddedToMergeQueueEvent",
      "RemovedFromMergeQueueEvent MERGED",
      "MergedEvent",
      "ClosedEvent",
    ]);
  });

  test("drops a group that fails or is pushed to, and builds the rest again", () => {
    const world = queued();
    world.check(headsOf(world)[0], { event: "merge_group", state: "failure" });
    world.advanceQueue();
    expect(eventsOf(world.change(1)).at(-1)).toBe("RemovedFromMergeQueueEvent CI_FAILURE");
    world.push(2);
    expect(headsOf(world).map((head) => world.listFiles(head))).toEqual([["README.md", "src/change-3.ts"]]);
  });
});
