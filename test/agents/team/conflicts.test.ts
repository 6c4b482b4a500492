import { expect, test } from "vitest";
import { edit, proposal, proposes, scripted, withTeam } from "./rig.ts";

const lines = (first, last) => `${first}\n2\n3\n4\n5\n6\n7\n${last}\n`;
const before = {
  "export.js": lines("old", "end"),
  "billing.js": "old\n",
  "gone.js": "gone\n",
  ".gitignore": "*.pem\n",
};
const ours = [edit("export.js", lines("ours", "end")), edit("own.pem", "own\n")];
const theirs = {
  "export.js": lines("theirs", "fixed"),
  "billing.js": "fixed\n",
  "audit.js": "new\n",
  "their.pem": "their\n",
  "gone.js": null,
};
const resolves = "sed -i -e '/^[<=>]\\{7\\}/d' -e /^ours/d -e s/^theirs/both/ export.js";

/** #2 conflicts with the default branch. */
async function conflicting(script, { files = before, patch = ours, main = theirs } = {}) {
  const rig = await withTeam({ birch: scripted(`${script}\n${proposes()}`) }, { files });
  const { turns } = await rig.pick();
  await rig.stage.step({ commit: { files: main } });
  await rig.deliver(turns, proposal(patch));
  await rig.stage.step("run");
  return { ...rig, heads: () => rig.world.change(2).heads.length };
}

test.each([
  ["leaves it uncommitted", resolves],
  ["commits it", `${resolves}; git commit -qam merge`],
  ["starts it again", `git merge --abort; ${proposes()} || git merge origin/default; ${resolves}`],
])("an agent that resolves the conflict and %s keeps both sides, ignored files too", async (_, script) => {
  const { stage, world } = await conflicting(`${script}; echo more >> audit.js`);
  await stage.step("shift", "run", { expect: { pr: 2, merged: true } });
  const wanted = { ...theirs, "export.js": lines("both", "fixed"), "audit.js": "new\nmore\n", "own.pem": "own\n" };
  expect(Object.fromEntries(Object.keys(wanted).map((path) => [path, world.readFile(path) ?? null]))).toEqual(wanted);
});

test.each([
  ["git reset -q --hard; echo both > export.js", "exit"],
  ["git checkout --ours export.js", "undoes work of the default branch"],
  [`${resolves}; git checkout HEAD -- billing.js; echo more >> billing.js`, "undoes work of the default branch"],
  ["git merge --abort; git merge -s ours --no-edit origin/default", "undoes work of the default branch"],
  ["git reset -q --hard origin/default; echo both > export.js", "undoes work of the change"],
  ["sed -i '/^<<<<<<</d' export.js", "conflict markers"],
])("nothing is pushed after: %s", async (script, reason) => {
  const { stage, said, labels, heads } = await conflicting(script);
  await stage.step("shift");
  expect([heads(), labels()]).toEqual([1, ["needs-human"]]);
  expect(said()).toContain(reason);
});

const both = edit("export.js", lines("both", "fixed"));

test.each([
  ["no resolution", [], "conflict markers"],
  ["an old file", [both, edit("billing.js", "old\n")], "undoes"],
  ["a deleted file, brought back", [both, edit("gone.js", "gone\n")], "undoes"],
  ["a new file, deleted", [both, edit("audit.js", "", "000000")], "undoes"],
])("publish does not believe an artifact with %s", async (_, patch, reason) => {
  const { turn, said, heads } = await conflicting("true");
  await turn(proposal(patch));
  expect([heads(), said()]).toEqual([1, expect.stringContaining(reason)]);
});

test("a rename, a mode and what lands during the turn are all kept", async () => {
  const long = lines("a", "z");
  const { stage, world, pick, deliver } = await conflicting("true", {
    files: { "export.js": "old\n", "a.js": long },
    patch: [edit("export.js", "ours\n"), edit("a.js", lines("edited", "z"), "100755")],
    main: { "export.js": "theirs\n", "a.js": null, "b.js": long },
  });
  const { turns } = await pick();
  await stage.step({ commit: { files: { "late.js": "late\n" } } });
  await deliver(turns, proposal([edit("export.js", "both\n")]));
  await stage.step("run", { expect: { pr: 2, merged: true } });
  expect(["a.js", "b.js", "late.js"].map((path) => world.readFile(path))).toEqual([
    undefined,
    lines("edited", "z"),
    "late\n",
  ]);
});

test.each([
  ["text", "git checkout --ours f", "old\n", "ours\n", "theirs\n"],
  ["a binary file", "true", "\0old", "\0ours", "\0theirs"],
  ["a deleted file", "true", "old\n", "ours\n", null],
])("dropping the default branch's side of %s waits for a person", async (_, script, old, own, their) => {
  const { stage, said, heads } = await conflicting(script, {
    files: { f: old },
    patch: [edit("f", own)],
    main: { f: their },
  });
  await stage.step("shift", "run", { expect: { pr: 2, gates: ["hold"], merged: false } });
  expect([heads(), said(2)]).toEqual([2, expect.stringContaining("dropping what the default branch did to f")]);
});

test.each(["/hold", "Please don't merge this yet."])(
  "a person's %j keeps the team off until it is called",
  async (body) => {
    const { stage, pick, labels } = await conflicting("true");
    await stage.step({ comment: { pr: 2, by: "ada", body } }, "run");
    expect([(await pick()).turns, labels()]).toEqual([[], []]);
    const { output } = await stage.kata(["inbox", "--as", "birch"], { by: "team" });
    expect(output).toContain(`(mergeable) See "kata explain 2"`);
    await stage.step({ comment: { pr: 2, by: "ada", body: "agent:birch resolve it" } });
    expect((await pick()).turns).toMatchObject([{ kind: "conflict" }]);
  },
);
