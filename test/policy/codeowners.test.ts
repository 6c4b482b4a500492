import { expect, test } from "vitest";
import { ownedAmong, readCodeowners } from "../../src/policy/codeowners.ts";

function owned(text: string, paths: string[]): [number, string[]][] {
  return ownedAmong(readCodeowners(text).rules, paths).map(({ line, paths }) => [line, paths]);
}

test.each<[string, string[], string[]]>([
  ["*", ["a", ".env", "a/b/c", "a\nb/c\n", "..."], []],
  ["*.js", ["a.js", "x/y/.js", "a.js/b", "x\n/a\n.js"], ["a.JS", "a.jsx", "ajs"]],
  ["/build/logs/", ["build/logs/a", "build/logs/a/b", "build/logs/\n"], ["build/logs", "x/build/logs/a"]],
  ["docs/*", ["docs/a.md", "docs/.a"], ["docs/a/b.md", "x/docs/a.md", "Docs/a.md"]],
  ["/*", ["a"], ["a/b"]],
  ["**/docs/*", ["docs/a", "docs/x/docs/a"], ["docs/x/a"]],
  ["apps/", ["apps/a", "x/apps/a/b", "x\n/apps/a", "x\u2028/apps/a"], ["apps", "myapps/a"]],
  ["**/logs", ["logs", "logs/a", "a/b/logs/c/d", "a\r/logs"], ["a/logs2"]],
  ["a/**/b", ["a/b", "a/x/y/b/c", "a/\n/b"], ["x/a/b", "a/xb"]],
  ["a/**", ["a/b", "a/b/c", "a/\n", "a/\n/b"], ["a", "b/a/c"]],
  ["a/*/", ["a/b/c"], ["a/b"]],
  ["v?.txt", ["v1.txt", "v\n.txt"], ["v.txt", "v/.txt"]],
  ["my\\ docs/", ["my docs/a"], ["my/a"]],
  ["/app/\\[id\\]/", ["app/[id]/a"], ["app/i/a"]],
  ["a\\*", ["a*"], ["ab"]],
  ["/(a|b)+{c,d}$", ["(a|b)+{c,d}$"], ["ac"]],
  ["c#/", ["c#/a"], ["c/a"]],
  ["constructor", ["constructor", "__proto__/constructor"], ["__proto__", "toString"]],
  ["/", [], ["a"]],
])("%s", (pattern, yes, no) => {
  expect(owned(`${pattern} @ada`, [...yes, ...no]).flatMap(([, paths]) => paths)).toEqual(yes);
});

test("the last match wins, and one with no owners un-assigns", () => {
  const text = "* @ada\n/apps/ @grace\n/apps/free # nobody's\n*.md @bob\n";
  expect(owned(text, ["apps/a", "apps/free/a", "apps/free/a.md", "b", "b", "c"])).toEqual([
    [1, ["b", "c"]],
    [2, ["apps/a"]],
    [4, ["apps/free/a.md"]],
  ]);
});

test("a file as Windows saves it reads the same", () => {
  expect(readCodeowners("\uFEFF*.js\t@Ada @ada @Acme/Infra Docs@example.com #@eve\r\n\r\n  # no\r\n  a/\r\n")).toEqual({
    rules: [
      { line: 1, pattern: "*.js", owners: ["ada", "acme/infra", "docs@example.com"] },
      { line: 4, pattern: "a/", owners: [] },
    ],
    skipped: [],
  });
});

test.each([
  ["!a @ada", "negated"],
  ["*.[ch] @ada", "range"],
  ["\\#a @ada", "escaped"],
  ["***/a @ada", "wildcard"],
  ["a ada", '"ada" is not an owner'],
  ["a @ada, @bob", '"@ada," is not an owner'],
  ["my docs/ @ada", '"docs/" is not an owner'],
])("%s is skipped", (line, why) => {
  expect(readCodeowners(`# Owners\n${line}`)).toEqual({
    rules: [],
    skipped: [{ line: 2, why: expect.stringContaining(why) }],
  });
});

test("patterns that make a regular expression backtrack come to an end", () => {
  const patterns = [`${"*a".repeat(40)}*b`, `${"*a?".repeat(40)}*b`, `${"**/a/".repeat(30)}b`, "a\\"];
  const paths = [`b${"a".repeat(4000)}`, `b/${"a/".repeat(300)}c`];
  expect(owned(patterns.join(" @ada\n"), paths)).toEqual([]);
});
