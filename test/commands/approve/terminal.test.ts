import { expect, onTestFinished, test } from "vitest";
import { openStage } from "../../../src/sandbox/scenario/index.ts";
import { kataAtTerminal } from "../terminal.ts";

async function stageOf(given = {}) {
  const stage = await openStage(given);
  onTestFinished(() => stage.close());
  return stage;
}

const notes = ({ world }) => [...world.comments.values()].filter(({ body }) => body.includes("no terminal")).length;
const audited = async (stage) => JSON.parse((await stage.kata(["audit", "--json"])).stdout);

test("no refusal gives away the head that would be approved", async () => {
  const stage = await stageOf();
  await stage.step({ open: { spec: 20 } }, "review", "push", "run");
  const { head } = stage.world.change(1);
  for (const [flags, exitCode] of [
    [[], 2],
    [["--json"], 2],
    [["--head", "a".repeat(40)], 1],
  ]) {
    const run = await stage.kata(["approve", "1", ...flags]);
    expect(run.exitCode).toBe(exitCode);
    expect(run.output).not.toContain(head.slice(0, 7));
  }
});

test("the comment, the page and the audit say that there was no terminal", async () => {
  const stage = await stageOf({ specs: { 10: "spec approved", 30: "spec approved" } });
  await stage.step(
    { open: { spec: 20 } },
    "run",
    { kata: ["approve", 1, "--head", "{head}"] },
    { kata: ["cancel", 10] },
    { kata: ["approve", "--spec", 30, "--phase", "spec"] },
    "run",
    { expect: { pr: 1, merged: true } },
    { kata: ["audit"] },
    { expect: { exit: 0, output: ["comment, no terminal", "cancelled, no terminal", "settled, no terminal"] } },
  );
  const { approvals } = await audited(stage);
  expect(approvals).toMatchObject(
    ["comment", "cancelled", "settled"].map((how) => ({ how, noTerminal: true, finding: "confirmed" })),
  );
  const page = `Approvals-${approvals[0].at.slice(0, 4)}.md`;
  await stage.step({ expect: { wikiHas: { [page]: "| ada | comment, no terminal |" } } });
  expect(notes(stage)).toBe(3);
});

test("at a terminal it shows the head and asks, and leaves no such note", async () => {
  const stage = await stageOf();
  await stage.step({ open: { spec: 20 } }, "run");
  const { exitCode, output } = await kataAtTerminal(stage, ["approve", "1"], { keys: "y\r" });
  expect([exitCode, notes(stage)], output).toEqual([0, 0]);
  expect(output).toContain(`Head    ${stage.world.change(1).head}`);
  expect((await audited(stage)).approvals.map(({ how, noTerminal }) => [how, noTerminal])).toEqual([
    ["comment", undefined],
  ]);
});
