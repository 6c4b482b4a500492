import { describe, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { worthRequiring } from "../../../src/commands/install/jobs.ts";
import { pushersAmong } from "../../../src/commands/install/pushers.ts";
import { waitersAmong } from "../../../src/commands/install/waiters.ts";
import { parseWorkflows } from "../../../src/commands/install/workflows.ts";
import { dispatchPath, openClone } from "./clone.ts";

const init = ["init", "--action", "acme/kata-gates@v1"];
const ciPath = ".github/workflows/ci.yml";
const expression = (source) => `\${{ ${source} }}`;
const matrix = { strategy: { matrix: { os: ["a", "b"] } } };
const called = {
  path: ".github/workflows/called.yml",
  text: stringify({ on: "workflow_call", jobs: { unit: matrix, slow: { ...matrix, if: "inputs.slow" } } }),
};
const workflowsOf = (jobs, on = "pull_request") =>
  parseWorkflows([{ path: ciPath, text: stringify({ on, jobs }) }, called]).valid;

function required(jobs, names) {
  const workflows = workflowsOf(jobs);
  return worthRequiring(names, workflows[0], workflows);
}

describe("of the checks that always passed", () => {
  test.each([
    ["a matrix", { test: matrix }, "test (a)", true],
    ["a matrix with a condition", { test: { ...matrix, if: "github.actor != 'x'" } }, "test (a)", false],
    ["a matrix that always runs", { test: { ...matrix, if: expression("always()") } }, "test (a)", true],
    ["a matrix after a condition", { a: { if: "x" }, test: { ...matrix, needs: "a" } }, "test (a)", false],
    ["a plain job with a condition", { lint: { if: "x" } }, "lint", true],
    ["a computed name", { t: { name: `On ${expression("matrix.os")}!`, if: "x" }, u: { name: "On" } }, "On a!", false],
    ["a called matrix", { ci: { uses: `./${called.path}` } }, "ci / unit (a)", true],
    ["a called matrix with a condition", { ci: { uses: `./${called.path}` } }, "ci / slow (a)", false],
    ["a call with a condition", { ci: { uses: `./${called.path}`, if: "x" } }, "ci / unit (a)", false],
    ["a call to another repository", { ci: { uses: "a/b/.github/workflows/c.yml@v1" } }, "ci / unit (a)", false],
    ["a job that may fail", { nightly: { "continue-on-error": true } }, "nightly", false],
    ["a job that has since gone", { lint: {} }, "old", false],
  ])("that of %s is required only if it is dependable", (_, jobs, name, wanted) => {
    expect(required(jobs, [name])).toEqual(wanted ? [name] : []);
  });

  test("one leg stands for a large matrix", () => {
    const legs = Array.from({ length: 11 }, (_, index) => `test (${index})`);
    expect(required({ test: matrix, lint: {} }, [...legs, "lint"])).toEqual(["test (0)", "lint"]);
  });

  const names = ["build", "test (a)", "test (b)", "lint", "all"];
  const allsGreen = (more = {}) => ({
    uses: "re-actors/alls-green@v1",
    with: { jobs: expression("toJSON(needs)"), ...more },
  });
  const onFailure = { if: "contains(needs.*.result, 'failure')", run: "exit 1" };
  test.each([
    ["refuses skips", { steps: [allsGreen()] }, ["all"]],
    ["allows skips", { steps: [allsGreen({ "allowed-skips": "test" })] }, ["build", "all"]],
    ["allows a failure", { steps: [allsGreen({ "allowed-failures": "lint" })] }, ["lint", "all"]],
    ["exits on a failure", { steps: [onFailure] }, ["build", "all"]],
    [
      "asks jq",
      { steps: [{ run: `jq -e 'all(.result == "success")' <<< '${expression("toJson(needs)")}'` }] },
      ["build", "all"],
    ],
    [
      "tests one result",
      { steps: [{ run: `test ${expression("needs.test.result")} = success` }] },
      ["build", "lint", "all"],
    ],
    ["is skipped on a failure", { if: undefined, steps: [onFailure] }, names],
    ["only prints", { steps: [{ run: `echo '${expression("toJSON(needs)")}'` }] }, names],
    ["only reports a failure", { steps: [{ ...onFailure, run: "echo Failed" }] }, names],
    [
      "fails only on a push",
      { steps: [{ ...onFailure, if: `${onFailure.if} && github.event_name == 'push'` }] },
      names,
    ],
    ["forgives itself", { steps: [{ ...onFailure, "continue-on-error": true }] }, names],
  ])("a summary job that %s leaves the right ones", (_, summary, wanted) => {
    const all = { needs: ["test", "lint"], if: "always()", ...summary };
    expect(required({ build: {}, test: { ...matrix, needs: "build" }, lint: {}, all }, names)).toEqual(wanted);
  });

  test.each([
    [undefined, ["ci"]],
    [{ mergeQueue: true }, []],
  ])("init proposes the summary, unless the merge queue would never get it: %j", async (rules, wanted) => {
    const jobs = { test: matrix, ci: { needs: "test", if: "always()", steps: [onFailure] } };
    const { stage, kata } = await openClone({ rules, files: { [ciPath]: stringify({ on: "pull_request", jobs }) } });
    await stage.step({ open: {} }, { check: { name: "test (a)" } }, { check: { name: "test (b)" } });
    expect((await kata(init)).settings.requiredChecks).toEqual(wanted);
  });
});

test.each([
  [{ uses: "upsidr/merge-gatekeeper@v1" }, 1],
  [{ uses: "upsidr/merge-gatekeeper@v1", with: { ignored: "a,kata/gate" } }, 0],
  [{ uses: "wechuli/allcheckspassed@v2" }, 0],
  [{ uses: "wechuli/allcheckspassed@v2", with: { include_status_commits: true } }, 1],
  [{ uses: "poseidon/wait-for-status-checks@v1" }, 0],
  [{ run: "gh pr checks 1 --watch" }, 1],
  [{ uses: "actions/github-script@v8", with: { script: "while (await getCombinedStatusForRef()) await sleep()" } }, 1],
])("%j waits for the gate's status: %i", (step, count) => {
  expect(waitersAmong(workflowsOf({ wait: { steps: [step] } }), "main")).toHaveLength(count);
});

const checkout = (inputs) => ({ uses: "actions/checkout@v7", with: inputs });
test.each([
  [[{ run: "git commit -am x\ngit push --follow-tags" }], "token"],
  [[{ run: "git push origin HEAD:main" }], "token"],
  [[checkout({ token: expression("secrets.BOT") }), { run: "git push" }], "own"],
  [[{ uses: "stefanzweifel/git-auto-commit-action@v6" }], "token"],
  [[{ uses: "stefanzweifel/git-auto-commit-action@v6", with: { branch: "data" } }], undefined],
  [[{ uses: "python-semantic-release/python-semantic-release@v10", with: { push: false } }], undefined],
  [[{ run: "npx semantic-release" }], undefined],
  [[{ run: "npx -p @semantic-release/git semantic-release" }], "token"],
  [[{ run: "git push --tags\ngit push origin v1\ngit push origin main:gh-pages\n# git push" }], undefined],
  [[{ run: "git switch -c update" }, { run: "git push -u origin HEAD" }], undefined],
  [[checkout({ repository: "acme/site" }), { run: "git push" }], undefined],
])("%j pushes to the default branch with: %s", async (steps, wanted) => {
  const found = (on) => pushersAmong(workflowsOf({ release: { steps } }, on), "main", async () => undefined);
  const credentials = (await found("push")).map(({ ownCredentials }) => (ownCredentials ? "own" : "token"));
  expect([credentials[0], await found("pull_request")]).toEqual([wanted, []]);
});

test("init names each neighbour with its fix, and lets CodeQL's default setup wake the gate", async () => {
  const files = {
    ".github/workflows/wait.yml": "on: pull_request\njobs: {wait: {steps: [uses: upsidr/merge-gatekeeper@v1]}}",
    ".github/workflows/release.yml": "on: push\njobs: {release: {steps: [run: npx semantic-release]}}",
    ".releaserc.json": '{"plugins": ["@semantic-release/git"]}',
  };
  const { world, kata, read } = await openClone({ files, rules: { mergeQueue: true } });
  const workflows = [{ path: ".github/workflows/scan.yml", repository_id: 9 }];
  const rules = [{ type: "workflows", parameters: { workflows } }];
  world.administration.rulesets.push({ id: 9, name: "All", enforcement: "active", bypass_actors: [], rules });
  world.administration.codeScanning = true;
  const { warnings, meaning } = await kata(init);
  expect(warnings).toEqual([
    expect.stringMatching(/scan\.yml.*"workflows:"/),
    expect.stringMatching(/wait\.yml.*"ignored"/),
    expect.stringMatching(/release\.yml.*bypass list/),
    expect.stringMatching(/merge queue.*KATA_APP_CLIENT_ID/),
  ]);
  expect(meaning.join()).toContain('"CodeQL"');
  expect(parse(read(dispatchPath)).on.workflow_run.workflows).toContain("CodeQL");
});
