import { expect, test } from "vitest";
import { fitsPattern, isLegOf } from "../../src/policy/check-names.ts";
import { known } from "../../src/policy/fact.ts";
import { defaultSettings } from "../../src/policy/settings.ts";
import { ada, approve, check, grace, lgtm, team, time } from "./build.ts";
import { verdicts } from "./table.ts";

const ci = check("ci");

function run(id, state, more = {}) {
  const times = { createdAt: time(0), movedAt: time(0) };
  return { id, state, workflow: "E2E", path: "e2e.yml", event: "pull_request", own: false, ...times, ...more };
}

/** Each run is followed by its jobs, as names and states. */
function ran(...entries) {
  const jobs = entries.flatMap(([run, jobs = {}]) =>
    Object.entries(jobs).map(([name, state]) =>
      check(name, state, { run, source: `${run.path} ${run.event}`, attempt: run.id }),
    ),
  );
  return { checks: [ci, ...jobs], runs: entries.map(([run]) => run) };
}

const [failed, cancelled] = ["blocked: checks/checks-failed", "blocked: checks/checks-cancelled"];
const [running, missing] = ["waiting: checks/checks-running?", "waiting: checks/checks-missing?"];
const [held, broken] = ["blocked: checks/runs-held", "blocked: checks/runs-broken"];
const onPush = { event: "push" };
const leg = (expression) => `$\{{ ${expression} }}`;

verdicts("a workflow run", {}, [
  ["with no jobs yet", ran([run(1, "running")]), running, { names: ["E2E"] }],
  ["between two jobs", ran([run(1, "running"), { a: "success" }]), running, { names: ["E2E"] }],
  ["is named by its running job", ran([run(1, "running"), { a: "running" }]), running, { names: ["a"] }],
  ["held", ran([run(4, "held")]), held, { names: ["E2E"], run: 4 }],
  ["held at an environment", ran([run(1, "held"), { a: "held" }]), held, { names: ["a"] }],
  ["in progress but for a held job", ran([run(1, "running"), { a: "held" }]), held, { names: ["a"] }],
  ["failed to start", ran([run(1, "failure")]), broken],
  ["failed by a job", ran([run(1, "failure"), { a: "failure" }]), failed],
  ["failed by a job that was cancelled", ran([run(1, "failure"), { a: "cancelled" }]), cancelled],
  ["cancelled before it had a job", ran([run(1, "cancelled")]), cancelled, { names: ["E2E"] }],
  ["cancelled in a job", ran([run(1, "cancelled"), { a: "cancelled" }]), cancelled, { names: ["a"] }],
  ["skipped or neutral", ran([run(1, "skipped")], [run(2, "neutral", onPush)]), "ready"],
  ["Kata's own", ran([run(1, "held", { own: true })]), "ready"],
  ["replaced by a later one", ran([run(1, "failure")], [run(2, "success")]), "ready"],
  ["not by another event's", ran([run(1, "failure")], [run(2, "success", onPush)]), broken],
  ["nor another workflow's", ran([run(1, "failure")], [run(2, "success", { path: "b.yml" })]), broken],
  ["superseded, with its failures", ran([run(1, "cancelled"), { a: "failure" }], [run(2, "success")]), "ready"],
  ["an earlier one that failed stays", ran([run(1, "failure"), { a: "failure" }], [run(2, "success")]), failed],
  ["of six hours", { ...ran([run(1, "running")]), now: 6 * 3600 }, running],
  ["of more", { ...ran([run(1, "running")]), now: 6 * 3600 + 1 }, "blocked: checks/checks-stuck"],
  [
    "ignored by its workflow",
    { ...ran([run(1, "failure"), { a: "failure" }]), settings: { ignoredChecks: ["e*"] } },
    "ready",
  ],
  [
    "is no required check",
    { ...ran([run(1, "running")]), settings: { requiredChecks: ["E2E"] } },
    `${missing} checks/checks-running?`,
  ],
]);

const twins = (mine, theirs, more = onPush) => ran([run(1, "cancelled"), mine], [run(2, "success", more), theirs]);

