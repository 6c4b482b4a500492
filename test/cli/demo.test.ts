import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

test("the demo tells a story in spec-kit's layout, with its file names", () => {
  const output = execFileSync(process.execPath, ["dist/cli.js", "demo", "spec-kit"], {
    encoding: "utf8",
    env: { PATH: process.env.PATH },
  });
  expect(output).toMatch(/albums {2}spec draft.*albums {2}plan approved.*#4.*Blocked.*albums {2}plan implemented/s);
  expect(output).not.toContain("design.md");
});
