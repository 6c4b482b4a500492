import { minute } from "./clock.ts";
import { isChange } from "./issues.ts";
import { Unmodelled } from "./refusal.ts";
import type { Issue, Post, State } from "./state.ts";

function words(text: string): string {
  return ` ${(text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(" ")} `;
}

function bodyAt(post: Post, at: number): string {
  return post.versions.findLast((version) => version.at <= at)?.body ?? post.body;
}

function textsAt(issue: Issue, at: number): Record<string, string[]> {
  const renames = issue.timeline.flatMap((item) => (item.type === "RenamedTitleEvent" && item.at > at ? item : []));
  return {
    title: [renames[0]?.from ?? issue.title],
    body: [bodyAt(issue, at)],
    comments: issue.timeline.flatMap((item) => (item.type === "IssueComment" && item.at <= at ? bodyAt(item, at) : [])),
  };
}

function traitsAt(issue: Issue, at: number): string[] {
  const closed = issue.closedAt !== undefined && issue.closedAt <= at;
  const kind = isChange(issue) ? ["pr", closed && issue.merge ? "merged" : "unmerged"] : ["issue"];
  return [...kind, closed ? "closed" : "open"];
}

/** Issues and changes, newest first, from an index that is a minute behind. */
export function search(state: State, query: string): Issue[] {
  const indexedAt = state.clock.now() - minute;
  const { owner, name } = state.repository;
  const [phrases, traits, places]: [string[], string[], string[]] = [[], [], []];
  for (const term of query.toLowerCase().match(/"[^"]*"|\S+/g) ?? []) {
    const [, qualifier, value = ""] = term.match(/^(-?[a-z]+):(.+)$/) ?? [];
    if (qualifier === undefined) phrases.push(words(term));
    else if (["is", "type", "state"].includes(qualifier)) traits.push(value);
    else if (qualifier === "in") places.push(...value.split(","));
    else if (qualifier !== "repo") throw new Unmodelled(`the search qualifier ${qualifier}:`);
    else if (value !== `${owner}/${name}`) return [];
  }
  const matches = [...state.issues.values()].filter((issue) => {
    if (issue.at > indexedAt || !traits.every((trait) => traitsAt(issue, indexedAt).includes(trait))) return false;
    const texts = Object.entries(textsAt(issue, indexedAt))
      .flatMap(([place, found]) => (places.length === 0 || places.includes(place) ? found : []))
      .map(words);
    return phrases.every((phrase) => texts.some((text) => text.includes(phrase)));
  });
  return matches.reverse();
}
