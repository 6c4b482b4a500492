// What must not merge, and what must not stall, whatever happens around a turn.
import { expect, test } from "vitest";
import { edit, proposal, report, scripted, withTeam } from "./rig.ts";

const idle = { birch: scripted("true") };
const kinds = ({ turns }) => turns.map(({ agent, kind, issue }) => `${agent} ${kind} #${issue}`);
const planned = { specs: { 7: "plan approved" } };
const queued = { ...planned, settings: { reviewPanel: "light", workQueue: true }, issue: false };
const release = (issue = 1) => ({ verb: "release", issue, message: "Half done." });
const question = { outbox: [{ verb: "notify", issue: 1, attention: "needs-human", message: "Which locale?" }] };
const close = (issue) => ({
  outbox: [{ verb: "close", issue, message: "Nothing needed doing here.", evidence: ["read"] }],
});
const failing = { check: { pr: 2, name: "ci", state: "failure" } };
const refuse = (stage, when) =>
  stage.sandbox.intercept((request) => (when(request) ? { kind: "reply", status: 403 } : undefined));

test("code for an implementation's issue waits for a panel on each head, whatever its title", async () => {
  const { stage, turn } = await withTeam(idle, queued);
  await stage.step("run");
  await turn(proposal(undefined, "docs(7): export"));
  await stage.step("run", { expect: { pr: 2, only: ["panel"], merged: false } });
  await turn(report(), report());
  await stage.step(failing);
  await turn(proposal([edit("b.js")]));
  await stage.step("run", { expect: { pr: 2, heads: 2, only: ["panel"], merged: false } });
});

test("so does code for a part of that issue", async () => {
  const { stage, turn } = await withTeam(idle, queued);
  await stage.step("run");
  await turn({ outbox: [{ verb: "create", title: "Half", parent: 1 }, release()] });
  await turn(proposal());
  await stage.step("run", { expect: { pr: 3, only: ["panel"], merged: false } });
});

test.each(["hold", "wontfix"])(
  "%s on the issue during a turn leaves a draft if its change cannot be held",
  async (name) => {
    const { stage, world, pick, deliver } = await withTeam(idle);
    const { turns } = await pick();
    world.label(1, { by: "ada", name });
    const stop = refuse(stage, ({ path }) => path.endsWith("/issues/2/labels"));
    await expect(deliver(turns, proposal())).rejects.toThrow("Run this job again");
    expect(world.change(2).draft).toBe(true);
    stop();
    await stage.step("run", { expect: { pr: 2, only: ["hold"], merged: false } });
  },
);

test.each([
  ["start", [], [proposal()]],
  ["checks", [failing], [proposal([edit("b.js")])]],
  ["review", [], [report(), report()]],
])("a hold during a %s turn keeps the work until a human lets it go", async (kind, steps, artifacts) => {
  const { stage, world, pick, turn, deliver, said } = await withTeam(idle, planned);
  if (kind !== "start") await turn(proposal(undefined, kind === "review" ? "feat(7): export" : undefined));
  await stage.step(...steps);
  const { turns } = await pick();
  expect(turns[0].kind).toBe(kind);
  world.label(1, { by: "ada", name: "hold" });
  await deliver(turns, ...artifacts);
  await stage.step("run", { expect: { pr: 2, only: ["hold"], merged: false } });
  expect(said(2)).toContain("remove the label `hold` here");
  world.unlabel(2, { by: "ada", name: "hold" });
  await stage.step("run", { expect: { pr: 2, merged: true } });
});

test("an issue that someone else's change would close waits, even if it is spoken for", async () => {
  const { stage, turn, pick } = await withTeam(idle);
  await turn({ outbox: [release()] });
  await stage.step({ open: { pr: 2, by: "ada", body: "Closes #1", draft: true } });
  expect(await pick()).toMatchObject({ turns: [], notes: ["#1 waits: the open change #2 would close it."] });
  await stage.step({ close: { pr: 2 } });
  expect(kinds(await pick())).toEqual(["birch start #1"]);
});

const gone = (path) => edit(path, "", "000000");
test.each([
  ["a folder", [edit("lib")], "needs-human"],
  ["a symlink's folder", [gone("vendor/a"), edit("vendor")], "needs-human"],
  ["a file, by a folder", [edit("lib/a/b")], "needs-human"],
  ["a folder that it empties", [gone("lib/a"), edit("lib")], "pushed"],
  ["a file that it deletes", [gone("lib/a"), edit("lib/a/b")], "pushed"],
])("a patch that replaces %s", async (_, patch, outcome) => {
  const files = { "lib/a": "a", "vendor/a": "a", "vendor/l": { link: "a" } };
  const { turn, world } = await withTeam(idle, { files });
  expect(await turn(proposal(patch))).toContain(outcome);
  expect(world.changes()).toHaveLength(outcome === "pushed" ? 1 : 0);
});

test("a reply gets a turn although the head is approved, unless the reply is that approval", async () => {
  const { stage, turn, pick, deliver } = await withTeam(idle);
  await turn(proposal(undefined, "feat: sort"));
  await stage.step({ comment: { body: "agent:birch is it sorted?" } });
  await turn(question);
  await stage.step({ review: { pr: 2 } });
  expect(kinds(await pick())).toEqual([]);
  await stage.step({ commit: { files: { "export.js": "other\n" } } });
  await deliver((await pick()).turns);
  await stage.step({ comment: { body: "Try again." } });
  expect(kinds(await pick())).toEqual(["birch conflict #1"]);
});

