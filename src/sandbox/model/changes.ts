import { replay } from "../git/merge.ts";
import type { Files } from "../git/trees.ts";
import { account, actionsLogin, type By, canPush, signature } from "./accounts.ts";
import { ensureBranch, makeCommit, moveBranch, type NewCommit, readFile, setHead } from "./branches.ts";
import { startCi } from "./checks.ts";
import { baseTip, compare, contentOf, testMerge, tip } from "./comparisons.ts";
import { addEvent, change, draftIssue, file, freeNumber, isChange, issue } from "./issues.ts";
import { withdraw } from "./lifecycle.ts";
import { found, Refusal } from "./refusal.ts";
import type { Account, Change, Checks, Repository, State } from "./state.ts";

export interface NewChange extends By {
  /** Defaults to one above the highest so far. */
  number?: number;
  title?: string;
  body?: string;
  files?: Files;
  draft?: boolean;
  /** Made from the default branch if it is new. */
  base?: string;
  /** The head branch. One that exists is taken as it stands, with `files` on top. */
  branch?: string;
  /** Defaults to true for someone who cannot push. */
  fork?: boolean;
  /** Starts at that change's head, with `files` on top. */
  headOf?: number;
  checks?: Checks;
  dated?: NewCommit["dated"];
  coauthors?: NewCommit["coauthors"];
}

function forkOf(state: State, { login }: Account): Repository {
  const fork = state.forks.get(login) ?? {
    ...state.repository,
    id: state.nextId(),
    owner: login,
    branches: new Map([[state.repository.defaultBranch, tip(state)]]),
    pushes: [],
  };
  state.forks.set(login, fork);
  return fork;
}

/** A fork goes with its owner's account. */
export function isGone(state: State, { owner }: Repository): boolean {
  return state.accounts.get(owner.toLowerCase())?.deleted === true;
}

export function open(state: State, options: NewChange = {}): Change {
  const number = freeNumber(state, options.number);
  const { by = "team", title = `fix: change ${number}`, branch = `change-${number}`, headOf, dated } = options;
  const { base = state.repository.defaultBranch, draft = false, coauthors } = options;
  const author = account(state, by);
  const source = (options.fork ?? !canPush(author)) ? forkOf(state, author) : state.repository;
  ensureBranch(state, base);
  const start = headOf === undefined ? source.branches.get(branch) : change(state, headOf).head;
  const files = options.files ?? (start ? {} : { [`src/change-${number}.ts`]: `export const change = ${number};\n` });
  const head =
    start && Object.keys(files).length === 0
      ? start
      : makeCommit(state, source, start ?? tip(state, base), { by, files, message: title, dated, coauthors });
  moveBranch(state, source, { branch, to: head, by });
  startCi(state, head, options.checks);
  const opened = draftIssue(state, { ...options, number, title, by });
  const heads = [{ oid: head, at: opened.at, by: author }];
  // A spread would give each change a hidden class of its own in V8, and make every scan of them slow.
  const made: Change = Object.assign(opened, {
    type: "PullRequest" as const,
    base,
    source,
    branch,
    head,
    heads,
    draft,
    threads: [],
  });
  return file(state, made);
}

interface Pushing extends By {
  checks?: Checks;
}

// The branch runs on after its change is closed, while the change's head stays.
function branchTip(target: Change): string {
  return target.source.branches.get(target.branch) ?? target.head;
}

function point(state: State, target: Change, to: string, { by = "team", checks }: Pushing): string {
  moveBranch(state, target.source, { branch: target.branch, to, by, checks });
  return to;
}

function oneMoreLine(state: State, target: Change): Files {
  const path = contentOf(state, target).files.find(({ after }) => after)?.path ?? `src/change-${target.number}.ts`;
  return { [path]: `${readFile(state, path, branchTip(target)) ?? ""}// revision ${state.nextId()}\n` };
}

