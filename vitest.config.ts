import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  // Vite would warn of each source map in the workflow parser, which ships without its sources.
  logLevel: "error",
  test: {
    include: ["test/**/*.test.ts"],
    maxWorkers: availableParallelism(),
    // It imports JSON in a way that only a bundler takes.
    server: { deps: { inline: ["@actions/workflow-parser"] } },
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
