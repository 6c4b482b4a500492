import { expect, test } from "vitest";
import { boardMarkdown } from "../../../src/report/board.ts";

const url = "https://example.test/acme/widgets";
const change = { author: "eve", head: "", verdict: "blocked", gates: [], reason: "Blocked.", waitingOn: [], specs: [] };

test("names and titles stay text, in the picture too", () => {
  const page = boardMarkdown(
    {
      specs: [{ id: "1", name: '"]\n```%%<b>', state: "spec draft", changes: [] }],
      changes: [{ ...change, number: 1, title: "a | [[Home]] <img>" }],
    },
    url,
  );
  expect(page).toContain('<br>1 #34;#93; #96;#96;#96;#37;#37;#60;b#62;"]');
  expect(page).toContain("a \\| \\[\\[Home\\]\\] &lt;img&gt; |");
  expect(page.match(/^```/gm)).toHaveLength(2);
});

test("the page stays small however much is open", () => {
  const many = (make) => Array.from({ length: 5000 }, (_, index) => make(index + 1));
  const page = boardMarkdown(
    {
      specs: many((id) => ({
        id: String(id),
        name: "n".repeat(250),
        state: "plan draft",
        changes: [1, 2, 3, 4, 5, 6],
      })),
      changes: many((number) => ({ ...change, number, title: "t".repeat(256) })),
    },
    url,
  );
  expect(page.length).toBeLessThan(70_000);
  expect(page).toContain("lists the other 4900");
});
