import { known, unknown } from "../../src/policy/fact.ts";
import { wanted } from "../../src/policy/wanted.ts";
import {
  A,
  act,
  ada,
  approve,
  B,
  bob,
  C,
  comment,
  D,
  E,
  eve,
  event,
  feature,
  grace,
  implementation,
  label,
  lgtm,
  panel,
  plan,
  push,
  retention,
  review,
  settingsWith,
  spec,
  team,
  thread,
  time,
  verdictOn,
} from "./build.ts";
import { all, table } from "./table.ts";

const down = unknown("down");

function wants(given) {
  const verdict = verdictOn({ cancellations: { 7: null }, ...given });
  return wanted(verdict, verdict.facts).map(({ fact, login, id, pin, comment }) =>
    `${fact} ${login ?? id ?? comment ?? pin?.[0] ?? ""}`.trim(),
  );
}

const unread = { more: { record: undefined, testMerge: undefined, installedAt: undefined } };
const lastTwo = { more: { testMerge: undefined, installedAt: undefined } };
const both = ["testMerge", "installedAt"];
const repair = { files: [".kata/settings.json"], access: {}, more: { proposedSettings: settingsWith({}) } };
const heads = [A, B, C, D, E].map((head, index) => push(head, index * 100));
const crowd = Array.from({ length: 25 }, (_, index) => comment({ login: `u${index}`, kind: "user" }, 9, "Hm"));

table("worth a request", wants, [
  ["nothing once all is read", { ...spec, events: [lgtm(ada, 9)] }, []],
  ["the last two facts, of a change that passes", unread, both],
  ["or only waits for its row", { ...spec, rows: {}, events: [lgtm(ada, 9)], ...lastTwo }, both],
  ["the install, of one that is behind", { mergeability: "behind", more: { installedAt: undefined } }, ["installedAt"]],
  ["and its test merge", { mergeability: "behind", more: { testMerge: undefined } }, ["testMerge"]],
  ["or is handed over", { more: { installedAt: undefined } }, ["installedAt"]],
  ["not if a human merges it anyway", { settings: { autoMerge: false }, more: { installedAt: undefined } }, []],
  ["no second look at a stale test merge", { more: { testMerge: "stale" } }, []],
  ["whether its spec was cancelled", { ...spec, cancellations: {} }, ["cancellation 7"]],
  ["before any has been looked up", { ...spec, more: { cancellations: undefined } }, ["cancellation 7"]],
  ["once, however the id is spelt", { title: "fix(007): a" }, []],
  ["neither, of one that is stopped", { ...unread, draft: true }, []],
  ["no test merge past 3,000 files", { ...unread, truncated: true, events: [approve(ada, 9)] }, ["installedAt"]],
  ["neither, after a clean merge", { ...unread, mergedBy: bob }, []],
  ["the install, after another", { ...unread, mergedBy: bob, author: eve }, ["installedAt"]],
  ["the record, for a spec", { ...spec, ...unread }, ["record"]],
  ["or a number in the title", { title: "fix(9): a", ...unread }, ["record"]],
  ["even if something else stops it", { title: "fix(9): a", ...unread, draft: true }, ["record"]],
  [
    "nothing once the record has failed",
    { title: "fix(9): a", more: { ...unread.more, record: { kind: "failed" } } },
    [],
  ],
  ["not without settings", { ...spec, ...unread, settings: down }, []],
  ["the settings that it proposes", { files: [".kata/settings.json"] }, ["proposedSettings"]],
  ["a spec's files", { title: "fix: a (#7)", specs: { 7: [], "7-x": undefined, 8: undefined } }, ["specFiles 7"]],
  ["not twice", { ...spec, specs: { "7-x": [] } }, []],
  [
    "the access of those who are ranked",
    { access: {}, events: [lgtm(ada, 8), lgtm(ada, 9), lgtm(bob, 9)] },
    ["access ada"],
  ],
  ["not after it has failed", { access: { ada: down }, events: [lgtm(ada, 9)] }, []],
  ["not without a ranking", { access: {}, ranking: down, events: [lgtm(ada, 9)] }, []],
  [
    "everyone's, to repair the settings",
    { ...repair, settings: down, events: [lgtm(bob, 9), lgtm(team, 9)] },
    ["access bob"],
  ],
  [
    "or when an approval of them does not count",
    { ...repair, access: { ada: "write" }, events: [lgtm(ada, 8), approve(bob, 9)] },
    ["access bob"],
  ],
  [
    "not while all count",
    { ...repair, access: { ada: "write" }, events: [comment(bob, 8, "Hm"), approve(ada, 9)] },
    [],
  ],
  [
    "only the latest twenty",
    { ...repair, settings: down, events: crowd },
    crowd.slice(5).map(({ by }) => `access ${by.login}`),
  ],
  [
    "the diff of an earlier pin",
    { pushes: heads, events: [lgtm(ada, 50), lgtm(bob, 150), lgtm(ada, 450)] },
    ["differences a"],
  ],
  ["once", { pushes: heads, events: [lgtm(ada, 50)], differences: { [A]: down } }, []],
  [
    "of the latest three",
    { pushes: heads, events: [A, B, C, D, A].map((head) => approve(ada, 500, head)) },
    ["differences a", "differences d", "differences c"],
  ],
  ["not once the head is named", { pushes: heads, events: [lgtm(ada, 50), approve(ada, 450, E)] }, []],
  [
    "unless a label may have to come off",
    { pushes: heads, events: [label(ada, 50), approve(ada, 450, E)] },
    ["differences a"],
  ],
  ["the proof of a terminal row", { ...retention, terminal: {} }, ["terminal 7"]],
  ["not again", retention, []],
  ["not of a live one", { ...retention, terminal: {}, rows: {} }, []],
  ["not once a human has approved", { ...retention, terminal: {}, events: [lgtm(ada, 9)] }, []],
]);

