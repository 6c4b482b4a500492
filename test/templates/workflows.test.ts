import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { data, Evaluator, Lexer, Parser } from "@actions/expressions";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { workflowFiles } from "../../src/commands/install/templates.ts";
import { approvalLabels } from "../../src/policy/labels.ts";
import { markerLine, recordSchemas } from "../../src/policy/records.ts";

const [signal, schedule, dispatch] = ["signal", "schedule", "dispatch"].map((name) =>
  parse(readFileSync(`templates/kata-${name}.yml`, "utf8")),
);
const job = dispatch.jobs["kata-dispatch"];
const [person, bot] = [{ type: "User" }, { type: "Bot" }];

function evaluate(source, contexts) {
  const expression = new Parser(new Lexer(source).lex().tokens, Object.keys(contexts), []).parse();
  return new Evaluator(expression, JSON.parse(JSON.stringify(contexts), data.reviver)).evaluate();
}

const holds = (condition, contexts) => evaluate(`!!(${condition})`, contexts).value;

function contextsOf(event_name, event) {
  return {
    github: { event_name, sha: "tip", event: { repository: { default_branch: "main" }, sender: person, ...event } },
  };
}

function ended(file, event, head_branch, display_title = "A title") {
  return { workflow_run: { path: `.github/workflows/${file}.yml`, event, head_branch, display_title } };
}

describe.each([signal, schedule])("$name", (workflow) => {
  test("has no power, and wakes the dispatch", () => {
    expect(workflow.permissions).toEqual({});
    expect(JSON.stringify(workflow.jobs)).not.toMatch(/secrets|uses|permissions/);
    expect(dispatch.on.workflow_run.workflows).toContain(workflow.name);
  });

  // The timer is the one job that runs.
  test.each(Object.keys(workflow.on).filter((name) => name !== "repository_dispatch"))(
    "bills nothing on %s",
    (event_name) => {
      expect(Object.values(workflow.jobs).map((each) => holds(each.if, { github: { event_name } }))).toEqual([false]);
    },
  );
});

describe("through the signal", () => {
  const change = (action, fields = {}, rest = {}) => ({
    action,
    pull_request: { number: 12, title: "fix: it", body: null, base: { ref: "main" }, ...fields },
    ...rest,
  });
  const merged = (fields = {}) => change("closed", { merged: true, merged_by: { login: "ada" }, ...fields });
  const unlabelled = (name, sender) => change("unlabeled", {}, { label: { name }, sender });
  const runName = (name, event) =>
    signal["run-name"]
      .replace(/\$\{\{(.*?)\}\}/gs, (_, source) => evaluate(source, contextsOf(name, event)).coerceString())
      .trim();
  const wakes = (name, event) =>
    holds(job.if, contextsOf("workflow_run", ended("kata-signal", name, "main", runName(name, event))));

  test.each([
    ["a merge", false, merged()],
    ["leaving the queue by a merge", false, change("dequeued", {}, { reason: "MERGE" })],
    ["leaving the queue otherwise", true, change("dequeued", {}, { reason: "CI_FAILURE" })],
    ["closing without a merge", true, change("closed", { merged: false })],
    ["a merge into another branch", true, merged({ base: { ref: "release" } })],
    ["a merge by GITHUB_TOKEN", true, merged({ merged_by: { login: "github-actions[bot]" } })],
    ...["[skip ci]", "[ci skip]", "[no ci]", "[skip actions]", "[actions skip]"].flatMap((words) => [
      [`a merge with ${words} in its title`, true, merged({ title: `docs: it ${words}` })],
      [`a merge with ${words} in its description`, true, merged({ body: words })],
    ]),
    ["a title that imitates the run's name", true, change("edited", { title: "(needs no run)" })],
    ...approvalLabels.map((name) => [`a bot taking off ${name}`, false, unlabelled(name, bot)]),
    ["a person taking off an approval", true, unlabelled("kata:approved", person)],
    ["a bot taking off a hold", true, unlabelled("hold", bot)],
    ["a bot turning off auto-merge", false, change("auto_merge_disabled", {}, { sender: bot })],
    ["a bot turning on auto-merge", true, change("auto_merge_enabled", {}, { sender: bot })],
    ["a bot's push", true, change("synchronize", {}, { sender: bot })],
  ])("%s wakes the gate: %s", (_, runs, event) => {
    expect(wakes("pull_request", event)).toBe(runs);
  });

  test("a push to the default branch and a merge group wake the gate", () => {
    expect([wakes("push", { sender: bot }), wakes("merge_group", { action: "checks_requested" })]).toEqual([
      true,
      true,
    ]);
  });

  test("the run's name starts with the change's number, and holds nobody's words", () => {
    expect([runName("pull_request_review", change("submitted")), runName("push", {})]).toEqual([
      "#12 pull_request_review submitted",
      "push",
    ]);
  });
});

