import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { arc, specKey, stateOf } from "../../src/policy/rows.ts";
import { decode, encode } from "../../src/record/bytes.ts";
import { readStatusFile, setRow, setRows } from "../../src/record/status-file.ts";
import { fenced } from "./setup.ts";

function rowsOf(text) {
  const rows = readStatusFile(text);
  if (!rows.known) throw new Error(rows.problem);
  return rows.value;
}
const statesOf = (text) => Object.fromEntries([...rowsOf(text)].map(([key, row]) => [key, row.state ?? row.kind]));

describe("reading", () => {
  test.each([
    ["a clean file", fenced("10\tspec\tdraft")],
    ["a byte-order mark before the fence", `\uFEFF${fenced("10\tspec\tdraft")}`],
    ["CRLF", "```\r\n10\tspec\tdraft\r\n```\r\n"],
    ["CR", "```\r10\tspec\tdraft\r```\r"],
    ["spaces and case", fenced("  10   Spec \u00a0 DRAFT \t")],
    ["leading zeros", fenced("010\tspec\tdraft")],
    ["tildes", "~~~tsv\n```\n10\tspec\tdraft\n~~~~\n"],
    ["a longer fence", "````\n```\n10\tspec\tdraft\n````\n"],
    ["an indented fence", "- rows\n\n    ```\n    10\tspec\tdraft\n    ```\n"],
    ["an unclosed fence", "```\n10\tspec\tdraft"],
    ["a fence of something else", `\`\`\`sh\n3 tests failed\n=======\n\`\`\`\n${fenced("10\tspec\tdraft")}`],
    ["a repeat that agrees", fenced("10\tspec\tdraft", "010 spec draft")],
    ["other lines", fenced("# 20 spec draft", "10\tspec\tdraft", "exp:23\tregistered\t-\t#23", "2026-01-01 note")],
    [
      "prose like rows",
      `Ledger\n=======\n2 design reviews\n- 20 spec draft\n\`\`\`a\`\`\`\n${fenced("10 spec draft")}`,
    ],
  ])("%s", (_, text) => expect(statesOf(text)).toEqual({ 10: "spec draft" }));

  test("rows come from every fence", () => {
    const text = `${fenced("10\tplan\tcancelled")}\ntext\n${fenced("20\tplan\tdraft")}`;
    expect(statesOf(text)).toEqual({ 10: "plan cancelled", 20: "plan draft" });
  });

  test("sub-rows are open unless implemented or cancelled", () => {
    const subRows = [
      "10/a plan implemented",
      "10/b plan cancelled",
      "010/c plan approved",
      "10/d what",
      "20/e plan draft",
    ];
    expect([...rowsOf(fenced("10 plan approved", ...subRows)).values()]).toEqual([
      { kind: "row", id: "10", state: "plan approved", line: 2, openSubRows: ["010/c", "10/d"] },
    ]);
  });

  test.each([
    [fenced("<<<<<<< HEAD", "10\tspec\tdraft"), /line 2 is a conflict marker/],
    [fenced("10\tspec\tdraft", "======="), /line 3 is a conflict marker/],
    [fenced("=======", "10\tspec\tdraft"), /line 2 is a conflict marker/],
    ["a\n\n>>>>>>> theirs\n", /line 3 is a conflict marker/],
    [`${fenced()}10\tspec\tdraft\n`, /line 3 is a row outside any fence/],
    ["\uFEFF10 Spec Draft", /line 1 is a row outside any fence/],
    ["| id | phase | status |\n| 10 | spec | draft |\n", /line 2 is a row outside any fence/],
    [decode(Buffer.from(`\uFEFF${fenced("10\tspec\tdraft")}`, "utf16le")), /Save it as UTF-8/],
    ["x".repeat(4 * 2 ** 20 + 1), /too large/],
    ["\n".repeat(200_001), /too large/],
  ])("an unreadable file is named and left alone (%#)", (text, problem) => {
    expect(readStatusFile(text)).toEqual({ known: false, problem: expect.stringMatching(problem) });
    expect(setRow(text, "10", "plan draft")).toBe(text);
  });

  test.each([
    [["10 spec draft", "010 spec approved"], /line 4 repeats spec 10 as spec approved, but line 3 says spec draft/],
    [["10 spec aproved"], /line 3 gives spec 10 an unknown state/],
    [["10 spec implemented"], /line 3 .* unknown state/],
    [["10 spec draft soon"], /line 3 .* unknown state/],
    [["10,spec,cancelled"], /line 3 .* unknown state/],
    [["10"], /line 3 .* unknown state/],
    [["10 spec draft", "10 what ever"], /line 4 .* unknown state/],
  ])("%j stops only that spec", (lines, problem) => {
    const text = fenced("5 plan draft", ...lines);
    expect(statesOf(text)).toEqual({ 5: "plan draft", 10: "damaged" });
    expect(rowsOf(text).get("10").problem).toMatch(problem);
    expect(setRow(text, "10", "plan draft")).toBe(text);
  });
});

