import fc from "fast-check";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { expect, test } from "vitest";
import { clip, code, markdown, plain } from "../../src/report/text.ts";

const parser = unified().use(remarkParse).use(remarkGfm);
const visible = (text) => text.replaceAll("\u200B", "");
const pieces = [
  ..."\\`*_~[]()<>|&#@:!$-+=.^ \n\ta1",
  ...["www.", "https://", "example.com", "GH-", "[bot]", "<!-- kata:gate -->", "&amp;", "smile", "::", "##[", "\u202E"],
];
const hostile = fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 12 }).map((parts) => parts.join(""));
const holds = (check) => fc.assert(fc.property(hostile, check), { seed: 4, numRuns: 500 });

/** The inline nodes of `source` as a paragraph and as a table's cell. */
function parsed(source) {
  const [paragraph, table] = parser.parse(`${source}\n\n| a | b |\n| - | - |\n| ${source} | end |`).children;
  const cells = table.children[1].children;
  expect([paragraph.type, cells.length, cells[1].children[0].value]).toEqual(["paragraph", 2, "end"]);
  return { paragraph: paragraph.children, cell: cells[0].children };
}

test.each([
  [" two\r\nlines\u2028here ", "two lines here"],
  ["\u001B[31mred\u009B", "<U+001B>[31mred<U+009B>"],
  ["a\u202Eb\u200Bc\uD800", "a<U+202E>b<U+200B>c<U+D800>"],
  ["\n ::add-mask::x", ": :add-mask::x"],
  ["a ###[error]b", "a ### [error]b"],
  ["std::vector 👩‍💻 größe", "std::vector 👩‍💻 größe"],
])("plain(%j)", (text, expected) => {
  expect(plain(text)).toBe(expected);
});

test("plain text is one line that starts no workflow command", () => {
  holds((text) => {
    expect(plain(text)).not.toMatch(/^\s*::|##\[|[\p{Cc}\p{Cf}]/u);
  });
});

test.each(["specs/2140-topic/spec.md", "spec:approved", "/approve", "kata-team[bot]", 'fix(a_b): it\'s "2.0"!'])(
  "%s stays as it is",
  (text) => {
    expect(markdown(text)).toBe(text);
  },
);

test("escaped Markdown shows the same text, and nothing that GitHub would link", () => {
  holds((text) => {
    fc.pre(plain(text) !== "");
    expect(markdown(text)).not.toContain("<");
    for (const nodes of Object.values(parsed(markdown(text)))) {
      expect(nodes.map((node) => node.type)).toEqual(["text"]);
      expect(visible(nodes[0].value)).toBe(plain(text));
      expect(nodes[0].value).not.toMatch(/@\w|#\d|\bGH-\d|:[\w+-]+:|:\/\/|www\./);
    }
  });
});

test("code is one span in a table's cell, and holds no marker", () => {
  holds((text) => {
    const { paragraph, cell } = parsed(code(text));
    expect([...paragraph, ...cell].map((node) => node.type)).toEqual(["inlineCode", "inlineCode"]);
    expect(visible(cell[0].value).trim()).toBe(plain(text));
    expect(code(text)).not.toContain("<!--");
  });
});

test.each([
  ["abc", 3, "abc"],
  ["abcd", 3, "ab…"],
  ["a😀b", 3, "a…"],
  ["ab", 1, "…"],
  ["ab", 0, ""],
])("clip(%j, %i)", (text, max, expected) => {
  expect(clip(text, max)).toBe(expected);
});
