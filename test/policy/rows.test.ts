import { expect, test } from "vitest";
import { unknown } from "../../src/policy/fact.ts";
import { afterMoves, isDue } from "../../src/policy/moves.ts";
import { arc } from "../../src/policy/rows.ts";
import { mergedUnapproved } from "../../src/policy/verdict.ts";
import {
  A,
  act,
  ada,
  approve,
  B,
  bob,
  bot,
  check,
  comment,
  deletion,
  design,
  designFile,
  eve,
  event,
  facts,
  grace,
  implementation,
  label,
  lgtm,
  panel,
  plan,
  planFile,
  push,
  retain,
  retention,
  retitle,
  review,
  rowsIn,
  rowsOf,
  spec,
  specFile,
  team,
  thread,
  time,
  unlabel,
  verdictOn,
} from "./build.ts";
import { table } from "./table.ts";

const down = unknown("down");
const fresh = { ...spec, rows: {} };
const approved = { events: [approve(ada, 9)] };
const pushed = { pushes: [push(A, 0), push(B, 100)] };
const allThree = { files: [planFile, specFile, designFile] };

table("an open change calls for", (given) => rowsIn(verdictOn(given)), [
  ["a draft", fresh, ["7 spec draft"]],
  ["spelt like its directory", { files: ["specs/007-x/spec.md", "specs/007-x/spec-b.md"] }, ["007 spec draft"]],
  ["the lowest phase not yet approved", { ...allThree, rows: { 7: "spec approved" } }, ["7 design draft"]],
  ["no draft of an approved phase", spec, []],
  ["no draft if untrusted", { ...fresh, author: eve }, []],
  ["or while the log lags", { ...fresh, head: B }, []],
  ["or without settings", { ...fresh, settings: down }, []],
  ["the highest phase, approved", { ...allThree, ...approved }, ["7 plan approved"]],
  ["for each spec", { files: [specFile, "specs/8/spec.md"], ...approved }, ["7 spec approved", "8 spec approved"]],
  ["approved while checks fail", { ...fresh, ...approved, checks: [check("ci", "failure")] }, ["7 spec approved"]],
  ["approved although untrusted", { ...fresh, ...approved, author: eve }, ["7 spec approved"]],
  ["approved by a panel", { ...plan, events: [panel(9)] }, ["7 plan approved"]],
  ["not on a protected path", { ...plan, events: [panel(9)], settings: { protectedPaths: ["specs"] } }, []],
  [
    "nor by a signal that does not count there",
    { ...fresh, ...pushed, files: [specFile, ".github/a"], events: [label(ada, 500)] },
    ["7 spec draft"],
  ],
  ["not by a stale approval", { ...fresh, ...approved, ...pushed }, ["7 spec draft"]],
  ["nothing against identity", { ...fresh, ...approved, title: "spec(8): x" }, []],
  ["nothing against lineage", { ...design, ...approved, specs: {} }, []],
  ["nothing with files unlisted", { ...fresh, ...approved, truncated: true }, []],
  ["nothing on a damaged row", { ...spec, ...approved, rows: { 7: { kind: "damaged" } } }, []],
  ["nothing on a cancelled spec", { ...design, ...approved, rows: { 7: "spec cancelled" } }, []],
  ["nothing for an implementation", { ...implementation, ...approved }, []],
  ["nothing for a retention", { ...retention, events: [retain(9)] }, []],
]);

/** The rows, then whether the merge was authorised and whether it lacked an approval. */
function merged(given) {
  const verdict = verdictOn({ mergedBy: bob, ...given });
  expect(verdict.outcome).toBe("merged");
  return [
    ...rowsIn(verdict),
    ...(verdict.authorised ? [] : [mergedUnapproved(verdict) ? "unapproved" : "stopped"]),
  ].join(", ");
}

const [done, specDone] = ["7 plan implemented", "7 spec approved"];
const byAda = { mergedBy: ada };
const failing = { checks: [check("ci", "failure"), check("b")] };

