import { markerLine } from "../../src/policy/records.ts";
import { commentMarker } from "../../src/policy/seen.ts";
import {
  A,
  act,
  ada,
  B,
  bob,
  bot,
  comment,
  deletion,
  eve,
  implementation,
  lgtm,
  panel,
  plan,
  push,
  retain,
  retention,
  team,
  time,
  withToken,
  workflows,
} from "./build.ts";
import { verdicts } from "./table.ts";

const voided = "blocked: panel/panel-voided";
const clean = (at, more) => panel(at, { reviewers: { technical: 5, devex: 3 }, ...more });
const edited = (post, more) => ({ ...post, edit: act(team, 50), ...more });
const rewritten = (original) => edited(comment(team, 10, "Working on it."), { original });

verdicts("an edited record", implementation, [
  ["blocks", { events: [edited(clean(10))] }, voided],
  ["though its marker is gone", { events: [rewritten(clean(10).body)] }, voided],
  ["or its history is purged", { events: [rewritten(null)] }, voided],
  ["whatever came before it", { events: [clean(10), edited(clean(10))] }, voided],
  ["until a newer one", { events: [edited(clean(10)), clean(11)] }, "ready"],
  ["or a human's approval", { events: [edited(clean(10)), lgtm(ada, 60)] }, "ready"],
  ["another comment may be edited", { events: [clean(9), rewritten("Starting.")] }, "ready"],
  ["a stranger's is no record", { events: [edited(clean(10), { by: eve })] }, "ready"],
]);

const gate = (at, by = team, seen = {}) => comment(by, at, `${commentMarker} -->\n${markerLine("seen", seen)}\nText`);
const gone = (at, by = team, author = team) => deletion(by, at, author);
const other = bot("other");
const twoApps = { settings: { trustApps: [other.login] } };

verdicts("a comment of the team's that is deleted", implementation, [
  ["after a record voids it", { events: [clean(10), gone(10, ada)] }, voided],
  ["so that it approves no plan", { ...plan, events: [panel(10), gone(20)] }, `${voided} approval/touches-spec`],
  ["and no retention", { ...retention, events: [retain(10), gone(20)] }, "blocked: approval/touches-spec"],
  ["not before it", { events: [gone(9), clean(10)] }, "ready"],
  ["nor where there was no record", { events: [gone(9)] }, "ready"],
  ["nor anyone else's", { events: [clean(10), gone(20, team, eve)] }, "ready"],
  ["nor when the gate replaces its own", { events: [clean(10), gate(20), gone(20)] }, "ready"],
  ["within a minute", { events: [clean(10), gate(20), gone(80)] }, "ready"],
  ["and no later", { events: [clean(10), gate(20), gone(81)] }, voided],
  ["or earlier", { events: [clean(10), gone(19), gate(20)] }, voided],
  ["one new comment excuses one deletion", { events: [clean(10), gate(20), gone(21), gone(22)] }, voided],
  ["by the gate", { events: [clean(10), gate(20), gone(21, bob)] }, voided],
  ["of its own", { ...twoApps, events: [clean(10), gate(20), gone(21, team, other)] }, voided],
  ["an ordinary comment excuses none", { events: [clean(10), comment(team, 20, "Done."), gone(21)] }, voided],
  ["nor does a copy of the gate's", { events: [clean(10), gate(20, eve), gone(21)] }, voided],
]);

const saw = (at, by) => gate(30, by, { panel: time(at) });

verdicts("a record that the gate has seen", implementation, [
  ["blocks once it is gone", { events: [saw(20)] }, voided],
  ["though an earlier one is clean", { events: [gate(4), gate(5), clean(10), saw(20)] }, voided],
  ["under GITHUB_TOKEN too", { ...withToken(), events: [saw(20, workflows)] }, voided],
  ["not while it is there", { events: [clean(20), saw(20)] }, "ready"],
  ["nobody else can claim so", { events: [saw(20, eve)] }, "ready"],
]);

verdicts(
  "once a change has had a panel",
  { ...implementation, pushes: [push(A, 0), push(B, 100)], events: [clean(10)] },
  [
    ["new content needs another", { differences: { [A]: ["a"] } }, "blocked: panel/panel-stale"],
    ["and so does a head not yet compared", {}, "blocked: panel/panel-stale"],
    ["which passes it", { events: [clean(10), clean(200, { head: B })] }, "ready"],
    ["as a human does", { events: [clean(10), lgtm(ada, 200)] }, "ready"],
    ["an update of the branch needs none", { differences: { [A]: [] } }, "ready"],
  ],
);

verdicts("a plan that has landed", { ...plan, specs: implementation.specs, events: [panel(9)] }, [
  ["is changed by no panel", {}, "blocked: approval/touches-spec", { delegable: false }],
  ["nor added to", { files: ["specs/7-x/plan-b.md"] }, "blocked: approval/touches-spec"],
]);
