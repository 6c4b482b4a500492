// Branches and forks in states that no scenario step leads to.
import { expect, onTestFinished, test } from "vitest";
import { applyFiles } from "../../src/sandbox/git/trees.ts";
import { moveBranch } from "../../src/sandbox/model/branches.ts";
import { openStage } from "../../src/sandbox/scenario/index.ts";

async function play(given, ...steps) {
  const stage = await openStage(given);
  onTestFinished(() => stage.close());
  await stage.step(...steps);
  return stage;
}

const upToDate = { rules: { upToDate: true, requiredChecks: ["ci"] } };
const mainMoves = { commit: { files: { "x.txt": "x" } } };

test("a second merge base cannot hide a revert behind an approval, and merging the tip mends the branch", async () => {
  const stage = await play(
    { files: { "guard.ts": "off\n" } },
    ...[{ open: { spec: 2140, checks: "pending" } }, "review"],
    ...[{ open: { pr: 2, by: "ada", files: { "guard.ts": "on\n" } } }, mainMoves, { commit: { files: { y: "y" } } }],
  );
  const { world } = stage;
  const { git } = world.repository;
  const [before, theirs, approved] = [world.tip(), world.change(2).head, git.commit(world.change(1).head)];
  await stage.step({ merge: { pr: 2, method: "merge" } });
  const path = "specs/2140-topic/spec.md";
  function pushMerge(content, ...parents) {
    const tree = applyFiles(git, git.commit(content).tree, { [path]: world.readFile(path, approved.oid) });
    const { author } = approved;
    const to = git.addCommit({
      tree,
      parents: [world.change(1).head, ...parents],
      author,
      committer: author,
      message: "Merge",
    });
    world.clock.advance(120_000);
    moveBranch(world, world.repository, { branch: "change-1", to, by: "team" });
  }

  pushMerge(before, before);
  pushMerge(before, theirs);
  await stage.step("run", { expect: { merged: false, gates: ["pin"] } });
  await stage.step("review", "run", {
    expect: { merged: false, only: ["facts"], says: "several merge bases", failed: false },
  });
  pushMerge(world.tip(), world.tip());
  await stage.step("run", { expect: { merged: true } });
  expect(world.readFile("guard.ts")).toBe("on\n");
});

test("a fork that the gate cannot update asks its author, and does not hold the line", async () => {
  const stage = await play(upToDate);
  stage.world.open({ by: "grace", fork: true });
  await stage.step({ open: { pr: 2 } }, mainMoves, "run");
  await stage.step({ expect: { verdict: "blocked", failed: false } }, { expect: { pr: 2, heads: 2 } });
});

test("nor does a head that neither the push log nor a check has shown", async () => {
  const stage = await play(upToDate, "open", mainMoves, { open: { pr: 2, checks: "none" } });
  const { repository } = stage.world;
  repository.pushes = repository.pushes.filter(({ branch }) => branch !== "change-2");
  await stage.step("run", { expect: { heads: 2 } }, { expect: { pr: 2, verdict: "waiting" } });
});

test("a merge is not called unapproved once its fork is gone", async () => {
  const stage = await play({});
  stage.world.open({ by: "grace", fork: true, title: "spec(2140): x", files: { "specs/2140-x/spec.md": "x" } });
  await stage.step("review", "run", { expect: { merged: true } });
  stage.world.account("ghost");
  stage.world.change(1).source.owner = "ghost";
  await stage.step(
    { run: { event: "workflow_dispatch" } },
    { expect: { green: true, silent: "without", output: "is gone" } },
  );
});
