import { BareRepository } from "./git/bare.ts";
import type { Files } from "./git/trees.ts";
import { account, setUser, token } from "./model/accounts.ts";
import type { Rules } from "./model/admin-state.ts";
import { commit, deleteBranch, ensureBranch, listFiles, readFile } from "./model/branches.ts";
import { nthHead, open, push, rebase, reopen, reset, retarget, setDraft, updateBranch } from "./model/changes.ts";
import { latestStatus } from "./model/checks.ts";
import { Clock, hour } from "./model/clock.ts";
import { contentOf, tip } from "./model/comparisons.ts";
import { announce } from "./model/happenings.ts";
import * as issues from "./model/issues.ts";
import { close, dequeue, disableAutoMerge } from "./model/lifecycle.ts";
import { advanceQueue, enableAutoMerge, enqueue, merge, mergeGroups } from "./model/merging.ts";
import { check, endCheck, status, workflowRun } from "./model/results.ts";
import { dismiss, reply, requestReview, resolve, review, thread } from "./model/reviews.ts";
import { setRules } from "./model/rules.ts";
import type { Access, Config, Fault, Repository, State } from "./model/state.ts";
import { setTeam } from "./model/teams.ts";
import { emptyStatus, listWiki, readWiki, writeWiki } from "./model/wiki.ts";

export type { FileChange, Files } from "./git/trees.ts";
export { actionsLogin, teamLogin } from "./model/accounts.ts";
export type * from "./model/admin-state.ts";
export type * from "./model/check-state.ts";
export { Refusal } from "./model/refusal.ts";
export type * from "./model/state.ts";
export { faultNames } from "./model/state.ts";

/** Puts a fault in force beside any others. `none` ends them all. */
function fault(state: State, name: Fault | "none"): void {
  if (name === "none") state.faults.clear();
  else state.faults.add(name);
}

/** Removes what was written to disk for git. The world stays usable. */
function dispose(state: State): void {
  state.repository.git.dispose();
  state.wiki.git.dispose();
}

const { issue, change, changes, openIssue, retitle, editBody, label, unlabel, renameLabel, deleteLabel } = issues;
const { comment, commentsOn, latestComment, edit, deleteComment } = issues;

const operations = {
  ...{ account, setUser, setTeam, token },
  ...{ commit, ensureBranch, deleteBranch, tip, readFile, listFiles, setRules },
  ...{ writeWiki, readWiki, listWiki },
  ...{ issue, openIssue, retitle, editBody, label, unlabel, renameLabel, deleteLabel, close, reopen },
  ...{ comment, commentsOn, latestComment, edit, deleteComment },
  ...{ change, changes, contentOf, nthHead, open, push, rebase, reset, updateBranch, retarget, setDraft },
  ...{ review, dismiss, thread, reply, resolve, requestReview },
  ...{ check, endCheck, workflowRun, status, latestStatus },
  ...{ merge, enableAutoMerge, disableAutoMerge, enqueue, dequeue, mergeGroups, advanceQueue },
  ...{ announce, fault, dispose },
};

type Bound<Table> = {
  [Name in keyof Table]: Table[Name] extends (state: State, ...rest: infer Rest) => infer Result
    ? (...rest: Rest) => Result
    : never;
};

/**
 * A GitHub's state and all that can happen to it. Operations check no access rights and take no time.
 * `by` defaults to `team` for those that push or write the wiki, and to `ada` for the rest.
 */
export type World = State & Bound<typeof operations>;

export interface WorldOptions extends Partial<Config> {
  /** More files in the default branch's first commit, which is 30 days old. */
  files?: Files;
  /** The wiki's exact files, or `false` for no wiki. */
  wiki?: Files | false;
  users?: Record<string, { access?: Access; rank?: number | null }>;
  rules?: Rules;
  defaultBranch?: string;
  /** When the story starts. */
  now?: number;
}

const cast: NonNullable<WorldOptions["users"]> = {
  team: { rank: 0 },
  ada: { access: "admin", rank: 1 },
  grace: { access: "write", rank: 2 },
  bob: { access: "write" },
  eve: {},
};

function emptyRepository(id: number, name: string, defaultBranch: string): Repository {
  return { id, owner: "acme", name, git: new BareRepository(), defaultBranch, branches: new Map(), pushes: [] };
}

function emptyState(options: WorldOptions, start: number): State {
  const { latency = 0, mergeMethods = ["merge", "squash", "rebase"], treeLimit = 100_000 } = options;
  const { gitFilters = true, quotas = true, defaultBranch = "main" } = options;
  let lastId = 1000;
  return {
    clock: new Clock(start),
    config: {
      latency,
      private: options.private ?? false,
      mergeMethods,
      treeLimit,
      gitFilters,
      quotas,
      hourlyQuota: options.hourlyQuota,
      secondaryLimits: options.secondaryLimits ?? "off",
      mergeabilityDelay: options.mergeabilityDelay ?? 0,
    },
    administration: {
      ...{ freePlan: false, wikiEnabled: true, variables: {}, organisationVariables: {} },
      ...{ rulesets: [], disabled: {}, runs: [], policies: [] },
    },
    repository: emptyRepository(1, "widgets", defaultBranch),
    forks: new Map(),
    wiki: emptyRepository(2, "widgets.wiki", "master"),
    accounts: new Map(),
    teams: new Map(),
    tokens: new Map(),
    labels: [],
    issues: new Map(),
    comments: new Map(),
    checkRuns: new Map(),
    suites: new Map(),
    statuses: new Map(),
    rules: new Map(),
    queue: [],
    broughtBy: new Map(),
    comparisons: new Map(),
    testMerges: new Map(),
    faults: new Set(),
    quotaWindows: new Map(),
    listeners: new Set(),
    nextId: () => ++lastId,
  };
}

/** The public repository `acme/widgets`, its wiki and its people. */
export function createWorld(options: WorldOptions = {}): World {
  const { files, wiki = { "STATUS.md": emptyStatus }, users = {}, now = Date.UTC(2026, 5, 1, 9) } = options;
  const age = 30 * 24 * hour;
  const state = emptyState(options, now - age);
  for (const [name, operation] of Object.entries(operations)) {
    Object.assign(state, { [name]: (operation as (state: State) => unknown).bind(undefined, state) });
  }
  const world = state as World;
  for (const [name, facts] of [...Object.entries(cast), ...Object.entries(users)]) world.setUser(name, facts);
  world.commit({ files: { "README.md": "# Widgets\n", ...files }, message: "Start the project" });
  if (wiki) world.writeWiki({ files: wiki, by: "ada", message: "Start the wiki" });
  world.setRules(options.rules);
  world.clock.advance(age);
  return world;
}
