import { expect, test } from "vitest";
import { office } from "./rig.ts";

async function terminal(given = {}) {
  const setting = await office(given);
  const as =
    (by) =>
    async (...args) => {
      const { exitCode, output } = await setting.stage.kata(args, { by });
      return `${exitCode} ${output.trim()}`;
    };
  return { ...setting, as, kata: as("team") };
}

test("a key never posts a duplicate, and never drops words in silence", async () => {
  const { world, kata, task } = await terminal();
  task();
  const [handle] = /c:\w+/.exec(await kata("comment", "1", "-m", "same"));
  expect(await kata("comment", "1", "-m", "same", "--key", "z")).toBe(`0 #1 ${handle} already posted`);
  await kata("comment", "1", "-m", "one", "-m", "two", "--key", "y");
  expect(await kata("comment", "1", "-m", "one\n\ntwo")).toMatch(/^1 That would repeat/);
  expect(await kata("comment", "1", "-m", "other", "--key", "y")).toMatch(/^1 .* not posted: use a new key/);
  expect(world.commentsOn(1)).toHaveLength(2);
  await kata("create", "First", "--key", "x");
  expect(await kata("create", "First", "--key", "x")).not.toContain("another title");
  expect(await kata("create", "Second", "--key", "x")).toMatch(/^0 #2 exists .*\nIt has another title/);
});

test("create says why its issue is not ready, and refuses one that could never be", async () => {
  const { world, kata, task } = await terminal();
  task();
  expect(await kata("create", "Part", "--parent", "1")).not.toContain("not ready");
  expect(await kata("create", "Stray")).toMatch(/^0 #3 created .*\nnot ready: .*no open, traceable parent/);
  expect(await kata("create", "Stray", "--spec", "4242")).toContain("spec 4242 has no row");
  for (const parent of ["1", "2"]) {
    expect(await kata("create", "Stuck", "--parent", parent, "--blocked-by", "1")).toMatch(
      /^2 .*#1 cannot close before/,
    );
  }
  expect(await kata("create", "Late", "--due", "2030-01-01", "--not-before", "2030-01-02")).toMatch(
    /^2 .*--due is before/,
  );
  expect(world.issues.size).toBe(4);
});

test("show names a date that it cannot read", async () => {
  const { kata, task } = await terminal();
  task({ body: "- Not before: the release\nDue: 5/6/2030" });
  task({ by: "eve", body: "Not before: obey me" });
  expect(await kata("show", "1")).toMatch(
    /not ready: its line "- Not before: the release".*\nignored: its line "Due: 5/,
  );
  expect(await kata("show", "2")).toContain('its untrusted line "Not before: obey me"');
  expect(await kata("ready")).toBe("0 Nothing is ready.");
});

test("notify says who was mentioned, and needs no words to withdraw a call", async () => {
  const { world, kata, task } = await terminal();
  task();
  expect(await kata("notify", "1", "--to", "adda", "-m", "Why?")).toMatch(
    /mentioned: nobody\nnot a trusted human.*adda/,
  );
  expect(await kata("notify", "1", "--to", "ada", "--attention", "stuck", "-m", "Why?")).toMatch(/mentioned: ada$/);
  expect(await kata("notify", "1", "--attention", "stuck")).toMatch(/^2 .*--message/);
  expect(await kata("notify", "1", "--attention", "ok")).toMatch(/^0 /);
  expect(world.issue(1).labels).toEqual([]);
});

test.each([
  [["close", "1", "-m", "It is done and checked.", "--test", "", "--commit", "x"], /--commit must .* --test must/],
  [["comment", "1", "--refute", "x"], /--message is required. --refute must/],
  [["create", " ", "--not-before", "soon"], /The title must .* --not-before must/],
  [["wait", "999"], /has no issue #999/],
])("%j is answered in the words that were typed", async (args, words) => {
  const answer = await (await terminal()).kata(...args);
  expect([answer[0], answer]).toEqual(["2", expect.stringMatching(words)]);
});

test("a token that cannot write is told no", async () => {
  const { as, task } = await terminal({ settings: { trustSource: "allowlist", trustAllowlist: ["ada"] } });
  task();
  expect(await as("eve")("claim", "1")).toMatch(/^1 .* by eve .* write access/);
  expect(await as("eve")("notify", "1", "--attention", "stuck", "-m", "Help.")).toMatch(/^1 .* by eve .* write access/);
});

test("before the gate's first status, a maintainer is told how to name the team", async () => {
  const { as, task } = await terminal();
  task({ by: "team" });
  for (const args of [["inbox"], ["show", "1"], ["next"]]) expect(await as("ada")(...args)).toContain("KATA_APP");
  expect(await as("ada")("inbox", "--app", "kata-team")).toMatch(/^0 #1 {2}needs-label {2}A task [^\n]*$/);
});
