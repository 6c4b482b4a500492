import type { ChildProcess } from "node:child_process";
import { describe, test } from "vitest";
import { openStage } from "../../../src/sandbox/scenario/index.ts";
import { kindOf } from "../../faults/requests.ts";
import { contractViolations } from "../../sandbox/contract.ts";
import { kataAtTerminal } from "../terminal.ts";

const rules = { requiredChecks: ["kata/gate"] };

async function open({ expect, onTestFinished }, given = {}) {
  const stage = await openStage({ live: true, rules, ...given }, { keepBodies: true });
  const { world, sandbox } = stage;
  onTestFinished(() => stage.close());
  let child: ChildProcess;
  async function verify(args = ["--yes"], options = {}) {
    const run = await stage.kata(["verify", ...args], { ...options, onSpawn: (it) => (child = it) });
    expect(run.log.flatMap(contractViolations)).toEqual([]);
    expect(sandbox.errors).toEqual([]);
    const names = ["acme", "widgets", "127.0.0.1", "ada", "bob", "grace", "kata-team", "main", ...world.tokens.keys()];
    expect(names.filter((name) => new RegExp(`\\b${name}\\b`, "i").test(run.output))).toEqual([]);
    return { ...run, writes: run.log.filter(({ writes }) => writes).map(kindOf) };
  }
  /** Acts on the first request of a kind, or on each. */
  function on(kind, act, { always = false } = {}) {
    const stop = sandbox.intercept((request) => {
      if (kindOf(request) !== kind || request.login !== "ada") return undefined;
      if (!always) stop();
      return act(child);
    });
    return stop;
  }
  const branches = () => [...world.repository.branches.keys()].filter((name) => name.startsWith("kata-verify"));
  function leavesNothing() {
    expect(world.changes().filter(({ closedAt, merge }) => closedAt === undefined || merge)).toEqual([]);
    expect(branches()).toEqual([]);
    expect([...world.statuses.values()].flat().filter(({ state }) => state === "success")).toEqual([]);
  }
  return { stage, world, verify, on, branches, leavesNothing };
}

const stepsOf = ({ stdout }) =>
  Array.from(stdout.matchAll(/^(ok|failed) +(\w+) +\d+\.\d s /gm), ([, a, b]) => `${b} ${a}`);
const reply = (status, message) => ({ kind: "reply", status, body: { message } });

