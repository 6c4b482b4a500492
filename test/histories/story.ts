// The ground truth: what really happened, whatever GitHub or the gate makes of it.
import { kinds, paths } from "./generator.ts";
import { happenBelow, lowerFiles } from "./lower.ts";
import { meanings } from "./meanings.ts";
import { bareTitle, isHoldTitle } from "./phrases.ts";

const comments = ["lgtm", "approve", "say", "release", "cancel", "panel"];
const onOpenChange = ["push", "reset", "rebase", "retarget", "merge", "ci", "draft", "requestReview", "lower"];

const pick = (items, back) => items.at(-1 - Math.min(back, items.length - 1));

const creditOf = (by, coauthor) => ({ author: by, committer: by, coauthor });

/**
 * `diff` has each path's text before and after, and `content` is that as one string. `credits` has whom each of the
 * change's commits names, up to this one.
 */
function commitOf(story, { files, base, parent, credits }) {
  const diff = Object.keys(files)
    .sort()
    .map((path) => [path, base[path], files[path]]);
  const id = story.acts.length + story.heads.length;
  return { id, files, base, parent, credits, diff, content: JSON.stringify(diff) };
}

export function beginStory({ kind, author, settings, checks, lower, logDown, rules, codeowners, coauthor, onRelease }) {
  const { title, path, landed } = kinds[kind];
  const main = Object.fromEntries(landed.map((phase) => [paths[phase], `The ${phase}\n`]));
  const story = { author, title, settings, landed, main, now: 0, acts: [], heads: [], labels: [], lagging: false };
  Object.assign(story, { logDown, rules, codeowners, onRelease });
  // Without a push log, nobody could tell which change had a commit first.
  if (lower && !logDown) story.lower = { title: lower, content: "the lower change" };
  const files = { [path]: "First\n", ...(story.lower && lowerFiles) };
  const credits = [...(story.lower ? [creditOf("team")] : []), creditOf(author, coauthor)];
  story.heads.push(commitOf(story, { files, base: main, credits }));
  story.checks = new Map([[story.heads[0], checks]]);
  return story;
}

export function conflicts(commit, main) {
  return commit.diff.some(([path, before]) => main[path] !== before);
}

function moveHead(story, { checks, lags }, commit, more = {}) {
  const wrote = commit.content !== story.heads.at(-1).content;
  story.heads.push(commit);
  story.lagging = lags;
  if (checks !== "none") story.checks.set(commit, checks);
  return { commit, wrote, ...more };
}

function applyLabel(story, name) {
  if (story.labels.includes(name)) return undefined;
  story.labels.push(name);
  return meanings.label(name, true);
}

function retitle(story, title) {
  const from = story.title;
  story.title = title;
  return from !== title && { do: "retitle", from, title, ...meanings.title(from, title) };
}

function erase(story, step) {
  const gone = (act) => story.acts.some((later) => later.do === "delete" && later.target === act);
  const target = pick(
    story.acts.filter((act) => comments.includes(act.do) && !act.inReview && !gone(act)),
    step.back,
  );
  return target && { target };
}

function latestUndone(story, done, undo) {
  const undone = (act) => story.acts.some((later) => later.do === undo && later.target === act);
  const target = story.acts.findLast((act) => done.includes(act.do));
  return target && !undone(target) && { target };
}

