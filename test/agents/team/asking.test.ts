// What would otherwise wait for ever, or go to the wrong agent, without a word.
import { expect, test } from "vitest";
import { edit, proposal, report, scripted, withTeam } from "./rig.ts";

const idle = { birch: scripted("true") };
const kinds = ({ turns }) => turns.map(({ agent, kind, issue }) => `${agent} ${kind} #${issue}`);
const planned = { specs: { 7: "plan approved" } };
const implementation = proposal([edit("a.js")], "feat(7): export");

test.each(["birch", "staff-engineer"])("%s alone reviews its own plan, and does not approve it", async (name) => {
  const { stage, turn, pick, deliver } = await withTeam({ [name]: idle.birch }, { specs: { 7: "design approved" } });
  await turn(proposal([edit("specs/7-topic/plan.md")], "plan(7): steps"));
  const panel = await pick();
  expect(kinds(panel)).toEqual(Array(2).fill(`${name} review #1`));
  expect(await deliver(panel.turns, report(), report())).toContain("is clean");
  await stage.step("run", { expect: { pr: 2, only: ["approval"], merged: false } });
});

test("a panel that no day could hold goes to a human, and sits once one can", async () => {
  const files = { ".kata/team.yml": "turnsPerDay: 1" };
  const { stage, world, turn, pick, said, labels } = await withTeam(idle, { ...planned, files });
  await turn(implementation);
  expect([kinds(await pick()), labels()]).toEqual([[], ["needs-human"]]);
  expect(said()).toContain("has 2 reviewers, and a day has only 1 turn.");
  world.commit({ files: { ".kata/team.yml": "turnsPerDay: 5" } });
  await stage.step({ comment: { body: "Raised." } });
  expect(kinds(await pick())).toEqual(Array(2).fill("birch review #1"));
});

test("authors do not take the turns that a panel is waiting for", async () => {
  const files = { ".kata/team.yml": "turnsPerDay: 2" };
  const { stage, world, turn, pick } = await withTeam(idle, { ...planned, files });
  await turn(implementation);
  world.openIssue({ by: "ada", title: "Other work" });
  expect(kinds(await pick())).toEqual([]);
  await stage.step({ wait: "1d" });
  expect(kinds(await pick())).toEqual(Array(2).fill("birch review #1"));
});

test("an implementation waits for its panel, and calls on people only after a day", async () => {
  const { stage, turn, said } = await withTeam(idle, planned);
  await turn(implementation);
  await stage.step("run", { expect: { pr: 2, verdict: "waiting", only: ["panel"], merged: false } });
  expect((await stage.kata(["explain", "2"])).output).toContain("its review panel sits in the next shift");
  expect(said(2)).not.toMatch(/@ada|findings and/);
  await stage.step({ wait: "1d" }, "run", { expect: { pr: 2, verdict: "blocked", only: ["panel"], merged: false } });
  expect(said(2)).toMatch(/has not sat in a day.*@ada/s);
});

test("a panel whose every seat failed is too narrow, not due", async () => {
  const { stage, turn, said } = await withTeam(idle, planned);
  await turn(implementation);
  await turn({ problem: "Died" }, { problem: "Died" });
  await stage.step("run", { expect: { pr: 2, verdict: "blocked", only: ["panel"] } });
  expect(said(2)).toContain("Reviewers: none.");
  expect(said(2)).toContain("a full panel is recorded");
});

test.each([
  ["label", (world) => world.label(1, { by: "ada", name: "agent:scuot" })],
  ["comment", (world) => world.comment(1, { by: "ada", body: "agent:scuot please" })],
])("a %s for an agent that does not exist gives the issue to nobody else", async (_, address) => {
  const { stage, world, pick, said, labels } = await withTeam({ ...idle, scout: idle.birch });
  address(world);
  expect([kinds(await pick()), kinds(await pick())]).toEqual([[], []]);
  expect(labels()).toContain("needs-human");
  expect(said().match(/No agent is called `scuot`. The team's agents: birch, scout\./g)).toHaveLength(1);
  await stage.step({ comment: { body: "agent:scout, I meant" } });
  expect(kinds(await pick())).toEqual(["scout start #1"]);
});

test("prose about agents, and a stranger's slip, park nothing", async () => {
  const { world, pick } = await withTeam(idle);
  world.comment(1, { by: "ada", body: "Agent: Mozilla, says the log. User-agent:curl too." });
  world.comment(1, { by: "eve", body: "agent:scuot" });
  expect(kinds(await pick())).toEqual(["birch start #1"]);
});

test("a routine for nobody says so on its issue", async () => {
  const files = { ".kata/routines/a.md": "---\nfor: scuot\nat: 2026-06-01\n---\nGo." };
  const { pick, said, labels } = await withTeam(idle, { files, issue: false });
  expect([kinds(await pick()), labels()]).toEqual([[], ["needs-human"]]);
  expect(said()).toMatch(/for scuot: neither an agent nor a trusted human.*birch.*routines\/a\.md/);
});
