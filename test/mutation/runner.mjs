// Runs the policy's tests inside Stryker's own worker. Vitest would start a worker and import everything again for
// each test file of each of thousands of mutants, which costs far more than these tests do.
import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { compileFunction } from "node:vm";
import { declareFactoryPlugin, PluginKind } from "@stryker-mutator/api/plugin";
import { DryRunStatus, MutantRunStatus, TestStatus } from "@stryker-mutator/api/test-runner";
import { build } from "esbuild";
import { expect } from "vitest";

const folder = "test/policy";
const slow = "fuzz.test.ts";

/** The part of Vitest that those tests use. They are all synchronous. */
function collector() {
  const tests = [];
  const titles = [];
  const describe = (title, body) => {
    titles.push(title);
    body();
    titles.pop();
  };
  const test = (title, run) => {
    const name = [...titles, title].join(" > ");
    tests.push({ id: String(tests.length), name, run });
  };
  test.each = (rows) => (_, run) => {
    const spread = rows.every(Array.isArray);
    for (const row of rows) test(JSON.stringify(row).slice(0, 200), () => (spread ? run(...row) : run(row)));
  };
  return { tests, vitest: { describe, test, expect } };
}

/** Returns a function that evaluates the policy and its tests afresh, so that no mutant meets another's constants. */
async function compile() {
  const files = readdirSync(folder).filter((file) => file.endsWith(".test.ts") && file !== slow);
  const { outputFiles, metafile } = await build({
    // Stryker moves to its instrumented copy only after esbuild has noted the working directory.
    absWorkingDir: process.cwd(),
    stdin: { contents: files.map((file) => `import "./${file}";`).join("\n"), resolveDir: resolve(folder) },
    ...{ bundle: true, format: "cjs", platform: "node", packages: "external", write: false, metafile: true },
  });
  const packages = {};
  for (const { path } of Object.values(metafile.outputs)[0].imports) {
    const exported = await import(path);
    packages[path] = exported.default ?? exported;
  }
  // Properties take longer than all the other tests together, and leaving them out can only lower the score.
  packages["fast-check"] = { ...packages["fast-check"], assert() {} };
  const evaluate = compileFunction(outputFiles[0].text, ["require"]);
  return () => {
    const { tests, vitest } = collector();
    evaluate((name) => (name === "vitest" ? vitest : packages[name]));
    return tests;
  };
}

function failureOf({ run }) {
  try {
    if (run() instanceof Promise) throw new Error("This runner cannot wait for a test.");
    return undefined;
  } catch (error) {
    return String(error);
  }
}

function runner() {
  globalThis.__stryker__ ??= {};
  const stryker = globalThis.__stryker__;
  // Neighbouring mutants tend to fall to the same tests, so those go first.
  const lastKill = new Map();
  let turn = 0;
  let load;
  return {
    capabilities: () => ({ reloadEnvironment: true }),
    async init() {
      load = await compile();
    },
    async dryRun() {
      const tests = load().map((test) => {
        stryker.currentTestId = test.id;
        const start = performance.now();
        const failureMessage = failureOf(test);
        const status = failureMessage === undefined ? TestStatus.Success : TestStatus.Failed;
        return { id: test.id, name: test.name, status, failureMessage, timeSpentMs: performance.now() - start };
      });
      stryker.currentTestId = undefined;
      return { status: DryRunStatus.Complete, tests, mutantCoverage: stryker.mutantCoverage };
    },
    async mutantRun({ activeMutant, testFilter, hitLimit }) {
      Object.assign(stryker, { activeMutant: activeMutant.id, hitLimit, hitCount: 0 });
      let tests;
      const failure = failureOf({ run: () => (tests = load()) });
      if (failure !== undefined) return { status: MutantRunStatus.Error, errorMessage: failure };
      const chosen = testFilter?.map((id) => tests[id]) ?? tests;
      chosen.sort((a, b) => (lastKill.get(b.id) ?? 0) - (lastKill.get(a.id) ?? 0));
      for (const [index, test] of chosen.entries()) {
        const failureMessage = failureOf(test);
        if (failureMessage === undefined) continue;
        lastKill.set(test.id, ++turn);
        return { status: MutantRunStatus.Killed, killedBy: [test.id], failureMessage, nrOfTests: index + 1 };
      }
      return { status: MutantRunStatus.Survived, nrOfTests: chosen.length };
    },
  };
}

export const strykerPlugins = [declareFactoryPlugin(PluginKind.TestRunner, "policy", runner)];
