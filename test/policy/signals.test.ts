import { expect, test } from "vitest";
import { unknown } from "../../src/policy/fact.ts";
import { differingPaths } from "../../src/policy/reverify.ts";
import { staleLabels } from "../../src/policy/stale-labels.ts";
import {
  A,
  act,
  ada,
  approve,
  B,
  bob,
  C,
  comment,
  deletion,
  design,
  designFile,
  eve,
  event,
  feature,
  ghost,
  grace,
  label,
  lgtm,
  push,
  review,
  spec,
  specFile,
  team,
  time,
  unlabel,
  verdictOn,
} from "./build.ts";
import { table, verdicts } from "./table.ts";

const down = unknown("down");
const two = [push(A, 0), push(B, 100)];
const names = { [A]: "A", [B]: "B", [C]: "C" };

/** Each signal as its flaw, or as how it was given and its pin, with `!` if it names the head. */
function signals(given) {
  const { facts } = verdictOn(Array.isArray(given) ? { events: given } : given);
  return facts.signals
    .map(({ flaw, how, pin, namesHead }) => flaw ?? `${how} ${names[pin] ?? pin}${namesHead ? "!" : ""}`)
    .join(", ");
}

const likeA = `${A.slice(0, 7)}${B.slice(7)}`;

table("/approve <sha>", signals, [
  ["names the head", [approve(ada, 9)], "command A!"],
  ["by seven characters", [approve(ada, 9, "AAAAAAA")], "command A!"],
  ["not by six", [approve(ada, 9, "aaaaaa")], ""],
  ["names an earlier head", { pushes: two, events: [approve(ada, 200)] }, "command A!"],
  ["in the second of the push", { pushes: two, events: [approve(ada, 100, "bbbbbbb")] }, "command B!"],
  ["names no head", [approve(ada, 9, C)], "no-such-head"],
  ["a prefix of a head still to come", { pushes: two, events: [approve(ada, 99, "bbbbbbb")] }, "no-such-head"],
  [
    "a forged prefix",
    { pushes: [push(A, 0), push(likeA, 5), push(A, 6)], events: [approve(ada, 9, "aaaaaaa")] },
    "no-such-head",
  ],
  [
    "a prefix of a head pushed twice",
    { pushes: [...two, push(A, 101)], events: [approve(ada, 200, "aaaaaaa")] },
    "command A!",
  ],
  ["a prefix without a log", { pushes: down, events: [approve(ada, 9, "aaaaaaa")] }, "no-log"],
  ["a prefix while the log lags", { head: B, events: [approve(ada, 9, "aaaaaaa")] }, "lagging-log"],
]);

const onB = (at, more) => ({ pushes: two, events: [review(ada, at, { commit: B, ...more })] });

table("a review", signals, [
  ["names the head", [review(ada, 9)], "review A!"],
  ["just after a push", onB(101), "review B!"],
  ["drafted in the second of the push", onB(200, { draftedAt: time(100) }), "moved-under-review"],
  ["submitted in the second of a push", onB(100, { commit: A, draftedAt: time(50) }), "moved-under-review"],
  ["drafted before the push", onB(200, { draftedAt: time(99) }), "moved-under-review"],
  ["of an earlier commit", onB(200, { commit: A }), "moved-under-review"],
  ["of a commit replaced in that second", onB(100, { commit: A }), "moved-under-review"],
  ["of no commit", onB(200, { commit: undefined }), "moved-under-review"],
  ["moved to a later head", onB(99), "review A"],
  [
    "moved to a head of its own second",
    { pushes: [...two, push(A, 100)], events: [review(ada, 100, { commit: B })] },
    "moved-under-review",
  ],
  [
    "with a push and a reset under it",
    { pushes: [...two, push(A, 110)], events: [review(ada, 200, { draftedAt: time(50) })] },
    "moved-under-review",
  ],
  [
    "with both in the second of its draft",
    { pushes: [...two, push(A, 100)], events: [review(ada, 200, { draftedAt: time(100) })] },
    "moved-under-review",
  ],
  [
    "with both in the second of its submission",
    { pushes: [...two, push(A, 100)], events: [review(ada, 100, { draftedAt: time(50) })] },
    "moved-under-review",
  ],
  ["older than the log", { pushes: [push(A, 50)], events: [review(ada, 9)] }, "moved-under-review"],
  ["without a log", { pushes: down, events: [review(ada, 9)] }, "no-log"],
  ["that only comments, whatever its body", [review(ada, 9, { state: "comment", body: "LGTM" })], ""],
  ["that was dismissed", [review(ada, 9, { dismissal: act(team, 10) })], "dismissed"],
]);

