import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { gateIds } from "../src/policy/finding.ts";

const pages = [".", "docs", "docs/guides"].flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(".md"))
    .map((name) => join(folder, name)),
);
const prose = (page) => readFileSync(page, "utf8").replace(/^```.*?^```/gms, "");
const anchors = (page) =>
  [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test.each(pages)("every link in %s leads somewhere", (page) => {
  const broken = [
    ...prose(page)
      .replace(/`[^`\n]*`/g, "")
      .matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g),
  ].filter(([, path, anchor]) => {
    const target = path === "" ? page : join(dirname(page), path);
    return !existsSync(target) || (anchor !== undefined && !anchors(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test("the README leads to every page of the docs", () => {
  const readme = readFileSync("README.md", "utf8");
  expect(pages.filter((page) => page.startsWith("docs") && !readme.includes(`(${page})`))).toEqual([]);
});

test("the table of gates has every gate, in the order in which they are reported", () => {
  const section = prose("docs/gates.md")
    .split(/^## Gates$/m)[1]
    .split(/^#/m)[0];
  expect([...section.matchAll(/^\| `([a-z-]+)`/gm)].map(([, id]) => id)).toEqual([...gateIds]);
});
