import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { posix } from "node:path";
import { expect, test } from "vitest";

const files = readdirSync("src", { recursive: true, encoding: "utf8" })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => path.endsWith(".ts"))
  .map((path) => ({ path, layer: path.split("/")[0], text: readFileSync(`src/${path}`, "utf8") }));

/** `target` is a layer of `src`, or a package. */
const imports = files.flatMap(({ path, layer, text }) =>
  [...text.matchAll(/(?:^import |^(?:import|export|\}) .*?\bfrom |^\} from |\bimport\()"([^"]+)"/gm)].map(
    ([line, name]) => {
      const local = name.startsWith(".");
      const file = local ? posix.join(posix.dirname(path), name) : undefined;
      return { path, layer, line, name, local, file, target: file?.split("/")[0] ?? name };
    },
  ),
);

const offenders = (breaks) => imports.filter(breaks).map(({ path, name }) => `${path} imports ${name}`);
const gate = ["policy", "record", "github", "report", "evaluate", "dispatch", "action"];
const entries = ["action", "cli", "mcp"];
const folders = [...new Set(files.map(({ path }) => posix.dirname(path)))];
const outsidePolicy = files.filter(({ layer }) => layer !== "policy");

test("src holds the layers, and nothing beside them", () => {
  const layers = new Set([...gate, ...entries, "commands", "agents", "sandbox"]);
  expect(new Set(files.map(({ layer }) => layer))).toEqual(layers);
});

test("the architecture page names every folder", () => {
  const page = readFileSync("docs/architecture.md", "utf8");
  // A folder is named in backticks, or with a slash after it, alone or in a path.
  const named = (name) => new RegExp(`\`(\\S*/)?${name}\`|(?<![\\w-])${name}/`).test(page);
  expect(folders.filter((folder) => !named(posix.basename(folder)))).toEqual([]);
});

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

test("outside policy, verdicts come from `decide`", () => {
  const makers = files
    .filter(({ layer }) => layer === "policy")
    .flatMap(({ text }) => [...text.matchAll(/^export function (\w+)\([^;]*?\): Verdict(?:\[\])? \{$/gm)])
    .map(([, name]) => name)
    .filter((name) => name !== "decide");
  expect(makers).toEqual(expect.arrayContaining(["judge", "stopped", "handedOver", "bareVerdict", "amongTwins"]));

  const uses = outsidePolicy.flatMap(({ path, text }) =>
    [...text.matchAll(/^(?:import|export) (\{[^}]*\}|\*[^"]*) from "[./]+\/policy\//gm)]
      .flatMap(([, names]) => names.match(/\w+|\*/g) ?? [])
      .filter((name) => name === "*" || makers.includes(name))
      .map((name) => `${path} uses ${name}`),
  );
  // These two judge only to learn which facts the policy reads.
  expect(uses.sort()).toEqual(["dispatch/skip/context-digest.ts uses judge", "evaluate/evaluate.ts uses judge"]);
});

test("nothing outside policy writes or alters a verdict by hand", () => {
  const byHand = [
    /\{\s*\.\.\.(\w+\.)*verdict\s*,/i,
    /\bverdict\.\w+ (\?\?|\|\||&&)?= /i,
    /\.(stops|handovers)(\.(push|pop|shift|unshift|splice|sort|reverse)\(| = )/,
    /\b(stops|handovers): \[/,
    /\bas Verdict\b|Object\.assign\((\w+\.)*verdict\b/,
  ];
  const altering = outsidePolicy.filter(({ text }) => byHand.some((pattern) => pattern.test(text)));
  expect(altering.map(({ path }) => path)).toEqual([]);
});

test("reading facts does not depend on the run", () => {
  expect(offenders(({ layer, target }) => layer === "evaluate" && target === "dispatch")).toEqual([]);
});

/** What is left after taking away, again and again, whatever imports nothing or is imported by nothing. */
function inCycles(edges) {
  const [importers, imported] = [0, 1].map((end) => new Set(edges.map((edge) => edge[end])));
  const left = edges.filter(([from, to]) => imported.has(from) && importers.has(to));
  return left.length < edges.length ? inCycles(left) : [...new Set(left.map((edge) => edge.join(" imports ")))];
}

test("no cycle joins layers, or files that run", () => {
  expect(inCycles(["ab", "bc", "cb", "cd"].map((edge) => [...edge]))).toEqual(["b imports c", "c imports b"]);
  const local = imports.filter(({ local }) => local);
  // The MCP server offers the CLI's commands and is started by one. Installing covers the optional layers too.
  const mutual = ["cli mcp", "commands agents"];
  const across = local.filter(({ layer, target }) => layer !== target && !mutual.includes(`${layer} ${target}`));
  expect(inCycles(across.map(({ layer, target }) => [layer, target]))).toEqual([]);
  const running = local.filter(({ line }) => !/^(import type |export type |import\()/.test(line));
  expect(inCycles(running.map(({ path, file }) => [path, file]))).toEqual([]);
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
