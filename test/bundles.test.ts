import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

const files = readdirSync("dist", { recursive: true, encoding: "utf8" })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => /\.m?js$/.test(path))
  .sort();
const textOf = (path) => readFileSync(`dist/${path}`, "utf8");

/** A file and all that Node loads before it runs. */
function loadedWith(path) {
  const imported = [...textOf(path).matchAll(/(?:from|import)"(\.[^"]+)"/g)];
  const all = imported.flatMap(([, name]) => loadedWith(posix.join(posix.dirname(path), name)));
  return [...new Set([path, ...all])].sort();
}

test("the bundles are these files", () => {
  const action = ["index", "killswitch", "main", "phases", "runtime", "shared", "workflows"];
  const cli = ["commands", "frame", "gate", "install", "mcp", "policy", "runtime", "team", "verify", "work", "yaml"];
  expect(files).toEqual([
    ...action.map((name) => `action/${name}.mjs`),
    "cli.js",
    ...cli.map((name) => `cli/${name}.js`),
    "sandbox/index.js",
  ]);
});

test.each([
  ["the killswitch", "action/index.mjs", 5_000],
  ["--help", "cli.js", 80_000],
])("%s loads little", (_, entry, bytes) => {
  expect(loadedWith(entry).map(textOf).join("").length).toBeLessThan(bytes);
});

test("the gate does not load the work queue", () => {
  expect(loadedWith("action/main.mjs")).toContain("action/shared.mjs");
  expect(loadedWith("action/main.mjs")).not.toContain("action/phases.mjs");
});

test("no file of the CLI needs the sandbox in order to load", () => {
  const needed = files.filter((path) => path.startsWith("cli")).flatMap(loadedWith);
  expect(needed.filter((path) => path.startsWith("sandbox/"))).toEqual([]);
});

test("only the sandbox holds a GraphQL parser", () => {
  expect(files.filter((path) => textOf(path).includes("Syntax Error: "))).toEqual(["sandbox/index.js"]);
});
