import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { posix } from "node:path";
import { expect, test } from "vitest";

// The linter refuses import cycles.

const files = readdirSync("src", { recursive: true, encoding: "utf8" })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => path.endsWith(".ts"))
  .map((path) => ({ path, layer: path.split("/")[0], text: readFileSync(`src/${path}`, "utf8") }));

/** `target` is a layer of `src`, or a package. */
const imports = files.flatMap(({ path, layer, text }) =>
  [...text.matchAll(/(?:^import |^(?:import|export|\}) .*?\bfrom |^\} from |\bimport\()"([^"]+)"/gm)].map(
    ([line, name]) => {
      const local = name.startsWith(".");
      const target = local ? posix.join(posix.dirname(path), name).split("/")[0] : name;
      return { path, layer, line, name, local, target };
    },
  ),
);

const offenders = (breaks) => imports.filter(breaks).map(({ path, name }) => `${path} imports ${name}`);
const gate = ["policy", "record", "github", "report", "dispatch", "action"];
const entries = ["action", "cli", "mcp"];

test("the scan sees imports", () => {
  expect(imports).toContainEqual(expect.objectContaining({ layer: "policy", name: "./fact.ts", target: "policy" }));
});

test("policy imports no other layer, and nothing that reaches outside the process", () => {
  const impure = ({ local, target }) =>
    local ? target !== "policy" : isBuiltin(target) || /^@(actions|octokit)\//.test(target);
  expect(offenders((found) => found.layer === "policy" && impure(found))).toEqual([]);
});

test("policy uses no network, clock, chance or environment", () => {
  const impure =
    /\b(process\.\w|fetch\(|Date\.now\b|new Date\(\)|performance\.now|Math\.random|setTimeout|console\.\w)/;
  expect(files.filter(({ layer, text }) => layer === "policy" && impure.test(text)).map(({ path }) => path)).toEqual(
    [],
  );
});

test("Octokit lives in github", () => {
  // The sandbox serves GitHub's published schemas, which are no client.
  const client = /^(@actions\/github|@octokit\/(?!graphql-schema|openapi))/;
  // Nor are the runner's context and proxy settings, which the action takes from the toolkit.
  const runner = /^import \{ (context|defaults) \} from "@actions\/github/;
  const misplaced = ({ layer, target, line }) =>
    client.test(target) && layer !== "github" && !(layer === "action" && runner.test(line));
  expect(offenders(misplaced)).toEqual([]);
});

test("few layers start subprocesses", () => {
  const allowed = ["record", "sandbox", "cli", "commands", "agents"];
  const spawns = /child_process|^@actions\/exec/;
  expect(offenders(({ layer, target }) => spawns.test(target) && !allowed.includes(layer))).toEqual([]);
});

test("the gate imports nothing from the optional layers or the sandbox", () => {
  const optional = ["commands", "agents", "sandbox"];
  // The action loads the queue only when the settings ask for it.
  const lazy = ({ path, line }) => path === "action/main.ts" && line === 'import("../agents/work/phases.ts"';
  expect(offenders((found) => gate.includes(found.layer) && optional.includes(found.target) && !lazy(found))).toEqual(
    [],
  );
});

test("the sandbox shares no rule with the product", () => {
  expect(offenders(({ layer, target }) => layer === "sandbox" && target === "policy")).toEqual([]);
});

test("only an entry point imports an entry point", () => {
  expect(offenders(({ layer, target }) => entries.includes(target) && !entries.includes(layer))).toEqual([]);
});

test("no file is a grab bag", () => {
  expect(files.map(({ path }) => path).filter((path) => /(^|\/)utils?(\/|\.ts$)/.test(path))).toEqual([]);
});
