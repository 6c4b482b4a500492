import { groupVerdict } from "../../src/policy/merge-queue.ts";
import {
  A,
  act,
  ada,
  approve,
  B,
  bob,
  bot,
  comment,
  decided,
  deletion,
  eve,
  event,
  feature,
  ghost,
  grace,
  label,
  lgtm,
  panel,
  plan,
  push,
  retitle,
  review,
  team,
  thread,
  time,
  unlabel,
} from "./build.ts";
import { table, verdicts } from "./table.ts";

const overridden = "blocked: hold/overridden";
const [plain, wip] = ["fix: a", "fix: a [WIP]"];

/** Each kind of objection: `giver` makes it at 10, and `by` takes it away at 20. */
const kinds = {
  label: (giver, by) => ({ events: [label(giver, 10, "do-not-merge"), unlabel(by, 20, "do-not-merge")] }),
  title: (giver, by) => ({ events: [retitle(giver, 10, plain, wip), retitle(by, 20, wip, plain)] }),
  draft: (giver, by) => ({ events: [event("drafted", giver, 10), event("readied", by, 20)] }),
  closing: (giver, by) => ({ events: [event("closed", giver, 10), event("reopened", by, 20)] }),
  thread: (giver, by) => ({ events: [], threads: [thread(giver, 10, { resolvedBy: by, lastCommentAt: time(20) })] }),
  deletion: (giver, by) => ({ events: [deletion(by, 20, giver)] }),
};

for (const [what, made] of Object.entries(kinds)) {
  const then = (giver, ...later) => ({ ...made(giver, team), events: [...made(giver, team).events, ...later] });
  const holdsAnyones = ["label", "title", "draft"].includes(what);
  verdicts(`one rule lifts a ${what}`, {}, [
    ["its giver, though untrusted", made(bob, bob), "ready"],
    ["a trusted human", made(bob, grace), "ready"],
    ["not the team", made(bob, team), overridden, { what, of: "bob", by: team.login }],
    ["nor another writer", made(ada, bob), overridden],
    ["then a later /approve <sha>", then(ada, approve(grace, 21)), "ready"],
    ["or its untrusted giver's", then(bob, approve(bob, 21)), "ready"],
    ["not another untrusted writer's", then(ada, approve(bob, 21)), overridden],
    ["nor one through an App", then(bob, approve(bob, 21, A, { viaApp: true })), overridden],
    ["nor one of another head", { ...then(bob, approve(bob, 21)), pushes: [push(A, 0), push(B, 30)] }, overridden],
    ["nor one in that second", then(ada, approve(grace, 20)), overridden],
    ["nor any other approval", then(ada, review(ada, 21), lgtm(ada, 22)), overridden],
    ["when an App made it", made(bot("x"), team), holdsAnyones ? overridden : "ready"],
    ["when someone who cannot write made it", made(eve, team), holdsAnyones ? overridden : "ready"],
  ]);
}

const again = (what, giver, by) => ({
  events: [
    ...kinds[what](ada, ada).events.map((it) => ({ ...it, at: it.at - 9500 })),
    ...kinds[what](giver, by).events,
  ],
});

for (const what of ["label", "title", "draft", "closing"]) {
  verdicts(`a second ${what}`, {}, [
    ["is not lifted with the first", again(what, grace, team), overridden, { of: "grace" }],
  ]);
}

verdicts("labels", {}, [
  [
    "holdLabels adds one",
    { settings: { holdLabels: ["legal"] }, events: [label(team, 9, "Legal")] },
    "blocked: hold/hold-label",
    { name: "Legal", by: team.login },
  ],
  ["an App lifts its own", { events: [label(team, 9, "wip"), unlabel(team, 10, "wip")] }, "ready"],
  [
    "lifting one leaves another",
    { events: [label(ada, 8, "wip"), label(ada, 9, "dnm"), unlabel(ada, 10, "wip")] },
    "blocked: hold/hold-label",
    { name: "dnm" },
  ],
  [
    "one that is back before its event shows",
    { events: [label(ada, 8, "wip"), unlabel(ada, 9, "wip")], labels: [{ id: "id:wip", name: "wip" }] },
    "blocked: hold/hold-label",
  ],
  [
    "one deleted from the repository is lifted by a later /approve <sha>",
    { events: [label(ada, 9, "wip"), approve(ada, 10)], labels: [] },
    "ready",
  ],
  ["not by an earlier one", { events: [approve(ada, 8), label(ada, 9, "wip")], labels: [] }, overridden],
]);

