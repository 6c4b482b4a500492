import { contains, diverge } from "../git/history.ts";
import { noCommit } from "../git/objects.ts";
import { applyFiles, entryAt, type Files, subtree, walkTree } from "../git/trees.ts";
import { account, type By, canPush, signature } from "./accounts.ts";
import { startCi } from "./checks.ts";
import { tip } from "./comparisons.ts";
import { withCoauthors } from "./credits.ts";
import { announce } from "./happenings.ts";
import { addEvent, changes, openChanges } from "./issues.ts";
import { close, dequeue, disableAutoMerge, markMerged } from "./lifecycle.ts";
import type { Change, Checks, Push, Repository, State } from "./state.ts";

export interface NewCommit {
  by: string;
  files: Files;
  message?: string;
  /** Logins, or `Name <address>`. */
  coauthors?: string[];
  /** The commit's own date, which anyone can forge. */
  dated?: number | string | Date;
}

export function makeCommit(state: State, { git }: Repository, parent: string | undefined, options: NewCommit): string {
  const { by, files, dated = state.clock.now() } = options;
  const message = withCoauthors(state, options.message ?? "Update files", options.coauthors);
  const author = { ...signature(state, by), at: new Date(dated).getTime() };
  const tree = applyFiles(git, parent && git.commit(parent).tree, files);
  return git.addCommit({ tree, parents: parent ? [parent] : [], author, committer: author, message });
}

export interface Move {
  branch: string;
  /** Undefined deletes the branch. */
  to: string | undefined;
  by: string;
  kind?: Push["kind"];
  checks?: Checks;
}

export function setHead(state: State, target: Change, head: string, { by, checks }: Pick<Move, "by" | "checks">): void {
  const pusher = account(state, by);
  if (!contains(state.repository.git, head, target.head)) {
    addEvent(state, target, { by }, { type: "HeadRefForcePushedEvent", from: target.head, to: head });
  }
  announce(state, { kind: "head", by: pusher, change: target, before: target.head, after: head });
  target.head = head;
  target.updatedAt = state.clock.now();
  target.heads.push({ oid: head, at: target.updatedAt, by: pusher });
  dequeue(state, target.number, { by });
  if (!canPush(pusher)) disableAutoMerge(state, target.number, { by });
  startCi(state, head, checks);
}

/** GitHub calls a change merged as soon as its head is reachable from its base, however that came about. */
function markIndirectMerges(state: State, { branch, by }: Move, before: string, after: string): void {
  const { git } = state.repository;
  const arrived = new Set(diverge(git, before, after).ahead.map(({ oid }) => oid));
  for (const target of openChanges(state).filter(({ base, head }) => base === branch && arrived.has(head))) {
    let commit = after;
    for (
      let oid: string | undefined = after;
      oid && contains(git, oid, target.head);
      oid = git.commit(oid).parents[0]
    ) {
      commit = oid;
    }
    markMerged(state, target, { by: account(state, by), at: state.clock.now(), commit, indirect: true });
  }
}

/** Changes into a deleted branch follow it if it was merged, and are closed if not. */
function abandonBase(state: State, { branch, by }: Move): void {
  const merged = changes(state).findLast((it) => it.merge && it.source === state.repository && it.branch === branch);
  for (const target of openChanges(state).filter(({ base }) => base === branch)) {
    if (merged) {
      addEvent(state, target, { by }, { type: "AutomaticBaseChangeSucceededEvent", from: branch, to: merged.base });
      target.base = merged.base;
    } else close(state, target.number, { by });
  }
}

/** Every move of a branch passes through here, whether a step, a merge or `git push` made it. */
export function moveBranch(state: State, repository: Repository, move: Move): void {
  const { branch, to, by } = move;
  const before = repository.branches.get(branch);
  if (before === to) return;
  let kind: Push["kind"] = to ? "branch_creation" : "branch_deletion";
  if (before && to) kind = move.kind ?? (contains(repository.git, to, before) ? "push" : "force_push");
  if (repository === state.repository && before) {
    if (to) markIndirectMerges(state, move, before, to);
    else abandonBase(state, move);
  }
  if (to) repository.branches.set(branch, to);
  else repository.branches.delete(branch);
  const ends = { before: before ?? noCommit, after: to ?? noCommit };
  const push = { id: state.nextId(), branch, ...ends, at: state.clock.now(), by: account(state, by), kind };
  repository.pushes.push(push);
  announce(state, { kind: "push", by: push.by, repository, push });
  for (const target of before ? openChanges(state) : []) {
    if (target.source !== repository || target.branch !== branch) continue;
    if (to) setHead(state, target, to, move);
    else close(state, target.number, { by });
  }
}

export function commitOn(state: State, repository: Repository, branch: string, options: NewCommit): string {
  const to = makeCommit(state, repository, repository.branches.get(branch), options);
  moveBranch(state, repository, { branch, to, by: options.by });
  return to;
}

/** Commits straight onto a branch, by default the default branch. A new branch starts with no history. */
export function commit(state: State, options: By & Omit<NewCommit, "by"> & { branch?: string }): string {
  const { branch = state.repository.defaultBranch, by = "ada" } = options;
  return commitOn(state, state.repository, branch, { ...options, by });
}

/** Makes the branch from the default branch's tip, unless it exists. */
export function ensureBranch(state: State, branch: string, { by = "ada" }: By = {}): void {
  if (!state.repository.branches.has(branch)) moveBranch(state, state.repository, { branch, to: tip(state), by });
}

export function deleteBranch(state: State, branch: string, { by = "ada" }: By = {}): void {
  moveBranch(state, state.repository, { branch, to: undefined, by });
}

/** Branches, and the ref that GitHub keeps for each change's head. */
export function refsOf(state: State, repository: Repository): Map<string, string> {
  const refs = new Map([...repository.branches].map(([branch, oid]) => [`refs/heads/${branch}`, oid]));
  if (repository !== state.repository) return refs;
  for (const { number, head } of changes(state)) refs.set(`refs/pull/${number}/head`, head);
  return refs;
}

/** The object that a branch, a full ref, `HEAD` or a SHA names. */
export function revParse(state: State, repository: Repository, name: string): string | undefined {
  if (name.startsWith("refs/")) return refsOf(state, repository).get(name);
  const branch = name === "HEAD" ? repository.defaultBranch : name.replace(/^heads\//, "");
  return repository.branches.get(branch) ?? repository.git.findByPrefix(name.toLowerCase())?.oid;
}

function treeAt(state: State, repository: Repository, ref: string): string | undefined {
  const oid = revParse(state, repository, ref);
  return oid && repository.git.commit(oid).tree;
}

export function readFrom(state: State, repository: Repository, path: string, ref = "HEAD"): string | undefined {
  const entry = entryAt(repository.git, treeAt(state, repository, ref), path);
  return entry && !subtree(entry) ? repository.git.blob(entry.oid).bytes.toString() : undefined;
}

export function listFrom(state: State, repository: Repository, ref = "HEAD"): string[] {
  const tree = treeAt(state, repository, ref);
  return tree ? [...walkTree(repository.git, tree)].flatMap(([path, entry]) => (subtree(entry) ? [] : path)) : [];
}

/** A file's text on a branch or at a commit, by default on the default branch. */
export function readFile(state: State, path: string, ref?: string): string | undefined {
  return readFrom(state, state.repository, path, ref);
}

export function listFiles(state: State, ref?: string): string[] {
  return listFrom(state, state.repository, ref);
}
