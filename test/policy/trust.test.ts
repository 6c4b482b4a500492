import { expect, test } from "vitest";
import { sameActor } from "../../src/policy/change.ts";
import { known, unknown } from "../../src/policy/fact.ts";
import { trustedHumans, trustUnder } from "../../src/policy/trust.ts";
import {
  A,
  act,
  ada,
  approve,
  B,
  bob,
  bot,
  C,
  check,
  comment,
  deletion,
  eve,
  facts,
  feature,
  ghost,
  grace,
  label,
  lgtm,
  push,
  review,
  settingsWith,
  team,
  thread,
  time,
  verdictOn,
} from "./build.ts";
import { table, verdicts } from "./table.ts";

const down = unknown("down");
const allow = (...trustAllowlist) => ({ trustSource: "allowlist", trustAllowlist });

function standing({ who, ...given }) {
  const { settings, roster } = facts(given);
  return trustUnder(settings, roster)(who);
}

table("who is who", standing, [
  ["a ranked writer, in any case", { who: ada }, "human"],
  ["a writer with no rank", { who: bob }, "untrusted"],
  ["a ranked person who cannot write", { who: eve }, "untrusted"],
  ["the last of the first N", { who: grace, settings: { trustContributorCount: 2 } }, "human"],
  ["the one after the first N", { who: grace, settings: { trustContributorCount: 1 } }, "untrusted"],
  ["anyone, without a ranking", { who: bob, ranking: down }, "unknown"],
  ["access not looked up", { who: ada, access: {} }, "unknown"],
  ["access unreadable", { who: ada, access: { ada: down } }, "unknown"],
  [
    "on the allowlist, with triage",
    { who: eve, settings: allow("eve"), ranking: down, access: { eve: "triage" } },
    "human",
  ],
  ["on the allowlist, with less", { who: eve, settings: allow("eve") }, "untrusted"],
  ["on the allowlist, with access unread", { who: eve, settings: allow("eve"), access: {} }, "unknown"],
  ["ranked, with only triage", { who: eve, access: { eve: "triage" } }, "untrusted"],
  ["ranked but off the allowlist", { who: ada, settings: allow("eve") }, "untrusted"],
  ["an empty allowlist", { who: ada, settings: allow() }, "untrusted"],
  ["a deleted account, even if listed", { who: ghost, settings: allow("ghost") }, "untrusted"],
  ["a bot with a listed person's login", { who: { login: "ada", kind: "bot" }, settings: allow("ada") }, "untrusted"],
  ["the token's App", { who: team }, "team"],
  ["another App", { who: bot("other") }, "untrusted"],
  ["an App in trustApps", { who: bot("Other"), settings: { trustApps: ["other[bot]"] } }, "team"],
  ["github-actions, by its token", { who: bot("github-actions"), app: "github-actions[bot]" }, "untrusted"],
  ["github-actions, named", { who: bot("github-actions"), settings: { trustApps: ["github-actions[bot]"] } }, "team"],
  ["an admin, without settings", { who: ada, settings: down }, "human"],
  ["a writer, without settings", { who: grace, settings: down }, "untrusted"],
  ["an unread admin, without settings", { who: ada, settings: down, access: {} }, "untrusted"],
  ["another App, without settings", { who: bot("other"), settings: down }, "untrusted"],
]);

test("the trusted humans are the ranked writers", () => {
  const { settings, roster } = facts();
  expect(trustedHumans(settings.value, roster)).toEqual(["ada", "grace"]);
});

table("the same account", ([a, b]) => sameActor(a, b), [
  ["in another case", [ada, { login: "aDA", kind: "user" }], true],
  ["not of another kind", [ada, { ...ada, kind: "bot" }], false],
  ["not two deleted ones", [ghost, ghost], false],
]);

const stranger = "blocked: trust/stranger";
const noLog = "blocked: trust/log-unreadable";
const lagging = { head: B, pushes: [push(A, 0)] };
const waits = "waiting: trust/log-lagging?";

verdicts("trust", {}, [
  ["the team's fix passes", {}, "ready"],
  ["a trusted human may push", { pushes: [push(A, 0), push(B, 5, ada)] }, "ready"],
  ["an untrusted author", { author: eve, pushes: [push(A, 0, eve)] }, stranger, { logins: ["eve"], author: true }],
  ["a deleted author", { author: ghost }, stranger],
  ["any earlier pusher", { pushes: [push(B, 0, bob), push(A, 5)] }, stranger, { logins: ["bob"], author: false }],
  ["handed over on a named head", { author: eve, events: [approve(ada, 100)] }, "handover: stranger"],
  ["handed over on a review", { author: eve, events: [review(ada, 100)] }, "handover: stranger"],
  ["not on a label", { author: eve, events: [label(ada, 100)] }, stranger],
  ["not on a comment", { author: eve, events: [lgtm(ada, 100)] }, stranger],
  ["an unreadable log", { pushes: down }, noLog, { problem: "down" }],
  ["without a log, the full SHA", { pushes: down, events: [approve(ada, 100)] }, "handover: log-unreadable"],
  ["without a log, no prefix", { pushes: down, events: [approve(ada, 100, A.slice(1))] }, noLog],
  ["without a log, no review", { pushes: down, events: [review(ada, 100)] }, noLog],
]);

