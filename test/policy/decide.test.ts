import { decide } from "../../src/policy/decide.ts";
import {
  A,
  ada,
  B,
  bob,
  bot,
  brief,
  comment,
  decided,
  eve,
  event,
  facts,
  push,
  team,
  time,
  withToken,
  workflows,
} from "./build.ts";
import { table, verdicts } from "./table.ts";

const unread = { number: 2, head: A, problem: "down", merged: false };
const ignored = { number: 2, head: A };
const second = (given) => facts({ number: 2, ...given });
const twinStopped = "blocked: hold/twin-stopped";

table("a ready change, decided with another", (other) => decide([facts(), other]).map(brief), [
  ["is stopped by a twin", second({ draft: true }), [twinStopped, "blocked: hold/draft"]],
  ["not by a change at another head", second({ draft: true, pushes: [push(B, 0)] }), ["ready", "blocked: hold/draft"]],
  ["is stopped by a twin that cannot be read", unread, [twinStopped, "blocked: facts/unreadable"]],
  ["not by another's fault", { ...unread, head: B }, ["ready", "blocked: facts/unreadable"]],
  ["nor by a twin that has merged", second({ mergedBy: ada }), ["ready", "merged"]],
  ["read or not", { ...unread, merged: true }, ["ready", "merged: facts/unreadable"]],
  ["nor by one into a branch that is not gated", ignored, ["ready", "ignored"]],
]);

table("a change that cannot be read", (subject) => decide([subject])[0].stops[0].reason, [
  ["says why", unread, { code: "unreadable", problem: "down" }],
]);

table("verdicts come", (subjects) => decide(subjects).map(({ number }) => number), [
  ["in the order given", [facts({ number: 3 }), { ...ignored, head: B }, facts()], [3, 2, 1]],
]);

const refused = (of) => ({ more: { refused: { of, problem: "no", at: time(9) } } });

table("after a refusal by GitHub", (given) => brief(decided(given)[0]), [
  ["a ready change is handed over", refused("merge"), "handover: refused"],
  ["a stopped one stays stopped", { ...refused("merge"), draft: true }, "blocked: hold/draft"],
  ["one in the queue is left there", { ...refused("merge"), queued: true }, "ready"],
  ["that of an update does not stop the merge", refused("update"), "ready"],
]);

const byWorkflow = { ...withToken(), autoMergeBy: workflows };
const remark = { events: [comment(ada, 9, "Is this safe?")] };

table("auto-merge is turned off", (changes) => decided(...changes).map(({ endsAutoMerge }) => endsAutoMerge === true), [
  ["not where nobody enabled it", [{}], [false]],
  ["not if a trusted human did", [{ autoMergeBy: ada }], [false]],
  ["if anyone else did", [{ ...withToken(), autoMergeBy: bob }], [true]],
  ["not a workflow's, where only the default keeps the gate from merging", [byWorkflow], [false]],
  ["nor an App's", [{ ...byWorkflow, autoMergeBy: bot("renovate") }], [false]],
  ["where the settings forbid merging", [{ ...byWorkflow, ...withToken({ autoMerge: false }) }], [true]],
  ["where the gate itself merges", [{ autoMergeBy: team }], [true]],
  ["where it would hand over anyway", [{ ...byWorkflow, ...remark }], [true]],
  ["on a change from before the install", [{ ...byWorkflow, openedAt: time(-2000) }], [true]],
  ["where it would stall a merge queue", [{ ...byWorkflow, rules: { queue: true } }], [true]],
  ["not while the status is not green", [{ ...byWorkflow, draft: true }], [false]],
  ["on a stranger's change that a twin turns green", [byWorkflow, { ...byWorkflow, author: eve }], [false, true]],
]);

const queue = { rules: { queue: true } };

verdicts("who merges", {}, [
  ["by default an App", {}, "ready"],
  ["but not GITHUB_TOKEN", withToken(), "handover: auto-merge-off"],
  ["unless the settings say so", withToken({ autoMerge: true }), "ready"],
  ["the install is no reason beside another", { ...remark, openedAt: time(-2000) }, "handover: remark"],
  ["an App enqueues", queue, "ready"],
  ["GITHUB_TOKEN never does", { ...queue, ...withToken({ autoMerge: true }) }, "handover: queue-needs-app"],
  ["which is not said where it would not merge", { ...queue, ...withToken() }, "handover: auto-merge-off"],
  ["nor once another has enqueued it", { ...queue, ...withToken({ autoMerge: true }), queued: true }, "ready"],
  ["a human, once it has left the queue", { ...queue, events: [event("dequeued", team, 9)] }, "handover: dequeued"],
]);