const both = `${wip} DO NOT MERGE`;

verdicts("titles and drafts", {}, [
  ["a title holds", { title: wip }, "blocked: hold/hold-title"],
  ["even approved", { title: wip, events: [approve(ada, 9)] }, "blocked: hold/hold-title"],
  ["its author takes their own words out", { events: [retitle(team, 9, wip)] }, "ready"],
  ["another writer cannot", { events: [retitle(bob, 9, wip)] }, overridden, { of: team.login }],
  [
    "words added to the author's own stay",
    { events: [retitle(ada, 8, wip, both), retitle(team, 9, both)] },
    overridden,
    { of: "Ada" },
  ],
  [
    "though taken out one by one",
    { events: [retitle(ada, 7, wip, both), retitle(team, 8, both, wip), retitle(team, 9, wip)] },
    overridden,
  ],
  [
    "mending the rest of it is no objection",
    { events: [retitle(ada, 8, "fix: b [WIP]", wip), retitle(team, 9, wip)] },
    "ready",
  ],
  [
    "nor a lifting",
    { events: [retitle(bob, 7, plain, wip), retitle(ada, 8, wip, wip), retitle(team, 9, wip)] },
    overridden,
  ],
  [
    "nor is a later title",
    { events: [retitle(bob, 7, plain, wip), retitle(team, 8, wip), retitle(ada, 9, plain)] },
    overridden,
  ],
  ["its author marks their own draft ready", { events: [event("readied", team, 9)] }, "ready"],
  ["another writer cannot do that", { events: [event("readied", bob, 9)] }, overridden, { of: team.login }],
  ["a writer can lift a draft of their own making", kinds.draft(bob, bob), "ready"],
]);

const closed = (by, at = 10) => [event("closed", by, at), event("reopened", ada, 20)];
const unapproved = "blocked: approval/feature-without-spec";

verdicts("a closing", feature, [
  ["by a trusted human ends earlier approvals", { events: [approve(grace, 9), ...closed(ada)] }, unapproved],
  ["and a panel's", { ...plan, events: [panel(9), ...closed(ada)] }, "blocked: approval/touches-spec"],
  ["and one in its second", { events: [approve(grace, 10), ...closed(ada)] }, unapproved],
  ["or a panel's in its second", { ...plan, events: [panel(10), ...closed(ada)] }, "blocked: approval/touches-spec"],
  ["not later ones", { events: [...closed(ada), approve(grace, 21)] }, "ready"],
  ["by anyone else ends none", { events: [approve(grace, 9), ...closed(bob)] }, "ready"],
  ["by the merge ends none", { events: [approve(grace, 9), event("closed", ada, 1000)], mergedBy: team }, "merged"],
  [
    "before a merge still does",
    { events: [approve(grace, 9), ...closed(ada)], mergedBy: team },
    "merged: approval/feature-without-spec",
  ],
  [
    "is lifted when it is closed again and properly reopened",
    { title: plain, events: [event("closed", ada, 8), event("reopened", team, 9), ...closed(team)] },
    "ready",
  ],
]);

const held = "blocked: hold/hold-comment";
const hold = (by, more) => comment(by, 10, "/hold", more);
const unhold = (by, more, at = 20) => comment(by, at, "/unhold", more);
const holdingReview = (more) => review(bob, 10, { body: "/hold", ...more });

const onTriage = { settings: { trustSource: "allowlist", trustAllowlist: ["eve"] }, access: { eve: "triage" } };

