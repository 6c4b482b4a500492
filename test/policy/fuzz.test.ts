import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readComment } from "../../src/policy/comment.ts";
import { readHolding } from "../../src/policy/comment-holds.ts";
import { protectedAmong } from "../../src/policy/paths.ts";
import { recordIn, recordLine } from "../../src/policy/records.ts";
import { readSettings } from "../../src/policy/settings.ts";
import { A, ada, label, team, unlabel, verdictOn } from "./build.ts";
import { phaseOf, readTitle, specPath, specsInBody } from "./kata-layout.ts";

const holds = (...property) => fc.assert(fc.property(...property), { seed: 5, numRuns: 500 });
const noise = fc.string({ unit: "binary", maxLength: 3 });
const soup = (pieces) =>
  fc
    .array(fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...pieces) }, noise), { size: "+1" })
    .map((parts) => parts.join(""));
const upper = (text) => text.replace(/[a-z]/g, (letter) => letter.toUpperCase());

const pieces = {
  title: ["feat", "spec ", "(", ")", "(#", "7", ",", "/", " ", ":", "!", "."],
  body: ["Implements ", "part of ", "spec ", "fixes ", "#", "7", "<!--", "-->", "\n", " ", "*", "/issues/"],
  path: ["specs/", "7", "-", "/", "plan", ".md", ".", ".github", "AGENTS", "\n", "a"],
  glob: ["*", "**", "/", "a", ".", "?", "{a,b}", "[a]", "!", "\\", "(", ")", "+", "@", "|"],
  comment: [
    "not ",
    "please ",
    "merge ",
    "before merging ",
    " ",
    "\n",
    "```\n",
    "~~a",
    "<s>",
    " 'a",
    "http://",
    "-- \n",
  ],
  record: ["<!-- kata:cancel v1 ", '{"spec":"7","undo":true}', " -->", "[", '"', "\n", " "],
};

describe("for any text", () => {
  test("a title names only numbers that it holds, in any case", () => {
    holds(soup(pieces.title), (title) => {
      const { specs, units, references } = readTitle(title);
      for (const id of [...specs, ...references]) expect(title.match(/\d+/g)).toContain(id);
      expect(specs).toEqual(expect.arrayContaining(units));
      expect({ ...readTitle(`\uFEFF ${upper(title)}`), scope: "" }).toEqual({ ...readTitle(title), scope: "" });
    });
  });

  test("a body reads the same with CRLF, and names nothing from inside an HTML comment", () => {
    holds(soup(pieces.body), (body) => {
      expect(specsInBody(upper(body).replaceAll("\n", "\r\n"))).toEqual(specsInBody(body));
      expect(Object.values(specsInBody(`<!-- ${body.replaceAll(">", "")} -->`)).flat()).toEqual([]);
    });
  });

  test("a path is the same in any case, and nothing in a spec's directory escapes it", () => {
    holds(soup(pieces.path), (path) => {
      expect(specPath(`specs/7-a/x${path}`)).toEqual({ id: "7", folder: "specs/7-a", file: `x${path}` });
      expect(specPath(upper(path))?.id).toBe(specPath(path)?.id);
      expect(phaseOf(upper(path))).toBe(phaseOf(path));
      expect(protectedAmong([upper(path)], []).length).toBe(protectedAmong([path], []).length);
    });
  });

  test("no glob that the settings accept throws, exempts the gate's own files, or unprotects by adding", () => {
    holds(
      soup(pieces.glob.slice(0, 8)).map((glob) => glob.slice(0, 6)),
      soup(pieces.glob),
      soup(pieces.path),
      (plain, odd, path) => {
        for (const glob of [plain, odd.slice(0, 12)]) {
          const settings = readSettings(JSON.stringify({ protectedPaths: [glob, `!${glob}`] }));
          if (!settings.known) continue;
          const [added, exempt] = settings.value.protectedPaths;
          const own = [`.github/${path}`, `.kata/${path}`];
          expect(protectedAmong(own, [added, exempt])).toEqual(own);
          expect(protectedAmong([`${path}/AGENTS.md`, path], [added])).toContain(`${path}/AGENTS.md`);
        }
      },
    );
  });

  test("a record survives whatever it quotes, on one line that only it can end", () => {
    holds(soup(["-", ">", "<!--", "@a", "\n", "\r", "\u2028", "\\", '"']), soup(pieces.record), (text, rest) => {
      const record = { head: A, agent: text, keptIn: { 7: text } };
      const line = recordLine("retention", record);
      expect(line.slice(4, -3)).not.toMatch(/--|[<>@\r\n]/);
      expect(recordIn("retention", { body: `${line}\n${rest}` })).toEqual(record);
      expect(recordIn("cancel", { body: `x${rest}` })).toBeUndefined();
    });
  });
});

// A linear reading of a million characters takes milliseconds and a quadratic one many minutes, so the cap only turns
// a hang into a failure.
describe("a million hostile characters are read", () => {
  const size = 1_000_000;
  const finishes = (read) => expect(runInNewContext("read(), true", { read }, { timeout: 60_000 })).toBe(true);
  const readers = {
    title: [readTitle, ["", "a(", "a: spec "], ["", "): a"]],
    body: [specsInBody, ["", "fixes ", "implements spec "], ["x"]],
    path: [
      (path) => [phaseOf(path), specPath(path), protectedAmong([path], ["infra", "**/*.tf", "!docs/**"])],
      ["", "specs/7"],
      ["/"],
    ],
    comment: [(body) => [readComment(body), readHolding(body)], ["merge "], ["x"]],
    record: [(body) => recordIn("cancel", { body }), [pieces.record[0]], ["x", " -->"]],
  };
  for (const [name, [read, starts, ends]] of Object.entries(readers)) {
    test(`as a ${name}`, () => {
      for (const unit of pieces[name]) {
        const run = unit.repeat(size / unit.length);
        finishes(() => starts.map((start) => ends.map((end) => read(start + run + end))));
      }
    });
  }
});

test("a label put on and taken off a thousand times is still judged", () => {
  const events = Array.from({ length: 1000 }, (_, at) => [label(ada, at, "hold"), unlabel(team, at, "hold")]).flat();
  expect(verdictOn({ events, now: 2000 }).stops).toMatchObject([{ reason: { code: "overridden" } }]);
});
