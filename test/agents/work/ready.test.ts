import { expect, test } from "vitest";
import { inbox } from "../../../src/agents/work/inbox.ts";
import { search } from "../../../src/agents/work/search.ts";
import { show } from "../../../src/agents/work/show.ts";
import { markerLine } from "../../../src/policy/records.ts";
import { addSubIssue } from "../../../src/sandbox/model/links.ts";
import { fillQueue } from "./large.ts";
import { office, proof } from "./rig.ts";

test("a stranger's issue is ready only with the text that a trusted human labelled", async () => {
  const { world, task, later, readyNumbers } = await office();
  const label = (number, more = {}) => world.label(number, { name: "bug", ...more });
  const edit = (number, by) => world.editBody(number, { by, body: `By ${by}.` });
  const stories = {
    labelled: [label],
    "edited, then labelled": [(n) => edit(n, "eve"), label],
    "edited by a trusted human": [label, (n) => edit(n, "grace")],
    "labelled again after an edit": [label, (n) => edit(n, "eve"), (n) => world.unlabel(n, { name: "bug" }), label],
    "no: unlabelled": [],
    "no: by an untrusted writer": [(n) => label(n, { by: "bob" })],
    "no: by the team": [(n) => label(n, { by: "team" })],
    "through an App, which GitHub does not show": [(n) => label(n, { via: "helper" })],
    "no: as spam": [(n) => label(n, { name: "Spam" })],
    "no: taken off": [label, (n) => world.unlabel(n, { name: "bug" })],
    "no: put back by the team": [label, (n) => world.unlabel(n, { name: "bug" }), (n) => label(n, { by: "team" })],
    "no: edited": [label, (n) => edit(n, "eve")],
    "no: edited by the team": [label, (n) => edit(n, "team")],
    "no: retitled": [label, (n) => world.retitle(n, { by: "eve", title: "no: retitled since" })],
    "no: an edit behind a trusted one": [label, (n) => edit(n, "eve"), (n) => edit(n, "ada")],
    "no: edited as it was labelled": [(n) => [edit(n, "eve"), label(n)]],
  };
  for (const [title, steps] of Object.entries(stories)) {
    const number = task({ by: "eve", title });
    for (const step of steps) {
      later();
      step(number);
    }
  }
  const titles = (await readyNumbers()).map((number) => world.issue(number).title);
  expect(titles).toEqual(Object.keys(stories).filter((title) => !title.startsWith("no:")));
});

test("other issues need a trail to a trusted human or an approved row", async () => {
  const { stage, world, task, later, readyNumbers } = await office({
    specs: { 7: "spec approved", 8: "plan implemented" },
  });
  await stage.step({ wiki: { rows: { 7: "design approved", 9: "spec approved" } } });
  world.commit({ files: { ".kata/routines/tidy.md": "Tidy up.\n" } });
  const marked = (mark, by = "team") => task({ by, body: markerLine("issue", { as: "lead", ...mark }) });
  const under = (parent, by = "team") => {
    const child = task({ by });
    addSubIssue(world, parent, { child });
    return child;
  };
  const [root, closed, orphan, tampered] = [task(), task(), task({ by: "team" }), task()];
  const child = under(root);
  const wanted = [root, child, under(child), marked({ spec: "7" }), marked({ routine: "tidy" })];
  for (const parent of [closed, orphan, tampered]) under(parent);
  under(root, "eve");
  task({ via: "helper" });
  for (const mark of [{ spec: "7", phase: "plan" }, { spec: "8" }, { spec: "9" }, { routine: "other" }]) marked(mark);
  for (const by of ["eve", "actions"]) marked({ spec: "7", phase: "design" }, by);
  const rewritten = under(root);
  later();
  world.close(closed);
  world.editBody(tampered, { by: "team", body: "Do something else." });
  world.editBody(rewritten, { by: "bob", body: "Do something else." });
  expect((await readyNumbers()).sort((a, b) => a - b)).toEqual(wanted.sort((a, b) => a - b));
});

test("the queue is ordered by priority and due date, without what is blocked, parked or leased", async () => {
  const { world, worker, later, readyNumbers } = await office();
  const ada = worker(undefined, "ada");
  const create = async (more) => (await ada.does({ verb: "create", title: "A task", ...more })).issue;
  const plain = await create({});
  const due = await create({ due: "2026-07-01" });
  const urgent = await create({ priority: 0 });
  const blocked = await create({ blockedBy: [urgent], priority: 1 });
  const scheduled = await create({ notBefore: "2026-06-02T11:00:00+02:00", priority: 3 });
  await create({ someday: true });
  expect(await readyNumbers()).toEqual([urgent, due, plain]);
  expect((await ada.at((context) => show(context, scheduled))).notReady).toEqual(["not before 2026-06-02T09:00:00Z"]);
  world.close(urgent);
  later(25 * 60);
  await ada.does({ verb: "claim", issue: due });
  expect(await readyNumbers()).toEqual([blocked, plain, scheduled]);
});