table("a merge", merged, [
  ["by a trusted human approves a phase", { ...fresh, ...byAda }, specDone],
  ["even a stranger's, without a log", { ...fresh, ...byAda, author: eve, pushes: down }, specDone],
  ["in the second of a change of base", { ...fresh, ...byAda, events: [event("retargeted", ada, 1000)] }, specDone],
  ["even against lineage", { ...design, ...byAda, specs: {} }, "7 design approved"],
  ["not when it came with another change", { ...fresh, ...byAda, merge: { direct: false } }, "unapproved"],
  [
    "not their own, without selfApproval",
    { ...fresh, ...byAda, author: ada, settings: { selfApproval: false } },
    "unapproved",
  ],
  ["by anyone, with an approval", { ...fresh, ...approved }, specDone],
  ["with a label", { ...fresh, events: [label(ada, 9)] }, specDone],
  ["with an approval and a failed check", { ...fresh, ...approved, ...failing }, `${specDone}, stopped`],
  ["with a stale one", { ...fresh, ...approved, ...pushed }, "unapproved"],
  ["with none", fresh, "unapproved"],
  ["with none, and a failed check", { ...fresh, ...failing }, "unapproved"],
  ["with a panel's", { ...plan, events: [panel(9)] }, "7 plan approved"],
  ["with a panel's and no design", { ...plan, specs: {}, events: [panel(9)] }, "unapproved"],
  [
    "with one that does not count for its protected paths",
    { ...fresh, ...pushed, files: [specFile, ".github/a"], events: [label(ada, 500)] },
    "unapproved",
  ],
  ["of an implementation with nothing stopping it", implementation, done],
  ["spelt like its directory", { ...implementation, specs: { "007-x": ["plan.md"] } }, "007 plan implemented"],
  ["or like its title", { ...implementation, ...byAda, specs: {} }, done],
  ["with a failed check", { ...implementation, ...failing }, "stopped"],
  ["with a failed check and an approval", { ...implementation, ...failing, ...approved }, "stopped"],
  ["with a failed check, by a trusted human", { ...implementation, ...failing, ...approved, ...byAda }, done],
  ["of part of a spec", { ...implementation, body: "Part of spec 7" }, ""],
  ["of a sub-row", { ...implementation, title: "feat(7/cli): x" }, ""],
  ["whose description is lost", { ...implementation, merge: { bodyLost: true } }, ""],
  ["under unreadable settings", { ...fresh, ...byAda, settings: down }, "stopped"],
  [
    "with someone of unknown standing",
    { ...fresh, ...byAda, access: { ada: "admin" }, events: [lgtm(grace, 9)], ...failing },
    "stopped",
  ],
]);

test("only a merged change can have merged unapproved", () => {
  expect(mergedUnapproved(verdictOn(fresh))).toBe(false);
});

test("the record names whoever approved, and the merger only if nobody did", () => {
  expect(verdictOn({ ...fresh, mergedBy: grace, ...approved }).approval).toMatchObject({ by: ada, how: "command" });
  expect(verdictOn({ ...fresh, mergedBy: grace }).approval).toMatchObject({ by: grace, how: "merge", pin: A });
});

const asks = (by, at) => event("merge-asked", by, at);
const queue = { mergedBy: bot("github-merge-queue") };
const auto = (given) => merged({ ...fresh, ...byAda, ...pushed, ...given });

table("auto-merge and the queue", auto, [
  ["approve the head of that moment", { events: [asks(ada, 200)] }, specDone],
  ["whatever else stopped it", { ...implementation, ...failing, files: ["a"], events: [asks(ada, 200)] }, done],
  ["not a later one", { events: [asks(ada, 50)] }, "unapproved"],
  ["even when it is enqueued later", { events: [asks(ada, 50), asks(ada, 200)] }, "unapproved"],
  ["by someone else", { events: [asks(ada, 50), asks(team, 200)] }, "unapproved"],
  ["or the request ends with the merge", { events: [asks(ada, 50), event("merge-unasked", ada, 1000)] }, "unapproved"],
  [
    "nor protected paths after a push",
    { ...implementation, files: [".github/a"], events: [asks(ada, 200)] },
    "unapproved",
  ],
  ["once turned off, a merge is by hand", { events: [asks(ada, 50), event("merge-unasked", ada, 999)] }, specDone],
  ["and once dequeued", { events: [asks(ada, 50), event("dequeued", ada, 60)] }, specDone],
  ["but not after anything else", { events: [asks(ada, 50), lgtm(eve, 60)] }, "unapproved"],
  ["a merge by hand over another's request", { events: [comment(ada, 40, "Thanks"), asks(team, 50)] }, specDone],
  ["the queue merges for whoever asked", { ...queue, events: [asks(ada, 200)] }, specDone],
  ["not for the team", { ...queue, events: [asks(team, 200)] }, "unapproved"],
  ["nothing until it has merged the change", { mergedBy: bob, events: [asks(ada, 200)] }, "unapproved"],
]);

const late = 1001;

