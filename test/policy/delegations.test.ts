import { expect, test } from "vitest";
import { unknown } from "../../src/policy/fact.ts";
import { panelsFor, tally } from "../../src/policy/panels.ts";
import { defaultSettings } from "../../src/policy/settings.ts";
import {
  A,
  act,
  ada,
  B,
  bot,
  design,
  designFile,
  eve,
  event,
  implementation,
  lgtm,
  panel,
  plan,
  planFile,
  push,
  retain,
  retention,
  retitle,
  spec,
  specFile,
  team,
  time,
  verdictOn,
} from "./build.ts";
import { table, verdicts } from "./table.ts";

const touches = "blocked: approval/touches-spec";
const unclean = "blocked: panel/panel-unclean";
const finding = (votes, severity = "medium", name = "technical") => ({ panel: name, severity, votes });
const dirty = { findings: [finding(2)] };
const due = { due: true, reviewers: {} };
const pushed = { pushes: [push(A, 0), push(B, 100)] };

verdicts("a panel's record on a plan", { ...plan, events: [panel(9)] }, [
  ["approves it", {}, "ready"],
  ["with several plan files", { files: [planFile, "-specs/7-x/plan-b.md"] }, "ready"],
  [
    "only that head",
    pushed,
    "blocked: pin/stale-pin approval/touches-spec",
    { by: "staff-engineer", how: "panel", pin: A },
  ],
  ["and is never carried", { ...pushed, differences: { [A]: [] } }, "blocked: pin/stale-pin approval/touches-spec"],
  ["a new record does", { ...pushed, events: [panel(9), panel(200, { head: B })] }, "ready"],
  ["not another agent's", { events: [panel(9, { agent: "product-manager" })] }, touches],
  ["not a person's", { events: [panel(9, {}, ada)] }, touches],
  ["not another App's", { events: [panel(9, {}, bot("x"))] }, touches],
  [
    "not an edited one",
    { events: [{ ...panel(9), edit: act(team, 10) }] },
    "blocked: panel/panel-voided approval/touches-spec",
  ],
  ["not an unclean one", { events: [panel(8), panel(9, dirty)] }, `${unclean} approval/touches-spec`],
  ["nor before another agent's unclean one", { events: [panel(8), panel(9, { ...dirty, agent: "x" })] }, unclean],
  ["not a retention record", { events: [retain(9)] }, touches],
  [
    "not before a change of base",
    { events: [event("retargeted", team, 1), event("retargeted", team, 2), panel(9), event("retargeted", team, 9)] },
    touches,
  ],
  ["after one", { events: [event("retargeted", team, 8), panel(9)] }, "ready"],
  ["not on an untrusted change", { author: eve }, "blocked: trust/stranger approval/touches-spec"],
  ["not while the log lags", { pushes: [] }, `${touches} trust/log-lagging?`],
  ["not under humanApproval: all", { settings: { humanApproval: "all" } }, touches],
  ["not with code", { files: [planFile, "a.ts"] }, touches],
  ["not with another file of the spec", { files: [planFile, "specs/7-x/notes.md"] }, touches],
  ["not with a design", { files: [planFile, designFile] }, touches],
  ["not with a deleted spec", { files: [planFile, `-${specFile}`] }, touches],
  ["not with another spec's plan", { files: [planFile, "-specs/8/plan.md"] }, touches],
  [
    "not a mere deletion",
    { files: [`-${planFile}`], events: [panel(9, { reviewers: { technical: 5, devex: 3 } })] },
    touches,
  ],
  ["not a design", design, touches],
  ["not a spec", { ...spec, events: [panel(9, { reviewers: { product: 3, technical: 3, devex: 3 } })] }, touches],
  ["not a protected path", { settings: { protectedPaths: ["specs"] } }, "blocked: protected-path/protected"],
  ["not lineage", { specs: {} }, "blocked: lineage/missing-phase"],
  ["not a new type", { events: [retitle(team, 8, "feat: x"), panel(9)] }, "blocked: type/retitled"],
  ["not evidence", { checks: [] }, "waiting: evidence/no-evidence?"],
]);

test("a delegation says who gave it and for what", () => {
  const delegation = { by: team, at: time(9), how: "panel", agent: "staff-engineer", pin: A };
  expect(verdictOn({ ...plan, events: [panel(9)] }).approval).toEqual(delegation);
  expect(verdictOn({ ...plan, events: [panel(9)], settings: unknown("down") }).approval).toBeUndefined();
  const { stops } = verdictOn({ ...plan, ...pushed, events: [panel(9)] });
  expect(stops).toMatchObject([{ approved: "passes", takes: "delegated" }, { reason: { bareRow: undefined } }]);
});

const wide = { reviewers: { technical: 5, devex: 3 } };

