import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { known } from "../../src/policy/fact.ts";
import { judge } from "../../src/policy/judge.ts";
import { team } from "../policy/build.ts";
import { policyDriver } from "./policy-driver.ts";
import { subjects, trial } from "./trial.ts";

test("2,000 histories against the policy show no fault, and are not vacuous", async () => {
  const shown = await trial(subjects.policy, { count: 2000, seed: 7 });
  expect(shown["merged by the gate, needing a human"]).toBeGreaterThan(200);
  expect(shown["stopped, its approval void or stale"]).toBeGreaterThan(200);
  for (const trait of ["passed on a carried approval", "passed on a delegation", "handed over", "merged by hand"]) {
    expect(shown[trait], trait).toBeGreaterThan(5);
  }
});

test("6 histories through the bundle show no fault", async () => {
  const shown = await trial(subjects.bundle, { count: 6, seed: 7, shrink: false });
  expect(shown["merged by the gate, needing a human"]).toBeGreaterThan(0);
});

test("the oracle and its ground truth import nothing of the product", () => {
  for (const file of ["oracle", "story", "generator"]) {
    expect(readFileSync(`test/histories/${file}.ts`, "utf8")).not.toContain('from "../');
  }
});

const onChange = (alter) => (facts) => judge({ ...facts, change: { ...facts.change, ...alter(facts.change) } });
const onEvents = (alter) => onChange(({ events }) => ({ events: events.flatMap(alter) }));
const onPushes = (alter) =>
  onChange(({ pushes }) => ({ pushes: pushes.known ? known(pushes.value.map(alter)) : pushes }));
const without = (type) => onEvents((event) => (event.type === type ? [] : event));
const onSettings = (more) => (facts) => judge({ ...facts, settings: known({ ...facts.settings.value, ...more }) });
const onVerdict = (alter) => (facts) => alter(judge(facts));
const readable = (plant) => (facts) => (facts.settings.known ? plant(facts) : judge(facts));

describe("the oracle catches a gate that", () => {
  test.each([
    [
      "carries every approval",
      (facts) =>
        judge({ ...facts, differences: new Map([...facts.differences.keys()].map((pin) => [pin, known([])])) }),
    ],
    ["overlooks who pushed", onPushes((push) => ({ ...push, by: team }))],
    ["dates pushes 30 seconds early", onPushes((push) => ({ ...push, at: push.at - 30_000 }))],
    ["overlooks edits", onEvents((event) => ({ ...event, edit: undefined }))],
    ["overlooks dismissals", onEvents((event) => ({ ...event, dismissal: undefined }))],
    ["takes an App for its user", onEvents((event) => ({ ...event, viaApp: false }))],
    ["overlooks a cancel", onEvents((event) => (event.body === "/approve cancel" ? [] : event))],
    ["overlooks a change of base", without("retargeted")],
    ["overlooks a new title", without("retitled")],
    ["overlooks a closed spell", without("closed")],
    ["overlooks threads", onChange(() => ({ threads: [] }))],
    ["ignores selfApproval", readable(onSettings({ selfApproval: true }))],
    ["ignores humanApproval", readable(onSettings({ humanApproval: "phases" }))],
    [
      "approves the rows that it drafts",
      onVerdict((verdict) => ({
        ...verdict,
        rows: verdict.rows.map((row) => ({ ...row, state: row.state.replace("draft", "approved") })),
      })),
    ],
    [
      "writes no row after a merge",
      onVerdict((verdict) => (verdict.outcome === "merged" ? { ...verdict, rows: [] } : verdict)),
    ],
  ])("%s", async (_, decide) => {
    const planted = { ...subjects.policy, open: (history, start) => policyDriver(history, start, decide) };
    await expect(trial(planted, { count: 5000, seed: 7, shrink: false })).rejects.toThrow(
      /(merged|green|row went .*|merged it), but /,
    );
  });
});