verdicts("a cancelled job", {}, [
  ["whose namesake passed for another event", twins({ a: "cancelled" }, { a: "success" }), "ready"],
  ["or is running", twins({ a: "cancelled" }, { a: "running" }), running],
  ["or whose legs passed", twins({ a: "cancelled" }, { "a (1)": "success" }), "ready"],
  ["not skipped", twins({ a: "cancelled" }, { a: "skipped" }), cancelled],
  ["not another job", twins({ a: "cancelled" }, { b: "success" }), cancelled],
  ["not in another workflow", twins({ a: "cancelled" }, { a: "success" }, { ...onPush, path: "b" }), cancelled],
  ["a failure stays", twins({ a: "failure", b: "cancelled" }, { a: "success", b: "success" }), failed],
  ["a whole run gives way to its twin", twins({}, { a: "success" }), "ready"],
  ["but not to one that was skipped", ran([run(1, "cancelled")], [run(2, "skipped", onPush)]), cancelled],
]);

const again = (first, second) => ran([run(1, "success"), first], [run(2, "success", { createdAt: time(20) }), second]);
const turned = (type, at) => ({ type, by: team, at: time(at) });
const skipped = "waiting: checks/checks-skipped?";

verdicts("a required check", { settings: { requiredChecks: ["a (1)"] } }, [
  ["failed, then skipped", again({ "a (1)": "failure" }, { "a (1)": "skipped" }), failed],
  ["failed, then skipped with its matrix", again({ "a (1)": "failure" }, { a: "skipped" }), failed],
  ["an optional one is let off", again({ "a (1)": "success", b: "failure" }, { b: "skipped" }), "ready"],
  ["skipped with its matrix", again({ [`a (${leg("matrix.n")})`]: "skipped" }, {}), "ready"],
  ["a matrix that was cancelled is not its legs", again({ a: "cancelled" }, {}), `${cancelled} checks/checks-missing?`],
  ["a no-break space", again({ "a\u00a0(1)": "success" }, {}), "ready"],
  [
    "skipped for a draft",
    { ...again({ a: "skipped" }, {}), events: [turned("readied", 10)] },
    skipped,
    { names: ["a (1)"] },
  ],
  [
    "for an hour",
    { ...again({ a: "skipped" }, {}), events: [turned("readied", 10)], now: 3600 },
    "blocked: checks/checks-skipped",
  ],
  ["and approved", { ...again({ a: "skipped" }, {}), events: [turned("readied", 10), approve(ada, 30)] }, "ready"],
  ["and skipped again", { ...again({ a: "skipped" }, { a: "skipped" }), events: [turned("readied", 20)] }, "ready"],
  [
    "skipped before it was a draft",
    { ...again({ a: "skipped" }, {}), events: [turned("drafted", 5), turned("readied", 9)] },
    "ready",
  ],
  [
    "passed, then skipped for a draft",
    { ...again({ "a (1)": "success" }, { a: "skipped" }), events: [turned("readied", 30)] },
    "ready",
  ],
  [
    "skipped for a draft, and for another event",
    {
      ...ran(
        [run(1, "success"), { a: "skipped" }],
        [run(2, "success", { ...onPush, createdAt: time(20) }), { a: "skipped" }],
      ),
      events: [turned("readied", 10)],
    },
    skipped,
  ],
  [
    "is not overdue while a run goes on",
    { ...ran([run(1, "running")]), now: 3600 },
    `${missing} checks/checks-running?`,
  ],
]);

verdicts("runs under `checks: required`", { settings: { checks: "required", requiredChecks: ["ci", "a"] } }, [
  ["one that is held may owe the missing check", ran([run(1, "held")]), `${held} checks/checks-missing?`],
  ["one that is running adds nothing", ran([run(1, "running")]), missing],
  ["none is missing", ran([run(1, "success"), { a: "success" }], [run(2, "held", { path: "b" })]), "ready"],
  ["a new run of its workflow", ran([run(1, "success"), { a: "success" }], [run(2, "running")]), running],
  ["that was cancelled", ran([run(1, "success"), { a: "success" }], [run(2, "cancelled")]), "ready"],
  [
    "it was skipped beside a failure",
    ran([run(1, "failure"), { a: "skipped", b: "failure" }]),
    failed,
    { names: ["b"] },
  ],
  ["or a cancelled job", ran([run(1, "cancelled"), { a: "skipped", b: "cancelled" }]), cancelled],
  ["or a running one", ran([run(1, "running"), { a: "skipped", b: "running" }]), "ready"],
  ["it passed beside a failure", ran([run(1, "failure"), { a: "success", b: "failure" }]), "ready"],
  [
    "the failure is another run's",
    ran([run(1, "success"), { a: "skipped" }], [run(2, "failure", onPush), { b: "failure" }]),
    "ready",
  ],
  ["its run goes on without it", ran([run(1, "running"), { a: "success" }]), "ready"],
]);

