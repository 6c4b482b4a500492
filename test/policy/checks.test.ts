import { known, unknown } from "../../src/policy/fact.ts";
import { A, ada, approve, B, check, eve, filesOf, label, lgtm, push, specFile, time, withToken } from "./build.ts";
import { verdicts } from "./table.ts";

const ci = check("ci");
const beside = (...checks) => ({ checks: [ci, ...checks] });
const failed = "blocked: checks/checks-failed";
const missing = "waiting: checks/checks-missing?";
const young = "waiting: checks/young-head?";
const requires = (...requiredChecks) => ({ settings: { requiredChecks } });
const ruled = (...requiredChecks) => ({ rules: { requiredChecks } });
const approved = { events: [approve(ada, 9)] };

verdicts("checks", {}, [
  ["a failure, even approved", { ...beside(check("x", "failure")), ...approved }, failed, { names: ["x"] }],
  [
    "one running, even approved",
    { ...beside(check("x", "running")), ...approved },
    "waiting: checks/checks-running?",
    { names: ["x"] },
  ],
  ["one running for hours", { ...beside(check("x", "running")), now: 9000 }, "waiting: checks/checks-running?"],
  ["skipped and neutral pass", beside(check("x", "neutral")), "ready"],
  ["a rerun replaces a failure", beside(check("x", "success", { attempt: 2 }), check("x", "failure")), "ready"],
  ["and a success", beside(check("x", "failure", { attempt: 2 }), check("x")), failed],
  ["the same name in another workflow", beside(check("ci", "failure", { source: "other", attempt: 0 })), failed],
  [
    "each name is given once",
    beside(check("x", "failure"), check("x", "failure", { source: "b" })),
    failed,
    { names: ["x"] },
  ],
  ["Kata's own do not count", beside(check("x", "failure", { own: true }), check("Kata/Gate", "failure")), "ready"],
  ["ignored ones do not", { ...beside(check("X", "failure")), settings: { ignoredChecks: ["y", "x"] } }, "ready"],
  ["only those", { ...beside(check("x", "failure")), settings: { ignoredChecks: ["y"] } }, failed],
  [
    "unless required",
    { ...beside(check("x", "failure")), settings: { ignoredChecks: ["x"], requiredChecks: ["ci", "x"] } },
    failed,
  ],
  [
    "a required one has not reported",
    { ...requires("CI", "x"), ...approved, now: 3599 },
    missing,
    { names: ["x"], overdue: false },
  ],
  ["in an hour", { ...requires("x"), now: 3600 }, "blocked: checks/checks-missing", { overdue: true }],
  ["required by the branch's rules", ruled({ name: "x" }), missing],
  ["from another App", { checks: [check("ci", "success", { app: 2 })], ...ruled({ name: "ci", app: 1 }) }, missing],
  [
    "from that App",
    { checks: [check("ci", "success", { app: 1 }), check("x")], ...ruled({ name: "ci", app: 1 }) },
    "ready",
  ],
  ["from any App", { checks: [check("ci", "success", { app: 2 })], ...ruled({ name: "ci" }) }, "ready"],
  ["as a status", ruled({ name: "ci", app: 1 }), "ready"],
  ["the gate does not wait for itself", ruled({ name: "kata/gate" }), "ready"],
  ["a head of 59 seconds", { now: 59, ...approved }, young],
  ["a head of a minute", { now: 60 }, "ready"],
  ["timed from the last push", { pushes: [push(A, 0), push(B, 1), push(A, 941)] }, young],
  ["not from before it opened", { pushes: [push(A, -500)], now: 59 }, young],
  ["young, with required checks passed", { now: 1, ...requires("ci") }, "ready"],
  ["young, with only the gate required", { now: 1, ...requires("kata/gate") }, young],
  ["young and failing", { now: 1, ...beside(check("x", "failure")) }, failed],
  [
    "not aged by the gate's own status",
    { pushes: unknown("down"), checks: [check("Kata/gate")], events: [approve(ada, 941)] },
    young,
  ],
  ["young without a log", { pushes: unknown("down"), checks: [], events: [approve(ada, 941)] }, young],
  [
    "as old as its check",
    {
      pushes: unknown("down"),
      checks: [check("ci", "success", { startedAt: time(940) })],
      events: [approve(ada, 999)],
    },
    "handover: log-unreadable",
  ],
]);

const none = "waiting: evidence/no-evidence?";

