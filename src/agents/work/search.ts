import { readIssues, searchIssues } from "../../github/issues/issues.ts";
import type { QueueContext } from "./context.ts";
import { wordsOf } from "./inert.ts";
import { Invalid } from "./invalid.ts";
import { type Summary, summaryOf } from "./ready.ts";

/** GitHub's index lags, so the newest hundred issues are matched here as well. */
export async function search(context: QueueContext, text: string, limit = 20): Promise<Summary[]> {
  const words = text.toLowerCase().match(/[^\s"\\]+/g) ?? [];
  if (words.length === 0 || text.length > 200) throw new Invalid("Search for some words, 200 characters at most.");
  const [newest, indexed] = await Promise.all([
    readIssues(context.github, { backTo: Number.POSITIVE_INFINITY }),
    searchIssues(context.github, words, Math.min(limit, 100)),
  ]);
  const fresh = newest.filter(({ title, body }) => {
    const searched = `${title} ${wordsOf(body)}`.toLowerCase();
    return words.every((word) => searched.includes(word));
  });
  const found = new Map([...fresh, ...indexed].map((issue) => [issue.number, issue]));
  return [...found.values()].slice(0, limit).map((issue) => summaryOf(context, issue));
}
