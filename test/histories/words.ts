import { phrases } from "./phrases.ts";

/** The body of the comment that an act posts. An edit turns whatever was said into a release or an approval. */
export function wordsOf(act, sha) {
  if (act.phrase) return phrases[act.phrase] + (act.do === "edit" ? `\n\nEdit ${act.id}` : "");
  if (act.do === "approve") return `/approve ${act.short ? sha.slice(0, 7) : sha}`;
  if (act.do === "edit") return `/approve ${sha}\n\nEdit ${act.id}`;
  if (act.do !== "panel") return { lgtm: "LGTM", cancel: "/approve cancel" }[act.do];
  const findings = act.clean ? [] : [{ panel: "devex", severity: "high", votes: 2 }];
  const record = { head: sha, agent: "staff-engineer", reviewers: { product: 3, technical: 5, devex: 3 }, findings };
  return `<!-- kata:panel v1 ${JSON.stringify(record)} -->`;
}