verdicts("evidence", { checks: [] }, [
  ["no check", { now: 3599 }, none, { overdue: false }],
  ["none in an hour", { now: 3600 }, "blocked: evidence/no-evidence", { overdue: true }],
  ["only skipped ones", { checks: [check("x", "neutral")] }, none],
  ["only Kata's own", { checks: [check("x", "success", { own: true }), check("kata/gate")] }, none],
  ["only ignored ones", { checks: [ci], settings: { ignoredChecks: ["ci"] } }, none],
  [
    "one still running",
    { now: 3600, checks: [check("x", "running")] },
    "waiting: checks/checks-running? evidence/no-evidence?",
  ],
  ["one failed", { now: 3600, checks: [check("x", "failure")] }, `${failed} evidence/no-evidence?`],
  ["a human's approval stands in", { events: [lgtm(ada, 9)] }, "ready"],
]);

const onlyRequired = (settings = {}) => ({ settings: { checks: "required", ...settings } });
const ciFailed = `${failed} evidence/no-evidence?`;

verdicts("with `checks: required`", { ...onlyRequired(), ...ruled({ name: "ci" }) }, [
  ["another check's failure does not count", beside(check("x", "failure")), "ready"],
  ["nor is it waited for", beside(check("x", "running")), "ready"],
  ["nor is its success evidence", { checks: [check("ci", "neutral"), check("x")] }, none],
  ["a gate that merges watches the required ones", { checks: [check("ci", "failure")] }, ciFailed],
  [
    "those in the settings too",
    { ...onlyRequired({ requiredChecks: ["x"] }), ...beside(check("x", "failure")) },
    failed,
  ],
]);

const left = "handover: auto-merge-off";
const handsOff = (settings = {}) => onlyRequired({ autoMerge: false, ...settings });

verdicts("checks are left to GitHub", { ...handsOff(), ...ruled({ name: "ci" }), checks: [check("ci", "failure")] }, [
  ["where it requires them and the gate does not merge", {}, left],
  ["and so is evidence", { checks: [], now: 1 }, left],
  ["by default with GITHUB_TOKEN", withToken({ checks: "required" }), left],
  ["not if that token merges", withToken({ checks: "required", autoMerge: true }), ciFailed],
  ["not under `all`", handsOff({ checks: "all" }), ciFailed],
  [
    "if the settings require the same",
    { ...handsOff({ requiredChecks: ["CI"] }), ...ruled({ name: "ci" }, { name: "y" }) },
    left,
  ],
  [
    "not if they require one more",
    { ...handsOff({ requiredChecks: ["x"] }), ...beside(check("x", "failure")) },
    failed,
  ],
  ["not if it requires none, when all count", ruled(), ciFailed],
  ["or only the gate", ruled({ name: "kata/gate" }), ciFailed],
]);

const testMerge = (value) => ({ more: { testMerge: value } });
const pending = "waiting: mergeable/test-merge-pending?";

verdicts("mergeable and facts", {}, [
  ["a conflict", { mergeability: "conflict", ...approved }, "blocked: mergeable/conflict"],
  ["still computing", { mergeability: "computing", ...approved }, "waiting: mergeable/computing?"],
  ["behind", { mergeability: "behind" }, "blocked: mergeable/behind"],
  ["behind comes last", { mergeability: "behind", draft: true }, "blocked: hold/draft"],
  ["the test merge unread", testMerge(undefined), pending],
  ["not yet tried by GitHub", testMerge("pending"), pending],
  ["stale, even approved", { ...testMerge("stale"), ...approved }, "blocked: mergeable/stale-test-merge"],
  [
    "a write that had to come first failed",
    { more: { failure: "down" }, ...approved },
    "blocked: facts/unreadable",
    { problem: "down" },
  ],
  ["unreadable", { ...testMerge(unknown("down")), ...approved }, "blocked: facts/unreadable", { problem: "down" }],
  ["it reaches a protected path", testMerge(known(filesOf([".github/a"]))), "blocked: protected-path/protected"],
  ["it reaches a spec", testMerge(known(filesOf([specFile]))), "blocked: approval/touches-spec"],
  ["over 3,000 files", { truncated: true, events: [label(ada, 9)] }, "blocked: facts/too-many-files"],
  [
    "handed over on a named head",
    { truncated: true, ...testMerge(undefined), ...approved },
    "handover: too-many-files",
  ],
  [
    "every stop is reported, blocks before waits",
    {
      author: eve,
      draft: true,
      files: [".github/a", specFile],
      checks: [check("x", "running")],
      mergeability: "conflict",
    },
    "blocked: trust/stranger protected-path/protected hold/draft approval/touches-spec mergeable/conflict checks/checks-running? evidence/no-evidence?",
  ],
]);

const leftToGitHub = {
  settings: { checks: "required", autoMerge: false },
  rules: { requiredChecks: [{ name: "ci" }] },
  checks: [check("ci", "failure")],
};

verdicts("a failed check that is left to GitHub", leftToGitHub, [
  ["stops nothing", {}, "handover: auto-merge-off"],
  [
    "but counts against a merge that bypassed it",
    { mergedBy: { login: "bob", kind: "user" } },
    "merged: checks/checks-failed",
  ],
]);
