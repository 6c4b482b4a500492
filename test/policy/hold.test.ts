import { unknown } from "../../src/policy/fact.ts";
import {
  A,
  act,
  ada,
  approve,
  B,
  bob,
  bot,
  comment,
  deletion,
  eve,
  event,
  feature,
  grace,
  label,
  lgtm,
  panel,
  plan,
  push,
  review,
  spec,
  specFile,
  team,
  thread,
  time,
  unlabel,
} from "./build.ts";
import { verdicts } from "./table.ts";

const held = "blocked: hold/hold-label";
const overridden = "blocked: hold/overridden";
const on = (by, at, more) => label(by, at, "hold", more);
const off = (by, at, more) => unlabel(by, at, "hold", more);

verdicts("the hold label", {}, [
  ["a draft, even approved", { draft: true, events: [approve(ada, 9)] }, "blocked: hold/draft"],
  ["anyone's, in any case, even approved", { events: [label(bob, 9, "HOLD"), approve(ada, 10)] }, held, { by: "bob" }],
  [
    "names who applied it last",
    { events: [on(ada, 7), off(ada, 8), on(bob, 9), off(bob, 10), on(grace, 11)] },
    held,
    { by: "grace" },
  ],
  [
    "before its event shows",
    {
      labels: [
        { id: "x", name: "x" },
        { id: "h", name: "Hold" },
      ],
    },
    held,
    { name: "Hold" },
  ],
  ["renamed since", { events: [on(ada, 7), off(ada, 8), on(ada, 9)], labels: [{ id: "id:hold", name: "x" }] }, held],
  ["cleared by a trusted human", { events: [on(ada, 9), off(grace, 10)] }, "ready"],
  ["an untrusted writer's, cleared by the team", { events: [on(bob, 9), off(team, 10)] }, overridden],
  [
    "cleared by the team",
    { events: [on(ada, 9), off(team, 10)] },
    overridden,
    { what: "label", of: "Ada", by: team.login },
  ],
  ["cleared by the team the second time", { events: [on(ada, 7), off(ada, 8), on(ada, 9), off(team, 10)] }, overridden],
  [
    "laundered through the team's own",
    { events: [on(ada, 7), off(team, 8), on(team, 9), off(team, 10)] },
    overridden,
    { of: "Ada", by: team.login },
  ],
  ["put back and properly cleared", { events: [on(ada, 7), off(team, 8), on(team, 9), off(ada, 10)] }, "ready"],
  ["deleted from the repository", { events: [on(ada, 9)], labels: [] }, overridden, { by: undefined }],
  ["lifted by a later /approve <sha>", { events: [on(ada, 9), off(team, 10), approve(grace, 11)] }, "ready"],
  ["not by one in the same second", { events: [on(ada, 9), off(team, 11), approve(grace, 11)] }, overridden],
  ["not by one before the removal", { events: [on(ada, 9), approve(grace, 10), off(team, 11)] }, overridden],
  ["not by another signal", { events: [on(ada, 9), off(team, 10), review(ada, 11), lgtm(ada, 12)] }, overridden],
  [
    "not for another head",
    { events: [on(ada, 9), off(team, 10), approve(ada, 11)], pushes: [push(A, 0), push(B, 20)] },
    overridden,
  ],
]);

const resolved = (by) => [thread(ada, 9, { resolvedBy: by, lastCommentAt: time(20) })];

verdicts("threads", {}, [
  [
    "a trusted human's is open",
    { threads: [thread(ada, 9)], events: [approve(ada, 10)] },
    "blocked: hold/open-thread",
    { by: "Ada", path: "src/a.ts" },
  ],
  ["a stranger's holds nothing", { threads: [thread(eve, 9)] }, "ready"],
  ["resolved by a trusted human", { threads: resolved(grace) }, "ready"],
  ["resolved by the team", { threads: resolved(team) }, overridden, { what: "thread", of: "Ada", by: team.login }],
  ["lifted after its last comment", { threads: resolved(team), events: [approve(ada, 21)] }, "ready"],
  ["not before", { threads: resolved(team), events: [approve(ada, 20)] }, overridden],
]);

