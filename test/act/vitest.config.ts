import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["test/act/**/*.act.ts"], testTimeout: 120_000, hookTimeout: 120_000 },
});
