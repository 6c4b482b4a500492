import fc from "fast-check";
import { expect, test } from "vitest";
import { blocked } from "../../src/policy/finding.ts";
import { bareVerdict, stopped } from "../../src/policy/verdict.ts";
import { commentFor } from "../../src/report/comment.ts";
import { statusOf } from "../../src/report/headline.ts";
import { lineOf, summaryOf } from "../../src/report/summary.ts";
import { actsIn, hostile, invisible } from "./inert.ts";

const url = "https://github.com/acme/widgets";
const head = "a".repeat(40);

/** Every reason that quotes a user or GitHub. */
function reasonsQuoting(text) {
  const five = Array(5).fill(text);
  const findings = five.map((title) => ({ panel: text, severity: "high", votes: 2, title }));
  return [
    ...["settings-unreadable", "breaks-settings", "unreadable", "people-unknown"].map((code) => ({ code })),
    ...["record-unavailable", "log-unreadable", "refused", "retitled", "id-taken", "open-thread"].map((code) => ({
      code,
    })),
    ...["protected", "stale-pin", "checks-failed", "checks-running", "checks-missing"].map((code) => ({ code })),
    ...["checks-cancelled", "runs-broken", "runs-held", "checks-stuck", "checks-skipped"].map((code) => ({ code })),
    ...["stranger", "hold-label", "changes-requested", "remark"].map((code) => ({ code })),
    ...["unnumbered-spec", "misnamed-spec", "spec-link", "own-evidence", "bot-finding", "redescribed"].map((code) => ({
      code,
    })),
    ...["hold-comment", "asked-to-wait", "reworded", "description-waits", "review-requested"].map((code) => ({ code })),
    { code: "overridden", what: "label" },
    { code: "panel-unclean", tally: { short: [], blocking: findings } },
  ].map((reason) => ({
    ...{ problem: text, from: text, by: text, dismissedBy: text, path: text, paths: five, names: five },
    ...{ name: text, of: text, logins: [text], id: "7", pin: head, how: "review", ...reason },
  }));
}

function verdictOf(...reasons) {
  return stopped(
    bareVerdict({ number: 1, head }, "blocked"),
    reasons.map((reason) => blocked("facts", reason)),
  );
}

function summary(verdict, count = 1, faults = []) {
  const lines = Array(count).fill(lineOf(verdict, url));
  return summaryOf({ repositoryUrl: url, lines, rows: [], faults, warnings: faults }, false);
}

function staysText(text, reason) {
  const verdict = verdictOf(reason);
  expect(actsIn(commentFor(verdict, url)), reason.code).toEqual([]);
  expect(actsIn(summary(verdict, 1, [text])), reason.code).toEqual([]);
  expect(statusOf(verdict, url).description).not.toMatch(invisible);
}

test.each(Object.entries(hostile))("%s stay text in every reason", (_, text) => {
  for (const reason of reasonsQuoting(text)) staysText(text, reason);
});

test("cutting and joining leaves no span open", () => {
  const pieces = ["`", "``", "\\", ". ", ": ", ", ", "|", "\n", " ", "@evil", "<evil>", "*evil*", "x".repeat(195)];
  const texts = fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 10 }).map((parts) => parts.join(""));
  const property = fc.property(texts, fc.nat(), (text, draw) => {
    const reasons = reasonsQuoting(text);
    staysText(text, reasons[draw % reasons.length]);
  });
  fc.assert(property, { seed: 5, numRuns: 300 });
});

test("the main reason ends at Kata's own full stop", () => {
  const verdict = verdictOf({ code: "protected", paths: ["a. b"], shift: { gained: ["eve"], lost: [] } });
  expect(statusOf(verdict, url).description).toBe("Blocked: it touches protected paths: a. b.");
});

test.each(["\u001B", "@", "<", "|"])("text that grows when it is escaped (%j) fits GitHub's limits", (character) => {
  const reasons = reasonsQuoting(character.repeat(5000));
  for (const reason of reasons) {
    const verdict = verdictOf(reason, ...reasons.toReversed());
    expect(commentFor(verdict, url).length, reason.code).toBeLessThan(65_536);
  }
  expect(Buffer.byteLength(summary(verdictOf(reasons.at(-1)), 500))).toBeLessThan(2 ** 20);
});
