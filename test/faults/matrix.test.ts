import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { Octokit } from "@octokit/rest";
import { build } from "esbuild";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import * as generated from "../../src/github/generated.ts";
import { cases } from "./case.ts";
import { playCell, survey } from "./matrix.ts";

vi.setConfig({ maxConcurrency: availableParallelism() });

const seed = Number(process.env.FAULTS_SEED ?? 1);

// A pattern that no request of its case matches fails that case's own test.
const kindsIn = ({ requests }) => requests.map((pattern) => pattern.split(" ")[0]);
const failed = cases.flatMap(kindsIn);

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
  expect(kinds).toEqual(expect.arrayContaining(["Overview", "Enqueue", "pulls.merge"]));
  expect(kinds.filter((kind) => !failed.includes(kind))).toEqual([]);
});

const product = readdirSync("src", { recursive: true, encoding: "utf8" })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => path.endsWith(".ts") && !path.startsWith("sandbox/"))
  .map((path) => ({ path, text: readFileSync(`src/${path}`, "utf8") }));
const filesWith = (pattern) => product.filter(({ text }) => pattern.test(text)).map(({ path }) => path);

test("the cases fail every kind of write to the API, whichever command makes it", () => {
  const source = product.map(({ text }) => text).join("\n");
  // By the method's name alone, so that one which is taken out of its group is found too.
  const rest = Object.entries(new Octokit().rest).flatMap(([scope, group]) =>
    Object.keys(group)
      .filter((name) => (group[name].endpoint?.DEFAULTS.method ?? "GET") !== "GET")
      .filter((name) =>
        new RegExp(`rest\\s*\\.${scope}\\s*\\.${name}\\b|\\b${name}\\b[^;]*\\} = \\S*rest\\.${scope};`).test(source),
      )
      .map((name) => `${scope}.${name}`),
  );
  const mutations = Object.values(generated).flatMap((text) => /^mutation (\w+)/.exec(text)?.[1] ?? []);
  expect([...rest, ...mutations]).toEqual(expect.arrayContaining(["Ready", "git.deleteRef", "issues.createLabel"]));
  expect([...rest, ...mutations].filter((kind) => !failed.includes(kind))).toEqual([]);
  // A write that is spelt as a route would escape the search above.
  expect(filesWith(/["`](POST|PUT|PATCH|DELETE)( \/|")/)).toEqual(["github/client.ts"]);
});

/** Every push is the same request, so these are told apart by the file that writes the commit. */
const pushers = {
  "agents/team/memory.ts": "kata remember",
  "agents/team/turn-log.ts": "a shift publishes an implementation",
  "agents/work/keys.ts": "work, a keyed create with links",
  "agents/work/leases.ts": "work, a claim",
  "commands/install/provision.ts": "kata init makes the labels, the record and a ruleset",
  "dispatch/board.ts": "an approved spec is recorded and merged",
  "record/record.ts": "kata approve",
};

test("a case fails the push of each file that writes to the record", () => {
  const files = filesWith(/\.transact[<(]/).filter((path) => path !== "record/store.ts");
  expect(files.sort()).toEqual(Object.keys(pushers));
  for (const name of Object.values(pushers)) {
    const kinds = kindsIn(cases.find((story) => story.name === name));
    expect(
      kinds.some((kind) => ["git-push", "git", "all"].includes(kind)),
      name,
    ).toBe(true);
  }
});