const unasked = { viaApp: undefined };

table("whether an App posted it is asked of", wants, [
  [
    "a writer's approval",
    {
      events: [
        lgtm(grace, 1, unasked),
        lgtm(grace, 2),
        comment(grace, 3, "Hm", unasked),
        lgtm(bob, 4, unasked),
        lgtm(eve, 5, unasked),
      ],
    },
    ["viaApp 1", "viaApp 4"],
  ],
  ["an admin's", { ranking: [], events: [lgtm(ada, 1, unasked)] }, ["viaApp 1"]],
]);

const without = (fact, given = {}) => ({ ...given, more: { [fact]: undefined } });
const approved = { events: [approve(ada, 9)] };

table("what the default branch protects by naming it", wants, [
  ["link targets, of any change", without("linkTargets", { author: eve }), ["linkTargets"]],
  ["scripts, of the team's", without("scripts", { draft: true }), ["scripts"]],
  ["not of a person's", without("scripts", { author: ada }), []],
  ["nor while it needs a human anyway", without("scripts", { ...feature, draft: true }), []],
]);

const linksOf = (path) =>
  wants(without("links", { files: ["a", path], rows: spec.rows, ...approved })).includes("links");

table("whether it is a link is asked of", linksOf, [
  ...all(true, ["specs", "Specs/7", "specs/7-x", "specs/7-x\n", "specs/7-x/spec.md"]),
  ...all(false, ["a/specs", "specs2", "specs/x", "specs/7-x/a.png", "-specs/7-x"]),
]);

table("whether it is a link is asked", wants, [
  ["where no approval is needed", without("links", { files: ["specs/7-x"] }), ["links"]],
  ["not while one is lacking", without("links", spec), []],
  [
    "once a panel has given it",
    without("links", { ...plan, threads: [thread(team, 5)], events: [panel(9)] }),
    ["links", "unsettled 7"],
  ],
]);

const settled = { unsettled: new Map([["7", known([])]]) };
const unsearched = { ...implementation, more: { ...settled, searched: undefined } };

table("a spec's history", wants, [
  ["whether its phases merged with approval", implementation, ["unsettled 7"]],
  ["once", { ...implementation, more: settled }, []],
  ["not if it has no folder", { ...implementation, specs: {} }, []],
  ["a cancellation that the record has lost, of a change that passes", unsearched, ["cancellationSearch 7"]],
  ["not of one that is stopped", { ...unsearched, draft: true }, []],
  ["or merged", { ...unsearched, mergedBy: team }, []],
  ["nor before the record is asked", { ...unsearched, cancellations: {} }, ["cancellation 7"]],
]);

const redescribed = { describedAt: time(9) };
const rewritten = (by, more) => ({ events: [comment(by, 5, "x", { edit: act(by, 6), ...more })] });