describe("the dispatch job", () => {
  const gate = "<!-- kata:gate -->\nBlocked, until anyone comments /kata recheck";
  const comment = (user, body, from = undefined) => ({
    issue: { pull_request: { url: "x" } },
    comment: { user, body },
    changes: from && { body: { from } },
    sender: bot,
  });
  const status = (context, state, branch = "topic") => ({ context, state, branches: [{ name: branch }] });

  test.each([
    ["a person's comment, whoever edits or deletes it", true, "issue_comment", comment(person, "LGTM")],
    ["an approval edited to look like the gate", true, "issue_comment", comment(person, gate, "LGTM")],
    ...Object.keys(recordSchemas).flatMap((type) => [
      [`a bot's ${type} record`, true, "issue_comment", comment(bot, markerLine(type, {}))],
      [`a ${type} record that is edited away`, true, "issue_comment", comment(bot, gate, markerLine(type, {}))],
    ]),
    ["a bot's recheck", true, "issue_comment", comment(bot, "Resolved.\n/kata recheck")],
    ["a bot's other comment", false, "issue_comment", comment(bot, "The preview is ready.")],
    ["the gate's new comment", false, "issue_comment", comment(bot, gate)],
    ["the gate's edit", false, "issue_comment", comment(bot, gate, `${gate}.`)],
    ["a comment on an issue", false, "issue_comment", { ...comment(person, "LGTM"), issue: {} }],
    ["a passed status", true, "status", status("ci", "success")],
    ["a failed status", true, "status", status("ci", "failure")],
    ["a status on a fork's commit", true, "status", { ...status("ci", "success"), branches: [] }],
    ["a pending status", false, "status", status("ci", "pending")],
    ["the gate's status", false, "status", status("kata/gate", "success")],
    ["a status on the default branch", false, "status", status("ci", "success", "main")],
    ["a suite on a fork's main", true, "check_suite", { check_suite: { head_sha: "head", head_branch: "main" } }],
    ["a suite on the default branch", false, "check_suite", { check_suite: { head_sha: "tip", head_branch: "main" } }],
    ["CI on a branch", true, "workflow_run", ended("ci", "push", "topic")],
    ["CI on a fork's main", true, "workflow_run", ended("ci", "pull_request", "main")],
    [
      "CI with the signal's words in its title",
      true,
      "workflow_run",
      ended("ci", "pull_request", "a", "(needs no run)"),
    ],
    ["CI on the default branch", false, "workflow_run", ended("ci", "push", "main")],
    ["CodeQL's default setup on a change", true, "workflow_run", ended("codeql", "dynamic", "refs/pull/1/head")],
    ["CodeQL's default setup on the default branch", false, "workflow_run", ended("codeql", "dynamic", "main")],
    ["nightly CI", false, "workflow_run", ended("ci", "schedule", "main")],
    ["the schedule", true, "workflow_run", ended("kata-schedule", "schedule", "main")],
    ["a person's edit of the wiki", true, "gollum", {}],
    ["the gate's edit of the wiki", false, "gollum", { sender: bot }],
    ...["repository_dispatch", "workflow_dispatch"].map((name) => [name, true, name, { sender: bot }]),
  ])("on %s, runs: %s", (_, runs, name, event) => {
    expect([name in dispatch.on, holds(job.if, contextsOf(name, event))]).toEqual([true, runs]);
  });

  test("with required checks, runs on their statuses alone", () => {
    const statuses = ["ci/circleci: build", 'it\'s "é" }}\n'];
    const choices = { action: "a/kata-gates@v1", cron: "1 1 * * *", wakers: [], statuses, checkSuites: false };
    const narrowed = parse(workflowFiles(choices, "main").at(-1).text).jobs["kata-dispatch"];
    const runs = (name) => holds(narrowed.if, contextsOf("status", status(name, "success")));
    expect([...statuses, "preview", "kata/gate"].map(runs)).toEqual([true, true, false, false]);
  });

  test("asks the App for the same permissions as the workflow", () => {
    const { with: inputs } = job.steps.find((step) => step.id === "app");
    const asked = Object.entries(inputs).filter(([name]) => name.startsWith("permission-"));
    expect(asked).toEqual(Object.entries(job.permissions).map(([name, level]) => [`permission-${name}`, level]));
  });

  test.each([
    ...["", " ", "0", "false", "No", " OFF\r\n"].map((value) => [value, false]),
    ...["1", "true", "on", "00", "o ff", "off\non", "null", "$(exit 0)"].map((value) => [value, true]),
  ])("with the killswitch %j, fails at its first step: %s", (KATA_KILLSWITCH, fails) => {
    const [step] = job.steps;
    const env = { PATH: process.env.PATH, KATA_KILLSWITCH };
    const runs = holds(step.if, { vars: { KATA_KILLSWITCH } });
    expect(runs && spawnSync("bash", ["-e", "-c", step.run], { env }).status === 1).toBe(fails);
  });
});

test("the templates run only GitHub's own actions, by SHA, and the default branch's copy of Kata", () => {
  for (const name of ["dispatch", "signal", "schedule", "shift"]) {
    const { jobs } = parse(readFileSync(`templates/kata-${name}.yml`, "utf8"));
    for (const { uses, with: inputs } of Object.values(jobs).flatMap(({ steps }) => steps)) {
      if (uses) expect(uses).toMatch(/^(actions\/[\w-]+@[\da-f]{40}|\.\/\.github\/actions\/kata)$/);
      if (uses?.startsWith("actions/checkout@")) expect(inputs.ref).toContain("repository.default_branch");
    }
  }
});

test("the dispatch has no cron to be turned off for, no push to turn red, and no filter that drops a fork's main", () => {
  expect(Object.keys(dispatch.on).filter((event) => /^(schedule|push)$/.test(event))).toEqual([]);
  expect(Object.keys(dispatch.on.workflow_run)).toEqual(["workflows", "types"]);
});