test("unreadable settings stop the queue", async () => {
  const { world, readyNumbers } = await office();
  world.commit({ files: { ".kata/settings.json": "{" } });
  await expect(readyNumbers()).rejects.toThrow("settings unreadable");
});

test("search finds what the index has yet to", async () => {
  const { worker, task, later } = await office();
  const old = task({ title: "Export widgets" });
  for (let left = 100; left > 0; left--) task();
  later();
  const fresh = task({ by: "eve", title: "Widgets: the EXPORT fails" });
  const found = await worker().at((context) => search(context, "export widgets"));
  expect(found).toMatchObject([
    { issue: fresh, untrusted: true },
    { issue: old, untrusted: false },
  ]);
});

test("next and inbox make no request per issue", async () => {
  const { world, sandbox, worker } = await office();
  fillQueue(world, 1000);
  const cost = () => {
    const log = sandbox.requests.splice(0).filter(({ kind }) => kind !== "git");
    const points = log.reduce((sum, request) => sum + (request.points ?? 0), 0);
    return { requests: log.length, points, changes: log.some(({ operation }) => operation === "Open") };
  };
  expect(await worker("coder").does({ verb: "claim" })).toMatchObject({ issue: 2 });
  expect(cost()).toEqual({ requests: 14, points: 32, changes: false });
  expect(await worker("coder").at((context) => inbox(context))).toHaveLength(100);
  expect(cost()).toEqual({ requests: 14, points: 46, changes: true });
  expect(await worker("ada").at((context) => inbox(context))).toHaveLength(100);
  expect(cost().requests).toBe(14);
});

test("no label of Kata's or of triage endorses a stranger's issue", async () => {
  const { world, worker, task, later, readyNumbers } = await office();
  const triage = [
    ...["needs-info", "Needs Repro", "status: needs_triage", "needsinfo", "awaiting-response", "S-waiting-on-author"],
    ...["blocked", "lifecycle/stale", "info-needed", "triage", "can't reproduce", "won't fix", "kata:phase"],
  ];
  const wanted = ["bug", "help wanted", "triage/accepted", "triaged", "priority:1", "agent:coder", "good first issue"];
  const issues = [...triage, ...wanted].map((title) => task({ by: "eve", title }));
  const flagged = task({ by: "eve" });
  later();
  for (const number of issues) world.label(number, { name: world.issue(number).title });
  const ada = worker(undefined, "ada");
  await ada.does({ verb: "notify", issue: flagged, attention: "stuck", message: "Is this wanted?" });
  expect((await readyNumbers()).map((number) => world.issue(number).title).sort()).toEqual(wanted.sort());
  await expect(ada.does({ verb: "claim", issue: flagged })).rejects.toThrow("attention do not count");
});

test("an issue waits while a trusted change would close it, and can be claimed to revise that", async () => {
  const { stage, world, worker, task, later, readyNumbers } = await office();
  const coder = worker("coder");
  const [issue, byHuman, byStranger, abandoned] = [task(), task(), task(), task()];
  const { lease } = await coder.does({ verb: "claim", issue });
  for (const [index, by] of ["team", "grace", "eve", "team"].entries()) {
    await stage.step({ open: { pr: 5 + index, by, body: `Closes #${index + 1}` } });
  }
  world.close(8);
  later(60);
  expect(await readyNumbers()).toEqual([byStranger, abandoned]);
  expect((await coder.at((context) => show(context, byHuman))).notReady).toEqual(["the open change #6 would close it"]);
  expect((await stage.kata(["claim", "2"], { by: "team" })).output).toContain("#6 is open and would close it");
  world.merge(5);
  expect(await coder.does({ verb: "close", issue, lease, ...proof, prs: [5] })).toMatchObject({ changed: false });
  expect(world.commentsOn(issue)).toEqual([]);
});

test("the team's issues that lead nowhere wait in trusted humans' inbox", async () => {
  const { world, worker, task, later } = await office();
  const [coder, ada, parent] = [worker("coder"), worker(undefined, "ada"), task()];
  const waiting = async (who) =>
    (await who.at((context) => inbox(context))).map(({ kind, number }) => `${kind} ${number}`);
  for (const more of [{ parent }, {}, { someday: true }]) await coder.does({ verb: "create", title: "Part", ...more });
  task({ by: "eve" });
  expect([await waiting(ada), await waiting(coder)]).toEqual([["needs-label 3"], []]);
  later();
  world.close(parent);
  world.label(3, { name: "bug" });
  expect(await waiting(ada)).toEqual(["needs-label 2"]);
});
