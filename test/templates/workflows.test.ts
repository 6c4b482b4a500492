import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { data, Evaluator, Lexer, Parser } from "@actions/expressions";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";

const [signal, dispatch] = ["signal", "dispatch"].map((name) =>
  parse(readFileSync(`templates/kata-${name}.yml`, "utf8")),
);
const job = dispatch.jobs["kata-dispatch"];

function holds(condition, contexts) {
  const expression = new Parser(new Lexer(`!!(${condition})`).lex().tokens, Object.keys(contexts), []).parse();
  return new Evaluator(expression, JSON.parse(JSON.stringify(contexts), data.reviver)).evaluate().value;
}

describe("the signal", () => {
  test("has no power, and wakes the dispatch", () => {
    expect(signal.permissions).toEqual({});
    expect(JSON.stringify(signal.jobs)).not.toMatch(/secrets|uses|permissions/);
    expect(dispatch.on.workflow_run.workflows).toContain(signal.name);
  });

  test.each(Object.keys(signal.on))("bills nothing on %s", (event_name) => {
    expect(holds(signal.jobs["kata-signal"].if, { github: { event_name } })).toBe(false);
  });
});

describe("the dispatch job", () => {
  const gate = "<!-- kata:gate -->\nBlocked";
  const comment = (body, from) => ({
    issue: { pull_request: { url: "x" } },
    comment: { body },
    changes: from && { body: { from } },
  });

  test.each([
    ["a comment on a change", true, "issue_comment", comment("LGTM")],
    ["an agent's record", true, "issue_comment", comment("<!-- kata:panel -->")],
    ["a quote of the gate", true, "issue_comment", comment(`> ${gate}`)],
    ["an approval edited to look like the gate", true, "issue_comment", comment(gate, "LGTM")],
    ["the gate's new comment", false, "issue_comment", comment(gate)],
    ["the gate's edit", false, "issue_comment", comment(gate, `${gate}.`)],
    ["a comment on an issue", false, "issue_comment", { issue: {}, comment: { body: "LGTM" } }],
    ["a passed status", true, "status", { context: "ci", state: "success" }],
    ["a failed status", true, "status", { context: "ci", state: "failure" }],
    ["a pending status", false, "status", { context: "ci", state: "pending" }],
    ["the gate's status", false, "status", { context: "kata/gate", state: "success" }],
    ["a skipped signal", true, "workflow_run", { workflow_run: { conclusion: "skipped" } }],
    ...["check_suite", "push", "schedule", "workflow_dispatch"].map((name) => [name, true, name, {}]),
  ])("on %s, runs: %s", (_, runs, event_name, event) => {
    expect(holds(job.if, { github: { event_name, event } })).toBe(runs);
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