/** Each changes the story and returns what the drivers need, or nothing if the step is not possible. */
const outcomes = {
  push(story, step, head) {
    const path = paths[step.adds] ?? Object.keys(head.files)[0];
    const files = { [path]: `Version ${story.acts.length}\n` };
    const credits = [...head.credits, creditOf(step.by, step.coauthor)];
    const commit = commitOf(story, { files: { ...head.files, ...files }, base: head.base, parent: head, credits });
    return moveHead(story, step, commit, { files });
  },
  reset(story, step, head) {
    const commit = pick(story.heads, step.back);
    return commit !== head && moveHead(story, step, commit);
  },
  rebase(story, step, head) {
    const files = { [step.clashes ? Object.keys(head.files)[0] : "other.txt"]: `Main ${story.acts.length}\n` };
    story.main = { ...story.main, ...files };
    const credits = head.credits.map((credit) => ({ ...credit, committer: step.by }));
    const commit = commitOf(story, { files: head.files, base: story.main, credits });
    return moveHead(story, step, commit, { files, main: story.main });
  },
  label: (story, { name }) => applyLabel(story, name),
  hold: (story, { name }) => applyLabel(story, name),
  unlabel(story, { back }) {
    const name = pick(story.labels, back);
    story.labels = story.labels.filter((other) => other !== name);
    return name && { name, ...meanings.label(name, false) };
  },
  review: (story, { back }) => ({
    commit: pick(story.heads, back),
    nth: Math.max(story.heads.length - back, 1),
    approves: "review",
  }),
  approve: (story, { back }) => ({ commit: pick(story.heads, back), approves: "command" }),
  lgtm: () => ({ approves: "comment" }),
  say: (_, { phrase }) => meanings.phrase(phrase),
  release: (_, { phrase }) => meanings.phrase(phrase),
  object: () => ({ raises: "request for changes" }),
  thread: () => ({ raises: "thread" }),
  requestReview: () => ({ doubts: "request for a review" }),
  lower: happenBelow,
  edit: erase,
  delete: erase,
  dismiss: (story) => latestUndone(story, ["review", "object"], "dismiss"),
  resolve: (story) => latestUndone(story, ["thread"], "resolve"),
  retitle: (story, { title }) => retitle(story, title),
  wip: (story, { suffix }) => retitle(story, isHoldTitle(story.title) ? bareTitle(story.title) : story.title + suffix),
  draft(story, { onlyBack }) {
    if (onlyBack && !story.draft) return undefined;
    story.draft = !story.draft;
    return { draft: story.draft, ...meanings.switch("draft", story.draft) };
  },
  retarget(story, { onlyBack, staysGated }) {
    if (onlyBack && !story.away) return undefined;
    if (staysGated) story.onRelease = !story.onRelease;
    story.away = !(staysGated || story.away);
    return { away: story.away, onRelease: story.onRelease };
  },
  close(story, { onlyBack }) {
    if (story.merge || (onlyBack && !story.closed)) return undefined;
    story.closed = !story.closed;
    return { closed: story.closed, ...meanings.switch("closing", story.closed) };
  },
  settings: (story, { name }) => name !== story.settings && Object.assign(story, { settings: name }) && {},
  ci(story, { passes, onlyPending }, head) {
    if (onlyPending && story.checks.get(head) !== "pending") return undefined;
    story.checks.set(head, passes ? "passing" : "failing");
    return {};
  },
  catchUp: (story) => story.lagging && Object.assign(story, { lagging: false }) && {},
  merge: (story, { by }, head) => !(story.away || story.draft) && !conflicts(head, story.main) && noteMerge(story, by),
};

export function noteMerge(story, by) {
  const { title, settings, acts } = story;
  story.merge = { by, title, settings, acts: [...acts] };
  return {};
}

/** Returns the act that a step comes to, if any. */
export function happen(story, step) {
  // GitHub tells time to the second, so what follows a merge within that second cannot be told from what preceded it.
  story.now += story.merge ? Math.max(step.pause, 1) : step.pause;
  if ((story.closed || story.merge) && onOpenChange.includes(step.do)) return undefined;
  const head = story.heads.at(-1);
  const outcome = outcomes[step.do] ? outcomes[step.do](story, step, head) : {};
  if (!outcome) return undefined;
  const act = {
    ...step,
    id: story.acts.length + 1,
    at: story.now,
    commit: head,
    whileClosed: story.closed,
    ...outcome,
  };
  story.acts.push(act);
  return act;
}

/** Clears what would stop any change, so that what remains to decide is whether it was approved. */
export function ending({ staysLagging }) {
  return [
    { do: "close", by: "team", onlyBack: true },
    { do: "draft", by: "team", onlyBack: true },
    { do: "retarget", by: "team", onlyBack: true },
    ...(staysLagging ? [] : [{ do: "catchUp" }]),
    { do: "ci", passes: true, onlyPending: true },
  ].map((step) => ({ ...step, pause: 120 }));
}
