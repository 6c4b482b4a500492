import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

/** Each has a command, `npm run test:NAME`, which `.ci/run` calls. `npm test` runs every other file. */
const slowSuites = {
  team: ["test/agents/team/**/*.test.ts"],
  install: ["test/commands/install/**/*.test.ts"],
  faults: ["test/faults/**/*.test.ts"],
  histories: ["test/histories/**/*.test.ts"],
  races: ["test/**/race.test.ts"],
  large: ["test/dispatch/flood.test.ts", "test/hostile/limits.test.ts", "test/**/large.test.ts"],
};

const main = { name: "main", include: ["test/**/*.test.ts"], exclude: Object.values(slowSuites).flat() };
const slow = Object.entries(slowSuites).map(([name, include]) => ({ name, include }));

const common = {
  // No test mocks a module, so a worker can load the sandbox and GitHub's two schemas once for all of its files.
  isolate: false,
  // It imports JSON in a way that only a bundler takes.
  server: { deps: { inline: ["@actions/workflow-parser"] } },
  testTimeout: 120_000,
  hookTimeout: 120_000,
};

// Vite would warn of each source map in the workflow parser, which ships without its sources.
const logLevel = "error";

export default defineConfig({
  logLevel,
  test: {
    projects: [main, ...slow].map((suite) => ({ logLevel, test: { ...common, ...suite } })),
    maxWorkers: availableParallelism(),
  },
});