describe("writing", () => {
  const row = "20\tspec\tapproved";
  test.each([
    ["keeps the id's spelling", fenced("020  Spec Draft"), fenced(`0${row}`)],
    ["leaves a row that says so already", fenced("20 Spec Approved"), fenced("20 Spec Approved")],
    ["moves copies together", fenced("20 spec draft", "20 spec draft"), fenced(row, row)],
    ["orders as numbers", fenced("3 spec draft", "100 spec draft"), fenced("3 spec draft", row, "100 spec draft")],
    ["goes first", fenced("# ids", "30 spec draft"), fenced("# ids", row, "30 spec draft")],
    ["goes below sub-rows", fenced("3 plan draft", "3/a plan draft"), fenced("3 plan draft", "3/a plan draft", row)],
    ["goes above its own sub-rows", fenced("20/a plan draft"), fenced(row, "20/a plan draft")],
    ["goes above experiments", fenced("exp:1\tapproved\t-\t#1"), fenced(row, "exp:1\tapproved\t-\t#1")],
    ["takes its neighbour's ending", "a\n```\r\n```\n", `a\n\`\`\`\r\n${row}\r\n\`\`\`\n`],
    ["ends an unclosed fence", "```\r\n3 spec draft", `\`\`\`\r\n3 spec draft\r\n${row}`],
    ["keeps a fence's indent", "  ```\n  ```\n", `  \`\`\`\n  ${row}\n  \`\`\`\n`],
    ["avoids a fence of other text", fenced("npm test") + fenced(), fenced("npm test") + fenced(row)],
    ["adds a fence below prose", "# Notes\r\ntext", `# Notes\r\ntext\r\n\r\n\`\`\`\r\n${row}\r\n\`\`\`\r\n`],
    ["closes a fence of other text first", "~~~\nnpm test\n", `~~~\nnpm test\n~~~\n\n${fenced(row)}`],
  ])("%s", (_, before, after) => expect(setRow(before, "20", "spec approved")).toBe(after));

  test("an empty file gets a title and a fence", () => {
    expect(setRow("", "20", "spec approved")).toMatch(/^# Status\n.*\n```\n20\tspec\tapproved\n```\n$/s);
  });

  test("ids past 2^53 stay distinct and ordered", () => {
    const text = setRow(fenced("9007199254740993 spec draft"), "9007199254740992", "spec draft");
    expect(text).toBe(fenced("9007199254740992\tspec\tdraft", "9007199254740993 spec draft"));
  });

  test("an id that is neither a number nor a plain name is refused", () => {
    expect(() => setRow("", "1\n2", "spec draft")).toThrow(/plain name/);
  });

  test("10,000 moves on 10,000 rows", () => {
    const ids = Array.from({ length: 20_000 }, (_, id) => String(id));
    const text = fenced(...ids.filter((id) => id % 2).map((id) => `${id}\tspec\tdraft`));
    const edits = ids.slice(5000, 15_000).map((id) => ({ id, state: "plan draft" }));
    const rows = [...rowsOf(setRows(text, edits)).values()];
    expect(rows.filter(({ state }) => state === "plan draft").map(({ id }) => id)).toEqual(ids.slice(5000, 15_000));
    expect(rows).toHaveLength(15_000);
  });
});

describe("properties", () => {
  const runs = { seed: 2140, numRuns: 2000 };
  const id = fc.tuple(fc.constantFrom("", "0"), fc.nat(12)).map((parts) => parts.join(""));
  const state = fc.constantFrom(...arc, "design cancelled");
  const rowLine = fc
    .tuple(id, fc.constantFrom("", "", "/cli"), state, fc.constantFrom("\t", " ", "  "), fc.boolean())
    .map(([id, unit, state, gap, upper]) => `${id}${unit} ${upper ? state.toUpperCase() : state}`.replaceAll(" ", gap));
  const noise = fc.oneof(fc.constantFrom("", "# note", "exp:4\tapproved\t-\t#4", "7 odd", "caf\udce9"), fc.string());
  const lines = (line) => fc.array(fc.tuple(line, fc.constantFrom("\n", "\r\n"))).map((pairs) => pairs.flat().join(""));
  const edits = fc.uniqueArray(fc.record({ id, state }), { selector: (edit) => specKey(edit.id) });
  const statusFile = fc
    .tuple(
      fc.constantFrom("", "\uFEFF"),
      fc.uniqueArray(rowLine, { selector: (line) => Number.parseInt(line, 10) }),
      lines(noise),
    )
    .map(
      ([mark, rows, rest]) => `${mark}Prose\r\n\n~~~~~\n${["99 spec draft", ...rows].join("\n")}\n${rest}~~~~~\nEnd`,
    );
  const anything = fc
    .tuple(lines(fc.oneof(rowLine, noise, fc.constantFrom("```", "```", "~~~", "````x", "======="))), noise)
    .map(([body, last]) => body + last);

  test("a write changes or adds one line and no other byte", () => {
    const property = fc.property(statusFile, id, state, (text, id, state) => {
      const row = rowsOf(text).get(specKey(id));
      fc.pre(row?.kind !== "damaged" && row?.state !== state);
      const before = text.split(/(?<=\n)/);
      const after = setRow(text, id, state).split(/(?<=\n)/);
      const at = rowsOf(after.join("")).get(specKey(id)).line - 1;
      expect(after[at].trimEnd()).toBe(`${row?.id ?? id}\t${state.replace(" ", "\t")}`);
      expect(after.toSpliced(at, 1)).toEqual(row ? before.toSpliced(at, 1) : before);
    });
    fc.assert(property, runs);
  });

  test("on any text, a write sets its rows, leaves the others and is done the first time", () => {
    const property = fc.property(
      fc.oneof(
        anything,
        anything.map((text) => `\`\`\`\n${text}`),
      ),
      edits,
      (text, edits) => {
        const after = setRows(text, edits);
        if (!readStatusFile(text).known) return void expect(after).toBe(text);
        const expected = statesOf(text);
        for (const { id, state } of edits) if (expected[specKey(id)] !== "damaged") expected[specKey(id)] = state;
        expect(statesOf(after)).toEqual(expected);
        expect(setRows(after, edits)).toBe(after);
      },
    );
    fc.assert(property, { ...runs, numRuns: 5000 });
  });

  test("rows written in any order end in id order, in one pass or many", () => {
    const property = fc.property(edits, (edits) => {
      const text = edits.reduce((text, { id, state }) => setRow(text, id, state), fenced());
      expect([...rowsOf(text).keys()].map(Number)).toEqual(edits.map(({ id }) => Number(id)).sort((a, b) => a - b));
      expect(setRows(fenced(), edits)).toBe(text);
      for (const { id, state } of edits) expect(stateOf(rowsOf(text), id)).toBe(state);
    });
    fc.assert(property, { ...runs, numRuns: 300 });
  });

  test("any bytes survive decoding and encoding", () => {
    const piece = fc.oneof(
      fc.uint8Array(),
      fc.string({ unit: "binary" }).map((text) => Buffer.from(text)),
    );
    const property = fc.property(fc.array(piece), (pieces) => {
      const bytes = Buffer.concat(pieces);
      expect(encode(decode(bytes)).equals(bytes)).toBe(true);
    });
    fc.assert(property, runs);
  });
});
