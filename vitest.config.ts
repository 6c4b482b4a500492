import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    maxWorkers: availableParallelism(),
    // It imports JSON in a way that only a bundler takes.
    server: { deps: { inline: ["@actions/workflow-parser"] } },
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
