import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { known } from "../../src/policy/fact.ts";
import { judge } from "../../src/policy/judge.ts";
import { passes } from "../../src/policy/verdict.ts";
import { ada, ghost, team } from "../policy/build.ts";
import { holdLabels, phrases } from "./phrases.ts";
import { play } from "./play.ts";
import { policyDriver } from "./policy-driver.ts";
import { outsiders } from "./rules.ts";
import { subjects, trial } from "./trial.ts";

test("3,000 histories against the policy show no fault, and are not vacuous", async () => {
  const shown = await trial(subjects.policy, { count: 3000, seed: 7, family: "plain" });
  expect(shown["merged by the gate, needing a human"]).toBeGreaterThan(200);
  expect(shown["stopped, its approval void or stale"]).toBeGreaterThan(200);
  for (const trait of ["passed on a carried approval", "passed on a delegation", "handed over", "merged by hand"]) {
    expect(shown[trait], trait).toBeGreaterThan(5);
  }
  for (const trait of [
    ...["label", "title", "draft", "/hold", "plain words", "request for changes", "thread", "closing"].flatMap(
      (kind) => [`${kind}: lifted`, `${kind}: removed`],
    ),
    ...["hold", "approval", "handover"].map((what) => `inherited from an open change: ${what}`),
    ...["approval", "nothing"].map((what) => `inherited from a closed change: ${what}`),
    ...["remark", "request for a review", "new title"].map((doubt) => `handed over for a ${doubt}`),
    "passed, an objection lifted",
    "passed, an objection overruled",
    "passed over a stranger's or an App's no",
    "passed on another change's commits",
    "had to pass",
  ]) {
    expect(shown[trait], trait).toBeGreaterThan(0);
  }
});

test("500 histories under an organisation's rules show no fault, and are not vacuous", async () => {
  const shown = await trial(subjects.policy, { count: 500, seed: 7, family: "ruled" });
  for (const rule of [
    "several approvals",
    "an owner's approval",
    "an agent as co-author",
    "a director's approval",
    "a signal that is not accepted",
    "a release branch",
  ]) {
    for (const end of ["passed", "stopped"])
      expect(shown[`with ${rule}: ${end}`], `${rule}: ${end}`).toBeGreaterThan(0);
  }
});

describe.each([
  ["lags", { lags: true }, {}],
  ["is down", {}, { logDown: true }],
])("while the push log %s", (_, push, more) => {
  const step = (name, by, rest) => ({ do: name, by, pause: 120, back: 0, checks: "passing", ...rest });
  const spec = { kind: "spec", settings: "writers", checks: "passing", staysLagging: true, ...more };

  test.each([
    [
      "an agent's unseen push does not lower the count",
      { author: "eve", rules: { agentApprovals: 2 }, steps: [step("push", "team", push), step("approve", "ada")] },
    ],
    [
      "an unseen author does not count in full",
      {
        author: "team",
        rules: { approvals: 2, selfApproval: false },
        steps: [step("push", "ada", push), step("approve", "grace", { pause: 4000 }), step("approve", "ada")],
      },
    ],
  ])("%s", async (_, history) => {
    expect(await play({ ...spec, ...history }, policyDriver)).toContain("with several approvals: stopped");
  });
});

test("5 histories through the bundle show no fault", async () => {
  const shown = await trial(subjects.bundle, { count: 5, seed: 5, family: "plain", shrink: false });
  expect(shown["merged by the gate, needing a human"]).toBeGreaterThan(0);
  expect(shown["inherited from an open change: hold"]).toBeGreaterThan(0);
});

test("a history through the bundle passes on a release branch, with two approvals and a team as owner", async () => {
  const shown = await trial(subjects.bundle, { count: 1, seed: 1052, family: "ruled", shrink: false });
  for (const rule of ["several approvals", "an owner's approval", "an agent as co-author", "a release branch"]) {
    expect(shown[`with ${rule}: had to pass`], rule).toBe(1);
  }
});