verdicts("panel", implementation, [
  ["a clean record", { events: [panel(9, wide)] }, "ready"],
  [
    "too narrow",
    { events: [panel(9)] },
    unclean,
    { tally: { short: [{ panel: "technical", has: 3, needs: 5 }], blocking: [] } },
  ],
  ["on whatever head", { ...pushed, events: [panel(9)] }, unclean],
  ["one that is due", { events: [panel(9, due)], now: 86_399 }, "waiting: panel/panel-due?", { overdue: false }],
  ["one that is a day late", { events: [panel(9, due)], now: 86_400 }, "blocked: panel/panel-due", { overdue: true }],
  ["one that is due and has findings", { events: [panel(9, { ...dirty, due: true })] }, unclean],
  ["one that is due, once approved", { events: [panel(9, due), lgtm(ada, 10)] }, "ready"],
  ["only the latest", { events: [panel(7), panel(8), panel(9, wide)] }, "ready"],
  ["not a stranger's", { events: [panel(9, {}, eve)] }, "ready"],
  ["approved", { events: [panel(9), lgtm(ada, 10)] }, "ready"],
]);

table("the panels", ([reviewPanel, phase]) => panelsFor(phase, { reviewPanel }), [
  ...[
    ["light", 1, 1],
    ["standard", 3, 5],
    ["thorough", 5, 5],
  ].flatMap(([size, width, technical]) => [
    [`${size} spec`, [size, "spec"], { product: width, technical: width }],
    [`${size} design`, [size, "design"], { technical: width, devex: width }],
    [`${size} plan`, [size, "plan"], { technical: width, devex: width }],
    [`${size} implementation`, [size, undefined], { technical, devex: width }],
  ]),
]);

function blocks([size, raised, floor = "medium"]) {
  const settings = { ...defaultSettings, reviewBlockingSeverity: floor };
  return tally({ reviewers: { technical: size }, findings: [raised] }, "plan", settings).blocking.length === 1;
}

table("a finding blocks", blocks, [
  ...[
    [1, 1],
    [3, 2],
    [4, 2],
    [5, 3],
  ].flatMap(([size, half]) => [
    [`with ${half} of ${size}`, [size, finding(half)], true],
    [`not with ${half - 1} of ${size}`, [size, finding(half - 1)], false],
  ]),
  ...[
    ["low", "medium"],
    ["medium", "high"],
    ["high", "blocker"],
  ].flatMap(([lower, floor]) => [
    [`at ${floor}`, [3, finding(3, floor), floor], true],
    [`not below ${floor}`, [3, finding(3, lower), floor], false],
    [`above ${lower}`, [3, finding(3, floor), lower], true],
  ]),
  ["from a panel that the record does not list", [5, finding(1, "high", "constructor")], true],
]);

const more = "blocked: retention/retention-does-more approval/touches-spec";
const live = "blocked: retention/not-terminal";
const both = {
  files: [...retention.files, "-specs/8/spec.md"],
  specs: { ...retention.specs, 8: ["spec.md"] },
  rows: { 7: "plan implemented", 8: "spec cancelled" },
  terminal: { 7: true, 8: true },
};

verdicts("retention", { ...retention, events: [retain(9)] }, [
  ["the product manager's record approves it", {}, "ready"],
  ["of two specs", { ...both, events: [retain(9, { keptIn: { "07": "a", 8: "b" } })] }, "ready"],
  ["not without a record", { events: [] }, touches],
  ["not another agent's", { events: [retain(9, { agent: "staff-engineer" })] }, touches],
  ["not for another head", pushed, "blocked: pin/stale-pin approval/touches-spec", { how: "retention" }],
  ["not if it leaves a spec out", both, touches],
  ["or says nothing of it", { events: [retain(9, { keptIn: { 7: " " } })] }, touches],
  ["not under another title", { title: "chore: x" }, touches],
  ["not part of a directory", { files: [`-${specFile}`] }, more],
  ["not part of the second", { ...both, specs: { ...both.specs, 8: ["spec.md", "a"] } }, more],
  ["not by the files of a namesake", { files: [`-${specFile}`], specs: { 7: [], ...retention.specs } }, more],
  ["not an unread directory", { specs: { "7-x": undefined } }, more],
  ["not an absent one", { specs: {} }, more],
  ["not one of another name", { specs: { "7-y": [] } }, more],
  ["not with another deletion", { files: [...retention.files, "-a"] }, more],
  ["not with an addition", { files: [...retention.files, "specs/7-x/a"] }, more],
  ["not with no spec at all", { files: ["-a"] }, "blocked: retention/retention-does-more"],
  ["not a live row", { rows: { 7: "plan approved" } }, live, { id: "7" }],
  ["not a forged row", { terminal: { 7: false } }, live],
  ["not an unreadable proof", { terminal: { 7: unknown("down") } }, live],
  ["not before the proof is read", { terminal: {} }, live],
  ["a human may retire anything", { terminal: {}, events: [lgtm(ada, 9)] }, "ready"],
  ["or do more", { files: ["a"], events: [lgtm(ada, 9)] }, "ready"],
]);
