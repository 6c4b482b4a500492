import { unknown } from "../../src/policy/fact.ts";
import { mayChangeUnseen } from "../../src/policy/waits.ts";
import {
  ada,
  approve,
  bob,
  check,
  comment,
  eve,
  event,
  feature,
  grace,
  implementation,
  label,
  lgtm,
  origin,
  review,
  team,
  verdictOn,
} from "./build.ts";
import { table, verdicts } from "./table.ts";

const on = (given) => ({ origins: [origin(given)] });
const closed = (by, { events = [], ...given } = {}) => ({
  origins: [origin({ ...given, events: [...events, event("closed", by, 50)] }, false)],
});
const named = { events: [approve(ada, 100)] };
const remarked = { events: [comment(ada, 9, "Why this way?")] };
const hold = { events: [label(bob, 9, "hold")] };
const [held, stacked] = ["blocked: hold/origin-held", "handover: stacked"];
const [unapproved, rejected] = ["blocked: approval/origin-unapproved", "blocked: approval/origin-rejected"];

verdicts("with the commits of an open change", {}, [
  ["that is held, it is held", on(hold), held, { number: 5 }],
  ["even approved", { ...on(hold), ...named }, held],
  ["or a draft", on({ draft: true }), held],
  ["whatever else it lacks", on({ ...feature, ...hold }), held],
  ["a stranger's cannot hold it for good", { ...on({ author: eve, draft: true }), ...named }, stacked],
  ["that lacks an approval, it needs one", on(feature), unapproved, { number: 5 }],
  ["which names the head", { ...on(feature), events: [lgtm(ada, 100), label(ada, 101)] }, unapproved],
  ["and a human then merges it", { ...on(feature), events: [review(ada, 100)] }, stacked],
  ["a stranger's", on({ author: eve }), unapproved],
  [
    "one on a protected path, with a failed check",
    on({ files: [".github/a"], checks: [check("a", "failure")] }),
    unapproved,
  ],
  ["one of a cancelled spec", on({ ...implementation, rows: { 7: "plan cancelled" } }), unapproved],
  ["one with files unlisted", on({ truncated: true }), unapproved],
  ["that passes, it is handed over", on({}), stacked, { numbers: [5] }],
  ["or is approved", on({ ...feature, ...named }), stacked],
  ["or has no check yet", on({ checks: [] }), stacked],
  ["or has a conflict", on({ mergeability: "conflict" }), stacked],
  ["the strictest of several decides", { origins: [origin(), origin({ ...hold, number: 6 })] }, held, { number: 6 }],
]);

verdicts("with the commits of a closed change", {}, [
  ["that the team closed, it merges", closed(team), "ready"],
  ["that lacked an approval, it needs one", closed(team, feature), unapproved],
  ["that a trusted human closed", closed(ada), rejected, { number: 5 }],
  ["though it was approved", closed(ada, { ...feature, events: [approve(grace, 9)] }), rejected],
  ["or any writer did", closed(bob), rejected],
  [
    "not once they have reopened it",
    closed(team, {
      events: [event("closed", ada, 7), event("reopened", ada, 8), event("closed", ada, 9), event("reopened", ada, 10)],
    }),
    "ready",
  ],
  ["nor while it is open again", on({ events: [event("closed", ada, 8), event("reopened", ada, 9)] }), stacked],
  ["that was closed under an objection", closed(team, { events: [review(bob, 9, { state: "changes" })] }), rejected],
  ["or after a remark", closed(team, remarked), rejected],
  ["which only hands over while it is open", on(remarked), stacked],
  ["an approval that names the head passes it", { ...closed(ada), ...named }, "ready"],
  ["no other does", { ...closed(ada), events: [lgtm(ada, 100)] }, rejected],
  ["whose closing does not show", { origins: [origin({}, false)] }, "ready"],
]);

verdicts("what cannot be read blocks, even approved", named, [
  ["the other changes", { origins: unknown("down") }, "blocked: facts/unreadable", { problem: "down" }],
  ["a fact about one", on({ scripts: unknown("down") }), "blocked: facts/unreadable"],
]);

table("its verdict can change with no event of its own", (given) => mayChangeUnseen(verdictOn(given)), [
  ["while the other is open", on(hold), true],
  ["not once that is closed", closed(ada), false],
]);