describe.concurrent("kata verify", () => {
  test("sees the block, the approval and its lapse, and leaves nothing", async (context) => {
    const { expect } = context;
    const { stage, world, verify, leavesNothing } = await open(context, { specs: { 10: "spec approved" } });
    const [status, tip] = [world.readWiki("STATUS.md"), world.tip()];
    const run = await verify();
    const ids = ["read", "install", "open", "link", "block", "approve", "push", "lapse", "clean", "queries", "judge"];
    expect(stepsOf(run), run.output).toEqual(ids.map((id) => `${id} ok`));
    expect(run.stdout).toContain("a link of 1,500 characters? Yes.");
    expect(run.stdout).toMatch(/partial clones\? (Yes|No)\./);
    expect(run.output).toContain("Waiting for the gate to block it...");
    expect(run.stdout).not.toContain("Waiting for");
    expect(run.writes).not.toContain("git-push");
    await stage.step({ expect: { exit: 0, output: "kata verify: passed" } });
    leavesNothing();
    expect([world.readWiki("STATUS.md"), world.tip()]).toEqual([status, tip]);
  });

  test("tells someone who cannot push so, before any write", async (context) => {
    const { verify } = await open(context);
    const { exitCode, stdout, writes } = await verify(["--yes"], { by: "eve" });
    context.expect([exitCode, writes]).toEqual([1, []]);
    context.expect(stdout).toContain("you have no write access");
  });

  test.for([
    ["ada", { settings: { selfApproval: false }, token: "actions" }, "may not approve their own change"],
    ["bob", {}, "not from a trusted human"],
  ])("sees the gate refuse the approval of %s", async ([by, given, reason], context) => {
    const { world, verify, leavesNothing } = await open(context, given);
    const run = await verify(["--yes", "--json"], { by });
    const { result, steps } = JSON.parse(run.stdout);
    context.expect(result, run.output).toBe("passed");
    context.expect(steps.find(({ id }) => id === "approve").detail).toContain(reason);
    context
      .expect(
        world
          .commentsOn(1)
          .map(({ body }) => body)
          .join(),
      )
      .toContain(reason);
    leavesNothing();
  });

  test.for([
    ["the workflows are missing", { installed: false }, () => {}, /workflows are missing/],
    ["the killswitch is on", {}, (it) => (it.variables.KATA_KILLSWITCH = "on"), /killswitch is on/],
    ["the status is not required", { rules: {} }, () => {}, /kata\/gate is not required/],
    [
      "the settings are broken",
      {},
      (_, world) => world.commit({ files: { ".kata/settings.json": "{" } }),
      /settings cannot be used/,
    ],
    [
      "a workflow is turned off",
      {},
      (it) => (it.disabled[".github/workflows/kata-signal.yml"] = "disabled_manually"),
      /gh workflow enable kata-signal.yml/,
    ],
  ])("fails before any write when %s", async ([, given, prepare, cause], context) => {
    const { world, verify } = await open(context, given);
    prepare(world.administration, world);
    const run = await verify();
    context.expect([run.exitCode, run.writes, stepsOf(run)]).toEqual([1, [], ["read ok", "install failed"]]);
    context.expect(run.stdout).toMatch(cause);
    context
      .expect(run.stdout.match(/are missing|switch is on|not required|cannot be used|turned off/g))
      .toHaveLength(1);
  });

  test("names a killswitch that went on while it waited", async (context) => {
    const { world, verify, on, leavesNothing } = await open(context);
    on("pulls.create", () => void Object.assign(world.administration.variables, { KATA_KILLSWITCH: "on" }));
    const run = await verify(["--yes", "--timeout", "30"]);
    context.expect(run.stdout).toMatch(/^failed block .* The killswitch is on/m);
    leavesNothing();
  });

  test("passes although GitHub refuses the longest link, and says so", async (context) => {
    const { verify, on } = await open(context);
    on("repos.createCommitStatus", () => reply(422, "Validation Failed"));
    const run = await verify();
    context.expect(run.stdout).toMatch(/verify: passed.*1,500 characters\? No: it is refused/s);
  });

  test("fails when the gate cannot post its status", async (context) => {
    const { verify, leavesNothing } = await open(context, { permissions: { statuses: "read" } });
    const run = await verify(["--yes", "--timeout", "30"]);
    context.expect(run.stdout).toMatch(/^failed block .* in 30 seconds. It posted no kata\/gate status/m);
    leavesNothing();
  });

  test("writes nothing without consent, or with an App's token", async (context) => {
    const { expect } = context;
    const { stage, world, verify } = await open(context);
    const [unasked, app] = [await verify([]), await verify(["--yes"], { by: "team" })];
    expect([unasked.exitCode, app.exitCode]).toEqual([1, 1]);
    expect(unasked.stdout).toContain("add --yes");
    expect(app.stdout).toContain("Use your own token");
    const asked = await kataAtTerminal(stage, ["verify"]);
    expect(asked.output).toMatch(/Try the gate on acme\/widgets\?.*declined/s);
    expect(stage.sandbox.requests.filter(({ writes }) => writes)).toEqual([]);
    await kataAtTerminal(stage, ["verify", "--timeout", "1"], { keys: "y\r" });
    expect(world.changes()).toHaveLength(1);
    expect((await verify(["--timeout", "soon"])).exitCode).toBe(2);
  });

  test.for([
    ["SIGINT", "git.createRef"],
    ["SIGTERM", "pulls.create"],
    ["SIGHUP", "Glance"],
  ])("cleans up after %s at %s, and sits out a second", async ([signal, kind], context) => {
    const { verify, on, leavesNothing } = await open(context);
    for (const each of [kind, "git.deleteRef"]) on(each, (child) => void child.kill(signal));
    const run = await verify();
    context.expect(run.stdout).toContain(`Interrupted by ${signal}`);
    context.expect([run.exitCode, stepsOf(run).at(-1)]).toEqual([1, "clean ok"]);
    leavesNothing();
  });

  test.for(["git.createRef", "pulls.create"])("cleans up when the reply to %s is lost", async (kind, context) => {
    const { verify, on, leavesNothing } = await open(context);
    on(kind, () => ({ kind: "cut-connection", after: true }));
    on("pulls.update", () => reply(500, "Server Error"), { always: true });
    const run = await verify();
    context.expect(stepsOf(run)).toEqual(context.expect.arrayContaining(["open failed", "clean ok"]));
    leavesNothing();
  });

  test("a change that kill -9 left approved cannot merge, and the next run removes it", async (context) => {
    const { expect } = context;
    const { stage, world, verify, on, branches, leavesNothing } = await open(context);
    on("issues.createComment", (child) => void child.kill("SIGKILL"));
    expect((await verify()).exitCode).toBe(null);
    await stage.step(
      { review: { by: "grace" } },
      { expect: { merged: false, green: false, only: ["checks", "hold"] } },
    );
    expect(world.change(1).draft).toBe(true);
    world.setDraft(1, { by: "ada", draft: false });
    await stage.step({ comment: { body: "/approve {head}" } }, { expect: { merged: false, only: ["checks", "hold"] } });

    world.commit({ branch: "kata-verify-notes", files: { "notes.md": "Mine.\n" } });
    on("Glance", () => reply(404, "Not Found"));
    expect((await verify()).stdout).toContain("Removed 1 that an earlier run had left");
    expect(branches()).toEqual(["kata-verify-notes"]);
    world.deleteBranch("kata-verify-notes");
    leavesNothing();
  });

  test("says what is left when it cannot clean up, and takes every name out of GitHub's words", async (context) => {
    const { world, verify, on, branches } = await open(context);
    const token = world.token("ada");
    const words = `The \`umbrella\` organization of Acme/Widgets stops ADA and secret-app[bot] (x@corp.example, 10.1.2.3) with ${token}, see https://git.corp.example/orgs/umbrella`;
    on("pulls.create", () => reply(403, words));
    on("git.deleteRef", () => reply(403, words), { always: true });
    const run = await verify(["--yes"], { env: { GH_TOKEN: token } });
    context.expect(run.stdout).toContain(`The branch ${branches()[0]} may be left`);
    context.expect(run.stdout).toContain("organization of <name>/<name> stops <name> and <login>");
    context.expect(run.output).not.toMatch(/umbrella|secret-app|corp|10\.1/);
  });
});