table("a merged change is judged as it stood", merged, [
  [
    "by its title",
    { ...implementation, events: [retitle(team, late, "fix: a"), retitle(team, 1002, "feat(7): y")] },
    "",
  ],
  ["as retitled before", { ...implementation, events: [retitle(ada, 1000, "fix: a")] }, done],
  ["without a later approval", { ...fresh, events: [approve(ada, late)] }, "unapproved"],
  ["with a label removed since", { ...fresh, events: [label(ada, 9), unlabel(ada, late)] }, specDone],
  ["with a review dismissed since", { ...fresh, events: [review(ada, 9, { dismissal: act(ada, late) })] }, specDone],
  ["without one dismissed before", { ...fresh, events: [review(ada, 9, { dismissal: act(ada, 1000) })] }, "unapproved"],
  [
    "without a comment edited into an approval",
    { ...fresh, events: [lgtm(ada, 9, { edit: act(ada, late) })] },
    "unapproved",
  ],
  [
    "without a cancel edited away",
    { ...fresh, events: [lgtm(ada, 9), comment(ada, 10, "x", { edit: act(team, late) })] },
    "unapproved",
  ],
  ["or deleted", { ...fresh, events: [lgtm(ada, 9), deletion(team, late, ada)] }, "unapproved"],
  [
    "whatever happens to later comments",
    { ...fresh, events: [lgtm(ada, 9), comment(ada, late, "x", { edit: act(team, late) })] },
    specDone,
  ],
  ["a merge cannot be withdrawn", { ...fresh, ...byAda, events: [deletion(team, late, ada)] }, specDone],
  [
    "with tampering before",
    { ...implementation, events: [comment(ada, 9, "x", { edit: act(team, 1000) })] },
    "stopped",
  ],
  [
    "not after",
    {
      ...implementation,
      events: [
        comment(ada, 9, "x", { edit: act(team, late) }),
        review(ada, 9, { state: "comment", edit: act(team, late) }),
      ],
    },
    done,
  ],
  [
    "with a hold of the time",
    { ...implementation, events: [label(bob, 9, "hold"), unlabel(ada, late, "hold")] },
    "stopped",
  ],
  ["not a later one", { ...implementation, events: [label(ada, late, "hold")], threads: [thread(ada, late)] }, done],
  ["with a thread of the time", { ...implementation, threads: [thread(ada, 9)] }, "stopped"],
  [
    "with a reply edited before",
    { ...implementation, threads: [thread(eve, 9, { edits: [{ author: ada, edit: act(team, 10) }] })] },
    "stopped",
  ],
  [
    "not after it",
    { ...implementation, threads: [thread(eve, 9, { edits: [{ author: ada, edit: act(team, late) }] })] },
    done,
  ],
  [
    "with a check still running",
    { ...implementation, checks: [check("a"), check("b", "success", { endedAt: time(late) })] },
    "stopped",
  ],
  [
    "with one just ended",
    { ...implementation, checks: [check("b", "success", { startedAt: time(1000), endedAt: time(1000) })] },
    done,
  ],
  [
    "without a later one",
    { ...implementation, checks: [check("a"), check("b", "failure", { startedAt: time(late) })] },
    done,
  ],
  [
    "without a later push",
    { ...implementation, head: A, pushes: [push(A, 0), push(B, late, eve)], mergeability: "computing" },
    done,
  ],
]);

test("a post edited after the merge has no words", () => {
  const { change } = facts({ mergedBy: bob, events: [comment(ada, 9, "x", { edit: act(ada, late) })] });
  expect(change).toMatchObject({ events: [{ body: "" }], labels: [], mergeability: "clean" });
});

test("rows only move forward, and never from cancelled", () => {
  const due = (from, state) => isDue(rowsOf(from ? { 7: from } : {}), { id: "07", state });
  for (const [index, to] of arc.entries()) {
    expect(arc.filter((from) => due(from, to))).toEqual(arc.slice(0, index));
    expect([undefined, "spec cancelled", "plan cancelled", { kind: "damaged" }].map((from) => due(from, to))).toEqual([
      true,
      false,
      false,
      false,
    ]);
  }
});

test("an open sub-row holds back only `plan implemented`", () => {
  const rows = rowsOf({ 7: { state: "plan draft", openSubRows: ["7/cli"] } });
  expect(arc.filter((state) => isDue(rows, { id: "7", state }))).toEqual(["plan approved"]);
});

test("a dry run's record has the moves that are due", () => {
  const record = { kind: "rows", rows: rowsOf({ 7: "plan draft", 8: "plan draft" }) };
  const moves = [
    { id: "7", state: "plan approved" },
    { id: "8", state: "spec draft" },
    { id: "09", state: "spec draft" },
  ];
  const after = rowsOf({ 7: "plan approved", 8: "plan draft", 9: { id: "09", line: 0, state: "spec draft" } });
  expect(afterMoves(record, moves)).toEqual({ kind: "rows", rows: after });
  expect(record.rows.get("7").state).toBe("plan draft");
  for (const other of [undefined, { kind: "failed" }]) expect(afterMoves(other, moves)).toBe(other);
});
