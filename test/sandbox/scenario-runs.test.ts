import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { renderMarkdown } from "../../src/cli/demo/markdown.ts";
import { expectations } from "../../src/sandbox/scenario/expectations.ts";
import { measure, openStage } from "../../src/sandbox/scenario/index.ts";

const folder = mkdtempSync(join(tmpdir(), "kata-simulate-"));
afterAll(() => rmSync(folder, { recursive: true }));

function kata(args, files = {}) {
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const env = { PATH: process.env.PATH };
  return spawnSync(process.execPath, [resolve("dist/cli.js"), ...args], { cwd: folder, encoding: "utf8", env });
}

describe("each expectation holds when true and fails when false", () => {
  let stage: Awaited<ReturnType<typeof openStage>>;
  beforeAll(async () => {
    stage = await openStage();
    await stage.step({ open: { spec: 2140 } }, { label: { name: "bug" } }, "run", "enqueue");
    stage.posted.add(stage.world.comment(1, { by: "team", body: "@Bob, not `@eve`, me@eve or @eve-2" }));
  });
  afterAll(() => stage.close());

  const traffic = () => measure(stage.runs[0].log);
  const cases = {
    verdict: () => ["blocked", "waiting"],
    gates: () => [["approval"], ["approval", "trust"]],
    only: () => [["approval"], []],
    merged: () => [false, true],
    queued: () => [true, false],
    autoMerge: () => [false, true],
    green: () => [false, true],
    status: () => [stage.world.latestStatus(stage.world.change(1).head, "kata/gate").state, "success"],
    groupGreen: () => [false, true],
    says: () => ["SPEC:approved", ["spec:approved", "zebra"]],
    silent: () => ["zebra", "spec:APPROVED"],
    comments: () => [1, 0],
    mentions: () => [{ bob: 1, eve: 0 }, { bob: 0 }],
    labels: () => [["bug"], []],
    heads: () => [1, 2],
    rows: () => [{ 2140: "spec draft", 7: null }, { 2140: null }],
    wiki: () => [{ "STATUS.md": "# Status\n\n```text\n2140\tspec\tdraft\n```\n" }, { "STATUS.md": "# Status\n" }],
    wikiHas: () => [{ "STATUS.md": "2140\tspec" }, { "Home.md": "2140" }],
    failed: () => [false, true],
    requests: () => [traffic().requests, 0],
    writes: () => [traffic().writes, 0],
    exit: () => [0, 1],
    output: () => ["blocked", "zebra"],
  };

  // Only a live story has jobs, so live.test.ts covers `maxJobs`.
  test.each(Object.keys(expectations).filter((key) => key !== "maxJobs"))("%s", async (key) => {
    const [right, wrong] = cases[key]();
    await stage.step({ expect: { [key]: right } });
    await expect(stage.step({ expect: { [key]: wrong } })).rejects.toThrow(new RegExp(`^${key}: `));
  });

  test.each([{ merged: false }, { gates: [] }, { silent: "a" }, { mentions: { ada: 0 } }, { comments: 0 }])(
    "%j does not hold of a change that is not there",
    (wanted) => expect(stage.step({ expect: { pr: 9, ...wanted } })).rejects.toThrow("#9"),
  );
});

describe("a run", () => {
  test("gets the runner's variables, the manifest's defaults and nothing of the caller's", async () => {
    const stage = await openStage();
    onTestFinished(() => stage.close());
    vi.stubEnv("HTTPS_PROXY", "http://127.0.0.1:9");
    onTestFinished(() => vi.unstubAllEnvs());
    const NODE_OPTIONS = "--import=data:text/javascript,console.log(JSON.stringify(process.env));process.exit()";
    const { stdout } = await stage.run({ inputs: { killswitch: null, pr: "3" }, env: { NODE_OPTIONS } });
    expect(JSON.parse(stdout)).not.toHaveProperty("HTTPS_PROXY");
    expect(JSON.parse(stdout)).toMatchObject({
      ...stage.sandbox.env,
      ...{ INPUT_COMMAND: "dispatch", INPUT_KILLSWITCH: "(not passed)", "INPUT_DRY-RUN": "false", INPUT_WAIT: "0" },
      ...{ INPUT_PR: "3", INPUT_TOKEN: stage.token, GITHUB_EVENT_NAME: "schedule" },
    });
  });

  test("can be killed at a request", async () => {
    const stage = await openStage();
    onTestFinished(() => stage.close());
    await stage.step("open");
    const run = await stage.run({ onSpawn: (child) => stage.sandbox.intercept(() => void child.kill("SIGKILL")) });
    expect(run.exitCode).toBeNull();
    await stage.step({ expect: { failed: true, merged: false } });
  });
});

describe("kata simulate", () => {
  const files = {
    "good.yaml": "name: slow\nsteps: [open, run, expect: {merged: true}]\n---\nname: quick\nsteps: [open]\n",
    "false.yaml": "name: wrong\nsteps:\n  - open\n  - expect: {merged: true}\n",
    "bad.yaml": "name: bad\nsteps:\n  - open: {titel: x}\n",
  };

  test("prints results in order as JSON", () => {
    const { status, stdout } = kata(["simulate", "good.yaml", "--json"], files);
    const [slow, quick] = JSON.parse(stdout).scenarios;
    const counted = expect.toSatisfy((count) => Number.isInteger(count) && count > 0);
    expect(slow).toEqual({
      ...{ name: "slow", passed: true, failures: [], rows: {} },
      runs: [{ failed: false, ms: counted, requests: counted, writes: counted, roundTrips: counted }],
      prs: { 1: { verdict: "merged", gates: [], merged: true, green: true } },
    });
    expect([status, quick.name]).toEqual([0, "quick"]);
  });

  test("exits 1 and points at an expectation that does not hold", () => {
    expect(kata(["simulate", "false.yaml"], files)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("FAIL  wrong\n      false.yaml:4: step 2: merged: expected true, found false"),
    });
  });

  test("exits 2 and plays nothing if a file is not valid or not there", () => {
    expect(kata(["simulate", "good.yaml", "bad.yaml"], files)).toMatchObject({
      status: 2,
      stdout: "",
      stderr: "kata: bad.yaml:3: `titel` is not a known key. Did you mean `title`?\n",
    });
    expect(kata(["simulate", "none.yaml"])).toMatchObject({ status: 2, stderr: expect.stringContaining("none.yaml") });
  });
});

describe("kata demo", () => {
  test("shows the gate's comments and the rows as they change", () => {
    const { status, stdout, stderr } = kata(["demo"]);
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(stdout).toMatch(/Blocked.*2140 {2}spec draft.*2140 {2}spec approved.*Blocked.*Merged.*#2.*Blocked.*#3/s);
    expect(stdout).not.toContain("<!--");
  });

  test("names the stories when asked for another", () => {
    expect(kata(["demo", "nope"])).toMatchObject({ status: 2, stderr: expect.stringContaining("one of: gate") });
  });

  test("renders a comment as GitHub first shows it", () => {
    const comment = [
      "<!-- kata:gate -->\n**Blocked:** a\\_b. Say `/approve 1234567`.",
      "| Gate | Why |\n| - | - |\n| pin | one two three [four](https://x) five six |",
      "<details><summary>9 passed</summary>\n\nhidden\n\n</details>\n\n- last",
    ];
    expect(renderMarkdown(comment.join("\n\n"), 28)).toEqual([
      ...["Blocked: a_b. Say", "`/approve 1234567`.", ""],
      ...["Gate  Why", "pin   one two three four", "      five six", ""],
      ...["▸ 9 passed", "", "- last"],
    ]);
  });
});