/** Without `files`, adds a line to the change's first file. Returns the new head. */
export function push(state: State, number: number, options: Pushing & Partial<NewCommit> = {}): string {
  const target = change(state, number);
  const { by = "team", files = oneMoreLine(state, target) } = options;
  return point(state, target, makeCommit(state, target.source, branchTip(target), { ...options, by, files }), options);
}

/** Force-pushes the same commits onto the default branch's tip, or onto the branch `onto`. */
export function rebase(
  state: State,
  number: number,
  options: Pushing & { keep?: boolean; onto?: string } = {},
): string {
  const [target, onto] = [change(state, number), tip(state, options.onto)];
  const { commits } = compare(state, onto, branchTip(target));
  const committer = signature(state, options.by ?? "team");
  const head = replay(state.repository.git, commits, { onto, committer, keep: options.keep });
  if (!head) throw new Refusal(409, `#${number} conflicts with its new base. Rebase it with keep: true.`);
  return point(state, target, head, options);
}

/** The change's nth head, counting from 1. */
export function nthHead(state: State, number: number, nth: number): string {
  return found(change(state, number).heads[nth - 1], `#${number} has had no head ${nth}.`).oid;
}

export function reset(state: State, number: number, options: Pushing & { to: number; headOf?: number }): string {
  return point(state, change(state, number), nthHead(state, options.headOf ?? number, options.to), options);
}

/** Merges the base into the branch. CI starts on the new head unless `GITHUB_TOKEN` pushed it. */
export function updateBranch(state: State, number: number, { by = "team", checks }: Pushing = {}): string {
  const [target, { git }] = [change(state, number), state.repository];
  if (target.closedAt !== undefined) throw new Refusal(422, "The pull request is closed.");
  if (contentOf(state, target).behindBy === 0) throw new Refusal(422, "There are no new commits on the base branch.");
  const merged = testMerge(state, baseTip(state, target), target.head);
  if (!merged) throw new Refusal(422, "merge conflict between base and head");
  const head = git.addCommit({
    tree: git.commit(merged).tree,
    parents: [target.head, baseTip(state, target)],
    author: signature(state, by),
    committer: signature(state, "web-flow"),
    message: `Merge branch '${target.base}' into ${target.branch}`,
  });
  const silent = account(state, by).login === actionsLogin;
  return point(state, target, head, { by, checks: checks ?? (silent ? "none" : "pending") });
}

/** The new base is made from the default branch if it is new. */
export function retarget(state: State, number: number, { base, ...who }: By & { base: string }): void {
  const target = change(state, number);
  if (target.closedAt !== undefined) throw new Refusal(422, "Cannot change the base branch of a closed pull request.");
  if (base === target.base) return;
  ensureBranch(state, base, who);
  withdraw(state, number, who);
  addEvent(state, target, who, { type: "BaseRefChangedEvent", from: target.base, to: base });
  target.base = base;
}

export function setDraft(state: State, number: number, { draft, ...who }: By & { draft: boolean }): void {
  const target = change(state, number);
  if (target.draft === draft) return;
  target.draft = draft;
  if (draft) withdraw(state, number, who);
  addEvent(state, target, who, { type: draft ? "ConvertToDraftEvent" : "ReadyForReviewEvent" });
}

export function reopen(state: State, number: number, who: By = {}): void {
  const target = issue(state, number);
  if (target.closedAt === undefined) return;
  if (isChange(target)) {
    const head = target.source.branches.get(target.branch);
    if (target.merge || !head || !state.repository.branches.has(target.base)) {
      throw new Refusal(422, `#${number} cannot be reopened: it is merged, or one of its branches is gone.`);
    }
    target.lastBaseTip = undefined;
    const pusher = target.source.pushes.findLast(({ branch }) => branch === target.branch)?.by ?? target.by;
    if (head !== target.head) setHead(state, target, head, { by: pusher.login });
  } else target.stateReason = "reopened";
  target.closedAt = undefined;
  addEvent(state, target, who, { type: "ReopenedEvent" });
}
