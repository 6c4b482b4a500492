import fc from "fast-check";
import { expect, test } from "vitest";
import { addEntries, readEntries } from "../../src/record/approvals.ts";
import { entry } from "./setup.ts";

test("the page is a table that people can read", () => {
  const page = addEntries(undefined, [entry({ by: "kata-team[bot]", head: "abc", how: "label spec:approved" })]);
  expect(page.split("\n").slice(-4)).toEqual([
    "| When (UTC) | Change | Subject | By | How | Head | Carried from |",
    "| --- | --- | --- | --- | --- | --- | --- |",
    "| 2026-03-03 09:10:00 | #1 | spec 10 | kata-team[bot] | label spec:approved | abc |  |",
    "",
  ]);
});

test("an entry is added once; only a carry is the same at another time", () => {
  const carry = entry({ carriedFrom: "b".repeat(40) });
  const page = addEntries("", [entry(), entry(), carry]);
  expect(readEntries(page)).toEqual([entry(), carry]);
  expect(addEntries(page, [entry(), entry({ by: "Ada" }), { ...carry, at: 5 }])).toBe(page);
  expect(readEntries(addEntries(page, [entry({ at: 5 })]))).toHaveLength(3);
});

test("notes and line endings around the table stay", () => {
  const dress = (page) => `\uFEFF${page}\nA note.`.replaceAll("\n", "\r\n");
  const both = addEntries("", [entry(), entry({ change: 2 })]);
  expect(addEntries(dress(addEntries("", [entry()])), [entry({ change: 2 })])).toBe(dress(both));
});

test.each([
  ["design 010, implementation 20", ["010", "20"]],
  ["spec 001-albums, plan dark_mode.v2", ["001-albums", "dark_mode.v2"]],
  ["", []],
])("the subject %j is about the specs %j", (subject, specs) => {
  expect(readEntries(addEntries("", [entry({ subject })]))).toMatchObject([{ subject, specs }]);
});

test("markup in a cell stays text", () => {
  const line = addEntries("", [entry({ how: "<b>|[[x]] @ada\n`y`" })])
    .split("\n")
    .at(-2);
  expect(line).toContain("| &#60;b&#62;&#124;&#91;&#91;x&#93;&#93; &#64;ada&#10;&#96;y&#96; |");
});

test("any entry reads back as written, on any page", () => {
  const text = fc.oneof(fc.string(), fc.string({ unit: "binary" }), fc.constant("&#35; \u{10FFFF}"));
  const entries = fc.record({ change: fc.nat(), by: text, head: text, how: text, subject: text, at: fc.nat() });
  const property = fc.property(text, entries, (page, entry) => {
    const after = addEntries(page, [entry]);
    expect(readEntries(after)).toEqual([{ ...entry, specs: expect.any(Array) }]);
    expect(after.startsWith(page)).toBe(true);
    expect(addEntries(after, [entry])).toBe(after);
  });
  fc.assert(property, { seed: 2140, numRuns: 500 });
});