const requested = "blocked: hold/changes-requested";
const changes = (more) => review(ada, 10, { state: "changes", ...more });
const retarget = event("retargeted", team, 30);
const ownChange = { author: ada, settings: { selfApproval: false } };

verdicts("a request for changes", {}, [
  ["blocks", { events: [changes()] }, requested, { by: "Ada", dismissedBy: undefined }],
  ["not a stranger's", { events: [changes({ by: eve })] }, "ready"],
  ["another's approval does not meet it", { events: [changes(), approve(grace, 11)] }, requested],
  ["nor an earlier one", { events: [approve(ada, 9), changes()] }, requested],
  ["nor one in the same second", { events: [changes(), approve(ada, 10)] }, requested],
  ["its author's approval does", { events: [changes(), lgtm(eve, 11), lgtm(ada, 11)] }, "ready"],
  ["even if the base changes", { events: [changes(), lgtm(ada, 11), retarget] }, "ready"],
  ["even on their own change", { ...ownChange, events: [changes(), lgtm(ada, 11)] }, "ready"],
  ["not an App's in their name", { ...ownChange, events: [changes(), lgtm(ada, 11, { viaApp: true })] }, requested],
  [
    "not a withdrawn one, behind a change of base",
    { events: [changes(), lgtm(ada, 11), comment(ada, 12, "/lgtm cancel"), retarget] },
    requested,
  ],
  ["dismissed by a trusted human", { events: [changes({ dismissal: act(grace, 20) })] }, "ready"],
  [
    "dismissed by the team",
    { events: [changes({ dismissal: act(team, 20) }), approve(grace, 20)] },
    requested,
    { dismissedBy: team.login },
  ],
  ["and lifted later", { events: [changes({ dismissal: act(team, 20) }), approve(grace, 21)] }, "ready"],
]);

const edit = (by) => ({ edit: act(by, 20) });

verdicts("tampering", {}, [
  [
    "an edited comment",
    { events: [comment(ada, 9, "Thanks", edit(team))] },
    overridden,
    { what: "edit", of: "Ada", by: team.login },
  ],
  ["an edited review", { events: [review(ada, 9, edit(bob))] }, overridden, { what: "edit" }],
  [
    "an edited reply",
    { threads: [thread(eve, 5, { edits: [{ author: ada, ...edit(team) }] })] },
    overridden,
    { what: "edit" },
  ],
  ["a deleted comment", { events: [deletion(bob, 20, ada)] }, overridden, { what: "deletion", of: "Ada", by: "bob" }],
  ["by a trusted human", { events: [deletion(grace, 20, ada)] }, "ready"],
  ["of a stranger's words", { events: [deletion(team, 20, eve)] }, "ready"],
  ["lifted later", { events: [deletion(bob, 20, ada), approve(ada, 21)] }, "ready"],
  [
    "not by an approval before the edit",
    { events: [comment(ada, 9, "x", edit(team)), approve(grace, 19)] },
    overridden,
  ],
]);

const wrote = "handover: human-wrote";
const approved = { events: [approve(grace, 9)] };

verdicts("a person's change", { author: ada }, [
  ["a fix merges", {}, "ready"],
  ["a bug merges", { title: "BUG: a" }, "ready"],
  ["a feature needs no approval, and is handed over", feature, wrote],
  ["so is an unknown type", { title: "Tidy up" }, wrote],
  ["a spec merges", { ...spec, ...approved, files: [specFile, "specs/7-x/a.png"] }, "ready"],
  ["not with code", { ...spec, ...approved, files: [specFile, "a.ts"] }, wrote],
  ["not with code alone", { ...spec, ...approved, files: ["a.ts"] }, wrote],
  ["not with another spec's files", { ...spec, ...approved, files: [specFile, "specs/8/a.png"] }, wrote],
  ["not a plan", { ...plan, ...approved }, wrote],
  ["not a trusted App's chore", { author: bot("x"), title: "chore: a", settings: { trustApps: ["x[bot]"] } }, "ready"],
]);