const labelled = (base, name) => ({ ...base, events: [label(ada, 9, name)] });

table("a label", signals, [
  ["pins the head of its time", { pushes: two, events: [label(ada, 99)] }, "label A"],
  ["older than the log", { pushes: [push(A, 50)], events: [label(ada, 9)] }, "no-such-head"],
  ["for the phase, in any case", labelled(spec, "Spec:Approved"), "label A"],
  ["for any phase", labelled(design, "kata:approved"), "label A"],
  ["for another phase", labelled(spec, "design:approved"), "wrong-phase"],
  ["for the lower of two phases", labelled({ files: [specFile, designFile] }, "spec:approved"), "wrong-phase"],
  ["for the lower of two specs", labelled({ files: [specFile, "specs/8/plan.md"] }, "spec:approved"), "wrong-phase"],
  ...["spec", "design", "plan"].map((phase) => [
    `${phase}, with no phase`,
    labelled({}, `${phase}:approved`),
    "label A",
  ]),
  ["renamed to an approval", { events: [label(ada, 9, "bug")], labels: [{ id: "id:bug", name: "kata:approved" }] }, ""],
  [
    "renamed from one",
    {
      events: [label(ada, 9)],
      labels: [
        { id: "x", name: "x" },
        { id: "id:kata:approved", name: "y" },
      ],
    },
    "label A",
  ],
  ["removed by any person", [label(ada, 9), unlabel(bob, 10)], "removed"],
  ["removed by a deleted account", [label(ada, 9), unlabel(ghost, 10)], "removed"],
  ["removed by a bot", [label(ada, 9), unlabel(team, 10)], "label A"],
  [
    "removed by a bot, then by a person",
    [label(ada, 9), unlabel(team, 10), label(team, 11), unlabel(ada, 12)],
    "removed, untrusted",
  ],
  ["removed under a new name", [label(ada, 9), unlabel(ada, 10, "y", { labelId: "id:kata:approved" })], "removed"],
  ["removed and applied again", [label(ada, 9), unlabel(ada, 9), label(ada, 9)], "removed, label A"],
  ["another one removed", [label(ada, 9), unlabel(ada, 10, "kata:approved", { labelId: "other" })], "label A"],
  ["deleted from the repository", { events: [label(ada, 9)], labels: [{ id: "x", name: "x" }] }, "removed"],
  [
    "deleted, before or after the merge",
    { mergedBy: team, events: [label(ada, 9, "kata:approved", { labelId: undefined })] },
    "removed, untrusted",
  ],
  ...[
    [undefined, "id"],
    ["id", undefined],
  ].map(([on, off]) => [
    `known by name when its id is ${on}, then ${off}`,
    {
      mergedBy: team,
      events: [label(ada, 9, "Kata:approved", { labelId: on }), unlabel(ada, 10, "KATA:approved", { labelId: off })],
    },
    "removed, untrusted",
  ]),
  [
    "not by another's name",
    { mergedBy: team, events: [label(ada, 9), unlabel(ada, 10, "bug", { labelId: undefined })] },
    "label A, untrusted",
  ],
]);

const chatter = (count) => Array.from({ length: count }, (_, index) => comment(eve, 20 + index, "Hm"));

table("a comment", signals, [
  ["pins the head of its time", { pushes: two, events: [lgtm(ada, 99), lgtm(grace, 200)] }, "comment A, comment B"],
  ["by someone untrusted, or the team", [lgtm(bob, 9), approve(team, 10)], "untrusted, untrusted"],
  ["edited by its author", [lgtm(ada, 9, { edit: act(ada, 10) })], "edited"],
  ["through an App", [approve(ada, 9, A, { viaApp: true })], "via-app"],
  ["until it is known that no App posted it", [lgtm(ada, 9, { viaApp: undefined })], "via-app"],
  ["by a trusted human, under a flood", [lgtm(ada, 9), ...chatter(30)], "comment A"],
  ["by a stranger, among the last ten", [lgtm(eve, 9), ...chatter(9)], "untrusted"],
  ["by a stranger, before those", [lgtm(eve, 9), ...chatter(10)], ""],
  ["by a stranger, at length", [comment(eve, 9, "LGTM".padEnd(200))], ""],
  ["in order of time with the others", [label(ada, 8), review(ada, 9), lgtm(ada, 10)], "label A, review A!, comment A"],
  ["while the settings are unreadable", { settings: down, events: [lgtm(ada, 9)] }, ""],
]);