verdicts("a log that lags", lagging, [
  ["waits", {}, waits],
  ["waits when it is empty", { pushes: [] }, waits],
  ["waits even on a named head", { events: [approve(ada, 100, B)] }, waits],
  ["waits until just before the hour", { now: 3599 }, waits],
  ["is unreadable at the hour", { now: 3600 }, noLog, { problem: expect.stringContaining("over an hour") }],
  [
    "is timed by the earliest check",
    { now: 3600, checks: [check("a", "success", { startedAt: time(9) }), check("b")] },
    noLog,
  ],
  ["or by a head-naming signal", { now: 3700, checks: [], events: [approve(ada, 100, B)] }, "handover: log-unreadable"],
  ["may yet place a label", { ...feature, events: [label(ada, 100)] }, `${waits} approval/feature-without-spec?`],
  [
    "excuses no hold",
    { draft: true, events: [label(ada, 100), lgtm(eve, 101)] },
    "blocked: hold/draft trust/log-lagging?",
  ],
  ["excuses no stranger", { author: eve, events: [label(ada, 100)] }, stranger],
  [
    "excuses nothing without a signal",
    { ...feature, events: [lgtm(eve, 9)] },
    "blocked: approval/feature-without-spec trust/log-lagging?",
  ],
  ["by a push and a reset", { head: A, rewrites: [B, A] }, waits],
  ["by a reset and a push", { head: A, rewrites: [A, B] }, waits],
  [
    "by the second of two resets",
    { head: A, pushes: [push(A, 0), push(B, 1), push(A, 2)], rewrites: [B, A, B, A] },
    waits,
  ],
  ["has caught up", { head: C, pushes: [push(A, 0), push(B, 1), push(C, 2)], rewrites: [A, B, B, C] }, "ready"],
]);

table(
  "a head with no log and no check is not aged by",
  (events) => verdictOn({ ...lagging, now: 9000, checks: [], events }).facts.headAge,
  [
    ["a stranger", [approve(eve, 1, B)], 0],
    ["another head's approval", [approve(ada, 1, A)], 0],
    ["an edited comment", [approve(ada, 1, B, { edit: act(ada, 8999) })], 0],
    ["a remark", [comment(ada, 1, `What is ${B}?`)], 0],
  ],
);

const unread = "blocked: facts/people-unknown";
const edited = (by) => comment(team, 9, "x", { edit: act(by, 10) });

verdicts("someone of unknown standing blocks", { access: { ada: "admin" } }, [
  ["but not while they stay away", { events: [lgtm(ada, 9)], threads: [thread(team, 9)] }, "ready"],
  ["as a commenter", { events: [lgtm(grace, 9)] }, unread, { problem: "The access of grace has not been read." }],
  ["with the cause", { events: [lgtm(ada, 9)], access: { ada: down } }, unread, { problem: "down" }],
  ["for want of a ranking", { events: [lgtm(bob, 9)], ranking: down }, unread, { problem: "down" }],
  ["as the author", { author: grace }, `${unread} trust/stranger`],
  ["as a pusher", { pushes: [push(A, 0, grace)] }, `${unread} trust/stranger`],
  ["as an editor", { events: [edited(grace)] }, unread],
  ["as the author of a deleted comment", { events: [deletion(team, 9, grace)] }, unread],
  ["as a dismisser", { events: [review(team, 9, { dismissal: act(grace, 10) })] }, unread],
  ["as a thread's opener", { threads: [thread(grace, 9, { resolvedBy: team })] }, unread],
  ["as its resolver", { threads: [thread(team, 9, { resolvedBy: grace })] }, unread],
  [
    "as the author of an edited reply",
    { threads: [thread(eve, 9, { edits: [{ author: grace, edit: act(team, 10) }] })] },
    unread,
  ],
  ["as the merger", { mergedBy: grace }, "merged: facts/people-unknown"],
  [
    "as an eraser after the merge",
    { mergedBy: team, events: [deletion(grace, 2000, ada)] },
    "merged: facts/people-unknown",
  ],
  ["whoever else approves", { events: [lgtm(grace, 9), approve(ada, 10)] }, unread],
]);

