import { diverge } from "../git/history.ts";
import { replay } from "../git/merge.ts";
import { account, act, type By, signature } from "./accounts.ts";
import { moveBranch } from "./branches.ts";
import { startCi } from "./checks.ts";
import { compare, testMerge, tip } from "./comparisons.ts";
import { announce } from "./happenings.ts";
import { addEvent, change, openChanges } from "./issues.ts";
import { dequeue, markMerged, queueLogin } from "./lifecycle.ts";
import { Refusal } from "./refusal.ts";
import { allowedMethods, rulesOn, unmetChecks, unmetRule } from "./rules.ts";
import type { Change, Checks, MergeMethod, QueueEntry, State } from "./state.ts";

export interface Merging extends By {
  /** Defaults to the first allowed of merge, squash and rebase. */
  method?: MergeMethod;
  title?: string;
  message?: string;
}

function usualMethod(state: State, target: Change): MergeMethod {
  return allowedMethods(state, target.base)[0] ?? "merge";
}

function mergedCommit(state: State, target: Change, onto: string, options: Merging): string | undefined {
  const { git } = state.repository;
  const { method = usualMethod(state, target), by = "ada" } = options;
  const [merged, committer] = [testMerge(state, onto, target.head), signature(state, "web-flow")];
  if (!merged) return undefined;
  if (method === "rebase") return replay(git, compare(state, onto, target.head).commits, { onto, committer });
  const squash = method === "squash";
  const messages = compare(state, onto, target.head).commits.map((commit) => `* ${commit.message}`);
  const {
    title = squash
      ? `${target.title} (#${target.number})`
      : `Merge pull request #${target.number} from ${target.source.owner}/${target.branch}`,
    message = state.config.describesCommits ? target.body : squash ? messages.join("\n\n") : target.title,
  } = options;
  return git.addCommit({
    tree: git.commit(merged).tree,
    parents: squash ? [onto] : [onto, target.head],
    author: signature(state, squash ? target.by.login : by),
    committer,
    message: `${title}\n\n${message}`.trim(),
  });
}

function land(state: State, target: Change, commit: string, { by, queued }: { by: string; queued: boolean }): void {
  for (const { oid } of diverge(state.repository.git, tip(state, target.base), commit).ahead) {
    if (target.base === state.repository.defaultBranch || !state.broughtBy.has(oid)) state.broughtBy.set(oid, target);
  }
  markMerged(state, target, { by: account(state, by), at: state.clock.now(), commit, indirect: false });
  const mover = queued ? ({ by: queueLogin, kind: "merge_queue_merge" } as const) : ({ by, kind: "pr_merge" } as const);
  moveBranch(state, state.repository, { branch: target.base, to: commit, ...mover });
}

function stillOpen(state: State, number: number): Change {
  const target = change(state, number);
  if (target.closedAt !== undefined) throw new Refusal(405, `Pull Request is not mergeable: #${number} is closed.`);
  return target;
}

/** Merges whatever the rules say, and returns the base's new tip. Only a conflict stops it. */
export function merge(state: State, number: number, options: Merging = {}): string {
  const target = stillOpen(state, number);
  const commit = mergedCommit(state, target, tip(state, target.base), options);
  if (!commit) throw new Refusal(405, `Pull Request is not mergeable: #${number} has merge conflicts.`);
  land(state, target, commit, { by: options.by ?? "ada", queued: false });
  return commit;
}

export type Group = QueueEntry & Required<Pick<QueueEntry, "group">>;

/** Every branch's queue, in order. A group is built again when what lies under it has moved, and dropped if it conflicts. */
export function mergeGroups(state: State): Group[] {
  const groups: Group[] = [];
  for (const entry of [...state.queue]) {
    const { change: target, by, checks } = entry;
    const base = groups.findLast(({ change }) => change.base === target.base)?.group.head ?? tip(state, target.base);
    if (entry.group?.base !== base) {
      const head = mergedCommit(state, target, base, { by: by.login });
      if (!head) {
        dequeue(state, target.number, { by: queueLogin, reason: "MERGE_CONFLICT" });
        continue;
      }
      if (entry.group) state.repository.branches.delete(entry.group.branch);
      entry.group = { base, head, branch: `gh-readonly-queue/${target.base}/pr-${target.number}-${base}` };
      state.repository.branches.set(entry.group.branch, head);
      announce(state, { kind: "group", by, group: entry.group });
      startCi(state, head, checks, "merge_group");
    }
    groups.push({ ...entry, group: entry.group });
  }
  return groups;
}

/** `checks` is what `ci` reports on the group's head. */
export function enqueue(
  state: State,
  number: number,
  { checks = "passing", ...who }: By & { checks?: Checks } = {},
): void {
  const target = stillOpen(state, number);
  const hasQueue = target.base === state.repository.defaultBranch || state.rules.get(target.base)?.mergeQueue;
  if (!hasQueue) throw new Refusal(422, `${target.base} has no merge queue.`);
  if (state.queue.some((entry) => entry.change === target)) return;
  state.queue.push({ ...act(state, who), change: target, checks });
  addEvent(state, target, who, { type: "AddedToMergeQueueEvent" });
  mergeGroups(state);
}

/** Lands groups whose required checks have passed and drops those where one failed, until one has to wait. */
export function advanceQueue(state: State): void {
  const waiting = new Set<string>();
  const next = (): Group | undefined => mergeGroups(state).find(({ change }) => !waiting.has(change.base));
  for (let first = next(); first; first = next()) {
    const unmet = unmetChecks(state, first.change.base, first.group.head);
    if (unmet.length === 0) land(state, first.change, first.group.head, { by: first.by.login, queued: true });
    else if (unmet.every(({ outcome }) => outcome === "pending")) waiting.add(first.change.base);
    else dequeue(state, first.change.number, { by: queueLogin, reason: "CI_FAILURE" });
  }
}

/** Native auto-merge acts once the base's rules are met. On a branch without rules it only waits. */
export function runAutoMerges(state: State): void {
  for (const target of state.rules.size > 0 ? openChanges(state) : []) {
    const { autoMerge, base, head, number } = target;
    const rules = rulesOn(state, base);
    if (!autoMerge || !rules || target.draft || unmetRule(state, target)) continue;
    if (!testMerge(state, tip(state, base), head)) continue;
    if (rules.mergeQueue) {
      target.autoMerge = undefined;
      enqueue(state, number, { by: autoMerge.by.login });
    } else merge(state, number, { by: autoMerge.by.login, method: autoMerge.method });
  }
}

export function enableAutoMerge(state: State, number: number, options: By & { method?: MergeMethod } = {}): void {
  const target = stillOpen(state, number);
  const { by = "ada", via, method = usualMethod(state, target) } = options;
  const events = {
    merge: "AutoMergeEnabledEvent",
    squash: "AutoSquashEnabledEvent",
    rebase: "AutoRebaseEnabledEvent",
  } as const;
  target.autoMerge = { by: account(state, by), at: state.clock.now(), method };
  addEvent(state, target, { by, via }, { type: events[method] });
  runAutoMerges(state);
}