table("a signal that does not name the head", signals, [
  ["in the second of a push", { pushes: two, events: [label(ada, 100)] }, "moved-under-review"],
  ["a second after it", { pushes: two, events: [label(ada, 101)] }, "just-pushed"],
  ["90 seconds after it", { pushes: two, events: [lgtm(ada, 190)] }, "just-pushed"],
  ["91 seconds after it", { pushes: two, events: [lgtm(ada, 191)] }, "comment B"],
  ["after the later of two", { pushes: [...two, push(C, 200)], events: [lgtm(ada, 210)] }, "just-pushed"],
  ["after its giver's own", { pushes: [push(A, 0), push(B, 100, ada)], events: [lgtm(ada, 101)] }, "comment B"],
  [
    "after another trusted human's",
    { pushes: [push(A, 0), push(B, 100, grace)], events: [lgtm(ada, 101)] },
    "just-pushed",
  ],
  ["in the second of the opening", [lgtm(ada, 0)], "comment A"],
  [
    "and of another push",
    { pushes: [push(A, 0), push(B, 0)], events: [lgtm(ada, 0), lgtm(ada, 1)] },
    "moved-under-review, comment B",
  ],
  ["after the push that opened the change", [lgtm(ada, 1)], "comment A"],
  ["on an untrusted change", { author: eve, events: [lgtm(ada, 99)] }, "must-name-head"],
  ["as a moved review on an untrusted change", { ...onB(99), author: eve }, "must-name-head"],
  ["without a log", { pushes: down, events: [lgtm(ada, 99)] }, "no-log"],
]);

const [closed, reopened] = ["closed", "reopened"].map((type) => (at) => event(type, team, at));
const first = approve(ada, 10);

table("a signal ends", signals, [
  ["when the base changes", [first, event("retargeted", team, 10)], "retargeted"],
  ["when it changes again", [event("retargeted", team, 9), first, event("retargeted", team, 11)], "retargeted"],
  ["not when it had changed", [event("retargeted", team, 9), first], "command A!"],
  ["when its giver requests changes", [first, review(ada, 10, { state: "changes" })], "withdrawn"],
  ["not when they had", [review(ada, 9, { state: "changes" }), first], "command A!"],
  ["when they cancel", [first, comment(ada, 11, "/approve cancel")], "withdrawn"],
  ["when they cancel in a review", [first, review(ada, 11, { state: "comment", body: "/lgtm cancel" })], "withdrawn"],
  ["not when another cancels", [first, comment(grace, 11, "/approve cancel")], "command A!"],
  [
    "not when they do something else",
    [first, review(ada, 11, { state: "comment" }), label(ada, 12, "bug")],
    "command A!",
  ],
  ["when the team edits their later comment", [first, comment(ada, 10, "Thanks", { edit: act(team, 12) })], "tampered"],
  ["when a stranger deletes one", [first, deletion(bob, 12, ada)], "tampered"],
  ["not an earlier one", [comment(ada, 9, "Thanks", { edit: act(team, 12) }), first], "command A!"],
  ["not another's", [first, deletion(team, 12, grace)], "command A!"],
  ["not when a trusted human does", [first, deletion(grace, 12, ada)], "command A!"],
  ["if given while closed", [closed(9), first, reopened(11)], "closed"],
  ["in the second of closing", [closed(10), first, reopened(11)], "closed"],
  ["in the second of reopening", [closed(9), first, reopened(10)], "closed"],
  ["closed again as it reopened", [closed(9), first, reopened(11), closed(11), reopened(12)], "closed"],
  [
    "closed for the second time",
    [closed(1), reopened(2), closed(9), comment(eve, 9, "x"), first, reopened(11)],
    "closed",
  ],
  ["not if given before", [first, closed(11), reopened(12)], "command A!"],
  ["not if given after", [closed(8), reopened(9), first], "command A!"],
  ["not if given between", [closed(1), reopened(2), first, closed(11), reopened(12)], "command A!"],
]);

const strict = { settings: { selfApproval: false }, events: [approve(ada, 200, B)], pushes: two };

table("selfApproval", signals, [
  ["is allowed by default", { author: ada, events: [first] }, "command A!"],
  ["off: a bystander counts", strict, "command B!"],
  ["off: not the author", { ...strict, author: ada }, "self"],
  ["off: not a pusher", { ...strict, pushes: [push(A, 0, ada), push(B, 100)] }, "self"],
  ["off: nobody without a log", { ...strict, head: B, pushes: down }, "no-log"],
  ["off: nobody while it lags", { ...strict, head: B, pushes: [push(A, 0)] }, "lagging-log"],
]);

const stale = "blocked: pin/stale-pin approval/feature-without-spec";