table("earlier words", wants, [
  ["of a stopped change, where there are specs", { ...redescribed, draft: true, specs: { 8: [] } }, ["descriptions"]],
  ["or they changed since its approval", { ...redescribed, draft: true, ...approved }, ["descriptions"]],
  ["of an edited description, where there are specs", { ...redescribed, specs: { 8: [] } }, ["descriptions"]],
  ["or it was edited since the approval", { ...redescribed, ...approved }, ["descriptions"]],
  ["or the change passes", redescribed, ["descriptions"]],
  ["not otherwise", { ...redescribed, draft: true, events: [approve(ada, 10)] }, []],
  ["nor with no approval", { ...redescribed, draft: true }, []],
  ["nor twice", { ...redescribed, ...approved, descriptions: [] }, []],
  ["of the team's edited comment", rewritten(team), ["original 5"]],
  ["once", rewritten(team, { original: "y" }), []],
  ["not of one that was never edited", { events: [comment(team, 5, "x")] }, []],
  ["not of anyone else's", rewritten(eve), []],
  ["nor of a change that is stopped", { ...rewritten(team), draft: true }, []],
  ["or approved", { events: [...rewritten(team).events, approve(ada, 9)] }, []],
  ["who posted a lifting", { events: [comment(bob, 5, "/unhold", unasked)] }, ["viaApp 5"]],
]);

const zoe = { login: "Zoe", kind: "user" };
const asksZoe = ["access zoe"];

table("someone whom the list of collaborators leaves out", wants, [
  ["is not asked about for a remark", { events: [comment(zoe, 9, "Hm"), review(zoe, 9)] }, []],
  ["but for a hold", { events: [comment(zoe, 9, "/hold")] }, asksZoe],
  ["a request for changes", { events: [review(zoe, 9, { state: "changes" })] }, asksZoe],
  ["a thread", { threads: [thread(zoe, 9)] }, asksZoe],
  ["or a closing", { events: [event("closed", zoe, 9)] }, asksZoe],
  ["for anything, if there is no list", { lacks: "list", events: [comment(zoe, 9, "Hm")] }, asksZoe],
  [
    "or if the allowlist names them, with no ranking",
    { ranking: down, settings: { trustSource: "allowlist", trustAllowlist: ["zoe"] }, events: [comment(zoe, 9, "Hm")] },
    asksZoe,
  ],
  [
    "however many writers object after them",
    {
      access: Object.fromEntries(crowd.map(({ by }) => [by.login, "write"])),
      threads: [zoe, ...crowd.map(({ by }) => by)].map((by) => thread(by, 9)),
    },
    asksZoe,
  ],
  ["its other pages come first", { lacks: "pages", events: [comment(zoe, 9, "Hm")] }, ["writers"]],
  ["but not for nobody", { lacks: "pages", events: [comment(bob, 9, "Hm")] }, []],
]);

const pushedBy = (...pushers) => ({
  pushes: [push(A, 0), ...pushers.map((by, index) => push(heads[index + 1].head, index + 1, by))],
});
const noSelf = { settings: { selfApproval: false } };

function approvedAfter(...pushers) {
  const { head } = heads[pushers.length];
  return { ...pushedBy(...pushers), ...noSelf, events: [approve(grace, 8, head), approve(ada, 9, head)] };
}

table("whether a push changed anything", wants, [
  ["is asked of an approver, without selfApproval", approvedAfter(ada), ["differences a"]],
  ["once", { ...approvedAfter(ada), differences: { [A]: down } }, []],
  ["of up to three pushes", approvedAfter(ada, ada, ada), ["differences a", "differences b", "differences c"]],
  ["and of no more", approvedAfter(ada, ada, ada, ada), []],
  ["not of the first", { ...approvedAfter(), pushes: [push(A, 0, ada)] }, []],
  ["nor on their own change", { ...approvedAfter(ada), author: ada }, []],
  ["not with selfApproval", { ...pushedBy(ada), events: [approve(ada, 9, B)] }, []],
  ["nor of a pusher who has not approved", { ...pushedBy(ada), ...noSelf, events: [approve(grace, 9, B)] }, []],
  [
    "since the last panel",
    { ...pushedBy(team), events: [panel(7, { head: B }), panel(8, { head: B }), panel(9)] },
    ["differences a"],
  ],
  ["unless that names no head of the change", { ...pushedBy(team), events: [panel(9, { head: C })] }, []],
]);
