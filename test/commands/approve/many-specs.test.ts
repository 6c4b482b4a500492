import { expect, onTestFinished, test } from "vitest";
import { openStage } from "../../../src/sandbox/scenario/index.ts";

function nameOf(n) {
  return `${String(n).padStart(4, "0")}-export-the-albums-as-one-archive`;
}

/** Accepts that many specs, audits them, and lets the gate merge one's design. */
async function costsWith(count) {
  const files = Object.fromEntries(Array.from({ length: count }, (_, n) => [`specs/${nameOf(n)}/spec.md`, "s\n"]));
  const stage = await openStage({ settings: { specLayout: "spec-kit" }, files });
  onTestFinished(() => stage.close());
  const accepted = await stage.kata(["approve", "--existing", "--yes"]);
  expect(accepted).toMatchObject({ exitCode: 0, output: expect.stringMatching(/Accepted [\d,]+ specs/) });
  const audited = await stage.kata(["audit", "--json"]);
  expect(audited.exitCode).toBe(0);
  expect(audited.output.match(/accepted it on/g)).toHaveLength(count);

  await stage.step(
    { open: { pr: 2, title: "docs: plan the export", files: { [`specs/${nameOf(7)}/plan.md`]: "p\n" } } },
    { review: { pr: 2 } },
  );
  const run = await stage.run();
  await stage.step({ expect: { pr: 2, merged: true, rows: { [nameOf(7)]: "design approved" } } });
  const comments = accepted.log.filter(({ writes, path }) => writes && path.endsWith("/comments"));
  return { comments: comments.length, accept: accepted.log.length, audit: audited.log.length, run: run.log.length };
}

test("2,000 specs cost a run no more requests than 20, and accepting or auditing them only a few more", async () => {
  const [few, many] = [await costsWith(20), await costsWith(2000)];
  expect([few.comments, many.comments]).toEqual([1, 2]);
  expect(many.run).toBeLessThanOrEqual(few.run);
  expect(many.accept).toBeLessThanOrEqual(few.accept + 2);
  expect(many.audit).toBeLessThanOrEqual(few.audit + 2);
});
