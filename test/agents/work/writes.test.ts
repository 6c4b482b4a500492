import { describe, expect, test } from "vitest";
import { create } from "../../../src/agents/work/create.ts";
import { inbox } from "../../../src/agents/work/inbox.ts";
import { Invalid } from "../../../src/agents/work/invalid.ts";
import { parseOperation } from "../../../src/agents/work/operations.ts";
import { Refusal } from "../../../src/commands/refusal.ts";
import { office, proof } from "./rig.ts";

const lost = { kind: "reply", status: 502, body: { message: "Bad Gateway" } };
const posting = (end) => (request) => request.method === "POST" && request.path.endsWith(end);

describe("create", () => {
  const op = { verb: "create", title: "Export", key: "export" };

  test("a lost reply finds the issue without search", async () => {
    const { world, sandbox, worker } = await office();
    sandbox.intercept((request) => (posting("/issues")(request) ? { ...lost, after: true } : undefined));
    expect(await worker().does(op)).toMatchObject({ issue: 1, changed: true });
    expect(await worker("other").does(op)).toMatchObject({ issue: 1, changed: false });
    expect(world.issues.size).toBe(1);
  });

  test("a creator that died is found behind newer issues, and a stranger's copy of its marker is not", async () => {
    const { world, sandbox, worker, task, later } = await office();
    const stop = sandbox.intercept(({ kind }) => (world.issues.size > 0 && kind === "git" ? lost : undefined));
    await expect(worker().does(op)).rejects.toThrow();
    stop();
    later();
    for (let left = 120; left > 0; left--) task({ by: "eve", body: world.issue(1).body });
    expect(await worker().does(op)).toMatchObject({ issue: 1, changed: false });
    world.issues.delete(1);
    world.writeWiki({ files: { "work/keys.json": "{}" } });
    expect(await worker().does(op)).toMatchObject({ issue: 122, changed: true });
  });

  test("a request that may yet land is not repeated until its reservation ends", async () => {
    const { sandbox, worker, later } = await office();
    const stop = sandbox.intercept((request) => (posting("/issues")(request) ? lost : undefined));
    await expect(worker().does(op)).rejects.toThrow("502");
    stop();
    await expect(worker().at((context) => create(context, op, { waitForOthers: false }))).rejects.toThrow(Refusal);
    later();
    expect(await worker().does(op)).toMatchObject({ issue: 1, changed: true });
  });

  test("an issue stays out of the queue until a retry has linked it", async () => {
    const { world, sandbox, worker, task, readyNumbers } = await office();
    const linked = { ...op, parent: task(), blockedBy: [task()] };
    const stop = sandbox.intercept((request) => (posting("blocked_by")(request) ? lost : undefined));
    await expect(worker().does(linked)).rejects.toThrow("#3 was created, but is parked");
    expect(await readyNumbers()).not.toContain(3);
    stop();
    await worker().does(linked);
    expect(world.issue(3)).toMatchObject({ labels: [], parent: { number: 1 }, blockedBy: [{ number: 2 }] });
  });
});

describe("leases", () => {
  test("a lease is renewed by its nonce, and a worker that lost it cannot close or hand off", async () => {
    const { world, worker, task, later } = await office();
    const [issue, coder] = [task(), worker("coder")];
    const { lease } = await coder.does({ verb: "claim", issue, ttl: 600 });
    await expect(coder.does({ verb: "claim", issue })).rejects.toThrow("held by coder");
    await expect(coder.does({ verb: "close", issue, ...proof })).rejects.toThrow("pass the --lease");
    later(8);
    await coder.does({ verb: "claim", issue, lease, ttl: 600 });
    later(8);
    await expect(coder.does({ verb: "claim" })).rejects.toThrow("Nothing is ready");
    later(3);
    await expect(coder.does({ verb: "close", issue, ...proof })).rejects.toThrow("has run out");
    for (const rival of [false, true]) {
      if (rival) await coder.does({ verb: "claim", issue });
      for (const op of [
        { verb: "close", ...proof },
        { verb: "release", to: ["ada"], message: "Yours." },
        { verb: "claim" },
      ]) {
        await expect(coder.does({ ...op, issue, lease })).rejects.toThrow("Your lease on #1 has run out");
      }
    }
    await expect(coder.does({ verb: "release", issue, lease })).rejects.toThrow("held by coder");
    expect(world.issue(issue).timeline).toEqual([]);
  });

  test("release checks the owner, and a hand-off reaches its recipient once", async () => {
    const { worker, task, readyNumbers } = await office();
    const [issue, coder] = [task(), worker("coder")];
    const { lease } = await coder.does({ verb: "claim", key: "turn 1" });
    expect(await coder.does({ verb: "claim", key: "turn 1" })).toMatchObject({ issue, lease });
    await expect(coder.does({ verb: "release", issue, expectOwner: "tester" })).rejects.toThrow("not tester");
    const handOff = { verb: "release", issue, lease, to: ["tester"], message: "It lacks tests." };
    expect([(await coder.does(handOff)).changed, (await coder.does(handOff)).changed]).toEqual([true, false]);
    expect(await worker("tester").at((context) => inbox(context))).toMatchObject([
      { from: "coder", text: "It lacks tests." },
    ]);
    for (const _ of ["once", "again, in the same words"]) {
      await coder.does({ verb: "claim", issue });
      await worker("lead").does({ verb: "release", issue, expectOwner: "coder", message: "It has crashed." });
      expect(await readyNumbers()).toEqual([issue]);
    }
  });

  test("an issue that is closed while it is being claimed is passed over", async () => {
    const { world, sandbox, worker, task } = await office();
    const [first, second] = [task(), task()];
    sandbox.intercept(({ kind, writes }) => void (kind === "git" && writes && world.close(first)));
    expect(await worker().does({ verb: "claim" })).toMatchObject({ issue: second });
    expect(Object.keys(JSON.parse(world.readWiki("work/leases.json")).leases)).toEqual([String(second)]);
  });

  test("a damaged file is named", async () => {
    const { world, worker, task } = await office();
    world.writeWiki({ files: { "work/leases.json": "<<<<<<<" } });
    await expect(worker().does({ verb: "claim", issue: task() })).rejects.toThrow("work/leases.json in the record");
  });
});

