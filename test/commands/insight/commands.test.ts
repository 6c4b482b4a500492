import { afterEach, expect, test } from "vitest";
import { openStage, type Player } from "../../../src/sandbox/scenario/index.ts";

let stage: Player;
afterEach(() => stage.close());

async function kata(args, options?) {
  const { stdout, exitCode, log } = await stage.kata([...args, "--json"], options);
  return { ...JSON.parse(stdout), exitCode, log };
}

function limit(retryAfter) {
  return { kind: "reply", status: 403, headers: { "retry-after": retryAfter }, body: { message: "rate limit" } };
}

const isPushLog = ({ path }) => path.endsWith("/activity");
const isWiki = ({ path }) => path.includes(".wiki");

test("status shows the gate's standing reports, judges only what moved, and knows whom each waits on", async () => {
  stage = await openStage({ settings: { selfApproval: false }, users: { mia: { access: "write", rank: 3 } } });
  await stage.step(
    { open: { spec: 10 } },
    { open: { pr: 2, spec: 20, by: "grace" } },
    { open: { pr: 3, checks: "failing" } },
    { open: { pr: 4, base: "release" } },
    "run",
  );
  const remembered = await kata(["status"], { by: "grace" });
  expect(remembered.log.filter(isPushLog)).toEqual([]);
  expect(remembered.waitingOnYou).toEqual([1]);
  expect(remembered.changes.map(({ verdict, waitingOn }) => [verdict, waitingOn])).toEqual([
    ["blocked", ["ada", "grace", "mia"]],
    ["blocked", ["ada", "mia"]],
    ["blocked", []],
    ["ignored", []],
  ]);

  await stage.step("review", { push: { pr: 2, by: "grace" } });
  const moved = await kata(["status"], { by: "grace" });
  expect(moved.log.filter(isPushLog)).toHaveLength(2);
  expect(moved.changes.map(({ verdict }) => verdict)).toEqual(["ready", "blocked", "blocked", "ignored"]);
  expect(moved.changes[1].waitingOn).toEqual(["ada", "mia"]);
  expect(moved.specs.map(({ id, state, changes }) => [id, state, changes])).toEqual([
    ["10", "spec draft", [1]],
    ["20", "spec draft", [2]],
  ]);
});

test("no command writes, and explain agrees with the gate", async () => {
  stage = await openStage();
  await stage.step({ open: { spec: 10 } }, "merge", { open: { pr: 2, design: 10 } }, { review: { pr: 2 } });
  await stage.step({ push: { pr: 2 } }, "run");
  const explained = await kata(["explain", "2"]);
  const { verdict, gates } = stage.verdicts.get(2);
  expect(explained).toMatchObject({ verdict, gates, signals: [{ by: "ada", counts: false }] });
  for (const args of [["explain", "2", "--approve-as", "ada"], ["status"], ["replay"], ["audit"]]) {
    const { log, exitCode } = await kata(args);
    expect([exitCode, log.filter(({ writes }) => writes)]).toEqual([0, []]);
  }
});

test("the board costs no wiki request without news, or without specs", async () => {
  stage = await openStage();
  await stage.step({ open: { checks: "failing" } }, "run");
  expect(stage.latest.log.filter(isWiki)).toEqual([]);
  await stage.step({ commit: { files: { "specs/10-a/spec.md": "A" } } }, { open: { pr: 2, checks: "failing" } }, "run");
  await stage.step({ expect: { wikiHas: { "Kata-Board.md": "| 10 a | no row |" } } }, { run: { event: "push" } });
  expect(stage.latest.log.filter(isWiki)).toEqual([]);
  // The schedule looks for rows that were cancelled by hand.
  await stage.step({ run: { event: "schedule" } });
  expect(stage.latest.log.filter(({ writes }) => writes)).toEqual([]);
});

test("replay sits out a short rate limit, and at a long one leaves out what it could not finish", async () => {
  stage = await openStage();
  await stage.step({ open: { count: 2 } }, "merge", { merge: { pr: 2 } });
  const pauses = ["0"];
  stage.sandbox.intercept((request) =>
    isPushLog(request) && request.query.ref.endsWith("-1") && pauses.length > 0 ? limit(pauses.pop()) : undefined,
  );
  expect(await kata(["replay", "--app", "kata-team"])).toMatchObject({ exitCode: 0, totals: { nothing: 2 } });
  pauses.push("3000");
  const stopped = await kata(["replay", "--app", "kata-team"]);
  expect(stopped).toMatchObject({ exitCode: 1, totals: { unknown: 0, approval: 0 }, gaps: { "push-log": 0 } });
  expect(stopped.changes.map(({ number }) => number)).not.toContain(1);
  expect(stopped.unread + stopped.changes.length).toBe(2);
  expect(stopped.warnings[0]).toContain("--wait");
});