const remark = comment(ada, 10, "Why this way?");
const talk = "handover: remark";
const note = (more) => review(ada, 10, { state: "comment", ...more });

verdicts("the gate does not talk over people", {}, [
  ["a remark", { events: [remark] }, talk, { by: "Ada" }],
  ["a stranger's", { events: [comment(eve, 10, "Why?")] }, "ready"],
  [
    "thanks, commands and labels",
    { events: [comment(ada, 9, "Thanks!"), comment(ada, 10, "/kata recheck"), label(ada, 11, "bug")] },
    "ready",
  ],
  ["a cancel", { events: [comment(ada, 9, "/approve cancel")] }, talk],
  ["an empty comment", { events: [comment(ada, 9, "")] }, "ready"],
  ["an edited comment", { events: [comment(ada, 10, "Thanks", edit(ada))] }, talk],
  ["a review's remark", { events: [note({ body: "Too slow" })] }, talk],
  ["a review's thanks", { events: [note({ body: "Thanks" })] }, "ready"],
  ["a review with threads", { events: [note({ body: "Thanks", hasThreads: true })] }, talk],
  ["a review with no body", { events: [note()] }, talk],
  ["a dismissed request for changes", { events: [changes({ body: "Thanks", dismissal: act(ada, 20) })] }, "ready"],
  ["an approving review's remark", { events: [review(ada, 10, { body: "One nit?" })] }, "ready"],
  ["answered by anyone's approval", { events: [remark, lgtm(eve, 11), lgtm(grace, 11)] }, "ready"],
  ["not by one in the same second", { events: [remark, lgtm(grace, 10)] }, talk],
  ["not the last remark", { events: [remark, lgtm(grace, 11), comment(grace, 12, "Why?")] }, talk, { by: "grace" }],
  ["not by a stranger", { events: [remark, lgtm(bob, 11)] }, talk],
  ["not by a panel", { ...plan, events: [remark, panel(11)] }, talk],
]);

const installed = (at) => ({ more: { installedAt: { known: true, value: at === null ? null : time(at) } } });
const dequeued = (at) => event("dequeued", bot("github-merge-queue"), at);

verdicts("other handovers", {}, [
  ["opened before the install", installed(1), "handover: before-install"],
  ["opened with it", installed(0), "ready"],
  ["never installed", installed(null), "ready"],
  ["approved since", { ...installed(10), events: [lgtm(grace, 9), lgtm(ada, 10)] }, "ready"],
  ["approved before", { ...installed(10), events: [lgtm(ada, 9)] }, "handover: before-install"],
  ["the install not yet read", { more: { installedAt: undefined } }, "handover: before-install"],
  [
    "the install unreadable",
    { more: { installedAt: unknown("down") } },
    "blocked: facts/unreadable",
    { problem: "down" },
  ],
  ["autoMerge off", { ...installed(1), settings: { autoMerge: false } }, "handover: auto-merge-off"],
  [
    "with GITHUB_TOKEN",
    { app: "github-actions[bot]", settings: { trustApps: [team.login] } },
    "handover: auto-merge-off",
  ],
  ["unless turned on", { app: "github-actions[bot]", settings: { trustApps: [team.login], autoMerge: true } }, "ready"],
  ["taken out of the queue", { events: [dequeued(0)] }, "handover: dequeued"],
  ["and back in it", { events: [dequeued(9)], queued: true }, "handover: dequeued"],
  ["and pushed to", { events: [dequeued(9)], pushes: [push(A, 0), push(B, 10)] }, "ready"],
  ["and approved", { events: [dequeued(9), lgtm(ada, 10)] }, "ready"],
  ["and taken out again", { events: [dequeued(8), dequeued(9), lgtm(ada, 10), dequeued(11)] }, "handover: dequeued"],
]);
