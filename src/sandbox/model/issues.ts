import { account, act, type By } from "./accounts.ts";
import { announce } from "./happenings.ts";
import { found, Refusal } from "./refusal.ts";
import type {
  Account,
  Change,
  Comment,
  EventDetail,
  Issue,
  Label,
  Post,
  Review,
  State,
  ThreadComment,
  TimelineItem,
} from "./state.ts";

export function isChange(candidate: Issue): candidate is Change {
  return candidate.type === "PullRequest";
}

export function issue(state: State, number: number): Issue {
  return found(state.issues.get(number), `There is no issue or pull request #${number}.`);
}

export function change(state: State, number: number): Change {
  const candidate = state.issues.get(number);
  return found(candidate && isChange(candidate) ? candidate : undefined, `There is no pull request #${number}.`);
}

export function changes(state: State): Change[] {
  return [...state.issues.values()].filter(isChange);
}

export function openChanges(state: State): Change[] {
  return changes(state).filter(({ closedAt }) => closedAt === undefined);
}

export function append<Item extends TimelineItem>(target: Issue, item: Item): Item {
  target.timeline.push(item);
  target.updatedAt = item.at;
  return item;
}

export function addEvent(state: State, target: Issue, who: By, detail: EventDetail): void {
  const event = append(target, { ...act(state, who), ...detail });
  announce(state, { kind: "timeline", by: event.by, issue: target, event });
}

export interface NewIssue extends By {
  /** Defaults to one above the highest so far. */
  number?: number;
  title: string;
  body?: string;
}

export function freeNumber(state: State, wanted?: number): number {
  const number = wanted ?? [...state.issues.keys()].reduce((a, b) => Math.max(a, b), 0) + 1;
  if (state.issues.has(number)) throw new Refusal(422, `#${number} exists already. Choose another number.`);
  return number;
}

/** An issue, or the start of a change, that is not in the repository yet. */
export function draftIssue(state: State, { title, body = "", ...options }: NewIssue): Issue {
  const opening = act(state, options);
  const number = freeNumber(state, options.number);
  const fields = { number, title, body, versions: [], updatedAt: opening.at, labels: [], timeline: [] };
  return { type: "Issue", ...opening, ...fields };
}

export function file<Opened extends Issue>(state: State, opened: Opened): Opened {
  state.issues.set(opened.number, opened);
  announce(state, { kind: "opened", by: opened.by, issue: opened });
  return opened;
}

export function openIssue(state: State, options: NewIssue): Issue {
  return file(state, draftIssue(state, options));
}

export function retitle(state: State, number: number, { title, ...who }: By & { title: string }): void {
  const target = issue(state, number);
  if (title === target.title) return;
  addEvent(state, target, who, { type: "RenamedTitleEvent", from: target.title, to: title });
  target.title = title;
}

function rewrite(state: State, post: Post, by: Account, body: string): void {
  if (post.versions.length === 0) post.versions.push({ at: post.at, by: post.by, body: post.body });
  post.versions.push({ at: state.clock.now(), by, body });
  post.body = body;
}

export function edit(state: State, post: Comment | Review | ThreadComment, options: By & { body: string }): void {
  const [from, { body }, by] = [post.body, options, account(state, options.by ?? "ada")];
  if (body === from) return;
  rewrite(state, post, by, body);
  announce(state, { kind: "edited", by, post, body, from });
}

export function editBody(state: State, number: number, options: By & { body: string }): void {
  const target = issue(state, number);
  const [from, by] = [target.body, account(state, options.by ?? "ada")];
  target.updatedAt = state.clock.now();
  if (options.body === from) return;
  rewrite(state, target, by, options.body);
  announce(state, { kind: "described", by, issue: target, from });
}

export function lastTouched(post: Post): number {
  return post.versions.at(-1)?.at ?? post.at;
}

export function comment(state: State, number: number, { body, ...who }: By & { body: string }): Comment {
  const target = issue(state, number);
  const posted = append<Comment>(target, {
    type: "IssueComment",
    ...act(state, who),
    body,
    versions: [],
    issue: target,
  });
  state.comments.set(posted.id, posted);
  announce(state, { kind: "posted", by: posted.by, post: posted, body });
  return posted;
}

export function commentsOn(state: State, number: number): Comment[] {
  return issue(state, number).timeline.filter((item) => item.type === "IssueComment");
}

export function latestComment(state: State, number: number, of: string): Comment {
  const author = account(state, of);
  const latest = commentsOn(state, number).findLast(({ by }) => by === author);
  return found(latest, `${of} has no comment on #${number}.`);
}

export function deleteComment(state: State, doomed: Comment, { by = "ada", via }: By = {}): void {
  doomed.issue.timeline = doomed.issue.timeline.filter((item) => item !== doomed);
  state.comments.delete(doomed.id);
  announce(state, { kind: "deleted", by: account(state, by), post: doomed, body: doomed.body });
  // GitHub keeps no trace of a comment that its own author deleted.
  if (account(state, by) === doomed.by) return;
  addEvent(state, doomed.issue, { by, via }, { type: "CommentDeletedEvent", author: doomed.by });
}

export function findLabel(labels: Label[], name: string): Label | undefined {
  return labels.find((candidate) => candidate.name.toLowerCase() === name.toLowerCase());
}

export function ensureLabel(state: State, name: string): Label {
  const known = findLabel(state.labels, name);
  if (known) return known;
  const made = { id: state.nextId(), name, color: "ededed" };
  state.labels.push(made);
  return made;
}

export function label(state: State, number: number, { name, ...who }: By & { name: string }): void {
  const [target, applied] = [issue(state, number), ensureLabel(state, name)];
  if (target.labels.includes(applied)) return;
  target.labels.push(applied);
  addEvent(state, target, who, { type: "LabeledEvent", label: applied, nameThen: applied.name });
}

/** Does nothing if the label is not on it. */
export function unlabel(state: State, number: number, { name, ...who }: By & { name: string }): void {
  const target = issue(state, number);
  const removed = findLabel(target.labels, name);
  if (!removed) return;
  target.labels = target.labels.filter((candidate) => candidate !== removed);
  addEvent(state, target, who, { type: "UnlabeledEvent", label: removed, nameThen: removed.name });
}

/** Leaves no event, and moves no change's `updatedAt`. */
export function renameLabel(state: State, { name, to }: { name: string; to: string }): void {
  const renamed = found(findLabel(state.labels, name), `There is no label ${name}.`);
  if ((findLabel(state.labels, to) ?? renamed) !== renamed) throw new Refusal(422, `The label ${to} exists already.`);
  renamed.name = to;
}

/** It comes off everything, and no event says so. */
export function deleteLabel(state: State, { name }: { name: string }): void {
  const deleted = found(findLabel(state.labels, name), `There is no label ${name}.`);
  for (const holder of [state, ...state.issues.values()])
    holder.labels = holder.labels.filter((each) => each !== deleted);
}