describe.concurrent("kata verify --read-only", () => {
  const generated = import("../../../src/github/generated.ts");

  test.for([
    ["an empty repository", { installed: false }, [], "had no pull request or no issue to read"],
    ["a busy one", {}, ["open", { comment: { body: "Thanks." } }, { kata: ["create", "A task"] }], "the verdict on #1"],
  ])("sends every query to %s, and writes nothing", async ([, given, steps, words], context) => {
    const { stage, verify } = await open(context, { live: false, ...given });
    await stage.step(...steps);
    const run = await verify(["--read-only"]);
    const names = Object.values(await generated).flatMap((text) => /^query (\w+)/.exec(text)?.[1] ?? []);
    context.expect(names.filter((name) => !run.log.some(({ operation }) => operation === name))).toEqual([]);
    context.expect([run.exitCode, run.writes], run.output).toEqual([0, []]);
    context.expect(run.stdout).toContain(words);
  });

  test("names each query that GitHub refuses", async (context) => {
    const { verify, on } = await open(context, { live: false });
    const errors = [{ type: "UNPROCESSABLE", message: "Field 'merged' doesn't exist on type 'PullRequest'" }];
    for (const kind of ["Track", "Threads"]) on(kind, () => ({ kind: "reply", status: 200, body: { errors } }));
    const run = await verify(["--read-only"]);
    context.expect(run.exitCode).toBe(1);
    context
      .expect(run.stdout)
      .toMatch(/2 of \d+ failed.\s+GraphQL Threads failed: Field 'merged'.*\s+GraphQL Track failed/);
  });

  test("settles what the repository can show", async (context) => {
    const { stage, verify } = await open(context, {
      live: false,
      rules: { ...rules, kind: "classic", mergeQueue: true },
    });
    await stage.step("open", "run", "merge", { open: { pr: 2, by: "eve" } });
    const { unknowns } = JSON.parse((await verify(["--read-only", "--json"])).stdout);
    const settled = unknowns.filter(({ settled }) => settled).map(({ id }) => id);
    context.expect(settled).toEqual(["fork-logs", "wiki-filters", "queue-credit", "classic-rule"]);
  });
});
