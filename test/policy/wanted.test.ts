import { unknown } from "../../src/policy/fact.ts";
import { wanted } from "../../src/policy/wanted.ts";
import {
  A,
  ada,
  approve,
  B,
  bob,
  C,
  comment,
  D,
  E,
  eve,
  grace,
  label,
  lgtm,
  push,
  retention,
  settingsWith,
  spec,
  team,
  verdictOn,
} from "./build.ts";
import { table } from "./table.ts";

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