test("a release that leaves a change stopped goes to a human, once", async () => {
  const { stage, turn, pick, said, labels } = await withTeam(idle);
  await turn(proposal());
  await stage.step(failing);
  await turn(question);
  await stage.step({ comment: { body: "German." } });
  await turn({ outbox: [release()] });
  expect([kinds(await pick()), kinds(await pick()), labels()]).toEqual([[], [], ["needs-human"]]);
  expect(said().match(/#2 is stopped.*\n\n- checks failed/g)).toHaveLength(1);
});

test("a draft that publish left gets its panel, goes to a human, and stays a draft", async () => {
  const { stage, world, turn, pick, said } = await withTeam(idle, queued);
  await stage.step("run");
  const stop = stage.sandbox.intercept(({ method, path }) =>
    method === "POST" && path.endsWith("/issues/2/comments") ? { kind: "reply", status: 502 } : undefined,
  );
  await expect(turn(proposal())).rejects.toThrow("Run this job again");
  stop();
  await stage.step({ wait: "4h" });
  await pick();
  await stage.step({ comment: { body: "Try again." } });
  await turn({ outbox: [release()] });
  expect(await turn(report(), report())).toContain("is clean");
  await pick();
  expect([said(), world.change(2).draft]).toEqual([expect.stringContaining("- it is a draft."), true]);
});

test.each([
  ["feat(7): export", "plan 7 is not on the default branch"],
  ["retention: tidy", "a retention may only delete"],
])("a change titled %s that a gate stops goes to a human", async (title, reason) => {
  const { turn, pick, deliver, said, labels } = await withTeam(idle, { specs: { 7: "design approved" } });
  await turn(proposal(undefined, title));
  const { turns } = await pick();
  if (turns.length > 0) await deliver(turns, report(), report());
  expect([kinds(await pick()), labels()]).toEqual([[], ["needs-human"]]);
  expect(said()).toContain(reason);
});

test("a change that waits only for an approval parks nothing", async () => {
  const { turn, pick, labels } = await withTeam(idle);
  await turn(proposal(undefined, "feat: sort"));
  expect([kinds(await pick()), labels()]).toEqual([[], []]);
});

test.each([
  ["start", question, { comment: { body: "German." } }],
  ["called", proposal(), failing],
])("after a stranger's edit the team asks for the label again, then takes a %s turn", async (kind, artifact, step) => {
  const { stage, world, turn, pick, said, labels } = await withTeam(idle, { issue: false });
  world.openIssue({ by: "eve", title: "Sort", body: "By name." });
  await stage.step({ wait: "1h" });
  world.label(1, { by: "ada", name: "bug" });
  await turn(artifact);
  world.editBody(1, { by: "eve", body: "By date." });
  await stage.step(step);
  expect([kinds(await pick()), kinds(await pick()), labels()]).toEqual([[], [], ["bug", "needs-human"]]);
  expect(said().match(/labelled its present text.*apply it again/g)).toHaveLength(1);
  world.label(1, { by: "ada", name: "enhancement" });
  expect(kinds(await pick())).toEqual([`birch ${kind} #1`]);
});

test("an agent's key names one issue under each issue that it works on", async () => {
  const { world, turn } = await withTeam(idle);
  const keyed = { verb: "create", title: "Tests", key: "tests" };
  await turn({ outbox: [keyed, release()] });
  await turn({ outbox: [keyed, ...close(1).outbox] });
  expect(world.openIssue({ by: "ada", title: "Other" }).number).toBe(3);
  await turn({ outbox: [keyed, release(3)] });
  expect(world.issues.size).toBe(4);
});

test("the turn log forgets a closed issue's old turns, and not an open one's", async () => {
  const { stage, world, turn, pick } = await withTeam(idle);
  await turn(question);
  await turn(close(world.openIssue({ by: "ada", title: "Old" }).number));
  await stage.step({ wait: "31d" });
  await turn(close(world.openIssue({ by: "ada", title: "New" }).number));
  expect(JSON.parse(world.readWiki("team/turns.json")).turns.map(({ issue }) => issue)).toEqual([1, 3]);
  await stage.step({ comment: { body: "German." } });
  expect(kinds(await pick())).toEqual(["birch start #1"]);
});

test("a fault late in pick does not lose the turns that it has leased", async () => {
  const { stage, world, pick } = await withTeam({ ...idle, ash: idle.birch });
  world.openIssue({ by: "ada", title: "Other" });
  refuse(stage, ({ path }) => path.endsWith("/issues/2"));
  expect(await pick()).toMatchObject({ turns: [{ issue: 1 }], faults: [expect.any(String)] });
});

test.each([
  ["No agent is called", ({ world }) => world.label(1, { by: "ada", name: "agent:brich" })],
  ["never published", ({ pick, stage }) => pick().then(() => stage.step({ wait: "4h" }))],
])("two shifts at once say %j once", async (words, prepare) => {
  const rig = await withTeam(idle, { latency: 30 });
  await prepare(rig);
  await Promise.all([rig.pick(), rig.pick()]);
  expect(rig.said().split(words)).toHaveLength(2);
});
