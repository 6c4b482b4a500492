import fc from "fast-check";
import { expect, test } from "vitest";
import { readComment } from "../../../src/policy/comment.ts";
import { tally } from "../../../src/policy/panels.ts";
import { recordIn } from "../../../src/policy/records.ts";
import { panelRecord, readReports, reportLimits } from "../../../src/policy/reports.ts";
import { defaultSettings } from "../../../src/policy/settings.ts";
import { longestComment, panelComment, retentionComment } from "../../../src/report/records.ts";

const who = { head: "a".repeat(40), agent: "staff-engineer" };
const technical = (...findings) => ({ panel: "technical", findings });
const commentOf = (record) => panelComment(record, tally(record, "plan", defaultSettings));

test("a reviewer votes once, panels are apart, and the highest severity stands", () => {
  const { reviewers, findings } = panelRecord(
    [
      technical({ severity: "low", title: "No rollback" }, { severity: "low", title: "no  rollback!" }),
      technical({ severity: "high", title: "NO ROLLBACK" }, { severity: "low", title: "No rollback\0" }),
      { panel: "devex", findings: [{ severity: "low", title: "No rollback" }] },
    ],
    who,
  );
  expect(reviewers).toEqual({ technical: 2, devex: 1 });
  expect(findings).toEqual([
    { panel: "technical", severity: "high", votes: 2, title: "NO ROLLBACK" },
    { panel: "devex", severity: "low", votes: 1, title: "No rollback" },
  ]);
});

test("a key joins findings that are worded differently, in any order", () => {
  const reports = [{ title: "A" }, { title: "B", key: "k" }, { title: "A", key: "k" }].map((finding) =>
    technical({ severity: "high", ...finding }),
  );
  for (const order of [reports, reports.toReversed()]) {
    expect(panelRecord(order, who).findings.map(({ votes }) => votes)).toEqual([3]);
  }
});

test.each([
  ["", "not JSON"],
  ["[]", "reports must be a list of 1 to 50"],
  ['[{"panel": "devex"}]', "reports[0].findings must be a list"],
  ['[{"panel": "__proto__", "findings": []}]', "reports[0].panel must be"],
  ['[{"panel": "devex", "findings": [{"severity": "major", "title": "x"}]}]', "one of low, medium, high, blocker"],
  ['[{"panel": "devex", "findings": [{"severity": "high", "title": "x"}],\n"findings": []}]', "line 2 repeats"],
  ['{"reports": [{"panel": "devex", "findings": []}], "findings": []}', "no other key"],
  [JSON.stringify(["a", "A"].map((reviewer) => ({ ...technical(), reviewer }))), "second report"],
  [JSON.stringify([technical(...Array(501).fill({ severity: "low", title: "x" }))]), "more than 500"],
])("a bad file is refused by cause %#", (text, cause) => {
  expect(readReports(text)).toEqual({ known: false, problem: expect.stringContaining(cause) });
});

test("the largest panel fits in a comment with every finding, and the blocking one keeps its title", () => {
  const panel = "a".repeat(20);
  const noise = Array.from({ length: reportLimits.findings - 2 }, (_, index) => ({
    severity: "blocker",
    title: `${index} ${"<@".repeat(300)}`,
  }));
  const agreed = [{ severity: "medium", title: "Agreed" }];
  const record = panelRecord(
    [noise, agreed, agreed].map((findings) => ({ panel, findings })),
    who,
  );
  const body = commentOf(record);
  const posted = recordIn("panel", { body });
  expect(body.length).toBeLessThanOrEqual(longestComment);
  expect(posted.findings).toHaveLength(reportLimits.findings - 1);
  expect(tally(posted, "plan", defaultSettings).blocking).toEqual([
    { panel, severity: "medium", votes: 2, title: "Agreed" },
  ]);
});

test("echoed text forges no record, gate comment, mention or approval", () => {
  const pieces = [
    "\n",
    "\r\n",
    "\u2028",
    " -->",
    "<!-- kata:gate v1 -->",
    "<!-- kata:approve -->",
    "LGTM",
    "@ada",
    "|",
  ];
  const hostile = fc.array(fc.constantFrom(...pieces, `/approve ${who.head}`, '"}', "`"), {
    minLength: 1,
    maxLength: 4,
  });
  fc.assert(
    fc.property(hostile, (parts) => {
      const title = parts.join("");
      const record = panelRecord([technical({ severity: "high", title })], who);
      const retention = { ...who, keptIn: { 10: title } };
      const bodies = [commentOf(record), retentionComment(retention)];
      expect(recordIn("panel", { body: bodies[0] })).toEqual(record);
      expect(recordIn("retention", { body: bodies[1] })).toEqual(retention);
      for (const body of bodies) {
        expect(body.match(/<!--|-->|@\w/g)).toEqual(["<!--", "-->"]);
        expect(readComment(body)).toEqual({ kind: "command" });
      }
    }),
    { seed: 3, numRuns: 200 },
  );
});