verdicts("/hold", {}, [
  ["holds, from a trusted human who cannot write", { ...onTriage, events: [hold(eve)] }, held],
  ["holds, from any writer", { events: [hold(bob)] }, held, { by: "bob" }],
  ["not from anyone else", { events: [hold(eve), hold(bot("x")), hold(ghost)] }, "ready"],
  ["in an approving review", { events: [holdingReview({ by: ada })] }, held],
  ["whoever approves", { events: [hold(ada), approve(ada, 20), approve(grace, 21)] }, held],
  ["is lifted and answered by its giver", { events: [hold(bob), unhold(bob)] }, "ready"],
  ["or a trusted human", { events: [hold(bob), comment(grace, 20, "/hold cancel")] }, "ready"],
  ["in a review too", { events: [hold(bob), review(bob, 20, { body: "/unhold" })] }, "ready"],
  ["not by another writer", { events: [hold(ada), unhold(bob)] }, held],
  ["nor by the team", { events: [hold(ada), unhold(team)] }, held],
  ["nor through an App", { events: [hold(ada), unhold(ada, { viaApp: true })] }, held],
  ["nor until that is known", { events: [hold(ada), unhold(ada, { viaApp: undefined })] }, held],
  ["nor by an edited comment", { events: [hold(ada), unhold(ada, { edit: act(ada, 21) })] }, held],
  ["nor in its own second", { events: [hold(ada), unhold(ada, {}, 10)] }, held],
  ["nor before it was edited in", { events: [hold(ada, { edit: act(ada, 30) }), unhold(ada)] }, held],
  ["lifting one's own leaves another's", { events: [hold(bob), hold(ada), unhold(bob)] }, held, { by: "Ada" }],
  [
    "a review's is lifted by a trusted human's dismissal",
    { events: [holdingReview({ dismissal: act(ada, 20) })] },
    "ready",
  ],
  ["not by the team's", { events: [holdingReview({ dismissal: act(team, 20) })] }, held],
]);

const waits = "blocked: hold/asked-to-wait";
const wait = (by) => comment(by, 10, "Please don't merge this yet.");

verdicts("plain words that ask not to merge", {}, [
  ["hold, whoever else approves", { events: [wait(bob), approve(ada, 20)] }, waits, { by: "bob" }],
  ["and in an approving review", { events: [review(ada, 10, { body: "Hold off until Monday." })] }, waits],
  ["are lifted by /unhold", { events: [wait(bob), unhold(ada)] }, "ready"],
  ["or their giver's later approval", { events: [wait(bob), lgtm(bob, 20)] }, "ready"],
  ["not an earlier one", { events: [lgtm(bob, 9), wait(bob)] }, waits],
]);

const changes = (by, more) => review(by, 10, { state: "changes", ...more });
const requested = "blocked: hold/changes-requested";
const remark = (by, at = 10, more = {}) => comment(by, at, "Why this way?", more);
const talk = "handover: remark";
const opening = review(bob, 10, { state: "comment", hasThreads: true });
const resolved = (more) => ({ threads: [thread(bob, 10, { resolvedBy: bob, ...more })] });

verdicts("an untrusted writer", {}, [
  ["can request changes", { events: [changes(bob), approve(ada, 20)] }, requested, { by: "bob" }],
  ["open a thread", { threads: [thread(bob, 10)] }, "blocked: hold/open-thread"],
  ["and remark", { events: [remark(bob)] }, talk, { by: "bob" }],
  ["their approval answers their own", { events: [remark(bob, 9), changes(bob), review(bob, 20)] }, "ready"],
  ["not another's request", { events: [changes(ada), review(bob, 20)] }, requested],
  ["nor another's remark", { events: [remark(ada), review(bob, 20)] }, talk],
  ["and approves nothing", { ...feature, events: [approve(bob, 20)] }, unapproved],
  [
    "resolving their thread answers the review that opened it",
    { events: [opening], ...resolved({ review: opening.id }) },
    "ready",
  ],
  ["and no other", { events: [opening], ...resolved({ review: "other" }) }, talk],
]);

verdicts("a remark", {}, [
  ["a lone /unhold is none", { events: [unhold(ada)] }, "ready"],
  ["unless it was edited", { events: [unhold(ada, { edit: act(ada, 21) })] }, talk],
  ["or says more", { events: [unhold(ada, { body: "/unhold\nWhy this way?" })] }, talk],
  [
    "dates from its last edit",
    { events: [remark(ada, 10, { edit: act(ada, 30) }), lgtm(grace, 20)] },
    talk,
    { at: time(30) },
  ],
  ["and is answered after that", { events: [remark(ada, 10, { edit: act(ada, 30) }), lgtm(grace, 31)] }, "ready"],
  ["the latest is named", { events: [remark(ada, 10, { edit: act(ada, 30) }), remark(bob, 20)] }, talk, { by: "Ada" }],
  [
    "is not answered by its trusted giver's approval that does not count",
    { author: ada, settings: { selfApproval: false }, events: [remark(ada), lgtm(ada, 20)] },
    talk,
  ],
]);