const file = { files: [".kata/settings.json"], more: { proposedSettings: settingsWith({}) } };
const broken = "blocked: settings/settings-unreadable";
const repaired = "handover: settings-repair";
const guarded = "blocked: protected-path/protected";

verdicts("settings", {}, [
  ["unreadable settings block", { settings: down }, broken, { problem: "down" }],
  ["whoever approves", { settings: down, events: [approve(ada, 9)] }, broken],
  ["and are the only reason given", { settings: down, draft: true, author: eve }, broken],
  [
    "a change that would break them",
    { ...file, more: { proposedSettings: down }, events: [approve(ada, 9)] },
    "blocked: settings/breaks-settings",
    { problem: "down" },
  ],
  [
    "or is not yet known not to",
    { files: ["a", ".kata"], events: [approve(ada, 9)] },
    "blocked: settings/breaks-settings",
    { problem: "they have not been read" },
  ],
  ["a readable change is protected", file, guarded],
  ["and merges once approved", { ...file, events: [approve(ada, 9)] }, "ready"],
]);

verdicts("repairing the settings", { ...file, settings: down, events: [approve(ada, 9)] }, [
  ["takes an admin's named head", {}, repaired],
  ["or their review", { events: [review(ada, 9)] }, repaired],
  ["not a writer's", { events: [approve(grace, 9)] }, broken],
  ["not a bot with an admin's login", { events: [approve({ ...ada, kind: "bot" }, 9)] }, broken],
  ["not a label", { events: [label(ada, 9)] }, broken],
  ["not an earlier head, even re-verified", { pushes: [push(A, 0), push(B, 20)], differences: { [A]: [] } }, broken],
  ["not an edited comment", { events: [approve(ada, 9, A, { edit: act(ada, 10) })] }, broken],
  ["not with another file", { files: [".kata/settings.json", "a"] }, broken],
  ["not with no file", { files: [] }, broken],
  ["not with files unlisted", { truncated: true }, broken],
  ["not if they stay unreadable", { more: { proposedSettings: down } }, `${broken} settings/breaks-settings`],
  ["gets past trust, type and evidence", { author: eve, checks: [] }, repaired],
  ["gets past an unknown type", { title: "oops" }, repaired],
  ["gets past an empty allowlist", { settings: { ...allow(), humanApproval: "all" } }, repaired],
  ["gets past selfApproval", { settings: { selfApproval: false }, author: ada }, repaired],
  ["gets past an unreadable ranking", { settings: {}, ranking: down }, repaired],
  ["does not get past a failed check", { checks: [check("ci", "failure")] }, "blocked: checks/checks-failed"],
  ["nor an unread test merge", { more: { ...file.more, testMerge: down } }, "blocked: facts/unreadable"],
  ["nor a hold", { draft: true }, "blocked: hold/draft"],
  ["meets the admin's own objection", { events: [review(ada, 5, { state: "changes" }), approve(ada, 9)] }, repaired],
  ["lifts an overridden one", { events: [deletion(team, 5, ada), approve(ada, 9)] }, repaired],
]);

test("the repair is the change's approval", () => {
  expect(verdictOn({ ...file, settings: down, events: [approve(ada, 9)] }).approval).toMatchObject({ by: ada, pin: A });
});

function shift({ to, ...given }) {
  const more = { proposedSettings: to && settingsWith(to) };
  return verdictOn({ ...file, ...given, more }).stops.find(({ gate }) => gate === "protected-path").reason.shift;
}

table("a change to the settings shows who gains and loses trust", shift, [
  ["nobody", { to: {} }, { gained: [], lost: [] }],
  [
    "people and Apps",
    { to: { ...allow("ada", "bob", "eve"), trustApps: ["x[bot]"] } },
    { gained: ["bob", "x[bot]"], lost: ["grace"] },
  ],
  [
    "someone not yet looked up",
    { settings: allow("ada"), to: {}, access: { eve: known("none") } },
    { gained: ["grace"], lost: [] },
  ],
  ["nothing, if they would be unreadable", { to: down }, undefined],
  ["nothing, until they are read", {}, undefined],
]);

const zoe = { login: "zoe", kind: "user" };
const byZoe = { events: [comment(zoe, 9, "Hm")] };

verdicts("anyone might be a writer", byZoe, [
  ["not if the whole list leaves them out", {}, "ready"],
  ["if part of it is unread", { lacks: "pages" }, unread],
  ["or there is none", { lacks: "list" }, unread],
  ["until they are looked up", { lacks: "list", access: { zoe: "none" } }, "ready"],
  ["or if that fails", { access: { zoe: down } }, unread, { problem: "down" }],
  [
    "the author of a reply too",
    { lacks: "list", events: [], threads: [thread(eve, 9, { edits: [{ author: zoe, edit: act(team, 10) }] })] },
    unread,
  ],
]);