describe("close", () => {
  test("commits and changes are verified, and the rest is marked as asserted", async () => {
    const { stage, world, worker, task } = await office();
    await stage.step("open", { open: { pr: 2, by: "eve" } }, "merge");
    const op = { verb: "close", issue: task(), ...proof };
    const unproved = [{ commits: [world.change(2).head] }, { commits: ["abcdef1"] }, { prs: [2] }, { prs: [99] }];
    for (const more of unproved) await expect(worker().does({ ...op, ...more })).rejects.toThrow(Refusal);
    expect(world.issue(op.issue).timeline).toEqual([]);
    const { evidence } = await worker().does({ ...op, commits: [world.tip().slice(0, 8)], prs: [1] });
    expect(evidence).toEqual([
      `verified: commit ${world.tip()} is on the default branch`,
      "verified: #1 is merged",
      "asserted: test `npm test`",
    ]);
    expect(world.issue(op.issue).closedAt).toBeDefined();
  });

  test("it waits for children, can be retried, and does not undo a reopening", async () => {
    const { world, worker, task, later } = await office();
    const [issue, coder] = [task(), worker("coder")];
    const child = (await coder.does({ verb: "create", title: "Part", parent: issue })).issue;
    const op = { verb: "close", issue, ...proof };
    await expect(coder.does(op)).rejects.toThrow("open children: #2");
    world.close(child);
    const first = await coder.does(op);
    expect(await coder.does(op)).toEqual({ ...first, changed: false });
    later();
    world.reopen(issue);
    await expect(coder.does(op)).rejects.toThrow("was reopened");
    expect(world.commentsOn(issue)).toHaveLength(1);
  });
});

test.each([
  [{ verb: "approve", issue: 1 }, '"verb"'],
  [{ verb: "comment", issue: 1, message: "Hi", as: "ada" }, "no field as"],
  [{ verb: "comment", issue: 1, message: "x".repeat(30_001) }, "at most 30000"],
  [{ verb: "notify", issue: 1, message: "Hi", to: ["a` @all"] }, '"to" must be a login'],
  [{ verb: "create", title: "Task", due: "2030-02-31" }, '"due" must be like'],
  [{ verb: "create", title: " " }, "must not be empty"],
  [{ verb: "release", issue: 1 }, "--expect-owner"],
  [{ verb: "close", issue: 1, ...proof, message: "done done done done" }, "4 words"],
  [{ verb: "close", issue: 1, message: proof.message }, "needs evidence"],
])("an operation that could never succeed is invalid (%#)", (op, problem) => {
  expect(() => parseOperation(op)).toThrow(Invalid);
  expect(() => parseOperation(op)).toThrow(problem);
});

test("a renewal lasts as long as the lease did, and another issue's lease is named", async () => {
  const { world, worker, task, later } = await office();
  const [issue, other, coder] = [task(), task(), worker("coder")];
  const { lease } = await coder.does({ verb: "claim", issue, ttl: 4 * 3600 });
  later(10);
  const { until } = await coder.does({ verb: "claim", issue, lease });
  expect((Date.parse(until) - world.clock.now()) / 3_600_000).toBeCloseTo(4, 1);
  for (const op of [{ verb: "claim" }, { verb: "release" }, { verb: "close", ...proof }]) {
    await expect(coder.does({ ...op, issue: other, lease })).rejects.toThrow("That lease is for #1, not #2");
  }
});

test("a hand-off under a used key keeps the lease", async () => {
  const { worker, task, readyNumbers } = await office();
  const [issue, coder] = [task(), worker("coder")];
  const handOff = async (message) => {
    const { lease } = await coder.does({ verb: "claim", issue });
    return coder.does({ verb: "release", issue, lease, to: ["tester"], message, key: "k" });
  };
  await handOff("It lacks tests.");
  await expect(handOff("It lacks docs.")).rejects.toThrow("use a new key");
  expect(await readyNumbers()).toEqual([]);
});
