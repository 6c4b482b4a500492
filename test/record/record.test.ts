import { expect, test } from "vitest";
import { stateOf } from "../../src/policy/rows.ts";
import { entry, fenced, setUp } from "./setup.ts";

const approve = [{ id: "10", state: "spec approved" }];

test("a missing STATUS.md has no rows, and is created with its entry in one commit", async () => {
  const { record, wiki } = await setUp({ "Home.md": "Welcome" });
  expect(await record.read()).toEqual({ kind: "rows", rows: new Map() });
  expect(stateOf((await record.write(approve, [entry()])).rows, "10")).toBe("spec approved");
  await record.write(approve, [entry()]);
  expect(wiki.git("show", "--name-only", "--format=")).toBe("Approvals-2026.md\nSTATUS.md");
  expect(wiki.commits()).toBe(2);
  expect(await record.entries()).toEqual({ known: true, value: [entry()] });
});

test("moves go forward on the tip being pushed to, and leave cancelled and damaged rows", async () => {
  const { record, wiki } = await setUp({ "STATUS.md": fenced() });
  await record.read();
  const rows = ["10 plan draft", "20 spec cancelled", "30 spec what"];
  wiki.commit({ "STATUS.md": fenced(...rows) });
  const moves = ["10", "20", "30", "40"].map((id) => ({ id, state: "design draft" }));
  await record.write([...moves, { id: "040", state: "spec draft" }], []);
  expect(`${wiki.show("STATUS.md")}`).toBe(fenced(...rows, "40\tdesign\tdraft"));
});

test("bytes that are not UTF-8 stay", async () => {
  const file = (row) => Buffer.from(`\xef\xbb\xbfcaf\xe9 \xf0\x9f\x9b\xa0 \xff\r\n${fenced(row)}\xc3`, "latin1");
  const { record, wiki } = await setUp({ "STATUS.md": file("10 spec draft") });
  await record.write(approve, []);
  expect(wiki.show("STATUS.md")).toEqual(file("10\tspec\tapproved"));
});

test.each([
  [{ "STATUS.md": fenced("<<<<<<< HEAD") }, /line 2/],
  [{ "STATUS.md": { link: "Home.md" } }, /STATUS.md is a symbolic link/],
  [{ "STATUS.md/a": "" }, /STATUS.md is a folder/],
])("a damaged STATUS.md stops moves, but not entries alone (%#)", async (files, problem) => {
  const { record, wiki } = await setUp(files);
  const damaged = { kind: "damaged", problem: expect.stringMatching(problem) };
  expect(await record.read()).toEqual(damaged);
  expect(await record.write(approve, [entry()])).toEqual(damaged);
  expect(await record.overwrite("10", () => "spec cancelled", [entry()])).toEqual(damaged);
  expect(wiki.commits()).toBe(1);
  expect(await record.write([], [entry()])).toEqual(damaged);
  expect(wiki.git("show", "--name-only", "--format=")).toBe("Approvals-2026.md");
});

test("an unusable approvals page stops the write that needs it, and no read", async () => {
  const { record, wiki } = await setUp({ "STATUS.md": fenced(), "Approvals-2026.md": { link: "x" } });
  expect((await record.read()).kind).toBe("rows");
  expect((await record.write(approve, [entry()])).problem).toMatch(/Approvals-2026.md is a symbolic link/);
  expect(wiki.commits()).toBe(1);
});

test("overwrite goes in any direction", async () => {
  const { record, wiki } = await setUp({ "STATUS.md": fenced("010 design draft") });
  await record.overwrite("10", (from) => `${from.split(" ")[0]} cancelled`, [entry({ how: "cancelled", head: "" })]);
  expect(`${wiki.show("STATUS.md")}`).toBe(fenced("010\tdesign\tcancelled"));
  expect(stateOf((await record.overwrite("10", () => "spec draft", [])).rows, "10")).toBe("spec draft");
  expect((await record.entries()).value).toEqual([entry({ how: "cancelled", head: "" })]);
});

test("entries go to the page of their year, and a carry is not repeated in the next", async () => {
  const { record, wiki } = await setUp({ "Home.md": "" });
  const carry = entry({ carriedFrom: "b".repeat(40) });
  const at = Date.UTC(2027, 0, 1);
  await record.write([], [carry]);
  await record.write([], [{ ...carry, at }, entry({ at })]);
  expect(wiki.git("ls-tree", "--name-only", "master")).toBe("Approvals-2026.md\nApprovals-2027.md\nHome.md");
  expect((await record.entries()).value).toEqual([carry, entry({ at })]);
});

test("without a wiki nothing throws", async () => {
  const { record } = await setUp();
  const problem = expect.stringContaining("has no wiki");
  expect(await record.read()).toEqual({ kind: "missing", problem });
  expect(await record.write(approve, [])).toEqual({ kind: "missing", problem });
  expect(await record.entries()).toEqual({ known: true, value: [] });
});