const dropping = {
  settings: { requiredChecks: ["old"] },
  files: [".kata/settings.json", "a.ts"],
  more: { proposedSettings: known(defaultSettings) },
};

verdicts("a required check that the change drops", dropping, [
  ["an admin approves", { events: [approve(ada, 9)] }, "ready"],
  ["someone else does", { events: [approve(grace, 9)] }, missing, { dropped: true }],
  [
    "it is not dropped",
    {
      events: [approve(ada, 9)],
      more: { proposedSettings: known({ ...defaultSettings, requiredChecks: ["b", "OLD"] }) },
    },
    missing,
    { dropped: false },
  ],
  [
    "its new name must report",
    { events: [approve(ada, 9)], more: { proposedSettings: known({ ...defaultSettings, requiredChecks: ["new"] }) } },
    missing,
    { names: ["new"] },
  ],
  ["only the rules require it", { events: [approve(ada, 9)], rules: { requiredChecks: [{ name: "b" }] } }, missing],
]);

const only = (more) => ({ checks: [check("ci", "success", more)] });
const none = "waiting: evidence/no-evidence?";

verdicts("evidence", {}, [
  ["not from pull_request_target", only({ run: run(1, "success", { event: "pull_request_target" }) }), none],
  ["nor from a review's run", only({ run: run(1, "success", { event: "pull_request_review" }) }), none],
  ["from pull_request", only({ run: run(1, "success") }), "ready"],
  ["not from the author", only({ by: team }), none],
  ["nor from a hidden App", only({ by: { login: "ghost", kind: "ghost" } }), none],
  ["from another App", only({ by: { login: "ci[bot]", kind: "bot" } }), "ready"],
  ["a person's own token may carry their CI", { ...only({ by: ada }), author: ada }, "ready"],
]);

verdicts("GitHub's own review rule", { lacksReview: true }, [
  ["hands over", { events: [lgtm(ada, 9)] }, "handover: rules-want-review"],
]);

test.each([
  ["test", "test", true],
  ["tests", "test", false],
  ["unit (a/b)", "UNIT*", true],
  ["my unit", "unit*", false],
  ["unit (a/b)", "*(*/*)", true],
  ["unit (a)", "*(*/*)", false],
  ["aba", "ab*ba", false],
  ["abc", "a*bc*c", false],
  ["a.c", "a?c", false],
])("%s fits %s: %s", (name, pattern, fits) => {
  expect(fitsPattern(name, pattern)).toBe(fits);
});

test.each([
  ["unit (1, linux)", "unit", true],
  ["unit-e2e (1)", "unit", false],
  ["unit (1) x", "unit", false],
  ["linux / node 20", `${leg("matrix.os")} / node ${leg("matrix.node")}`, true],
  ["lint", `unit ${leg("matrix.os")}`, false],
  ["lint", leg("matrix.name"), false],
  ["lint (1)", `${leg("matrix.name")} (${leg("matrix.n")})`, false],
])("%s is a leg of %s: %s", (name, job, is) => {
  expect(isLegOf(name, job)).toBe(is);
});

verdicts("a required check among others", { settings: { requiredChecks: ["ci", "a", "b"] } }, [
  ["a skipped job stands only for its own legs", again({ a: "skipped" }, {}), missing, { names: ["b"] }],
  ["a failure outlasts a skip", again({ a: "failure", b: "success" }, { a: "skipped" }), failed],
  [
    "so does a superseded run's cancellation",
    ran([run(1, "cancelled"), { a: "cancelled" }], [run(2, "success"), { a: "skipped", b: "success" }]),
    cancelled,
  ],
  [
    "a draft's skip is made good by a pass for another event",
    {
      ...ran([run(1, "success"), { a: "skipped" }], [run(2, "success", onPush), { a: "success", b: "success" }]),
      events: [turned("readied", 10)],
    },
    "ready",
  ],
  [
    "another run's job does not speak for a queued one",
    ran([run(1, "running"), { a: "running", b: "success" }], [run(2, "running", onPush)]),
    running,
    { names: ["a", "E2E"] },
  ],
]);