test("the oracle and its ground truth import nothing of the product", () => {
  for (const file of [
    "oracle",
    "approvals",
    "objections",
    "doubts",
    "inheritance",
    "story",
    "lower",
    "meanings",
    "phrases",
    "generator",
    "requirements",
    "rules",
  ]) {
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
const unsaid = (words) => onEvents((event) => (event.body === words ? [] : event));
/** Keeps the wrong passes of a fault that would also cause stalls. */
const loosely = (plant) => (facts) => (passes(plant(facts)) ? plant(facts) : judge(facts));
const credited = (type) => loosely(onEvents((event) => (event.type === type ? { ...event, by: ada } : event)));
const onOrigins = (alter) => (facts) => judge({ ...facts, origins: known(facts.origins.value.flatMap(alter)) });
const originsWithout = (type) =>
  onOrigins(({ open, facts }) => {
    const events = facts.change.events.filter((event) => event.type !== type);
    return {
      open,
      facts: { ...facts, change: { ...facts.change, events, labels: type === "labelled" ? [] : facts.change.labels } },
    };
  });
const readable = (plant) => (facts) => (facts.settings.known ? plant(facts) : judge(facts));

function playPlanted(decide, family = "plain") {
  const planted = { ...subjects.policy, open: (history, start) => policyDriver(history, start, decide) };
  return trial(planted, { count: 5000, seed: 7, family, shrink: false });
}

describe("the oracle catches a gate that", () => {
  test.each([
    [
      "carries every approval",
      (facts) =>
        judge({ ...facts, differences: new Map([...facts.differences.keys()].map((pin) => [pin, known([])])) }),
    ],
    ["overlooks who pushed", onPushes((push) => ({ ...push, by: team }))],
    ["dates pushes a second early", onPushes((push) => ({ ...push, at: push.at - 1000 }))],
    ["overlooks edits", onEvents((event) => ({ ...event, edit: undefined }))],
    ["overlooks dismissals", loosely(onEvents((event) => ({ ...event, dismissal: undefined })))],
    ["takes an App for its user", onEvents((event) => ({ ...event, viaApp: false }))],
    ["overlooks a cancel", onEvents((event) => (event.body === "/approve cancel" ? [] : event))],
    ["overlooks a change of base", without("retargeted")],
    ["overlooks a new title", without("retitled")],
    ["overlooks a closed spell", without("closed")],
    ["overlooks threads", onChange(() => ({ threads: [] }))],
    ["overlooks /hold", unsaid(phrases.hold)],
    ["overlooks plain words", unsaid(phrases.wait)],
    ["overlooks a remark", unsaid(phrases.remark)],
    ["overlooks a request for a review", without("review-requested")],
    ["overlooks a deleted comment", without("comment-deleted")],
    [
      "overlooks an untrusted writer's request for changes",
      onEvents((event) => (event.by.login === "bob" && event.state === "changes" ? [] : event)),
    ],
    ["lets anyone take off a label", credited("unlabelled")],
    ["lets anyone mark a draft ready", credited("readied")],
    ["lets anyone reopen", credited("reopened")],
    ["lets anyone say /unhold", onEvents((event) => (event.body === phrases.unhold ? { ...event, by: ada } : event))],
    ["overlooks inherited commits", onOrigins(() => [])],
    ["overlooks closed changes", onOrigins((origin) => (origin.open ? origin : []))],
    ["overlooks a hold on the change below", originsWithout("labelled")],
    ["overlooks who closed the change below", originsWithout("closed")],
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
    await expect(playPlanted(decide)).rejects.toThrow(/(merged|green|row went .*|merged it), but /);
  });

  test.each([
    ["overlooks /unhold", unsaid(phrases.unhold)],
    [
      "hears a stranger's no",
      onEvents((event) => (event.by.login === "eve" && event.body === phrases.hold ? { ...event, by: ada } : event)),
    ],
    [
      "lets no giver lift their own label",
      onEvents((event) =>
        event.type === "unlabelled" && holdLabels.includes(event.name) && event.by.login === "bob"
          ? { ...event, by: ghost }
          : event,
      ),
    ],
    ["overlooks an approval of the change below", originsWithout("comment")],
  ])("stalls, since it %s", async (_, decide) => {
    await expect(playPlanted(decide)).rejects.toThrow("It was stopped, but it plainly passes.");
  });
});

const onFacts = (alter) => (facts) => judge({ ...facts, ...alter(facts) });
const onOwners = (alter) => onFacts(({ codeowners }) => ({ codeowners: known(alter(codeowners.value)) }));
const onCredits = (alter) => onChange(({ credits }) => ({ credits: credits.map(alter) }));
const coauthoredBy = (test, credits) =>
  onCredits((commit) => (commit.coauthors.some(test) ? { ...commit, coauthors: credits } : commit));
const asOwners = (owners) => onOwners((rules) => rules.map((rule) => ({ ...rule, owners: owners(rule.owners) })));
/** Asks for one approval where `isEnough` finds the verdict's own too few. */
const countingAsEnough = (isEnough) => (facts) => {
  const verdict = judge(facts);
  const lowered = onSettings({ approvals: 1, agentApprovals: 1 });
  return isEnough(verdict.facts, verdict.facts.requirements[0].count) ? lowered(facts) : verdict;
};
const giversOf = (signals) => new Set(signals.map(({ by }) => by.login)).size;

describe("under an organisation's rules, the oracle catches a gate that", () => {
  const tooFew = /but (this content has \d of \d approvals|too few approvals name its head)/;
  const unapproved = /but (nobody approved|this content has|no owner of|too few approvals|a person's change)/;
  const noOwner = /but no owner of /;
  const nobody = /but nobody approved /;
  const stall = /but (it plainly passes|its row is not approved)/;

  test.each([
    ["counts one person twice", countingAsEnough(({ approvals }, count) => approvals.length >= count), tooFew],
    [
      "counts a stale approval",
      countingAsEnough(({ signals }, count) => giversOf(signals.filter(({ flaw }) => !flaw)) >= count),
      tooFew,
    ],
    [
      "counts an untrusted writer's approval as the second",
      countingAsEnough(
        ({ approvals, signals }, count) =>
          giversOf([...approvals, ...signals.filter(({ flaw }) => flaw === "untrusted")]) >= count,
      ),
      tooFew,
    ],
    ["counts joint authors in full", countingAsEnough(({ approvals }, count) => giversOf(approvals) >= count), tooFew],
    ["takes a merge by hand for every approval", countingAsEnough(({ change }) => change.merge), tooFew],
    ["ignores agentApprovals", loosely(onSettings({ agentApprovals: undefined })), tooFew],
    [
      "lets an agent lower a person's count",
      countingAsEnough(({ agent, policy }) => agent && policy.agentApprovals === 1),
      tooFew,
    ],
    [
      "lets anyone stand for an owner",
      asOwners((owners) => (owners.length > 0 ? [...owners, "ada", "grace"] : [])),
      noOwner,
    ],
    ["takes the first line of CODEOWNERS that fits", loosely(onOwners((rules) => rules.toReversed())), noOwner],
    [
      "lets a panel approve an owned plan",
      (facts) => {
        const unowned = onOwners(() => [])(facts);
        return unowned.facts.delegation && unowned.facts.approvals.length === 0 ? unowned : judge(facts);
      },
      nobody,
    ],
    ["ignores planApproval", onSettings({ planApproval: "panel" }), nobody],
    ["lets the director approve", loosely(coauthoredBy(({ login }) => login, [])), unapproved],
    ["overlooks an agent as co-author", coauthoredBy(({ login }) => !login, []), unapproved],
    ["exempts every path", onSettings({ exemptPaths: ["**"] }), /but (nobody approved|this content has|a person's)/],
    ["accepts every signal", onSettings({ approvalSignals: ["label", "review", "comment", "command"] }), unapproved],
    [
      "merges a person's change that nobody approved",
      onVerdict((verdict) =>
        verdict.outcome === "handover" && verdict.handovers.every(({ code }) => code === "no-agent")
          ? { ...verdict, outcome: "ready" }
          : verdict,
      ),
      "but a person's change is handed over",
    ],
    ["moves a row from another branch", onFacts(() => ({ otherBase: undefined })), "only a change into the default"],
    [
      "moves a row on a merge into another branch",
      onFacts(({ change }) => (change.merge ? { otherBase: undefined } : {})),
      "only a change into the default",
    ],
    [
      "leaves a merge by hand out of the count",
      (facts) => ({ ...judge(facts), ...(facts.change.merge && facts.settings.value.approvals > 1 && { rows: [] }) }),
      "but its row is not approved",
    ],
    [
      "takes every change for an agent's",
      onCredits((commit) => ({ ...commit, coauthors: [...commit.coauthors, outsiders.agent] })),
      stall,
    ],
    ["asks for owners although codeOwners is off", onSettings({ codeOwners: true }), stall],
    [
      "overlooks a team among the owners",
      asOwners((owners) => owners.map((owner) => owner.replace("core", "other"))),
      stall,
    ],
    [
      "knows an agent by its name",
      coauthoredBy(({ email }) => email === outsiders.namesake.email, [outsiders.agent]),
      stall,
    ],
  ])("%s", async (_, decide, fault) => {
    await expect(playPlanted(readable(decide), "ruled")).rejects.toThrow(fault);
  });
});
