import type { Act, Change, ChangedFile } from "./change.ts";
import type { OwnerRule } from "./codeowners.ts";
import type { Fact } from "./fact.ts";
import { type Layout, phaseOf } from "./layouts.ts";
import type { Phase, Rows, SpecId } from "./rows.ts";
import type { Settings } from "./settings.ts";
import type { TaskEdit } from "./tasks.ts";

export type Access = "admin" | "write" | "triage" | "none";

/** Logins are in lower case. */
export interface Roster {
  /** The App whose token the gate holds. */
  app?: string;
  /** The humans among the contributors, most commits first. */
  ranking: Fact<string[]>;
  /** A login that is absent has not been looked up. */
  access: ReadonlyMap<string, Fact<Access>>;
  /** By `org/team`: its members, those of nested teams included. A team that is absent has not been read. */
  teams?: ReadonlyMap<string, Fact<string[]>>;
  /** Set unless `access` holds the whole list of collaborators: more pages are to be read, or it cannot be had. */
  lacks?: "pages" | "list";
}

export type MergeMethod = "squash" | "merge" | "rebase";

/** What GitHub itself demands of a merge into one branch. */
export interface BranchRules {
  requiredChecks: { name: string; app?: number }[];
  methods: MergeMethod[];
  queue: boolean;
  /** A ruleset wants branches up to date. Classic protection does not tell a token without admin access. */
  upToDate?: boolean;
  /** What GitHub makes the commit's message of, where that is more than the title. */
  messages?: Partial<Record<MergeMethod, "description" | "commits">>;
}

export interface SpecFolder {
  id: SpecId;
  /** From the repository's root. */
  path: string;
  /** The paths of its files, and the phases among them. Absent until they have been read. */
  files?: string[];
  phases?: Phase[];
}

export function withFiles(layout: Layout, { id, path }: SpecFolder, files: string[]): SpecFolder {
  return { id, path, files, phases: [...new Set(files.flatMap((file) => phaseOf(layout, file) ?? []))] };
}

/** The specs' folders on the default branch, by `specKey`. */
export type Specs = ReadonlyMap<string, SpecFolder[]>;

export type RecordFact =
  { kind: "rows"; rows: Rows } | { kind: "damaged" | "missing" | "denied" | "failed"; problem: string };

/**
 * What the merge would really change on the base's tip. It is `pending` until GitHub has tried this head, and `stale`
 * if the base has since lost a path that it touched.
 */
export type TestMerge = Fact<ChangedFile[]> | "pending" | "stale";

/** A change's part in the line for branch updates. One that was `updated` merges as soon as its checks pass. */
export interface Place {
  number: number;
  state: "updated" | "waiting";
}

/** Something that the gate asked of GitHub for this change as it now stands, and was refused. */
export interface Refused {
  of: "merge" | "update";
  problem: string;
  at: number;
}

/** A trusted human's `kata cancel` with the change or issue that holds it, or a cancelled row that the gate has seen. */
export interface Cancellation extends Act {
  id: SpecId;
  number?: number;
}

/** Another change that had some of this one's commits first, and has not merged. */
export interface Origin {
  open: boolean;
  /** Its own facts, less what it inherits in turn: this change holds those commits too. */
  facts: Facts;
}

/** A merge that brought a phase without the approval that it needed, and that nobody has settled. */
export interface Unsettled {
  number: number;
  phase: Phase;
}

/**
 * Everything that a verdict depends on. The optional facts cost a request, so they are read only when `wanted` asks
 * for them. No verdict is final before then.
 */
export interface Facts {
  now: number;
  change: Change;
  settings: Fact<Settings>;
  roster: Roster;
  rules: BranchRules;
  /** Its base, where that is not the default branch. */
  otherBase?: string;
  specs: Specs;
  origins: Fact<Origin[]>;
  record?: RecordFact;
  testMerge?: TestMerge;
  /** The settings as this change would leave them. */
  proposedSettings?: Fact<Settings>;
  /** By `differenceKey`: the paths in which the own diffs of two of its heads differ. */
  differences: ReadonlyMap<string, Fact<string[]>>;
  /** For each head in `differences`: the messages of its commits, merges aside. */
  messages?: ReadonlyMap<string, string[]>;
  /** The default branch's `CODEOWNERS`. Empty if it has none. */
  codeowners?: Fact<OwnerRule[]>;
  /** What the protected symlinks of the default branch lead to. */
  linkTargets?: Fact<string[]>;
  /** The scripts and local actions that the default branch's workflows name, as `scriptsOf` spells them. */
  scripts?: Fact<string[]>;
  /** By path: what it does to each list of tasks. */
  tasks?: ReadonlyMap<string, Fact<TaskEdit>>;
  /** Those of its specs' paths that are symlinks or submodules. */
  links?: Fact<string[]>;
  /** By `specKey`. */
  unsettled?: ReadonlyMap<string, Fact<Unsettled[]>>;
  /** The keys of the specs whose cancellations have been searched for, and not only looked up in the record. */
  searched?: ReadonlySet<string>;
  /** By `specKey`: whether GitHub shows the merge or the cancellation that its terminal row claims. */
  terminal: ReadonlyMap<string, Fact<boolean>>;
  /** When `kata-dispatch.yml` first reached the default branch; null if it never has. */
  installedAt?: Fact<number | null>;
  /** By `specKey`: the cancellation that stands although the spec's row has lost it. Null if there is none. */
  cancellations?: ReadonlyMap<string, Cancellation | null>;
  /** For a change behind others in the merge queue: these facts as they will be once those have landed. */
  ahead?: Facts;
  /** The other changes in line for its base, as they were last reported. */
  line?: Place[];
  refused?: Refused;
  /** A write that had to come before a green status or a merge, and failed. */
  failure?: string;
}

/** A change of which not even the facts that every verdict needs could be read. */
export interface Unread extends Pick<Change, "number" | "head"> {
  problem: string;
  merged: boolean;
}

export interface PhaseWork {
  id: string;
  /** In the order of the arc. */
  phases: Phase[];
  highest: Phase;
}
