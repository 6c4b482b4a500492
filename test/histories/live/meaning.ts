// What each step of a live history means, given the change as it was before.
import { meanings } from "../meanings.ts";
import { isHoldTitle, phrases } from "../phrases.ts";

function meaningOfWords(body) {
  if (body?.startsWith("/approve ")) return { approves: "command" };
  return meanings.phrase(Object.keys(phrases).find((name) => phrases[name] === body));
}

const reviews = { approved: { approves: "review" }, changes: { raises: "request for changes" } };

const steps = {
  open: ({ draft, title }) => ({ marks: [draft && "draft", isHoldTitle(title) && "title"].filter(Boolean) }),
  label: ({ name }) => meanings.label(name, true),
  unlabel: ({ name }) => meanings.label(name, false),
  retitle: ({ title }, change) => meanings.title(change.title, title),
  draft: () => meanings.switch("draft", true),
  ready: () => meanings.switch("draft", false),
  close: () => meanings.switch("closing", true),
  reopen: () => meanings.switch("closing", false),
  comment: ({ body }) => meaningOfWords(body),
  review: ({ state = "approved", body }) => ({ ...reviews[state], ...meaningOfWords(body) }),
  thread: () => ({ raises: "thread" }),
  requestReview: () => ({ doubts: "request for a review" }),
};

export function meaningOf(name, args, change) {
  return steps[name]?.(args, change) ?? {};
}
