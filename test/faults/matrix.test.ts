import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { build } from "esbuild";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import * as generated from "../../src/github/generated.ts";
import { cases } from "./case.ts";
import { playCell, survey } from "./matrix.ts";

vi.setConfig({ maxConcurrency: availableParallelism() });

const seed = Number(process.env.FAULTS_SEED ?? 1);

describe.concurrent("a seeded cell of each case", () => {
  for (const [index, story] of cases.entries()) {
    test(story.name, async ({ expect }) => {
      const { cells } = await survey(story);
      const [draw] = fc.sample(fc.noBias(fc.nat()), { seed: seed * 1000 + index, numRuns: 1 });
      const cell = cells[draw % cells.length];
      expect(await playCell(cell), cell.name).toEqual([]);
    });
  }
});

test("the cases fail every kind of request that the gate makes", async () => {
  const { metafile } = await build({
    entryPoints: ["src/dispatch/dispatch.ts", "src/dispatch/gate.ts"],
    bundle: true,
    packages: "external",
    platform: "node",
    outdir: "unused",
    write: false,
    metafile: true,
  });
  const files = Object.keys(metafile.inputs).filter((file) => file !== "src/github/generated.ts");
  const source = files.map((file) => readFileSync(file, "utf8")).join("\n");
  const documents = Object.entries(generated).filter(([name]) => new RegExp(`\\b${name}\\b`).test(source));
  const kinds = [
    ...documents.map(([, text]) => /^(?:query|mutation) (\w+)/.exec(text)[1]),
    ...Array.from(source.matchAll(/octokit\.rest\.(\w+\.\w+)/g), ([, name]) => name),
    ...["git-greet", "git-fetch", "git-offer", "git-push"],
  ];
  // A pattern that no request of its case matches fails that case's test above.
  const failed = cases.flatMap(({ requests }) => requests.map((pattern) => pattern.split(" ")[0]));
  expect(kinds).toEqual(expect.arrayContaining(["Overview", "Enqueue", "pulls.merge"]));
  expect(kinds.filter((kind) => !failed.includes(kind))).toEqual([]);
});