verdicts("pins", { ...feature, pushes: two, events: [label(ada, 50)] }, [
  [
    "a push voids an approval",
    { differences: { [A]: ["a"] } },
    stale,
    { by: "Ada", how: "label", pin: A, paths: ["a"] },
  ],
  [
    "the latest is named",
    { events: [label(ada, 50), lgtm(grace, 60), lgtm(eve, 70)] },
    stale,
    { by: "grace", how: "comment" },
  ],
  ["a reset restores it", { pushes: [...two, push(A, 200)] }, "ready"],
  ["a new approval passes", { events: [label(ada, 50), lgtm(grace, 200)] }, "ready"],
  ["the same diff carries it", { differences: { [A]: [] } }, "ready"],
  ["an unreadable diff does not", { differences: { [A]: down } }, stale, { paths: undefined }],
  [
    "nor does a void signal carry",
    { differences: { [A]: [] }, events: [label(bob, 50)] },
    "blocked: approval/feature-without-spec",
  ],
  ["no pin where no approval is needed", { title: "fix: a" }, "ready"],
  ["nor beside another stop", { title: "fix: a", draft: true }, "blocked: hold/draft"],
  ["nor while a check may yet come", { title: "fix: a", checks: [] }, "waiting: evidence/no-evidence?"],
  [
    "beside any stop that needs one",
    { draft: true },
    "blocked: pin/stale-pin hold/draft approval/feature-without-spec",
  ],
]);

test("an approval of the very head is preferred to a carried one", () => {
  const given = { pushes: two, differences: { [A]: [] } };
  expect(verdictOn({ ...given, events: [lgtm(grace, 200), approve(ada, 300)] }).approval.by).toBe(grace);
  expect(
    verdictOn({ ...given, events: [lgtm(bob, 8), lgtm(grace, 9), lgtm(ada, 10), lgtm(ada, 11)] }).approval.at,
  ).toBe(time(11));
});

const diff = (entries) => new Map(Object.entries(entries).map(([path, [before, after]]) => [path, { before, after }]));

table("re-verification", ([a, b]) => differingPaths(diff(a), diff(b)), [
  [
    "the same blobs and modes",
    [
      { a: ["1", "2"], b: [undefined, "3"] },
      { b: [undefined, "3"], a: ["1", "2"] },
    ],
    [],
  ],
  ["another blob after", [{ a: ["1", "2"] }, { a: ["1", "3"] }], ["a"]],
  ["another blob before", [{ a: ["1", "2"] }, { a: ["0", "2"] }], ["a"]],
  [
    "a path more or less, in order",
    [{ z: [undefined, "2"] }, { b: [undefined, "2"], c: ["1", undefined] }],
    ["b", "c", "z"],
  ],
]);

const moved = { pushes: two, events: [label(ada, 50)], differences: { [A]: ["a"] } };

table("the gate takes off", (given) => staleLabels(verdictOn({ ...moved, ...given }).facts), [
  ["a label for an earlier head", {}, ["kata:approved"]],
  ["a stranger's, but no other label", { events: [label(eve, 200), label(ada, 201, "bug")] }, ["kata:approved"]],
  [
    "one beside a good one",
    { events: [label(ada, 50), label(ada, 200, "plan:approved"), lgtm(ada, 201)] },
    ["kata:approved"],
  ],
  [
    "one that was renamed",
    { events: [label(ada, 200, "bug")], labels: [{ id: "id:bug", name: "spec:approved" }] },
    ["spec:approved"],
  ],
  ["not one that covers the head", { events: [label(ada, 200)] }, []],
  [
    "not one that is carried",
    { differences: { [A]: [] }, events: [label(eve, 9), unlabel(team, 10), label(ada, 50)] },
    [],
  ],
  ["not until the diff is read", { differences: {}, events: [label(eve, 9), unlabel(team, 10), label(ada, 50)] }, []],
  ["not if the diff is unreadable", { differences: { [A]: down } }, []],
  ["not if its giver's standing is unknown", { access: {} }, []],
  [
    "not before its event shows",
    { events: [label(ada, 8, "bug"), unlabel(ada, 9)], labels: [{ id: "id:kata:approved", name: "kata:approved" }] },
    [],
  ],
  ["not while the log lags", { head: C }, []],
  ["not without settings", { settings: down }, []],
  ["not with files unlisted", { truncated: true }, []],
]);

test("a void signal names no head and meets no objection", () => {
  expect(verdictOn({ events: [approve(eve, 9, C)] }).facts.signals).toMatchObject([{ namesHead: false, meant: false }]);
});
