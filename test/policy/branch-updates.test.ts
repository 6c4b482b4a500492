import { hasTurn, placeOf } from "../../src/policy/branch-updates.ts";
import { unknown } from "../../src/policy/fact.ts";
import { bareVerdict } from "../../src/policy/verdict.ts";
import {
  A,
  ada,
  approve,
  B,
  bot,
  brief,
  C,
  check,
  comment,
  decided,
  panel,
  push,
  spec,
  team,
  time,
  verdictOn,
  withToken,
} from "./build.ts";
import { table } from "./table.ts";

const behind = { mergeability: "behind" };
const stale = { more: { testMerge: "stale" } };
const remark = { events: [comment(ada, 600, "Is this safe?")] };
const running = { checks: [check("ci", "running")] };
const updated = { pushes: [push(A, 0), push(B, 500)], ...running };
const by = (name) => ({ author: bot(name), settings: { trustApps: [bot(name).login.toLowerCase()] } });
const refused = (of) => ({ more: { refused: { of, problem: "no", at: time(9) } } });
const lineOf = (...places) => ({ more: { line: places.map(([number, state]) => ({ number, state })) } });

const updating = "waiting: mergeable/updating?";
const inLine = "waiting: mergeable/in-line?";
const asked = "blocked: mergeable/behind";

table("a change that passes but is behind", (given) => brief(decided({ ...behind, number: 5, ...given })[0]), [
  ["is updated by an App", {}, updating],
  ["not by GITHUB_TOKEN, even if that merges", withToken({ autoMerge: true }), asked],
  ["not on Dependabot's branch", by("dependabot"), asked],
  ["nor on Renovate's", by("Renovate"), asked],
  ["but on that of an App with a like name", by("not-renovate"), updating],
  ["not if it would be handed over", remark, asked],
  ["not after GitHub refused to", refused("update"), asked],
  ["though it refused the merge", refused("merge"), updating],
  ["waits for an older one in line", lineOf([4, "waiting"], [6, "waiting"]), inLine],
  ["not for a newer", lineOf([6, "waiting"]), updating],
  ["unless that has been updated", lineOf([6, "updated"]), inLine],
  ["never for itself", lineOf([5, "updated"]), updating],
]);

table("a stale test merge", (given) => brief(decided({ ...stale, ...given })[0]), [
  ["is mended by an update", {}, updating],
  ["or the gate asks for one", withToken(), "blocked: mergeable/stale-test-merge"],
]);

const other = (given) => ({ pushes: [push(C, 0)], ...given });
const checking = "waiting: checks/checks-running? evidence/no-evidence?";

table("one branch is updated at a time", (changes) => decided(...changes).map(brief), [
  ["the oldest", [behind, other(behind)], [updating, inLine]],
  ["in whatever order they come", [{ ...behind, number: 3 }, other(behind)], [inLine, updating]],
  ["none while an update is being checked", [other(behind), updated], [inLine, checking]],
  ["a stopped change holds up nobody", [{ ...behind, draft: true }, other(behind)], ["blocked: hold/draft", updating]],
  [
    "whatever was last reported of it",
    [{ draft: true }, other({ ...behind, ...lineOf([1, "updated"]) })],
    ["blocked: hold/draft", updating],
  ],
]);

table("a change's place in line", (given) => placeOf(verdictOn(given)), [
  ["none, if it is ready", { ...updated, checks: [check("ci")] }, undefined],
  ["waiting, if it is behind", behind, "waiting"],
  ["kept while GitHub computes again", { mergeability: "computing" }, "waiting"],
  ["not if it also waits for checks", { mergeability: "computing", ...running }, undefined],
  ["nor if it would be handed over", { mergeability: "computing", ...remark }, undefined],
  ["updated, after the App's push", updated, "updated"],
  ["however its login is spelt", { ...updated, pushes: [push(A, 0), push(B, 500, bot("Kata-Team"))] }, "updated"],
  ["while GitHub computes", { ...updated, mergeability: "computing" }, "updated"],
  ["before the install has been read", { ...updated, more: { installedAt: undefined } }, "updated"],
  ["for less than an hour", { ...updated, now: 4099 }, "updated"],
  ["and no longer", { ...updated, now: 4100 }, undefined],
  ["not after a person's push", { ...running, pushes: [push(A, 0), push(B, 500, team), push(C, 501, ada)] }, undefined],
  ["nor by the push that opened it", running, undefined],
  ["not once its checks have failed", { ...updated, checks: [check("ci", "failure")] }, undefined],
  ["nor once it is behind again", { ...updated, ...behind }, undefined],
  ["nor if it would be handed over", { ...updated, ...remark }, undefined],
  [
    "nor if it waits for its row",
    { ...spec, rows: {}, pushes: updated.pushes, events: [approve(ada, 900, B)] },
    undefined,
  ],
  [
    "or for a panel besides its checks",
    { ...updated, events: [panel(600, { head: B, due: true, reviewers: {} })] },
    undefined,
  ],
  ["while the push log lags", { ...running, head: B }, "updated"],
  ["unless nothing dates the head", { checks: [], head: B }, undefined],
  ["not without a log", { ...running, pushes: unknown("down"), events: [approve(ada, 9)] }, undefined],
]);

table("a final verdict keeps its place", (changes) => placeOf(decided(...changes).at(-1)), [
  ["being updated", [behind], "updated"],
  ["in line", [behind, other(behind)], "waiting"],
]);

table("a verdict without facts", placeOf, [
  ["has no place", bareVerdict({ number: 1, head: A }, "waiting"), undefined],
]);

table("a change has its turn", (line) => hasTurn(5, line), [
  ["while it is the one being updated", [{ number: 5, state: "updated" }], true],
  ["not while another is", [{ number: 6, state: "updated" }], false],
]);
