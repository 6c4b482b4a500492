import { unknown } from "../../src/policy/fact.ts";
import { bareVerdict } from "../../src/policy/verdict.ts";
import { awaitsGitHub, deadlineOf, mayChangeUnseen, onlyWaits, worthPolling } from "../../src/policy/waits.ts";
import { A, ada, B, check, decided, feature, lgtm, panel, retention, spec, time, withToken } from "./build.ts";
import { table } from "./table.ts";

const computing = { mergeability: "computing" };
const running = { checks: [check("ci"), check("x", "running")] };
const untried = { more: { testMerge: "pending" } };
const stale = { ...withToken(), more: { testMerge: "stale" } };
const lagging = { head: B };
const unread = bareVerdict({ number: 1, head: A }, "blocked");
const of = (question) => (given) => question(given === unread ? unread : decided(given)[0]);

table("only GitHub is awaited", of(awaitsGitHub), [
  ["while it computes mergeability", computing, true],
  ["or tries the merge", untried, true],
  ["not while a check runs too", { ...computing, ...running }, false],
  ["not by a young head", { now: 1 }, false],
  ["nor by a ready change", {}, false],
]);

table("a run polls", of(worthPolling), [
  ["for mergeability", computing, true],
  ["for a young head", { now: 1 }, true],
  ["for both", { ...computing, now: 1 }, true],
  ["for a lagging push log, whatever else it waits for", { ...lagging, ...running }, true],
  ["not if it is blocked", { ...lagging, draft: true }, false],
  ["not for a check, whose end is an event", { ...computing, ...running }, false],
  ["never for a stale test merge", stale, false],
  ["nor for a ready change", {}, false],
]);

table("a verdict may change with no event", of(mayChangeUnseen), [
  ["if the change could not be read", unread, true],
  ["if the push log lags", lagging, true],
  ["even after an hour", { ...lagging, now: 9000 }, true],
  ["not if there is no log", { pushes: unknown("gone") }, false],
  ["while GitHub computes", computing, true],
  ["while its row is due", { ...spec, rows: {}, events: [lgtm(ada, 9)] }, true],
  ["while its spec's end is unproven", { ...retention, terminal: { 7: false } }, true],
  ["while its branch is being updated", { mergeability: "behind" }, true],
  ["not while a check runs", running, false],
  ["nor once it is ready", {}, false],
]);

const missing = { settings: { requiredChecks: ["y"] } };
const panelDue = { events: [panel(9, { due: true, reviewers: {} })] };

table("time alone alters a verdict", of(deadlineOf), [
  ["when a young head is a minute old", { now: 10 }, time(60)],
  ["when a required check is an hour late", missing, time(3600)],
  ["or evidence is", { checks: [] }, time(3600)],
  ["when an hour of running checks costs it its turn", running, time(3600)],
  ["when a panel is a day late", panelDue, time(86_400)],
  ["at the earliest of these", { ...panelDue, ...missing }, time(3600)],
  ["not at one that has come", { ...missing, now: 3600 }, undefined],
  ["never, of a draft", { draft: true }, undefined],
  ["or of a change that could not be read", unread, undefined],
]);

table("waiting is not failing", of(onlyWaits), [
  ["a draft", { draft: true }, true],
  ["a running check", running, true],
  ["a stop that an approval lifts", feature, true],
  ["all three", { ...feature, ...running, draft: true }, true],
  ["but a failed check is", { ...feature, checks: [check("ci", "failure")] }, false],
  ["and so is a conflict", { draft: true, mergeability: "conflict" }, false],
]);
