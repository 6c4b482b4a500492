import { trustedAuthors } from "../../src/policy/case.ts";
import { unknown } from "../../src/policy/fact.ts";
import { staleLabels } from "../../src/policy/stale-labels.ts";
import { A, ada, approve, B, bob, C, comment, grace, label, push, team, verdictOn } from "./build.ts";
import { table, verdicts } from "./table.ts";

const unapproved = "blocked: approval/everything-needs-approval";
const stale = "blocked: pin/stale-pin approval/everything-needs-approval";
const settings = { humanApproval: "all", selfApproval: false };
const updatedBy = (by) => ({ pushes: [push(A, 0), push(B, 100, by)], differences: { [A]: [] } });
const twice = { pushes: [push(A, 0), push(B, 1, ada), push(C, 2)], settings, events: [approve(ada, 200, C)] };
const written = { differences: { [A]: ["src/a.ts"] } };

verdicts("a push that changes no content", {}, [
  ["still makes the change untrusted, if its pusher is", updatedBy(bob), "blocked: trust/stranger"],
  ["lets its pusher approve", { ...updatedBy(ada), settings, events: [approve(ada, 200, B)] }, "ready"],
  ["before a later push too", { ...twice, differences: { [`${A} ${B}`]: [] } }, "ready"],
  ["unlike one that a later push undid", { ...twice, differences: { [A]: [] } }, unapproved],
  ["or that cannot be compared", { ...twice, differences: { [`${A} ${B}`]: unknown("down") } }, unapproved],
  [
    "or that changes something",
    { ...updatedBy(ada), ...written, settings, events: [approve(ada, 200, B)] },
    unapproved,
  ],
]);

const joint = { author: grace, pushes: [push(A, 0, grace), push(B, 100, ada)], settings };
const [byAda, byGrace] = [approve(ada, 200, B), approve(grace, 201, B)];

verdicts("two people who each wrote part of a change", joint, [
  ["pass it by both approving", { events: [byAda, byGrace] }, "ready"],
  ["not by one approving twice", { events: [byAda, approve(ada, 201, B)] }, unapproved],
  ["nor by approving different heads", { events: [approve(grace, 50), byAda] }, unapproved],
  ["nor once one withdraws", { events: [byAda, byGrace, comment(ada, 202, "/approve cancel")] }, unapproved],
  ["nor with an App in one's name", { events: [byAda, { ...byGrace, viaApp: true }] }, unapproved],
  ["nor with an untrusted writer", { events: [byAda, approve(bob, 201, B)] }, unapproved],
  [
    "and make no other approval count",
    { events: [byAda, byGrace, approve(team, 202, B)], pushes: [...joint.pushes, push(C, 300)] },
    stale,
  ],
]);

table("the trusted authors", (given) => trustedAuthors(verdictOn(given).facts), [
  ["are named once each", { ...joint, pushes: [...joint.pushes, push(C, 200)] }, ["grace", "ada"]],
]);

table("an author's label comes off", (given) => staleLabels(verdictOn({ ...joint, ...given }).facts).length === 1, [
  ["not while it waits for the other's approval", { events: [label(ada, 200)] }, false],
  ["if it is for an earlier head", { events: [label(grace, 50)] }, true],
  ["or there is no other", { author: team, pushes: [push(A, 0), push(B, 100, ada)], events: [label(ada, 200)] }, true],
]);

const commits = (before, after) => ({ messages: { [A]: Array(before).fill("a"), [B]: Array(after).fill("b") } });

verdicts(
  "a carry",
  { ...updatedBy(team), settings, events: [approve(ada, 9)], rules: { methods: ["merge", "squash"] } },
  [
    ["needs as many commits, where the merge keeps them", commits(1, 3), stale],
    ["and passes with as many", commits(2, 2), "ready"],
    ["not until they are counted", {}, stale],
    ["a rebase keeps them", { ...commits(1, 3), rules: { methods: ["rebase"] } }, stale],
    ["a squash does not", { ...commits(1, 3), settings: { ...settings, mergeMethod: "squash" } }, "ready"],
    ["nor does the default", { ...commits(1, 3), rules: { methods: [] } }, "ready"],
  ],
);
