import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { historyOf } from "./generator.ts";
import { playHistory } from "./play.ts";
import { storyOf, trial } from "./trial.ts";

test("12 live histories show no fault, and are not vacuous", { timeout: 600_000 }, async () => {
  const { faults, tally } = await trial({ first: 1, count: 12, parallel: 2 });
  expect(faults.join("\n")).toBe("");
  expect(tally["greens checked with no job pending"].total).toBeGreaterThan(100);
  for (const trait of [
    "jobs that stopped short, the quota spent by the gate",
    "stale greens withdrawn",
    "acts during a job",
    "changes that had to be green at the end",
    "merges by the gate",
    "twins",
    "changes stacked on another",
    "objections lifted",
    "objections removed",
    "inherited from an open change: hold",
    "inherited from an open change: approval",
    "changes that had to be green after an objection",
    "changes that had to be green on another's commits",
  ]) {
    expect(tally[trait].histories, trait).toBeGreaterThan(1);
  }
});

test("a printed story reads back as its history", () => {
  for (let seed = 1; seed <= 50; seed++) expect(parse(storyOf(historyOf(seed)))).toEqual(historyOf(seed));
});

test("the oracle and its ground truth import nothing of the product", () => {
  for (const file of ["oracle", "scene", "acts", "meaning", "settings", "repository"]) {
    expect(readFileSync(`test/histories/live/${file}.ts`, "utf8")).not.toMatch(/\/src\/(?!sandbox\/)/);
  }
});

describe("the referee", () => {
  const open = { open: { pr: 1, by: "grace", title: "chore: x", after: "0s" } };
  const hold = { label: { pr: 1, by: "ada", name: "hold" } };
  const merge = { merge: { pr: 1, by: "ada", after: "0s" } };
  const postsStatus = ({ writes, path }) => writes && path.includes("/statuses/");
  const losing = (lost) => (stage) =>
    stage.sandbox.intercept((request) =>
      postsStatus(request) && lost(stage, request.body.state) ? { kind: "reply", status: 422 } : undefined,
    );
  const isHeld = ({ world }) => world.change(1).labels.length > 0;
  const lying = ({ sandbox, world, holder }) =>
    sandbox.intercept((request) => {
      if (postsStatus(request)) world.status(1, { by: holder.login, context: "kata/gate", state: "success" });
    });
  const above = { open: { pr: 2, by: "grace", title: "chore: x", on: 1, files: { "src/b.ts": "b\n" } } };
  const closing = { close: { pr: 1, by: "ada" } };
  const deafAbove = ({ sandbox, world }) =>
    sandbox.intercept((request) => {
      const [below, upper] = world.changes();
      const stopped = below !== undefined && (below.labels.length > 0 || below.closedAt !== undefined);
      const lost = stopped && postsStatus(request) && request.path.endsWith(upper.head);
      return lost ? { kind: "reply", status: 422 } : undefined;
    });
  const play = (steps, plant) => playHistory({ token: "app", required: ["kata/gate"], steps }, { plant });

  test.each([
    ["withdrawals are lost", [open, hold], losing(isHeld), "stale green"],
    ["holds do not reach the change above", [open, above, hold], deafAbove, "stale green"],
    ["closings do not reach the change above", [open, above, closing], deafAbove, "stale green"],
    ["greens are lost", [open], losing((_, state) => state === "success"), "stall"],
    ["statuses are all green", [{ open: { pr: 1, by: "team", title: "feat: x" } }], lying, "wrong green"],
  ])("catches a gate whose %s", async (_, steps, plant, kind) => {
    expect((await play(steps, plant)).fault).toMatchObject({ kind });
  });

  test("allows a merge by hand before the gate could hear of a hold", async () => {
    const { fault, counts } = await play([open, hold, merge]);
    expect(fault).toBeUndefined();
    expect(counts["merges before the gate could hear"]).toBe(1);
  });
});