test("an untrusted change waits on the trusted humans, and mentions none of them", async () => {
  stage = await openStage();
  await stage.step({ open: { by: "dependabot[bot]" } });
  for (const args of [["explain", "1"], ["status"]]) {
    expect((await kata(args)).warnings).toEqual([expect.stringMatching(/^(?!.*--app).*trustApps/)]);
  }
  expect((await kata(["status"])).waitingOnYou).toEqual([1]);
  await stage.step("run", { wait: "4d" }, { run: { event: "schedule" } });
  expect((await kata(["status"])).waitingOnYou).toEqual([1]);
  expect(stage.world.commentsOn(1).filter(({ body }) => /@(ada|grace)/.test(body))).toEqual([]);
});

test("check takes for a record only what is named as one or has rows", async () => {
  stage = await openStage();
  const files = {
    "README.md": "# Widgets\n\n```\nnpm test\n```\n",
    "ci.yml": "on: push\n",
    "status.md": "# Status\n",
    "copy.md": "```\n7\tspec\tdraft\n```\n",
  };
  const codes = [];
  for (const name of Object.keys(files)) codes.push((await kata(["check", name], { files })).exitCode);
  expect(codes).toEqual([2, 2, 0, 0]);
});

test("a mistyped repository is named as the fault, by every kind of command", async () => {
  stage = await openStage();
  for (const args of [["status"], ["doctor"], ["approve", "1"], ["init", "--apply"]]) {
    const { error } = await kata([...args, "--repo", "acme/widgts"]);
    expect(error).toContain("no repository acme/widgts that your token can see. Check the name in --repo");
  }
});

test("audit lists a merge that lacked its approval in every scope, until it is settled", async () => {
  stage = await openStage();
  await stage.step({ open: { spec: 20 } }, { merge: { by: "team" } });
  const listed = {
    exitCode: 1,
    discrepancies: 1,
    merges: [{ change: 1, by: "kata-team[bot]", finding: "unapproved" }],
  };
  expect(await kata(["audit"])).toMatchObject(listed);
  await stage.step("run");
  for (const scope of [[], ["--pr", "1"], ["--spec", "20"]])
    expect(await kata(["audit", ...scope])).toMatchObject(listed);
  await stage.step(
    { kata: ["audit"] },
    { expect: { exit: 1, output: ["#1", "kata approve --spec 20 --phase spec"] } },
    { kata: ["approve", "--spec", 20, "--phase", "spec"] },
  );
  expect(await kata(["audit"])).toMatchObject({ exitCode: 0, merges: [{ change: 1, finding: "settled" }] });

  await stage.step(
    { open: { pr: 2, files: { "specs/20-topic/spec.md": "Other.\n" } } },
    { merge: { pr: 2, by: "team" } },
    "run",
  );
  expect(await kata(["audit"])).toMatchObject({
    exitCode: 1,
    merges: [{ finding: "settled" }, { finding: "unapproved" }],
  });
  expect(await kata(["audit", "--pr", "1"])).toMatchObject({ exitCode: 0 });
});

test("stricter settings make no discrepancy of a merge that was sound", async () => {
  stage = await openStage();
  await stage.step("open", "run", { expect: { merged: true } }, "run");
  await stage.step(
    { open: { pr: 2, by: "grace", files: { ".kata/settings.json": '{"humanApproval": "all"}' } } },
    { merge: { pr: 2 } },
    "run",
  );
  expect(await kata(["audit"])).toMatchObject({ exitCode: 0, discrepancies: 0 });
});

test.each([
  ["Kata-Board.md", "# Our kata board\n", false],
  ["team/kata board.markdown", "# Our kata board\n", false],
  [
    "Kata-Board.md",
    "Where each spec and open change stood at the gate's latest report; `kata status` shows the present. Kata Gates rewrites this page, and nothing on it counts as an approval.\r\n",
    true,
  ],
])("the board and a page %s that reads %j: written is %s", async (path, text, written) => {
  stage = await openStage({ wiki: { [path]: text } });
  await stage.step({ open: { spec: 20 } });
  const { exitCode, output } = await stage.run();
  expect([exitCode, output.includes("Kata did not write the page")]).toEqual([0, !written]);
  await stage.step({ expect: { rows: { 20: "spec draft" }, wikiHas: { [path]: written ? "mermaid" : text } } });
});

test("each implementation that merged unapproved can be settled", async () => {
  stage = await openStage({ specs: { 20: "plan approved" }, settings: { humanApproval: "all" } });
  for (const pr of [1, 2]) {
    await stage.step(
      { open: { pr, title: "fix(20): export" } },
      { merge: { pr, by: "team" } },
      "run",
      { kata: ["audit", "--spec", 20] },
      { expect: { exit: 1, output: "--phase implemented" } },
      { kata: ["approve", "--spec", 20, "--phase", "implemented"] },
      { kata: ["audit", "--spec", 20] },
      { expect: { exit: 0 } },
    );
  }
});