const ask = (by, of, more, at = 10) => event("review-requested", by, at, { of, asCodeOwner: false, ...more });
const unask = (by, of, at = 20) => event("review-unrequested", by, at, { of });
const asked = "handover: review-requested";

verdicts("a request for a review", {}, [
  ["by a writer hands over", { events: [ask(bob, ada)] }, asked, { by: "bob", of: "Ada" }],
  ["of a team too", { events: [ask(bob, undefined)] }, asked],
  ["not through CODEOWNERS", { events: [ask(bob, ada, { asCodeOwner: true })] }, "ready"],
  ["not by the team", { events: [ask(team, ada)] }, "ready"],
  ["not of a bot", { events: [ask(bob, bot("copilot"))] }, "ready"],
  ["until any trusted human approves", { events: [ask(bob, ada), lgtm(grace, 11)] }, "ready"],
  ["not an untrusted one", { events: [ask(ada, bob), review(bob, 11)] }, asked],
  ["nor before the last request", { events: [ask(bob, ada), lgtm(ada, 11), ask(bob, ada, {}, 12)] }, asked],
  [
    "or its giver takes it back, even at once",
    { events: [ask(bob, ada), unask(eve, ada, 10), unask(bob, { ...ada }, 10)] },
    "ready",
  ],
  ["or a trusted human does", { events: [ask(bob, undefined), unask(ada, undefined)] }, "ready"],
  ["not the team", { events: [ask(bob, ada), unask(team, ada)] }, asked],
  [
    "nor by taking back another",
    { events: [unask(bob, ada, 9), ask(bob, ada), unask(bob, grace), unask(bob, undefined)] },
    asked,
  ],
  ["or a person's for a team's", { events: [ask(bob, undefined), unask(bob, ada)] }, asked],
]);

const enabled = (at) => event("merge-asked", ada, at);
const doubts = {
  "a remark": [remark(bob)],
  "a request for a review": [ask(bob, grace)],
  "a new title": [approve(grace, 5), retitle(team, 10, "fix: b")],
};

/** Whether auto-merge is turned off, and what the merge queue is told. */
function machines(events) {
  const [verdict] = decided({ events, autoMergeBy: ada });
  return [verdict.endsAutoMerge === true, groupVerdict([{ number: 1, verdict }]).outcome];
}

for (const [name, events] of Object.entries(doubts)) {
  table(`${name} and a trusted human's request to merge`, machines, [
    ["ends an earlier one", [enabled(1), ...events], [true, "blocked"]],
    ["or one in its second", [enabled(10), ...events], [true, "blocked"]],
    ["not a later one", [enabled(1), enabled(2), ...events, enabled(11)], [false, "ready"]],
  ]);
}

table("a request to merge between two doubts", machines, [
  ["ends", [remark(bob), enabled(11), ask(bob, grace, {}, 12)], [true, "blocked"]],
]);

const says = (body, more) => ({ events: [review(ada, 200, { state: "comment", body, ...more })] });
const command = `/approve ${A}`;
const stranger = { author: eve, title: plain };

verdicts("a command in a review's body", feature, [
  ["approves", says(command), "ready"],
  ["a bare one too", says("/approve"), "ready"],
  ["but names no head", { ...stranger, ...says("/approve") }, "blocked: trust/stranger"],
  ["as one with a SHA does", { ...stranger, ...says(command) }, "handover: stranger"],
  ["approving words do not", says("LGTM"), unapproved],
  ["nor another head's", says(`/approve ${B}`), unapproved],
  ["nor an edited one", says(command, { edit: act(ada, 201) }), unapproved],
  ["nor a dismissed one", says(command, { dismissal: act(ada, 201) }), unapproved],
  ["nor one that requests changes", says(command, { state: "changes" }), `${requested} approval/feature-without-spec`],
  ["lifts an overridden objection", { events: [deletion(team, 9, ada), review(ada, 10, { body: command })] }, "ready"],
  ["a cancel withdraws", { events: [lgtm(ada, 9), ...says("/approve cancel").events] }, unapproved],
]);
