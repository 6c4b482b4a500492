import { expect, test } from "vitest";
import { proposes, scripted, withTeam } from "./rig.ts";

const fixer = (script) => scripted(script, "takes: fixes\n");
const everywhere = fixer(
  `for f in $(find . -name '*.txt'); do echo tidy > $f; done; ln -sf a.txt link; rm -f AGENTS.md`,
);
const paths = [".github/a.txt", ".kata/a.txt", "infra/a.txt", "infra/b.txt", "specs/7-topic/a.txt", "lib/a.txt"];
const given = {
  files: Object.fromEntries([...paths, "AGENTS.md"].map((path) => [path, "old\n"])),
  settings: { reviewPanel: "light", protectedPaths: ["infra"] },
};
const tidied = (world, among) => among.filter((path) => world.readFile(path, world.change(2).head) === "tidy\n");

test("a formatter that runs over everything changes only what the change may hold", async () => {
  const birch = scripted(`echo a > a.txt; echo b > infra/b.txt; ${proposes()}`);
  const { stage, world, labels } = await withTeam({ birch, tidy: everywhere }, given);
  await stage.step("shift");
  const kept = ["a.txt", "infra/b.txt", "lib/a.txt"];
  expect([tidied(world, ["a.txt", ...paths]), labels()]).toEqual([kept, []]);
  expect(world.readFile("AGENTS.md", world.change(2).head)).toBe("old\n");
  await stage.step({ push: { pr: 2, by: "ada", files: { "infra/b.txt": "hers\n" } } }, "shift");
  expect([tidied(world, ["a.txt", ...paths]), labels()]).toEqual([kept, []]);
});

test("a fixer adds no file to a change of specs alone", async () => {
  const birch = scripted(`echo b > specs/7-topic/b.txt; ${proposes()}`);
  const { stage, world } = await withTeam({ birch, tidy: everywhere }, given);
  await stage.step("shift");
  expect(tidied(world, ["specs/7-topic/b.txt", ...paths])).toEqual(["specs/7-topic/b.txt"]);
});

test.each([
  ["fails half-way", ": > a.txt; rm -r lib; echo x > lib; echo x > f1; exit 3", "exited with code 3"],
  ["writes too much", ": > a.txt; for n in $(seq 501); do echo x > f$n; done", "over 500 files"],
])("a fixer that %s leaves nothing, and the next still runs", async (_, script, reason) => {
  const birch = scripted(`echo a > a.txt; ${proposes()}`);
  const agents = { birch, broken: fixer(script), tidy: fixer("echo b >> a.txt") };
  const { stage, world, said, labels } = await withTeam(agents, given);
  await stage.step("shift");
  const texts = ["a.txt", "lib/a.txt", "f1"].map((path) => world.readFile(path, world.change(2).head));
  expect([texts, labels()]).toEqual([["a\nb\n", "old\n", undefined], []]);
  expect(said()).toMatch(new RegExp(`fixer broken were left out.*${reason}`));
});
